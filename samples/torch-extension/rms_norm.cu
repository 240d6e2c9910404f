// Root mean square normalisation as a PyTorch operator. A block takes a row.
#include <ATen/AccumulateType.h>
#include <ATen/Dispatch.h>
#include <ATen/core/Tensor.h>
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/library.h>

#include <ATen/cuda/Atomic.cuh>

#define CHECK_CUDA(x) TORCH_CHECK(x.is_cuda(), #x " must be a CUDA tensor")

namespace {

constexpr int block_size = 128;
constexpr double epsilon = 1e-6;

template <class T, size_t Dimensions>
using View = at::PackedTensorAccessor32<T, Dimensions, at::RestrictPtrTraits>;

template <class T, size_t Dimensions>
View<T, Dimensions> view(const at::Tensor& tensor) {
  return tensor.packed_accessor32<T, Dimensions, at::RestrictPtrTraits>();
}

template <class Sum>
__device__ Sum block_sum(Sum own) {
  __shared__ Sum sums[block_size];
  sums[threadIdx.x] = own;
  __syncthreads();
  for (int reach = block_size / 2; reach > 0; reach /= 2) {
    if (threadIdx.x < reach) sums[threadIdx.x] += sums[threadIdx.x + reach];
    __syncthreads();
  }
  return sums[0];
}

template <class T, class Sum>
__global__ void forward_kernel(View<T, 2> rows, View<T, 1> weight, View<T, 2> output,
                               View<Sum, 1> scales) {
  const int row = blockIdx.x, width = rows.size(1);
  Sum squares = 0;
  for (int i = threadIdx.x; i < width; i += blockDim.x)
    squares += Sum(rows[row][i]) * Sum(rows[row][i]);
  const Sum scale = rsqrt(block_sum(squares) / width + Sum(epsilon));
  for (int i = threadIdx.x; i < width; i += blockDim.x)
    output[row][i] = Sum(rows[row][i]) * scale * Sum(weight[i]);
  if (threadIdx.x == 0) scales[row] = scale;
}

template <class T, class Sum>
__global__ void backward_kernel(View<T, 2> gradient, View<T, 2> rows, View<T, 1> weight,
                                View<Sum, 1> scales, View<T, 2> of_rows, View<T, 1> of_weight) {
  const int row = blockIdx.x, width = rows.size(1);
  const Sum scale = scales[row];
  Sum products = 0;
  for (int i = threadIdx.x; i < width; i += blockDim.x)
    products += Sum(gradient[row][i]) * Sum(weight[i]) * Sum(rows[row][i]);
  const Sum shared_part = block_sum(products) * scale * scale / width;
  for (int i = threadIdx.x; i < width; i += blockDim.x) {
    const Sum value = rows[row][i], scaled = Sum(gradient[row][i]) * scale;
    of_rows[row][i] = scaled * Sum(weight[i]) - value * scale * shared_part;
    gpuAtomicAdd(&of_weight[i], T(scaled * value));
  }
}

std::vector<at::Tensor> forward(const at::Tensor& rows, const at::Tensor& weight) {
  CHECK_CUDA(rows);
  CHECK_CUDA(weight);
  TORCH_CHECK(rows.size(1) == weight.size(0), "there must be a weight for each column");
  const c10::cuda::CUDAGuard guard(rows.device());
  const at::Tensor output = rows.new_empty(rows.sizes());
  at::Tensor scales;
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(rows.scalar_type(), "rms_norm", [&] {
    using Sum = at::acc_type<scalar_t, true>;
    scales = rows.new_empty({rows.size(0)}, c10::CppTypeToScalarType<Sum>::value);
    forward_kernel<scalar_t, Sum><<<rows.size(0), block_size, 0, at::cuda::getCurrentCUDAStream()>>>(
        view<scalar_t, 2>(rows), view<scalar_t, 1>(weight), view<scalar_t, 2>(output),
        view<Sum, 1>(scales));
    C10_CUDA_KERNEL_LAUNCH_CHECK();
  });
  return {output, scales};
}

std::vector<at::Tensor> backward(const at::Tensor& gradient, const at::Tensor& rows,
                                 const at::Tensor& weight, const at::Tensor& scales) {
  CHECK_CUDA(gradient);
  const c10::cuda::CUDAGuard guard(rows.device());
  const at::Tensor of_rows = rows.new_empty(rows.sizes()),
                   of_weight = weight.new_zeros(weight.sizes());
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(rows.scalar_type(), "rms_norm_backward", [&] {
    using Sum = at::acc_type<scalar_t, true>;
    backward_kernel<scalar_t, Sum><<<rows.size(0), block_size, 0, at::cuda::getCurrentCUDAStream()>>>(
        view<scalar_t, 2>(gradient), view<scalar_t, 2>(rows), view<scalar_t, 1>(weight),
        view<Sum, 1>(scales), view<scalar_t, 2>(of_rows), view<scalar_t, 1>(of_weight));
    C10_CUDA_KERNEL_LAUNCH_CHECK();
  });
  return {of_rows, of_weight};
}

}  // namespace

TORCH_LIBRARY(rms_norm, library) {
  library.def("forward(Tensor rows, Tensor weight) -> Tensor[]");
  library.def("backward(Tensor gradient, Tensor rows, Tensor weight, Tensor scales) -> Tensor[]");
}

TORCH_LIBRARY_IMPL(rms_norm, CUDA, library) {
  library.impl("forward", forward);
  library.impl("backward", backward);
}
