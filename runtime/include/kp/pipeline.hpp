// The C-like pipeline primitives. Off CUDA a copy is done when its call returns.
#pragma once

#include <kp/backend/native_or_portable.hpp>

#if KP_DETAIL_HAS_TOOLKIT
#include <cuda_pipeline_primitives.h>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// The last `zeros` of the bytes are set to zero instead.
KP_FN_ACC inline void pipeline_memcpy_async(void* target, const void* source, size_t bytes,
                                            size_t zeros = 0) {
  KP_DETAIL_ON_CUDA(__pipeline_memcpy_async(target, source, bytes, zeros),
                    (__builtin_memcpy(target, source, bytes - zeros),
                     __builtin_memset(static_cast<char*>(target) + bytes - zeros, 0, zeros)));
}
KP_FN_ACC inline void pipeline_commit() { KP_DETAIL_ON_CUDA(__pipeline_commit(), void()); }
KP_FN_ACC inline void pipeline_wait_prior([[maybe_unused]] size_t batches) {
  KP_DETAIL_ON_CUDA(__pipeline_wait_prior(batches), void());
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
