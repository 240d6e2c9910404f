// What the tables of the native libraries need.
#pragma once

#include <stdint.h>

#include <type_traits>

#include <kp/math/vector_types.hpp>
#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// A call names its element type, so that arguments convert as they did.
template <class T>
using Given = std::enable_if_t<true, T>;
template <class T>
using RealOf =
    std::conditional_t<std::is_same_v<T, float> || std::is_same_v<T, float2>, float, double>;

// HIP's libraries have complex and half types of their own, with the layout of ours, and older ones
// take no constant objects. As this depends on `Late`, a function that a version of the library
// lacks is an error only where it is called.
template <class Late, class T>
struct LibraryArgument {
  template <class Native>
  operator Native() const {
    return (Native)value;
  }

  T value;
};

template <class Late, class T>
LibraryArgument<Late, T> passed(T value) {
  return {value};
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
