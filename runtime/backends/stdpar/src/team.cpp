// The standard does not promise that the members run at once. None waits for another: the first
// takes every block that is left.
#include "../../cpu/src/team.hpp"

#include <algorithm>
#include <execution>
#include <numeric>
#include <vector>

#include "../../cpu/src/machine.hpp"

#ifdef _PSTL_PAR_BACKEND_SERIAL
#error "Without TBB's headers, this standard library runs std::execution::par on one thread"
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

int max_thread_count() { return 4096; }
int chosen_thread_count() { return 0; }
int processor_count() { return allowed_processors(); }
bool can_lead_team() { return true; }
void prepare_helper() {}

void run_team(int size, TeamWork work) {
  std::vector<int> members(size);
  std::iota(members.begin(), members.end(), 0);
  std::for_each(std::execution::par, members.begin(), members.end(),
                [&](int member) { work(member, size); });
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
