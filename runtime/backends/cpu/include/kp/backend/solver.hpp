// Dense solvers on a CPU, by LAPACK. A routine checks its arguments at the call, and runs in its
// handle's queue. It finds its own workspace, so it asks the caller for the least there is.
#pragma once

#include <kp/backend/solver/any_type.hpp>
#include <kp/backend/solver/eigenvalues.hpp>
#include <kp/backend/solver/factorisations.hpp>
#include <kp/backend/solver/handle.hpp>
#include <kp/backend/solver/singular_values.hpp>
#include <kp/backend/solver/work_sizes.hpp>
