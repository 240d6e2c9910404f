// Host access to KP_DEVICE and KP_CONSTANT variables, by name or by untyped address.
#pragma once

#include <kp/api/symbol.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace detail {

// A CPU has no table of device variables, so the size travels with the address.
struct Symbol {
  const void* address;
  size_t bytes;  // 0 if unknown.
};

template <class T>
inline constexpr size_t symbol_bytes = sizeof(T);
template <class T>
inline constexpr size_t symbol_bytes<T[]> = 0;

template <class T>
Symbol symbol_of(const T& variable) {
  return {const_cast<const void*>(static_cast<const volatile void*>(__builtin_addressof(variable))),
          symbol_bytes<T>};
}

// A null `queue` makes the copy blocking.
Error write_symbol(Symbol symbol, const void* source, size_t bytes, size_t offset, MemcpyKind kind,
                   const QueueHandle* queue);
Error read_symbol(void* target, Symbol symbol, size_t bytes, size_t offset, MemcpyKind kind,
                  const QueueHandle* queue);
Error symbol_address(void** address, Symbol symbol);
Error symbol_size(size_t* bytes, Symbol symbol);

// While this lives, reset_device gives the variable the value that it had when this was made.
class ResetVariable {
 public:
  ResetVariable(Symbol symbol, bool starts_as_zero);
  ResetVariable(const ResetVariable&) = delete;
  ~ResetVariable();

 private:
  const void* address_;
};

}  // namespace detail

template <class T>
Error memcpy_to_symbol(const T& symbol, const void* source, size_t bytes, size_t offset = 0,
                       MemcpyKind kind = host_to_device) {
  return detail::transfer_in(nullptr, [&](const QueueHandle* own) {
    return detail::write_symbol(detail::symbol_of(symbol), source, bytes, offset, kind, own);
  });
}
template <class T>
Error memcpy_to_symbol_async(const T& symbol, const void* source, size_t bytes, size_t offset = 0,
                             MemcpyKind kind = host_to_device, QueueHandle queue = nullptr) {
  return detail::transfer_in(&queue, [&](const QueueHandle* own) {
    return detail::write_symbol(detail::symbol_of(symbol), source, bytes, offset, kind, own);
  });
}
template <class T>
Error memcpy_from_symbol(void* target, const T& symbol, size_t bytes, size_t offset = 0,
                         MemcpyKind kind = device_to_host) {
  return detail::transfer_in(nullptr, [&](const QueueHandle* own) {
    return detail::read_symbol(target, detail::symbol_of(symbol), bytes, offset, kind, own);
  });
}
template <class T>
Error memcpy_from_symbol_async(void* target, const T& symbol, size_t bytes, size_t offset = 0,
                               MemcpyKind kind = device_to_host, QueueHandle queue = nullptr) {
  return detail::transfer_in(&queue, [&](const QueueHandle* own) {
    return detail::read_symbol(target, detail::symbol_of(symbol), bytes, offset, kind, own);
  });
}
template <class T>
Error get_symbol_address(void** address, const T& symbol) {
  return detail::symbol_address(address, detail::symbol_of(symbol));
}
template <class T>
Error get_symbol_size(size_t* bytes, const T& symbol) {
  return detail::symbol_size(bytes, detail::symbol_of(symbol));
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// After the definition of a device variable, these have reset_device restore it on a CPU, as a GPU
// does by itself.
#if !KP_DETAIL_RESETS_VARIABLES
#define KP_DETAIL_RESET(variable, starts_as_zero)                                                 \
  static const ::kp::detail::ResetVariable kp_reset_##variable(::kp::detail::symbol_of(variable), \
                                                               starts_as_zero)
#else
#define KP_DETAIL_RESET(variable, starts_as_zero) static_assert(true)
#endif
#define KP_RESET_TO_ZERO(variable) KP_DETAIL_RESET(variable, true)
#define KP_RESET_TO_INITIAL(variable) KP_DETAIL_RESET(variable, false)
