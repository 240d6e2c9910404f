// PyTorch's streams, as queues. On a CPU each is the default queue.
#pragma once

#include <c10/core/StreamGuard.h>

#include <kp/torch/devices.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace torch {

// Its members have the names of CUDAStream's.
class Queue {
 public:
  explicit Queue(c10::Stream stream) : stream_(stream) {}

  QueueHandle stream() const { return handle_of(stream_); }
  operator QueueHandle() const { return stream(); }
  c10::Stream unwrap() const { return stream_; }
  operator c10::Stream() const { return stream_; }

  c10::Device device() const { return stream_.device(); }
  c10::DeviceIndex device_index() const { return stream_.device_index(); }
  c10::StreamId id() const { return stream_.id(); }
  bool query() const { return stream_.query(); }
  void synchronize() const { stream_.synchronize(); }

  bool operator==(const Queue& other) const { return stream_ == other.stream_; }
  bool operator!=(const Queue& other) const { return stream_ != other.stream_; }

 private:
  c10::Stream stream_;
};

using QueueGuard = c10::StreamGuard;
using OptionalQueueGuard = c10::OptionalStreamGuard;

inline Queue current_queue(c10::DeviceIndex index = -1) {
  return Queue(c10::impl::VirtualGuardImpl(device_type).getStream(device_at(index)));
}
inline void set_current_queue(Queue queue) {
  c10::impl::VirtualGuardImpl(device_type).exchangeStream(queue);
}

inline Queue default_queue(c10::DeviceIndex index = -1) {
  if (shares_host_memory) return current_queue(index);
  return Queue(c10::Stream(c10::Stream::DEFAULT, device_at(index)));
}

inline Queue queue_from_pool(bool is_urgent = false, c10::DeviceIndex index = -1) {
  if (shares_host_memory) return current_queue(index);
  return Queue(c10::impl::VirtualGuardImpl(device_type)
                   .getStreamFromGlobalPool(device_at(index), is_urgent));
}

inline void wait_for(QueueHandle queue) { check(synchronize_queue(queue)); }

}  // namespace torch
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
