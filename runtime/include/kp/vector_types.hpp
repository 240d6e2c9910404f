// dim3, the vector structs and their make_ functions, all global as in CUDA.
#pragma once

#if defined(KP_BACKEND_CUDA) || defined(KP_BACKEND_HIP)
#include <kp/backend/native.hpp>
#endif

#include <kp/vector_structs.h>
#include <kp/config.hpp>

#ifndef KP_BACKEND_CUDA
struct dim3 {
  unsigned x, y, z;

  KP_FN_HOST_ACC constexpr dim3(unsigned vx = 1, unsigned vy = 1, unsigned vz = 1)
      : x(vx), y(vy), z(vz) {}
  KP_FN_HOST_ACC constexpr dim3(uint3 from) : x(from.x), y(from.y), z(from.z) {}
  KP_FN_HOST_ACC constexpr operator uint3() const { return {x, y, z}; }
#ifdef KP_BACKEND_HIP
  KP_FN_HOST_ACC constexpr operator hip_dim3() const { return {x, y, z}; }
#endif
};
typedef struct dim3 dim3;
#endif
