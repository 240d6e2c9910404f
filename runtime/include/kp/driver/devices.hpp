// The devices, which have the runtime's numbers.
#pragma once

#include <stdio.h>

#include <kp/backend/virtual_memory.hpp>
#include <kp/driver/status.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace driver {
namespace detail {

template <class Use>
DriverResult with_properties(Device device, bool is_valid, const Use& use) {
  if (!is_valid) return error_invalid_value;
  DeviceProperties properties;
  const DriverResult result =
      through_runtime([&] { return get_device_properties(&properties, device); });
  if (!result) use(properties);
  return result;
}

}  // namespace detail

inline DriverResult initialize(unsigned flags) {
  return flags == 0 ? driver_success : error_invalid_value;
}

inline DriverResult get_version(int* version) {
  return detail::through_runtime([&] { return kp::get_driver_version(version); });
}
inline DriverResult get_device_count(int* count) {
  return detail::through_runtime([&] { return kp::get_device_count(count); });
}
inline DriverResult get_pci_bus_id(char* text, int length, Device device) {
  return detail::through_runtime([&] { return kp::get_pci_bus_id(text, length, device); });
}
inline DriverResult get_device_by_pci_bus_id(Device* device, const char* text) {
  return detail::through_runtime([&] { return kp::get_device_by_pci_bus_id(device, text); });
}
inline DriverResult can_access_peer(int* can_access, Device device, Device peer) {
  return detail::through_runtime([&] { return kp::can_access_peer(can_access, device, peer); });
}
inline DriverResult get_limit(size_t* value, Limit limit) {
  return detail::through_runtime(
      [&] { return kp::get_limit(value, static_cast<kp::Limit>(limit)); });
}
inline DriverResult set_limit(Limit limit, size_t value) {
  return detail::through_runtime(
      [&] { return kp::set_limit(static_cast<kp::Limit>(limit), value); });
}

inline DriverResult get_device(Device* device, int number) {
  return detail::with_properties(number, device,
                                 [&](const DeviceProperties&) { *device = number; });
}
inline DriverResult get_device_name(char* name, int length, Device device) {
  return detail::with_properties(device, name && length > 0, [&](const DeviceProperties& all) {
    snprintf(name, length, "%.*s", length - 1, all.name);
  });
}
inline DriverResult get_device_uuid(Uuid* uuid, Device device) {
  return detail::with_properties(device, uuid,
                                 [&](const DeviceProperties& all) { *uuid = all.uuid; });
}
inline DriverResult get_total_memory(size_t* bytes, Device device) {
  return detail::with_properties(device, bytes,
                                 [&](const DeviceProperties& all) { *bytes = all.totalGlobalMem; });
}
inline DriverResult get_compute_capability(int* major, int* minor, Device device) {
  return detail::with_properties(device, major && minor, [&](const DeviceProperties& all) {
    *major = all.major, *minor = all.minor;
  });
}

// The attributes that the runtime lacks are of features, which the device lacks too.
inline DriverResult get_device_attribute(int* value, DeviceAttribute attribute, Device device) {
  return detail::with_properties(device, value && attribute > 0, [&](const DeviceProperties&) {
    if (attribute == virtual_memory_management_supported)
      *value = kp::detail::has_virtual_memory(device);
    else if (detail::through_runtime([&] {
               return kp::get_device_attribute(value, static_cast<kp::DeviceAttribute>(attribute),
                                               device);
             }))
      *value = 0;
  });
}

}  // namespace driver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
