// Atomics on all of PyTorch's element types.
#pragma once

#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>
#include <c10/util/complex.h>
#include <stdint.h>

#include <type_traits>

#include <kp/detail/warp_operation.hpp>
#include <kp/kernel/atomic.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Gives the old value. A narrow one is swapped as a part of the word that holds it.
template <class T, class Change>
KP_FN_ACC inline T update_element(T* address, Change change) {
  using Word = std::conditional_t<sizeof(T) == 8, unsigned long long, unsigned>;
  const unsigned offset = reinterpret_cast<uintptr_t>(address) % sizeof(Word), shift = 8 * offset;
  auto* const word = reinterpret_cast<Word*>(reinterpret_cast<char*>(address) - offset);
  const Word mask = ~Word{0} >> 8 * (sizeof(Word) - sizeof(T)) << shift;
  for (Word expected = KP_DETAIL_ON_CUDA(*word, __atomic_load_n(word, __ATOMIC_RELAXED));;) {
    const T old = from_lane_bits<T>(expected >> shift);
    const auto next = static_cast<Word>(to_lane_bits(static_cast<T>(change(old))));
    const Word seen = kp::atomic_cas(word, expected, (expected & ~mask) | next << shift);
    if (seen == expected) return old;
    expected = seen;
  }
}

}  // namespace detail

#define KP_DETAIL_BY_SWAP(name, T)                                              \
  KP_FN_ACC inline T name(T* address, T value) {                                \
    return detail::update_element(address, [=](T old) { return old + value; }); \
  }
#define KP_DETAIL_ADDITIONS(name)                                                    \
  KP_DETAIL_BY_SWAP(name, bool)                                                      \
  KP_DETAIL_BY_SWAP(name, uint8_t)                                                   \
  KP_DETAIL_BY_SWAP(name, int8_t)                                                    \
  KP_DETAIL_BY_SWAP(name, int16_t)                                                   \
  KP_DETAIL_BY_SWAP(name, c10::Half)                                                 \
  KP_DETAIL_BY_SWAP(name, c10::BFloat16)                                             \
  KP_FN_ACC inline int64_t name(int64_t* address, int64_t value) {                   \
    return static_cast<int64_t>(name(reinterpret_cast<unsigned long long*>(address), \
                                     static_cast<unsigned long long>(value)));       \
  }                                                                                  \
  template <class T>                                                                 \
  KP_FN_ACC inline void name(c10::complex<T>* address, c10::complex<T> value) {      \
    name(&address->real_, value.real_);                                              \
    name(&address->imag_, value.imag_);                                              \
  }
KP_DETAIL_ADDITIONS(atomic_add)
KP_DETAIL_ADDITIONS(shared_atomic_add)
#undef KP_DETAIL_ADDITIONS
#undef KP_DETAIL_BY_SWAP

namespace torch {

template <class T, class Index>
KP_FN_ACC inline void atomic_add_at(T* elements, Index index, Index, T value, bool) {
  kp::atomic_add(elements + index, value);
}

template <class T>
KP_FN_ACC inline T atomic_mul(T* address, std::remove_cv_t<T> value) {
  return detail::update_element(address, [=](T old) { return old * value; });
}

// A NaN wins in both.
template <class T>
KP_FN_ACC inline T atomic_max(T* address, std::remove_cv_t<T> value) {
  return detail::update_element(address,
                                [=](T old) { return value != value || value > old ? value : old; });
}
template <class T>
KP_FN_ACC inline T atomic_min(T* address, std::remove_cv_t<T> value) {
  return detail::update_element(address,
                                [=](T old) { return value != value || value < old ? value : old; });
}

}  // namespace torch
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
