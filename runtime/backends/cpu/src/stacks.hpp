// The fiber stacks of one OS thread, kept from launch to launch.
#pragma once

#include <stddef.h>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Gives a message for a stack overflow in a kernel, and an error for any other bad address there.
void catch_faults();

class StackPool {
 public:
  StackPool();
  StackPool(const StackPool&) = delete;
  ~StackPool();

  // Makes room for `count` stacks. No fiber may be live.
  void reserve(unsigned count, size_t stack_bytes);

  size_t stack_bytes() const { return stack_bytes_; }
  const void* start() const { return base_; }
  size_t total_bytes() const { return capacity_ * stride_; }

  // Stacks are taken in order, and get their guard when first taken.
  void* top(unsigned index) {
    if (index == prepared_) prepare_next();
    // Tops a whole number of pages apart would all fall in the same cache sets.
    return base_ + (index + 1) * stride_ - index * 5 % 64 * 64;
  }

  // Aborts if one of the first `count` stacks has overflowed where no guard could be had.
  void check_unguarded(unsigned count) const;

  bool is_guard(const void* address) const;

 private:
  void prepare_next();
  void unmap();

  char* base_ = nullptr;
  size_t stack_bytes_ = 0;
  size_t stride_ = 0;
  unsigned capacity_ = 0;
  unsigned prepared_ = 0;
  unsigned guarded_ = 0;
  unsigned mappings_ = 0;
  void* signal_stack_ = nullptr;
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
