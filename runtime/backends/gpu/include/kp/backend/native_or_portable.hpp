// Chooses how a device-library function is computed. ON_CUDA marks the functions that HIP lacks or
// defines differently at the edges; there HIP takes the portable expression.
#pragma once

#include <kp/backend/native.hpp>
#include <kp/detail/config.hpp>

#ifdef KP_BACKEND_CUDA
#define KP_DETAIL_ON_CUDA(native, portable) native
#else
#define KP_DETAIL_ON_CUDA(native, portable) portable
#endif
#define KP_DETAIL_ON_GPU(native, portable) native
