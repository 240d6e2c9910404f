// What arrays and references are on every back end, in terms of 3D copies and of objects.
#include <algorithm>

#include <kp/device.hpp>
#include <kp/texture_reference.hpp>

#include "array.hpp"
#include "core.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

// One side of a copy: an array at an offset, or else pitched memory.
struct Side {
  ConstArrayHandle array;
  size_t x, y;
  const void* data;
  size_t pitch;
};

Side memory(const void* data, size_t pitch) { return {nullptr, 0, 0, data, pitch}; }
Side part_of(ConstArrayHandle array, size_t x, size_t y) { return {array, x, y, nullptr, 0}; }

// A null `queue` makes the copy blocking.
Error copy_rows(Side to, Side from, size_t width, size_t height, MemcpyKind kind,
                const QueueHandle* queue) {
  ChannelFormat format = {};
  if (const Error status = get_array_format(&format, to.array ? to.array : from.array))
    return status;
  const size_t size = element_bytes(format);
  if (width % size || to.x % size || from.x % size) return record(error_invalid_value);
  const auto pointer = [&](Side side) {
    return side.array ? PitchedPointer{}
                      : PitchedPointer{const_cast<void*>(side.data), side.pitch, width, height};
  };
  const Memcpy3dParameters copy = {const_cast<Array*>(from.array),
                                   {from.x / size, from.y, 0},
                                   pointer(from),
                                   const_cast<Array*>(to.array),
                                   {to.x / size, to.y, 0},
                                   pointer(to),
                                   {width / size, height, 1},
                                   kind};
  return queue ? memcpy_3d_async(&copy, *queue) : memcpy_3d(&copy);
}

// The rest of a row, the whole rows, and the start of another.
Error copy_run(Side part, bool writes_array, const void* data, size_t bytes, MemcpyKind kind,
               const QueueHandle* queue) {
  ChannelFormat format = {};
  Extent extent = {};
  if (const Error status =
          get_array_info(&format, &extent, nullptr, const_cast<Array*>(part.array)))
    return status;
  const size_t row = extent.width * element_bytes(format),
               height = std::max<size_t>(extent.height, 1);
  if (part.x >= row || part.y >= height || bytes > (height - part.y) * row - part.x)
    return record(error_invalid_value);
  for (size_t done = 0; done < bytes;) {
    const size_t width = std::min(row - part.x, bytes - done),
                 rows = width == row ? (bytes - done) / row : 1;
    const Side other = memory(static_cast<const char*>(data) + done, width);
    if (const Error status = copy_rows(writes_array ? part : other, writes_array ? other : part,
                                       width, rows, kind, queue))
      return status;
    done += width * rows;
    part = part_of(part.array, 0, part.y + rows);
  }
  return success;
}

}  // namespace

ChannelFormat make_channel_format(int x, int y, int z, int w, ChannelKind kind) {
  return {x, y, z, w, kind};
}
ChannelFormat make_half_format() { return {16, 0, 0, 0, float_channels}; }
ChannelFormat make_half2_format() { return {16, 16, 0, 0, float_channels}; }
ChannelFormat make_half4_format() { return {16, 16, 16, 16, float_channels}; }

Error malloc_array(ArrayHandle* array, const ChannelFormat* format, size_t width, size_t height,
                   unsigned flags) {
  return malloc_3d_array(array, format, {width, height, 0}, flags);
}

Error get_array_format(ChannelFormat* format, ConstArrayHandle array) {
  return get_array_info(format, nullptr, nullptr, const_cast<Array*>(array));
}

Error memcpy_to_array(ArrayHandle target, size_t x, size_t y, const void* source, size_t bytes,
                      MemcpyKind kind) {
  return copy_run(part_of(target, x, y), true, source, bytes, kind, nullptr);
}
Error memcpy_from_array(void* target, ConstArrayHandle source, size_t x, size_t y, size_t bytes,
                        MemcpyKind kind) {
  return copy_run(part_of(source, x, y), false, target, bytes, kind, nullptr);
}
Error memcpy_to_array_async(ArrayHandle target, size_t x, size_t y, const void* source,
                            size_t bytes, MemcpyKind kind, QueueHandle queue) {
  return copy_run(part_of(target, x, y), true, source, bytes, kind, &queue);
}
Error memcpy_from_array_async(void* target, ConstArrayHandle source, size_t x, size_t y,
                              size_t bytes, MemcpyKind kind, QueueHandle queue) {
  return copy_run(part_of(source, x, y), false, target, bytes, kind, &queue);
}

