#include "../../cpu/src/team.hpp"

#include <omp.h>
#include <stdlib.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

int max_thread_count() { return 4096; }

// Without the variable, OpenMP's count is whatever the program has set for its host code.
int chosen_thread_count() { return getenv("OMP_NUM_THREADS") ? omp_get_max_threads() : 0; }

// With OMP_PROC_BIND, the calling thread's own affinity is one place.
int processor_count() { return omp_get_num_procs(); }

bool can_lead_team() { return !omp_in_parallel(); }

// The idle threads of LLVM's library spin for 200 ms otherwise.
void prepare_helper() {
#ifdef KMP_VERSION_MAJOR
  kmp_set_blocktime(1);
#endif
}

void run_team(int size, TeamWork work) {
#pragma omp parallel num_threads(size)
  work(omp_get_thread_num(), omp_get_num_threads());
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
