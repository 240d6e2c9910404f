// A PTX register holds bits, which each instruction reads as its own type. So an operand is
// reinterpreted between integers, pointers and floating-point types, and never converted.
#pragma once

#include <kp/detail/warp_operation.hpp>
#include <kp/portable/narrow_arithmetic.hpp>
#include <type_traits>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace ptx {

// One or two 16-bit floats.
template <class Of, class Word>
struct Narrow {
  using Format = Of;
  Word bits;
};
using f16 = Narrow<kp_narrow::Half, unsigned short>;
using f16x2 = Narrow<kp_narrow::Half, unsigned>;
using bf16 = Narrow<kp_narrow::Bfloat16, unsigned short>;
using bf16x2 = Narrow<kp_narrow::Bfloat16, unsigned>;

// The operand `_`.
struct Sink {};

// The operand {a, b, ...}. It lasts as long as the full expression that makes it.
template <int Count, class Visit>
struct Vector {
  Visit visit;
};
template <class... Parts>
KP_FN_ACC inline auto vector(Parts&&... parts) {
  const auto visit = [&](auto function) { (function(parts), ...); };
  return Vector<sizeof...(Parts), decltype(visit)>{visit};
}

}  // namespace ptx

namespace detail {

template <class T>
using Unsigned = std::make_unsigned_t<T>;
template <class T>
inline constexpr unsigned bits_in = 8 * sizeof(T);
template <class T>
inline constexpr bool is_whole = std::is_integral_v<T> || std::is_enum_v<T>;

template <class T, class From>
KP_FN_ACC inline T as(const From& from) {
  if constexpr ((is_whole<T> && is_whole<From>) ||
                (std::is_floating_point_v<T> && std::is_floating_point_v<From>))
    return static_cast<T>(from);
  else if constexpr (std::is_array_v<From>)
    return detail::as<T>(&from[0]);
  else
    return from_lane_bits<T>(to_lane_bits<std::remove_cv_t<From>>(from));
}
template <class T, int Count, class Visit>
KP_FN_ACC inline T as(const ptx::Vector<Count, Visit>& parts) {
  constexpr unsigned width = bits_in<T> / Count;
  unsigned long long bits = 0, shift = 0;
  parts.visit([&](const auto& part) {
    bits |= (detail::as<unsigned long long>(part) & ((1ULL << width) - 1)) << shift;
    shift += width;
  });
  return from_lane_bits<T>(bits);
}

template <class Register, class T>
KP_FN_ACC inline void put(Register& target, const T& value) {
  if constexpr (!std::is_same_v<Register, ptx::Sink>)
    target = detail::as<std::remove_cv_t<Register>>(value);
}
template <int Count, class Visit, class T>
KP_FN_ACC inline void put(ptx::Vector<Count, Visit>& parts, const T& value) {
  constexpr unsigned width = bits_in<T> / Count;
  unsigned long long bits = to_lane_bits(value);
  parts.visit([&](auto& part) {
    detail::put(part, bits & ((1ULL << width) - 1));
    bits >>= width;
  });
}

template <class T>
struct In {
  template <class From>
  KP_FN_ACC In(const From& from) : value(detail::as<T>(from)) {}

  T value;
};

template <class Format>
KP_FN_ACC inline float part_of(unsigned bits, int part) {
  return Format::widen(bits >> 16 * part);
}

// Applies `formula` to numbers, or as floats to each part of 16-bit ones.
template <class Formula, class T, class... More>
KP_FN_ACC inline T by_parts(Formula formula, T first, More... more) {
  if constexpr (std::is_arithmetic_v<T>) {
    return formula(first, more...);
  } else {
    using Format = typename T::Format;
    T result = {};
    for (int part = 0; part < static_cast<int>(sizeof(T) / 2); ++part)
      result.bits |= unsigned{Format::nearest(formula(part_of<Format>(first.bits, part),
                                                      part_of<Format>(more.bits, part)...))}
                     << 16 * part;
    return result;
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

// Defines an instruction with the type T. Its result `d` is the expression, over the sources a to
// c.
#define KP_DETAIL_PTX(name, parameters, sources, ...) \
  template <class T, class Target>                    \
  KP_FN_ACC inline void name parameters {             \
    sources;                                          \
    detail::put(d, __VA_ARGS__);                      \
  }
#define KP_DETAIL_PTX_1(name, ...) \
  KP_DETAIL_PTX(name, (Target && d, detail::In<T> first), const T a = first.value, __VA_ARGS__)
#define KP_DETAIL_PTX_2(name, TypeB, ...)                                           \
  KP_DETAIL_PTX(name, (Target && d, detail::In<T> first, detail::In<TypeB> second), \
                const T a = first.value;                                            \
                const TypeB b = second.value, __VA_ARGS__)
#define KP_DETAIL_PTX_3(name, TypeB, TypeC, ...)                                                   \
  KP_DETAIL_PTX(                                                                                   \
      name, (Target && d, detail::In<T> first, detail::In<TypeB> second, detail::In<TypeC> third), \
      const T a = first.value;                                                                     \
      const TypeB b = second.value; const TypeC c = third.value, __VA_ARGS__)
