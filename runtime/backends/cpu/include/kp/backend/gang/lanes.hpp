// One value for each thread of a gang, in vector registers, and the operators on such values.
#pragma once

#include <type_traits>
#include <utility>

#include <kp/backend/side.hpp>

// Whether gangs use AVX-512's long vectors and mask registers. Clang would split those vectors.
#if KP_DETAIL_X86_LEVEL == 4 && !defined(__clang__)
#define KP_DETAIL_GANG_512 1
#else
#define KP_DETAIL_GANG_512 0
#endif

#define KP_DETAIL_GANG_LAMBDA \
  __attribute__((__always_inline__, KP_DETAIL_TARGET(KP_DETAIL_X86_LEVEL)))
#define KP_DETAIL_GANG __attribute__((__artificial__)) KP_DETAIL_GANG_LAMBDA inline

// An instruction of one operand. One spelling serves vectors of every length, as no builtin does.
#define KP_DETAIL_ASSEMBLY(name, result, operand) \
  __asm__(name " {%1, %0|%0, %1}" : "=v"(result) : "v"(operand))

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

inline constexpr int register_bytes = KP_DETAIL_GANG_512 ? 64 : 32;

// As many of N lanes as one register holds.
template <class T, int N>
inline constexpr int part_lanes = N * sizeof(T) < register_bytes ? N : register_bytes / sizeof(T);
template <class T, int N>
using Part = Vector<T, part_lanes<T, N>>;

template <int Count>
using Numbers = std::make_integer_sequence<int, Count>;

// As a condition, only the sign of a lane counts.
template <class T, int N>
struct Lanes {
  Part<T, N> parts[N / part_lanes<T, N>];
};

// Which lanes take part is a `u32` with a bit for each, or this.
struct AllLanes {};

template <int N>
inline constexpr u32 all_bits = ~0U >> (32 - N);

template <int N>
KP_DETAIL_GANG u32 as_bits(AllLanes) {
  return all_bits<N>;
}
template <int N>
KP_DETAIL_GANG u32 as_bits(u32 mask) {
  return mask;
}

template <class T, int N>
using PartNumbers = Numbers<N / part_lanes<T, N>>;

template <class T, int N, class Make, int... At>
KP_DETAIL_GANG Lanes<T, N> by_parts(const Make& make, std::integer_sequence<int, At...>) {
  return {{Part<T, N>(make(std::integral_constant<int, At>()))...}};
}
template <class T, int N, class Make>
KP_DETAIL_GANG Lanes<T, N> by_parts(const Make& make) {
  return gang::by_parts<T, N>(make, PartNumbers<T, N>());
}

template <class Visit, int... At>
KP_DETAIL_GANG void for_each_part(std::integer_sequence<int, At...>, const Visit& visit) {
  (visit(std::integral_constant<int, At>()), ...);
}

template <class T, int... Lane>
KP_DETAIL_GANG Vector<T, sizeof...(Lane)> repeated(T value, std::integer_sequence<int, Lane...>) {
  return Vector<T, sizeof...(Lane)>{(static_cast<void>(Lane), value)...};
}

template <class T, int... Lane>
KP_DETAIL_GANG Vector<T, sizeof...(Lane)> counting(int part, std::integer_sequence<int, Lane...>) {
  return Vector<T, sizeof...(Lane)>{T(Lane + part * sizeof...(Lane))...};
}

template <int N, class T>
KP_DETAIL_GANG Lanes<T, N> splat(T value) {
  return KP_DETAIL_BY_PARTS(T, N, gang::repeated(value, Numbers<part_lanes<T, N>>()));
}

template <int N, class T>
KP_DETAIL_GANG Lanes<T, N> ramp(T first, i64 stride) {
  return KP_DETAIL_BY_PARTS(T, N,
                            gang::counting<T>(at, Numbers<part_lanes<T, N>>()) * T(stride) + first);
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
