#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

KP_FN_ACC inline void* dynamic_shared_memory() {
  extern __shared__ KP_ALIGN(128) unsigned char dynamic_shared_bytes[];
  return dynamic_shared_bytes;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
