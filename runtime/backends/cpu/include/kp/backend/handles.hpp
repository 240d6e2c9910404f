// What handles point to.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

struct CpuQueue;
struct CpuEvent;
struct CpuPool;
struct CpuGraph;
struct CpuNode;
struct CpuGraphExec;

}  // namespace types

namespace detail {
using QueueObject = CpuQueue;
using EventObject = CpuEvent;
using PoolObject = CpuPool;
using GraphObject = CpuGraph;
using NodeObject = CpuNode;
using GraphExecObject = CpuGraphExec;
}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
