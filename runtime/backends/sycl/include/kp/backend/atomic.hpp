// Atomics in SYCL, for each scope. The host's pass has the CPU's, which it never runs.
#pragma once

#ifndef __SYCL_DEVICE_ONLY__
#include "../../../../cpu/include/kp/backend/atomic.hpp"
#else

#include <stddef.h>

#include <sycl/atomic_fence.hpp>
#include <sycl/atomic_ref.hpp>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::atomics {

template < ::sycl::memory_scope Scope>
struct Operations {
  template <class T>
  using Reference = ::sycl::atomic_ref<T, ::sycl::memory_order::relaxed, Scope>;

  static void fence() { ::sycl::atomic_fence(::sycl::memory_order::seq_cst, Scope); }

#define KP_DETAIL_FETCH(name, member)            \
  template <class T>                             \
  static T name(T* address, T value) {           \
    return Reference<T>(*address).member(value); \
  }
  KP_DETAIL_FETCH(fetch_add, fetch_add)
  KP_DETAIL_FETCH(fetch_sub, fetch_sub)
  KP_DETAIL_FETCH(fetch_exch, exchange)
  KP_DETAIL_FETCH(fetch_min, fetch_min)
  KP_DETAIL_FETCH(fetch_max, fetch_max)
  KP_DETAIL_FETCH(fetch_and, fetch_and)
  KP_DETAIL_FETCH(fetch_or, fetch_or)
  KP_DETAIL_FETCH(fetch_xor, fetch_xor)
#undef KP_DETAIL_FETCH

  static unsigned fetch_inc(unsigned* address, unsigned limit) {
    return update(address, [=](unsigned old) { return old >= limit ? 0 : old + 1; });
  }
  static unsigned fetch_dec(unsigned* address, unsigned limit) {
    return update(address, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
  }

  template <class T>
  static T compare_and_swap(T* address, T expected, T value) {
    Reference<T>(*address).compare_exchange_strong(expected, value);
    return expected;
  }
  // SYCL has nothing narrower than a word.
  static unsigned short compare_and_swap(unsigned short* address, unsigned short expected,
                                         unsigned short value) {
    const unsigned offset = reinterpret_cast<size_t>(address) / 2 % 2, shift = 16 * offset;
    const unsigned word = update(reinterpret_cast<unsigned*>(address - offset), [=](unsigned old) {
      return (old >> shift & 0xffff) == expected ? old ^ unsigned(expected ^ value) << shift : old;
    });
    return static_cast<unsigned short>(word >> shift);
  }

 private:
  template <class Change>
  static unsigned update(unsigned* address, Change change) {
    const Reference<unsigned> word(*address);
    unsigned old = word.load();
    while (!word.compare_exchange_strong(old, change(old))) {
    }
    return old;
  }
};

using Block = Operations< ::sycl::memory_scope::work_group>;
using Device = Operations< ::sycl::memory_scope::device>;
using System = Operations< ::sycl::memory_scope::system>;

}  // namespace detail::atomics
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#endif
