// Reserved addresses, and the memory that is mapped at them.
#pragma once

#include <kp/backend/virtual_memory.hpp>
#include <kp/driver/contexts.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace driver {
namespace detail {

// As on NVIDIA's devices, and a multiple of what any back end needs.
inline constexpr size_t granularity = 2 << 20;

inline bool is_whole(Address address, size_t bytes) {
  return bytes != 0 && address % granularity == 0 && bytes % granularity == 0;
}

inline DriverResult check(const AllocationProperties* properties) {
  if (!properties || properties->type != pinned_allocation ||
      properties->location.type != device_location)
    return error_invalid_value;
  Device device = 0;
  if (const DriverResult result = driver::get_device(&device, properties->location.id))
    return result;
  return properties->requestedHandleTypes == no_handle ? driver_success : error_not_supported;
}

template <class Call>
DriverResult if_valid(bool is_valid, const Call& call) {
  return is_valid ? through_runtime(call) : error_invalid_value;
}

}  // namespace detail

inline DriverResult get_granularity(size_t* bytes, const AllocationProperties* properties,
                                    Granularity) {
  const DriverResult result = detail::check(properties);
  return result ? result : detail::give(bytes, detail::granularity);
}

// The address that is asked for is only a hint.
inline DriverResult reserve_addresses(Address* address, size_t bytes, size_t alignment,
                                      Address hint, unsigned long long flags) {
  return detail::if_valid(
      address && flags == 0 && detail::is_whole(hint, bytes) && (alignment & (alignment - 1)) == 0,
      [&] {
        void* start = detail::pointer_at(hint);
        const Error status = kp::detail::reserve_addresses(
            &start, bytes, alignment < detail::granularity ? detail::granularity : alignment);
        if (!status) *address = detail::address_of(start);
        return status;
      });
}

inline DriverResult release_addresses(Address address, size_t bytes) {
  return detail::if_valid(detail::is_whole(address, bytes), [&] {
    return kp::detail::release_addresses(detail::pointer_at(address), bytes);
  });
}

inline DriverResult create_allocation(Allocation* allocation, size_t bytes,
                                      const AllocationProperties* properties,
                                      unsigned long long flags) {
  if (const DriverResult result = detail::check(properties)) return result;
  return detail::if_valid(allocation && flags == 0 && detail::is_whole(0, bytes), [&] {
    return kp::detail::create_physical_memory(allocation, bytes, properties->location.id);
  });
}

// Its memory lasts while it is mapped.
inline DriverResult release_allocation(Allocation allocation) {
  return detail::through_runtime([&] { return kp::detail::release_physical_memory(allocation); });
}

inline DriverResult map(Address address, size_t bytes, size_t offset, Allocation allocation,
                        unsigned long long flags) {
  return detail::if_valid(offset == 0 && flags == 0 && detail::is_whole(address, bytes), [&] {
    return kp::detail::map_memory(detail::pointer_at(address), bytes, allocation);
  });
}

inline DriverResult unmap(Address address, size_t bytes) {
  return detail::if_valid(detail::is_whole(address, bytes), [&] {
    return kp::detail::unmap_memory(detail::pointer_at(address), bytes);
  });
}

inline DriverResult set_access(Address address, size_t bytes, const Access* accesses,
                               size_t count) {
  return detail::if_valid(accesses && count != 0 && detail::is_whole(address, bytes), [&] {
    for (const Access* one = accesses; one != accesses + count; ++one)
      if (const Error status = kp::detail::allow_access(detail::pointer_at(address), bytes,
                                                        one->location.id, one->flags))
        return status;
    return success;
  });
}

}  // namespace driver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
