// The least that a hand-written kernel unit needs: devices, queues, buffers, copies and launches.
// It leaves out <cmath> and the device library, which take most of the time of <kp/kp.hpp>.
#pragma once

#include <kp/barrier.hpp>
#include <kp/debug.hpp>
#include <kp/host_task.hpp>
#include <kp/owners/buffer_copy.hpp>
#include <kp/owners/queue_and_event.hpp>
#include <kp/shared_memory.hpp>
#include <kp/task.hpp>
