// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Making the objects through which kernels sample (textures) or read and write (surfaces) memory.
#pragma once

#include <kp/array.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace types {
enum AddressMode {
  address_wrap = 0,
  address_clamp = 1,
  address_mirror = 2,
  address_border = 3,
};

enum FilterMode {
  filter_point = 0,
  filter_linear = 1,
};

enum ReadMode {
  read_element = 0,
  read_normalized = 1,
};

enum BoundaryMode {
  boundary_zero = 0,
  boundary_clamp = 1,
  boundary_trap = 2,
};

enum ResourceType {
  resource_array = 0,
  resource_mipmap = 1,
  resource_linear = 2,
  resource_pitched = 3,
};

// NOLINTNEXTLINE(bugprone-tagged-union-member-count): the last member only reserves room.
struct Resource {
  ResourceType resType;
  union { struct { ArrayHandle array; } array; struct { MipmapHandle mipmap; } mipmap; struct { void* devPtr; ChannelFormat desc; size_t sizeInBytes; } linear; struct { void* devPtr; ChannelFormat desc; size_t width, height, pitchInBytes; } pitch2D; struct { int reserved[32]; } reserved; } res;
  unsigned flags;
};

struct TextureSettings {
  AddressMode addressMode[3];
  FilterMode filterMode;
  ReadMode readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
  unsigned maxAnisotropy;
  FilterMode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  int disableTrilinearOptimization, seamlessCubemap;
};

// No view can be made, so a pointer to one is null.
struct ResourceView;
}

using TextureObject = unsigned long long;
using SurfaceObject = unsigned long long;
// The shapes of texture and surface references.
inline constexpr int shape_1d = 0x01;
inline constexpr int shape_2d = 0x02;
inline constexpr int shape_3d = 0x03;
inline constexpr int shape_cubemap = 0x0c;
inline constexpr int shape_1d_layered = 0xf1;
inline constexpr int shape_2d_layered = 0xf2;
inline constexpr int shape_cubemap_layered = 0xfc;
Error create_texture(TextureObject* texture, const Resource* resource, const TextureSettings* settings, const ResourceView* view);
Error destroy_texture(TextureObject texture);
Error create_surface(SurfaceObject* surface, const Resource* resource);
Error destroy_surface(SurfaceObject surface);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
