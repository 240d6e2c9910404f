// Described products on a GPU: each name stands for that of cuBLASLt.
#pragma once

#ifndef KP_BACKEND_CUDA
#error "cuBLASLt's calls have no translation for HIP. Use cublasGemmEx."
#endif

#include <kp/backend/tables/blas_lt_cuda.hpp>
