// Half precision. The intrinsics have CUDA's names without the underscores; hexp, h2sqrt and the
// like are global.
#pragma once

#include <kp/backend/native_or_portable.hpp>
#include <kp/detail/warp_operation.hpp>
#include <kp/math/vector_types.hpp>

#if KP_DETAIL_HAS_TOOLKIT
#include <cuda_fp16.h>
#else
#include <kp/portable/half_types.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

using half = ::__half;
using half2 = ::__half2;
using half_raw = ::__half_raw;
using half2_raw = ::__half2_raw;

namespace detail {

template <class Word, class T, class Change, class Swap>
KP_FN_ACC inline T update_bits(T* address, Change change, Swap compare_and_swap) {
  auto* word = reinterpret_cast<Word*>(address);
#ifdef KP_DETAIL_LACKS_SHORT_ATOMICS
  Word old = *static_cast<volatile Word*>(word);
#else
  Word old = __atomic_load_n(word, __ATOMIC_RELAXED);
#endif
  for (;;) {
    const Word seen = compare_and_swap(word, old, to_lane_bits(change(from_lane_bits<T>(old))));
    if (seen == old) return from_lane_bits<T>(old);
    old = seen;
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#define KP_TABLE(table) table(half, __half, __half2, kp_narrow::Half, KP_ANYWHERE, KP_DEVICE_ONLY)
#include <kp/detail/narrow_intrinsics.inc>

#define KP_HAS_FP16 1
#define KP_INF_FP16 ::kp::ushort_as_half(0x7c00)
#define KP_NAN_FP16 ::kp::ushort_as_half(0x7fff)
#define KP_MIN_DENORM_FP16 ::kp::ushort_as_half(0x0001)
#define KP_MAX_NORMAL_FP16 ::kp::ushort_as_half(0x7bff)
#define KP_NEG_ZERO_FP16 ::kp::ushort_as_half(0x8000)
#define KP_ZERO_FP16 ::kp::ushort_as_half(0x0000)
#define KP_ONE_FP16 ::kp::ushort_as_half(0x3c00)
