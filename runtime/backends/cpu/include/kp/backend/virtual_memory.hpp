// Addresses that are reserved apart from the memory behind them.
#pragma once

#include <stddef.h>

#include <kp/error.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

inline bool has_virtual_memory(int) { return true; }
// `start` holds a hint at first.
Error reserve_addresses(void** start, size_t bytes, size_t alignment);
Error release_addresses(void* start, size_t bytes);
Error create_physical_memory(unsigned long long* handle, size_t bytes, int device);
Error release_physical_memory(unsigned long long handle);
Error map_memory(void* start, size_t bytes, unsigned long long handle);
Error unmap_memory(void* start, size_t bytes);
// `access` has a bit for reading and one for writing.
Error allow_access(void* start, size_t bytes, int device, unsigned access);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
