// Finds the runs of neighbouring threads that take a branch.
#include <string.h>

#include <kp/backend/region.hpp>

#include "status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

void push_runs(Run run, const unsigned char* flags) {
  const auto next = [&](int from, int flag) {
    const void* place = ::memchr(flags + from, flag, run.end - from);
    return place ? static_cast<int>(static_cast<const unsigned char*>(place) - flags) : run.end;
  };
  for (int begin = next(run.begin, 1), end; begin < run.end; begin = next(end, 1)) {
    if (thread_state.free_runs == thread_state.runs_end)
      fatal("a kernel's branches divide its threads more than 32 times over");
    end = next(begin, 0);
    *thread_state.free_runs++ = {run.y, run.z, run.first_rank, begin, end};
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
