// Sparse matrices on a GPU: each name stands for that of cuSPARSE or hipSPARSE, with the native
// types.
#pragma once

#ifdef KP_BACKEND_CUDA
#if !__has_include(<cusparse.h>)
#error "This program needs cuSPARSE on the cuda back end: install libcusparse-dev"
#endif
#include <kp/backend/tables/sparse_cuda.hpp>
#else
#if !__has_include(<hipsparse/hipsparse.h>)
#error "This program needs hipSPARSE on the hip back end: install libhipsparse-dev"
#endif
#include <hipsparse/hipsparse-version.h>
#if hipsparseVersionMajor < 3
#error "This program needs the hipSPARSE of ROCm 6.0 or later"
#endif
#include <kp/backend/tables/sparse_hip.hpp>
#endif
