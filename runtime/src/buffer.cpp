#include <stdint.h>
#include <stdlib.h>

#include <kp/managed_memory.hpp>
#include <kp/owners/buffer.hpp>
#include <kp/owners/pitched_buffer.hpp>

#include "block_cache.hpp"
#include "core.hpp"
#include "tasks.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

Error allocate_pageable(void** pointer, size_t bytes) {
  const bool failed = bytes != 0 && posix_memalign(pointer, allocation_alignment, bytes) != 0;
  return record(failed ? error_memory_allocation : success);
}

Allocation allocate_here(MemoryType type, BufferSource source, size_t count, size_t bytes) {
  // The per-thread handle would name another queue in a thread that the buffer is moved to.
  const bool is_cached = caches_buffers && source.is_cached && source.queue != per_thread_queue;
  void* pointer = nullptr;
  const Error status = type == memory_type_unregistered ? allocate_pageable(&pointer, bytes)
                       : is_cached ? take_block(&pointer, bytes, type, source.queue, buffer_account)
                                   : allocate_of_type(&pointer, bytes, type);
  if (status != success) return {nullptr, 0, 0, type, status};
  return {pointer, count, current_context(), type, success, is_cached};
}

Error release_pageable(void* pointer) {
  const Error status = is_alive(current_context()) ? finish_work() : success;
  free(pointer);
  return status;
}

}  // namespace

Error allocate_of_type(void** pointer, size_t bytes, MemoryType type) {
  if (type == memory_type_host) return malloc_host(pointer, bytes);
  return type == memory_type_managed ? malloc_managed(pointer, bytes)
                                     : malloc_device(pointer, bytes);
}

Allocation allocate_elements(MemoryType type, BufferSource source, size_t count,
                             size_t element_bytes) {
  run_postponed(false);
  size_t bytes = 0;
  if (__builtin_mul_overflow(count, element_bytes, &bytes))
    return {nullptr, 0, 0, type, record(error_memory_allocation)};
  if (source.device < 0) return allocate_here(type, source, count, bytes);
  const DeviceScope scope{Device(source.device)};
  if (scope.status() != success) return {nullptr, 0, 0, type, scope.status()};
  return allocate_here(type, source, count, bytes);
}

Error release(const Allocation& allocation) {
  if (in_task()) {
    postpone([allocation] { release(allocation); }, !allocation.is_cached);
    return success;
  }
  if (allocation.type == memory_type_unregistered) return release_pageable(allocation.pointer);
  if (!is_alive(allocation.context)) return success;
  if (allocation.is_cached) {
    const bool is_back = return_block(allocation.pointer, nullptr) == Returned::taken_back;
    return record(is_back ? success : error_invalid_value);
  }
  run_postponed(true);
  return allocation.type == memory_type_host ? free_host(allocation.pointer)
                                             : free_device(allocation.pointer);
}

size_t pitch_for(size_t row_bytes) { return round_up(row_bytes, allocation_alignment); }

size_t pitched_bytes(Extent extent, size_t element_bytes) {
  size_t bytes = 0;
  const bool overflows = __builtin_mul_overflow(extent.width, element_bytes, &bytes) ||
                         pitch_for(bytes) < bytes ||
                         __builtin_mul_overflow(pitch_for(bytes), extent.height, &bytes) ||
                         __builtin_mul_overflow(bytes, extent.depth, &bytes);
  return overflows ? SIZE_MAX : bytes;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
