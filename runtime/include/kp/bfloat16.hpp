// bfloat16, with the same functions as in <kp/half.hpp>.
#pragma once

#include <kp/half.hpp>

#if KP_DETAIL_HAS_TOOLKIT
#include <cuda_bf16.h>
#else
#include <kp/portable/bfloat16_types.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

using bfloat16 = ::__nv_bfloat16;
using bfloat162 = ::__nv_bfloat162;
using bfloat16_raw = ::__nv_bfloat16_raw;
using bfloat162_raw = ::__nv_bfloat162_raw;

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#define KP_TABLE(table) \
  table(bfloat16, __nv_bfloat16, __nv_bfloat162, kp_narrow::Bfloat16, KP_DEVICE_ONLY, KP_RECENT)
#include <kp/detail/narrow_intrinsics.inc>

#define KP_HAS_BF16 1
#define KP_INF_BF16 ::kp::ushort_as_bfloat16(0x7f80)
#define KP_NAN_BF16 ::kp::ushort_as_bfloat16(0x7fff)
#define KP_MIN_DENORM_BF16 ::kp::ushort_as_bfloat16(0x0001)
#define KP_MAX_NORMAL_BF16 ::kp::ushort_as_bfloat16(0x7f7f)
#define KP_NEG_ZERO_BF16 ::kp::ushort_as_bfloat16(0x8000)
#define KP_ZERO_BF16 ::kp::ushort_as_bfloat16(0x0000)
#define KP_ONE_BF16 ::kp::ushort_as_bfloat16(0x3f80)
