// Relaxed atomics that return the old value, with CUDA's overload sets.
//
// Each operation has four forms: atomic_add (device scope), atomic_add_block, atomic_add_system,
// and shared_atomic_add for an address known to be in shared memory.
#pragma once

#include <kp/backend/atomic.hpp>
#include <kp/backend/native_or_portable.hpp>
#include <kp/math/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// clang-format off
#define KP_DETAIL_FORMS(form, operation, native, T)               \
  form(atomic_##operation, native, Device, operation, T)          \
  form(atomic_##operation##_block, native##_block, Block, operation, T)    \
  form(atomic_##operation##_system, native##_system, System, operation, T) \
  form(shared_atomic_##operation, native, Block, operation, T)

#define KP_DETAIL_UPDATE(name, native, scope, operation, T)                                \
  KP_FN_ACC KP_DETAIL_TAG("atomic") inline T name(T* address, T value) {                   \
    return KP_DETAIL_ON_CUDA(::native, detail::atomics::scope::fetch_##operation)(address, value); \
  }
#define KP_DETAIL_SWAP(name, native, scope, operation, T)                                  \
  KP_FN_ACC KP_DETAIL_TAG("atomic") inline T name(T* address, T expected, T value) {       \
    return KP_DETAIL_ON_CUDA(::native, detail::atomics::scope::compare_and_swap)(          \
        address, expected, value);                                                         \
  }
// CUDA makes each component atomic by itself, not the vector as a whole.
#define KP_DETAIL_BY_COMPONENT(name, native, scope, operation, T)                          \
  KP_FN_ACC inline T##2 name(T##2* address, T##2 value) {                                  \
    return {name(&address->x, value.x), name(&address->y, value.y)};                       \
  }                                                                                        \
  KP_FN_ACC inline T##4 name(T##4* address, T##4 value) {                                  \
    return {name(&address->x, value.x), name(&address->y, value.y),                        \
            name(&address->z, value.z), name(&address->w, value.w)};                       \
  }

#define KP_DETAIL_ATOMIC(operation, native, T) \
  KP_DETAIL_FORMS(KP_DETAIL_UPDATE, operation, native, T)
#define KP_DETAIL_ATOMIC_32(operation, native) \
  KP_DETAIL_ATOMIC(operation, native, int)     \
  KP_DETAIL_ATOMIC(operation, native, unsigned)
#define KP_DETAIL_ATOMIC_32_64(operation, native) \
  KP_DETAIL_ATOMIC_32(operation, native)          \
  KP_DETAIL_ATOMIC(operation, native, long long)  \
  KP_DETAIL_ATOMIC(operation, native, unsigned long long)
// clang-format on

KP_DETAIL_ATOMIC_32(add, atomicAdd)
KP_DETAIL_ATOMIC(add, atomicAdd, unsigned long long)
KP_DETAIL_ATOMIC(add, atomicAdd, float)
KP_DETAIL_ATOMIC(add, atomicAdd, double)
KP_DETAIL_FORMS(KP_DETAIL_BY_COMPONENT, add, atomicAdd, float)

KP_DETAIL_ATOMIC_32(sub, atomicSub)

KP_DETAIL_ATOMIC_32(exch, atomicExch)
KP_DETAIL_ATOMIC(exch, atomicExch, unsigned long long)
KP_DETAIL_ATOMIC(exch, atomicExch, float)

KP_DETAIL_ATOMIC_32_64(min, atomicMin)
KP_DETAIL_ATOMIC_32_64(max, atomicMax)
KP_DETAIL_ATOMIC_32_64(and, atomicAnd)
KP_DETAIL_ATOMIC_32_64(or, atomicOr)
KP_DETAIL_ATOMIC_32_64(xor, atomicXor)

// These two count within [0, value], and wrap round at either end.
KP_DETAIL_ATOMIC(inc, atomicInc, unsigned)
KP_DETAIL_ATOMIC(dec, atomicDec, unsigned)

KP_DETAIL_FORMS(KP_DETAIL_SWAP, cas, atomicCAS, int)
KP_DETAIL_FORMS(KP_DETAIL_SWAP, cas, atomicCAS, unsigned)
KP_DETAIL_FORMS(KP_DETAIL_SWAP, cas, atomicCAS, unsigned long long)
KP_DETAIL_SWAP(atomic_cas, atomicCAS, Device, cas, unsigned short)
KP_DETAIL_SWAP(shared_atomic_cas, atomicCAS, Block, cas, unsigned short)

#undef KP_DETAIL_ATOMIC_32_64
#undef KP_DETAIL_ATOMIC_32
#undef KP_DETAIL_ATOMIC
#undef KP_DETAIL_BY_COMPONENT
#undef KP_DETAIL_SWAP
#undef KP_DETAIL_UPDATE
#undef KP_DETAIL_FORMS

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
