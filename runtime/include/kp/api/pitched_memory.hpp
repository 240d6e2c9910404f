// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The declarations of <kp/pitched_memory.hpp> that have counterparts in C and in CUDA.
#pragma once

#include <kp/copy.hpp>
#include <kp/memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace types {
struct Array;

struct PitchedPointer {
  void* ptr;
  size_t pitch;
  size_t xsize;
  size_t ysize;
};

struct Extent {
  size_t width;
  size_t height;
  size_t depth;
};

struct Position {
  size_t x;
  size_t y;
  size_t z;
};

// Each side is an array or pitched memory. With an array, x and the width count its elements.
struct Memcpy3dParameters {
  Array* srcArray;
  Position srcPos;
  PitchedPointer srcPtr;
  Array* dstArray;
  Position dstPos;
  PitchedPointer dstPtr;
  Extent extent;
  MemcpyKind kind;
};

struct Memcpy3dPeerParameters {
  Array* srcArray;
  Position srcPos;
  PitchedPointer srcPtr;
  int srcDevice;
  Array* dstArray;
  Position dstPos;
  PitchedPointer dstPtr;
  int dstDevice;
  Extent extent;
};
}

PitchedPointer make_pitched_pointer(void* pointer, size_t pitch, size_t width, size_t height);
Extent make_extent(size_t width, size_t height, size_t depth);
Position make_position(size_t offset, size_t row, size_t slice);
Error malloc_pitched(void** pointer, size_t* pitch, size_t width, size_t height);
Error malloc_3d(PitchedPointer* pointer, Extent extent);
Error memcpy_2d(void* target, size_t target_pitch, const void* source, size_t source_pitch, size_t width, size_t height, MemcpyKind kind) KP_DETAIL_QUEUED(memcpy_2d);
Error memcpy_2d_async(void* target, size_t target_pitch, const void* source, size_t source_pitch, size_t width, size_t height, MemcpyKind kind, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memcpy_2d_async);
Error memcpy_3d(const Memcpy3dParameters* copy) KP_DETAIL_QUEUED(memcpy_3d);
Error memcpy_3d_async(const Memcpy3dParameters* copy, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memcpy_3d_async);
Error memcpy_3d_peer(const Memcpy3dPeerParameters* copy) KP_DETAIL_QUEUED(memcpy_3d_peer);
Error memcpy_3d_peer_async(const Memcpy3dPeerParameters* copy, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memcpy_3d_peer_async);
Error memset_2d(void* target, size_t pitch, int value, size_t width, size_t height) KP_DETAIL_QUEUED(memset_2d);
Error memset_2d_async(void* target, size_t pitch, int value, size_t width, size_t height, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memset_2d_async);
Error memset_3d(PitchedPointer target, int value, Extent extent) KP_DETAIL_QUEUED(memset_3d);
Error memset_3d_async(PitchedPointer target, int value, Extent extent, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memset_3d_async);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
