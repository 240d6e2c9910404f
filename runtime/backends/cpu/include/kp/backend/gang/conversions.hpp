// A gang's values as other types, and the two forms of a condition: a bit or a sign for each lane.
#pragma once

#include <kp/backend/gang/lanes.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::gang {

// The lanes First, First + Step and so on, of two vectors in a row.
template <int First, int Step, class V, int... Lane>
KP_DETAIL_GANG auto picked(const V& low, const V& high, std::integer_sequence<int, Lane...>) {
  return __builtin_shufflevector(low, high, (First + Step * Lane)...);
}

// The lanes of a value that part `At` of a value with longer lanes has.
template <int At, class T, int N>
KP_DETAIL_GANG Vector<T, part_lanes<u64, N>> share_of(const Lanes<T, N>& value) {
  constexpr int count = part_lanes<u64, N>, first = At * count;
  const Part<T, N>& part = value.parts[first / part_lanes<T, N>];
  return gang::picked<first % part_lanes<T, N>, 1>(part, part, Numbers<count>());
}

template <class To, class T, int Count>
KP_DETAIL_GANG Vector<To, Count> resized(const Vector<T, Count>& from) {
  Vector<To, Count> to;
  if constexpr (std::is_same_v<T, u32> && std::is_same_v<To, f64>)
    to = gang::resized<f64, i32, Count>(Vector<i32, Count>(from ^ 0x80000000U)) + 0x1p31;
#if !defined(__clang__)
  // g++ would convert a few lanes at a time.
  else if constexpr (std::is_same_v<T, f32> && std::is_same_v<To, f64>)
    KP_DETAIL_ASSEMBLY("vcvtps2pd", to, from);
  else if constexpr (std::is_same_v<T, i32> && std::is_same_v<To, f64>)
    KP_DETAIL_ASSEMBLY("vcvtdq2pd", to, from);
  else if constexpr (std::is_same_v<T, i32>)
    KP_DETAIL_ASSEMBLY("vpmovsxdq", to, from);
  else if constexpr (std::is_same_v<T, u32>)
    KP_DETAIL_ASSEMBLY("vpmovzxdq", to, from);
  else if constexpr (std::is_same_v<T, f64> && std::is_same_v<To, f32>)
    KP_DETAIL_ASSEMBLY("vcvtpd2ps", to, from);
  else if constexpr (std::is_same_v<T, f64> && std::is_same_v<To, i32>)
    KP_DETAIL_ASSEMBLY("vcvttpd2dq", to, from);
#endif
  else
    to = __builtin_convertvector(from, Vector<To, Count>);
  return to;
}

// The low or high word of each lane.
template <int Word, class T, int N>
KP_DETAIL_GANG Lanes<u32, N> words_of(const Lanes<T, N>& value) {
  using Words = Vector<u32, 2 * part_lanes<T, N>>;
  constexpr int ratio = part_lanes<u32, N> / part_lanes<T, N>;
  return KP_DETAIL_BY_PARTS(u32, N,
                            gang::picked<Word, 2>(Words(value.parts[ratio * at]),
                                                  Words(value.parts[ratio * at + ratio - 1]),
                                                  Numbers<part_lanes<u32, N>>()));
}

template <class To, class T, int N>
KP_DETAIL_GANG Lanes<To, N> convert(const Lanes<T, N>& value) {
  constexpr int count = part_lanes<u64, N>;
  if constexpr (sizeof(To) == sizeof(T))
    return KP_DETAIL_BY_PARTS(To, N, __builtin_convertvector(value.parts[at], Part<To, N>));
  else if constexpr (sizeof(To) > sizeof(T))
    return KP_DETAIL_BY_PARTS(To, N,
                              gang::resized<To, T, count>(share_of<decltype(at)::value>(value)));
  else if constexpr (std::is_integral_v<T> && std::is_integral_v<To>)
    return as<To>(words_of<0>(value));
  else if constexpr (count == N)
    return {{gang::resized<To, T, count>(value.parts[0])}};
  else
    return KP_DETAIL_BY_PARTS(
        To, N,
        gang::picked<0, 1>(gang::resized<To, T, count>(value.parts[2 * at]),
                           gang::resized<To, T, count>(value.parts[2 * at + 1]),
                           Numbers<2 * count>()));
}
template <class To, class T>
KP_DETAIL_GANG To convert(T value) {
  return static_cast<To>(value);
}

template <class T, int N>
KP_DETAIL_GANG u32 bits_of(const Lanes<T, N>& condition) {
  u32 bits = 0;
  gang::for_each_part(PartNumbers<T, N>(), [&](auto at) KP_DETAIL_GANG_LAMBDA {
    u32 own;
    if constexpr (sizeof(Part<T, N>) == 32 && sizeof(T) == 8)
      own = __builtin_ia32_movmskpd256(Part<f64, N>(condition.parts[at]));
    else if constexpr (sizeof(Part<T, N>) == 32)
      own = __builtin_ia32_movmskps256(Part<f32, N>(condition.parts[at]));
#if KP_DETAIL_GANG_512
    else if constexpr (sizeof(T) == 8)
      own = __builtin_ia32_cvtq2mask512(Part<i64, N>(condition.parts[at]));
    else
      own = __builtin_ia32_cvtd2mask512(Part<i32, N>(condition.parts[at]));
#endif
    bits |= own << part_lanes<T, N> * at;
  });
  return bits;
}

