// The vocabulary between an observed program's launches and the observers.
#pragma once

#include <stddef.h>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct PointerArgument {
  const volatile void* address = nullptr;  // Null for an argument that is no pointer.
  size_t number_bytes = 0;                 // 0 unless it points to a number.
  bool is_floating = false;
};

struct KernelDescription {
  // The compiler's text for a function with the functor, or the entry, as its template argument.
  const char* functor;
  const char* const* entry;
  size_t closure_bytes;
  bool copies_as_bytes;
  size_t parameter_count;
  void (*list_arguments)(const void* closure, PointerArgument* arguments);
};

struct LaunchNote;
const LaunchNote* note_checked_launch(const KernelDescription& kernel);
const LaunchNote* note_verified_launch(const KernelDescription& kernel);

void begin_looped_thread();
void begin_fiber_thread(const void* outermost_frame);
void end_fiber_thread();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
