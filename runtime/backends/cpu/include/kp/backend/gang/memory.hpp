// A gang's loads and stores of consecutive elements. `Stored` is the type in memory, and a lane
// holds at least 32 bits.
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

template <class Stored, int Count>
KP_DETAIL_GANG Vector<Held<Stored>, Count> load_vector(u64 address) {
  const auto& stored = memory_at<Vector<Stored, Count>>(address);
#if !defined(__clang__)
  Vector<Held<Stored>, Count> widened;
  if constexpr (sizeof(Stored) == 2)
    __asm__("vpmovzxwd {%1, %0|%0, %1}" : "=v"(widened) : "m"(stored));
  if constexpr (sizeof(Stored) == 1)
    __asm__("vpmovzxbd {%1, %0|%0, %1}" : "=v"(widened) : "m"(stored));
  if constexpr (sizeof(Stored) < 4) return widened;
#endif
  return __builtin_convertvector(stored.value, Vector<Held<Stored>, Count>);
}

template <class Stored, int Count>
KP_DETAIL_GANG void store_vector(u64 address, const Vector<Held<Stored>, Count>& held) {
  if constexpr (sizeof(Stored) >= 4 || KP_DETAIL_GANG_512) {
    memory_at<Vector<Stored, Count>>(address).value =
        __builtin_convertvector(held, Vector<Stored, Count>);
  } else {
    const auto shorts =
        __builtin_ia32_packusdw128(Vector<i32, 4>(picked<0, 1>(held, held, Numbers<4>())),
                                   Vector<i32, 4>(picked<4, 1>(held, held, Numbers<4>())));
    if constexpr (sizeof(Stored) == 2)
      memory_at<Vector<short, 8>>(address).value = shorts;
    else
      store_one<u64>(address, Vector<u64, 2>(__builtin_ia32_packuswb128(shorts, shorts))[0]);
  }
}

template <class Stored, int N>
inline constexpr int stored_lanes = part_lanes<Held<Stored>, N>;
template <class Stored, int N>
inline constexpr u64 part_bytes = sizeof(Stored) * stored_lanes<Stored, N>;

// Lane 0 has the element at the address.
template <class Stored, int N>
KP_DETAIL_GANG Lanes<Held<Stored>, N> load(AllLanes, u64 address) {
  return KP_DETAIL_BY_PARTS(
      Held<Stored>, N,
      load_vector<Stored, stored_lanes<Stored, N>>(address + at * part_bytes<Stored, N>));
}

template <class Stored, int N>
KP_DETAIL_GANG void store(AllLanes, u64 address, const Lanes<Held<Stored>, N>& value) {
  for_each_part(PartNumbers<Held<Stored>, N>(), [&](auto at) KP_DETAIL_GANG_LAMBDA {
    store_vector<Stored, stored_lanes<Stored, N>>(address + at * part_bytes<Stored, N>,
                                                  value.parts[at]);
  });
}

#if KP_DETAIL_GANG_512

template <class Stored, int N>
KP_DETAIL_GANG Lanes<Held<Stored>, N> load(u32 mask, u64 address) {
  return by_parts<Held<Stored>, N>([&](auto at) KP_DETAIL_GANG_LAMBDA {
    const auto& stored =
        memory_at<Vector<Stored, stored_lanes<Stored, N>>>(address + at * part_bytes<Stored, N>);
    const u16 own = part_mask<Held<Stored>, N>(mask, at);
    Part<Held<Stored>, N> part;
#define KP_DETAIL_LOAD(bytes, name)        \
  if constexpr (sizeof(Stored) == (bytes)) \
  __asm__(name " {%1, %0%{%2%}%{z%}|%0%{%2%}%{z%}, %1}" : "=v"(part) : "m"(stored), "Yk"(own))
    KP_DETAIL_LOAD(1, "vpmovzxbd");
    KP_DETAIL_LOAD(2, "vpmovzxwd");
    KP_DETAIL_LOAD(4, "vmovups");
    KP_DETAIL_LOAD(8, "vmovupd");
#undef KP_DETAIL_LOAD
    return part;
  });
}

