// NVIDIA's results for what C++ leaves undefined or unspecified. Derived text names these.
#pragma once

#include <type_traits>
#include <utility>

#include <kp/backend/side.hpp>
#include <kp/intrinsics/saturation.hpp>
#include <kp/intrinsics/shift.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Gives back what is not a conversion from floating point to an integer, since the instantiations
// of a template share its text.
template <Side Where, class To, class From>
KP_DETAIL_INLINE constexpr auto saturated(From value) {
  using Plain = std::decay_t<To>;
  if constexpr (std::is_floating_point_v<From> && std::is_integral_v<Plain>)
    return is_on_device<Where>() ? kp::saturating_cast<Plain>(value) : static_cast<Plain>(value);
  else
    return value;
}

// The same, where no text names the type: the context deduces it.
template <Side Where, class From>
struct Saturating {
  template <class To, std::enable_if_t<std::is_arithmetic_v<To>, int> = 0>
  KP_DETAIL_INLINE constexpr operator To() const {
    return static_cast<To>(detail::saturated<Where, To>(value));
  }

  From value;
};
template <Side Where, class From>
KP_DETAIL_INLINE constexpr auto saturating(From value) {
  if constexpr (std::is_floating_point_v<From>)
    return Saturating<Where, From>{value};
  else
    return value;
}

// The dividend is not tested. g++ would make a constant index of the lowest integer, and the linker
// could not add that to the address of a shared array.
template <class T>
KP_DETAIL_INLINE constexpr bool may_overflow(T divisor) {
  return std::is_signed_v<T> && divisor == T(-1);
}

// PTX leaves open what division by zero gives, and here it is all ones. The lowest integer over -1
// wraps round to itself, as over 1.
template <class T>
KP_DETAIL_TAG("gang.quotient")
KP_DETAIL_INLINE constexpr T device_quotient(T dividend, T divisor) {
  if (divisor == 0) return T(-1);
  if (!detail::may_overflow(divisor)) return dividend / divisor;
  T negated = 0;
  __builtin_sub_overflow(T(0), dividend, &negated);
  return negated;
}
template <class T>
KP_DETAIL_TAG("gang.remainder")
KP_DETAIL_INLINE constexpr T device_remainder(T dividend, T divisor) {
  if (divisor == 0) return T(-1);
  return detail::may_overflow(divisor) ? 0 : dividend % divisor;
}

// Operators are looked for here only if an operand is one of these.
namespace guards {

// The right operand of an operation that is to have the GPU's result.
template <Side Where, class T>
struct Guarded {
  T value;
};

#define KP_DETAIL_OPERATOR(op)                \
  template <class Lhs, Side Where, class Rhs> \
  KP_DETAIL_INLINE constexpr auto operator op(Lhs lhs, Guarded<Where, Rhs> rhs)

#define KP_DETAIL_ASSIGNMENT(op)                                                         \
  template <class Lhs, Side Where, class Rhs>                                            \
  KP_DETAIL_INLINE constexpr Lhs& operator op## = (Lhs & lhs, Guarded<Where, Rhs> rhs) { \
    using Plain = std::remove_volatile_t<Lhs>;                                           \
    lhs = static_cast<Plain>(detail::saturated<Where, Plain>(Plain(lhs) op rhs));        \
    return lhs;                                                                          \
  }

template <class Lhs, class Rhs, class Result>
inline constexpr bool is_integer_operation =
    std::is_integral_v<Result> && !std::is_pointer_v<Lhs> && !std::is_pointer_v<Rhs>;

// The host may wrap too, as it is free to do anything.
#define KP_DETAIL_WRAPPING(op)                              \
  KP_DETAIL_OPERATOR(op) {                                  \
    using Result = decltype(lhs op rhs.value);              \
    if constexpr (is_integer_operation<Lhs, Rhs, Result>) { \
      using Bits = std::make_unsigned_t<Result>;            \
      return Result(Bits(lhs) op Bits(rhs.value));          \
    } else {                                                \
      return lhs op rhs.value;                              \
    }                                                       \
  }                                                         \
  KP_DETAIL_ASSIGNMENT(op)

