#include "block_cache.hpp"

#include <stdint.h>

#include <algorithm>
#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <tuple>
#include <unordered_map>
#include <utility>

#include <kp/device.hpp>

#include "core.hpp"
#include "tasks.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

constexpr size_t default_buffer_limit = size_t{1} << 30;

// Blocks with equal keys can stand in for each other.
struct Key {
  bool operator<(const Key& other) const {
    return std::tie(other.bytes, account, type, context) <
           std::tie(bytes, other.account, other.type, other.context);
  }

  size_t bytes;  // Largest first, which is the order of eviction.
  AccountId account;
  MemoryType type;
  unsigned long long context;
};

struct CachedBlock {
  void* pointer;
  Key key;
  EventHandle last_use;
  QueueHandle queue = nullptr;
  bool has_queue = false;  // False once that is destroyed, when `last_use` marks its end.
  size_t live_bytes = 0;   // As asked for; 0 while the block is idle.
};

// These let a program that caches nothing pass the lock by.
std::atomic<bool> is_used{false};
std::atomic<bool> is_over_limit{false};

class BlockCache {
 public:
  BlockCache() { accounts_[buffer_account].limit = default_buffer_limit; }

  bool reuse(void** pointer, size_t bytes, const Key& key, QueueHandle queue) {
    const std::lock_guard lock(mutex_);
    const auto bin = idle_.find(key);
    if (bin == idle_.end()) return false;
    std::deque<CachedBlock*>& blocks = bin->second;
    // The per-thread handle names a different queue in each thread.
    const bool order_suffices = key.type == memory_type_device && queue != per_thread_queue;
    const auto found = std::find_if(blocks.rbegin(), blocks.rend(), [&](const CachedBlock* block) {
      return (order_suffices && block->has_queue && block->queue == queue) ||
             has_completed(block->last_use);
    });
    if (found == blocks.rend()) return false;
    CachedBlock& block = **found;
    blocks.erase(std::next(found).base());
    MemoryCacheStatistics& statistics = accounts_[key.account].statistics;
    statistics.cached_bytes -= key.bytes;
    ++statistics.hits;
    lend(block, bytes, queue, statistics);
    *pointer = block.pointer;
    return true;
  }

  void add(const CachedBlock& block, size_t bytes, QueueHandle queue) {
    const std::lock_guard lock(mutex_);
    MemoryCacheStatistics& statistics = accounts_[block.key.account].statistics;
    statistics.held_bytes += block.key.bytes;
    statistics.peak_held_bytes = std::max(statistics.peak_held_bytes, statistics.held_bytes);
    ++statistics.misses;
    lend(blocks_[block.pointer] = block, bytes, queue, statistics);
  }

  Returned take_back(void* pointer, const QueueHandle* queue) {
    const std::lock_guard lock(mutex_);
    const auto found = blocks_.find(pointer);
    if (found == blocks_.end()) return Returned::not_a_block;
    CachedBlock& block = found->second;
    if (block.live_bytes == 0) return Returned::not_in_use;
    if (queue) {
      block.queue = *queue;
      block.has_queue = true;
    }
    if (block.has_queue) mark_use(block.last_use, block.queue, block.key.context);
    Account& account = accounts_[block.key.account];
    account.statistics.live_bytes -= std::exchange(block.live_bytes, 0);
    account.statistics.cached_bytes += block.key.bytes;
    idle_[block.key].push_back(&block);
    evict(block.key.account, account.limit);
    return Returned::taken_back;
  }

  template <class Use>
  auto with_account(AccountId account, Use use) {
    const std::lock_guard lock(mutex_);
    return use(accounts_[account]);
  }

  void trim(AccountId account, size_t bytes) {
    const std::lock_guard lock(mutex_);
    evict(account, bytes);
  }

  // Gives whether anything was freed.
  bool trim_all(bool to_nothing) {
    const std::lock_guard lock(mutex_);
    const size_t before = blocks_.size();
    is_over_limit = false;
    for (const auto& [id, account] : accounts_) evict(id, to_nothing ? 0 : account.limit);
    return blocks_.size() != before;
  }

  void detach(QueueHandle queue) {
    const std::lock_guard lock(mutex_);
    for (auto& [pointer, block] : blocks_) {
      if (!block.has_queue || block.queue != queue) continue;
      if (block.live_bytes != 0) mark_use(block.last_use, queue, block.key.context);
      block.has_queue = false;
    }
  }

