// CUDA's device runtime. It needs relocatable device code.
#pragma once

#ifdef KP_BACKEND_HIP
#error "HIP has no launches from a kernel, and no host API in one"
#elif KP_GPU_COMPILER

// Turns the name of a host function, kp::x, into that of its twin below.
#define KP_IN_KERNEL(function) ::kp::detail::twins::function

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class... Parameters, class... Args>
KP_FN_HOST_ACC void launch_native(const void* native, QueueHandle queue, const WorkDiv& workdiv,
                                  const Args&... args) {
  const auto kernel = reinterpret_cast<void (*)(Parameters...)>(const_cast<void*>(native));
  // clang-format off
  kernel<<<workdiv.grid, workdiv.block, workdiv.shared_bytes, queue>>>(args...);
  // clang-format on
}

template <class Kernel, size_t... Indices, class... Args>
KP_FN_HOST_ACC void launch_converted(QueueHandle queue, const WorkDiv& workdiv,
                                     [[maybe_unused]] const Kernel& kernel,
                                     std::index_sequence<Indices...> indices, const Args&... args) {
  using Known = Signature<Kernel>;
  const void* native =
      detail::native_kernel<Kernel, typename Known::template Parameter<Indices, Args>...>(indices);
  if constexpr (is_passed<Kernel>) {
    detail::launch_native<Kernel, typename Known::template Parameter<Indices, Args>...>(
        native, queue, workdiv, kernel, args...);
  } else {
    detail::launch_native<typename Known::template Parameter<Indices, Args>...>(native, queue,
                                                                                workdiv, args...);
  }
}

namespace twins::kp {

KP_FN_HOST_ACC inline Error get_last_error() { return static_cast<Error>(cudaGetLastError()); }
KP_FN_HOST_ACC inline Error peek_last_error() { return static_cast<Error>(cudaPeekAtLastError()); }
KP_FN_HOST_ACC inline const char* get_error_name(Error error) {
  return cudaGetErrorName(static_cast<cudaError_t>(error));
}
KP_FN_HOST_ACC inline const char* get_error_string(Error error) {
  return cudaGetErrorString(static_cast<cudaError_t>(error));
}
KP_FN_HOST_ACC inline Error create_queue_with_flags(QueueHandle* queue, unsigned flags) {
  return static_cast<Error>(cudaStreamCreateWithFlags(queue, flags));
}
KP_FN_HOST_ACC inline Error destroy_queue(QueueHandle queue) {
  return static_cast<Error>(cudaStreamDestroy(queue));
}
template <class T>
KP_FN_HOST_ACC Error malloc_device(T** pointer, size_t bytes) {
  return static_cast<Error>(cudaMalloc(reinterpret_cast<void**>(pointer), bytes));
}
KP_FN_HOST_ACC inline Error free_device(void* pointer) {
  return static_cast<Error>(cudaFree(pointer));
}
KP_FN_HOST_ACC inline Error memcpy_async(void* target, const void* source, size_t bytes,
                                         MemcpyKind kind, QueueHandle queue = nullptr) {
  return static_cast<Error>(
      cudaMemcpyAsync(target, source, bytes, static_cast<cudaMemcpyKind>(kind), queue));
}
KP_FN_HOST_ACC inline Error memset_async(void* target, int value, size_t bytes,
                                         QueueHandle queue = nullptr) {
  return static_cast<Error>(cudaMemsetAsync(target, value, bytes, queue));
}

}  // namespace twins::kp
}  // namespace detail

template <class Kernel, class... Args>
KP_FN_HOST_ACC void launch_child(QueueHandle queue, const WorkDiv& workdiv, const Kernel& kernel,
                                 const Args&... args) {
  detail::launch_converted(queue, workdiv, kernel, std::index_sequence_for<Args...>{}, args...);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#endif
