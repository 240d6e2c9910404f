#pragma once

#include <cublas_v2.h>

#include "../../kernport/torch_host.h"

namespace at {
namespace cuda {
cublasHandle_t getCurrentCUDABlasHandle();
}  // namespace cuda
}  // namespace at