  void forget(unsigned long long context) {
    const std::lock_guard lock(mutex_);
    for (auto bin = idle_.begin(); bin != idle_.end();)
      bin = bin->first.context == context ? idle_.erase(bin) : std::next(bin);
    for (auto next = blocks_.begin(); next != blocks_.end();) {
      const CachedBlock& block = next++->second;
      if (block.key.context == context) erase(block);
    }
  }

 private:
  static void lend(CachedBlock& block, size_t bytes, QueueHandle queue,
                   MemoryCacheStatistics& statistics) {
    block.queue = queue;
    block.has_queue = true;
    block.live_bytes = bytes;
    statistics.live_bytes += bytes;
    statistics.peak_live_bytes = std::max(statistics.peak_live_bytes, statistics.live_bytes);
  }

  void erase(const CachedBlock& block) {
    MemoryCacheStatistics& statistics = accounts_[block.key.account].statistics;
    statistics.held_bytes -= block.key.bytes;
    statistics.live_bytes -= block.live_bytes;
    if (block.live_bytes == 0) statistics.cached_bytes -= block.key.bytes;
    void* const pointer = block.pointer;
    blocks_.erase(pointer);
  }

  void evict(AccountId id, size_t limit) {
    const Account& account = accounts_[id];
    const size_t& cached = account.statistics.cached_bytes;
    for (auto bin = idle_.begin(); cached > limit && bin != idle_.end(); ++bin) {
      // The oldest is the first to be free, so the search stops at one that is not.
      std::deque<CachedBlock*>& blocks = bin->second;
      while (bin->first.account == id && cached > limit && !blocks.empty() &&
             has_completed(blocks.front()->last_use)) {
        free_unused(blocks.front()->pointer, bin->first.type);
        destroy_event(blocks.front()->last_use);
        erase(*blocks.front());
        blocks.pop_front();
      }
    }
    if (cached > account.limit) is_over_limit = true;
  }

  std::mutex mutex_;
  std::unordered_map<void*, CachedBlock> blocks_;
  std::map<Key, std::deque<CachedBlock*>> idle_;  // Oldest first.
  std::unordered_map<AccountId, Account> accounts_;
};

BlockCache& cache() { return immortal<BlockCache>(); }

}  // namespace

Error take_block(void** pointer, size_t bytes, MemoryType type, QueueHandle queue,
                 AccountId account) {
  *pointer = nullptr;
  if (bytes == 0) return success;
  if (bytes > SIZE_MAX / 2) return record(error_memory_allocation);
  const Key key = {size_class(bytes), account, type, current_context()};
  if (cache().reuse(pointer, bytes, key, queue)) return success;
  is_used = true;
  trim_to_limits();
  EventHandle last_use = nullptr;
  if (const Error status = create_event_with_flags(&last_use, event_disable_timing)) return status;
  if (const Error status = allocate_of_type(pointer, key.bytes, type)) {
    destroy_event(last_use);
    return status;
  }
  cache().add({*pointer, key, last_use}, bytes, queue);
  return success;
}

Returned return_block(void* pointer, const QueueHandle* queue) {
  return is_used ? cache().take_back(pointer, queue) : Returned::not_a_block;
}

Account get_account(AccountId account) {
  return cache().with_account(account, [](const Account& found) { return found; });
}

void set_account_limit(AccountId account, size_t bytes) {
  cache().with_account(account, [&](Account& found) { found.limit = bytes; });
  trim_account(account, bytes);
}

void reset_peaks(AccountId account, bool live, bool held) {
  cache().with_account(account, [&](Account& found) {
    if (live) found.statistics.peak_live_bytes = found.statistics.live_bytes;
    if (held) found.statistics.peak_held_bytes = found.statistics.held_bytes;
  });
}

void trim_account(AccountId account, size_t bytes) { cache().trim(account, bytes); }

void trim_to_limits() {
  if (is_over_limit) cache().trim_all(false);
}

bool give_up_cached_blocks() {
  return is_used && !in_task() && finish_work() == success && cache().trim_all(true);
}

void detach_blocks_from(QueueHandle queue) {
  if (is_used) cache().detach(queue);
}

void forget_blocks_of_device() {
  if (is_used) cache().forget(current_context());
}

}  // namespace detail

MemoryCacheStatistics get_memory_cache_statistics() {
  detail::run_postponed(false);
  return detail::get_account(detail::buffer_account).statistics;
}

size_t get_memory_cache_limit() { return detail::get_account(detail::buffer_account).limit; }

void set_memory_cache_limit(size_t bytes) {
  detail::set_account_limit(detail::buffer_account, bytes);
}

void trim_memory_cache(size_t bytes) { detail::trim_account(detail::buffer_account, bytes); }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
