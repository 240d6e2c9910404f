#pragma once

#include <stddef.h>

#include <kp/acc.hpp>

#ifdef __SYCL_DEVICE_ONLY__
#include <sycl/ext/oneapi/properties/properties.hpp>
#include <sycl/ext/oneapi/work_group_scratch_memory.hpp>
#include <sycl/ext/oneapi/work_group_static.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// SYCL promises no alignment, so each launch asks for this much more.
inline constexpr size_t scratch_alignment = 1024;

template <size_t Alignment>
KP_DETAIL_INLINE void* dynamic_shared_memory() {
  char* const start = static_cast<char*>(KP_DETAIL_SYCL(
      ::sycl::ext::oneapi::experimental::get_work_group_scratch_memory(), (void*)nullptr));
  return start + -reinterpret_cast<size_t>(start) % scratch_alignment;
}

// The block's one object of a type that is made for that.
template <class T>
KP_DETAIL_INLINE T& shared() {
  struct alignas(T) Bytes {
    unsigned char bytes[sizeof(T)];
  };
#ifdef __SYCL_DEVICE_ONLY__
  ::sycl::ext::oneapi::experimental::work_group_static<Bytes> object;
#else
  static Bytes object;
#endif
  return *reinterpret_cast<T*>(&object);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
