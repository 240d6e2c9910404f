// Dense solvers on a GPU: each name stands for that of cuSOLVER or hipSOLVER, with the native
// types.
#pragma once

#ifdef KP_BACKEND_CUDA
#if !__has_include(<cusolverDn.h>)
#error "This program needs cuSOLVER on the cuda back end: install libcusolver-dev"
#endif
#include <kp/backend/tables/solver_cuda.hpp>
#else
#if !__has_include(<hipsolver/hipsolver.h>)
#error \
    "This program needs hipSOLVER of ROCm 6.2 or later on the hip back end: install libhipsolver-dev"
#endif
#include <kp/backend/tables/solver_hip.hpp>
#endif
