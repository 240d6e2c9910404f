#include <stdint.h>

#include <kp/buffer.hpp>
#include <kp/managed_memory.hpp>

#include "core.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

Allocation allocate_elements(MemoryType type, size_t count, size_t element_bytes) {
  void* pointer = nullptr;
  const size_t bytes = count * element_bytes;
  Error status = success;
  if (element_bytes != 0 && count > SIZE_MAX / element_bytes) {
    status = record(error_memory_allocation);
  } else if (type == memory_type_host) {
    status = malloc_host(&pointer, bytes);
  } else if (type == memory_type_managed) {
    status = malloc_managed(&pointer, bytes);
  } else {
    status = malloc_device(&pointer, bytes);
  }
  if (status != success) return {nullptr, 0, 0, type, status};
  return {pointer, count, current_context(), type, success};
}

Error release(const Allocation& allocation) {
  if (!is_alive(allocation.context)) return success;
  return allocation.type == memory_type_host ? free_host(allocation.pointer)
                                             : free_device(allocation.pointer);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
