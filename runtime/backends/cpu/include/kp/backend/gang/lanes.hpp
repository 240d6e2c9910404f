// One value for each thread of a gang, in 256-bit registers, and the operators on such values.
#pragma once

#include <type_traits>
#include <utility>

#include <kp/backend/side.hpp>

#define KP_DETAIL_GANG_LAMBDA \
  __attribute__((__always_inline__, KP_DETAIL_TARGET(KP_DETAIL_X86_LEVEL)))
#define KP_DETAIL_GANG __attribute__((__artificial__)) KP_DETAIL_GANG_LAMBDA inline

// The Lanes<T, N> whose part number `at` is the expression.
#define KP_DETAIL_BY_PARTS(T, N, ...) \
  gang::by_parts<T, N>([&]([[maybe_unused]] auto at) KP_DETAIL_GANG_LAMBDA { return __VA_ARGS__; })

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::gang {

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;  // Addresses too.
using i32 = int;
using i64 = long long;
using f32 = float;
using f64 = double;

template <class T>
using Unsigned = std::conditional_t<sizeof(T) == 8, u64, u32>;
template <class T>
using Signed = std::conditional_t<sizeof(T) == 8, i64, i32>;

template <class T, int Count>
struct VectorOf {
  // NOLINTNEXTLINE(modernize-use-using): g++ drops the attribute from a dependent alias.
  typedef T Type __attribute__((__vector_size__(Count * sizeof(T))));
};
template <class T, int Count>
using Vector = typename VectorOf<T, Count>::Type;

template <class T>
inline constexpr int part_lanes = 32 / sizeof(T);
template <class T>
using Part = Vector<T, part_lanes<T>>;

// As a condition, only the sign of a lane counts.
template <class T, int N>
struct Lanes {
  Part<T> parts[N / part_lanes<T>];
};

// Which lanes take part is a `u32` with a bit for each, or this.
struct AllLanes {};

template <int N>
inline constexpr u32 all_bits = ~0U >> (32 - N);

template <class T, int N>
using PartNumbers = std::make_integer_sequence<int, N / part_lanes<T>>;

template <class T, int N, class Make, int... At>
KP_DETAIL_GANG Lanes<T, N> by_parts(const Make& make, std::integer_sequence<int, At...>) {
  return {{Part<T>(make(std::integral_constant<int, At>()))...}};
}
template <class T, int N, class Make>
KP_DETAIL_GANG Lanes<T, N> by_parts(const Make& make) {
  return gang::by_parts<T, N>(make, PartNumbers<T, N>());
}

template <class Visit, int... At>
KP_DETAIL_GANG void for_each_part(std::integer_sequence<int, At...>, const Visit& visit) {
  (visit(std::integral_constant<int, At>()), ...);
}

template <class T>
KP_DETAIL_GANG Part<T> part_of(T value) {
  if constexpr (sizeof(T) == 8)
    return Part<T>{value, value, value, value};
  else
    return Part<T>{value, value, value, value, value, value, value, value};
}

template <class T>
KP_DETAIL_GANG Part<T> lane_numbers(int part) {
  if constexpr (sizeof(T) == 8)
    return Part<T>{0, 1, 2, 3} + T(4 * part);
  else
    return Part<T>{0, 1, 2, 3, 4, 5, 6, 7} + T(8 * part);
}

template <int N, class T>
KP_DETAIL_GANG Lanes<T, N> splat(T value) {
  return KP_DETAIL_BY_PARTS(T, N, gang::part_of(value));
}

template <int N, class T>
KP_DETAIL_GANG Lanes<T, N> ramp(T first, i64 stride) {
  return KP_DETAIL_BY_PARTS(T, N, gang::lane_numbers<T>(at) * T(stride) + first);
}

// The value in every lane if `model` has lanes, so that one text serves scalars too.
template <class T, int N, class Value>
KP_DETAIL_GANG Lanes<T, N> like(const Lanes<T, N>&, Value value) {
  return gang::splat<N>(T(value));
}
template <class T, class Value>
KP_DETAIL_GANG T like(T, Value value) {
  return T(value);
}

// The same bits as another type.
template <class To, class T, int N>
KP_DETAIL_GANG Lanes<To, N> as(const Lanes<T, N>& value) {
  return KP_DETAIL_BY_PARTS(To, N, value.parts[at]);
}
template <class To, class T>
KP_DETAIL_GANG To as(T value) {
  return __builtin_bit_cast(To, value);
}

#define KP_DETAIL_OPERATOR(op, Result)                                                             \
  template <class T, int N>                                                                        \
  KP_DETAIL_GANG Lanes<Result, N> operator op(const Lanes<T, N>& lhs, const Lanes<T, N>& rhs) {    \
    return KP_DETAIL_BY_PARTS(Result, N, lhs.parts[at] op rhs.parts[at]);                          \
  }                                                                                                \
  template <class T, int N>                                                                        \
  KP_DETAIL_GANG Lanes<Result, N> operator op(const Lanes<T, N>& lhs, std::common_type_t<T> rhs) { \
    return KP_DETAIL_BY_PARTS(Result, N, lhs.parts[at] op rhs);                                    \
  }

KP_DETAIL_OPERATOR(+, T)
KP_DETAIL_OPERATOR(-, T)
KP_DETAIL_OPERATOR(*, T)
KP_DETAIL_OPERATOR(/, T)
KP_DETAIL_OPERATOR(%, T)
KP_DETAIL_OPERATOR(&, T)
KP_DETAIL_OPERATOR(|, T)
KP_DETAIL_OPERATOR(^, T)
KP_DETAIL_OPERATOR(<<, T)
KP_DETAIL_OPERATOR(>>, T)
KP_DETAIL_OPERATOR(==, Unsigned<T>)
KP_DETAIL_OPERATOR(!=, Unsigned<T>)
KP_DETAIL_OPERATOR(<, Unsigned<T>)
KP_DETAIL_OPERATOR(<=, Unsigned<T>)
KP_DETAIL_OPERATOR(>, Unsigned<T>)
KP_DETAIL_OPERATOR(>=, Unsigned<T>)

#undef KP_DETAIL_OPERATOR

template <class T, int N>
KP_DETAIL_GANG Lanes<T, N> operator-(const Lanes<T, N>& value) {
  return KP_DETAIL_BY_PARTS(T, N, -value.parts[at]);
}
template <class T, int N>
KP_DETAIL_GANG Lanes<T, N> operator!(const Lanes<T, N>& condition) {
  return KP_DETAIL_BY_PARTS(T, N, ~condition.parts[at]);
}

}  // namespace detail::gang
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
