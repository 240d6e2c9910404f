#pragma once

#include "../ATen/cuda/DeviceUtils.cuh"

template <class T>
__host__ __device__ T THCCeilDiv(T count, T part);
template <class T>
__host__ __device__ T THCRoundUp(T count, T part);
