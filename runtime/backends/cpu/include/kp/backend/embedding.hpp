// The runtime as a part of a framework, whose arrays are plain memory that it uses at any time.
//
// Every queue is then blocking, and kernels and copies take any address. Device -1, which is the
// index that frameworks give a CPU, is the device.
#pragma once

#include <kp/error.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct Framework {
  int (*thread_count)();
  void (*throw_error)(Error);  // For a launch that is refused, or whose kernel fails.
};

// Before any other call. The object must last as long as the process.
void embed_in(const Framework& framework);
// Null if the runtime stands alone.
const Framework* framework();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
