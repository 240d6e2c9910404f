// libcu++'s atomics, barriers, latches, semaphores and pipelines. On CUDA they are its own.
#pragma once

#include <kp/cxx/std.hpp>
#include <kp/spin.hpp>

#ifdef KP_DETAIL_NATIVE_CXX
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/latch>
#include <cuda/pipeline>
#include <cuda/semaphore>
#else
#include <atomic>
#include <new>

#define KP_NAMESPACE cxx
#define KP_ATOMIC
#define KP_WAITS
#define KP_PAUSE() kp::yield()

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cxx {

#include <kp/portable/cxx_atomic.inc>
#include <kp/portable/cxx_synchronisation.inc>

}  // namespace cxx
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#undef KP_PAUSE
#undef KP_WAITS
#undef KP_ATOMIC
#undef KP_NAMESPACE
#endif

#ifdef KP_KERNEL_UNIT
#include <kp/groups.hpp>
#endif
