// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Copying and filling linear memory. A copy that takes no queue blocks as CUDA's does.
#pragma once

#include <stddef.h>
#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace types {
enum MemcpyKind {
  host_to_host = 0,
  host_to_device = 1,
  device_to_host = 2,
  device_to_device = 3,
  inferred_direction = 4,
};
}

Error memcpy(void* target, const void* source, size_t bytes, MemcpyKind kind) KP_DETAIL_QUEUED(memcpy);
Error memcpy_async(void* target, const void* source, size_t bytes, MemcpyKind kind, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memcpy_async);
Error memcpy_peer(void* target, int target_device, const void* source, int source_device, size_t bytes) KP_DETAIL_QUEUED(memcpy_peer);
Error memcpy_peer_async(void* target, int target_device, const void* source, int source_device, size_t bytes, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memcpy_peer_async);
Error memset(void* target, int value, size_t bytes) KP_DETAIL_QUEUED(memset);
Error memset_async(void* target, int value, size_t bytes, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(memset_async);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
