// PTX's loads, stores and atomics. An order is a fence beside a volatile access, which is at least
// as strong.
#pragma once

#include <kp/backend/ptx_state.hpp>
#include <kp/intrinsics/all.hpp>
#include <kp/kernel/atomic.hpp>
#include <kp/kernel/fence.hpp>
#include <kp/ptx/operands.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace ptx {

enum Access { plain, read_only, streaming, fresh, ordered, ordered_in_system };

template <class Base>
KP_FN_ACC inline char* address(const Base& base, long long offset = 0) {
  return detail::as<char*>(base) + offset;
}
// `base` is from kp::cvta_generic_to_shared.
template <class Base>
KP_FN_ACC inline char* shared_address(const Base& base, int offset = 0) {
  return static_cast<char*>(kp::cvta_shared_to_generic(detail::as<unsigned>(base))) + offset;
}

}  // namespace ptx

namespace detail {

template <class T, int Count>
struct alignas(sizeof(T) * Count) Packet {
  T parts[Count];
};

template <ptx::Access Kind>
KP_FN_ACC inline void fence_for() {
  if (Kind == ptx::ordered) kp::thread_fence();
  if (Kind == ptx::ordered_in_system) kp::thread_fence_system();
}

}  // namespace detail

namespace ptx {

template <class T, Access Kind = plain, class Target>
KP_FN_ACC inline void ld(Target&& d, const char* from) {
  const auto* const source = reinterpret_cast<const T*>(from);
  if constexpr (Kind == plain)
    detail::put(d, *source);
  else if constexpr (Kind == read_only)
    detail::put(d, kp::ldg(source));
  else if constexpr (Kind == streaming)
    detail::put(d, kp::ldcs(source));
  else
    detail::put(d, T(*static_cast<const volatile T*>(source)));
  detail::fence_for<Kind>();
}

template <class T, Access Kind = plain, int Count, class Visit>
KP_FN_ACC inline void ld(Vector<Count, Visit>&& parts, const char* from) {
  int index = 0;
  if constexpr (Kind >= fresh) {
    parts.visit([&](auto& part) { ld<T, fresh>(part, from + sizeof(T) * index++); });
    detail::fence_for<Kind>();
  } else {
    const auto packet = *reinterpret_cast<const detail::Packet<T, Count>*>(from);
    parts.visit([&](auto& part) { detail::put(part, packet.parts[index++]); });
  }
}

template <class T, Access Kind = plain>
KP_FN_ACC inline void st(char* to, detail::In<T> value) {
  auto* const target = reinterpret_cast<T*>(to);
  detail::fence_for<Kind>();
  if constexpr (Kind == plain)
    *target = value.value;
  else if constexpr (Kind == streaming)
    kp::stcs(target, value.value);
  else
    *static_cast<volatile T*>(target) = value.value;
}

template <class T, Access Kind = plain, int Count, class Visit>
KP_FN_ACC inline void st(char* to, const Vector<Count, Visit>& parts) {
  int index = 0;
  if constexpr (Kind >= fresh) {
    detail::fence_for<Kind>();
    parts.visit([&](const auto& part) { st<T, fresh>(to + sizeof(T) * index++, part); });
  } else {
    detail::Packet<T, Count> packet;
    parts.visit([&](const auto& part) { packet.parts[index++] = detail::as<T>(part); });
    *reinterpret_cast<detail::Packet<T, Count>*>(to) = packet;
  }
}

// The copy is done when this returns. The bytes beyond `valid` are zero.
KP_FN_ACC inline void cp_async(char* to, const char* from, unsigned bytes, unsigned valid = ~0U) {
  if (valid >= bytes)
    __builtin_memcpy(__builtin_assume_aligned(to, 4), __builtin_assume_aligned(from, 4), bytes);
  else
    for (unsigned i = 0; i < bytes; ++i) to[i] = i < valid ? from[i] : 0;
}

// A prefetch, or a wait for copies that are already done.
template <class... Operands>
KP_FN_ACC inline void nothing(const Operands&...) {}

KP_DETAIL_PTX_1(cvta_to_shared, kp::cvta_generic_to_shared(detail::as<const void*>(a)))
KP_DETAIL_PTX_1(cvta_shared, kp::cvta_shared_to_generic(a))

#define KP_DETAIL_ATOMIC(name)                                                             \
  template <class T, class Target, class... Values>                                        \
  KP_FN_ACC inline void atom_##name(Target&& d, char* at, const Values&... values) {       \
    detail::put(d, kp::atomic_##name(reinterpret_cast<T*>(at), detail::as<T>(values)...)); \
  }
KP_DETAIL_ATOMIC(add)
KP_DETAIL_ATOMIC(min)
KP_DETAIL_ATOMIC(max)
KP_DETAIL_ATOMIC(and)
KP_DETAIL_ATOMIC(or)
KP_DETAIL_ATOMIC(xor)
KP_DETAIL_ATOMIC(inc)
KP_DETAIL_ATOMIC(dec)
KP_DETAIL_ATOMIC(exch)
KP_DETAIL_ATOMIC(cas)
#undef KP_DETAIL_ATOMIC

}  // namespace ptx
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
