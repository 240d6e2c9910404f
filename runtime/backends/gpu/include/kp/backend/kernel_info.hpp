// What the core keeps for each kernel, and how it launches one.
#pragma once

#include <kp/queue.hpp>
#include <kp/workdiv.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct KernelInfo {
  const void* native;
  int max_threads;
  bool takes_functor;  // As its first parameter.
};

// `arguments` holds the addresses of the functor and of each argument.
Error submit(QueueHandle queue, const WorkDiv& workdiv, const KernelInfo& kernel, void** arguments);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
