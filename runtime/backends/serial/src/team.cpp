#include "../../cpu/src/team.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

int max_thread_count() { return 1; }
int chosen_thread_count() { return 0; }
int processor_count() { return 1; }
bool can_lead_team() { return true; }
void prepare_helper() {}
void run_team(int, TeamWork work) { work(0, 1); }

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
