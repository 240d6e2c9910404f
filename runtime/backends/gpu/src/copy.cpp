#include <kp/pitched_memory.hpp>

#include "../../../src/array.hpp"
#include "native_call.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

using NativeCopy = KP_NATIVE_NAME(Memcpy3DParms);

KP_NATIVE_NAME(PitchedPtr) as_native(PitchedPointer memory) {
  return {memory.ptr, memory.pitch, memory.xsize, memory.ysize};
}

KP_NATIVE_NAME(Extent) as_native(Extent extent) {
  return {extent.width, extent.height, extent.depth};
}

// The fields that plain and peer copies share.
template <class Native, class Copy>
Native box_of(const Copy& copy) {
  Native box = {};
  box.srcArray = reinterpret_cast<decltype(box.srcArray)>(copy.srcArray);
  box.dstArray = reinterpret_cast<decltype(box.dstArray)>(copy.dstArray);
  box.srcPos = {copy.srcPos.x, copy.srcPos.y, copy.srcPos.z};
  box.dstPos = {copy.dstPos.x, copy.dstPos.y, copy.dstPos.z};
  box.srcPtr = as_native(copy.srcPtr);
  box.dstPtr = as_native(copy.dstPtr);
  box.extent = as_native(copy.extent);
  return box;
}

// A null `queue` makes the copy blocking.
template <class Copy>
Error copy_box(const Copy& copy, MemcpyKind kind, const QueueHandle* queue) {
  const Memcpy3dParameters plain = {copy.srcArray, copy.srcPos, copy.srcPtr, copy.dstArray,
                                    copy.dstPos,   copy.dstPtr, copy.extent, kind};
  NativeCopy box = {};
  if (const Error status = convert_copy(&plain, box)) return status;
  return queue ? KP_ENQUEUE(*queue, Memcpy3DAsync, &box) : KP_CALL(Memcpy3D, &box);
}

Error copy_peer_box(const Memcpy3dPeerParameters* copy, const QueueHandle* queue) {
  if (!copy) return record(error_invalid_value);
#ifdef KP_BACKEND_CUDA
  auto box = box_of<cudaMemcpy3DPeerParms>(*copy);
  box.srcDevice = copy->srcDevice;
  box.dstDevice = copy->dstDevice;
  return queue ? KP_ENQUEUE(*queue, Memcpy3DPeerAsync, &box) : KP_CALL(Memcpy3DPeer, &box);
#else
  // HIP finds the devices from the addresses.
  return copy_box(*copy, device_to_device, queue);
#endif
}

}  // namespace

Error detail::convert_copy(const Memcpy3dParameters* copy, NativeCopy& native_copy) {
  if (!copy) return record(error_invalid_value);
  Memcpy3dParameters resolved = *copy;
  if (const Error status = resolve_arrays(resolved)) return status;
  native_copy = box_of<NativeCopy>(resolved);
  native_copy.kind = AsNative{copy->kind};
  return success;
}

Error memcpy(void* target, const void* source, size_t bytes, MemcpyKind kind) {
  return KP_CALL(Memcpy, target, source, bytes, AsNative{kind});
}

Error memcpy_async(void* target, const void* source, size_t bytes, MemcpyKind kind,
                   QueueHandle queue) {
  return KP_ENQUEUE(queue, MemcpyAsync, target, source, bytes, AsNative{kind});
}

Error memcpy_peer(void* target, int target_device, const void* source, int source_device,
                  size_t bytes) {
  return KP_CALL(MemcpyPeer, target, target_device, source, source_device, bytes);
}

Error memcpy_peer_async(void* target, int target_device, const void* source, int source_device,
                        size_t bytes, QueueHandle queue) {
  return KP_ENQUEUE(queue, MemcpyPeerAsync, target, target_device, source, source_device, bytes);
}

Error memcpy_2d(void* target, size_t target_pitch, const void* source, size_t source_pitch,
                size_t width, size_t height, MemcpyKind kind) {
  return KP_CALL(Memcpy2D, target, target_pitch, source, source_pitch, width, height,
                 AsNative{kind});
}

Error memcpy_2d_async(void* target, size_t target_pitch, const void* source, size_t source_pitch,
                      size_t width, size_t height, MemcpyKind kind, QueueHandle queue) {
  return KP_ENQUEUE(queue, Memcpy2DAsync, target, target_pitch, source, source_pitch, width, height,
                    AsNative{kind});
}

Error memcpy_3d(const Memcpy3dParameters* copy) {
  return copy ? copy_box(*copy, copy->kind, nullptr) : record(error_invalid_value);
}

Error memcpy_3d_async(const Memcpy3dParameters* copy, QueueHandle queue) {
  return copy ? copy_box(*copy, copy->kind, &queue) : record(error_invalid_value);
}

Error memcpy_3d_peer(const Memcpy3dPeerParameters* copy) { return copy_peer_box(copy, nullptr); }

Error memcpy_3d_peer_async(const Memcpy3dPeerParameters* copy, QueueHandle queue) {
  return copy_peer_box(copy, &queue);
}

Error memset(void* target, int value, size_t bytes) {
  return KP_CALL(Memset, target, value, bytes);
}

Error memset_async(void* target, int value, size_t bytes, QueueHandle queue) {
  return KP_ENQUEUE(queue, MemsetAsync, target, value, bytes);
}

Error memset_2d(void* target, size_t pitch, int value, size_t width, size_t height) {
  return KP_CALL(Memset2D, target, pitch, value, width, height);
}

Error memset_2d_async(void* target, size_t pitch, int value, size_t width, size_t height,
                      QueueHandle queue) {
  return KP_ENQUEUE(queue, Memset2DAsync, target, pitch, value, width, height);
}

Error memset_3d(PitchedPointer target, int value, Extent extent) {
  return KP_CALL(Memset3D, as_native(target), value, as_native(extent));
}

Error memset_3d_async(PitchedPointer target, int value, Extent extent, QueueHandle queue) {
  return KP_ENQUEUE(queue, Memset3DAsync, as_native(target), value, as_native(extent));
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