template <class Stored, int N>
KP_DETAIL_GANG void store(u32 mask, u64 address, const Lanes<Held<Stored>, N>& value) {
  for_each_part(PartNumbers<Held<Stored>, N>(), [&](auto at) KP_DETAIL_GANG_LAMBDA {
    auto& stored =
        memory_at<Vector<Stored, stored_lanes<Stored, N>>>(address + at * part_bytes<Stored, N>);
    const u16 own = part_mask<Held<Stored>, N>(mask, at);
#define KP_DETAIL_STORE(bytes, name)       \
  if constexpr (sizeof(Stored) == (bytes)) \
  __asm__(name " {%1, %0%{%2%}|%0%{%2%}, %1}" : "+m"(stored) : "v"(value.parts[at]), "Yk"(own))
    KP_DETAIL_STORE(1, "vpmovdb");
    KP_DETAIL_STORE(2, "vpmovdw");
    KP_DETAIL_STORE(4, "vmovups");
    KP_DETAIL_STORE(8, "vmovupd");
#undef KP_DETAIL_STORE
  });
}

#else

// AMD's processors do not prefetch for these masked loads.
template <class Stored, int N>
KP_DETAIL_GANG Lanes<Held<Stored>, N> load(u32 mask, u64 address) {
  if (__builtin_expect(mask == all_bits<N>, true)) return load<Stored, N>(AllLanes(), address);
  if constexpr (sizeof(Stored) < 4) {
    return by_lanes<u32, N>(
        mask, [](u64 one) KP_DETAIL_GANG_LAMBDA { return load_one<Stored>(one); },
        Stepping{address, sizeof(Stored)});
  } else {
    const auto signs = signs_of<Stored, N>(mask);
    if constexpr (sizeof(Stored) == 4)
      return KP_DETAIL_BY_PARTS(
          Stored, N,
          __builtin_ia32_maskloadps256(to_argument<const Part<f32, N>*>(address + at * 32),
                                       signs.parts[at]));
    else
      return KP_DETAIL_BY_PARTS(
          Stored, N,
          __builtin_ia32_maskloadpd256(to_argument<const Part<f64, N>*>(address + at * 32),
                                       signs.parts[at]));
  }
}

// AMD's processors take a dozen cycles over each of these masked stores.
template <class Stored, int N>
KP_DETAIL_GANG void store(u32 mask, u64 address, const Lanes<Held<Stored>, N>& value) {
  if (__builtin_expect(mask == all_bits<N>, true)) return store<Stored>(AllLanes(), address, value);
  if constexpr (sizeof(Stored) < 4) {
    by_lanes<void, N>(
        mask, [](u64 place, u32 one) KP_DETAIL_GANG_LAMBDA { store_one<Stored>(place, one); },
        Stepping{address, sizeof(Stored)}, value);
  } else {
    const auto signs = signs_of<Stored, N>(mask);
    for_each_part(PartNumbers<Stored, N>(), [&](auto at) KP_DETAIL_GANG_LAMBDA {
      if constexpr (sizeof(Stored) == 4)
        __builtin_ia32_maskstoreps256(to_argument<Part<f32, N>*>(address + at * 32),
                                      signs.parts[at], Part<f32, N>(value.parts[at]));
      else
        __builtin_ia32_maskstorepd256(to_argument<Part<f64, N>*>(address + at * 32),
                                      signs.parts[at], Part<f64, N>(value.parts[at]));
    });
  }
}

#endif

// For shared and private memory, which no other OS thread touches and which has room at both ends.
template <class Stored, int N>
KP_DETAIL_GANG void store_unshared(u32 mask, u64 address, const Lanes<Held<Stored>, N>& value) {
  store<Stored>(AllLanes(), address, blend(mask, value, load<Stored, N>(AllLanes(), address)));
}

template <class Stored, int N>
KP_DETAIL_GANG void prefetch_gang(u64 address) {
  constexpr u64 line = 64;
  for_each_part(Numbers<(N * sizeof(Stored) + line - 1) / line>(),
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

}  // namespace detail::gang
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
