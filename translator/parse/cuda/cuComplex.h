// Complex numbers. These have bodies for the files that the stand-in does not translate.
#pragma once

#include <math.h>

#include "host_defines.h"
#include "vector_types.h"

typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;

#define KERNPORT_INLINE __host__ __device__ static __inline__
#define KERNPORT_COMPLEX_MATH(C, R, f)                                                       \
  KERNPORT_INLINE C make_##C(R x, R y) {                                                     \
    C made = {x, y};                                                                         \
    return made;                                                                             \
  }                                                                                          \
  KERNPORT_INLINE R cuCreal##f(C z) { return z.x; }                                          \
  KERNPORT_INLINE R cuCimag##f(C z) { return z.y; }                                          \
  KERNPORT_INLINE R cuCabs##f(C z) { return hypot##f(z.x, z.y); }                            \
  KERNPORT_INLINE C cuConj##f(C z) { return make_##C(z.x, -z.y); }                           \
  KERNPORT_INLINE C cuCadd##f(C z, C w) { return make_##C(z.x + w.x, z.y + w.y); }           \
  KERNPORT_INLINE C cuCsub##f(C z, C w) { return make_##C(z.x - w.x, z.y - w.y); }           \
  KERNPORT_INLINE C cuCmul##f(C z, C w) {                                                    \
    return make_##C(z.x * w.x - z.y * w.y, z.x * w.y + z.y * w.x);                           \
  }                                                                                          \
  KERNPORT_INLINE C cuCfma##f(C z, C w, C plus) { return cuCadd##f(cuCmul##f(z, w), plus); } \
  KERNPORT_INLINE C cuCdiv##f(C z, C w) {                                                    \
    const R size = cuCabs##f(w);                                                             \
    const C turned = cuCmul##f(z, make_##C(w.x / size, -w.y / size));                        \
    return make_##C(turned.x / size, turned.y / size);                                       \
  }
KERNPORT_COMPLEX_MATH(cuFloatComplex, float, f)
KERNPORT_COMPLEX_MATH(cuDoubleComplex, double, )

KERNPORT_INLINE cuComplex make_cuComplex(float x, float y) { return make_cuFloatComplex(x, y); }
KERNPORT_INLINE cuDoubleComplex cuComplexFloatToDouble(cuComplex z) {
  return make_cuDoubleComplex(z.x, z.y);
}
KERNPORT_INLINE cuComplex cuComplexDoubleToFloat(cuDoubleComplex z) {
  return make_cuComplex((float)z.x, (float)z.y);
}
#undef KERNPORT_COMPLEX_MATH
#undef KERNPORT_INLINE
