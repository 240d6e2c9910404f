// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The part of NVML that describes a device, answered from device attributes.
// <kp/management_queries.hpp> has the rest.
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
  management_no_permission = 4,
  management_already_initialized = 5,
  management_not_found = 6,
  management_insufficient_size = 7,
  management_insufficient_power = 8,
  management_driver_not_loaded = 9,
  management_timeout = 10,
  management_irq_issue = 11,
  management_library_not_found = 12,
  management_function_not_found = 13,
  management_corrupted_inforom = 14,
  management_gpu_is_lost = 15,
  management_reset_required = 16,
  management_operating_system = 17,
  management_lib_rm_version_mismatch = 18,
  management_in_use = 19,
  management_memory = 20,
  management_no_data = 21,
  management_insufficient_resources = 23,
  management_freq_not_supported = 24,
  management_argument_version_mismatch = 25,
  management_deprecated = 26,
  management_not_ready = 27,
  management_gpu_not_found = 28,
  management_invalid_state = 29,
  management_unknown = 999,
};

enum ClockType {
  graphics_clock = 0,
  multiprocessor_clock = 1,
  memory_clock = 2,
  video_clock = 3,
};

struct ManagedObject;
}

using ManagedDevice = ManagedObject*;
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
