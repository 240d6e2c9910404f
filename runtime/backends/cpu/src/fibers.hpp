// Runs the threads of a block on fibers, for kernels that can wait.
#pragma once

#include <kp/backend/launch.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

class Scheduler;

// A scheduler, with its stacks, belongs to the OS thread that made it.
Scheduler* make_scheduler();
void destroy_scheduler(Scheduler* scheduler);

// Returns when every thread has, or when one has abandoned the block.
void run_block_on_fibers(Scheduler& scheduler, const KernelWork& work, const Block& block);

// Leaves the running block for good. Returns only if this OS thread is not on a fiber.
void abandon_fibers();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
