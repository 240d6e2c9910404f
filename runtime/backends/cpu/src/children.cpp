// A kernel's copies and fills are children too, so that they keep their place among its launches.
#include "children.hpp"

#include <cstring>

#include <kp/kernel/launch.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

struct Transfer : BlockForm {
  void operator()(const Block&, void* target, const void* source, int value, size_t bytes) const {
    if (source)
      std::memmove(target, source, bytes);
    else
      std::memset(target, value, bytes);
  }
};

}  // namespace

Error add_transfer(QueueHandle queue, void* target, const void* source, int value, size_t bytes) {
  kp::launch(queue, make_workdiv(1, 1), Transfer{}, target, source, value, bytes);
  return success;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
