// Chooses among a native library's functions by element type.
#pragma once

#include <type_traits>

#include <kp/backend/handles.hpp>
#include <kp/math/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// HIP's libraries have complex and half types of their own, with the layout of ours. `Own` is what
// callers pass where such a function takes a `Native`, if its elements are of type `T`.
template <class Native, class T>
struct OwnType {
  static constexpr bool is_element =
      (std::is_class_v<Native> || std::is_same_v<Native, unsigned short>);
  using Own = std::conditional_t<is_element, T, Native>;
};
template <class Native, class T>
struct OwnType<const Native, T> {
  using Own = const typename OwnType<Native, T>::Own;
};
template <class Native, class T>
struct OwnType<Native*, T> {
  using Own = typename OwnType<Native, T>::Own*;
};

template <class T, auto Function>
struct Choice;
template <class T, class Status, class Handle, class... Parameters,
          Status (*Function)(Handle, Parameters...)>
struct Choice<T, Function> {
  using Element = T;

  static Status call(Handle handle, typename OwnType<Parameters, T>::Own... arguments) {
    return Function(handle, (Parameters)arguments...);
  }
};

template <class T, class First, class... Others>
constexpr auto choose() {
  if constexpr (std::is_same_v<T, typename First::Element>)
    return First::call;
  else
    return detail::choose<T, Others...>();
}

template <class T, class... Choices>
inline constexpr auto chosen = detail::choose<T, Choices...>();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
