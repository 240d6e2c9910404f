// A queue-ordered cache of allocations, for cached buffers and for the CPU's memory pools.
//
// A block that is given back carries an event, recorded in its queue. Work queued there later comes
// after all use of the block, so that queue may have it again at once; any other must find the
// event complete. So must the host, which writes to pinned and managed memory without queueing.
#pragma once

#include <stddef.h>

#include <kp/memory.hpp>
#include <kp/owners/memory_cache.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// A share of the cache with its own limit and statistics. It is made at its first use.
using AccountId = const void*;

inline constexpr AccountId buffer_account = nullptr;

struct Account {
  size_t limit = 0;
  MemoryCacheStatistics statistics = {};
};

Error take_block(void** pointer, size_t bytes, MemoryType type, QueueHandle queue,
                 AccountId account);

enum class Returned { taken_back, not_a_block, not_in_use };

// In the order of `queue` or, if that is null, of the queue that the block was taken for.
Returned return_block(void* pointer, const QueueHandle* queue);

Account get_account(AccountId account);
void set_account_limit(AccountId account, size_t bytes);
void reset_peaks(AccountId account, bool live, bool held);
// Frees blocks that no work uses until the account has at most `bytes` of them.
void trim_account(AccountId account, size_t bytes);
// Frees what could not be freed earlier, when work still used it.
void trim_to_limits();
// For an allocation that has failed: waits for the device and frees every block that is not in use.
// False if there was none.
bool give_up_cached_blocks();

// Call these before the queue is destroyed, and when the current device is reset.
void detach_blocks_from(QueueHandle queue);
void forget_blocks_of_device();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
