// Everything that device code can call without knowing which thread it is.
#pragma once

#include <kp/math_constants.h>
#include <kp/atomic.hpp>
#include <kp/fence.hpp>
#include <kp/intrinsics.hpp>
#include <kp/math.hpp>
#include <kp/ordered_atomic.hpp>
#include <kp/vector_types.hpp>
