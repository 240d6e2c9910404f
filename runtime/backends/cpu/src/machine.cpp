#include "machine.hpp"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include <thread>

#include "launch.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

// The text after `label` and its colon, on the first line of the file that starts with `label`.
struct Field {
  Field(const char* path, const char* label) {
    FILE* file = fopen(path, "re");
    if (!file) return;
    for (char line[sizeof text]; fgets(line, sizeof line, file);) {
      if (strncmp(line, label, strlen(label)) != 0) continue;
      const char* value = line + strlen(label);
      value += strspn(value, " \t:");
      ::memcpy(text, value, strcspn(value, "\n"));
      break;
    }
    fclose(file);
  }

  // 0 if there is none, as for a limit of "max".
  size_t number() const { return strtoull(text, nullptr, 10); }

  char text[256] = {};
};

size_t at_most(size_t value, size_t limit) { return limit != 0 && limit < value ? limit : value; }

int read_processor_quota() {
  const Field limit("/sys/fs/cgroup/cpu.max", "");
  char* rest = nullptr;
  const long quota = strtol(limit.text, &rest, 10), period = strtol(rest, nullptr, 10);
  return quota > 0 && period > 0 ? static_cast<int>((quota + period - 1) / period) : 0;
}

Machine inspect() {
  Machine found = {};
  const Field model("/proc/cpuinfo", "model name");
  snprintf(found.processor_name, sizeof found.processor_name, "%s",
           model.text[0] ? model.text : "CPU");
  found.processor_quota = read_processor_quota();
#ifdef _SC_LEVEL2_CACHE_SIZE
  found.l2_cache_bytes = static_cast<int>(sysconf(_SC_LEVEL2_CACHE_SIZE));
#endif
  if (found.l2_cache_bytes <= 0) found.l2_cache_bytes = 1 << 20;
  found.total_memory = at_most(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE),
                               Field("/sys/fs/cgroup/memory.max", "").number());
  found.available_memory =
      at_most(found.total_memory, Field("/proc/meminfo", "MemAvailable").number() << 10);
  found.max_mappings = Field("/proc/sys/vm/max_map_count", "").number();
  if (found.max_mappings == 0) found.max_mappings = 65530;
  return found;
}

}  // namespace

const Machine& machine() {
  static const Machine found = inspect();
  return found;
}

#if !KP_DETAIL_OFFLOADS
const DeviceFacts& device_facts() {
  static const DeviceFacts facts = {machine().processor_name,   machine().total_memory,
                                    machine().available_memory, max_block_threads,
                                    max_shared_limit,           true};
  return facts;
}
#endif

int allowed_processors() {
  cpu_set_t allowed;
  // The call fails on a machine with more processors than the set has bits.
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0
             ? CPU_COUNT(&allowed)
             : static_cast<int>(std::thread::hardware_concurrency());
}

size_t mapped_bytes() {
  const size_t pages = Field("/proc/self/statm", "").number();
  return pages == 0 ? ~size_t{0} : pages * sysconf(_SC_PAGESIZE);
}

long long nanoseconds_now() {
  timespec now = {};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
