// cuBLAS's header brings the narrow floating-point types, which kernels know by the runtime's
// names.
#pragma once

#include <kp/bfloat16.hpp>
#include <kp/half.hpp>

#include <cublas_v2.h>
