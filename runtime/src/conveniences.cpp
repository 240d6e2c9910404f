// Calls that are another call with some arguments filled in, and so the same on every back end.
#include <kp/event.hpp>
#include <kp/hints.hpp>
#include <kp/managed_memory.hpp>
#include <kp/pitched_memory.hpp>

#include "core.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

Error create_queue(QueueHandle* queue) { return create_queue_with_flags(queue, queue_default); }

Error create_queue_with_flags(QueueHandle* queue, unsigned flags) {
  return create_queue_with_priority(queue, flags, 0);
}

Error create_event(EventHandle* event) { return create_event_with_flags(event, event_default); }

Error record_event_with_flags(EventHandle event, QueueHandle queue, unsigned flags) {
  // The only other flag belongs to graph capture.
  return flags == event_record_default ? record_event(event, queue)
                                       : detail::record(error_invalid_value);
}

Error malloc_host(void** pointer, size_t bytes) {
  return malloc_host_with_flags(pointer, bytes, host_alloc_default);
}

Error prefetch_async(const void* pointer, size_t bytes, int device, QueueHandle queue) {
  return prefetch_to_location_async(
      pointer, bytes, {device == cpu_device_id ? location_host : location_device, device}, 0,
      queue);
}

Error advise_memory(const void* pointer, size_t bytes, MemoryAdvice advice, int device) {
  return advise_memory_location(
      pointer, bytes, advice, {device == cpu_device_id ? location_host : location_device, device});
}

Error get_range_attributes(void** data, size_t* data_bytes, RangeAttribute* attributes,
                           size_t count, const void* pointer, size_t bytes) {
  if (!data || !data_bytes || !attributes) return detail::record(error_invalid_value);
  for (size_t index = 0; index < count; ++index)
    if (const Error status =
            get_range_attribute(data[index], data_bytes[index], attributes[index], pointer, bytes))
      return status;
  return success;
}

Error copy_queue_attributes(QueueHandle target, QueueHandle source) {
  QueueAttributeValue value = {};
  if (const Error status = get_queue_attribute(source, queue_access_policy_window, &value))
    return status;
  return set_queue_attribute(target, queue_access_policy_window, &value);
}

PitchedPointer make_pitched_pointer(void* pointer, size_t pitch, size_t width, size_t height) {
  return {pointer, pitch, width, height};
}

Extent make_extent(size_t width, size_t height, size_t depth) { return {width, height, depth}; }

Position make_position(size_t offset, size_t row, size_t slice) { return {offset, row, slice}; }

Error malloc_3d(PitchedPointer* pointer, Extent extent) {
  if (!pointer) return detail::record(error_invalid_value);
  size_t rows = 0;
  if (__builtin_mul_overflow(extent.height, extent.depth, &rows))
    return detail::record(error_memory_allocation);
  *pointer = {nullptr, 0, extent.width, extent.height};
  return malloc_pitched(&pointer->ptr, &pointer->pitch, extent.width, rows);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
