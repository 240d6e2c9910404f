// What the CPU family is and has. Include <kp/detail/config.hpp> instead.
#pragma once

#if defined(KP_BACKEND_SERIAL) + defined(KP_BACKEND_OPENMP) + defined(KP_BACKEND_TBB) + \
        defined(KP_BACKEND_THREADS) + defined(KP_BACKEND_STDPAR) !=                     \
    1
#error "Define one of KP_BACKEND_SERIAL, _OPENMP, _TBB, _THREADS and _STDPAR"
#elif defined(KP_BACKEND_SERIAL)
#define KP_BACKEND_NAMESPACE on_serial
#elif defined(KP_BACKEND_OPENMP)
#define KP_BACKEND_NAMESPACE on_openmp
#elif defined(KP_BACKEND_TBB)
#define KP_BACKEND_NAMESPACE on_tbb
#elif defined(KP_BACKEND_STDPAR)
#define KP_BACKEND_NAMESPACE on_stdpar
#else
#define KP_BACKEND_NAMESPACE on_threads
#endif

#ifdef KP_BACKEND_SERIAL
#define KP_DETAIL_PREFERENCE 0
#else
#define KP_DETAIL_PREFERENCE 1
#endif

// kernport reads a unit with these headers for a back end that offloads too.
#ifdef KP_DERIVE_FOR_SYCL
#define KP_BACKEND_SYCL 1
#elif defined(KP_DERIVE_FOR_OPENMP)
#define KP_BACKEND_OMP_TARGET 1
#endif
#if defined(KP_DERIVE_FOR_SYCL) || defined(KP_DERIVE_FOR_OPENMP)
#undef KP_BACKEND_SERIAL
#define KP_ON_CPU 0
#else
#define KP_ON_CPU 1
#endif
#define KP_GPU_COMPILER 0
// Host and device code are compiled in one pass, by any compiler.
#define KP_DEVICE_PASS 1
#define KP_HOST_PASS 1
#define KP_DETAIL_COMPILES_DEVICE_CODE 1
#define KP_DETAIL_HOST_WRITES_DEVICE 1
#define KP_DETAIL_RESETS_VARIABLES 0
#define KP_DETAIL_OFFLOADS 0
#define KP_DETAIL_HAS_WORKERS 1
#define KP_DETAIL_HAS_GRAPHS 1
#define KP_DETAIL_HAS_POOLS 1
#define KP_DETAIL_HAS_TEXTURES 1

#include <kp/backend/qualifiers.h>
