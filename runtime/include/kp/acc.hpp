// Where a thread is. Both types are small and copyable, and an Acc converts to a Block.
//
//   Acc:   thread(), block(), block_size(), grid_size(), and global(), which is
//          block() * block_size() + thread() with unsigned wrap-around.
//   Block: index(), size(), grid_size().
//
// current_acc() gives the running thread's Acc where a signature cannot take one. in_kernel()
// tells device from host code in a function that serves both.
#pragma once

#include <kp/backend/acc.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

inline constexpr int warp_size = 32;

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
