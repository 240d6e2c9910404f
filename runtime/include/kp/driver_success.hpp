// The driver API's name for success, which old programs compare the runtime's statuses with.
#pragma once

#include <kp/error.hpp>

#ifdef KP_BACKEND_CUDA
#include <cuda.h>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// It keeps its type where calls of the driver API can be kept.
#ifdef KP_BACKEND_CUDA
inline constexpr auto driver_success = CUDA_SUCCESS;
#else
inline constexpr Error driver_success = success;
#endif

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
