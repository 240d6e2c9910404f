// Launching through an entry function: a host function with the kernel's name and parameters,
// whose body is kp::enter. Any unit can call it, and its address is the kernel's handle.
#pragma once

#include <kp/queue.hpp>
#include <kp/workdiv.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Offers a configuration to the next entry that this host thread calls. They nest, since the
// arguments of one launch may make another.
struct PendingLaunch {
  PendingLaunch(QueueHandle in_queue, const WorkDiv& with_workdiv);
  PendingLaunch(const PendingLaunch&) = delete;
  ~PendingLaunch();

  QueueHandle queue;
  WorkDiv workdiv;
  PendingLaunch* outer;
  bool taken = false;
  Error status = success;
};

// Null, with error_missing_configuration recorded, if no launch is waiting for an entry.
PendingLaunch* take_pending_launch();

void reject_null_entry();

template <class T>
struct NotDeduced {
  using Type = T;
};

}  // namespace detail

// `call` calls one entry function, so C++ picks the overload, deduces and fills in defaults.
template <class Call>
void launch_call(QueueHandle queue, const WorkDiv& workdiv, Call&& call) {
  detail::PendingLaunch pending(detail::meant(queue), workdiv);
  call();
}

#ifdef KP_DETAIL_CUDA_UNIT
// The tag keeps it apart from the instantiations of translated units.
template <class... Parameters>
__attribute__((__abi_tag__("cuda_unit"))) void launch(
    QueueHandle queue, const WorkDiv& workdiv, void (*entry)(Parameters...),
    typename detail::NotDeduced<Parameters>::Type... arguments) {
  const auto& [grid, block, shared_bytes, is_cooperative] = workdiv;
  // clang-format off
  entry<<<grid, block, shared_bytes, detail::meant(queue)>>>(arguments...);
  // clang-format on
}
#else
template <class... Parameters>
void launch(QueueHandle queue, const WorkDiv& workdiv, void (*entry)(Parameters...),
            typename detail::NotDeduced<Parameters>::Type... arguments) {
  if (!entry) return detail::reject_null_entry();
  detail::PendingLaunch pending(detail::meant(queue), workdiv);
  entry(static_cast<Parameters&&>(arguments)...);
}
#endif

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
