// What the host API needs of a back end whose device has its own memory. Only code under
// KP_DETAIL_OFFLOADS calls these.
#pragma once

#include <functional>

#include "../../../src/core.hpp"
#include "memory.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::offload {

// Null if there is no room.
void* allocate(size_t bytes, MemoryType type);
void release(void* start, MemoryType type);

// Work for the device, which runs in order and has ended once this is destroyed. A failure is a
// fault of the device.
class Commands {
 public:
  Commands();
  Commands(const Commands&) = delete;
  ~Commands();  // NOLINT(performance-trivially-destructible): SYCL's waits.

  void copy(void* target, bool to_device, const void* source, bool from_device, size_t bytes) const;
  void fill(void* target, unsigned char byte, size_t bytes) const;
  // For the functions that kernel units give the core. They take `native`.
  void call(const std::function<void(void* native)>& function) const;

 private:
  void* native_;
};

// Gives each variable that is not ready yet its storage, and tells device code where that is.
void prepare_variables();
void restore_variables();
// Replaces the host's address of a variable with that of its storage, if it is one.
bool locate_variable(Symbol& symbol);
// For an address within a variable's storage.
Region find_variable(const void* address);

bool is_on_device(const void* address);

}  // namespace detail::offload
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