#define KP_DETAIL_DIVIDING(op, on_device)                                          \
  KP_DETAIL_OPERATOR(op) {                                                         \
    using Result = decltype(lhs op rhs.value);                                     \
    if constexpr (std::is_integral_v<Result>)                                      \
      if (is_on_device<Where>()) return detail::on_device<Result>(lhs, rhs.value); \
    return lhs op rhs.value;                                                       \
  }                                                                                \
  KP_DETAIL_ASSIGNMENT(op)

#define KP_DETAIL_SHIFTING(op)                                                                \
  KP_DETAIL_OPERATOR(op) {                                                                    \
    return is_on_device<Where>() ? lhs op kp::clamped_shift(static_cast<unsigned>(rhs.value)) \
                                 : lhs op rhs.value;                                          \
  }                                                                                           \
  KP_DETAIL_ASSIGNMENT(op)

KP_DETAIL_WRAPPING(+)
KP_DETAIL_WRAPPING(-)
KP_DETAIL_WRAPPING(*)
KP_DETAIL_DIVIDING(/, device_quotient)
KP_DETAIL_DIVIDING(%, device_remainder)
KP_DETAIL_SHIFTING(<<)
KP_DETAIL_SHIFTING(>>)

#undef KP_DETAIL_SHIFTING
#undef KP_DETAIL_DIVIDING
#undef KP_DETAIL_WRAPPING
#undef KP_DETAIL_ASSIGNMENT
#undef KP_DETAIL_OPERATOR

template <Side Where, class T>
KP_DETAIL_INLINE constexpr auto operator-(Guarded<Where, T> operand) {
  if constexpr (std::is_floating_point_v<T>)
    return -operand.value;
  else
    return 0 - operand;
}

}  // namespace guards

template <class T>
inline constexpr bool is_class_object =
    std::is_class_v<std::remove_reference_t<T>> || std::is_union_v<std::remove_reference_t<T>>;

// As in `a / guarded<device_side>(b)`. An operator of a class gets its operand as it is, for which
// `Lhs` may name the other operand's type.
template <Side Where, class Lhs = int, class T,
          std::enable_if_t<!is_class_object<T> && !is_class_object<Lhs>, int> = 0>
KP_DETAIL_INLINE constexpr guards::Guarded<Where, T> guarded(T value) {
  return {value};
}
template <Side Where, class Lhs = int, class T,
          std::enable_if_t<is_class_object<T> || is_class_object<Lhs>, int> = 0>
KP_DETAIL_INLINE constexpr T&& guarded(T&& value) {
  return static_cast<T&&>(value);
}

// `object++` or `object--`.
template <class T>
KP_DETAIL_INLINE constexpr auto stepped_after(T& object, int step) {
  const std::remove_volatile_t<T> before = object;
  object += guarded<device_side>(step);
  return before;
}

template <class T>
KP_DETAIL_INLINE constexpr T copy_of(T value) {
  return value;
}

// Braces evaluate from left to right, as nvcc does the arguments of a call.
template <class... Types>
struct InOrder {
  template <class Call, class... Earlier>
  KP_DETAIL_INLINE constexpr decltype(auto) pass_to(const Call& call, Earlier&&... earlier) const {
    return call(static_cast<Earlier&&>(earlier)...);
  }
};
template <class First, class... Rest>
struct InOrder<First, Rest...> {
  KP_DETAIL_INLINE constexpr InOrder(First&& value, Rest&&... later)
      : first(static_cast<First&&>(value)), rest{static_cast<Rest&&>(later)...} {}

  template <class Call, class... Earlier>
  KP_DETAIL_INLINE constexpr decltype(auto) pass_to(const Call& call, Earlier&&... earlier) const {
    return rest.pass_to(call, static_cast<Earlier&&>(earlier)..., static_cast<First&&>(first));
  }

  First&& first;
  InOrder<Rest...> rest;
};
template <class... Types>
InOrder(Types&&...) -> InOrder<Types...>;

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
