// The limits of a launch, and what a running kernel can ask of its worker.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

inline constexpr unsigned max_block_depth = 64;
inline constexpr unsigned max_grid_width = 0x7fffffff;
inline constexpr unsigned max_grid_height = 65535;
// More than capability 7.5 has, so that kernels tuned for later GPUs run.
inline constexpr int max_shared_limit = 227 << 10;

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
