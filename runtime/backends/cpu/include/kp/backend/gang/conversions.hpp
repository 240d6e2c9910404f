// A gang's values as other types, and the two forms of a condition: a bit or a sign for each lane.
#pragma once

#include <kp/backend/gang/lanes.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::gang {

template <int Half, class T>
KP_DETAIL_GANG Vector<T, 4> half_of(const Part<T>& part) {
  return __builtin_shufflevector(part, part, 4 * Half, 4 * Half + 1, 4 * Half + 2, 4 * Half + 3);
}

template <class Half>
KP_DETAIL_GANG auto joined(const Half& low, const Half& high) {
  return __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
}

// The low or high word of each lane.
template <int Word>
KP_DETAIL_GANG Part<f32> words_of(const Part<f32>& low, const Part<f32>& high) {
  const auto mixed = Part<u64>(__builtin_shufflevector(
      low, high, Word, Word + 2, Word + 8, Word + 10, Word + 4, Word + 6, Word + 12, Word + 14));
  return Part<f32>(__builtin_shufflevector(mixed, mixed, 0, 2, 1, 3));
}

template <class To, class T>
KP_DETAIL_GANG Part<To> widened(const Vector<T, 4>& half) {
  if constexpr (std::is_same_v<T, u32> && std::is_same_v<To, f64>)
    return gang::widened<f64, i32>(Vector<i32, 4>(half ^ 0x80000000U)) + 0x1p31;
#if !defined(__clang__)
  // g++ would convert two lanes at a time.
  else if constexpr (std::is_same_v<T, f32> && std::is_same_v<To, f64>)
    return __builtin_ia32_cvtps2pd256(half);
  else if constexpr (std::is_same_v<T, i32> && std::is_same_v<To, f64>)
    return __builtin_ia32_cvtdq2pd256(half);
  else if constexpr (std::is_same_v<T, i32>)
    return Part<To>(__builtin_ia32_pmovsxdq256(half));
  else if constexpr (std::is_same_v<T, u32>)
    return Part<To>(__builtin_ia32_pmovzxdq256(Vector<i32, 4>(half)));
#endif
  else
    return __builtin_convertvector(half, Part<To>);
}

template <class To, class T>
KP_DETAIL_GANG Part<To> narrowed(const Part<T>& low, const Part<T>& high) {
  if constexpr (std::is_integral_v<T> && std::is_integral_v<To>)
    return Part<To>(words_of<0>(Part<f32>(low), Part<f32>(high)));
  else if constexpr (std::is_same_v<T, f64> && std::is_same_v<To, f32>)
    return gang::joined(__builtin_ia32_cvtpd2ps256(low), __builtin_ia32_cvtpd2ps256(high));
  else if constexpr (std::is_same_v<T, f64> && std::is_same_v<To, i32>)
    return gang::joined(__builtin_ia32_cvttpd2dq256(low), __builtin_ia32_cvttpd2dq256(high));
  else
    return gang::joined(__builtin_convertvector(low, Vector<To, 4>),
                        __builtin_convertvector(high, Vector<To, 4>));
}

template <class To, class T, int N>
KP_DETAIL_GANG Lanes<To, N> convert(const Lanes<T, N>& value) {
  if constexpr (sizeof(To) == sizeof(T))
    return KP_DETAIL_BY_PARTS(To, N, __builtin_convertvector(value.parts[at], Part<To>));
  else if constexpr (sizeof(To) > sizeof(T))
    return KP_DETAIL_BY_PARTS(
        To, N, gang::widened<To, T>(half_of<decltype(at)::value % 2, T>(value.parts[at / 2])));
  else
    return KP_DETAIL_BY_PARTS(To, N,
                              gang::narrowed<To, T>(value.parts[2 * at], value.parts[2 * at + 1]));
}
template <class To, class T>
KP_DETAIL_GANG To convert(T value) {
  return static_cast<To>(value);
}

