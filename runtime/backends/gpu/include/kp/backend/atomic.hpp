// Atomics on HIP, for each scope: HIP's own lack the block scope and some of CUDA's overloads.
// The CUDA back end calls the native functions directly.
#pragma once

#include <kp/backend/native.hpp>
#include <kp/detail/config.hpp>

#ifdef KP_BACKEND_HIP
namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::atomics {

template <int Scope>
struct Operations {
#define KP_DETAIL_FETCH(name, builtin)                       \
  template <class T>                                         \
  KP_FN_ACC static T name(T* address, T value) {             \
    return builtin(address, value, __ATOMIC_RELAXED, Scope); \
  }
  KP_DETAIL_FETCH(fetch_add, __hip_atomic_fetch_add)
  KP_DETAIL_FETCH(fetch_exch, __hip_atomic_exchange)
  KP_DETAIL_FETCH(fetch_min, __hip_atomic_fetch_min)
  KP_DETAIL_FETCH(fetch_max, __hip_atomic_fetch_max)
  KP_DETAIL_FETCH(fetch_and, __hip_atomic_fetch_and)
  KP_DETAIL_FETCH(fetch_or, __hip_atomic_fetch_or)
  KP_DETAIL_FETCH(fetch_xor, __hip_atomic_fetch_xor)
#undef KP_DETAIL_FETCH

  template <class T>
  KP_FN_ACC static T fetch_sub(T* address, T value) {
    return fetch_add(address, T(0U - unsigned(value)));
  }
  template <class T>
  KP_FN_ACC static T compare_and_swap(T* address, T expected, T value) {
    __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED,
                                         __ATOMIC_RELAXED, Scope);
    return expected;
  }
  KP_FN_ACC static unsigned fetch_inc(unsigned* address, unsigned limit) {
    if constexpr (Scope != __HIP_MEMORY_SCOPE_SYSTEM) return ::atomicInc(address, limit);
    return update(address, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
  }
  KP_FN_ACC static unsigned fetch_dec(unsigned* address, unsigned limit) {
    if constexpr (Scope != __HIP_MEMORY_SCOPE_SYSTEM) return ::atomicDec(address, limit);
    return update(address, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
  }

 private:
  template <class Change>
  KP_FN_ACC static unsigned update(unsigned* address, Change change) {
    unsigned old = __hip_atomic_load(address, __ATOMIC_RELAXED, Scope);
    for (;;) {
      const unsigned seen = compare_and_swap(address, old, change(old));
      if (seen == old) return old;
      old = seen;
    }
  }
};

using Block = Operations<__HIP_MEMORY_SCOPE_WORKGROUP>;
using Device = Operations<__HIP_MEMORY_SCOPE_AGENT>;
using System = Operations<__HIP_MEMORY_SCOPE_SYSTEM>;

}  // namespace detail::atomics
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
#endif
