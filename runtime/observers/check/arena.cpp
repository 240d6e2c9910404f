#include "arena.hpp"

#include <sys/mman.h>

#include <algorithm>

#include "../../backends/cpu/src/status.hpp"
#include "report.hpp"
#include "sanitizer.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {
namespace {

constexpr size_t page = 4096;
constexpr size_t most_resting_bytes = size_t{2} << 30;

// A byte of red zone costs an eighth of a byte of shadow, so very many allocations get less.
size_t red_zone_for(size_t bytes, size_t allocations) {
  const size_t least = allocations < 4096 ? 64 << 10 : page;
  return round_up(std::clamp<size_t>(size_class(bytes), least, 16 << 20), page);
}

void poison(Window range) { __asan_poison_memory_region(pointer_to(range.start), range.bytes); }
void unpoison(Window range) { __asan_unpoison_memory_region(pointer_to(range.start), range.bytes); }

}  // namespace

const char* Arena::Allocation::kind() const {
  return type == memory_type_device ? "device" : type == memory_type_host ? "pinned" : "managed";
}

Arena::Arena() {
  void* mapped = mmap(nullptr, 2 * half, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapped == MAP_FAILED) fatal("the checker cannot reserve addresses for device memory");
  low_ = high_ = middle_ = number_of(mapped) + half;
}

Window Arena::in_use() const {
  const uintptr_t low = low_;
  return {low, high_ - low};
}

uintptr_t Arena::find_room(size_t bytes, bool on_device) {
  if (const auto found = reusable_.find({on_device, bytes}); found != reusable_.end()) {
    const auto old = allocations_.find(found->second);
    const uintptr_t start = old->second.with_red_zones.start;
    allocations_.erase(old);
    reusable_.erase(found);
    return start;
  }
  if (bytes > half - (on_device ? high_ - middle_ : middle_ - low_)) return 0;
  return on_device ? high_.fetch_add(bytes) : low_ -= bytes;
}

char* Arena::allocate(size_t bytes, MemoryType type) {
  const Trace trace = Trace::here();
  const std::lock_guard lock(mutex_);
  const size_t red = red_zone_for(bytes, allocations_.size());
  const size_t total = red + round_up(size_class(bytes), page) + red;
  const uintptr_t room = find_room(total, type == memory_type_device);
  if (room == 0) return nullptr;
  const Window usable = {room + red, bytes};
  const uintptr_t last_word = usable.end() / 8 * 8;
  poison({room, red});
  poison({last_word, room + total - last_word});
  unpoison(usable);
  allocations_[usable.start] = {usable, {room, total}, type, trace};
  return pointer_to(usable.start);
}

void Arena::free(const void* pointer) {
  const Trace trace = Trace::here();
  const std::lock_guard lock(mutex_);
  Allocation& allocation = allocations_.at(number_of(pointer));
  if (allocation.is_live) allocation.freed_at = trace;
  allocation.is_live = false;
  const Window whole = allocation.with_red_zones;
  poison(whole);
  madvise(pointer_to(whole.start), whole.bytes, MADV_DONTNEED);
  resting_.push_back(allocation.bytes.start);
  for (resting_bytes_ += whole.bytes; resting_bytes_ > most_resting_bytes && resting_.size() > 1;
       resting_.pop_front()) {
    const Allocation& oldest = allocations_.at(resting_.front());
    reusable_.insert(
        {{oldest.type == memory_type_device, oldest.with_red_zones.bytes}, resting_.front()});
    resting_bytes_ -= oldest.with_red_zones.bytes;
  }
}

void Arena::lend(const void* pointer, size_t bytes) {
  const std::lock_guard lock(mutex_);
  Allocation& allocation = allocations_.at(number_of(pointer));
  // Work that is already running must not see the block poisoned for a moment.
  const uintptr_t end = allocation.bytes.start + bytes;
  unpoison({allocation.bytes.start, bytes});
  poison({end, allocation.with_red_zones.end() - end});
  allocation.bytes.bytes = bytes;
  allocation.is_live = allocation.is_pooled = true;
}

void Arena::take_back(const void* pointer) {
  const std::lock_guard lock(mutex_);
  const auto found = allocations_.find(number_of(pointer));
  if (found == allocations_.end() || !found->second.is_pooled) return;
  found->second.is_live = false;
  poison(found->second.with_red_zones);
}

std::optional<Arena::Allocation> Arena::nearest(uintptr_t address) {
  const std::lock_guard lock(mutex_);
  if (allocations_.empty() || !whole().holds(address)) return std::nullopt;
  const auto above = allocations_.upper_bound(address);
  const bool is_above =
      above == allocations_.begin() ||
      (above != allocations_.end() && above->second.with_red_zones.holds(address));
  return (is_above ? above : std::prev(above))->second;
}

void Arena::warn_of_leaks() {
  struct Leak {
    size_t bytes, count;
    const char* kind;
  };
  const std::lock_guard lock(mutex_);
  std::map<Trace, Leak> leaks;
  for (const auto& [start, allocation] : allocations_) {
    if (!allocation.is_live) continue;
    Leak& leak = leaks[allocation.allocated_at];
    leak = {leak.bytes + allocation.bytes.bytes, leak.count + 1, allocation.kind()};
  }
  for (const auto& [trace, leak] : leaks)
    Message(trace, format("leak: %zu bytes of %s memory in %zu allocation%s are never freed",
                          leak.bytes, leak.kind, leak.count, leak.count == 1 ? "" : "s"))
        .warn();
}

Arena& arena() { return immortal<Arena>(); }

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
