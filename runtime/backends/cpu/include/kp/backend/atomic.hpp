// Atomics on a CPU, for each scope. A scope that one OS thread runs needs no hardware atomic.
#pragma once

#include <kp/detail/config.hpp>
#include <type_traits>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::atomics {

// Programs pun the addresses they update (a float through an int*), hence memcpy.
struct OneThread {
  template <class T, class Change>
  KP_DETAIL_TAG("gang.none")
  static T update(T* address, Change change) {
    T old;
    __builtin_memcpy(&old, address, sizeof(T));
    const T changed = change(old);
    __builtin_memcpy(address, &changed, sizeof(T));
    return old;
  }
};

struct ManyThreads {
  template <class T, class Change>
  static T update(T* address, Change change) {
    T old;
    __atomic_load(address, &old, __ATOMIC_RELAXED);
    for (;;) {
      T changed = change(old);
      // Not storing an unchanged value keeps the cache line shared: most minima and maxima lose.
      if (std::is_integral_v<T> && changed == old) return old;
      if (__atomic_compare_exchange(address, &old, &changed, true, __ATOMIC_RELAXED,
                                    __ATOMIC_RELAXED)) {
        return old;
      }
    }
  }
};

template <class Threads>
struct Operations : Threads {
  using Threads::update;
  static constexpr bool concurrent = std::is_same_v<Threads, ManyThreads>;

  static void fence() {
    if constexpr (concurrent) {
      __atomic_thread_fence(__ATOMIC_SEQ_CST);
    } else {
      __atomic_signal_fence(__ATOMIC_SEQ_CST);
    }
  }

  template <class T>
  static T fetch_add(T* address, T value) {
    if constexpr (std::is_floating_point_v<T>) {
      return update(address, [=](T old) { return old + value; });
    } else if constexpr (concurrent) {
      return __atomic_fetch_add(address, value, __ATOMIC_RELAXED);
    } else {
      return update(address, [=](T old) { return T(std::make_unsigned_t<T>(old) + value); });
    }
  }
  template <class T>
  static T fetch_sub(T* address, T value) {
    return fetch_add(address, T(0U - unsigned(value)));
  }
  template <class T>
  static T fetch_exch(T* address, T value) {
    if constexpr (concurrent) {
      T old;
      __atomic_exchange(address, &value, &old, __ATOMIC_RELAXED);
      return old;
    } else {
      return update(address, [=](T) { return value; });
    }
  }
  template <class T>
  static T fetch_min(T* address, T value) {
    return update(address, [=](T old) { return value < old ? value : old; });
  }
  template <class T>
  static T fetch_max(T* address, T value) {
    return update(address, [=](T old) { return value > old ? value : old; });
  }
  template <class T>
  static T fetch_and(T* address, T value) {
    if constexpr (concurrent) return __atomic_fetch_and(address, value, __ATOMIC_RELAXED);
    return update(address, [=](T old) { return old & value; });
  }
  template <class T>
  static T fetch_or(T* address, T value) {
    if constexpr (concurrent) return __atomic_fetch_or(address, value, __ATOMIC_RELAXED);
    return update(address, [=](T old) { return old | value; });
  }
  template <class T>
  static T fetch_xor(T* address, T value) {
    if constexpr (concurrent) return __atomic_fetch_xor(address, value, __ATOMIC_RELAXED);
    return update(address, [=](T old) { return old ^ value; });
  }
  static unsigned fetch_inc(unsigned* address, unsigned limit) {
    return update(address, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
  }
  static unsigned fetch_dec(unsigned* address, unsigned limit) {
    return update(address, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
  }
  template <class T>
  static T compare_and_swap(T* address, T expected, T value) {
    if constexpr (concurrent) {
      __atomic_compare_exchange_n(address, &expected, value, false, __ATOMIC_RELAXED,
                                  __ATOMIC_RELAXED);
      return expected;
    } else {
      return update(address, [=](T old) { return old == expected ? value : old; });
    }
  }
};

// The checker can tell only a hardware atomic from a plain access.
#if KP_CHECKED || defined(KP_BACKEND_ON_GPU)
using Block = Operations<ManyThreads>;
#else
using Block = Operations<OneThread>;
#endif
using System = Operations<ManyThreads>;
#ifdef KP_BACKEND_SERIAL
using Device = Block;
#else
using Device = Operations<ManyThreads>;
#endif

}  // namespace detail::atomics
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
