// What a CPU back end's team.cpp defines, besides run_team.
#pragma once

#include <kp/backend/team.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

int max_thread_count();
// The count that the user has chosen through the threading library's own settings, or 0.
int chosen_thread_count();
// The processors that the process may run on.
int processor_count();
// False where the calling thread would be given no other members.
bool can_lead_team();
// Called first by each helper thread, whose teams have little work and must not hold cores after
// it.
void prepare_helper();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
