// Allocations, copies and fills.
#pragma once

#include <algorithm>

#include <kp/driver/contexts.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace driver {
namespace detail {

template <class Allocate>
DriverResult allocate_in_context(Address* address, size_t bytes, const Allocate& allocate) {
  if (!address || bytes == 0) return error_invalid_value;
  return with_current_context([&](ContextState& context) {
    void* pointer = nullptr;
    if (const DriverResult result = through_runtime([&] { return allocate(&pointer); }))
      return result;
    context.allocations.insert(*address = address_of(pointer));
    return driver_success;
  });
}

inline void* forget_allocation(Address address) {
  with_contexts([&](Contexts& all) {
    for (const auto* contexts : {&all.made, &all.is_primary})
      for (Context context : *contexts) context->allocations.erase(address);
    return driver_success;
  });
  return pointer_at(address);
}

// Byte by byte, as a fill of columns that are one byte wide.
inline DriverResult fill(Address to, unsigned value, size_t width, size_t count, Queue queue) {
  if (to % width != 0) return error_invalid_value;
  const unsigned repeated = (value & 0xff) * (0x01010101U >> 8 * (4 - width));
  return through_runtime([&] {
    if (value == repeated)
      return memset_async(pointer_at(to), static_cast<int>(value & 0xff), width * count, queue);
    for (size_t at = 0; at < width; ++at)
      if (const Error status =
              memset_2d_async(pointer_at(to + at), width, static_cast<int>(value >> 8 * at & 0xff),
                              1, count, queue))
        return status;
    return success;
  });
}

}  // namespace detail

inline DriverResult allocate(Address* address, size_t bytes) {
  return detail::allocate_in_context(address, bytes,
                                     [&](void** pointer) { return malloc_device(pointer, bytes); });
}
inline DriverResult allocate_pitched(Address* address, size_t* pitch, size_t width, size_t height,
                                     unsigned) {
  return detail::allocate_in_context(address, std::min(width, height), [&](void** pointer) {
    return malloc_pitched(pointer, pitch, width, height);
  });
}
inline DriverResult allocate_managed(Address* address, size_t bytes, unsigned flags) {
  return detail::allocate_in_context(
      address, bytes, [&](void** pointer) { return malloc_managed(pointer, bytes, flags); });
}
inline DriverResult allocate_async(Address* address, size_t bytes, Queue queue) {
  return detail::allocate_in_context(
      address, bytes, [&](void** pointer) { return malloc_async(pointer, bytes, queue); });
}
inline DriverResult release(Address address) {
  return detail::through_runtime(
      [&] { return kp::free_device(detail::forget_allocation(address)); });
}
inline DriverResult release_async(Address address, Queue queue) {
  return detail::through_runtime(
      [&] { return kp::free_async(detail::forget_allocation(address), queue); });
}
inline DriverResult get_memory_info(size_t* free_bytes, size_t* total_bytes) {
  return detail::through_runtime([&] { return kp::get_memory_info(free_bytes, total_bytes); });
}

inline DriverResult allocate_host(void** pointer, size_t bytes) {
  return detail::through_runtime([&] { return kp::malloc_host(pointer, bytes); });
}
inline DriverResult allocate_host_with_flags(void** pointer, size_t bytes, unsigned flags) {
  return detail::through_runtime([&] { return kp::malloc_host_with_flags(pointer, bytes, flags); });
}
inline DriverResult release_host(void* pointer) {
  return detail::through_runtime([&] { return kp::free_host(pointer); });
}
inline DriverResult register_host(void* pointer, size_t bytes, unsigned flags) {
  return detail::through_runtime([&] { return kp::register_host(pointer, bytes, flags); });
}
inline DriverResult unregister_host(void* pointer) {
  return detail::through_runtime([&] { return kp::unregister_host(pointer); });
}
inline DriverResult get_mapped_address(Address* address, void* on_host, unsigned flags) {
  void* on_device = nullptr;
  const DriverResult result =
      detail::through_runtime([&] { return get_mapped_pointer(&on_device, on_host, flags); });
  return result ? result : detail::give(address, detail::address_of(on_device));
}

