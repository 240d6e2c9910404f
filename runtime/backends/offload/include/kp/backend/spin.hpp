// With no workers, only the device decides which threads run.
#pragma once

#if KP_DETAIL_HAS_WORKERS
#include "../../../../cpu/include/kp/backend/spin.hpp"
#else

#define KP_DETAIL_CALLER_LINE 0

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Only block form keeps lanes in step here, and kernport refuses a kernel that would reach this.
inline void converge(int, bool) {}

}  // namespace detail

inline void yield() {}
inline void nanosleep(unsigned) {}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#endif
