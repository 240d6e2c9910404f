// What queue and event handles point to.
#pragma once

#include <kp/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

struct CpuQueue;
struct CpuEvent;

}  // namespace types

namespace detail {
using QueueObject = CpuQueue;
using EventObject = CpuEvent;
}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
