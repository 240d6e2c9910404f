// Launches from a kernel, and the calls of the host API that go with them. HIP has neither.
#pragma once

#include <kp/copy.hpp>
#include <kp/device.hpp>
#include <kp/kernel/child_queues.hpp>
#include <kp/kernel/launch.hpp>
#include <kp/memory.hpp>

#include <kp/backend/child_launch.hpp>
