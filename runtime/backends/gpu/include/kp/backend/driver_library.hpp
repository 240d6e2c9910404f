// The libraries of NVIDIA's driver are opened at their first use, so that a program links, and
// starts, on a machine that has none.
#pragma once

#include <dlfcn.h>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Null if the library or the function is missing.
template <class Function>
Function* find_function(const char* library, const char* symbol) {
  void* const opened = dlopen(library, RTLD_LAZY);
  return opened ? reinterpret_cast<Function*>(dlsym(opened, symbol)) : nullptr;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
