#include <ATen/TensorUtils.h>

#include "Atomic.cuh"
#include "detail/TensorInfo.cuh"
