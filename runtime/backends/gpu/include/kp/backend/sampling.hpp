// KP_DETAIL_SAMPLING qualifies the functions that fetch from an object. AMD's compute GPUs have no
// sampling hardware.
#pragma once

#ifdef KP_BACKEND_CUDA
#define KP_DETAIL_SAMPLING
#define KP_DETAIL_BOUNDARY_MODE cudaSurfaceBoundaryMode
#else
#define KP_DETAIL_KERNEL_ENTRY
#include <kp/detail/sampling.hpp>
#define KP_DETAIL_SAMPLING detail::sampling
#define KP_DETAIL_BOUNDARY_MODE BoundaryMode
#endif
