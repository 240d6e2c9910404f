// Addresses that are reserved apart from the memory behind them, on HIP. CUDA has the driver's own
// calls.
#pragma once

#include <kp/backend/native.hpp>
#include <kp/error.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

inline Error mapping_status(hipError_t status) {
  if (status == hipSuccess) return success;
  static_cast<void>(hipGetLastError());
  return status == hipErrorOutOfMemory    ? error_memory_allocation
         : status == hipErrorNotSupported ? error_not_supported
                                          : error_invalid_value;
}

inline hipMemAllocationProp memory_of(int device) {
  hipMemAllocationProp properties = {};
  properties.type = hipMemAllocationTypePinned;
  properties.location = {hipMemLocationTypeDevice, device};
  return properties;
}

inline hipMemGenericAllocationHandle_t native_memory(unsigned long long handle) {
  return (hipMemGenericAllocationHandle_t)handle;
}

inline bool has_virtual_memory(int device) {
  const hipMemAllocationProp properties = memory_of(device);
  size_t bytes = 0;
  return !mapping_status(hipMemGetAllocationGranularity(&bytes, &properties,
                                                        hipMemAllocationGranularityMinimum)) &&
         bytes != 0;
}

inline Error reserve_addresses(void** start, size_t bytes, size_t alignment) {
  return mapping_status(hipMemAddressReserve(start, bytes, alignment, *start, 0));
}
inline Error release_addresses(void* start, size_t bytes) {
  return mapping_status(hipMemAddressFree(start, bytes));
}

inline Error create_physical_memory(unsigned long long* handle, size_t bytes, int device) {
  const hipMemAllocationProp properties = memory_of(device);
  hipMemGenericAllocationHandle_t made = {};
  const Error status = mapping_status(hipMemCreate(&made, bytes, &properties, 0));
  *handle = (unsigned long long)made;
  return status;
}

inline Error release_physical_memory(unsigned long long handle) {
  return mapping_status(hipMemRelease(native_memory(handle)));
}
inline Error map_memory(void* start, size_t bytes, unsigned long long handle) {
  return mapping_status(hipMemMap(start, bytes, 0, native_memory(handle), 0));
}
inline Error unmap_memory(void* start, size_t bytes) {
  return mapping_status(hipMemUnmap(start, bytes));
}

inline Error allow_access(void* start, size_t bytes, int device, unsigned access) {
  const hipMemAccessDesc allowed = {memory_of(device).location,
                                    static_cast<hipMemAccessFlags>(access)};
  return mapping_status(hipMemSetAccess(start, bytes, &allowed, 1));
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
