// Thrust's device system on a CPU: the algorithms of its OpenMP, TBB or C++ system, on the
// runtime's memory and in order with its queues. A call runs on the calling thread and blocks, as
// on a GPU.
#pragma once

#ifdef THRUST_VERSION
#error "Include <kp/thrust.hpp> before Thrust's own headers"
#elif !__has_include(<thrust/version.h>)
#error "Thrust is not installed. On Debian, install libthrust-dev."
#endif

#undef THRUST_DEVICE_SYSTEM
#if defined(KP_BACKEND_OPENMP) && defined(_OPENMP)
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_OMP
#define KP_DETAIL_THRUST_BASE omp
#elif defined(KP_BACKEND_TBB)
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_TBB
#define KP_DETAIL_THRUST_BASE tbb
#else
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_CPP
#define KP_DETAIL_THRUST_BASE cpp
#endif

// Thrust takes the device system's headers from one macro, and its types from another.
#include <thrust/detail/config.h>
#undef __THRUST_DEVICE_SYSTEM_ROOT
#undef __THRUST_DEVICE_SYSTEM_NAMESPACE
// clang-format off
// NOLINTBEGIN(bugprone-reserved-identifier)
#define __THRUST_DEVICE_SYSTEM_ROOT thrust/system/KP_DETAIL_THRUST_BASE
#define __THRUST_DEVICE_SYSTEM_NAMESPACE KP_BACKEND_NAMESPACE
// NOLINTEND(bugprone-reserved-identifier)
#define KP_DETAIL_THRUST_POLICIES <thrust/system/KP_DETAIL_THRUST_BASE/detail/execution_policy.h>

// Each step needs the one before it to be declared.
#include <kp/backend/thrust_policy.hpp>
#include <kp/backend/thrust_memory.hpp>
#include <kp/backend/thrust_kernels.hpp>
// clang-format on

#include <thrust/execution_policy.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

inline constexpr thrust::detail::device_t thrust_nosync;

namespace detail::wide {
// The same algorithms without the wait, for work that is itself in a queue.
inline constexpr thrust::system::KP_DETAIL_THRUST_BASE::tag in_queue = {};
}  // namespace detail::wide

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
