// CUB's functors, pairs, and loads and stores of a thread's items. Host files can include this.
#pragma once

#include <iterator>

#include <kp/bfloat16.hpp>
#include <kp/detail/config.hpp>
#include <kp/portable/qualifiers.hpp>

#if KP_DETAIL_HAS_TOOLKIT && KP_GPU_COMPILER
#include <cub/util_type.cuh>
#define KP_DETAIL_NATIVE_CUB
#endif

// The CUB of the toolkit that the runtime stands for.
#define KP_CUB_VERSION 200700
#define KP_CUB_MAJOR_VERSION 2
#define KP_CUB_MINOR_VERSION 7

#define KP_CUB_MAX(a, b) (((b) > (a)) ? (b) : (a))
#define KP_CUB_MIN(a, b) (((b) < (a)) ? (b) : (a))
#define KP_CUB_QUOTIENT_CEILING(count, part) (((count) + (part) - 1) / (part))
#define KP_CUB_QUOTIENT_FLOOR(count, part) ((count) / (part))
#define KP_CUB_ROUND_UP_NEAREST(count, part) (((count) + (part) - 1) / (part) * (part))
#define KP_CUB_ROUND_DOWN_NEAREST(count, part) ((count) / (part) * (part))
#define KP_CUB_LOG_WARP_THREADS(architecture) 5
#define KP_CUB_WARP_THREADS(architecture) 32
#define KP_CUB_PTX_LOG_WARP_THREADS 5
#define KP_CUB_PTX_WARP_THREADS 32
#define KP_CUB_STATIC_ASSERT(test, text) static_assert(test, text)
#define KP_CUB_RUNTIME_FUNCTION

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cub {

#include <kp/portable/cub_utilities.inc>

#ifdef KP_DETAIL_NATIVE_CUB
using ::cub::KeyValuePair;
using ::cub::NullType;
using ::cub::Uninitialized;
#endif

#include <kp/portable/cub_traits.inc>

#include <kp/portable/cub_threads.inc>

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
