// CUB's device-wide compaction, on every back end.
#pragma once

#include <kp/backend/select.hpp>
#include <kp/cub/device_call.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cub {

#define KP_DETAIL_BY_FLAG_OR_TEST(primitive)                                                \
  template <class Input, class Flags, class Output, class Count>                            \
  static CallerStatus Flagged(KP_DETAIL_STORAGE, Input input, Flags flags, Output output,   \
                              Count selected, size_t count, KP_DETAIL_QUEUE) {              \
    return CallerStatus(                                                                    \
        kp::detail::wide::primitive(KP_DETAIL_JOB, input, flags, output, selected, count)); \
  }                                                                                         \
  template <class Input, class Output, class Count, class Test>                             \
  static CallerStatus If(KP_DETAIL_STORAGE, Input input, Output output, Count selected,     \
                         size_t count, Test test, KP_DETAIL_QUEUE) {                        \
    return Flagged(storage, bytes, input, kp::detail::wide::map<bool>(test, input), output, \
                   selected, count, queue);                                                 \
  }

struct DeviceSelect {
  KP_DETAIL_BY_FLAG_OR_TEST(select)

  template <class Input, class Output, class Count>
  static CallerStatus Unique(KP_DETAIL_STORAGE, Input input, Output output, Count selected,
                             size_t count, KP_DETAIL_QUEUE) {
    return CallerStatus(kp::detail::wide::unique(KP_DETAIL_JOB, input, output, selected, count));
  }
};

struct DevicePartition {
  KP_DETAIL_BY_FLAG_OR_TEST(partition)
};

#undef KP_DETAIL_BY_FLAG_OR_TEST

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
