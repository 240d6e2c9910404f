// Memory that a graph allocates. It exists, at one address, from when its node is made until no
// graph has that node and the program has freed what the last launch allocated.
#pragma once

#include "capture.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

Error make_allocation_node(NodeWork& work, void** pointer, size_t bytes);
Error make_free_node(NodeWork& work, void* pointer);

// A launch has allocated it, and nothing has freed it since.
bool is_allocated(const GraphMemory& memory);

// False if a graph has not allocated `pointer`. Otherwise frees it, in the queue's order.
bool free_graph_memory(void* pointer, QueueHandle queue);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
