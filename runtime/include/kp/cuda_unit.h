// Comes first in a translated header that is also read by a unit which stays CUDA. In such a unit
// it includes the runtime, kp::Error is CUDA's own status, and an entry function is a kernel.
#pragma once

#if defined(__CUDACC__) && !defined(KP_KERNEL_UNIT)
#define KP_DETAIL_CUDA_UNIT
#define KP_ENTRY __global__
#define KP_OWN_ENTRY static __global__
#include <kp/kp.hpp>
#else
#define KP_ENTRY
#define KP_OWN_ENTRY
#endif
