// Hands a kernel, with its arguments and the functions that run it, to the core.
#pragma once

#include <kp/backend/entry_points.hpp>
#include <kp/detail/derived.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class Kernel, class... Parameters>
KernelInfo* kernel_info() {
  static KernelInfo info = {BoundsOf<Kernel>::max_threads, detail::spelling<Kernel>()};
  return &info;
}

template <class Kernel, class Packed>
struct Observed;

template <class Kernel, class Indices, class... Parameters>
KP_DETAIL_TAG("effect")
Error dispatch(QueueHandle queue, const WorkDiv& workdiv, const Kernel& kernel,
               const Slots<Indices, Parameters...>& arguments) {
  using Packed = Slots<Indices, Parameters...>;
  const Closure<Kernel, Packed> closure = {kernel, arguments};
  KernelWork work = {&closure,     nullptr,        nullptr, !needs_no_fibers<Kernel>,
                     closure.copy, closure.destroy};
  work.kernel = kernel_info<Kernel, Parameters...>();
  work.is_in_block_form = is_marked<Kernel, BlockForm>;
  detail::set_entry_points<Kernel, Packed>(work, workdiv);
  if constexpr (KP_CHECKED || KP_VERIFIED) Observed<Kernel, Packed>::prepare(work);
  return submit(queue, workdiv, work);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#if KP_CHECKED || KP_VERIFIED
#include <kp/backend/observed_launch.hpp>
#endif
