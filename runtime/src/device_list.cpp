#include <string>
#include <vector>

#include <kp/host/device_list.hpp>
#include <kp/memory.hpp>

#include "core.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace {

struct DeviceList {
  DeviceList() {
    int count = 0;
    if (get_device_count(&count) != success) return;
    for (int index = 0; index < count; ++index) {
      DeviceProperties properties = {};
      detail::describe_device(properties, index);
      devices.emplace_back(index);
      names.emplace_back(properties.name);
    }
  }

  std::vector<Device> devices;
  std::vector<std::string> names;
};

struct MemorySizes {
  size_t free = 0;
  size_t total = 0;
};

MemorySizes memory_of(Device device) {
  MemorySizes sizes;
  const DeviceScope scope(device);
  if (scope.status() == success) get_memory_info(&sizes.free, &sizes.total);
  return sizes;
}

}  // namespace

const char* Device::name() const {
  const auto& names = detail::immortal<DeviceList>().names;
  if (static_cast<size_t>(index_) < names.size()) return names[index_].c_str();
  detail::record(error_invalid_device);
  return "";
}

size_t Device::total_memory() const { return memory_of(*this).total; }
size_t Device::free_memory() const { return memory_of(*this).free; }

Error Device::reset() const {
  const DeviceScope scope(*this);
  return scope.status() == success ? reset_device() : scope.status();
}

DeviceScope::DeviceScope(Device device)
    : before_(current_device()), status_(device == before_ ? success : device.make_current()) {}

DeviceScope::~DeviceScope() {
  if (current_device() != before_) before_.make_current();
}

View<const Device> devices() { return make_view(detail::immortal<DeviceList>().devices); }

Device current_device() {
  int index = 0;
  get_device(&index);
  return Device(index);
}

Error wait(Device device) {
  const DeviceScope scope(device);
  return scope.status() == success ? synchronize_device() : scope.status();
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
