// Generators on a GPU. CUDA has cuRAND's own. On HIP the host computes cuRAND's numbers.
#pragma once

#ifdef KP_BACKEND_CUDA

#if !__has_include(<curand.h>)
#error "This program needs cuRAND on the cuda back end: install libcurand-dev"
#endif
#include <kp/backend/tables/rng_cuda.hpp>

#else

#include <vector>

#include <kp/copy.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class T, class Fill>
Error fill_on_device(QueueHandle queue, T* target, size_t count, const Fill& fill) {
  std::vector<T> staged(count);
  fill(staged.data());
  const Error status =
      memcpy_async(target, staged.data(), count * sizeof(T), host_to_device, queue);
  return status ? status : synchronize_queue(queue);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#include <kp/rng/generator.hpp>

#endif
