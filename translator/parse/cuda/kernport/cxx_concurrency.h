// libcu++'s atomics, barriers and pipelines, with the bodies that they have on a CPU.
#pragma once

#include <sched.h>

#include <atomic>
#include <new>

#include "cxx_std.h"

#define KP_NAMESPACE cuda
#ifdef __CUDA__
#include "../cooperative_groups.h"
#define KP_ATOMIC KERNPORT_ATOMIC
#define KP_WAITS KERNPORT_WAIT
#define KP_PAUSE() void()
#else
#define KP_ATOMIC
#define KP_WAITS
#define KP_PAUSE() sched_yield()
#endif

namespace cuda {
#include "portable/cxx_atomic.inc"
#include "portable/cxx_synchronisation.inc"
}  // namespace cuda

#undef KP_PAUSE
#undef KP_WAITS
#undef KP_ATOMIC
#undef KP_NAMESPACE
