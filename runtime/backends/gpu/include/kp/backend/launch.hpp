// Wraps a functor in a native kernel, and launches that by address.
#pragma once

#include <kp/acc.hpp>
#include <kp/backend/kernel_info.hpp>
#include <kp/detail/arguments.hpp>
#include <kp/kernel/marks.hpp>
#include <kp/queue.hpp>
#include <kp/workdiv.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class Kernel>
using Place = std::conditional_t<is_marked<Kernel, BlockForm>, Block, Acc>;

// Bounds change register allocation even at their widest, so a kernel without any gets none.
template <class Kernel, class... Parameters>
__global__ void run_kernel(Kernel kernel, Parameters... arguments) {
  kernel(Place<Kernel>{}, static_cast<Parameters&&>(arguments)...);
}

// HIP's second bound counts waves, not blocks, and is only a hint, so it is left out.
#ifdef KP_BACKEND_CUDA
#define KP_DETAIL_BOUNDS \
  __launch_bounds__(BoundsOf<Kernel>::max_threads, BoundsOf<Kernel>::min_blocks)
#else
#define KP_DETAIL_BOUNDS __launch_bounds__(BoundsOf<Kernel>::max_threads)
#endif

template <class Kernel, class... Parameters>
__global__ void KP_DETAIL_BOUNDS run_bounded_kernel(Kernel kernel, Parameters... arguments) {
  kernel(Place<Kernel>{}, static_cast<Parameters&&>(arguments)...);
}

#undef KP_DETAIL_BOUNDS

template <class Kernel, class... Parameters>
const void* native_kernel() {
  if constexpr (BoundsOf<Kernel>::given) {
    return reinterpret_cast<const void*>(&run_bounded_kernel<Kernel, Parameters...>);
  } else {
    return reinterpret_cast<const void*>(&run_kernel<Kernel, Parameters...>);
  }
}

template <class Kernel, class... Parameters>
KernelInfo* kernel_info() {
  static KernelInfo info = {native_kernel<Kernel, Parameters...>(), BoundsOf<Kernel>::max_threads};
  return &info;
}

template <class Kernel, size_t... Indices, class... Parameters>
Error dispatch(QueueHandle queue, const WorkDiv& workdiv, const Kernel& kernel,
               const Slots<std::index_sequence<Indices...>, Parameters...>& arguments) {
  const void* addresses[] = {&kernel, static_cast<const Slot<Indices, Parameters>*>(&arguments)...};
  return submit(queue, workdiv, *kernel_info<Kernel, Parameters...>(),
                const_cast<void**>(addresses));
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
