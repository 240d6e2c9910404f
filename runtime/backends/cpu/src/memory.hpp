// What the runtime knows about an address.
#pragma once

#include <stddef.h>

#include <kp/memory_pool.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct Region {
  MemoryType type = memory_type_unregistered;
  unsigned flags = 0;
  size_t bytes_left = 0;       // From the address to the end.
  bool is_registered = false;  // The program has allocated it by other means.
};

// The allocation or registered range that holds the address.
Region find_region(const void* address);

// For device memory that was mapped, and not allocated.
void add_device_range(void* start, size_t bytes);
void remove_device_range(void* start);

// Device variables are static data on a CPU. This gives the bytes from the address to the end of
// its segment, or 0 if it is not static data, or is read-only and `writable` is asked for. A back
// end that offloads knows each variable, and gives the bytes to its end.
size_t static_bytes_left(const void* address, bool writable);

// It is the start of device or managed memory.
bool is_device_allocation(void* pointer);
void free_all_memory();

void forget_advice(const void* pointer, size_t bytes);
Error check_pool_properties(const PoolProperties& properties);

// The low `bytes` bytes of `value`, which a fill repeats.
struct FillPattern {
  unsigned value;
  unsigned bytes = 1;
};

// The width is in bytes.
Error fill_pattern(void* target, size_t pitch, FillPattern pattern, size_t width, size_t height,
                   QueueHandle queue);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
