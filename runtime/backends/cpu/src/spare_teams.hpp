// Keeps teams between launches. A team has one leader at a time, so a launch that overtakes a
// stalled one gets a second team.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "../../../src/core.hpp"
#include "team.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// A Team has a constructor from its size, size() and run(TeamWork).
template <class Team>
class SpareTeams {
 public:
  void run(int size, TeamWork work) {
    std::unique_ptr<Team> team = take();
    if (team && team->size() != size) team.reset();
    if (!team) team = std::make_unique<Team>(size);
    team->run(work);
    const std::lock_guard lock(mutex_);
    spare_.push_back(std::move(team));
  }

 private:
  std::unique_ptr<Team> take() {
    const std::lock_guard lock(mutex_);
    if (spare_.empty()) return nullptr;
    std::unique_ptr<Team> team = std::move(spare_.back());
    spare_.pop_back();
    return team;
  }

  std::mutex mutex_;
  std::vector<std::unique_ptr<Team>> spare_;
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
