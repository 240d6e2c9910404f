// A GPU compiler brings its own device math library.
#pragma once

#include <kp/backend/native.hpp>

#define KP_DETAIL_MATH(name) ::name
