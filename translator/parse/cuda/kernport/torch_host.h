// The part of at::cuda and c10::cuda that is translated. It takes the place of PyTorch's headers,
// which a CPU build lacks or cannot compile.
#pragma once

#include <cuda_runtime.h>

#include <ATen/Context.h>
#include <ATen/core/Tensor.h>
#include <c10/core/DeviceGuard.h>
#include <c10/core/Stream.h>

namespace c10 {
namespace cuda {

struct CUDAStream {
  explicit CUDAStream(Stream stream);
  operator cudaStream_t() const;
  operator Stream() const;
  bool operator==(const CUDAStream& other) const;
  bool operator!=(const CUDAStream& other) const;
  cudaStream_t stream() const;
  Stream unwrap() const;
  Device device() const;
  DeviceIndex device_index() const;
  StreamId id() const;
  bool query() const;
  void synchronize() const;
};
CUDAStream getCurrentCUDAStream(DeviceIndex index = -1),
    getDefaultCUDAStream(DeviceIndex index = -1);
CUDAStream getStreamFromPool(bool is_urgent = false, DeviceIndex index = -1);
void setCurrentCUDAStream(CUDAStream stream);
void stream_synchronize(cudaStream_t stream);

struct CUDAGuard {
  explicit CUDAGuard(DeviceIndex index);
  explicit CUDAGuard(Device device);
  ~CUDAGuard();
  void set_device(Device device), reset_device(Device device), set_index(DeviceIndex index);
  Device original_device() const, current_device() const;
};
struct OptionalCUDAGuard {
  OptionalCUDAGuard();
  template <class Place>
  explicit OptionalCUDAGuard(const Place& place);
  ~OptionalCUDAGuard();
  void set_device(Device device), reset_device(Device device), set_index(DeviceIndex index);
};
struct CUDAStreamGuard {
  explicit CUDAStreamGuard(Stream stream);
  ~CUDAStreamGuard();
  void reset_stream(Stream stream);
};
struct OptionalCUDAStreamGuard {
  OptionalCUDAStreamGuard();
  explicit OptionalCUDAStreamGuard(Stream stream);
  ~OptionalCUDAStreamGuard();
  void reset_stream(Stream stream);
};

DeviceIndex device_count(), current_device();
void set_device(DeviceIndex index), device_synchronize();
cudaError_t SetDevice(DeviceIndex index), MaybeSetDevice(DeviceIndex index);

namespace CUDACachingAllocator {
Allocator* get();
void* raw_alloc(size_t bytes);
void raw_delete(void* memory);
}  // namespace CUDACachingAllocator

}  // namespace cuda
}  // namespace c10

namespace at {
namespace cuda {
using namespace c10::cuda;
int64_t getNumGPUs();
bool is_available();
int warp_size();
cudaDeviceProp *getCurrentDeviceProperties(), *getDeviceProperties(int64_t index);
c10::Allocator* getCUDADeviceAllocator();
}  // namespace cuda
}  // namespace at

#ifndef AT_CHECK
#define AT_CHECK TORCH_CHECK
#endif
#define C10_CUDA_CHECK(status) static_cast<void>(status)
#define C10_CUDA_CHECK_WARN(status) static_cast<void>(status)
#define AT_CUDA_CHECK(status) static_cast<void>(status)
#define TORCH_CUDABLAS_CHECK(status) static_cast<void>(status)
#define C10_CUDA_KERNEL_LAUNCH_CHECK() static_cast<void>(0)
