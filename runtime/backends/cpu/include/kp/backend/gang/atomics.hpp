// Atomic additions that take fewer of the processor's atomic instructions than they have lanes.
#pragma once

#include <initializer_list>

#include <kp/backend/atomic.hpp>
#include <kp/backend/gang/gathers.hpp>
#include <kp/backend/launch.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::gang {

// All lanes add at one address, the lowest first. Gives what each found there.
template <class T, int N, class Mask>
KP_DETAIL_GANG Lanes<T, N> add_together(Mask mask, u64 address, const Lanes<T, N>& value) {
  Lanes<T, N> found;
  const auto add_all = [&](T sum) KP_DETAIL_GANG_LAMBDA {
    found = by_lanes<T, N>(
        mask, [&](T own) KP_DETAIL_GANG_LAMBDA { return std::exchange(sum, sum + own); }, value);
    return sum;
  };
  T* const place = to_argument<T*>(address);
  if constexpr (std::is_integral_v<T>) {
    const T old = atomics::Device::fetch_add(place, add_all(0));
    return found + old;
  } else {
    T old, sum;
    __atomic_load(place, &old, __ATOMIC_RELAXED);
    do sum = add_all(old);
    while (!__atomic_compare_exchange(place, &old, &sum, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED));
    return found;
  }
}

// The sums that one OS thread has yet to add to integers which the kernel does not read. It is a
// direct-mapped cache, and starts as zero bytes.
class Tally {
 public:
  // A kernel that has failed leaves its sums behind.
  static Tally* of_worker() {
    auto* tally = static_cast<Tally*>(tally_room(sizeof(Tally)));
    while (tally->used_count_ != 0) tally->entries_[tally->used_[--tally->used_count_]] = {};
    return tally;
  }

  template <class T>
  KP_DETAIL_GANG void add(u64 address, T value) {
    Entry& entry = entries_[address / sizeof(T) % size];
    const u64 key = address + (sizeof(T) == 8);
    if (__builtin_expect(entry.key != key, false)) {
      if (entry.key == 0) used_[used_count_++] = static_cast<u16>(&entry - entries_);
      write_back(entry);
      entry.key = key;
    }
    entry.sum += value;
  }

  void flush() {
    while (used_count_ != 0) write_back(entries_[used_[--used_count_]]);
  }

 private:
  struct Entry {
    u64 key, sum;  // The key is the address, and 1 more for a 64-bit integer.
  };

  static void write_back(Entry& entry) {
    const Entry old = std::exchange(entry, {});
    if (old.sum == 0) return;
    if (old.key % 2 != 0)
      atomics::Device::fetch_add(to_argument<u64*>(old.key - 1), old.sum);
    else
      atomics::Device::fetch_add(to_argument<u32*>(old.key), static_cast<u32>(old.sum));
  }

  static constexpr u32 size = 8192;
  Entry entries_[size];
  u16 used_[size];
  u32 used_count_;
};

// Whether no pointer of one list leads into the same allocation as any of the other.
inline bool are_apart(std::initializer_list<u64> updated, std::initializer_list<u64> others) {
  for (const u64 one : updated) {
    const auto end = end_of_allocation(to_argument<const void*>(one));
    if (!end) return false;
    for (const u64 other : others) {
      const auto other_end = end_of_allocation(to_argument<const void*>(other));
      if (other_end == end || (!other_end && other != 0)) return false;
    }
  }
  return true;
}

// With no tally it adds at once. `addresses` is a scalar if it is uniform.
template <class T, int N, class Mask, class Addresses>
KP_DETAIL_GANG void add_later(Tally* tally, Mask mask, const Addresses& addresses,
                              const Lanes<T, N>& value) {
  const auto add = [=](u64 address, T own) KP_DETAIL_GANG_LAMBDA {
    if (tally)
      tally->add(address, own);
    else
      atomics::Device::fetch_add(to_argument<T*>(address), own);
  };
  if constexpr (std::is_integral_v<Addresses>) {
    Spilled<T, N> all = {value};
    if constexpr (std::is_same_v<Mask, u32>) all.lanes = select(mask, value, splat<N>(T(0)));
    T sum = 0;
    for_each_lane<N>(AllLanes(), [&](u32 lane) KP_DETAIL_GANG_LAMBDA { sum += all.values[lane]; });
    add(addresses, sum);
  } else {
    by_lanes<void, N>(as_bits<N>(mask), add, addresses, value);
  }
}

}  // namespace detail::gang
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
