// Calls that take a kernel by the address of its entry function (see <kp/entry.hpp>).
#pragma once

#include <kp/device.hpp>
#include <kp/queue.hpp>
#include <kp/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace types {

struct KernelAttributes {
  size_t sharedSizeBytes;
  size_t constSizeBytes;
  size_t localSizeBytes;
  int maxThreadsPerBlock;
  int numRegs;
  int ptxVersion;
  int binaryVersion;
  int cacheModeCA;
  int maxDynamicSharedSizeBytes;
  int preferredShmemCarveout;
};

enum KernelAttribute {
  kernel_max_dynamic_shared_size = 8,
  kernel_preferred_shared_carveout = 9,
};

enum SharedCarveout {
  carveout_default = -1,
  carveout_max_l1 = 0,
  carveout_max_shared = 100,
};

}  // namespace types

// `arguments` holds the address of each argument.
Error launch_kernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                    size_t shared_bytes, QueueHandle queue);
Error launch_cooperative_kernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                                size_t shared_bytes, QueueHandle queue);
Error get_kernel_attributes(KernelAttributes* attributes, const void* kernel);
Error set_kernel_attribute(const void* kernel, KernelAttribute attribute, int value);
Error set_kernel_cache_config(const void* kernel, CacheConfig config);
Error set_kernel_shared_memory_config(const void* kernel, SharedMemoryConfig config);

namespace detail {
template <class T>
const void* erased(T* kernel) {
  return reinterpret_cast<const void*>(kernel);
}
}  // namespace detail

template <class T>
Error launch_kernel(T* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes = 0,
                    QueueHandle queue = nullptr) {
  return launch_kernel(detail::erased(kernel), grid, block, arguments, shared_bytes, queue);
}
template <class T>
Error launch_cooperative_kernel(T* kernel, dim3 grid, dim3 block, void** arguments,
                                size_t shared_bytes = 0, QueueHandle queue = nullptr) {
  return launch_cooperative_kernel(detail::erased(kernel), grid, block, arguments, shared_bytes,
                                   queue);
}
template <class T>
Error get_kernel_attributes(KernelAttributes* attributes, T* kernel) {
  return get_kernel_attributes(attributes, detail::erased(kernel));
}
template <class T>
Error set_kernel_attribute(T* kernel, KernelAttribute attribute, int value) {
  return set_kernel_attribute(detail::erased(kernel), attribute, value);
}
template <class T>
Error set_kernel_cache_config(T* kernel, CacheConfig config) {
  return set_kernel_cache_config(detail::erased(kernel), config);
}
template <class T>
Error set_kernel_shared_memory_config(T* kernel, SharedMemoryConfig config) {
  return set_kernel_shared_memory_config(detail::erased(kernel), config);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
