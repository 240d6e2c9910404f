// What a launch tells an observer. <kp/backend/launch.hpp> includes this where there is one.
#pragma once

#include <kp/backend/kernel_description.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <auto Named>
constexpr const char* spelling() {
  return __PRETTY_FUNCTION__;
}

template <class Kernel>
inline const char* entry_spelling = nullptr;

// The entry has the kernel's own name, and its functor has not.
template <class Kernel, auto Entry>
void name_after_entry() {
  __atomic_store_n(&entry_spelling<Kernel>, detail::spelling<Entry>(), __ATOMIC_RELAXED);
}

template <class Parameter>
PointerArgument describe_argument(const Parameter& value) {
  using Target = std::remove_cv_t<std::remove_pointer_t<Parameter>>;
  if constexpr (!std::is_pointer_v<Parameter> || std::is_function_v<Target>)
    return {};
  else if constexpr (std::is_arithmetic_v<Target>)
    return {value, sizeof(Target), std::is_floating_point_v<Target>};
  else
    return {value};
}

template <class Kernel, size_t... Indices, class... Parameters>
struct Observed<Kernel, Slots<std::index_sequence<Indices...>, Parameters...>> {
  using Bound = Closure<Kernel, Slots<std::index_sequence<Indices...>, Parameters...>>;
  using Place = std::conditional_t<is_marked<Kernel, BlockForm>, Block, Acc>;

  static void prepare(KernelWork& work) {
    static constexpr KernelDescription description = {detail::spelling<Kernel>(),
                                                      &entry_spelling<Kernel>,
                                                      sizeof(Bound),
                                                      std::is_trivially_copy_constructible_v<Bound>,
                                                      sizeof...(Parameters),
                                                      list_arguments};
    constexpr bool is_loop = !is_marked<Kernel, BlockForm> &&
                             (is_marked<Kernel, NeverWaits> || is_marked<Kernel, Vectorizable>);
    if constexpr (KP_CHECKED) {
      work.note = note_checked_launch(description);
      if constexpr (is_loop)
        work.run_blocks = run_checked_block;
      else
        work.run_thread = run_checked_thread;
    } else {
      work.note = note_verified_launch(description);
      if constexpr (is_loop) work.run_thread = Bound::run_thread;
    }
  }

  static void list_arguments([[maybe_unused]] const void* erased,
                             [[maybe_unused]] PointerArgument* arguments) {
    ((arguments[Indices] = detail::describe_argument<std::remove_reference_t<Parameters>>(
          static_cast<const Slot<Indices, Parameters>&>(
              static_cast<const Bound*>(erased)->arguments)
              .value)),
     ...);
  }

  // An observer is given one block at a time.
  static void run_checked_block(const void* erased, Block block, unsigned long long) {
    const Bound closure = *static_cast<const Bound*>(erased);
    detail::loop_over_threads<false>(block, [&](const Acc& acc) KP_DETAIL_INLINE_LAMBDA {
      begin_looped_thread();
      closure(acc);
    });
  }

  static void run_checked_thread(const void* erased, const Acc& acc) {
    const Bound& closure = *static_cast<const Bound*>(erased);
    begin_fiber_thread(__builtin_frame_address(0));
    const Place place = acc;
    closure.call(place);
    end_fiber_thread();
  }
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
