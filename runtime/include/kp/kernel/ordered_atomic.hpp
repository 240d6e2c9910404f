// Atomics with a memory order and a scope, for scalars of 4 or 8 bytes. Loads and stores also take
// smaller ones. Each is a relaxed operation between the fences that its order asks for.
#pragma once

#include <string.h>

#include <type_traits>

#include <kp/detail/handshake.hpp>
#include <kp/kernel/atomic.hpp>
#include <kp/kernel/fence.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

enum MemoryOrder {
  order_relaxed,
  order_consume,
  order_acquire,
  order_release,
  order_acquire_release,
  order_sequential,
};

enum ThreadScope { scope_thread, scope_block, scope_cluster, scope_device, scope_system };

KP_FN_ACC inline void ordered_fence(int order, int scope = scope_system) {
  if (order == order_relaxed) return;
  if (scope <= scope_block) return thread_fence_block();
  scope == scope_system ? thread_fence_system() : thread_fence();
}

namespace detail {

template <class T>
using Unqualified = std::remove_cv_t<T>;

struct Ordering {
  KP_FN_ACC Ordering(int order, int scope) : order_(order), scope_(scope) {
    note_handshake();
    if (order >= order_release) ordered_fence(order, scope);
  }
  KP_FN_ACC ~Ordering() {
    if (order_ != order_release) ordered_fence(order_, scope_);
  }

 private:
  int order_, scope_;
};

template <class To, class From>
KP_FN_ACC To same_bits(From from) {
  static_assert(sizeof(To) == sizeof(From), "an atomic update needs 4 or 8 bytes");
  To to;
  ::memcpy(&to, &from, sizeof to);
  return to;
}

template <class T>
using AtomicWord = std::conditional_t<sizeof(T) == 8, unsigned long long, unsigned>;

template <class T>
KP_FN_ACC AtomicWord<T> swap_word(T* address, AtomicWord<T> expected, Unqualified<T> value,
                                  int scope) {
  auto* word = reinterpret_cast<AtomicWord<T>*>(const_cast<Unqualified<T>*>(address));
  const auto bits = detail::same_bits<AtomicWord<T>>(value);
  return scope == scope_system ? atomic_cas_system(word, expected, bits)
                               : atomic_cas(word, expected, bits);
}

template <class T, class Change>
KP_FN_ACC Unqualified<T> ordered_update(T* address, int order, int scope, Change change) {
  const Ordering ordering(order, scope);
  auto seen = detail::same_bits<AtomicWord<T>>(*static_cast<volatile T*>(address));
  for (;;) {
    const auto expected = seen;
    const auto old = detail::same_bits<Unqualified<T>>(expected);
    seen = detail::swap_word(address, expected, change(old), scope);
    if (seen == expected) return old;
  }
}

// Integers wrap round.
template <class T>
using Wrapping = std::conditional_t<std::is_integral_v<T>, AtomicWord<T>, T>;

}  // namespace detail

template <class T>
KP_FN_ACC detail::Unqualified<T> ordered_load(T* address, int order, int scope = scope_system) {
  const detail::Ordering ordering(order, scope);
  return *static_cast<volatile T*>(address);
}

template <class T>
KP_FN_ACC void ordered_store(T* address, detail::Unqualified<T> value, int order,
                             int scope = scope_system) {
  const detail::Ordering ordering(order, scope);
  *static_cast<volatile T*>(address) = value;
}

// On failure, `expected` becomes the value that was found. It never fails spuriously.
template <class T>
KP_FN_ACC bool ordered_compare_exchange(T* address, detail::Unqualified<T>* expected,
                                        detail::Unqualified<T> value, bool /*weak*/, int order,
                                        int failure_order, int scope = scope_system) {
  const detail::Ordering ordering(order, scope);
  const auto wanted = detail::same_bits<detail::AtomicWord<T>>(*expected);
  const auto seen = detail::swap_word(address, wanted, value, scope);
  if (seen == wanted) return true;
  *expected = detail::same_bits<detail::Unqualified<T>>(seen);
  ordered_fence(failure_order, scope);
  return false;
}

// clang-format off
#define KP_DETAIL_ORDERED(name, ...)                                                         \
  template <class T>                                                                         \
  KP_FN_ACC detail::Unqualified<T> name(T* address, detail::Unqualified<T> value, int order,             \
                                  int scope = scope_system) {                                \
    return detail::ordered_update(address, order, scope,                                     \
        [=]([[maybe_unused]] detail::Unqualified<T> old) -> detail::Unqualified<T> { return __VA_ARGS__; }); \
  }
// clang-format on
KP_DETAIL_ORDERED(ordered_exchange, value)
KP_DETAIL_ORDERED(ordered_add, detail::Wrapping<T>(old) + value)
KP_DETAIL_ORDERED(ordered_sub, detail::Wrapping<T>(old) - value)
KP_DETAIL_ORDERED(ordered_and, (old & value))
KP_DETAIL_ORDERED(ordered_or, old | value)
KP_DETAIL_ORDERED(ordered_xor, old ^ value)
KP_DETAIL_ORDERED(ordered_min, value < old ? value : old)
KP_DETAIL_ORDERED(ordered_max, value > old ? value : old)
#undef KP_DETAIL_ORDERED

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