Error memcpy_2d_to_array(ArrayHandle target, size_t x, size_t y, const void* source, size_t pitch,
                         size_t width, size_t height, MemcpyKind kind) {
  return copy_rows(part_of(target, x, y), memory(source, pitch), width, height, kind, nullptr);
}
Error memcpy_2d_from_array(void* target, size_t pitch, ConstArrayHandle source, size_t x, size_t y,
                           size_t width, size_t height, MemcpyKind kind) {
  return copy_rows(memory(target, pitch), part_of(source, x, y), width, height, kind, nullptr);
}
Error memcpy_2d_to_array_async(ArrayHandle target, size_t x, size_t y, const void* source,
                               size_t pitch, size_t width, size_t height, MemcpyKind kind,
                               QueueHandle queue) {
  return copy_rows(part_of(target, x, y), memory(source, pitch), width, height, kind, &queue);
}
Error memcpy_2d_from_array_async(void* target, size_t pitch, ConstArrayHandle source, size_t x,
                                 size_t y, size_t width, size_t height, MemcpyKind kind,
                                 QueueHandle queue) {
  return copy_rows(memory(target, pitch), part_of(source, x, y), width, height, kind, &queue);
}
Error memcpy_2d_between_arrays(ArrayHandle target, size_t target_x, size_t target_y,
                               ConstArrayHandle source, size_t x, size_t y, size_t width,
                               size_t height, MemcpyKind kind) {
  return copy_rows(part_of(target, target_x, target_y), part_of(source, x, y), width, height, kind,
                   nullptr);
}

namespace detail {
namespace {

// Runs a call whose failure is no concern of the program's, such as one on what it has freed.
template <class Call>
void try_quietly(const Call& call) {
  const bool was_clear = peek_last_error() == success;
  if (call() != success && was_clear) get_last_error();
}

}  // namespace

Error unbind(const Binding& binding) {
  const_cast<Binding&>(binding).resource = {};
  if (!binding.object) return success;
  const Error status = synchronize_device();
  try_quietly([&] { return destroy_texture(binding.object); });
  const_cast<Binding&>(binding).object = 0;
  return status;
}

Error bind(const Binding& binding, const Resource& resource) {
  if (const Error status = unbind(binding)) return status;
  TextureSettings settings = {};
  for (int axis = 0; axis < 3; ++axis)
    settings.addressMode[axis] = static_cast<AddressMode>(int{binding.addressMode[axis]});
  settings.filterMode = static_cast<FilterMode>(int{binding.filterMode});
  settings.readMode = binding.read_mode;
  settings.normalizedCoords = binding.normalized;
  settings.sRGB = binding.sRGB;
  auto& changed = const_cast<Binding&>(binding);
  changed.resource = resource;
  return create_texture(&changed.object, &resource, &settings, nullptr);
}

Error bind_memory(size_t* offset, const Binding& binding, const void* data, ChannelFormat format,
                  size_t width, size_t height, size_t pitch) {
  // The hardware starts at an aligned address, and the program adds the offset to its indices.
  const size_t excess = reinterpret_cast<size_t>(data) % texture_alignment();
  if (excess != 0 && !offset) return record(error_invalid_value);
  if (offset) *offset = excess;
  void* start = const_cast<char*>(static_cast<const char*>(data) - excess);
  const size_t size = std::max<size_t>(element_bytes(format), 1), most_elements = 1 << 27;
  Resource resource = {};
  resource.resType = pitch ? resource_pitched : resource_linear;
  if (pitch)
    resource.res.pitch2D = {start, format, width + excess / size, height, pitch};
  else
    resource.res.linear = {start, format,
                           width == UINT_MAX ? most_elements * size : width + excess};
  return bind(binding, resource);
}

Error bind_surface(const SurfaceObject& object, const void* array) {
  if (const Error status = object ? synchronize_device() : success) return status;
  if (object) try_quietly([&] { return destroy_surface(object); });
  Resource resource = {};
  resource.res.array.array = static_cast<Array*>(const_cast<void*>(array));
  return create_surface(const_cast<SurfaceObject*>(&object), &resource);
}

Setting& Setting::operator=(int value) {
  if (value == value_) return *this;
  value_ = value;
  const auto& owner = *reinterpret_cast<const Binding*>(this - index_);
  if (owner.resource.res.array.array)
    try_quietly([&] { return bind(owner, Resource(owner.resource)); });
  return *this;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
