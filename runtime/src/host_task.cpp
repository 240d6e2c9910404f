#include <memory>

#include <kp/host_task.hpp>

#include "core.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

Error enqueue_host_task(QueueHandle queue, HostTask* task) {
  const auto call = [](QueueHandle, Error status, void* erased) {
    const std::unique_ptr<HostTask> owned(static_cast<HostTask*>(erased));
    if (status == success) record(owned->run());
  };
  const Error status = add_queue_callback(queue, call, task, 0);
  if (status != success) delete task;
  return status;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
