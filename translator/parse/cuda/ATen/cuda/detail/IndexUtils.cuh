#include "TensorInfo.cuh"
