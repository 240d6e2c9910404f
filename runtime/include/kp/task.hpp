// A launch as a value, and marks for kernels that are lambdas.
//
//   auto task = kp::create_task_kernel(workdiv, kernel, arguments...);
//   kp::enqueue(queue, task);
#pragma once

#include <kp/kernel/launch.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

template <class Kernel, class Packed>
struct KernelTask {
  WorkDiv workdiv;
  Kernel kernel;
  Packed arguments;
};

template <class Kernel, class... Marks>
struct Marked : Marks... {
  template <class Place, class... Args>
  KP_FN_ACC KP_DETAIL_INLINE void operator()(const Place& place, Args&&... args) const {
    kernel(place, static_cast<Args&&>(args)...);
  }

  Kernel kernel;
};

}  // namespace types

// As in kp::marked<kp::Vectorizable>([=] KP_FN_ACC(const kp::Acc& acc) { ... }).
template <class... Marks, class Kernel>
Marked<Kernel, Marks...> marked(const Kernel& kernel) {
  return {Marks{}..., kernel};
}

// The task holds copies of the kernel and its arguments, and can be queued any number of times.
template <class Kernel, class... Args>
auto create_task_kernel(const WorkDiv& workdiv, const Kernel& kernel, Args&&... args) {
  static_assert(std::is_class_v<Kernel>, "a task takes a functor or a lambda");
  auto packed =
      detail::pack<Kernel>(std::index_sequence_for<Args...>{}, static_cast<Args&&>(args)...);
  return KernelTask<Kernel, decltype(packed)>{workdiv, kernel, packed};
}

template <class Kernel, class Packed>
Error enqueue(QueueHandle queue, KernelTask<Kernel, Packed> task) {
  return detail::dispatch(queue, task.workdiv, task.kernel, task.arguments);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
