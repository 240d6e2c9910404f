// The cache behind buffers that are made with kp::cached(queue). There is one for all devices.
#pragma once

#include <stddef.h>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

struct MemoryCacheStatistics {
  size_t live_bytes;    // What living buffers have asked for.
  size_t cached_bytes;  // Kept for reuse.
  size_t held_bytes;    // Both, with each size rounded up by at most an eighth, or to 256.
  size_t peak_live_bytes;
  size_t peak_held_bytes;
  size_t hits;
  size_t misses;
};

}  // namespace types

MemoryCacheStatistics get_memory_cache_statistics();

// The most that is kept for reuse, besides what queued work still uses. It starts as 1 GiB.
size_t get_memory_cache_limit();
void set_memory_cache_limit(size_t bytes);

// Frees what no queued work uses, until at most `bytes` are kept.
void trim_memory_cache(size_t bytes = 0);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
