// The math library as nvcc offers it: the C and C++ libraries, and CUDA's additions. All names are
// global.
//
// The additions are templates with nothing to deduce. They convert their arguments like ordinary
// functions, and give way to an ordinary function of the same signature, whether it is HIP's device
// version, a newer C library's or the program's own.
#pragma once

// In C++ these two also bring std's overloads (sqrt(float), abs(double), isnan) into global scope.
#include <math.h>
#include <stdlib.h>

#include <kp/backend/math.hpp>
#include <kp/math/exp_log.hpp>

#if !KP_DETAIL_HAS_TOOLKIT
#include <kp/math/min_max.hpp>
#include <kp/math/special.hpp>
#endif
