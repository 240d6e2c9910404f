// The one device that a CPU back end has.
#include <algorithm>
#include <atomic>
#include <cstring>
#include <map>
#include <mutex>
#include <vector>

#include <kp/detail/version.h>
#include <kp/device.hpp>
#include <kp/host/settings.hpp>
#include <kp/symbol.hpp>

#include "../../../src/block_cache.hpp"
#include "launch.hpp"
#include "memory.hpp"
#include "offload.hpp"
#include "queue.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

// Settings that programs read back. Only the stack size has an effect.
struct Configuration {
  unsigned flags = device_map_host;
  CacheConfig cache = cache_prefer_none;
  SharedMemoryConfig banks = bank_size_four_byte;
  size_t limits[limit_persisting_l2_cache_size + 1] = {1024, 1 << 20, 8 << 20, 2, 2048, 64, 0};
};

struct FirstValue {
  size_t bytes;
  std::vector<char> value;  // Empty for zeros.
};

// A page that was never written stays unmapped, since only bytes that differ are stored.
void restore(const void* address, const FirstValue& first) {
  char* bytes = static_cast<char*>(const_cast<void*>(address));
  if (!first.value.empty()) {
    std::memcpy(bytes, first.value.data(), first.bytes);
    return;
  }
  constexpr size_t page = 4096;
  static constexpr char zeros[page] = {};
  for (size_t done = 0; done < first.bytes; done += page)
    if (const size_t count = std::min(page, first.bytes - done);
        std::memcmp(bytes + done, zeros, count) != 0)
      std::memset(bytes + done, 0, count);
}

struct DeviceState {
  std::mutex mutex;
  std::map<const void*, FirstValue> variables;
  Configuration configuration;
};

std::atomic<unsigned long long> resets{0};

template <class Use>
Error configure(bool valid, Use use, Error otherwise = error_invalid_value) {
  if (const Error status = require(valid, otherwise)) return status;
  DeviceState& device = immortal<DeviceState>();
  const std::lock_guard lock(device.mutex);
  use(device.configuration);
  return success;
}

bool is_known(Limit limit) {
  return static_cast<unsigned>(limit) <= limit_persisting_l2_cache_size;
}

// These answers need no working device, so a fault does not stop them.
Error answer(int* result, int value) {
  if (!result) return record(error_invalid_value);
  *result = value;
  return success;
}

}  // namespace

unsigned long long detail::current_context() { return resets; }
bool detail::is_alive(unsigned long long context) { return context == current_context(); }

Error get_device_count(int* count) { return answer(count, 1); }
Error get_device(int* device) { return answer(device, 0); }
Error set_device(int device) { return record(is_device(device) ? success : error_invalid_device); }
Error synchronize_device() {
  return in_kernel() ? wait_for_children() : after_device_wait(finish_work());
}

Error reset_device() {
  if (finish_work() == error_not_permitted) return error_not_permitted;
  forget_blocks_of_device();
  destroy_queues();
  destroy_events();
  free_all_memory();
  clear_fault();
  forget_task_errors();
  DeviceState& device = immortal<DeviceState>();
  const std::lock_guard lock(device.mutex);
  device.configuration = {};
  for (const auto& [address, first] : device.variables) restore(address, first);
  if constexpr (KP_DETAIL_OFFLOADS) offload::restore_variables();
  ++resets;
  return success;
}

detail::ResetVariable::ResetVariable(Symbol symbol, bool starts_as_zero)
    : address_(symbol.address) {
  const char* bytes = static_cast<const char*>(symbol.address);
  DeviceState& device = immortal<DeviceState>();
  const std::lock_guard lock(device.mutex);
  device.variables.try_emplace(
      address_, FirstValue{symbol.bytes, {bytes, bytes + (starts_as_zero ? 0 : symbol.bytes)}});
}

detail::ResetVariable::~ResetVariable() {
  DeviceState& device = immortal<DeviceState>();
  const std::lock_guard lock(device.mutex);
  device.variables.erase(address_);
}

Error get_device_flags(unsigned* flags) {
  return configure(flags, [&](Configuration& current) { *flags = current.flags; });
}

Error set_device_flags(unsigned flags) {
  const unsigned schedule = flags & device_schedule_mask;
  const bool valid = flags <= device_flags_mask && (schedule & (schedule - 1)) == 0;
  return configure(valid, [&](Configuration& current) { current.flags = flags | device_map_host; });
}

Error get_limit(size_t* value, Limit limit) {
  if (!value) return require(false);
  return configure(
      is_known(limit), [&](Configuration& current) { *value = current.limits[limit]; },
      error_unsupported_limit);
}

Error set_limit(Limit limit, size_t value) {
  if (limit == limit_stack_size) {
    // CUDA's largest. The same calls take more stack on a CPU, so fibers get a multiple.
    if (const Error status = require(value <= 512 << 10)) return status;
    if (4 * value > get_fiber_stack_size()) set_fiber_stack_size(4 * value);
  }
  return configure(
      is_known(limit), [&](Configuration& current) { current.limits[limit] = value; },
      error_unsupported_limit);
}

Error get_cache_config(CacheConfig* config) {
  return configure(config, [&](Configuration& current) { *config = current.cache; });
}

Error set_cache_config(CacheConfig config) {
  return configure(true, [&](Configuration& current) { current.cache = config; });
}

// The bank size is fixed, as on every GPU since Maxwell.
Error get_shared_memory_config(SharedMemoryConfig* config) {
  return configure(config, [&](Configuration& current) { *config = current.banks; });
}

Error set_shared_memory_config(SharedMemoryConfig config) {
  return require(config <= bank_size_eight_byte);
}

// A device is not its own peer.
Error can_access_peer(int* can_access, int device, int peer) {
  return device == 0 && peer == 0 ? answer(can_access, 0) : record(error_invalid_device);
}
Error enable_peer_access(int, unsigned flags) {
  return require(false, flags == 0 ? error_invalid_device : error_invalid_value);
}
Error disable_peer_access(int peer) {
  return require(false, peer == 0 ? error_peer_access_not_enabled : error_invalid_device);
}
Error get_peer_attribute(int*, PeerAttribute, int, int) { return record(error_invalid_device); }

Error get_driver_version(int* version) { return answer(version, KP_RUNTIME_VERSION); }
Error get_runtime_version(int* version) { return answer(version, KP_RUNTIME_VERSION); }

// As in CUDA with no profiler attached.
Error start_profiler() { return sticky_error(); }
Error stop_profiler() { return sticky_error(); }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
