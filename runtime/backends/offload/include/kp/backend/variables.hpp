// Device variables, as derived text declares them. The variable that the program has defined stays
// on the host, where it is the name and the first value of its storage on the device.
#pragma once

#include <kp/symbol.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Each constructor tells the core one thing, while the program starts.
struct VariableRecord {
  // The compiler has made the storage, whose address `find` gives. With none, the core makes it.
  explicit VariableRecord(Symbol variable, void* (*find)() = nullptr);
  // A unit's device code reaches the storage through a pointer, which `set` fills in.
  VariableRecord(const volatile void* variable, void (*set)(void* commands, void* address));
};

// Storage that both sides reach. It is made at the first call.
void* managed_storage(Symbol variable);

template <class T>
T& managed(T& first_value) {
  return *static_cast<T*>(managed_storage(detail::symbol_of(first_value)));
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// A use in device code. `pointer` is one that KP_DETAIL_POINTER has declared.
#define KP_DETAIL_THROUGH(pointer, first_value) \
  (*static_cast<decltype(__builtin_addressof(first_value))>(KP_DETAIL_VALUE_OF(pointer)))
