// Static shared arrays are thread-local, and the C library takes all of a thread's storage out of
// its stack. So every thread of the process needs a stack that is larger by as much.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// For the threads that ask for no particular size.
void enlarge_default_stack();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
