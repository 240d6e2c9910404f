#include "heap.hpp"

#include <stdint.h>
#include <sys/mman.h>

#include "machine.hpp"
#include "offload.hpp"

// AddressSanitizer defines these in a program that is built with it.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" [[gnu::weak]] void __asan_poison_memory_region(const volatile void*, size_t);
extern "C" [[gnu::weak]] void __asan_unpoison_memory_region(const volatile void*, size_t);
// NOLINTEND(bugprone-reserved-identifier)

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

constexpr size_t alignment = allocation_alignment;
constexpr size_t huge_page = KP_DETAIL_HAS_WORKERS ? 2 << 20 : 4096;
constexpr size_t slack = KP_DETAIL_HAS_WORKERS ? 1 << 20 : 64 << 10;
constexpr size_t largest_small = 1 << 20;
constexpr size_t arena_bytes = 32 << 20;

// Arrays that start at the same offset of a page compete for the same cache sets.
constexpr size_t stagger_step = 4096 + 5 * alignment;
constexpr size_t stagger_count = 16;
constexpr size_t max_stagger = stagger_step * stagger_count;

void mark(const Chunk& chunk, bool is_freed) {
  const auto tell = is_freed ? __asan_poison_memory_region : __asan_unpoison_memory_region;
  if (tell) tell(chunk.start, chunk.bytes);
}

size_t mapping_bytes(size_t usable) {
  return slack + huge_page + round_up(usable, huge_page) + slack;
}

char* usable_start(char* mapping) {
  const auto address = reinterpret_cast<uintptr_t>(mapping);
  return mapping + (round_up(address + slack, huge_page) - address);
}

// The slack is never touched, so on a CPU it costs address space only.
char* map_with_slack(size_t usable, MemoryType type) {
  void* mapped = nullptr;
  if constexpr (KP_DETAIL_OFFLOADS)
    mapped = offload::allocate(mapping_bytes(usable), type);
  else
    mapped = mmap(nullptr, mapping_bytes(usable), PROT_READ | PROT_WRITE,
                  MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (!mapped || mapped == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
  if (device_facts().reaches_host_memory)
    madvise(usable_start(static_cast<char*>(mapped)), round_up(usable, huge_page), MADV_HUGEPAGE);
#endif
  return static_cast<char*>(mapped);
}

}  // namespace

Chunk Heap::take(size_t bytes) {
  const size_t rounded = size_class(bytes);
  const Chunk chunk = rounded <= largest_small ? take_small(rounded) : take_large(rounded);
  mark(chunk, false);
  return chunk;
}

Chunk Heap::take_small(size_t bytes) {
  if (std::vector<char*>& freed = free_small_[bytes]; !freed.empty()) {
    char* start = freed.back();
    freed.pop_back();
    return {start, bytes, nullptr};
  }
  // The gap staggers neighbours, and takes the small overruns that a GPU's padding would.
  const size_t with_gap = bytes + (bytes < 16 << 10 ? alignment : 5 * alignment);
  if (arena_left_ < with_gap) {
    char* mapping = map_with_slack(arena_bytes, type_);
    if (!mapping) return {};
    arena_next_ = usable_start(mapping);
    arena_left_ = arena_bytes;
  }
  char* start = arena_next_;
  arena_next_ += with_gap;
  arena_left_ -= with_gap;
  return {start, bytes, nullptr};
}

Chunk Heap::take_large(size_t bytes) {
  for (auto freed = free_large_.begin(); freed != free_large_.end(); ++freed) {
    if (freed->bytes != bytes) continue;
    const Chunk chunk = *freed;
    free_large_.erase(freed);
    free_large_bytes_ -= bytes;
    return chunk;
  }
  // What is kept for reuse must not add to the program's peak.
  trim_to(free_large_bytes_ > bytes ? free_large_bytes_ - bytes : 0);
  char* mapping = map_with_slack(bytes + max_stagger, type_);
  if (!mapping && free_large_bytes_ != 0) {
    trim_to(0);
    mapping = map_with_slack(bytes + max_stagger, type_);
  }
  if (!mapping) return {};
  return {usable_start(mapping) + large_count_++ % stagger_count * stagger_step, bytes, mapping};
}

void Heap::give_back(const Chunk& chunk) {
  mark(chunk, true);
  if (!chunk.mapping) return free_small_[chunk.bytes].push_back(chunk.start);
  free_large_.push_back(chunk);
  free_large_bytes_ += chunk.bytes;
  trim_to(device_facts().available_memory / 8);
}

void Heap::trim_to(size_t bytes) {
  for (; free_large_bytes_ > bytes; free_large_.pop_front()) {
    const Chunk& oldest = free_large_.front();
    mark(oldest, false);
    if constexpr (KP_DETAIL_OFFLOADS)
      offload::release(oldest.mapping, type_);
    else
      munmap(oldest.mapping, mapping_bytes(oldest.bytes + max_stagger));
    free_large_bytes_ -= oldest.bytes;
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
