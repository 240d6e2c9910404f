// Atomics whose scope is an argument, so that it can be a template's parameter.
//
//   kp::atomic_add(&count, 1, kp::scope::Block{});
#pragma once

#include <kp/detail/region.hpp>
#include <kp/kernel/atomic.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// The threads that may update the same address at the same time.
namespace scope {
struct Block {};
struct Device {};
struct System {};
}  // namespace scope

#define KP_DETAIL_SCOPES(form, name)                                     \
  form(name, name##_block, scope::Block) form(name, name, scope::Device) \
      form(name, name##_system, scope::System)
#define KP_DETAIL_UPDATE(name, scoped, Scope)                                     \
  template <class T>                                                              \
  KP_FN_ACC T name(T* address, typename detail::Identity<T>::Type value, Scope) { \
    return kp::scoped(address, value);                                            \
  }
#define KP_DETAIL_SWAP(name, scoped, Scope)                                 \
  template <class T>                                                        \
  KP_FN_ACC T name(T* address, typename detail::Identity<T>::Type expected, \
                   typename detail::Identity<T>::Type value, Scope) {       \
    return kp::scoped(address, expected, value);                            \
  }
KP_DETAIL_SCOPES(KP_DETAIL_UPDATE, atomic_add)
KP_DETAIL_SCOPES(KP_DETAIL_UPDATE, atomic_sub)
KP_DETAIL_SCOPES(KP_DETAIL_UPDATE, atomic_exch)
KP_DETAIL_SCOPES(KP_DETAIL_UPDATE, atomic_min)
KP_DETAIL_SCOPES(KP_DETAIL_UPDATE, atomic_max)
KP_DETAIL_SCOPES(KP_DETAIL_UPDATE, atomic_and)
KP_DETAIL_SCOPES(KP_DETAIL_UPDATE, atomic_or)
KP_DETAIL_SCOPES(KP_DETAIL_UPDATE, atomic_xor)
KP_DETAIL_SCOPES(KP_DETAIL_UPDATE, atomic_inc)
KP_DETAIL_SCOPES(KP_DETAIL_UPDATE, atomic_dec)
KP_DETAIL_SCOPES(KP_DETAIL_SWAP, atomic_cas)
#undef KP_DETAIL_SWAP
#undef KP_DETAIL_UPDATE
#undef KP_DETAIL_SCOPES

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
