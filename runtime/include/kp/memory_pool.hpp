// The pools that malloc_async takes its memory from. On a GPU a handle is the native pool.
#pragma once

#include <kp/api/memory_pool.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

template <class T>
Error malloc_from_pool_async(T** pointer, size_t bytes, PoolHandle pool, QueueHandle queue) {
  return malloc_from_pool_async(detail::untyped(pointer), bytes, pool, queue);
}
template <class T>
Error malloc_async(T** pointer, size_t bytes, PoolHandle pool, QueueHandle queue) {
  return malloc_from_pool_async(detail::untyped(pointer), bytes, pool, queue);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
