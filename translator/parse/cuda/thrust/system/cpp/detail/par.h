// Gives the C++ system's policy what programs ask of the CUDA system's.
#pragma once

#include <driver_types.h>
#include <thrust/detail/allocator_aware_execution_policy.h>
#include <thrust/system/cpp/detail/execution_policy.h>

namespace thrust {
namespace system::cpp {
namespace detail {

template <class Derived>
struct on_stream : execution_policy<Derived> {
  __host__ __device__ Derived on(cudaStream_t stream) const;
};

struct par_t : on_stream<par_t>, thrust::detail::allocator_aware_execution_policy<on_stream> {
  constexpr par_t() {}
};

}  // namespace detail

THRUST_INLINE_CONSTANT detail::par_t par;

}  // namespace system::cpp

namespace cpp {
using system::cpp::par;
}

namespace system::cuda {
THRUST_INLINE_CONSTANT cpp::detail::par_t par, par_nosync;
}

namespace cuda {
using system::cuda::par;
using system::cuda::par_nosync;
}  // namespace cuda

}  // namespace thrust
