#include <kp/memory_pool.hpp>

#include "native_call.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

// These three have the native layouts, in CUDA and in HIP.
static_assert(sizeof(PoolProperties) == sizeof(KP_NATIVE_NAME(MemPoolProps)));
static_assert(sizeof(AccessDescription) == sizeof(KP_NATIVE_NAME(MemAccessDesc)));
static_assert(sizeof(MemoryLocation) == sizeof(KP_NATIVE_NAME(MemLocation)));

Error get_default_pool(PoolHandle* pool, int device) {
  return KP_CALL(DeviceGetDefaultMemPool, pool, device);
}
Error get_device_pool(PoolHandle* pool, int device) {
  return KP_CALL(DeviceGetMemPool, pool, device);
}
Error set_device_pool(int device, PoolHandle pool) {
  return KP_CALL(DeviceSetMemPool, device, pool);
}
Error create_pool(PoolHandle* pool, const PoolProperties* properties) {
  return KP_CALL(MemPoolCreate, pool, SameLayout{properties});
}
Error destroy_pool(PoolHandle pool) { return KP_CALL(MemPoolDestroy, pool); }

Error get_pool_attribute(PoolHandle pool, PoolAttribute attribute, void* value) {
  return KP_CALL(MemPoolGetAttribute, pool, AsNative{attribute}, value);
}
Error set_pool_attribute(PoolHandle pool, PoolAttribute attribute, void* value) {
  return KP_CALL(MemPoolSetAttribute, pool, AsNative{attribute}, value);
}
Error get_pool_access(AccessFlags* flags, PoolHandle pool, MemoryLocation* location) {
  return KP_CALL(MemPoolGetAccess, SameLayout{flags}, pool, SameLayout{location});
}
Error set_pool_access(PoolHandle pool, const AccessDescription* descriptions, size_t count) {
  return KP_CALL(MemPoolSetAccess, pool, SameLayout{descriptions}, count);
}
Error trim_pool(PoolHandle pool, size_t bytes_to_keep) {
  return KP_CALL(MemPoolTrimTo, pool, bytes_to_keep);
}

Error malloc_from_pool_async(void** pointer, size_t bytes, PoolHandle pool, QueueHandle queue) {
  return KP_ENQUEUE(queue, MallocFromPoolAsync, pointer, bytes, pool);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
