// Stand-ins for the toolkit's include guards and version macros.
#pragma once

#include <kp/detail/config.hpp>

#define KP_HOST_API

#if KP_DETAIL_HAS_TOOLKIT
#include <cuda_runtime_api.h>
#define KP_RUNTIME_VERSION CUDART_VERSION
#else
#define KP_RUNTIME_VERSION 12080
#endif
