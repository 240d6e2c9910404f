// Times a benchmark's kernels and prints the line that run.py reads.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <limits>

namespace bench {

// Drives `while (timer.next()) { launch; wait; }`. The first pass warms up; the best of the others
// counts. A slow variant gets fewer passes, down to one.
class Timer {
 public:
  bool next() {
    const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
    if (passes_ > 1) {
      best_ = std::min(best_, seconds);
      total_ += seconds;
      if (total_ > (repeats() < wanted_repeats ? slow_budget : budget)) return false;
    }
    ++passes_;
    start_ = Clock::now();
    return true;
  }

  int passes() const { return passes_; }
  int repeats() const { return passes_ - 1; }
  double best_seconds() const { return best_; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr int wanted_repeats = 5;
  static constexpr double budget = 0.2;
  static constexpr double slow_budget = 1.0;

  Clock::time_point start_;
  int passes_ = 0;
  double total_ = 0;
  double best_ = std::numeric_limits<double>::infinity();
};

// ru_maxrss survives exec, so it is never below the size of the Python process that started this
// one. VmHWM starts afresh.
inline long peak_kib() {
  long peak = 0;
  if (std::FILE* status = std::fopen("/proc/self/status", "r")) {
    char line[256];
    while (std::fgets(line, sizeof line, status)) std::sscanf(line, "VmHWM: %ld", &peak);
    std::fclose(status);
  }
  return peak;
}

// Returns main's exit status. The time printed is for one of a pass's `operations`.
inline int report(const Timer& timer, bool right, int operations = 1) {
  std::printf("%s seconds=%.6e repeats=%d peak_kib=%ld\n", right ? "PASS" : "FAIL",
              timer.best_seconds() / operations, timer.repeats(), peak_kib());
  return right ? 0 : 1;
}

}  // namespace bench
