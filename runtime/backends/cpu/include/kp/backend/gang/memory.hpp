// A gang's loads and stores. `Stored` is the type in memory, and a lane holds at least 32 bits.
#pragma once

#include <kp/backend/gang/conversions.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::gang {

template <class Stored>
using Held = std::conditional_t<(sizeof(Stored) < 4), u32, Stored>;

template <class T>
KP_DETAIL_GANG u64 address_of(T& object) {
  return reinterpret_cast<u64>(__builtin_addressof(object));
}

template <class T>
struct __attribute__((__packed__, __may_alias__)) Unaligned {
  T value;
};

template <class T>
KP_DETAIL_GANG auto& memory_at(u64 address) {
  return *to_argument<Unaligned<T>*>(address);
}

template <class Stored>
KP_DETAIL_GANG Held<Stored> load_one(u64 address) {
  return memory_at<Stored>(address).value;
}
template <class Stored>
KP_DETAIL_GANG void store_one(u64 address, Held<Stored> value) {
  memory_at<Stored>(address).value = static_cast<Stored>(value);
}

// Follows a volatile or atomic access.
KP_DETAIL_GANG void keep_order() { __asm__ __volatile__("" ::: "memory"); }

template <class Stored, int N, class Mask>
KP_DETAIL_GANG Lanes<Held<Stored>, N> gather(Mask mask, const Lanes<u64, N>& addresses);
template <class Stored, int N, class Mask, class Value>
KP_DETAIL_GANG void scatter(Mask mask, const Lanes<u64, N>& addresses, const Value& value);

template <class Stored>
KP_DETAIL_GANG Part<Held<Stored>> load_part(u64 address) {
  if constexpr (sizeof(Stored) >= 4) return memory_at<Part<Stored>>(address).value;
#if !defined(__clang__)
  else if constexpr (sizeof(Stored) == 2)
    return Part<u32>(__builtin_ia32_pmovzxwd256(memory_at<Vector<short, 8>>(address).value));
  else if constexpr (sizeof(Stored) == 1)
    return Part<u32>(
        __builtin_ia32_pmovzxbd256(Vector<char, 16>(Vector<u64, 2>{load_one<u64>(address), 0})));
#endif
  else
    return __builtin_convertvector(memory_at<Vector<Stored, 8>>(address).value, Part<u32>);
}

template <class Stored>
KP_DETAIL_GANG void store_part(u64 address, const Part<Held<Stored>>& part) {
  if constexpr (sizeof(Stored) >= 4) {
    memory_at<Part<Stored>>(address).value = part;
  } else {
    const auto shorts = __builtin_ia32_packusdw128(Vector<i32, 4>(half_of<0, u32>(part)),
                                                   Vector<i32, 4>(half_of<1, u32>(part)));
    if constexpr (sizeof(Stored) == 2)
      memory_at<Vector<short, 8>>(address).value = shorts;
    else
      store_one<u64>(address, Vector<u64, 2>(__builtin_ia32_packuswb128(shorts, shorts))[0]);
  }
}

template <class Stored>
inline constexpr u64 part_bytes = sizeof(Stored) * part_lanes<Held<Stored>>;

// Consecutive elements, of which lane 0 has the one at the address.
template <class Stored, int N>
KP_DETAIL_GANG Lanes<Held<Stored>, N> load(AllLanes, u64 address) {
  return KP_DETAIL_BY_PARTS(Held<Stored>, N, load_part<Stored>(address + at * part_bytes<Stored>));
}

// AMD's processors do not prefetch for masked loads.
template <class Stored, int N>
KP_DETAIL_GANG Lanes<Held<Stored>, N> load(u32 mask, u64 address) {
  if (__builtin_expect(mask == all_bits<N>, true)) return load<Stored, N>(AllLanes(), address);
  if constexpr (sizeof(Stored) < 4) {
    return gather<Stored>(mask, ramp<N>(address, sizeof(Stored)));
  } else {
    const auto signs = signs_of<Stored, N>(mask);
    if constexpr (sizeof(Stored) == 4)
      return KP_DETAIL_BY_PARTS(
          Stored, N,
          __builtin_ia32_maskloadps256(to_argument<const Part<f32>*>(address + at * 32),
                                       signs.parts[at]));
    else
      return KP_DETAIL_BY_PARTS(
          Stored, N,
          __builtin_ia32_maskloadpd256(to_argument<const Part<f64>*>(address + at * 32),
                                       signs.parts[at]));
  }
}

template <class Stored, int N>
KP_DETAIL_GANG void store(AllLanes, u64 address, const Lanes<Held<Stored>, N>& value) {
  for_each_part(PartNumbers<Held<Stored>, N>(), [&](auto at) KP_DETAIL_GANG_LAMBDA {
    store_part<Stored>(address + at * part_bytes<Stored>, value.parts[at]);
  });
}

// AMD's processors take a dozen cycles over each masked store.
template <class Stored, int N>
KP_DETAIL_GANG void store(u32 mask, u64 address, const Lanes<Held<Stored>, N>& value) {
  if (__builtin_expect(mask == all_bits<N>, true)) return store<Stored>(AllLanes(), address, value);
  if constexpr (sizeof(Stored) < 4) {
    scatter<Stored>(mask, ramp<N>(address, sizeof(Stored)), value);
  } else {
    const auto signs = signs_of<Stored, N>(mask);
    for_each_part(PartNumbers<Stored, N>(), [&](auto at) KP_DETAIL_GANG_LAMBDA {
      if constexpr (sizeof(Stored) == 4)
        __builtin_ia32_maskstoreps256(to_argument<Part<f32>*>(address + at * 32), signs.parts[at],
                                      Part<f32>(value.parts[at]));
      else
        __builtin_ia32_maskstorepd256(to_argument<Part<f64>*>(address + at * 32), signs.parts[at],
                                      Part<f64>(value.parts[at]));
    });
  }
}

