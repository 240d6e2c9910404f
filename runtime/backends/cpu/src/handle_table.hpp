// The objects behind one kind of handle. A handle is a number that is never reused, so a stale one
// is always recognised.
#pragma once

#include <stdint.h>

#include <mutex>
#include <unordered_map>
#include <utility>

#include "status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class Handle, class Object, Error Unknown = error_invalid_resource_handle>
class HandleTable {
 public:
  Handle add(Object object) {
    const std::lock_guard lock(mutex_);
    const auto handle = reinterpret_cast<Handle>(last_ += 16);  // NOLINT(performance-no-int-to-ptr)
    objects_.emplace(handle, std::move(object));
    return handle;
  }

  template <class Use>
  Error with(Handle handle, Use use) {
    const std::lock_guard lock(mutex_);
    const auto found = objects_.find(handle);
    if (const Error status = require(found != objects_.end(), Unknown)) return status;
    use(found->second);
    return success;
  }

  Error get(Handle handle, Object& copy) {
    return with(handle, [&](const Object& object) { copy = object; });
  }

  Error remove(Handle handle) {
    const std::lock_guard lock(mutex_);
    return require(objects_.erase(handle) != 0, Unknown);
  }

  void clear() {
    const std::lock_guard lock(mutex_);
    objects_.clear();
  }

 private:
  std::mutex mutex_;
  std::unordered_map<Handle, Object> objects_;
  uintptr_t last_ = 0x1000;
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
