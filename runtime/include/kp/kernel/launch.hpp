// Launching a kernel functor, directly or from its entry function. A launch returns nothing: a
// rejected one sets the last error.
#pragma once

#include <type_traits>
#include <utility>

#include <kp/backend/launch.hpp>
#include <kp/detail/architecture.hpp>
#include <kp/detail/arguments.hpp>
#include <kp/detail/entry_record.hpp>
#include <kp/kernel/entry.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class Kernel, size_t... Indices, class... Args>
KP_DETAIL_INLINE auto pack(std::index_sequence<Indices...>, Args&&... args) {
  return Arguments<typename Signature<Kernel>::template Parameter<Indices, Args>...>{
      {detail::convert<typename Signature<Kernel>::template Parameter<Indices, Args>>(
          static_cast<Args&&>(args))}...};
}

template <class Kernel, size_t... Indices, class... Args>
KP_DETAIL_INLINE Error convert_and_dispatch(QueueHandle queue, const WorkDiv& workdiv,
                                            const Kernel& kernel,
                                            std::index_sequence<Indices...> indices,
                                            Args&&... args) {
  return detail::dispatch(queue, workdiv, kernel,
                          detail::pack<Kernel>(indices, static_cast<Args&&>(args)...));
}

template <class Entry, class Packed>
struct UntypedCall;
template <class Entry, size_t... Indices, class... Parameters>
struct UntypedCall<Entry, Slots<std::index_sequence<Indices...>, Parameters...>> {
  static void call(const void* entry, [[maybe_unused]] void** arguments) {
    reinterpret_cast<Entry>(const_cast<void*>(entry))(
        static_cast<Slot<Indices, Parameters>*>(arguments[Indices])->value...);
  }
};

template <class Kernel, class Indices, class... Kept>
KernelInfo* kernel_info_for(const Slots<Indices, Kept...>*) {
  return detail::kernel_info<Kernel, Kept...>();
}

// A class that is no template, since Clang gives a priority to no other kind of object.
struct Registrar {
  template <class Kernel, class... Parameters>
  Registrar(const Kernel*, void (*entry)(Parameters...)) {
    const typename Signature<Kernel>::Packed* const packed = nullptr;
    using Call = UntypedCall<decltype(entry), Arguments<Parameters...>>;
    register_entry(reinterpret_cast<const void*>(entry),
                   {detail::kernel_info_for<Kernel>(packed), Call::call, sizeof...(Parameters)});
  }
};

// At the earliest priority that a program may use, since any initialiser may name a kernel.
#if defined(__GNUC__) && !defined(__clang__) && !defined(__NVCC__)
// g++ forgets a priority that it read in a precompiled header, so this one is read at
// instantiation.
template <class Kernel, typename Signature<Kernel>::Entry Entry, int Priority = 101>
struct Registration {
  __attribute__((__constructor__(Priority))) static void done() {
    Registrar(static_cast<const Kernel*>(nullptr), Entry);
  }
};
#else
template <class Kernel, typename Signature<Kernel>::Entry Entry>
struct Registration {
  static const Registrar done;
};
template <class Kernel, typename Signature<Kernel>::Entry Entry>
const Registrar Registration<Kernel, Entry>::done __attribute__((init_priority(101))) =
    Registrar(static_cast<const Kernel*>(nullptr), Entry);
#endif

}  // namespace detail

// Arguments are converted once, here, to the parameter types of the functor's operator().
template <class Kernel, class... Args, std::enable_if_t<std::is_class_v<Kernel>, int> = 0>
KP_DETAIL_INLINE void launch(QueueHandle queue, const WorkDiv& workdiv, const Kernel& kernel,
                             Args&&... args) {
  detail::convert_and_dispatch(detail::meant(queue), workdiv, kernel,
                               std::index_sequence_for<Args...>{}, static_cast<Args&&>(args)...);
}

#ifdef KP_DETAIL_CUDA_UNIT
template <class Kernel, typename detail::Signature<Kernel>::Entry, class... Args>
KP_FN_ACC void enter(Args&&... args) {
  Kernel{}(current_acc(), static_cast<Args&&>(args)...);
}
#else
// The body of an entry function: `void add(int* data) { kp::enter<add_kernel, add>(data); }`.
template <class Kernel, typename detail::Signature<Kernel>::Entry Entry, class... Args>
void enter(Args&&... args) {
  // Naming the member has it initialised before main.
  static_cast<void>(&detail::Registration<Kernel, Entry>::done);
#if KP_CHECKED || KP_VERIFIED
  detail::name_after_entry<Kernel, Entry>();
#endif
  if (detail::PendingLaunch* pending = detail::take_pending_launch()) {
    pending->status = detail::convert_and_dispatch(pending->queue, pending->workdiv, Kernel{},
                                                   std::index_sequence_for<Args...>{},
                                                   static_cast<Args&&>(args)...);
  }
}
#endif

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
