// With no workers, the device takes a whole grid, and a kernel has no core to call.
#include <chrono>

#include "../../cpu/src/cooperative.hpp"
#include "../../cpu/src/endless_wait.hpp"
#include "../../cpu/src/launch.hpp"
#include "../../cpu/src/offload.hpp"
#include "../../cpu/src/profile.hpp"
#include "../../cpu/src/residents.hpp"
#include "report.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

void run_grid(const WorkDiv& workdiv, const KernelWork& work, int) {
  const auto start = std::chrono::steady_clock::now();
  offload::Commands().call([&](void* native) { work.offload(native, work.closure, workdiv); });
  if (is_profiling())
    add_to_profile(work.kernel->spelling, work.is_in_block_form ? "block" : "thread",
                   std::chrono::steady_clock::now() - start);
  read_report();
}

// Such a launch is a plain one, since no kernel with a grid barrier is compiled.
bool fits_cooperative_launch(const WorkDiv&) { return true; }

int stalled_grids() { return 0; }
void count_as_idle() {}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
