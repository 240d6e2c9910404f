#pragma once

#include <kp/acc.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Short of registers, g++ 12 can load thread_state's offset with an instruction that the linker
// refuses. So this stays a call, whose result is the same throughout a launch.
#if !defined(__clang__)
__attribute__((noinline, const, assume_aligned(128)))
#endif
KP_DETAIL_TAG("gang.dynamic-shared") inline void* start_of_dynamic_shared() {
  return __builtin_assume_aligned(thread_state.dynamic_shared, 128);
}

// It has the largest alignment that a GPU allows.
template <size_t Alignment>
KP_DETAIL_INLINE void* dynamic_shared_memory() {
  return start_of_dynamic_shared();
}

// The block's one object of a type that is made for that.
template <class T>
KP_DETAIL_INLINE T& shared() {
#if KP_DETAIL_HAS_WORKERS
  KP_SHARED T object;
  return object;
#else
  return detail::in_team_memory<T>();
#endif
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
