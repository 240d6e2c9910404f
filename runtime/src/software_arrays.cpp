// Arrays as dense device memory, and objects as the addresses of samplers on the device.
#include <limits.h>

#include <algorithm>
#include <mutex>
#include <set>
#include <vector>

#include <kp/detail/sampler.hpp>

#include "array.hpp"
#include "core.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

struct types::Array {
  ChannelFormat format;
  Extent extent;
  unsigned flags;
  Image image;
};

struct types::MipmappedArray {
  std::vector<Array*> levels;
};

namespace {

// The handles of one kind that exist.
template <class T>
class Live {
 public:
  static void add(const T* handle) {
    with([&](auto& all) { return all.insert(handle).second; });
  }
  static bool has(const T* handle) {
    return with([&](auto& all) { return all.count(handle) != 0; });
  }
  static bool remove(const T* handle) {
    return with([&](auto& all) { return all.erase(handle) != 0; });
  }

 private:
  template <class Use>
  static bool with(const Use& use) {
    Live& self = immortal<Live>();
    const std::lock_guard lock(self.mutex_);
    return use(self.handles_);
  }

  std::mutex mutex_;
  std::set<const T*> handles_;
};

// One, two or four equal channels.
bool is_valid(const ChannelFormat& format) {
  const int bits = format.x;
  return (bits == 16 || bits == 32 || (bits == 8 && format.f != float_channels)) &&
         format.f < no_channels && (format.y == bits || format.y == 0) && format.z == format.w &&
         (format.z == format.y || format.z == 0);
}

bool is_valid(Extent extent, unsigned flags) {
  const bool is_layered = flags & array_layered;
  if (extent.width == 0 ||
      std::max({extent.width, extent.height, extent.depth}) > 1 << (max_mipmap_levels - 1))
    return false;
  if (flags & array_cubemap)
    return extent.width == extent.height && extent.depth > 0 &&
           (is_layered ? extent.depth % 6 == 0 : extent.depth == 6);
  return is_layered ? extent.depth > 0 : extent.height > 0 || extent.depth == 0;
}

Error describe(const Resource& resource, Sampler& sampler, ChannelFormat& format) {
  std::vector<Array*> levels;
  if (resource.resType == resource_linear) {
    const auto& memory = resource.res.linear;
    format = memory.desc;
    const size_t count = memory.sizeInBytes / std::max<size_t>(element_bytes(format), 1);
    sampler.levels[0] = {static_cast<char*>(memory.devPtr),
                         {static_cast<int>(std::min<size_t>(count, INT_MAX)), 1, 1},
                         0,
                         0};
  } else if (resource.resType == resource_pitched) {
    const auto& memory = resource.res.pitch2D;
    format = memory.desc;
    if (!is_valid({memory.width, memory.height, 1}, 0) ||
        memory.width * element_bytes(format) > memory.pitchInBytes)
      return error_invalid_value;
    sampler.levels[0] = {static_cast<char*>(memory.devPtr),
                         {static_cast<int>(memory.width), static_cast<int>(memory.height), 1},
                         memory.pitchInBytes,
                         0};
  } else if (resource.resType == resource_array && Live<Array>::has(resource.res.array.array)) {
    levels = {resource.res.array.array};
  } else if (resource.resType == resource_mipmap &&
             Live<MipmappedArray>::has(resource.res.mipmap.mipmap)) {
    levels = resource.res.mipmap.mipmap->levels;
  } else {
    return error_invalid_resource_handle;
  }
  for (size_t i = 0; i < levels.size(); ++i) sampler.levels[i] = levels[i]->image;
  sampler.level_count = std::max<int>(levels.size(), 1);
  if (!levels.empty()) format = levels[0]->format;
  if (!levels.empty() && levels[0]->flags & array_cubemap)
    std::fill_n(sampler.settings.addressMode, 3, address_clamp);
  return !is_valid(format)        ? error_invalid_channel_descriptor
         : sampler.levels[0].data ? success
                                  : error_invalid_value;
}

Error make_sampler(const Resource& resource, Sampler& sampler) {
  ChannelFormat format = {};
  if (const Error status = describe(resource, sampler, format)) return status;
  TextureSettings& settings = sampler.settings;
  sampler.kind = format.f;
  sampler.channel_bytes = format.x / 8;
  sampler.element_bytes = element_bytes(format);
  if (resource.resType == resource_linear) settings.filterMode = filter_point;
  if (settings.readMode == read_normalized && (format.f == float_channels || format.x == 32))
    return error_invalid_norm_setting;
  const bool is_converted =
      settings.readMode == read_normalized || (format.f == float_channels && format.x == 16);
  if (settings.filterMode == filter_linear && !is_converted && format.f != float_channels)
    return error_invalid_filter_setting;
  if (settings.seamlessCubemap) return error_not_supported;
  for (AddressMode& mode : settings.addressMode)
    if (!settings.normalizedCoords && mode != address_border) mode = address_clamp;
  if (!is_converted && settings.filterMode == filter_point)
    sampler.plain_key = sampler.element_bytes << 8 | sampler.channel_bytes;
  return success;
}

Error resolve(Array*& array, Position& position, PitchedPointer& memory, Extent extent) {
  if (!array) return success;
  if (!Live<Array>::has(array)) return record(error_invalid_resource_handle);
  const Image& image = array->image;
  const size_t starts[] = {position.x, position.y, position.z},
               counts[] = {extent.width, extent.height, extent.depth};
  for (int axis = 0; axis < 3; ++axis)
    if (const size_t size = image.size[axis];
        memory.ptr || starts[axis] > size || counts[axis] > size - starts[axis])
      return record(error_invalid_value);
  position.x *= element_bytes(array->format);
  memory = {image.data, image.row_bytes, image.row_bytes, static_cast<size_t>(image.size[1])};
  array = nullptr;
  return success;
}

}  // namespace

