// Queue attributes for a device that has no cache to set aside.
#pragma once

#include <mutex>
#include <unordered_map>

#include <kp/hints.hpp>

#include "core.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct QueueWindows {
  std::mutex mutex;
  std::unordered_map<QueueHandle, AccessPolicyWindow> windows;
};

template <class Use>
Error with_window(QueueHandle queue, bool valid, Use use) {
  unsigned flags = 0;
  if (const Error status = valid ? get_queue_flags(queue, &flags) : record(error_invalid_value))
    return status;
  QueueWindows& table = immortal<QueueWindows>();
  const std::lock_guard lock(table.mutex);
  use(table.windows[queue]);
  return success;
}

inline Error recall_window(QueueHandle queue, QueueAttribute attribute,
                           QueueAttributeValue* value) {
  return with_window(queue, value && attribute == queue_access_policy_window,
                     [&](const AccessPolicyWindow& window) { value->accessPolicyWindow = window; });
}

inline Error remember_window(QueueHandle queue, QueueAttribute attribute,
                             const QueueAttributeValue* value) {
  return with_window(queue, value && attribute == queue_access_policy_window,
                     [&](AccessPolicyWindow& window) { window = value->accessPolicyWindow; });
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
