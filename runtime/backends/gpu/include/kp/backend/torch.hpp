// PyTorch on a GPU. Its ROCm builds also call the device CUDA.
#pragma once

#include <kp/host.hpp>

#ifdef KP_BACKEND_CUDA
#include <c10/cuda/CUDAStream.h>
#else
// PyTorch's Half converts to HIP's, which has the names of the runtime's.
#define __half hip_half
#define __half_raw hip_half_raw
#define __half2 hip_half2
#define __half2_raw hip_half2_raw
#define half hip_half_alias
#define half2 hip_half2_alias
#include <c10/util/Half.h>
#undef __half
#undef __half_raw
#undef __half2
#undef __half2_raw
#undef half
#undef half2

#include <c10/hip/HIPStream.h>
#endif

#define KP_TORCH_KEY CUDA
#define KP_TORCH_AUTOGRAD_KEY AutogradCUDA

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace torch {

inline constexpr c10::DeviceType device_type = c10::kCUDA;

inline QueueHandle handle_of(c10::Stream stream) {
#if defined(KP_BACKEND_CUDA) || defined(C10_CUDA_API)
  return c10::cuda::CUDAStream(stream).stream();
#else
  // Older ROCm builds have a class of their own, which knows the device as HIP.
  const c10::Device device(c10::kHIP, stream.device_index());
  return c10::hip::HIPStream(c10::Stream(c10::Stream::UNSAFE, device, stream.id())).stream();
#endif
}

}  // namespace torch
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
