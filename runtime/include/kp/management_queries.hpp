// The rest of NVML, in kp::management. On cuda the driver's library answers, if it is installed.
// Elsewhere a call gives management_not_supported, unless the device's properties hold its answer.
#pragma once

#include <stdio.h>
#include <string.h>

#include <kp/detail/managed_device.hpp>
#include <kp/host.hpp>
#include <kp/tables/management_queries.hpp>

#if KP_DETAIL_HAS_TOOLKIT
#include <kp/backend/driver_library.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace management {
namespace detail {

inline ManagementStatus check_started() {
  unsigned count = 0;
  return get_managed_device_count(&count);
}

inline ManagementStatus describe(ManagedDevice device, bool has_arguments,
                                 DeviceProperties& properties) {
  ManagedDevice known = nullptr;
  if (const ManagementStatus status = get_managed_device(kp::detail::index_of(device), &known))
    return status;
  if (!has_arguments) return management_invalid_argument;
  return get_device_properties(&properties, kp::detail::index_of(device)) ? management_unknown
                                                                          : management_success;
}

#if KP_DETAIL_HAS_TOOLKIT
template <class... Arguments>
ManagementStatus call_native(const char* symbol, Arguments... arguments) {
  const auto function =
      kp::detail::find_function<ManagementStatus(Arguments...)>("libnvidia-ml.so.1", symbol);
  return function ? function(arguments...) : management_not_supported;
}

// The library numbers its devices in another order.
template <class T>
T to_native(T other) {
  return other;
}
inline ManagedDevice to_native(ManagedDevice device) {
  char bus[32] = {};
  ManagedDevice native = nullptr;
  if (!get_pci_bus_id(bus, sizeof bus, kp::detail::index_of(device)))
    call_native("nvmlDeviceGetHandleByPciBusId_v2", +bus, &native);
  return native;
}
#endif

template <auto, class... Arguments>
ManagementStatus call_loaded([[maybe_unused]] const char* symbol,
                             [[maybe_unused]] Arguments... arguments) {
  if (const ManagementStatus status = check_started()) return status;
#if KP_DETAIL_HAS_TOOLKIT
  // A handle that the library gives would not be one of ours.
  static const ManagementStatus started = call_native("nvmlInit_v2");
  if (!started && !(std::is_same_v<Arguments, ManagedDevice*> || ...))
    return call_native(symbol, detail::to_native(arguments)...);
#endif
  return management_not_supported;
}

}  // namespace detail

inline ManagementStatus init_with_flags(unsigned) { return start_management(); }

inline ManagementStatus system_get_cuda_driver_version(int* version) {
  if (!version) return management_invalid_argument;
  return get_driver_version(version) ? management_unknown : management_success;
}
inline constexpr auto system_get_cuda_driver_version_v2 = system_get_cuda_driver_version;

inline ManagementStatus get_index(ManagedDevice device, unsigned* index) {
  DeviceProperties properties;
  if (const ManagementStatus status = detail::describe(device, index, properties)) return status;
  *index = kp::detail::index_of(device);
  return management_success;
}

inline ManagementStatus get_cuda_compute_capability(ManagedDevice device, int* major, int* minor) {
  DeviceProperties properties;
  if (const ManagementStatus status = detail::describe(device, major && minor, properties))
    return status;
  *major = properties.major, *minor = properties.minor;
  return management_success;
}

inline ManagementStatus get_memory_bus_width(ManagedDevice device, unsigned* bits) {
  DeviceProperties properties;
  if (const ManagementStatus status = detail::describe(device, bits, properties)) return status;
  *bits = properties.memoryBusWidth;
  return management_success;
}

inline ManagementStatus get_uuid(ManagedDevice device, char* text, unsigned length) {
  DeviceProperties properties;
  if (const ManagementStatus status = detail::describe(device, text, properties)) return status;
  if (length < sizeof "GPU-01234567-0123-0123-0123-0123456789ab")
    return management_insufficient_size;
  int written = snprintf(text, length, "GPU");
  for (int at = 0; at < 16; ++at)
    written += snprintf(text + written, length - written,
                        at == 0 || (at >= 4 && at <= 10 && at % 2 == 0) ? "-%02x" : "%02x",
                        properties.uuid.bytes[at] & 0xff);
  return management_success;
}

inline ManagementStatus get_handle_by_uuid(const char* wanted, ManagedDevice* device) {
  if (!wanted || !device) return management_invalid_argument;
  char text[64];
  for (int index = 0;; ++index) {
    const ManagementStatus status = get_uuid(kp::detail::managed_device(index), text, sizeof text);
    if (status) return status == management_invalid_argument ? management_not_found : status;
    if (strcmp(text, wanted) == 0) return get_managed_device(index, device);
  }
}

inline ManagementStatus get_pci_info(ManagedDevice device, PciInfo* info) {
  if (!detail::call_loaded<get_pci_info>("nvmlDeviceGetPciInfo_v3", device, info))
    return management_success;
  DeviceProperties properties;
  if (const ManagementStatus status = detail::describe(device, info, properties)) return status;
  *info = {};
  info->domain = properties.pciDomainID, info->bus = properties.pciBusID,
  info->device = properties.pciDeviceID;
  snprintf(info->busIdLegacy, sizeof info->busIdLegacy, "%04X:%02X:%02X.0", info->domain & 0xffff,
           info->bus & 0xff, info->device & 0xff);
  snprintf(info->busId, sizeof info->busId, "%08X:%02X:%02X.0", info->domain, info->bus,
           info->device);
  return management_success;
}

inline ManagementStatus get_memory_info(ManagedDevice device, Memory* memory) {
  if (!detail::call_loaded<get_memory_info>("nvmlDeviceGetMemoryInfo", device, memory))
    return management_success;
  DeviceProperties properties;
  if (const ManagementStatus status = detail::describe(device, memory, properties)) return status;
  int current = 0;
  size_t unused = 0, total = 0;
  const bool fails = kp::get_device(&current) || set_device(kp::detail::index_of(device)) ||
                     kp::get_memory_info(&unused, &total);
  set_device(current);
  *memory = {total, unused, total - unused};
  return fails ? management_unknown : management_success;
}

inline ManagementStatus get_memory_info_v2(ManagedDevice device, MemoryV2* memory) {
  Memory plain = {};
  if (const ManagementStatus status =
          management::get_memory_info(device, memory ? &plain : nullptr))
    return status;
  *memory = {memory->version, plain.total, 0, plain.free, plain.used};
  return management_success;
}

}  // namespace management
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#include <kp/tables/management_queries_calls.hpp>
