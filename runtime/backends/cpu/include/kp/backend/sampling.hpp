// KP_DETAIL_SAMPLING qualifies the functions that fetch from an object.
#pragma once

#include <kp/backend/side.hpp>
#include <kp/detail/sampling.hpp>

#define KP_DETAIL_SAMPLING detail::sampling
#define KP_DETAIL_BOUNDARY_MODE BoundaryMode
