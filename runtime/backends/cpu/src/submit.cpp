// Checks a launch and puts it in its queue.
#include <algorithm>

#include "cooperative.hpp"
#include "launch.hpp"
#include "machine.hpp"
#include "offload.hpp"
#include "queue.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

class DeferredKernel final : public Task {
 public:
  DeferredKernel(Needs with_needs, const WorkDiv& workdiv, const KernelWork& work)
      : Task(with_needs), workdiv_(workdiv), work_(work) {
    work_.closure = work.copy(work.closure);
  }
  ~DeferredKernel() override { work_.destroy(work_.closure); }

  void run() override { run_grid(workdiv_, work_, needs.cores); }

 private:
  WorkDiv workdiv_;
  KernelWork work_;
};

bool fits(dim3 size, unsigned width, unsigned height, unsigned depth) {
  return size.x - 1 < width && size.y - 1 < height && size.z - 1 < depth;
}

Error check_shape(const WorkDiv& workdiv, const KernelInfo& kernel) {
  const dim3 block = workdiv.block;
  const unsigned threads = block.x * block.y * block.z;
  if (!fits(workdiv.grid, max_grid_width, max_grid_height, max_grid_height) ||
      !fits(block, max_block_threads, max_block_threads, max_block_depth) ||
      static_cast<int>(threads) > device_facts().max_threads) {
    return error_invalid_configuration;
  }
  if (workdiv.is_cooperative && !fits_cooperative_launch(workdiv))
    return error_cooperative_launch_too_large;
  const size_t shared_limit = std::min(
      __atomic_load_n(&kernel.max_dynamic_shared, __ATOMIC_RELAXED), device_facts().max_shared);
  return static_cast<int>(threads) > kernel.max_threads || workdiv.shared_bytes > shared_limit
             ? error_invalid_value
             : success;
}

Error submit_from_host(QueueHandle queue, const WorkDiv& workdiv, const KernelWork& work) {
  std::shared_ptr<Lane> lane;
  if (const Error status = find_lane(queue, lane)) return status;
  if (const Error status = check_shape(workdiv, *work.kernel)) return record(status);
  if constexpr (KP_DETAIL_OFFLOADS) offload::prepare_variables();
  // OpenMP runtimes end the threads that a smaller team leaves out, so the size never varies.
  const Needs needs = {count_blocks(workdiv) == 1 ? 1 : get_thread_count(), work.in_index_order};
  const auto run = [&] { run_grid(workdiv, work, needs.cores); };
  if (runs_in_call(*lane, needs) && run_now(*lane, needs, run)) return end_call(*lane);
  return defer(*lane, std::make_shared<DeferredKernel>(needs, workdiv, work));
}

}  // namespace

Error submit(QueueHandle queue, const WorkDiv& workdiv, const KernelWork& work) {
  if (in_kernel()) {
    if (const Error status = check_shape(workdiv, *work.kernel)) return record(status);
    add_child(queue, workdiv, work);
    return success;
  }
  const Error status = submit_from_host(queue, workdiv, work);
  if (status != success && framework() && !in_task()) framework()->throw_error(status);
  return status;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
