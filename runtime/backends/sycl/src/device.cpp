// Unified shared memory and in-order queues, on the device that SYCL's default selector chooses.
#include <stdio.h>

#include <algorithm>
#include <mutex>
#include <string>
#include <sycl/properties/queue_properties.hpp>
#include <sycl/queue.hpp>
#include <sycl/usm.hpp>
#include <vector>

#include <kp/shared_memory.hpp>

#include "../../cpu/src/launch.hpp"
#include "../../cpu/src/machine.hpp"
#include "../../cpu/src/offload.hpp"
#include "../../cpu/src/residents.hpp"
#include "../../cpu/src/status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

namespace info = ::sycl::info::device;

::sycl::device choose_device() {
  try {
    const ::sycl::device device;
    if (!device.has(::sycl::aspect::usm_shared_allocations))
      fatal("the SYCL device has no shared allocations");
    return device;
  } catch (const ::sycl::exception& error) {
    fatal("SYCL has no device: %s", error.what());
  }
}

// Each host thread that runs work borrows a queue, so that a kernel holds up no other's copy.
class Queues {
 public:
  ::sycl::queue* take() {
    const std::lock_guard lock(mutex_);
    if (spare_.empty())
      return new ::sycl::queue(context, device, rethrow, ::sycl::property::queue::in_order());
    ::sycl::queue* const queue = spare_.back();
    spare_.pop_back();
    return queue;
  }

  void give_back(::sycl::queue* queue) {
    const std::lock_guard lock(mutex_);
    spare_.push_back(queue);
  }

  const ::sycl::device device = choose_device();
  const ::sycl::context context{device};
  const std::string name = device.get_info<info::name>();

 private:
  static void rethrow(const ::sycl::exception_list& errors) {
    for (const std::exception_ptr& error : errors) std::rethrow_exception(error);
  }

  std::mutex mutex_;
  std::vector<::sycl::queue*> spare_;
};

Queues& queues() { return immortal<Queues>(); }

template <class Work>
void with_queue(void* native, const Work& work) {
  try {
    work(*static_cast<::sycl::queue*>(native));
  } catch (const ::sycl::exception& error) {
    fprintf(stderr, "kp: SYCL: %s\n", error.what());
    raise_fault(error.code() == ::sycl::errc::nd_range ? error_launch_out_of_resources
                                                       : error_launch_failure);
  }
}

DeviceFacts inspect_device() {
  const ::sycl::device& device = queues().device;
  const size_t memory = device.get_info<info::global_mem_size>();
  return {queues().name.c_str(),
          memory,
          memory,
          static_cast<int>(
              std::min<size_t>(device.get_info<info::max_work_group_size>(), max_block_threads)),
          static_cast<int>(std::min<size_t>(
              device.get_info<info::local_mem_size>() - scratch_alignment, max_shared_limit)),
          device.is_cpu()};
}

}  // namespace

const DeviceFacts& device_facts() {
  static const DeviceFacts facts = inspect_device();
  return facts;
}

int multiprocessor_count() {
  return static_cast<int>(queues().device.get_info<info::max_compute_units>());
}

void* offload::allocate(size_t bytes, MemoryType type) {
  using ::sycl::usm::alloc;
  const alloc kind = type == memory_type_host      ? alloc::host
                     : type == memory_type_managed ? alloc::shared
                                                   : alloc::device;
  return ::sycl::malloc(bytes, queues().device, queues().context, kind);
}

void offload::release(void* start, MemoryType) { ::sycl::free(start, queues().context); }

offload::Commands::Commands() : native_(queues().take()) {}

offload::Commands::~Commands() {
  with_queue(native_, [](::sycl::queue& queue) { queue.wait_and_throw(); });
  queues().give_back(static_cast<::sycl::queue*>(native_));
}

void offload::Commands::copy(void* target, bool, const void* source, bool, size_t bytes) const {
  with_queue(native_, [&](::sycl::queue& queue) { queue.memcpy(target, source, bytes); });
}

void offload::Commands::fill(void* target, unsigned char byte, size_t bytes) const {
  with_queue(native_, [&](::sycl::queue& queue) { queue.memset(target, byte, bytes); });
}

void offload::Commands::call(const std::function<void(void*)>& function) const {
  with_queue(native_, [&](::sycl::queue& queue) { function(&queue); });
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