size_t detail::texture_alignment() { return 256; }

Error detail::resolve_arrays(Memcpy3dParameters& copy) {
  const Array *source = copy.srcArray, *target = copy.dstArray;
  if (const Error status = resolve(copy.srcArray, copy.srcPos, copy.srcPtr, copy.extent))
    return status;
  if (const Error status = resolve(copy.dstArray, copy.dstPos, copy.dstPtr, copy.extent))
    return status;
  if (source && target && element_bytes(source->format) != element_bytes(target->format))
    return record(error_invalid_value);
  if (source || target) copy.extent.width *= element_bytes((source ? source : target)->format);
  return success;
}

Error malloc_3d_array(ArrayHandle* array, const ChannelFormat* format, Extent extent,
                      unsigned flags) {
  if (!array || !format || !is_valid(extent, flags)) return record(error_invalid_value);
  if (!is_valid(*format)) return record(error_invalid_channel_descriptor);
  Image image = {nullptr,
                 {static_cast<int>(extent.width), std::max<int>(extent.height, 1),
                  std::max<int>(extent.depth, 1)},
                 extent.width * element_bytes(*format),
                 0};
  image.slice_bytes = image.row_bytes * image.size[1];
  if (const Error status = malloc_device(&image.data, image.slice_bytes * image.size[2]))
    return status;
  Live<Array>::add(*array = new Array{*format, extent, flags, image});
  return success;
}

Error free_array(ArrayHandle array) {
  if (!array) return success;
  if (!Live<Array>::remove(array)) return record(error_invalid_value);
  const Error status = free_device(array->image.data);
  delete array;
  return status;
}

Error get_array_info(ChannelFormat* format, Extent* extent, unsigned* flags, ArrayHandle array) {
  if (!Live<Array>::has(array)) return record(error_invalid_resource_handle);
  if (format) *format = array->format;
  if (extent) *extent = array->extent;
  if (flags) *flags = array->flags;
  return success;
}

Error malloc_mipmap(MipmapHandle* mipmap, const ChannelFormat* format, Extent extent,
                    unsigned levels, unsigned flags) {
  if (!mipmap) return record(error_invalid_value);
  auto* made = new MipmappedArray;
  Live<MipmappedArray>::add(made);
  for (bool is_last = false; !is_last;) {
    if (const Error status = malloc_3d_array(&made->levels.emplace_back(), format, extent, flags)) {
      free_mipmap(made);
      return status;
    }
    size_t layers = 0, &depth = flags & (array_layered | array_cubemap) ? layers : extent.depth;
    is_last = made->levels.size() >= levels || std::max({extent.width, extent.height, depth}) == 1;
    for (size_t* size : {&extent.width, &extent.height, &depth})
      *size = *size > 1 ? *size / 2 : *size;
  }
  *mipmap = made;
  return success;
}

Error get_mipmap_level(ArrayHandle* array, ConstMipmapHandle mipmap, unsigned level) {
  if (!Live<MipmappedArray>::has(mipmap)) return record(error_invalid_resource_handle);
  if (!array || level >= mipmap->levels.size()) return record(error_invalid_value);
  *array = mipmap->levels[level];
  return success;
}

Error free_mipmap(MipmapHandle mipmap) {
  if (!mipmap) return success;
  if (!Live<MipmappedArray>::remove(mipmap)) return record(error_invalid_value);
  Error status = success;
  for (Array* level : mipmap->levels) status = std::max(status, free_array(level));
  delete mipmap;
  return status;
}

Error create_texture(TextureObject* texture, const Resource* resource,
                     const TextureSettings* settings, const ResourceView* view) {
  if (!texture || !resource || !settings || view) return record(error_invalid_value);
  Sampler sampler = {};
  sampler.settings = *settings;
  if (const Error status = make_sampler(*resource, sampler)) return record(status);
  Sampler* on_device = nullptr;
  if (const Error status = malloc_device(&on_device, sizeof sampler)) return status;
  *texture = reinterpret_cast<TextureObject>(on_device);
  Live<Sampler>::add(on_device);
#if !KP_DETAIL_HOST_WRITES_DEVICE
  return memcpy(on_device, &sampler, sizeof sampler, host_to_device);
#else
  // A copy would wait for the default queue, which making an object does not do in CUDA.
  *on_device = sampler;
  return success;
#endif
}

Error destroy_texture(TextureObject texture) {
  auto* sampler = reinterpret_cast<Sampler*>(texture);  // NOLINT(performance-no-int-to-ptr)
  return !sampler                         ? success
         : Live<Sampler>::remove(sampler) ? free_device(sampler)
                                          : record(error_invalid_value);
}

Error create_surface(SurfaceObject* surface, const Resource* resource) {
  const TextureSettings settings = {};
  if (resource && resource->resType != resource_array) return record(error_invalid_value);
  return create_texture(surface, resource, &settings, nullptr);
}

Error destroy_surface(SurfaceObject surface) { return destroy_texture(surface); }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
