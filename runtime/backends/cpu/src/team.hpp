// The OS threads that share a piece of work. This is all that differs between serial and OpenMP.
#pragma once

#ifdef KP_BACKEND_OPENMP
#include <omp.h>
#endif

#include <kp/backend/team.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

#ifdef KP_BACKEND_OPENMP

inline constexpr int max_thread_count = 4096;

inline int default_thread_count(bool follow_openmp) {
  return follow_openmp ? omp_get_max_threads() : omp_get_num_procs();
}

// Inside the program's own parallel region the cores are taken, so the caller works alone.
inline int team_size() { return omp_in_parallel() ? 1 : get_thread_count(); }

#else

inline constexpr int max_thread_count = 1;

inline int default_thread_count(bool) { return 1; }
inline int team_size() { return 1; }

#endif

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
