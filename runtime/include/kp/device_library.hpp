// Everything that device code can call without knowing which thread it is.
#pragma once

#include <kp/math_constants.h>
#include <kp/intrinsics/all.hpp>
#include <kp/kernel/atomic.hpp>
#include <kp/kernel/fence.hpp>
#include <kp/kernel/ordered_atomic.hpp>
#include <kp/math/all.hpp>
#include <kp/math/vector_types.hpp>
