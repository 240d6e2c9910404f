#include <kp/managed_memory.hpp>
#include <kp/pitched_memory.hpp>

#include "../../../src/block_cache.hpp"
#include "native_call.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

// Tries again with what the cache holds, and then leaves no trace of the first failure.
template <class Allocate>
Error with_room(Allocate allocate) {
  const Error status = allocate();
  if (status != error_memory_allocation || !give_up_cached_blocks()) return status;
  get_last_error();
  return allocate();
}

}  // namespace

void detail::free_unused(void* pointer, MemoryType type) {
  type == memory_type_host ? free_host(pointer) : free_device(pointer);
}

Error malloc_device(void** pointer, size_t bytes) {
  return with_room([&] { return KP_CALL(Malloc, pointer, bytes); });
}
Error free_device(void* pointer) { return KP_CALL(Free, pointer); }
Error malloc_async(void** pointer, size_t bytes, QueueHandle queue) {
  return KP_ENQUEUE(queue, MallocAsync, pointer, bytes);
}
Error free_async(void* pointer, QueueHandle queue) { return KP_ENQUEUE(queue, FreeAsync, pointer); }
Error malloc_pitched(void** pointer, size_t* pitch, size_t width, size_t height) {
  return with_room([&] { return KP_CALL(MallocPitch, pointer, pitch, width, height); });
}

Error register_host(void* pointer, size_t bytes, unsigned flags) {
  // Read-only is a promise that HIP has no flag for, and its bit means something else there.
  return KP_CALL(HostRegister, pointer, bytes, is_cuda ? flags : flags & ~host_register_read_only);
}

Error unregister_host(void* pointer) { return KP_CALL(HostUnregister, pointer); }
Error get_mapped_pointer(void** on_device, void* on_host, unsigned flags) {
  return KP_CALL(HostGetDevicePointer, on_device, on_host, flags);
}
Error get_host_flags(unsigned* flags, void* on_host) {
  return KP_CALL(HostGetFlags, flags, on_host);
}
Error get_memory_info(size_t* free_bytes, size_t* total_bytes) {
  return KP_CALL(MemGetInfo, free_bytes, total_bytes);
}
Error malloc_managed(void** pointer, size_t bytes, unsigned flags) {
  return with_room([&] { return KP_CALL(MallocManaged, pointer, bytes, flags); });
}
Error attach_async(QueueHandle queue, void* pointer, size_t bytes, unsigned flags) {
  return KP_CALL(StreamAttachMemAsync, native(queue), pointer, bytes, flags);
}

Error detail::locate_symbol(Symbol& symbol, Access) {
  void* address = nullptr;
  if (const Error status = KP_CALL(GetSymbolSize, &symbol.bytes, symbol.address)) return status;
  if (const Error status = KP_CALL(GetSymbolAddress, &address, symbol.address)) return status;
  symbol.address = address;
  return success;
}

#if defined(KP_BACKEND_CUDA) && CUDART_VERSION >= 13000

Error prefetch_to_location_async(const void* pointer, size_t bytes, MemoryLocation location,
                                 unsigned flags, QueueHandle queue) {
  const cudaMemLocation where = {static_cast<cudaMemLocationType>(location.type), location.id};
  return KP_ENQUEUE(queue, MemPrefetchAsync, pointer, bytes, where, flags);
}

Error advise_memory_location(const void* pointer, size_t bytes, MemoryAdvice advice,
                             MemoryLocation location) {
  const cudaMemLocation where = {static_cast<cudaMemLocationType>(location.type), location.id};
  return KP_CALL(MemAdvise, pointer, bytes, static_cast<cudaMemoryAdvise>(advice), where);
}

#else

static int device_of(MemoryLocation location) {
  return location.type == location_device ? location.id : cpu_device_id;
}

Error prefetch_to_location_async(const void* pointer, size_t bytes, MemoryLocation location,
                                 unsigned flags, QueueHandle queue) {
  if (flags != 0) return record(error_invalid_value);
  return KP_ENQUEUE(queue, MemPrefetchAsync, pointer, bytes, device_of(location));
}

Error advise_memory_location(const void* pointer, size_t bytes, MemoryAdvice advice,
                             MemoryLocation location) {
  return KP_CALL(MemAdvise, pointer, bytes, AsNative{advice}, device_of(location));
}

#endif

#ifdef KP_BACKEND_CUDA

Error malloc_host_with_flags(void** pointer, size_t bytes, unsigned flags) {
  return with_room([&] { return KP_CALL(HostAlloc, pointer, bytes, flags); });
}
Error free_host(void* pointer) { return KP_CALL(FreeHost, pointer); }

Error get_pointer_attributes(PointerAttributes* attributes, const void* pointer) {
  if (!attributes) return record(error_invalid_value);
  cudaPointerAttributes from;
  if (const Error status = KP_CALL(PointerGetAttributes, &from, pointer)) return status;
  *attributes = {static_cast<MemoryType>(from.type), from.device, from.devicePointer,
                 from.hostPointer};
  return success;
}

#else

Error malloc_host_with_flags(void** pointer, size_t bytes, unsigned flags) {
  return with_room([&] { return KP_CALL(HostMalloc, pointer, bytes, flags); });
}
Error free_host(void* pointer) { return KP_CALL(HostFree, pointer); }

Error get_pointer_attributes(PointerAttributes* attributes, const void* pointer) {
  if (!attributes) return record(error_invalid_value);
  *attributes = {memory_type_unregistered, invalid_device_id, nullptr, const_cast<void*>(pointer)};
  hipPointerAttribute_t from = {};
  const hipError_t status = hipPointerGetAttributes(&from, pointer);
  if (status == hipErrorInvalidValue) {
    // HIP 5 fails on ordinary memory, which CUDA describes.
    static_cast<void>(hipGetLastError());
    return success;
  }
  if (status != hipSuccess) return checked(status);
#if KP_DETAIL_IS_HIP_5
  const hipMemoryType type = from.memoryType;
#else
  const hipMemoryType type = from.type;
  if (type == hipMemoryTypeUnregistered) return success;
#endif
  const MemoryType unmanaged = type == hipMemoryTypeHost ? memory_type_host : memory_type_device;
  *attributes = {from.isManaged ? memory_type_managed : unmanaged, from.device, from.devicePointer,
                 from.hostPointer};
  return success;
}

#endif

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
