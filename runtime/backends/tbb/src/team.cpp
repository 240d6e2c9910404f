#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <optional>

#include "../../cpu/src/spare_teams.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

class Arena {
 public:
  explicit Arena(int size) : arena_(size) {
    // Blocks may wait for each other, so each member needs a thread even without a core for it.
    if (size > processor_count())
      more_threads_.emplace(tbb::global_control::max_allowed_parallelism, size);
  }

  int size() const { return arena_.max_concurrency(); }

  void run(TeamWork work) {
    const int members = size();
    arena_.execute([&] {
      tbb::parallel_for(
          0, members, [&](int member) { work(member, members); }, tbb::static_partitioner());
    });
  }

 private:
  std::optional<tbb::global_control> more_threads_;
  tbb::task_arena arena_;
};

}  // namespace

// TBB makes at least this many threads on request.
int max_thread_count() { return std::max(256, processor_count()); }

int chosen_thread_count() {
  const auto allowed = static_cast<int>(
      tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
  return allowed == processor_count() ? 0 : allowed;
}

int processor_count() { return tbb::info::default_concurrency(); }
bool can_lead_team() { return true; }
void prepare_helper() {}
void run_team(int size, TeamWork work) { immortal<SpareTeams<Arena>>().run(size, work); }

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
