// Arrays and objects on CUDA are the native ones.
#include <algorithm>
#include <cstring>

#include <kp/texture_object.hpp>

#include "../../../src/array.hpp"
#include "native_call.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

// Toolkits have added members at the ends of these structs.
template <class Native, class Own>
Native copy_of(const Own& own) {
  Native native = {};
  std::memcpy(static_cast<void*>(&native), &own, std::min(sizeof native, sizeof own));
  return native;
}

template <class Native, class Own>
Native* as(Own* own) {
  return reinterpret_cast<Native*>(own);
}

}  // namespace

size_t detail::texture_alignment() { return 512; }
Error detail::resolve_arrays(Memcpy3dParameters&) { return success; }

Error malloc_3d_array(ArrayHandle* array, const ChannelFormat* format, Extent extent,
                      unsigned flags) {
  return KP_CALL(Malloc3DArray, as<cudaArray_t>(array), as<const cudaChannelFormatDesc>(format),
                 copy_of<cudaExtent>(extent), flags);
}

Error free_array(ArrayHandle array) { return KP_CALL(FreeArray, as<cudaArray>(array)); }

Error get_array_info(ChannelFormat* format, Extent* extent, unsigned* flags, ArrayHandle array) {
  return KP_CALL(ArrayGetInfo, as<cudaChannelFormatDesc>(format), as<cudaExtent>(extent), flags,
                 as<cudaArray>(array));
}

Error malloc_mipmap(MipmapHandle* mipmap, const ChannelFormat* format, Extent extent,
                    unsigned levels, unsigned flags) {
  return KP_CALL(MallocMipmappedArray, as<cudaMipmappedArray_t>(mipmap),
                 as<const cudaChannelFormatDesc>(format), copy_of<cudaExtent>(extent), levels,
                 flags);
}

Error get_mipmap_level(ArrayHandle* array, ConstMipmapHandle mipmap, unsigned level) {
  return KP_CALL(GetMipmappedArrayLevel, as<cudaArray_t>(array),
                 as<const cudaMipmappedArray>(mipmap), level);
}

Error free_mipmap(MipmapHandle mipmap) {
  return KP_CALL(FreeMipmappedArray, as<cudaMipmappedArray>(mipmap));
}

Error create_texture(TextureObject* texture, const Resource* resource,
                     const TextureSettings* settings, const ResourceView* view) {
  if (!resource || !settings) return record(error_invalid_value);
  const auto native_resource = copy_of<cudaResourceDesc>(*resource);
  const auto native_settings = copy_of<cudaTextureDesc>(*settings);
  return KP_CALL(CreateTextureObject, texture, &native_resource, &native_settings,
                 as<const cudaResourceViewDesc>(view));
}

Error destroy_texture(TextureObject texture) { return KP_CALL(DestroyTextureObject, texture); }

Error create_surface(SurfaceObject* surface, const Resource* resource) {
  if (!resource) return record(error_invalid_value);
  const auto native_resource = copy_of<cudaResourceDesc>(*resource);
  return KP_CALL(CreateSurfaceObject, surface, &native_resource);
}

Error destroy_surface(SurfaceObject surface) { return KP_CALL(DestroySurfaceObject, surface); }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
