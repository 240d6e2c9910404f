// Finds the runs of neighbouring threads that take a branch.
#include <string.h>

#include <kp/backend/region.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

int find_runs(const Run& run, const unsigned char* flags, Run* found) {
  const auto next = [&](int from, int flag) {
    const void* place = ::memchr(flags + from, flag, run.end - from);
    return place ? static_cast<int>(static_cast<const unsigned char*>(place) - flags) : run.end;
  };
  int count = 0;
  for (int begin = next(run.begin, 1); begin < run.end; begin = next(found[count++].end, 1))
    found[count] = {run.y, run.z, run.first_rank, begin, next(begin, 0)};
  return count;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
