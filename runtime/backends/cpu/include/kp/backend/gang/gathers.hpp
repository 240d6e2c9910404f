// A gang's loads and stores at addresses that are not consecutive. The processor's own gathers are
// not used: on AMD's, and on Intel's with the microcode against Downfall, single loads are faster.
#pragma once

#include <kp/backend/gang/memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::gang {

// The addresses `base + Scale * index`. Others are a Stepping, or lanes.
template <int Scale, int N>
struct Indexed {
  u64 base;
  Spilled<i32, N> index;
};

template <int Scale, int N>
KP_DETAIL_GANG Indexed<Scale, N> indexed(u64 base, const Lanes<i32, N>& index) {
  return {base, {index}};
}
template <int Scale, int N>
KP_DETAIL_GANG u64 in_lane(const Indexed<Scale, N>& addresses, u32 lane) {
  return addresses.base + Scale * i64(addresses.index.values[lane]);
}

// Reading a lane back from memory is cheaper than taking it out of a register.
template <class T, int N>
KP_DETAIL_GANG Spilled<T, N> in_memory(const Lanes<T, N>& value) {
  Spilled<T, N> copy = {value};
  __asm__("" : "+m"(copy));
  return copy;
}

// Addresses from which every lane may load: one that takes no part has those of one that does.
template <class T, int N, class Mask>
KP_DETAIL_GANG Spilled<T, N> loadable(Mask mask, const Lanes<T, N>& addresses) {
  if constexpr (std::is_same_v<Mask, AllLanes>)
    return in_memory(addresses);
  else
    return in_memory(select(mask, addresses, splat<N>(in_lane(addresses, first_lane(mask)))));
}
template <int Scale, int N, class Mask>
KP_DETAIL_GANG Indexed<Scale, N> loadable(Mask mask, const Indexed<Scale, N>& addresses) {
  return {addresses.base, loadable(mask, addresses.index.lanes)};
}
template <class Mask>
KP_DETAIL_GANG Stepping loadable(Mask, Stepping addresses) {
  return addresses;
}

// Whether a loop over the lanes of the mask is the better way, or the only one.
template <int N, class Addresses, class Mask>
KP_DETAIL_GANG bool goes_by_lanes(Mask mask) {
  if constexpr (std::is_same_v<Mask, AllLanes>)
    return false;
  else if constexpr (std::is_same_v<Addresses, Stepping>)
    return __builtin_expect(mask != all_bits<N>, false);
  else
    return __builtin_popcount(mask) <= N / 4;
}

// The short code, for a case that is rare.
template <class Stored, int N, class Mask, class Addresses>
KP_DETAIL_GANG Lanes<Held<Stored>, N> gather_in_loop(Mask mask, const Addresses& addresses,
                                                     u64 offset = 0) {
  u32 bits = as_bits<N>(mask);
  __asm__("" : "+r"(bits));
  return by_lanes<Held<Stored>, N>(
      bits, [=](u64 address) KP_DETAIL_GANG_LAMBDA { return load_one<Stored>(address + offset); },
      addresses);
}

// g++ would otherwise make a vector of bytes, by way of memory, and then widen it.
template <class Stored>
KP_DETAIL_GANG Held<Stored> load_lane(u64 address) {
  Held<Stored> value = load_one<Stored>(address);
  if constexpr (sizeof(Stored) < 4) __asm__("" : "+r"(value));
  return value;
}

template <class Stored, class Addresses, int... Lane>
KP_DETAIL_GANG auto gather_part(const Addresses& addresses, int part,
                                std::integer_sequence<int, Lane...>) {
  return Vector<Held<Stored>, sizeof...(Lane)>{
      load_lane<Stored>(in_lane(addresses, part * sizeof...(Lane) + Lane))...};
}

template <class Stored, int N, class Mask, class Addresses>
KP_DETAIL_GANG Lanes<Held<Stored>, N> gather(Mask mask, const Addresses& addresses) {
  if (goes_by_lanes<N, Addresses>(mask)) return gather_in_loop<Stored, N>(mask, addresses);
  const auto all = loadable(mask, addresses);
  return KP_DETAIL_BY_PARTS(Held<Stored>, N,
                            gather_part<Stored>(all, at, Numbers<stored_lanes<Stored, N>>()));
}

template <class Stored, int N, class Mask, class Addresses, class Value>
KP_DETAIL_GANG void scatter(Mask mask, const Addresses& addresses, const Value& value) {
  by_lanes<void, N>(
      mask,
      [](u64 address, Held<Stored> one) KP_DETAIL_GANG_LAMBDA { store_one<Stored>(address, one); },
      addresses, value);
}

}  // namespace detail::gang
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
