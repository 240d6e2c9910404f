// Calls that take a kernel by the address of its entry function (see <kp/kernel/entry.hpp>).
#pragma once

#include <kp/api/kernel_handle.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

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