template <class T, int N>
KP_DETAIL_GANG u32 bits_of(const Lanes<T, N>& condition) {
  u32 bits = 0;
  gang::for_each_part(PartNumbers<T, N>(), [&](auto at) KP_DETAIL_GANG_LAMBDA {
    if constexpr (sizeof(T) == 8)
      bits |= u32(__builtin_ia32_movmskpd256(Part<f64>(condition.parts[at]))) << 4 * at;
    else
      bits |= u32(__builtin_ia32_movmskps256(Part<f32>(condition.parts[at]))) << 8 * at;
  });
  return bits;
}

// The condition in lanes as wide as a T.
template <class T, int N>
KP_DETAIL_GANG Lanes<Signed<T>, N> signs_of(u32 bits) {
  using Word = Unsigned<T>;
  return KP_DETAIL_BY_PARTS(Signed<T>, N,
                            gang::part_of<Word>(bits)
                                << (Word(8 * sizeof(T) - 1) - lane_numbers<Word>(at)));
}
template <class T, int N>
KP_DETAIL_GANG Lanes<Signed<T>, N> signs_of(AllLanes) {
  return gang::splat<N>(Signed<T>(-1));
}
template <class T, int N, class Word>
KP_DETAIL_GANG Lanes<Signed<T>, N> signs_of(const Lanes<Word, N>& condition) {
  if constexpr (sizeof(T) >= sizeof(Word))
    return gang::convert<Signed<T>>(gang::as<Signed<Word>>(condition));
  else
    return KP_DETAIL_BY_PARTS(
        i32, N,
        words_of<1>(Part<f32>(condition.parts[2 * at]), Part<f32>(condition.parts[2 * at + 1])));
}

template <class T, int N, class Condition>
KP_DETAIL_GANG Lanes<T, N> select(const Condition& condition, const Lanes<T, N>& chosen,
                                  const Lanes<T, N>& otherwise) {
  if constexpr (std::is_same_v<Condition, bool>) {
    return KP_DETAIL_BY_PARTS(T, N, condition ? chosen.parts[at] : otherwise.parts[at]);
  } else {
    const auto signs = gang::signs_of<T, N>(condition);
    return KP_DETAIL_BY_PARTS(T, N, signs.parts[at] < 0 ? chosen.parts[at] : otherwise.parts[at]);
  }
}
template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
KP_DETAIL_GANG T select(bool condition, T chosen, T otherwise) {
  return condition ? chosen : otherwise;
}

// For the mask of a branch, which tends to have all lanes or the same few as last time.
template <class T, int N>
KP_DETAIL_GANG Lanes<T, N> blend(u32 mask, const Lanes<T, N>& chosen,
                                 const Lanes<T, N>& otherwise) {
  if (__builtin_expect(mask == all_bits<N>, true)) return chosen;
  return select(mask, chosen, otherwise);
}

KP_DETAIL_GANG u32 first_bits(u64 count) { return count < 32 ? (1U << count) - 1 : ~0U; }

// The lanes where `first + lane` is below the bound. The sum wraps round.
template <int N, class T>
KP_DETAIL_GANG u32 lanes_below(T first, T bound) {
  constexpr Unsigned<T> bias = std::is_signed_v<T> ? Unsigned<T>(1) << (8 * sizeof(T) - 1) : 0;
  const Unsigned<T> start = Unsigned<T>(first) ^ bias, end = Unsigned<T>(bound) ^ bias;
  u32 bits = start < end ? first_bits(end - start) : 0;
  if (__builtin_expect(~start < N - 1, false)) bits |= first_bits(end) << (~start + 1);
  return bits & all_bits<N>;
}

template <int N, class T>
KP_DETAIL_GANG u32 lanes_equal(T first, T value) {
  return value - first < N ? 1U << (value - first) : 0;
}

KP_DETAIL_GANG u32 first_lane(u32 mask) { return __builtin_ctz(mask); }
KP_DETAIL_GANG u32 last_lane(u32 mask) { return 31 - __builtin_clz(mask); }