// What a mask register holds for one part.
template <class T, int N>
KP_DETAIL_GANG u16 part_mask(u32 bits, int part) {
  return static_cast<u16>(bits >> part_lanes<T, N> * part);
}

// An instruction in its form for lanes as wide as a T.
#define KP_DETAIL_BY_WIDTH(T, for_words, for_long_words, ...) \
  if constexpr (sizeof(T) == 4)                               \
    __asm__(for_words __VA_ARGS__);                           \
  else                                                        \
    __asm__(for_long_words __VA_ARGS__)

// The condition in lanes as wide as a T.
template <class T, int N>
KP_DETAIL_GANG Lanes<Signed<T>, N> signs_of(u32 bits) {
  using Word = Unsigned<T>;
  return as<Signed<T>>(splat<N>(Word(bits)) << ramp<N>(Word(8 * sizeof(T) - 1), -1));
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
    return as<i32>(words_of<1>(condition));
}

template <class T, int N, class Condition>
KP_DETAIL_GANG Lanes<T, N> select(const Condition& condition, const Lanes<T, N>& chosen,
                                  const Lanes<T, N>& otherwise) {
  if constexpr (std::is_same_v<Condition, bool>) {
    return KP_DETAIL_BY_PARTS(T, N, condition ? chosen.parts[at] : otherwise.parts[at]);
#if KP_DETAIL_GANG_512
  } else if constexpr (std::is_same_v<Condition, u32>) {
    return by_parts<T, N>([&](auto at) KP_DETAIL_GANG_LAMBDA {
      Part<T, N> mixed;
      KP_DETAIL_BY_WIDTH(
          T, "vpblendmd", "vpblendmq",
          " {%2, %1, %0%{%3%}|%0%{%3%}, %1, %2}" : "=v"(mixed) : "v"(otherwise.parts[at]),
          "v"(chosen.parts[at]), "Yk"(part_mask<T, N>(condition, at)));
      return mixed;
    });
  } else if constexpr (sizeof(Condition) != sizeof(chosen)) {
    return gang::select(bits_of(condition), chosen, otherwise);
#endif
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
  if (!KP_DETAIL_GANG_512 && __builtin_expect(mask == all_bits<N>, true)) return chosen;
  return select(mask, chosen, otherwise);
}

KP_DETAIL_GANG u32 first_bits(u64 count) { return count < 32 ? (1U << count) - 1 : ~0U; }

// The lanes where `first + lane` is below the bound. The sum wraps round.
template <int N, class T>
KP_DETAIL_GANG u32 lanes_below(T first, T bound) {
  using Word = Unsigned<T>;
  constexpr Word lowest = std::is_signed_v<T> ? Word(1) << (8 * sizeof(T) - 1) : 0;
  constexpr T last_unwrapped = T(lowest - N);
  u32 bits = first < bound ? first_bits(Word(bound) - Word(first)) : 0;
  if (__builtin_expect(first > last_unwrapped, false))
    bits |= first_bits(Word(bound) - lowest) << (lowest - Word(first));
  return bits & all_bits<N>;
}

template <int N, class T>
KP_DETAIL_GANG u32 lanes_equal(T first, T value) {
  return value - first < N ? 1U << (value - first) : 0;
}

KP_DETAIL_GANG u32 first_lane(u32 mask) { return __builtin_ctz(mask); }
KP_DETAIL_GANG u32 last_lane(u32 mask) { return 31 - __builtin_clz(mask); }

// Addresses that are evenly spaced.
struct Stepping {
  u64 first, stride;
};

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
KP_DETAIL_GANG u64 in_lane(Stepping addresses, u32 lane) {
  return addresses.first + lane * addresses.stride;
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
  const u32 differing =
      bits_of(words != ramp<N>(Unsigned<T>(start_of(mask, words, stride)), stride));
  return __builtin_expect((differing & as_bits<N>(mask)) == 0, true);
}

template <int N, class Visit>
KP_DETAIL_GANG void for_each_lane(AllLanes, const Visit& visit) {
#if defined(__clang__)
#pragma clang loop vectorize(enable) unroll(disable)
#else
#pragma GCC unroll 16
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
    for_each_lane<N>(mask,
                     [&](u32 lane) KP_DETAIL_GANG_LAMBDA { function(in_lane(operands, lane)...); });
  } else {
    Spilled<Result, N> results = {};
    for_each_lane<N>(mask, [&](u32 lane) KP_DETAIL_GANG_LAMBDA {
      results.values[lane] = function(in_lane(operands, lane)...);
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
