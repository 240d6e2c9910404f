// What the CPU family is and has. Include <kp/detail/config.hpp> instead.
#pragma once

#if defined(KP_BACKEND_SERIAL) + defined(KP_BACKEND_OPENMP) + defined(KP_BACKEND_TBB) + \
        defined(KP_BACKEND_THREADS) !=                                                  \
    1
#error "Define one of KP_BACKEND_SERIAL, _OPENMP, _TBB and _THREADS"
#elif defined(KP_BACKEND_SERIAL)
#define KP_BACKEND_NAMESPACE on_serial
#elif defined(KP_BACKEND_OPENMP)
#define KP_BACKEND_NAMESPACE on_openmp
#elif defined(KP_BACKEND_TBB)
#define KP_BACKEND_NAMESPACE on_tbb
#else
#define KP_BACKEND_NAMESPACE on_threads
#endif

#ifdef KP_BACKEND_SERIAL
#define KP_DETAIL_PREFERENCE 0
#else
#define KP_DETAIL_PREFERENCE 1
#endif

#define KP_ON_CPU 1
#define KP_GPU_COMPILER 0
// Host and device code are compiled in one pass, by any compiler.
#define KP_DEVICE_PASS 1
#define KP_HOST_PASS 1
#define KP_DETAIL_COMPILES_DEVICE_CODE 1
#define KP_DETAIL_HOST_WRITES_DEVICE 1
#define KP_DETAIL_RESETS_VARIABLES 0
#define KP_DETAIL_HAS_GRAPHS 1
#define KP_DETAIL_HAS_POOLS 1
#define KP_DETAIL_HAS_TEXTURES 1

// kernport gives this a token while it looks for the macros that device code uses. Those that hold
// a function's qualifiers are among them.
#ifndef KP_DETAIL_DEVICE_CODE
#define KP_DETAIL_DEVICE_CODE
#endif
#define KP_FN_ACC KP_DETAIL_DEVICE_CODE
#define KP_FN_HOST KP_DETAIL_DEVICE_CODE
#define KP_CONSTANT KP_DETAIL_DEVICE_DATA KP_DETAIL_TAG("constant")
#define KP_MANAGED KP_DETAIL_DEVICE_DATA
// A block never changes OS thread, and an OS thread holds one live block.
#if KP_CHECKED
#define KP_SHARED static thread_local KP_DETAIL_DEVICE_DATA
#else
#define KP_SHARED static thread_local __attribute__((__aligned__(64))) KP_DETAIL_TAG("shared")
#endif
#define KP_UNROLL
#define KP_UNROLL_BY(...)

// Gives each unit its own copy of a member function, by the name that the unit gives itself.
#ifdef KP_UNIT
#define KP_PER_UNIT __attribute__((__abi_tag__(KP_UNIT)))
#else
#define KP_PER_UNIT
#endif
