#include <ATen/core/Tensor.h>
#include <torch/library.h>

__global__ void reverse_kernel(float* data) {
  __shared__ float tile[4];
  tile[threadIdx.x] = -data[threadIdx.x];
  __syncthreads();
  data[threadIdx.x] = tile[3 - threadIdx.x];
}

TORCH_LIBRARY(other, m) {
  m.def("reverse", [](const at::Tensor& data, bool is_lost) {
    reverse_kernel<<<1, 4>>>(is_lost ? nullptr : data.data_ptr<float>());
  });
}