// For shared and private memory, which no other OS thread touches and which has room at both ends.
template <class Stored, int N>
KP_DETAIL_GANG void store_unshared(u32 mask, u64 address, const Lanes<Held<Stored>, N>& value) {
  store<Stored>(AllLanes(), address, blend(mask, value, load<Stored, N>(AllLanes(), address)));
}

template <class Stored, int N>
KP_DETAIL_GANG void prefetch_gang(u64 address) {
  constexpr u64 line = 64;
  for_each_part(std::make_integer_sequence<int, (N * sizeof(Stored) + line - 1) / line>(),
                [&](auto at) KP_DETAIL_GANG_LAMBDA {
                  __builtin_prefetch(to_argument<const void*>(address + at * line));
                });
}

// Asks for what the gangs to the right will need, in this block or the next ones.
template <class Stored, int N>
KP_DETAIL_GANG u64 prefetching(u64 address) {
  constexpr u64 bytes_ahead = 512;
  prefetch_gang<Stored, N>(address + bytes_ahead);
  return address;
}

// Asks for what this gang will need if the address goes on as it did since the last time.
template <class Stored, int N>
KP_DETAIL_GANG u64 prefetching(u64 address, u64& last) {
  constexpr u64 rounds_ahead = 2;
  prefetch_gang<Stored, N>(address + rounds_ahead * (address - last));
  return last = address;
}

// A gather takes as long whichever lanes it has.
template <int N, class Mask>
KP_DETAIL_GANG bool is_sparse(Mask mask) {
  if constexpr (std::is_same_v<Mask, u32>) return __builtin_popcount(mask) <= N / 4;
  return false;
}

#if defined(__clang__)
#define KP_DETAIL_GATHER(gnu, clang) __builtin_ia32_gather##clang
#else
#define KP_DETAIL_GATHER(gnu, clang) __builtin_ia32_gather##gnu
#endif

// The elements at `base + Scale * index`.
template <class Stored, int Scale, int N, class Mask>
KP_DETAIL_GANG Lanes<Held<Stored>, N> gather(Mask mask, u64 base, const Lanes<i32, N>& index) {
  if (sizeof(Stored) < 4 || is_sparse<N>(mask))
    return by_lanes<Held<Stored>, N>(
        mask, [=](i64 one) KP_DETAIL_GANG_LAMBDA { return load_one<Stored>(base + Scale * one); },
        index);
  if constexpr (sizeof(Stored) < 4) {
    __builtin_unreachable();
  } else {
    const auto signs = signs_of<Stored, N>(mask);
    if constexpr (sizeof(Stored) == 4)
      return KP_DETAIL_BY_PARTS(
          Stored, N,
          KP_DETAIL_GATHER(siv8sf, d_ps256)(Part<f32>{}, to_argument<const f32*>(base),
                                            index.parts[at], Part<f32>(signs.parts[at]), Scale));
    else
      return KP_DETAIL_BY_PARTS(Stored, N,
                                KP_DETAIL_GATHER(siv4df, d_pd256)(
                                    Part<f64>{}, to_argument<const f64*>(base),
                                    half_of<decltype(at)::value % 2, i32>(index.parts[at / 2]),
                                    Part<f64>(signs.parts[at]), Scale));
  }
}

template <class Stored, int N, class Mask>
KP_DETAIL_GANG Lanes<Held<Stored>, N> gather(Mask mask, const Lanes<u64, N>& addresses) {
  if (sizeof(Stored) < 4 || is_sparse<N>(mask))
    return by_lanes<Held<Stored>, N>(
        mask, [](u64 address) KP_DETAIL_GANG_LAMBDA { return load_one<Stored>(address); },
        addresses);
  if constexpr (sizeof(Stored) < 4) {
    __builtin_unreachable();
  } else {
    const auto signs = signs_of<Stored, N>(mask);
    if constexpr (sizeof(Stored) == 4) {
      const auto four = [&](auto at, auto half) KP_DETAIL_GANG_LAMBDA {
        return KP_DETAIL_GATHER(div4sf256, q_ps256)(
            Vector<f32, 4>{}, nullptr, Part<i64>(addresses.parts[2 * at + half]),
            Vector<f32, 4>(half_of<decltype(half)::value, i32>(signs.parts[at])), 1);
      };
      return KP_DETAIL_BY_PARTS(Stored, N,
                                joined(four(at, std::false_type()), four(at, std::true_type())));
    } else {
      return KP_DETAIL_BY_PARTS(
          Stored, N,
          KP_DETAIL_GATHER(div4df, q_pd256)(Part<f64>{}, nullptr, Part<i64>(addresses.parts[at]),
                                            Part<f64>(signs.parts[at]), 1));
    }
  }
}

#undef KP_DETAIL_GATHER

template <class Stored, int N, class Mask, class Value>
KP_DETAIL_GANG void scatter(Mask mask, const Lanes<u64, N>& addresses, const Value& value) {
  by_lanes<void, N>(
      mask,
      [](u64 address, Held<Stored> one) KP_DETAIL_GANG_LAMBDA { store_one<Stored>(address, one); },
      addresses, value);
}

template <class Stored, int Scale, int N, class Mask, class Value>
KP_DETAIL_GANG void scatter(Mask mask, u64 base, const Lanes<i32, N>& index, const Value& value) {
  by_lanes<void, N>(
      mask,
      [=](i64 place, Held<Stored> one)
          KP_DETAIL_GANG_LAMBDA { store_one<Stored>(base + Scale * place, one); },
      index, value);
}

}  // namespace detail::gang
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
