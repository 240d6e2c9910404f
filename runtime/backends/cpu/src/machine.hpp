// Facts about this machine, within the limits of the process's control group.
#pragma once

#include <stddef.h>

#include <kp/config.hpp>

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

long long nanoseconds_now();

constexpr size_t round_up(size_t value, size_t step) { return (value + step - 1) / step * step; }

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
