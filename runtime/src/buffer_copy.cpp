#include <string.h>

#include <kp/owners/buffer_copy.hpp>
#include <kp/owners/pitched_buffer.hpp>

#include "core.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

// `unstated` if the count overflows.
size_t bytes_to_move(const size_t* count, size_t element_bytes, size_t whole) {
  if (!count) return whole;
  size_t bytes = 0;
  return __builtin_mul_overflow(*count, element_bytes, &bytes) ? unstated : bytes;
}

bool holds(Bytes memory, size_t bytes) {
  return bytes != unstated && bytes <= memory.size && (memory.start || bytes == 0);
}

bool is_empty(Extent extent) {
  return extent.width == 0 || extent.height == 0 || extent.depth == 0;
}

// The native fills take only memory that a device can reach.
bool is_pageable(const void* start) {
  PointerAttributes attributes = {};
  return get_pointer_attributes(&attributes, start) == success &&
         attributes.type == memory_type_unregistered;
}

Error fill_on_host(const QueueHandle* queue, const Box& target, int value) {
  if (const Error status = synchronize_queue(queue ? *queue : nullptr)) return status;
  const PitchedPointer& memory = target.memory;
  for (size_t slice = 0; slice < target.extent.depth; ++slice)
    for (size_t row = 0; row < target.extent.height; ++row)
      ::memset(static_cast<char*>(memory.ptr) + (slice * memory.ysize + row) * memory.pitch, value,
               target.extent.width);
  return success;
}

}  // namespace

Error copy_elements(const QueueHandle* queue, Bytes target, Bytes source, const size_t* count,
                    size_t element_bytes) {
  const size_t bytes =
      bytes_to_move(count, element_bytes, source.size == unstated ? target.size : source.size);
  if (!holds(target, bytes) || !holds(source, bytes)) return record(error_invalid_value);
  return queue ? memcpy_async(target.start, source.start, bytes, inferred_direction, *queue)
               : kp::memcpy(target.start, source.start, bytes, inferred_direction);
}

Error fill_elements(const QueueHandle* queue, Bytes target, int value, const size_t* count,
                    size_t element_bytes) {
  const size_t bytes = bytes_to_move(count, element_bytes, target.size);
  if (!holds(target, bytes)) return record(error_invalid_value);
  if (bytes != 0 && is_pageable(target.start))
    return fill_on_host(queue, {{target.start, bytes, bytes, 1}, {bytes, 1, 1}}, value);
  return queue ? memset_async(target.start, value, bytes, *queue)
               : kp::memset(target.start, value, bytes);
}

Error copy_elements(const QueueHandle* queue, const Box& target, const Box& source) {
  const Extent extent = source.extent, room = target.extent;
  if (is_empty(extent)) return success;
  if (!target.memory.ptr || !source.memory.ptr || extent.width > room.width ||
      extent.height > room.height || extent.depth > room.depth)
    return record(error_invalid_value);
  const Memcpy3dParameters copy = {nullptr,       {},     source.memory,     nullptr, {},
                                   target.memory, extent, inferred_direction};
  return queue ? memcpy_3d_async(&copy, *queue) : memcpy_3d(&copy);
}

Error fill_elements(const QueueHandle* queue, const Box& target, int value) {
  if (is_empty(target.extent)) return success;
  if (!target.memory.ptr || target.extent.width > target.memory.pitch)
    return record(error_invalid_value);
  if (is_pageable(target.memory.ptr)) return fill_on_host(queue, target, value);
  return queue ? memset_3d_async(target.memory, value, target.extent, *queue)
               : memset_3d(target.memory, value, target.extent);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
