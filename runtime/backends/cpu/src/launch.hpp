// The limits of a launch, and what a running kernel can ask of its worker.
#pragma once

#include <kp/backend/kernel_work.hpp>
#include <kp/kernel/marks.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

inline constexpr unsigned max_block_depth = 64;
inline constexpr unsigned max_grid_width = 0x7fffffff;
inline constexpr unsigned max_grid_height = 65535;
// More than capability 7.5 has, so that kernels tuned for later GPUs run.
inline constexpr int max_shared_limit = 227 << 10;

using BlockCount = unsigned long long;

inline BlockCount count_blocks(const WorkDiv& workdiv) {
  return BlockCount{workdiv.grid.x} * workdiv.grid.y * workdiv.grid.z;
}

// Returns when the grid has ended.
void run_grid(const WorkDiv& workdiv, const KernelWork& work, int cores);

// From a kernel: queues a launch.
void add_child(QueueHandle queue, const WorkDiv& workdiv, const KernelWork& work);
// From a kernel: runs the children of the calling block, on another OS thread, and waits for them.
Error wait_for_children();
// From a kernel: queues a copy or, with no source, a fill.
Error add_transfer(QueueHandle queue, void* target, const void* source, int value, size_t bytes);

// Sorting by these puts kernel output in the order that the serial back end gives.
struct WorkPosition {
  unsigned long long launch;
  unsigned long long first_block;
};

WorkPosition work_position();

// Ends this worker's part in the kernel, without unwinding. The caller has raised a fault.
[[noreturn]] void abandon_kernel();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
