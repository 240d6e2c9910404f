// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The part of NVML that describes a device, answered from device attributes: no NVML is linked.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace types {
enum ManagementStatus {
  management_success = 0,
  management_uninitialized = 1,
  management_invalid_argument = 2,
  management_not_supported = 3,
  management_not_found = 6,
  management_insufficient_size = 7,
  management_unknown = 999,
};

enum ClockType {
  graphics_clock = 0,
  multiprocessor_clock = 1,
  memory_clock = 2,
  video_clock = 3,
};

// Devices are numbered as for set_device.
struct ManagedDevice {
  int index;
};
}

inline constexpr int device_name_buffer_size = 64;
ManagementStatus start_management();
ManagementStatus stop_management();
const char* get_management_error_string(ManagementStatus status);
ManagementStatus get_managed_device_count(unsigned* count);
ManagementStatus get_managed_device(unsigned index, ManagedDevice* device);
ManagementStatus get_managed_device_by_pci_bus_id(const char* text, ManagedDevice* device);
ManagementStatus get_managed_device_name(ManagedDevice device, char* name, unsigned length);
// The peak rate rather than the present one, or 0 if it is unknown.
ManagementStatus get_peak_clock(ManagedDevice device, ClockType type, unsigned* megahertz);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