inline DriverResult copy(Address to, Address from, size_t bytes) {
  return detail::through_runtime([&] {
    return kp::memcpy(detail::pointer_at(to), detail::pointer_at(from), bytes, inferred_direction);
  });
}
inline DriverResult copy_async(Address to, Address from, size_t bytes, Queue queue) {
  return detail::through_runtime([&] {
    return kp::memcpy_async(detail::pointer_at(to), detail::pointer_at(from), bytes,
                            inferred_direction, queue);
  });
}
inline DriverResult copy_to_device(Address to, const void* from, size_t bytes) {
  return detail::through_runtime(
      [&] { return kp::memcpy(detail::pointer_at(to), from, bytes, host_to_device); });
}
inline DriverResult copy_to_device_async(Address to, const void* from, size_t bytes, Queue queue) {
  return detail::through_runtime(
      [&] { return kp::memcpy_async(detail::pointer_at(to), from, bytes, host_to_device, queue); });
}
inline DriverResult copy_to_host(void* to, Address from, size_t bytes) {
  return detail::through_runtime(
      [&] { return kp::memcpy(to, detail::pointer_at(from), bytes, device_to_host); });
}
inline DriverResult copy_to_host_async(void* to, Address from, size_t bytes, Queue queue) {
  return detail::through_runtime(
      [&] { return kp::memcpy_async(to, detail::pointer_at(from), bytes, device_to_host, queue); });
}
inline DriverResult copy_on_device(Address to, Address from, size_t bytes) {
  return detail::through_runtime([&] {
    return kp::memcpy(detail::pointer_at(to), detail::pointer_at(from), bytes, device_to_device);
  });
}
inline DriverResult copy_on_device_async(Address to, Address from, size_t bytes, Queue queue) {
  return detail::through_runtime([&] {
    return kp::memcpy_async(detail::pointer_at(to), detail::pointer_at(from), bytes,
                            device_to_device, queue);
  });
}

inline DriverResult fill_8_async(Address to, unsigned char value, size_t count, Queue queue) {
  return detail::fill(to, value, sizeof value, count, queue);
}
inline DriverResult fill_8(Address to, unsigned char value, size_t count) {
  return detail::fill(to, value, sizeof value, count, default_queue());
}
inline DriverResult fill_16_async(Address to, unsigned short value, size_t count, Queue queue) {
  return detail::fill(to, value, sizeof value, count, queue);
}
inline DriverResult fill_16(Address to, unsigned short value, size_t count) {
  return detail::fill(to, value, sizeof value, count, default_queue());
}
inline DriverResult fill_32_async(Address to, unsigned value, size_t count, Queue queue) {
  return detail::fill(to, value, sizeof value, count, queue);
}
inline DriverResult fill_32(Address to, unsigned value, size_t count) {
  return detail::fill(to, value, sizeof value, count, default_queue());
}

inline DriverResult get_pointer_attribute(void* value, PointerAttribute attribute,
                                          Address address) {
  PointerAttributes all = {};
  if (const DriverResult result = detail::through_runtime(
          [&] { return get_pointer_attributes(&all, detail::pointer_at(address)); }))
    return result;
  if (all.type == memory_type_unregistered) return error_invalid_value;
  switch (attribute) {
    case pointer_memory_type:
      return detail::give(static_cast<MemoryType*>(value),
                          all.type == memory_type_host ? host_memory : device_memory);
    case pointer_on_device:
      return detail::give(static_cast<Address*>(value), detail::address_of(all.devicePointer));
    case pointer_on_host:
      return all.hostPointer ? detail::give(static_cast<void**>(value), all.hostPointer)
                             : error_invalid_value;
    case pointer_is_managed:
      return detail::give(static_cast<unsigned*>(value), all.type == memory_type_managed ? 1U : 0U);
    case pointer_device: return detail::give(static_cast<int*>(value), all.device);
  }
  return error_invalid_value;
}

}  // namespace driver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
