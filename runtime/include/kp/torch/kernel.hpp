// What PyTorch's headers give to kernels, and hide from a compiler that is not a GPU's.
#pragma once

#include <ATen/core/TensorAccessor.h>
#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>

#include <kp/bfloat16.hpp>
#include <kp/debug.hpp>
#include <kp/warp.hpp>

#if !KP_GPU_COMPILER
namespace at {
template <class T>
struct RestrictPtrTraits {
  using PtrType = T* __restrict__;
};
}  // namespace at
#endif

#if !KP_DETAIL_HAS_TOOLKIT
template <>
struct kp_narrow::SameBits<c10::Half, kp_narrow::Half> {
  using Type = c10::Half;
};
template <>
struct kp_narrow::SameBits<c10::BFloat16, kp_narrow::Bfloat16> {
  using Type = c10::BFloat16;
};
#endif

// Unlike KP_ASSERT, it also acts under NDEBUG.
#define KP_TORCH_ASSERT(condition, ...)                                             \
  if (!(condition)) {                                                               \
    ::kp::printf("%s:%d: assertion `%s` failed\n", __FILE__, __LINE__, #condition); \
    ::kp::trap();                                                                   \
  }

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace torch {

// A thread's share of the indices below a count, as a range. The steps have 64 bits, so they do
// not overflow before the end.
class GridStride {
 public:
  KP_FN_ACC GridStride(const Acc& acc, int64_t count)
      : index_(int64_t{acc.block().x} * acc.block_size().x + acc.thread().x),
        step_(int64_t{acc.block_size().x} * acc.grid_size().x),
        count_(count) {}

  KP_FN_ACC GridStride begin() const { return *this; }
  KP_FN_ACC int64_t end() const { return count_; }
  KP_FN_ACC int64_t operator*() const { return index_; }
  KP_FN_ACC void operator++() { index_ += step_; }
  KP_FN_ACC bool operator!=(int64_t end) const { return index_ < end; }

 private:
  int64_t index_, step_, count_;
};

KP_FN_ACC inline GridStride grid_stride(const Acc& acc, int64_t count) { return {acc, count}; }

// The warp operations, with the mask last.
#define KP_DETAIL_SHUFFLE(name, Operand)                                                   \
  template <class T>                                                                       \
  KP_FN_ACC inline T name(const Acc& acc, T value, Operand operand, int width = warp_size, \
                          unsigned mask = all_lanes) {                                     \
    return kp::name(acc, mask, value, operand, width);                                     \
  }
KP_DETAIL_SHUFFLE(shfl, int)
KP_DETAIL_SHUFFLE(shfl_up, unsigned)
KP_DETAIL_SHUFFLE(shfl_down, unsigned)
KP_DETAIL_SHUFFLE(shfl_xor, int)
#undef KP_DETAIL_SHUFFLE

KP_FN_ACC inline unsigned ballot(const Acc& acc, int predicate, unsigned mask = all_lanes) {
  return kp::ballot(acc, mask, predicate);
}

}  // namespace torch
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
