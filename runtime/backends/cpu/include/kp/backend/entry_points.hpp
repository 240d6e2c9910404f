// On a CPU the functions that run a kernel are in the program itself.
#pragma once

#include <kp/backend/block_loops.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class Kernel, class Packed>
KP_DETAIL_INLINE void set_entry_points(KernelWork& work, const WorkDiv& workdiv) {
  detail::set_loops<Kernel, Packed>(work, workdiv);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
