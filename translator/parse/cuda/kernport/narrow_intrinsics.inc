// The intrinsics of the 16-bit type that KP_TABLE describes, under CUDA's names. They have their
// real bodies, since host files are compiled against this folder too.

#define KP_ANYWHERE(R, name, parameters, arguments, ...) \
  KP_DETAIL_ANYWHERE R __##name parameters { return __VA_ARGS__; }
#define KP_DEVICE_ONLY KP_ANYWHERE
#define KP_RECENT KP_ANYWHERE
#include "portable/narrow_functions.inc"

#ifdef __CUDA__
#define KERNPORT_DEVICE_FUNCTIONS(T)             \
  KERNPORT_LANE_EXCHANGES(T)                     \
  KERNPORT_HINTED(T)                             \
  __device__ KERNPORT_ATOMIC T atomicAdd(T*, T);
#define KERNPORT_BOTH(h, T, T2, ...) KERNPORT_DEVICE_FUNCTIONS(T) KERNPORT_DEVICE_FUNCTIONS(T2)
KP_TABLE(KERNPORT_BOTH)
#undef KERNPORT_BOTH
#undef KERNPORT_DEVICE_FUNCTIONS
#endif

#undef KP_TABLE
