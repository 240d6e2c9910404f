// Handles are the native ones, so translated and untranslated code can share them.
#pragma once

#include <type_traits>

#include <kp/backend/native.hpp>
#include <kp/detail/config.hpp>

// The native runtimes' names mostly differ only in their prefix.
#ifdef KP_BACKEND_CUDA
#define KP_NATIVE_NAME(name) cuda##name
#else
#define KP_NATIVE_NAME(name) hip##name
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
using QueueObject = std::remove_pointer_t<KP_NATIVE_NAME(Stream_t)>;
using EventObject = std::remove_pointer_t<KP_NATIVE_NAME(Event_t)>;
using PoolObject = std::remove_pointer_t<KP_NATIVE_NAME(MemPool_t)>;
using GraphObject = std::remove_pointer_t<KP_NATIVE_NAME(Graph_t)>;
using NodeObject = std::remove_pointer_t<KP_NATIVE_NAME(GraphNode_t)>;
using GraphExecObject = std::remove_pointer_t<KP_NATIVE_NAME(GraphExec_t)>;
}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
