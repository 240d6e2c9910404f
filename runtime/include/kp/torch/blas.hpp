// The BLAS handle that works in PyTorch's current queue.
#pragma once

#include <kp/blas.hpp>
#include <kp/torch.hpp>

#if KP_DETAIL_HAS_TOOLKIT
#include <ATen/cuda/CUDAContext.h>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace torch {

inline void check_blas(blas::Status status) {
  TORCH_CHECK(status == blas::success, "BLAS error ", static_cast<int>(status));
}

inline blas::Handle current_blas_handle() {
#if KP_DETAIL_HAS_TOOLKIT
  return at::cuda::getCurrentCUDABlasHandle();
#else
  struct Owner {
    ~Owner() {
      if (handle) blas::destroy(handle);
    }
    blas::Handle handle = nullptr;
  };
  thread_local std::vector<Owner> owners(device_count());
  blas::Handle& handle = owners.at(current_device()).handle;
  if (!handle) check_blas(blas::create(&handle));
  check_blas(blas::set_queue(handle, current_queue()));
  return handle;
#endif
}

}  // namespace torch
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
