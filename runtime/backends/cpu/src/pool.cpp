// Queue-ordered allocation. A pool is an account of the block cache.
#include <stdint.h>

#include <atomic>

#include "../../../src/block_cache.hpp"
#include "graph_memory.hpp"
#include "handle_table.hpp"
#include "memory.hpp"
#include "observer.hpp"
#include "queue.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

struct Pool {
  size_t max_bytes = 0;  // 0 for no limit.
  // Only remembered: the reuse that they allow changes no result.
  int policies[pool_reuse_allow_internal_dependencies] = {1, 1, 1};
};

struct Pools {
  HandleTable<PoolHandle, Pool, error_invalid_value> table;
  const PoolHandle first = table.add({});
  std::atomic<PoolHandle> current{first};
};

Pools& pools() { return immortal<Pools>(); }

Error check_pool(PoolHandle pool, bool valid = true) {
  return valid ? pools().table.with(pool, [](const Pool&) {}) : require(false);
}

Error check_device(MemoryLocation location) {
  if (location.type != location_device) return require(false);
  return require(location.id == 0, error_invalid_device);
}

Error give(PoolHandle* result, PoolHandle pool, int device) {
  if (!result) return require(false);
  if (const Error status = require(device == 0, error_invalid_device)) return status;
  *result = pool;
  return success;
}

bool is_policy(PoolAttribute attribute) {
  return attribute >= pool_reuse_follow_event_dependencies && attribute < pool_release_threshold;
}

}  // namespace

Error detail::check_pool_properties(const PoolProperties& properties) {
  if (properties.allocType != allocation_pinned) return require(false);
  if (properties.handleTypes != sharing_none) return require(false, error_not_supported);
  return check_device(properties.location);
}

Error get_default_pool(PoolHandle* pool, int device) { return give(pool, pools().first, device); }
Error get_device_pool(PoolHandle* pool, int device) { return give(pool, pools().current, device); }

Error set_device_pool(int device, PoolHandle pool) {
  if (const Error status = require(device == 0, error_invalid_device)) return status;
  return pools().table.with(pool, [&](const Pool&) { pools().current = pool; });
}

Error create_pool(PoolHandle* pool, const PoolProperties* properties) {
  if (!pool || !properties) return require(false);
  if (const Error status = check_pool_properties(*properties)) return status;
  *pool = pools().table.add({properties->maxSize});
  return success;
}

Error destroy_pool(PoolHandle pool) {
  if (const Error status = pool == pools().first ? require(false) : pools().table.remove(pool))
    return status;
  set_account_limit(pool, 0);
  pools().current.compare_exchange_strong(pool, pools().first);
  return success;
}

Error get_pool_attribute(PoolHandle pool, PoolAttribute attribute, void* value) {
  if (const Error status =
          check_pool(pool, value && attribute != 0 && attribute <= pool_peak_used_bytes))
    return status;
  if (is_policy(attribute))
    return pools().table.with(pool, [&](const Pool& found) {
      *static_cast<int*>(value) = found.policies[attribute - 1];
    });
  const auto [limit, sizes] = get_account(pool);
  const size_t values[] = {limit, sizes.held_bytes, sizes.peak_held_bytes, sizes.live_bytes,
                           sizes.peak_live_bytes};
  *static_cast<uint64_t*>(value) = values[attribute - pool_release_threshold];
  return success;
}

Error set_pool_attribute(PoolHandle pool, PoolAttribute attribute, void* value) {
  if (const Error status = check_pool(pool, value)) return status;
  if (is_policy(attribute))
    return pools().table.with(
        pool, [&](Pool& found) { found.policies[attribute - 1] = *static_cast<int*>(value) != 0; });
  const uint64_t bytes = *static_cast<uint64_t*>(value);
  const bool used = attribute == pool_peak_used_bytes,
             reserved = attribute == pool_peak_reserved_bytes;
  if (attribute == pool_release_threshold)
    set_account_limit(pool, bytes);
  else if ((used || reserved) && bytes == 0)
    reset_peaks(pool, used, reserved);
  else
    return require(false);
  return success;
}

// There is one device, and a pool's own always has full access.
Error get_pool_access(AccessFlags* flags, PoolHandle pool, MemoryLocation* location) {
  if (!flags || !location) return require(false);
  if (const Error status = check_pool(pool)) return status;
  *flags = access_read_write;
  return check_device(*location);
}

Error set_pool_access(PoolHandle pool, const AccessDescription* descriptions, size_t count) {
  if (count != 0 && !descriptions) return require(false);
  for (size_t index = 0; index < count; ++index) {
    if (const Error status = check_device(descriptions[index].location)) return status;
    if (descriptions[index].flags != access_read_write) return require(false);
  }
  return check_pool(pool);
}

Error trim_pool(PoolHandle pool, size_t bytes_to_keep) {
  if (const Error status = check_pool(pool)) return status;
  const MemoryCacheStatistics sizes = get_account(pool).statistics;
  const size_t in_use = sizes.held_bytes - sizes.cached_bytes;
  trim_account(pool, bytes_to_keep > in_use ? bytes_to_keep - in_use : 0);
  return success;
}

Error malloc_from_pool_async(void** pointer, size_t bytes, PoolHandle pool, QueueHandle queue) {
  std::shared_ptr<Lane> lane;
  Pool found;
  if (!pointer) return require(false);
  *pointer = nullptr;
  if (const Error status = pools().table.get(pool, found)) return status;
  if (const Error status = find_lane(queue, lane); status != success || bytes == 0) return status;
  if (lane->is_capturing) {
    NodeWork work;
    if (const Error status = make_allocation_node(work, pointer, bytes)) return status;
    return capture_work(*lane, std::move(work));
  }
  if (found.max_bytes != 0 && (bytes > found.max_bytes ||
                               get_account(pool).statistics.live_bytes > found.max_bytes - bytes))
    return record(error_memory_allocation);
  const Error status = take_block(pointer, bytes, memory_type_device, queue, pool);
  if (status != success || !observer) return status;
  return queue_work(*lane, {}, [block = *pointer, bytes] { observer->pool_lends(block, bytes); });
}

Error malloc_async(void** pointer, size_t bytes, QueueHandle queue) {
  return malloc_from_pool_async(pointer, bytes, pools().current, queue);
}

Error free_async(void* pointer, QueueHandle queue) {
  std::shared_ptr<Lane> lane;
  if (const Error status = find_lane(queue, lane); status != success || !pointer) return status;
  if (lane->is_capturing) {
    NodeWork work;
    if (const Error status = make_free_node(work, pointer)) return status;
    return capture_work(*lane, std::move(work));
  }
  if (observer) queue_work(*lane, {}, [pointer] { observer->pool_takes_back(pointer); });
  const Returned returned = return_block(pointer, &queue);
  if (returned == Returned::taken_back || free_graph_memory(pointer, queue)) return success;
  if (returned == Returned::not_in_use || !is_device_allocation(pointer)) return require(false);
  return queue_work(*lane, {}, [pointer] { free_unused(pointer, memory_type_device); });
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
