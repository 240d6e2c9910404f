// What the core gives the function that runs a grid on a GPU.
#pragma once

#include <kp/acc.hpp>
#include <kp/kernel/marks.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Each team has this in device memory, since OpenMP cannot size a team's own memory at a launch.
struct TeamRoom {
  static constexpr int most_shared = 64 << 10;

  alignas(128) unsigned char shared[most_shared];
  Run runs[8 * max_block_threads];
};

struct Teams {
  int count;
  TeamRoom* rooms;
};

// The OpenMP device that the back end uses.
int target_device();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
