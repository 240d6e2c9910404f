// Cooperative launches, in which every block has an OS thread so that all can meet at a barrier.
#pragma once

#include <functional>

#include <kp/workdiv.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Whether there can be a thread for each block.
bool fits_cooperative_launch(const WorkDiv& workdiv);

// Calls `run_block` with each number below `blocks`, and returns when all have.
void run_cooperatively(int blocks, const std::function<void(int)>& run_block);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
