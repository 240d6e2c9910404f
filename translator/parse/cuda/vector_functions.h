/* The make_ function of each vector struct. Valid as C, C++ and CUDA. */
#ifndef __VECTOR_FUNCTIONS_H__
#define __VECTOR_FUNCTIONS_H__

#include "vector_types.h"

#if !defined(KP_HOST_API) || defined(KP_BACKEND_CUDA)

/* clang-format off */
#define KERNPORT_MAKE(name, parameters, members) \
  static __inline__ __host__ __device__ name make_##name parameters { name __v; members; return __v; }
#define KERNPORT_MAKE4(name, T) \
  KERNPORT_MAKE(name, (T __x, T __y, T __z, T __w), __v.x = __x; __v.y = __y; __v.z = __z; __v.w = __w)
#define KERNPORT_MAKERS(stem, T)                                                         \
  KERNPORT_MAKE(stem##1, (T __x), __v.x = __x)                                           \
  KERNPORT_MAKE(stem##2, (T __x, T __y), __v.x = __x; __v.y = __y)                       \
  KERNPORT_MAKE(stem##3, (T __x, T __y, T __z), __v.x = __x; __v.y = __y; __v.z = __z)   \
  KERNPORT_MAKE4(stem##4, T)
#define KERNPORT_WIDE_MAKERS(stem, T) \
  KERNPORT_MAKERS(stem, T) KERNPORT_MAKE4(stem##4_16a, T) KERNPORT_MAKE4(stem##4_32a, T)
/* clang-format on */

KERNPORT_MAKERS(char, signed char)
KERNPORT_MAKERS(uchar, unsigned char)
KERNPORT_MAKERS(short, short)
KERNPORT_MAKERS(ushort, unsigned short)
KERNPORT_MAKERS(int, int)
KERNPORT_MAKERS(uint, unsigned int)
KERNPORT_MAKERS(float, float)
KERNPORT_WIDE_MAKERS(long, long)
KERNPORT_WIDE_MAKERS(ulong, unsigned long)
KERNPORT_WIDE_MAKERS(longlong, long long)
KERNPORT_WIDE_MAKERS(ulonglong, unsigned long long)
KERNPORT_WIDE_MAKERS(double, double)

#undef KERNPORT_WIDE_MAKERS
#undef KERNPORT_MAKERS
#undef KERNPORT_MAKE4
#undef KERNPORT_MAKE

#endif
#endif
