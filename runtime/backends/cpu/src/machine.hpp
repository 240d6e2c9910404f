// Facts about this machine, within the limits of the process's control group.
#pragma once

#include <stddef.h>

#include "../../../src/sizes.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct Machine {
  char processor_name[256];
  int processor_quota;  // 0 if there is none.
  int l2_cache_bytes;
  size_t total_memory;
  size_t available_memory;  // When first asked.
  size_t max_mappings;
};

const Machine& machine();

// What runs kernels: this machine, unless the back end offloads.
struct DeviceFacts {
  const char* name;
  size_t total_memory, available_memory;
  int max_threads, max_shared;  // Of a block.
  bool reaches_host_memory;
};

const DeviceFacts& device_facts();

// Those of the calling thread's affinity.
int allowed_processors();

// The size of the process's address space, now.
size_t mapped_bytes();

long long nanoseconds_now();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
