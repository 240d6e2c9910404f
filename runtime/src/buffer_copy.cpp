#include <kp/buffer_copy.hpp>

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
  return queue ? memset_async(target.start, value, bytes, *queue)
               : kp::memset(target.start, value, bytes);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