// A value whose lanes are read and written one by one.
template <class T, int N>
union Spilled {
  Lanes<T, N> lanes;
  T values[N];
};

template <class T, int N>
KP_DETAIL_GANG Spilled<T, N> spilled(const Lanes<T, N>& value) {
  return {value};
}
template <class T>
KP_DETAIL_GANG T spilled(T value) {
  return value;
}

template <class T, int N>
KP_DETAIL_GANG T in_lane(const Spilled<T, N>& value, u32 lane) {
  return value.values[lane];
}
template <class T, int N>
KP_DETAIL_GANG T in_lane(const Lanes<T, N>& value, u32 lane) {
  return gang::spilled(value).values[lane];
}
template <class T>
KP_DETAIL_GANG T in_lane(T value, u32) {
  return value;
}

// What lane 0 would hold if the value rose by the stride.
template <class T, int N>
KP_DETAIL_GANG u64 start_of(AllLanes, const Lanes<T, N>& value, i64) {
  return value.parts[0][0];
}
template <class T, int N>
KP_DETAIL_GANG u64 start_of(u32 mask, const Lanes<T, N>& value, i64 stride) {
  return gang::in_lane(value, first_lane(mask)) - first_lane(mask) * static_cast<u64>(stride);
}

template <class T, int N, class Mask>
KP_DETAIL_GANG bool has_stride(Mask mask, const Lanes<T, N>& value, i64 stride) {
  const auto words = gang::as<Unsigned<T>>(value);
  u32 differing = bits_of(words != ramp<N>(Unsigned<T>(start_of(mask, words, stride)), stride));
  if constexpr (std::is_same_v<Mask, u32>) differing &= mask;
  return __builtin_expect(differing == 0, true);
}

template <int N, class Visit>
KP_DETAIL_GANG void for_each_lane(AllLanes, const Visit& visit) {
#if defined(__clang__)
#pragma clang loop vectorize(enable) unroll(disable)
#else
#pragma GCC unroll 8
#endif
  for (u32 lane = 0; lane < N; ++lane) visit(lane);
}
template <int N, class Visit>
KP_DETAIL_GANG void for_each_lane(u32 mask, const Visit& visit) {
  for (; mask != 0; mask &= mask - 1) visit(first_lane(mask));
}

template <class Result, int N, class Mask, class Function, class... Operands>
KP_DETAIL_GANG auto call_spilled(Mask mask, const Function& function, const Operands&... operands) {
  if constexpr (std::is_void_v<Result>) {
    for_each_lane<N>(
        mask, [&](u32 lane) KP_DETAIL_GANG_LAMBDA { function(gang::in_lane(operands, lane)...); });
  } else {
    Spilled<Result, N> results = {};
    for_each_lane<N>(mask, [&](u32 lane) KP_DETAIL_GANG_LAMBDA {
      results.values[lane] = function(gang::in_lane(operands, lane)...);
    });
    return results.lanes;
  }
}

// For what has no vector instruction. The lowest lane goes first.
template <class Result, int N, class Mask, class Function, class... Operands>
KP_DETAIL_GANG auto by_lanes(Mask mask, const Function& function, const Operands&... operands) {
  return gang::call_spilled<Result, N>(mask, function, gang::spilled(operands)...);
}

// Between the types of a function of the runtime and those that a gang keeps.
template <class T, class Word>
KP_DETAIL_INLINE T to_argument(Word word) {
  if constexpr (std::is_pointer_v<T>)
    return reinterpret_cast<T>(word);  // NOLINT(performance-no-int-to-ptr)
  else
    return static_cast<T>(word);
}
template <class T>
KP_DETAIL_INLINE auto from_result(T result) {
  if constexpr (std::is_pointer_v<T>)
    return reinterpret_cast<u64>(result);
  else if constexpr (std::is_floating_point_v<T>)
    return result;
  else
    return Unsigned<T>(std::make_unsigned_t<T>(result));
}

}  // namespace detail::gang
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
