#pragma once
#include <ATen/core/Tensor.h>

#define CHECK_CUDA(x) TORCH_CHECK(x.type().is_cuda(), #x " must be a CUDA tensor")

at::Tensor shift_cuda(const at::Tensor& input);
at::Tensor shift_stub(const at::Tensor& input);
void reverse(float* data, int block_size);
