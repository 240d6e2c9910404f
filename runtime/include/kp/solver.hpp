// Dense solvers with cuSOLVER's parameters, in kp::solver: cusolverDnDgetrf is getrf<double>.
// libraries.json says what it links. docs/reference/host-libraries.md lists the routines.
#pragma once

#include <kp/blas.hpp>

#include <kp/backend/solver.hpp>
