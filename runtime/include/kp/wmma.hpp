// Warp matrix operations, as kp::tensor::wmma: tensor cores on CUDA, and plain code elsewhere.
#pragma once

#include <climits>
#include <limits>

#include <kp/bfloat16.hpp>
#include <kp/detail/scope.hpp>

#if KP_DETAIL_HAS_TOOLKIT
#include <mma.h>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace tensor::wmma {

#if !KP_DETAIL_HAS_TOOLKIT
#define KP_LANE() detail::lane_in_warp(kp::current_acc())
#define KP_SYNC_WARP() kp::sync_warp(kp::current_acc())
#define KP_TO_TF32 float_to_tf32
#include <kp/portable/wmma.inc>
#undef KP_TO_TF32
#undef KP_SYNC_WARP
#undef KP_LANE
#else
using namespace ::nvcuda::wmma;
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800
KP_FN_ACC inline float float_to_tf32(float value) { return __float_to_tf32(value); }
#endif
#endif

}  // namespace tensor::wmma
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
