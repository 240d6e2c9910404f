#include <ATen/Dispatch.h>
#include <ATen/TensorUtils.h>
#include <ATen/cuda/CUDAContext.h>
#include <ATen/cuda/detail/KernelUtils.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>
#include <THC/THC.h>
#include <c10/cuda/CUDAGuard.h>
#include <c10/cuda/CUDAMathCompat.h>
#include <torch/library.h>

#include <ATen/cuda/CUDAApplyUtils.cuh>
#include <ATen/cuda/detail/IndexUtils.cuh>
#include <ATen/native/cuda/KernelUtils.cuh>
#include <THC/THCAtomics.cuh>
#include <THC/THCDeviceUtils.cuh>

#include "operators.h"

using namespace at::cuda::detail;

__device__ void shift_all(TensorInfo<float, int> input, float* output, int count) {
  CUDA_KERNEL_LOOP(i, count) {
    const int offset = at::cuda::detail::IndexToOffset<float, int, -1>::get(i, input);
    output[i] = c10::cuda::compat::max(doLdg(input.data + offset), 0.f) + OFFSET;
    i = count;
  }
}

__global__ C10_LAUNCH_BOUNDS_1(2) void shift_kernel(TensorInfo<float, int> input, float* output,
                                                    int count) {
  shift_all(input, output, count);
}

at::Tensor shift_cuda(const at::Tensor& input) {
  CHECK_CUDA(input);
  const at::cuda::OptionalCUDAGuard guard(at::device_of(input));
  C10_CUDA_CHECK(cudaSetDevice(input.get_device()));
  const at::Tensor output = at::empty(input.sizes(), at::device(at::kCUDA));
  at::checkAllSameGPU("shift", {{input, "input", 1}, {output, "output", 2}});
  shift_kernel<<<1, 2, 0, at::cuda::getCurrentCUDAStream()>>>(
      getTensorInfo<float, int>(input), output.data_ptr<float>(), input.numel());
  THCudaCheck(cudaGetLastError());
  return output;
}

template <class T>
__global__ void count_kernel(T* counts) {
  CUDA_KERNEL_LOOP_TYPE(i, 30, int64_t) atomicAdd(counts + i % 3, T(1));
  if (blockIdx.x + threadIdx.x == 0) at::native::fastAtomicAdd(counts, 1, 3, T(2), true);
}

void count(const at::Tensor& counts) {
  AT_DISPATCH_ALL_TYPES_AND2(at::kHalf, at::kBFloat16, counts.scalar_type(), "count", [&] {
    count_kernel<<<THCCeilDiv(20, 8), 8>>>(counts.data_ptr<scalar_t>());
  });
}

__global__ void halves_kernel(at::Half* values, float* largest) {
  CUDA_KERNEL_ASSERT(*largest == 0 || *largest > 1);
  const at::Half doubled = __hmul(values[threadIdx.x], __float2half(2));
  float sum = doubled;
  for (int reach = C10_WARP_SIZE / 2; reach > 0; reach /= 2) sum += WARP_SHFL_XOR(sum, reach);
  values[threadIdx.x] = __float2half(sum);
  gpuAtomicMax(largest, static_cast<float>(doubled));
}

void halves(const at::Tensor& values, const at::Tensor& largest) {
  halves_kernel<<<1, at::cuda::getCurrentDeviceProperties()->warpSize>>>(
      values.data_ptr<at::Half>(), largest.data_ptr<float>());
}

// Gives what was there before, and borrowed memory that has changed since.
std::vector<at::Tensor> transfers(const at::Tensor& data) {
  THCState* state = at::globalContext().lazyInitCUDA();
  float host[4] = {5, 6, 7, 8};
  const at::Tensor before = data.cpu(), borrowed = at::from_blob(host, {4}).to(data.device());
  void* spare = THCudaMalloc(state, sizeof host);
  AT_CUDA_CHECK(cudaMemcpyAsync(spare, borrowed.data_ptr(), sizeof host, cudaMemcpyDeviceToDevice,
                                THCState_getCurrentStream(state)));
  AT_CUDA_CHECK(cudaMemcpy(data.data_ptr(), spare, sizeof host, cudaMemcpyDeviceToDevice));
  AT_CUDA_CHECK(cudaMemset(data.data_ptr(), 0, sizeof(float)));
  THCudaFree(state, spare);
  host[0] = 0;
  return {before, borrowed.cuda().to(at::Device("cuda"))};
}

double dot(const at::Tensor& data) {
  float result = 0;
  TORCH_CUDABLAS_CHECK(cublasSdot(at::cuda::getCurrentCUDABlasHandle(), data.numel(),
                                  data.data_ptr<float>(), 1, data.data_ptr<float>(), 1, &result));
  return result;
}

// The new number of the kept axis, each size and stride, and a grid for 2000 times the elements.
std::vector<int64_t> layout(const at::Tensor& data, int64_t kept) {
  auto info = getTensorInfo<float, int>(data);
  std::vector<int64_t> numbers = {info.collapseDims(kept)};
  for (int axis = 0; axis < info.dims; ++axis)
    numbers.insert(numbers.end(), {info.sizes[axis], info.strides[axis]});
  dim3 grid;
  AT_CHECK(at::cuda::getApplyGrid(2000 * data.numel(), grid, data.get_device()), "no grid");
  numbers.push_back(grid.x);
  return numbers;
}

TORCH_LIBRARY_FRAGMENT(features, m) {
  m.def("count", count);
  m.def("halves", halves);
  m.def("transfers", transfers);
  m.def("dot", dot);
  m.def("layout", layout);
  m.def("reverse", [](const at::Tensor& data, int64_t size) { reverse(data.data_ptr<float>(), size); });
  m.def("processors", []() -> int64_t {
    int count = 0;
    cudaDeviceGetAttribute(&count, cudaDevAttrMultiProcessorCount, at::cuda::current_device());
    return count;
  });
}
