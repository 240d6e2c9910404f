// A managed device's handle is one more than its number for set_device.
#pragma once

#include <stdint.h>

#include <kp/management.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

inline ManagedDevice managed_device(int index) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<ManagedDevice>(static_cast<intptr_t>(index) + 1);
}
inline int index_of(ManagedDevice device) {
  return static_cast<int>(reinterpret_cast<intptr_t>(device) - 1);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
