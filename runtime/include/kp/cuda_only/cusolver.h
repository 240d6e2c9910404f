// Marks a file that keeps its calls of cuSOLVER.
#pragma once

#include <kp/cuda_only/guard.h>

// The library's header brings in NVIDIA's counterparts of these, whose names are translated.
#if defined(__cplusplus) && KP_DETAIL_HAS_TOOLKIT
#include <kp/blas.hpp>
#endif
