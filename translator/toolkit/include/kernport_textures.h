// Texture references in a unit that kernport-nvcc has translated, with CUDA's types in host code.
#pragma once

#include <kp/texture.hpp>

template <class T, int Shape = kp::shape_1d, auto Mode = cudaReadModeElementType>
using kernport_texture = kp::Texture<T, Shape, Mode, cudaChannelFormatDesc>;
using kernport_texture_reference = kp::BasicTextureReference<cudaChannelFormatDesc>;

#define KERNPORT_BIND(name, First)                                                         \
  template <class Reference, class... Rest>                                                \
  cudaError_t kernport_##name(First first, const Reference& second, const Rest&... rest) { \
    return static_cast<cudaError_t>(kp::name(first, second, rest...));                     \
  }
KERNPORT_BIND(bind_texture, size_t*)
KERNPORT_BIND(bind_texture_2d, size_t*)
#undef KERNPORT_BIND

#define KERNPORT_BIND(name)                                    \
  template <class... Arguments>                                \
  cudaError_t kernport_##name(const Arguments&... arguments) { \
    return static_cast<cudaError_t>(kp::name(arguments...));   \
  }
KERNPORT_BIND(bind_texture_to_array)
KERNPORT_BIND(bind_surface_to_array)
KERNPORT_BIND(unbind_texture)
#undef KERNPORT_BIND
