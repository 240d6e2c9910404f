// The native runtime. Every GPU header includes it through this one.
#pragma once

#include <kp/detail/config.hpp>

#if defined(KP_BACKEND_CUDA)

#include <cuda_runtime.h>

#else

#ifdef HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
#error "Include <kp/backend/native.hpp> instead of HIP's runtime headers: their float4 is not kp's"
#endif

#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define __HIP_PLATFORM_AMD__
#endif

// HIP's headers include these. They come first so that the renaming below cannot reach them.
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <type_traits>

// clang-format off
#include <kp/backend/hip_names_hide.inc>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#else
#include <hip/hip_runtime_api.h>
#endif
#include <kp/backend/hip_names_restore.inc>
// clang-format on

#endif
