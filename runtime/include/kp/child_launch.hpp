// Launches from a kernel, and the calls of the host API that go with them. HIP has neither.
#pragma once

#include <kp/child_queues.hpp>
#include <kp/copy.hpp>
#include <kp/device.hpp>
#include <kp/launch.hpp>
#include <kp/memory.hpp>

#include <kp/backend/child_launch.hpp>
