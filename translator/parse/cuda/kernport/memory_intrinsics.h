// Loads and stores with a cache hint, fences, and address spaces.
#pragma once

#include "../vector_types.h"

// __ldcg and __ldcv are how programs watch other blocks' stores, so they are not pure.
#define KERNPORT_HINTED(T)                              \
  static __device__ T __ldg(const T*);                  \
  static __device__ T __ldca(const T*);                 \
  static __device__ T __ldcs(const T*);                 \
  static __device__ T __ldlu(const T*);                 \
  static __device__ KERNPORT_EFFECT T __ldcg(const T*); \
  static __device__ KERNPORT_EFFECT T __ldcv(const T*); \
  static __device__ KERNPORT_EFFECT void __stwb(T*, T); \
  static __device__ KERNPORT_EFFECT void __stcg(T*, T); \
  static __device__ KERNPORT_EFFECT void __stcs(T*, T); \
  static __device__ KERNPORT_EFFECT void __stwt(T*, T);
KERNPORT_HINTED(char)
KERNPORT_HINTED(signed char)
KERNPORT_HINTED(unsigned char)
KERNPORT_HINTED(short)
KERNPORT_HINTED(unsigned short)
KERNPORT_HINTED(int)
KERNPORT_HINTED(unsigned)
KERNPORT_HINTED(long)
KERNPORT_HINTED(unsigned long)
KERNPORT_HINTED(long long)
KERNPORT_HINTED(unsigned long long)
KERNPORT_HINTED(float)
KERNPORT_HINTED(double)
KERNPORT_HINTED(char2)
KERNPORT_HINTED(char4)
KERNPORT_HINTED(uchar2)
KERNPORT_HINTED(uchar4)
KERNPORT_HINTED(short2)
KERNPORT_HINTED(short4)
KERNPORT_HINTED(ushort2)
KERNPORT_HINTED(ushort4)
KERNPORT_HINTED(int2)
KERNPORT_HINTED(int4)
KERNPORT_HINTED(uint2)
KERNPORT_HINTED(uint4)
KERNPORT_HINTED(longlong2)
KERNPORT_HINTED(ulonglong2)
KERNPORT_HINTED(float2)
KERNPORT_HINTED(float4)
KERNPORT_HINTED(double2)

static __device__ KERNPORT_FENCE void __threadfence_block();
static __device__ KERNPORT_FENCE void __threadfence();
static __device__ KERNPORT_FENCE void __threadfence_system();

static __device__ unsigned __isGlobal(const void*);
static __device__ unsigned __isShared(const void*);
static __device__ unsigned __isConstant(const void*);
static __device__ unsigned __isLocal(const void*);
static __device__ unsigned __isGridConstant(const void*);
static __device__ __SIZE_TYPE__ __cvta_generic_to_global(const void*);
static __device__ void* __cvta_global_to_generic(__SIZE_TYPE__);
static __device__ __SIZE_TYPE__ __cvta_generic_to_shared(const void*);
static __device__ void* __cvta_shared_to_generic(__SIZE_TYPE__);
static __device__ __SIZE_TYPE__ __cvta_generic_to_constant(const void*);
static __device__ void* __cvta_constant_to_generic(__SIZE_TYPE__);
static __device__ __SIZE_TYPE__ __cvta_generic_to_local(const void*);
static __device__ void* __cvta_local_to_generic(__SIZE_TYPE__);
static __device__ __SIZE_TYPE__ __cvta_generic_to_grid_constant(const void*);
static __device__ void* __cvta_grid_constant_to_generic(__SIZE_TYPE__);
