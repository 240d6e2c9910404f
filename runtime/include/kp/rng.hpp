// Random numbers with cuRAND's streams, in kp::rng: states for a thread to draw from, and
// generators with which the host fills memory.
#pragma once

#define KP_RNG_API 1

#include <kp/host.hpp>
#include <kp/rng/distributions.hpp>

#include <kp/backend/rng.hpp>
