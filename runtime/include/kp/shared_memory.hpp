// The shared memory that is sized at the launch.
#pragma once

#include <kp/backend/shared_memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// `auto& tile = kp::dynamic_shared<float[]>();`. Every view starts at the same 128-byte boundary.
template <class Array>
KP_FN_ACC KP_DETAIL_TAG("pure") inline Array& dynamic_shared() {
  return *static_cast<Array*>(detail::dynamic_shared_memory());
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
