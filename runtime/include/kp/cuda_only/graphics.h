// Marks a file that keeps its calls for graphics interoperation.
#pragma once

#include <kp/cuda_only/guard.h>

#include <cuda_runtime_api.h>

// These calls return the native runtime's status, whose numbers are the same as ours.
#ifdef __cplusplus
#include <kp/error.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
inline Error from_native(cudaError_t status) { return static_cast<Error>(status); }
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
#else
#include <kp/c_api.h>

static inline kp_Error kp_from_native(cudaError_t status) { return (kp_Error)status; }
#endif
