// What derived text names, beside the API of block form.
#pragma once

#include <type_traits>

#include <kp/backend/arithmetic.hpp>
#include <kp/backend/idle_scope.hpp>
#include <kp/backend/math.hpp>

// Argument-dependent lookup reaches the global namespace through this.
struct kp_global_namespace;

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Which of a functor template's block forms an instantiation takes.
template <class Kernel>
struct VariantOf;

template <unsigned long long Id, class = kp_global_namespace>
struct Later {};

// Calls a function that is declared at the end of the unit, where this is instantiated.
template <class Result, class Tag, class... Arguments>
Result call_later(Tag tag, Arguments&&... arguments) {
  return kp_later(tag, static_cast<Arguments&&>(arguments)...);
}

// Stands for a pointer to a function, as a closure that captures nothing.
template <class Closure>
struct Callback {
  Closure closure;
};
template <class Closure>
Callback(Closure) -> Callback<Closure>;

template <class Pointer, class Closure>
struct CalledAs;
template <class Result, class... Parameters, class Closure>
struct CalledAs<Result (*)(Parameters...), Closure> {
  KP_DETAIL_INLINE Result operator()(Parameters... arguments) const {
    return closure(static_cast<Parameters&&>(arguments)...);
  }
  Closure closure;
};

// A call of the result converts its arguments as one through the pointer did.
template <class Pointer, class Closure>
KP_DETAIL_INLINE CalledAs<std::decay_t<Pointer>, Closure> called_as(Callback<Closure> callback) {
  return {callback.closure};
}

// A mark: the kernel's lanes exchange data between regions, with no barrier.
struct LanesInStep {};
// A mark: in a narrow grid, only an address could wrap round at 32 bits.
struct SmallIndices {};

template <class T>
constexpr std::decay_t<T> blank() {
  static_assert(std::is_arithmetic_v<std::decay_t<T>>);
  return 0;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
