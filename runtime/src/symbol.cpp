// A copy to or from a variable is a plain copy, once the back end has found the variable.
#include <kp/symbol.hpp>

#include "core.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

// Moves `symbol` to the device address of the bytes to copy.
Error locate_range(Symbol& symbol, Access access, size_t bytes, size_t offset, MemcpyKind kind) {
  if (const Error status = locate_symbol(symbol, access)) return status;
  const MemcpyKind with_host = access == Access::write ? host_to_device : device_to_host;
  if (kind != with_host && kind != device_to_device && kind != inferred_direction)
    return record(error_invalid_memcpy_direction);
  if (symbol.bytes != 0 && (offset > symbol.bytes || bytes > symbol.bytes - offset))
    return record(error_invalid_value);
  symbol.address = static_cast<const char*>(symbol.address) + offset;
  return success;
}

Error copy(void* target, const void* source, size_t bytes, MemcpyKind kind,
           const QueueHandle* queue) {
  return queue ? memcpy_async(target, source, bytes, kind, *queue)
               : kp::memcpy(target, source, bytes, kind);
}

}  // namespace

Error write_symbol(Symbol symbol, const void* source, size_t bytes, size_t offset, MemcpyKind kind,
                   const QueueHandle* queue) {
  if (const Error status = locate_range(symbol, Access::write, bytes, offset, kind)) return status;
  return copy(const_cast<void*>(symbol.address), source, bytes, kind, queue);
}

Error read_symbol(void* target, Symbol symbol, size_t bytes, size_t offset, MemcpyKind kind,
                  const QueueHandle* queue) {
  if (const Error status = locate_range(symbol, Access::read, bytes, offset, kind)) return status;
  return copy(target, symbol.address, bytes, kind, queue);
}

Error symbol_address(void** address, Symbol symbol) {
  if (!address) return record(error_invalid_value);
  if (const Error status = locate_symbol(symbol, Access::read)) return status;
  *address = const_cast<void*>(symbol.address);
  return success;
}

Error symbol_size(size_t* bytes, Symbol symbol) {
  if (!bytes) return record(error_invalid_value);
  if (const Error status = locate_symbol(symbol, Access::read)) return status;
  if (symbol.bytes == 0) return record(error_not_supported);
  *bytes = symbol.bytes;
  return success;
}

}  // namespace detail

Error memcpy_to_symbol(const void* symbol, const void* source, size_t bytes, size_t offset,
                       MemcpyKind kind) {
  return detail::write_symbol({symbol, 0}, source, bytes, offset, kind, nullptr);
}

Error memcpy_to_symbol_async(const void* symbol, const void* source, size_t bytes, size_t offset,
                             MemcpyKind kind, QueueHandle queue) {
  return detail::write_symbol({symbol, 0}, source, bytes, offset, kind, &queue);
}

Error memcpy_from_symbol(void* target, const void* symbol, size_t bytes, size_t offset,
                         MemcpyKind kind) {
  return detail::read_symbol(target, {symbol, 0}, bytes, offset, kind, nullptr);
}

Error memcpy_from_symbol_async(void* target, const void* symbol, size_t bytes, size_t offset,
                               MemcpyKind kind, QueueHandle queue) {
  return detail::read_symbol(target, {symbol, 0}, bytes, offset, kind, &queue);
}

Error get_symbol_address(void** address, const void* symbol) {
  return detail::symbol_address(address, {symbol, 0});
}

Error get_symbol_size(size_t* bytes, const void* symbol) {
  return detail::symbol_size(bytes, {symbol, 0});
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
