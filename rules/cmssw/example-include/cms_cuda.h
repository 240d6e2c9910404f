// Just enough of cms::cuda and edm for the rules' examples and tests to parse. It is never
// compiled.
#pragma once

#include <cuda_runtime.h>

#include <memory>

namespace cms::cuda {

namespace device {
struct Deleter {
  void operator()(void*) const;
};
template <class T>
using unique_ptr = std::unique_ptr<T, Deleter>;
}  // namespace device

namespace host {
struct Deleter {
  void operator()(void*) const;
};
template <class T>
using unique_ptr = std::unique_ptr<T, Deleter>;
namespace noncached {
struct Deleter {
  void operator()(void*) const;
};
template <class T>
using unique_ptr = std::unique_ptr<T, Deleter>;
}  // namespace noncached
}  // namespace host

template <class T>
device::unique_ptr<T> make_device_unique(cudaStream_t);
template <class T>
device::unique_ptr<T> make_device_unique(size_t, cudaStream_t);
template <class T>
host::unique_ptr<T> make_host_unique(cudaStream_t);
template <class T>
host::unique_ptr<T> make_host_unique(size_t, cudaStream_t);
template <class T, std::enable_if_t<!std::is_array_v<T>, int> = 0>
host::noncached::unique_ptr<T> make_host_noncached_unique(unsigned flags = 0);
template <class T, std::enable_if_t<std::is_array_v<T>, int> = 0>
host::noncached::unique_ptr<T> make_host_noncached_unique(size_t, unsigned flags = 0);

template <class To, class From>
void copyAsync(To&, const From&, cudaStream_t);
template <class To, class From>
void copyAsync(To&, const From&, size_t, cudaStream_t);
template <class T>
void memsetAsync(device::unique_ptr<T>&, int, cudaStream_t);
template <class T>
void memsetAsync(device::unique_ptr<T>&, int, size_t, cudaStream_t);

template <class T>
class Product {};
class ContextState {};
struct Context {
  template <class... Arguments>
  explicit Context(Arguments&&...);
  cudaStream_t stream() const;
  template <class T>
  const T& get(const Product<T>&);
};
struct ScopedContextAcquire : Context {
  using Context::Context;
};
struct ScopedContextProduce : Context {
  using Context::Context;
};
struct ScopedSetDevice {
  explicit ScopedSetDevice(int);
};

template <class T>
struct ESProduct {
  template <class Transfer>
  const T& dataForCurrentDeviceAsync(cudaStream_t, Transfer) const;
};

template <class T>
struct HostAllocator {};

struct LaunchParameters {
  LaunchParameters(dim3 grid, dim3 block, size_t shared = 0, cudaStream_t stream = nullptr);
};
template <class Kernel, class... Arguments>
void launch(Kernel*, LaunchParameters, Arguments&&...);

int currentDevice();
bool cudaCheck_(const char* file, int line, const char* text, cudaError_t);

}  // namespace cms::cuda

#define cudaCheck(ARG) (cms::cuda::cudaCheck_(__FILE__, __LINE__, #ARG, (ARG)))

template <class T>
struct HeterogeneousSoA {
  HeterogeneousSoA() = default;
  template <class Deleter>
  explicit HeterogeneousSoA(std::unique_ptr<T, Deleter>&&);
  T* get() const;
  cms::cuda::host::unique_ptr<T> toHostAsync(cudaStream_t) const;
};

namespace edm {
class EDProducer {};
class EDProducerExternalWork {};
class ESProducer {};
template <class T>
class EDGetTokenT {};
template <class T>
class EDPutTokenT {};
template <class T>
struct Registration {};
}  // namespace edm

#define DEFINE_FWK_MODULE(type) static edm::Registration<type> module_##type
#define DEFINE_FWK_EVENTSETUP_MODULE(type) static edm::Registration<type> module_##type
