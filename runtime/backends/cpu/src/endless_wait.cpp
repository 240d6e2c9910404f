#include "endless_wait.hpp"

#include <dirent.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <mutex>
#include <set>
#include <string>
#include <utility>

#include "machine.hpp"
#include "residents.hpp"
#include "status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

// In nanoseconds. Nothing may have changed between two looks that are so far apart.
constexpr long long patience = 1'500'000'000;

struct Idlers {
  std::mutex mutex;
  std::set<std::string> threads;  // By their names in /proc.
  long long last_look = 0;
  bool was_hopeless = false;
};

std::string own_thread() { return std::to_string(syscall(SYS_gettid)); }

// In a futex with no time limit, as in a mutex, a condition variable or a join.
bool is_blocked(const std::string& thread) {
  FILE* file = fopen(("/proc/self/task/" + thread + "/syscall").c_str(), "re");
  if (!file) return false;
  char number[24] = "", limit[24] = "";
  const bool is_read = fscanf(file, "%23s %*s %*s %*s %23s", number, limit) == 2;
  fclose(file);
  return is_read && number == std::to_string(SYS_futex) && limit == std::string("0x0");
}

bool is_hopeless(const Idlers& idlers) {
  DIR* threads = opendir("/proc/self/task");
  if (!threads) return false;
  const dirent* thread = nullptr;
  do thread = readdir(threads);
  while (thread && (thread->d_name[0] == '.' || idlers.threads.count(thread->d_name) != 0 ||
                    is_blocked(thread->d_name)));
  closedir(threads);
  return thread == nullptr;
}

}  // namespace

void count_as_idle() {
  Idlers& idlers = immortal<Idlers>();
  const std::lock_guard lock(idlers.mutex);
  idlers.threads.insert(own_thread());
}

void WaitWatch::end_idleness() {
  since_ = 0;
  Idlers& idlers = immortal<Idlers>();
  const std::lock_guard lock(idlers.mutex);
  idlers.was_hopeless = false;
  if (std::exchange(is_listed_, false)) idlers.threads.erase(own_thread());
}

void WaitWatch::look_round(const Acc& acc, const char* file, int line) {
  const long long now = nanoseconds_now();
  if (since_ == 0) since_ = now;
  if (now - since_ < patience) return;
  if (!std::exchange(is_listed_, true)) count_as_idle();
  Idlers& idlers = immortal<Idlers>();
  const std::lock_guard lock(idlers.mutex);
  if (now - idlers.last_look < patience) return;
  idlers.last_look = now;
  const bool was_hopeless = std::exchange(idlers.was_hopeless, is_hopeless(idlers));
  if (!was_hopeless || !idlers.was_hopeless) return;
  const uint3 block = acc.block(), thread = acc.thread();
  const dim3 grid = acc.grid_size();
  const unsigned long long most = most_resident_blocks(acc.block_size());
  const std::string limit = 1ULL * grid.x * grid.y * grid.z > most
                                ? "; at most " + std::to_string(most) + " such blocks run at once"
                                : "";
  fatal(
      "%s:%d: this wait of thread (%u, %u, %u) in block (%u, %u, %u) can never end, since every "
      "other thread of the program waits too%s",
      file, line, thread.x, thread.y, thread.z, block.x, block.y, block.z, limit.c_str());
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
