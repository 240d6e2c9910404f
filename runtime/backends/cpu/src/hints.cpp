// A CPU has one memory and no cache to steer, so hints are checked and remembered.
#include <stdint.h>

#include <algorithm>
#include <map>
#include <mutex>

#include <kp/hints.hpp>

#include "../../../src/queue_windows.hpp"
#include "memory.hpp"
#include "status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

enum Topic { read_mostly, preferred_location, last_prefetch, accessed_by_device, accessed_by_host };

// What each byte of memory has been told on each topic. A key starts a run that ends at the next.
class Advice {
 public:
  void set(Topic topic, const void* pointer, size_t bytes, int value) {
    const std::lock_guard lock(mutex_);
    Runs& runs = topics_[topic];
    const auto start = reinterpret_cast<uintptr_t>(pointer), end = start + bytes;
    const int after = std::prev(runs.upper_bound(end))->second;
    runs.erase(runs.lower_bound(start), runs.upper_bound(end));
    if (std::prev(runs.upper_bound(start))->second != value) runs[start] = value;
    if (after != value) runs[end] = after;
  }

  // Nothing unless the whole range agrees.
  int get(Topic topic, const void* pointer, size_t bytes) {
    const std::lock_guard lock(mutex_);
    const Runs& runs = topics_[topic];
    const auto start = reinterpret_cast<uintptr_t>(pointer);
    const auto next = runs.upper_bound(start);
    return next != runs.end() && next->first < start + bytes ? nothing : std::prev(next)->second;
  }

  static constexpr int nothing = invalid_device_id;

 private:
  struct Runs : std::map<uintptr_t, int> {
    Runs() { emplace(0, nothing); }
  };

  std::mutex mutex_;
  Runs topics_[accessed_by_host + 1];
};

Advice& advice_given() { return immortal<Advice>(); }

// A KP_MANAGED variable is static data.
Error check_managed(const void* pointer, size_t bytes) {
  const Region region = find_region(pointer);
  const size_t left =
      region.type == memory_type_managed ? region.bytes_left : static_bytes_left(pointer, true);
  return require(left != 0 && bytes <= left);
}

Error check_location(MemoryLocation location) {
  if (location.type == location_device) return require(location.id == 0, error_invalid_device);
  return require(location.type >= location_host && location.type <= location_host_numa_current);
}

int device_of(MemoryLocation location) {
  return location.type == location_device ? 0 : cpu_device_id;
}

Error remember(Topic topic, const void* pointer, size_t bytes, int value) {
  if (const Error status = check_managed(pointer, bytes); status != success || bytes == 0)
    return status;
  advice_given().set(topic, pointer, bytes, value);
  return success;
}

}  // namespace

void detail::forget_advice(const void* pointer, size_t bytes) {
  for (int topic = 0; topic <= accessed_by_host; ++topic)
    advice_given().set(static_cast<Topic>(topic), pointer, bytes, Advice::nothing);
}

Error attach_async(QueueHandle queue, void* pointer, size_t bytes, unsigned flags) {
  if (const Error status = check_queue(queue)) return status;
  const bool own_queue = queue && queue != legacy_queue;
  if (const Error status = require(flags == attach_global || flags == attach_host ||
                                   (flags == attach_single && own_queue)))
    return status;
  return check_managed(pointer, bytes);
}

Error prefetch_to_location_async(const void* pointer, size_t bytes, MemoryLocation location,
                                 unsigned flags, QueueHandle queue) {
  if (const Error status = check_queue(queue)) return status;
  if (const Error status = require(flags == 0)) return status;
  if (const Error status = check_location(location)) return status;
  return remember(last_prefetch, pointer, bytes, device_of(location));
}

Error advise_memory_location(const void* pointer, size_t bytes, MemoryAdvice advice,
                             MemoryLocation location) {
  if (const Error status =
          require(advice >= advice_set_read_mostly && advice <= advice_unset_accessed_by))
    return status;
  const bool has_location =
      advice == advice_set_preferred_location || advice >= advice_set_accessed_by;
  if (const Error status = has_location ? check_location(location) : success) return status;
  const Topic access = location.type == location_device ? accessed_by_device : accessed_by_host;
  const Topic topics[] = {read_mostly, preferred_location, access};
  // Each piece of advice is followed by its undoing.
  const bool sets = advice % 2 == 1;
  return remember(topics[(advice - 1) / 2], pointer, bytes,
                  sets ? device_of(location) : Advice::nothing);
}

Error get_range_attribute(void* data, size_t data_bytes, RangeAttribute attribute,
                          const void* pointer, size_t bytes) {
  const bool fits = data_bytes == sizeof(int) || (attribute == range_accessed_by &&
                                                  data_bytes != 0 && data_bytes % sizeof(int) == 0);
  if (!data || !fits || bytes == 0) return require(false);
  if (const Error status = check_managed(pointer, bytes)) return status;
  const auto told = [&](Topic topic) { return advice_given().get(topic, pointer, bytes); };
  const size_t room = data_bytes / sizeof(int);
  int *next = static_cast<int*>(data), *const end = next + room;
  switch (attribute) {
    case range_read_mostly: *next = told(read_mostly) != Advice::nothing; break;
    case range_preferred_location: *next = told(preferred_location); break;
    case range_last_prefetch_location: *next = told(last_prefetch); break;
    case range_accessed_by:
      for (const int device : {told(accessed_by_device), told(accessed_by_host)})
        if (device != Advice::nothing && next != end) *next++ = device;
      std::fill(next, end, invalid_device_id);
      break;
    default: return require(false);
  }
  return success;
}

Error get_queue_attribute(QueueHandle queue, QueueAttribute attribute, QueueAttributeValue* value) {
  return recall_window(queue, attribute, value);
}

Error set_queue_attribute(QueueHandle queue, QueueAttribute attribute,
                          const QueueAttributeValue* value) {
  return remember_window(queue, attribute, value);
}

Error reset_persisting_cache() { return sticky_error(); }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
