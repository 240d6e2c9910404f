// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The declarations of <kp/array.hpp> that have counterparts in C and in CUDA.
#pragma once

#include <kp/pitched_memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace types {
enum ChannelKind {
  signed_channels = 0,
  unsigned_channels = 1,
  float_channels = 2,
  no_channels = 3,
};

// The bits of each channel.
struct ChannelFormat {
  int x, y, z, w;
  ChannelKind f;
};

struct MipmappedArray;
}

using ArrayHandle = Array*;
using ConstArrayHandle = const Array*;
using MipmapHandle = MipmappedArray*;
using ConstMipmapHandle = const MipmappedArray*;
inline constexpr int array_default = 0x00;
inline constexpr int array_layered = 0x01;
inline constexpr int array_for_surfaces = 0x02;
inline constexpr int array_cubemap = 0x04;
inline constexpr int array_for_gather = 0x08;
ChannelFormat make_channel_format(int x, int y, int z, int w, ChannelKind kind);
ChannelFormat make_half_format();
ChannelFormat make_half2_format();
ChannelFormat make_half4_format();
// An absent dimension has size 0. The depth of a layered array or a cubemap counts its images.
Error malloc_array(ArrayHandle* array, const ChannelFormat* format, size_t width, size_t height = 0, unsigned flags = 0);
Error malloc_3d_array(ArrayHandle* array, const ChannelFormat* format, Extent extent, unsigned flags = 0);
Error free_array(ArrayHandle array);
Error get_array_info(ChannelFormat* format, Extent* extent, unsigned* flags, ArrayHandle array);
Error get_array_format(ChannelFormat* format, ConstArrayHandle array);
Error malloc_mipmap(MipmapHandle* mipmap, const ChannelFormat* format, Extent extent, unsigned levels, unsigned flags = 0);
Error get_mipmap_level(ArrayHandle* array, ConstMipmapHandle mipmap, unsigned level);
Error free_mipmap(MipmapHandle mipmap);
// These four go on from the end of one row to the start of the next.
Error memcpy_to_array(ArrayHandle target, size_t x, size_t y, const void* source, size_t bytes, MemcpyKind kind) KP_DETAIL_QUEUED(memcpy_to_array);
Error memcpy_from_array(void* target, ConstArrayHandle source, size_t x, size_t y, size_t bytes, MemcpyKind kind) KP_DETAIL_QUEUED(memcpy_from_array);
Error memcpy_to_array_async(ArrayHandle target, size_t x, size_t y, const void* source, size_t bytes, MemcpyKind kind, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memcpy_to_array_async);
Error memcpy_from_array_async(void* target, ConstArrayHandle source, size_t x, size_t y, size_t bytes, MemcpyKind kind, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memcpy_from_array_async);
Error memcpy_2d_to_array(ArrayHandle target, size_t x, size_t y, const void* source, size_t pitch, size_t width, size_t height, MemcpyKind kind) KP_DETAIL_QUEUED(memcpy_2d_to_array);
Error memcpy_2d_from_array(void* target, size_t pitch, ConstArrayHandle source, size_t x, size_t y, size_t width, size_t height, MemcpyKind kind) KP_DETAIL_QUEUED(memcpy_2d_from_array);
Error memcpy_2d_to_array_async(ArrayHandle target, size_t x, size_t y, const void* source, size_t pitch, size_t width, size_t height, MemcpyKind kind, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memcpy_2d_to_array_async);
Error memcpy_2d_from_array_async(void* target, size_t pitch, ConstArrayHandle source, size_t x, size_t y, size_t width, size_t height, MemcpyKind kind, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memcpy_2d_from_array_async);
Error memcpy_2d_between_arrays(ArrayHandle target, size_t target_x, size_t target_y, ConstArrayHandle source, size_t x, size_t y, size_t width, size_t height, MemcpyKind kind = device_to_device) KP_DETAIL_QUEUED(memcpy_2d_between_arrays);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
