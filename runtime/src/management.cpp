#include <string.h>

#include <atomic>

#include <kp/detail/managed_device.hpp>
#include <kp/device.hpp>
#include <kp/device_properties.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Starts and stops nest.
inline std::atomic<int> management_starts{0};

// Runs a query of the runtime. Its failure is no business of the program's last error.
template <class Query>
ManagementStatus ask_runtime(bool valid_arguments, ManagementStatus on_failure, Query query) {
  if (management_starts <= 0) return management_uninitialized;
  if (!valid_arguments) return management_invalid_argument;
  const bool was_clear = peek_last_error() == success;
  if (query() == success) return management_success;
  if (was_clear) get_last_error();
  return on_failure;
}

}  // namespace detail

ManagementStatus start_management() {
  ++detail::management_starts;
  return management_success;
}

ManagementStatus stop_management() {
  for (int count = detail::management_starts; count > 0;) {
    if (detail::management_starts.compare_exchange_weak(count, count - 1))
      return management_success;
  }
  return management_uninitialized;
}

const char* get_management_error_string(ManagementStatus status) {
  switch (status) {
    case management_success: return "Success";
    case management_uninitialized: return "Uninitialized";
    case management_invalid_argument: return "Invalid Argument";
    case management_not_supported: return "Not Supported";
    case management_not_found: return "Not Found";
    case management_insufficient_size: return "Insufficient Size";
    default: return "Unknown Error";
  }
}

ManagementStatus get_managed_device_count(unsigned* count) {
  int devices = 0;
  const ManagementStatus status =
      detail::ask_runtime(count, management_unknown, [&] { return get_device_count(&devices); });
  if (status == management_success) *count = devices;
  return status;
}

ManagementStatus get_managed_device(unsigned index, ManagedDevice* device) {
  unsigned count = 0;
  if (const ManagementStatus status = get_managed_device_count(&count)) return status;
  if (!device || index >= count) return management_invalid_argument;
  *device = detail::managed_device(static_cast<int>(index));
  return management_success;
}

ManagementStatus get_managed_device_by_pci_bus_id(const char* text, ManagedDevice* device) {
  int index = 0;
  const ManagementStatus status = detail::ask_runtime(
      text && device, management_not_found, [&] { return get_device_by_pci_bus_id(&index, text); });
  if (status == management_success) *device = detail::managed_device(index);
  return status;
}

ManagementStatus get_managed_device_name(ManagedDevice device, char* name, unsigned length) {
  DeviceProperties properties;
  const auto query = [&] { return get_device_properties(&properties, detail::index_of(device)); };
  if (const ManagementStatus status = detail::ask_runtime(name, management_invalid_argument, query))
    return status;
  const size_t bytes = strlen(properties.name) + 1;
  if (bytes > length) return management_insufficient_size;
  ::memcpy(name, properties.name, bytes);
  return management_success;
}

ManagementStatus get_peak_clock(ManagedDevice device, ClockType type, unsigned* megahertz) {
  const DeviceAttribute attribute =
      type == memory_clock ? attribute_memory_clock_rate : attribute_clock_rate;
  int kilohertz = 0;
  const auto query = [&] {
    return get_device_attribute(&kilohertz, attribute, detail::index_of(device));
  };
  if (const ManagementStatus status =
          detail::ask_runtime(megahertz, management_invalid_argument, query))
    return status;
  *megahertz = type == video_clock ? 0 : kilohertz / 1000;
  return management_success;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
