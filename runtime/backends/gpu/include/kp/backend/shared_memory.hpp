#pragma once

#include <stddef.h>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// An array of each alignment needs a name of its own.
template <size_t Alignment>
KP_FN_ACC void* dynamic_shared_memory();

#define KP_DETAIL_ALIGNED_SHARED(bytes)                               \
  template <>                                                         \
  KP_FN_ACC inline void* dynamic_shared_memory<bytes>() {             \
    extern __shared__ KP_ALIGN(bytes) unsigned char shared_##bytes[]; \
    return shared_##bytes;                                            \
  }
KP_DETAIL_ALIGNED_SHARED(16)
KP_DETAIL_ALIGNED_SHARED(32)
KP_DETAIL_ALIGNED_SHARED(64)
KP_DETAIL_ALIGNED_SHARED(128)
KP_DETAIL_ALIGNED_SHARED(256)
KP_DETAIL_ALIGNED_SHARED(512)
KP_DETAIL_ALIGNED_SHARED(1024)
#undef KP_DETAIL_ALIGNED_SHARED

// The block's one object of a type that is made for that.
template <class T>
KP_FN_ACC inline T& shared() {
  KP_SHARED T object;
  return object;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
