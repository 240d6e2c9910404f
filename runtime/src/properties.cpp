// Properties are built from attributes, so the two always agree, and the fields that a native
// structure has dropped are still filled in.
#include <kp/device.hpp>
#include <kp/device_properties.hpp>

#include "core.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace {
int highest_architecture = 0;  // Set while the program starts.
}

bool detail::claim_architecture(int architecture) noexcept {
  if (architecture > highest_architecture) highest_architecture = architecture;
  return true;
}

int detail::claimed_architecture() {
  return highest_architecture != 0 ? highest_architecture : KP_PORTABLE_ARCH;
}

Error get_device_properties(DeviceProperties* properties, int device) {
  if (!properties) return detail::record(error_invalid_value);
  *properties = {};
  Error status = detail::describe_device(*properties, device);
  const auto fill = [&](auto& field, DeviceAttribute attribute) {
    int value = 0;
    if (status == success) status = get_device_attribute(&value, attribute, device);
    field = value;
  };
#define KP_PROPERTY(field, attribute) fill(properties->field, attribute);
#include "property_attributes.inc"
#undef KP_PROPERTY
  return status;
}

Error choose_device(int* device, const DeviceProperties* wanted) {
  if (!device || !wanted) return detail::record(error_invalid_value);
  int count = 0;
  if (const Error status = get_device_count(&count)) return status;
  *device = 0;
  for (int candidate = 0; candidate < count; ++candidate) {
    DeviceProperties offered;
    if (const Error status = get_device_properties(&offered, candidate)) return status;
    const bool capable = offered.major != wanted->major ? offered.major > wanted->major
                                                        : offered.minor >= wanted->minor;
    if (capable && offered.totalGlobalMem >= wanted->totalGlobalMem) {
      *device = candidate;
      break;
    }
  }
  return success;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
