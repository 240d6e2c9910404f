/* The vector structs (int2, float4 ...) with CUDA's layout, for C and C++.
 *
 * They are plain global structs on every back end, so users can define operators on them, and
 * mangled names agree between units built by different compilers. */
#pragma once

#include <kp/detail/config.hpp>

#if KP_DETAIL_HAS_TOOLKIT
#include <vector_functions.h>
#include <vector_types.h>
#else

/* clang-format off */
#define KP_DETAIL_VECTOR(name, alignment, members) \
  typedef struct __attribute__((aligned(alignment))) name { members; } name;
#define KP_DETAIL_VECTOR4(name, T, alignment) \
  KP_DETAIL_VECTOR(name, alignment, T x; T y; T z; T w)
#define KP_DETAIL_VECTORS(stem, T)                           \
  KP_DETAIL_VECTOR(stem##1, sizeof(T), T x)                  \
  KP_DETAIL_VECTOR(stem##2, 2 * sizeof(T), T x; T y)         \
  KP_DETAIL_VECTOR(stem##3, sizeof(T), T x; T y; T z)        \
  KP_DETAIL_VECTOR4(stem##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16)
#define KP_DETAIL_WIDE_VECTORS(stem, T) \
  KP_DETAIL_VECTORS(stem, T)            \
  KP_DETAIL_VECTOR4(stem##4_16a, T, 16) \
  KP_DETAIL_VECTOR4(stem##4_32a, T, 32)
/* clang-format on */

KP_DETAIL_VECTORS(char, signed char)
KP_DETAIL_VECTORS(uchar, unsigned char)
KP_DETAIL_VECTORS(short, short)
KP_DETAIL_VECTORS(ushort, unsigned short)
KP_DETAIL_VECTORS(int, int)
KP_DETAIL_VECTORS(uint, unsigned)
KP_DETAIL_VECTORS(float, float)
KP_DETAIL_WIDE_VECTORS(long, long)
KP_DETAIL_WIDE_VECTORS(ulong, unsigned long)
KP_DETAIL_WIDE_VECTORS(longlong, long long)
KP_DETAIL_WIDE_VECTORS(ulonglong, unsigned long long)
KP_DETAIL_WIDE_VECTORS(double, double)

#ifndef __cplusplus
/* C++ has dim3 from <kp/math/vector_types.hpp>, with its constructors. */
KP_DETAIL_VECTOR(dim3, sizeof(unsigned), unsigned x; unsigned y; unsigned z)
#endif

#undef KP_DETAIL_WIDE_VECTORS
#undef KP_DETAIL_VECTORS
#undef KP_DETAIL_VECTOR4
#undef KP_DETAIL_VECTOR

/* clang-format off */
#ifdef __cplusplus
#define KP_DETAIL_MAKER KP_FN_HOST_ACC inline
#else
#define KP_DETAIL_MAKER static __inline__
#endif
#define KP_DETAIL_MAKE(name, parameters, ...) \
  KP_DETAIL_MAKER name make_##name parameters { name made = {__VA_ARGS__}; return made; }
#define KP_DETAIL_MAKE4(name, T) KP_DETAIL_MAKE(name, (T vx, T vy, T vz, T vw), vx, vy, vz, vw)
#define KP_DETAIL_MAKERS(stem, T)                         \
  KP_DETAIL_MAKE(stem##1, (T vx), vx)                     \
  KP_DETAIL_MAKE(stem##2, (T vx, T vy), vx, vy)           \
  KP_DETAIL_MAKE(stem##3, (T vx, T vy, T vz), vx, vy, vz) \
  KP_DETAIL_MAKE4(stem##4, T)
#define KP_DETAIL_WIDE_MAKERS(stem, T) \
  KP_DETAIL_MAKERS(stem, T)            \
  KP_DETAIL_MAKE4(stem##4_16a, T)      \
  KP_DETAIL_MAKE4(stem##4_32a, T)
/* clang-format on */

KP_DETAIL_MAKERS(char, signed char)
KP_DETAIL_MAKERS(uchar, unsigned char)
KP_DETAIL_MAKERS(short, short)
KP_DETAIL_MAKERS(ushort, unsigned short)
KP_DETAIL_MAKERS(int, int)
KP_DETAIL_MAKERS(uint, unsigned)
KP_DETAIL_MAKERS(float, float)
KP_DETAIL_WIDE_MAKERS(long, long)
KP_DETAIL_WIDE_MAKERS(ulong, unsigned long)
KP_DETAIL_WIDE_MAKERS(longlong, long long)
KP_DETAIL_WIDE_MAKERS(ulonglong, unsigned long long)
KP_DETAIL_WIDE_MAKERS(double, double)

#undef KP_DETAIL_WIDE_MAKERS
#undef KP_DETAIL_MAKERS
#undef KP_DETAIL_MAKE4
#undef KP_DETAIL_MAKE
#undef KP_DETAIL_MAKER

#endif
