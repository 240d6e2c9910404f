#include <atomic>

#include <kp/detail/version.h>
#include <kp/host/device_list.hpp>
#include <kp/host/settings.hpp>

#include "../../../src/block_cache.hpp"
#include "../../../src/tasks.hpp"
#include "native_call.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

// A context is its device's number of resets times this, plus the device.
constexpr unsigned max_devices = 256;
std::atomic<unsigned long long> resets[max_devices];

}  // namespace

unsigned long long detail::current_context() {
  int device = 0;
  get_device(&device);
  return resets[device % max_devices] * max_devices + device % max_devices;
}

bool detail::is_alive(unsigned long long context) {
  if (resets[context % max_devices] != context / max_devices) return false;
  int device = 0;
  return converted(KP_NATIVE_NAME(GetDevice)(&device)) != error_runtime_unloading;
}

Error detail::finish_work() { return checked(KP_NATIVE_NAME(DeviceSynchronize)()); }

// The default queue is the current device's.
void detail::mark_use(EventHandle& event, QueueHandle queue, unsigned long long context) {
  const DeviceScope scope{Device(static_cast<int>(context % max_devices))};
  // HIP leaves a second record undefined while the first is pending.
  if (!is_cuda && !has_completed(event)) {
    destroy_event(event);
    create_event_with_flags(&event, event_disable_timing);
  }
  KP_CALL(EventRecord, event, native(queue));
}

Error get_device_count(int* count) { return KP_CALL(GetDeviceCount, count); }
Error get_device(int* device) { return KP_CALL(GetDevice, device); }
Error set_device(int device) { return KP_CALL(SetDevice, device); }
Error synchronize_device() { return after_device_wait(finish_work()); }

Error reset_device() {
  forget_blocks_of_device();
  forget_task_errors();
  ++resets[current_context() % max_devices];
  return checked(KP_NATIVE_NAME(DeviceReset)());
}

Error get_device_flags(unsigned* flags) { return KP_CALL(GetDeviceFlags, flags); }
Error set_device_flags(unsigned flags) { return KP_CALL(SetDeviceFlags, flags); }
Error get_limit(size_t* value, Limit limit) {
  return KP_CALL(DeviceGetLimit, value, AsNative{limit});
}

Error set_limit([[maybe_unused]] Limit limit, [[maybe_unused]] size_t value) {
#if defined(KP_BACKEND_HIP) && HIP_VERSION < 50300000
  return record(error_unsupported_limit);
#else
  return KP_CALL(DeviceSetLimit, AsNative{limit}, value);
#endif
}

Error get_cache_config(CacheConfig* config) {
  if (!config) return record(error_invalid_value);
  auto value = KP_NATIVE_NAME(FuncCachePreferNone);
  const Error status = KP_CALL(DeviceGetCacheConfig, &value);
  *config = static_cast<CacheConfig>(value);
  return status;
}

// It is only a preference. AMD GPUs have nothing to configure, and HIP calls that an error.
Error set_cache_config(CacheConfig config) {
  return is_cuda ? KP_CALL(DeviceSetCacheConfig, AsNative{config}) : success;
}

// The bank size is fixed on every GPU that these runtimes support, and the native calls deprecated.
Error get_shared_memory_config(SharedMemoryConfig* config) {
  if (!config) return record(error_invalid_value);
  *config = bank_size_four_byte;
  return success;
}

Error set_shared_memory_config(SharedMemoryConfig config) {
  return record(config <= bank_size_eight_byte ? success : error_invalid_value);
}

Error can_access_peer(int* can_access, int device, int peer) {
  return KP_CALL(DeviceCanAccessPeer, can_access, device, peer);
}
Error enable_peer_access(int peer, unsigned flags) {
  return KP_CALL(DeviceEnablePeerAccess, peer, flags);
}
Error disable_peer_access(int peer) { return KP_CALL(DeviceDisablePeerAccess, peer); }

Error get_peer_attribute(int* value, PeerAttribute attribute, int source_device,
                         int target_device) {
  // HIP numbers the same attributes from 0.
  return KP_CALL(DeviceGetP2PAttribute, value, AsNative{attribute - (is_cuda ? 0 : 1)},
                 source_device, target_device);
}

#ifdef KP_BACKEND_CUDA

Error get_driver_version(int* version) { return KP_CALL(DriverGetVersion, version); }
Error get_runtime_version(int* version) { return KP_CALL(RuntimeGetVersion, version); }

// Their header is a separate package of the toolkit, but the library always has them.
extern "C" cudaError_t cudaProfilerStart();
extern "C" cudaError_t cudaProfilerStop();

Error start_profiler() { return checked(cudaProfilerStart()); }
Error stop_profiler() { return checked(cudaProfilerStop()); }

#else

// Programs compare versions with CUDA's numbers, so HIP's own would mislead them.
Error get_runtime_version(int* version) {
  if (!version) return record(error_invalid_value);
  *version = KP_RUNTIME_VERSION;
  return success;
}

Error get_driver_version(int* version) { return get_runtime_version(version); }

// HIP's own calls always fail. These behave as CUDA's do with no profiler attached.
Error start_profiler() { return success; }
Error stop_profiler() { return success; }

#endif

int get_thread_count() { return 0; }
Error set_thread_count(int) { return success; }
size_t get_fiber_stack_size() { return 0; }
Error set_fiber_stack_size(size_t) { return success; }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
