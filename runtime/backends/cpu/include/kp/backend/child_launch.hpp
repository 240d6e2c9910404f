// On a CPU the core notices that a call comes from a kernel.
#pragma once

#define KP_IN_KERNEL(function) function

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// The child runs once its parent's grid has ended, or when its block calls synchronize_device.
template <class Kernel, class... Args>
void launch_child(QueueHandle queue, const WorkDiv& workdiv, const Kernel& kernel, Args&&... args) {
  kp::launch(queue, workdiv, kernel, static_cast<Args&&>(args)...);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
