// The back end's device, as PyTorch knows it. Its `device_type` is kCPU or kCUDA.
#pragma once

#include <ATen/Context.h>
#include <ATen/DeviceGuard.h>
#include <ATen/TensorUtils.h>
#include <c10/core/impl/VirtualGuardImpl.h>

#include <algorithm>
#include <string>
#include <vector>

#include <kp/backend/torch.hpp>
#include <kp/torch/checks.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace torch {

inline constexpr bool shares_host_memory = device_type == c10::kCPU;
// Stands for kCPU in a test that turns away what kernels cannot read.
inline constexpr c10::DeviceType off_device_type = shares_host_memory ? c10::kMeta : c10::kCPU;
inline constexpr c10::Backend backend = shares_host_memory ? c10::Backend::CPU : c10::Backend::CUDA;
inline constexpr c10::DispatchKey dispatch_key = c10::DispatchKey::KP_TORCH_KEY,
                                  autograd_key = c10::DispatchKey::KP_TORCH_AUTOGRAD_KEY;

inline c10::DeviceType type_of(c10::Device device) { return device.type(); }
inline c10::DeviceType type_of(const at::TensorBase& tensor) { return tensor.device().type(); }
inline c10::DeviceType type_of(const at::DeprecatedTypeProperties& type) {
  return type.device_type();
}

// Whether kernels can use a tensor, or those of a device or a type.
template <class Subject>
bool on_device(const Subject& subject) {
  return torch::type_of(subject) == device_type;
}
template <class Subject>
bool off_device(const Subject& subject) {
  return torch::type_of(subject) == off_device_type;
}

// For a name such as "cuda" or "cuda:1".
inline c10::Device device_named(const std::string& name) {
  return {device_type, c10::Device(name).index()};
}

// Goes before a transfer, which PyTorch leaves out where host and device are one. Its result must
// still outlive its source, and not change with it.
inline at::Tensor separate(const at::Tensor& tensor) {
  return shares_host_memory ? tensor.clone() : tensor;
}

// Only a GPU can pin memory.
inline at::Tensor pinned(const at::Tensor& tensor) {
  return shares_host_memory ? tensor.clone() : tensor.pin_memory();
}

inline c10::DeviceIndex device_count() {
  return c10::impl::VirtualGuardImpl(device_type).deviceCount();
}
inline bool is_available() { return device_count() > 0; }

// PyTorch gives a CPU the index -1, which elsewhere stands for the current device.
inline c10::DeviceIndex current_device() {
  return std::max<c10::DeviceIndex>(c10::impl::VirtualGuardImpl(device_type).getDevice().index(),
                                    0);
}
inline c10::Device device_at(c10::DeviceIndex index) {
  return {device_type, index < 0 ? current_device() : index};
}
inline void set_device(c10::DeviceIndex index) {
  c10::impl::VirtualGuardImpl(device_type).setDevice(device_at(index));
}

inline void synchronize(int64_t index = -1) {
  const c10::DeviceGuard guard(device_at(static_cast<c10::DeviceIndex>(index)));
  check(synchronize_device());
}

inline DeviceProperties* device_properties(int64_t index = -1) {
  static std::vector<DeviceProperties> all = [] {
    std::vector<DeviceProperties> found(device_count());
    for (size_t at = 0; at < found.size(); ++at)
      check(get_device_properties(&found[at], static_cast<int>(at)));
    return found;
  }();
  return &all.at(index < 0 ? current_device() : index);
}
inline int lanes_per_warp() { return warp_size; }

inline c10::Allocator* allocator() { return c10::GetAllocator(device_type); }
inline void* allocate(size_t bytes) { return allocator()->raw_allocate(bytes); }
inline void deallocate(void* memory) {
  if (memory) allocator()->raw_deallocate(memory);
}

inline void check_all_on_device(at::CheckedFrom name, c10::ArrayRef<at::TensorArg> tensors) {
  if (!shares_host_memory) return at::checkAllSameGPU(name, tensors);
  for (const at::TensorArg& tensor : tensors)
    if (tensor->defined()) at::checkDeviceType(name, {*tensor}, device_type);
}
inline void check_same_device(at::CheckedFrom name, const at::TensorArg& one,
                              const at::TensorArg& other) {
  check_all_on_device(name, {one, other});
}

class DeviceGuard : public c10::DeviceGuard {
 public:
  explicit DeviceGuard(c10::DeviceIndex index) : c10::DeviceGuard(device_at(index)) {}
  explicit DeviceGuard(c10::Device device) : c10::DeviceGuard(checked(device)) {}

  void set_device(c10::Device device) { reset_device(checked(device)); }

  static c10::Device checked(c10::Device device) {
    TORCH_CHECK(on_device(device), "this operator takes tensors on ", device_type, ", not ",
                device);
    return device;
  }
};

class OptionalDeviceGuard : public c10::OptionalDeviceGuard {
 public:
  OptionalDeviceGuard() = default;
  explicit OptionalDeviceGuard(c10::DeviceIndex index) { set_index(index); }
  explicit OptionalDeviceGuard(c10::Device device) { set_device(device); }
  // The optional is PyTorch's own in old releases, and the standard's in new ones.
  template <class Optional, class = decltype(std::declval<Optional>().has_value())>
  explicit OptionalDeviceGuard(const Optional& device) : OptionalDeviceGuard() {
    if (device.has_value()) set(*device);
  }

  void set_device(c10::Device device) { reset_device(DeviceGuard::checked(device)); }
  void set_index(c10::DeviceIndex index) { reset_device(device_at(index)); }

 private:
  void set(c10::Device device) { set_device(device); }
  void set(c10::DeviceIndex index) { set_index(index); }
};

// Stands for THCState, which holds nothing that is needed.
struct State;

}  // namespace torch
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
