// The queues that only a kernel can launch on. They are macros, since device code cannot name a
// host variable.
#pragma once

#include <kp/queue.hpp>

// NOLINTBEGIN(performance-no-int-to-ptr): the values are the native ones.
// The grid starts once its parent and all the parent's other children have ended.
#define KP_TAIL_QUEUE (reinterpret_cast<::kp::QueueHandle>(3))
// The grid waits for nothing.
#define KP_UNORDERED_QUEUE (reinterpret_cast<::kp::QueueHandle>(4))
// NOLINTEND(performance-no-int-to-ptr)
