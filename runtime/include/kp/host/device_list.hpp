// Devices as values. <kp/device.hpp> has the calls that act on the thread's current device.
#pragma once

#include <stddef.h>

#include <kp/device.hpp>
#include <kp/owners/view.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

// A question that fails gives 0 or an empty name, and sets the last error.
class Device {
 public:
  constexpr explicit Device(int index) : index_(index) {}

  // The native number of the device.
  constexpr int index() const { return index_; }
  const char* name() const;
  size_t total_memory() const;
  size_t free_memory() const;

  // For the calling thread.
  Error make_current() const { return set_device(index_); }
  // Frees every allocation, queue and event of the device.
  Error reset() const;

  constexpr bool operator==(Device other) const { return index_ == other.index_; }
  constexpr bool operator!=(Device other) const { return index_ != other.index_; }

 private:
  int index_;
};

// Makes a device the thread's current one until the end of the scope.
class DeviceScope {
 public:
  explicit DeviceScope(Device device);
  DeviceScope(const DeviceScope&) = delete;
  DeviceScope& operator=(const DeviceScope&) = delete;
  ~DeviceScope();

  Error status() const { return status_; }

 private:
  Device before_;
  Error status_;
};

}  // namespace types

// Empty where there is no device or no driver.
View<const Device> devices();
Device current_device();
Error wait(Device device);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
