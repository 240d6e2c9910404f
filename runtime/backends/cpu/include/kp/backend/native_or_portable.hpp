// Chooses how a device-library function is computed. A CPU always takes the portable expression.
#pragma once

#include <kp/detail/config.hpp>

#define KP_DETAIL_ON_CUDA(native, portable) portable
#define KP_DETAIL_ON_GPU(native, portable) portable
