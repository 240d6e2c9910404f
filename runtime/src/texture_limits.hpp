// The sizes that a device claims for textures and surfaces, where software_arrays.cpp serves them.
#pragma once

#include <kp/device_properties.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// 0 for any other attribute.
inline int texture_limit(DeviceAttribute attribute) {
  switch (attribute) {
    case attribute_max_texture_1d_width ... attribute_max_texture_2d_layered_layers:
    case attribute_max_texture_1d_layered_width ... attribute_max_texture_1d_layered_layers:
    case attribute_max_texture_2d_gather_width ... attribute_max_texture_3d_depth_alt:
    case attribute_max_texture_cubemap_width ... attribute_max_surface_cubemap_layered_layers:
    case attribute_max_texture_2d_linear_width ... attribute_max_texture_2d_linear_height:
    case attribute_max_texture_2d_mipmapped_width ... attribute_max_texture_2d_mipmapped_height:
    case attribute_max_texture_1d_mipmapped_width: return 1 << 17;
    case attribute_max_texture_1d_linear_width:
    case attribute_max_texture_2d_linear_pitch: return 1 << 27;
    default: return 0;
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
