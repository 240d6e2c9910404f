// Finds the native kernel of a functor, and launches that by address.
#pragma once

#include <kp/backend/kernel_info.hpp>
#include <kp/backend/native_kernels.hpp>
#include <kp/detail/arguments.hpp>
#include <kp/queue.hpp>
#include <kp/workdiv.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// One that holds no data is made by the kernel, so that it does not shift the parameters.
template <class Kernel>
inline constexpr bool is_passed = is_extended_lambda<Kernel> || !std::is_empty_v<Kernel> ||
                                  !std::is_trivially_default_constructible_v<Kernel>;

// Calls the functor that is its first argument.
template <class Kernel>
struct Passed {
  template <class... Arguments>
  KP_FN_ACC void operator()(const Acc& acc, Kernel&& kernel, Arguments&&... arguments) const {
    kernel(Place<Kernel>(acc), static_cast<Arguments&&>(arguments)...);
  }
};
template <class Kernel>
struct BoundsOf<Passed<Kernel>> : BoundsOf<Kernel> {};

template <class Kernel, class... Kept, size_t... Indices>
KP_FN_HOST_ACC const void* native_kernel(std::index_sequence<Indices...>) {
  using Variants = decltype(kp_variants(static_cast<Kernel*>(nullptr), kernels::kp_lookup()));
  if constexpr (is_passed<Kernel>) {
    return Variants::template kp_address<
        Passed<Kernel>, Kernel, typename Signature<Kernel>::template Qualified<Indices, Kept>...>();
  } else {
    return Variants::template kp_address<
        Kernel, typename Signature<Kernel>::template Qualified<Indices, Kept>...>();
  }
}

template <class Kernel, class... Kept>
KernelInfo* kernel_info() {
  static KernelInfo info = {
      detail::native_kernel<Kernel, Kept...>(std::index_sequence_for<Kept...>()),
      BoundsOf<Kernel>::max_threads, is_passed<Kernel>};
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
