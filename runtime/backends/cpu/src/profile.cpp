#include "profile.hpp"

#include <stdio.h>
#include <stdlib.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <vector>

#include "../../../src/core.hpp"
#include "settings.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

class Profile {
 public:
  void add(const char* spelling, const char* form, std::chrono::nanoseconds time) {
    const std::lock_guard lock(mutex_);
    Row& row = rows_[{spelling, form}];
    row.seconds += std::chrono::duration<double>(time).count();
    ++row.launches;
  }

  void print() {
    const std::lock_guard lock(mutex_);
    std::vector<std::pair<Key, Row>> rows(rows_.begin(), rows_.end());
    double total = 0;
    for (const auto& [key, row] : rows) total += row.seconds;
    std::sort(rows.begin(), rows.end(),
              [](auto& one, auto& other) { return one.second.seconds > other.second.seconds; });
    fflush(stdout);
    fprintf(stderr, "kp: %10s %6s %9s %12s  %-7s %s\n", "time (ms)", "share", "launches",
            "each (us)", "form", "kernel");
    for (const auto& [key, row] : rows)
      fprintf(stderr, "kp: %10.3f %5.1f%% %9llu %12.1f  %-7s %s\n", 1e3 * row.seconds,
              100 * row.seconds / total, row.launches,
              1e6 * row.seconds / static_cast<double>(row.launches), key.second.c_str(),
              name_in(key.first).c_str());
  }

 private:
  // The spelling and the form, as copies, since a library that holds them may be unloaded.
  using Key = std::pair<std::string, std::string>;
  struct Row {
    double seconds = 0;
    unsigned long long launches = 0;
  };

  std::mutex mutex_;
  std::map<Key, Row> rows_;
};

}  // namespace

bool is_profiling() {
  static const bool is_asked = from_environment("KP_PROFILE", 0, 1, 0) != 0 &&
                               atexit([] { immortal<Profile>().print(); }) == 0;
  return is_asked;
}

void add_to_profile(const char* spelling, const char* form, std::chrono::nanoseconds time) {
  immortal<Profile>().add(spelling, form, time);
}

// From "... [with Named = {anonymous}::add<int>]" or "... [Named = &add]".
std::string name_in(const std::string& spelling) {
  const std::string lead = "Named = ";
  std::string text = spelling.substr(spelling.find(lead) + lead.size());
  text.pop_back();
  for (const std::string noise : {"(anonymous namespace)::", "{anonymous}::", "<unnamed>::"})
    while (text.find(noise) != std::string::npos) text.erase(text.find(noise), noise.size());
  return text.substr(text[0] == '&');
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
