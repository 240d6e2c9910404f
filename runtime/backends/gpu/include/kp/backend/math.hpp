// A GPU compiler brings its own device math library.
#pragma once

#include <kp/backend/native.hpp>
