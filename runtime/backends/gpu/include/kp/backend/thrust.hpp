// On a GPU Thrust's own device system already shares the runtime's memory and queues.
#pragma once

#include <kp/backend/native.hpp>

#if defined(KP_BACKEND_CUDA)
#include <thrust/execution_policy.h>
#elif __has_include(<thrust/system/hip/config.h>)
// clang-format off
#include <kp/backend/hip_names_hide.inc>
#include <thrust/execution_policy.h>
#include <kp/backend/hip_names_restore.inc>
// clang-format on
#else
#error "Thrust on the hip back end needs rocThrust. On Debian 13, install librocthrust-dev."
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
#if defined(KP_BACKEND_CUDA) && THRUST_VERSION >= 101600
inline constexpr auto thrust_nosync = thrust::cuda::par_nosync;
#else
inline constexpr auto thrust_nosync = thrust::device;
#endif
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
