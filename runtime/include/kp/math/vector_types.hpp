// dim3, the vector structs and their make_ functions, all global as in CUDA.
#pragma once

// clang-format off: the native headers come first, and are kept from the names below.
#include <kp/backend/native_or_portable.hpp>
#include <kp/vector_structs.h>
// clang-format on

#if !KP_DETAIL_HAS_TOOLKIT
struct dim3 {
  unsigned x, y, z;

  KP_FN_HOST_ACC constexpr dim3(unsigned vx = 1, unsigned vy = 1, unsigned vz = 1)
      : x(vx), y(vy), z(vz) {}
  KP_FN_HOST_ACC constexpr dim3(uint3 from) : x(from.x), y(from.y), z(from.z) {}
  KP_FN_HOST_ACC constexpr operator uint3() const { return {x, y, z}; }
#ifdef KP_DETAIL_NATIVE_DIM3
  KP_FN_HOST_ACC constexpr operator KP_DETAIL_NATIVE_DIM3() const { return {x, y, z}; }
#endif
};
typedef struct dim3 dim3;
#endif
