// A kernel's handle as the vendor's runtime takes it.
#pragma once

#include <kp/detail/entry_record.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// An address that is no entry function may be an untranslated kernel's.
inline const void* native_kernel(const void* handle) {
  const KernelInfo* info = find_entry(handle).kernel;
  return info ? info->native : handle;
}

// The same for a call that passes the entry function's arguments alone. It is null, which the
// vendor's runtime refuses, if the kernel also needs its functor's data.
inline const void* launchable_kernel(const void* handle) {
  const KernelInfo* info = find_entry(handle).kernel;
  if (!info) return handle;
  return info->takes_functor ? nullptr : info->native;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
