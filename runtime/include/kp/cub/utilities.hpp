// CUB's functors, pairs, and loads and stores of a thread's items. Host files can include this.
#pragma once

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

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cub {

#include <kp/portable/cub_utilities.inc>

#ifdef KP_DETAIL_NATIVE_CUB
using ::cub::KeyValuePair;
using ::cub::NullType;
using ::cub::Uninitialized;
#endif

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
