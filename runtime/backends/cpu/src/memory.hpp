// What the runtime knows about an address.
#pragma once

#include <stddef.h>

#include <kp/memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct Region {
  MemoryType type = memory_type_unregistered;
  unsigned flags = 0;
  size_t bytes_left = 0;  // From the address to the end.
};

// The allocation or registered range that holds the address.
Region find_region(const void* address);

// Device variables are static data on a CPU. This gives the bytes from the address to the end of
// its segment, or 0 if it is not static data, or is read-only and `writable` is asked for.
size_t static_bytes_left(const void* address, bool writable);

void free_all_memory();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
