// Device, managed and pinned memory under the checker.
//
// It is one range of addresses. Device memory grows upwards from the middle, and the kinds that the
// host may touch grow downwards, so a comparison tells who may use an address. Within the part
// in use, all but the live allocations is poisoned.
#pragma once

#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <optional>

#include <kp/memory.hpp>

#include "../launch_note.hpp"
#include "watch.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {

class Arena {
 public:
  struct Allocation {
    const char* kind() const;

    Window bytes, with_red_zones;
    MemoryType type;
    Trace allocated_at, freed_at = {};
    bool is_live = true, is_pooled = false;
  };

  Arena();

  Window whole() const { return {middle_ - half, 2 * half}; }
  Window device_half() const { return {middle_, half}; }
  Window in_use() const;

  // Null if there is no room.
  char* allocate(size_t bytes, MemoryType type);
  void free(const void* pointer);
  // A pool keeps its blocks, and lends each with the size that is asked for.
  void lend(const void* pointer, size_t bytes);
  void take_back(const void* pointer);

  std::optional<Allocation> nearest(uintptr_t address);
  void warn_of_leaks();

 private:
  static constexpr uintptr_t half = uintptr_t{1} << 38;

  uintptr_t find_room(size_t bytes, bool on_device);

  uintptr_t middle_;
  std::atomic<uintptr_t> low_, high_;
  std::mutex mutex_;
  std::map<uintptr_t, Allocation> allocations_;
  // Freed addresses rest, oldest first, before they are used again.
  std::deque<uintptr_t> resting_;
  size_t resting_bytes_ = 0;
  std::multimap<std::pair<bool, size_t>, uintptr_t> reusable_;
};

Arena& arena();

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
