// Matrix products described by objects, with a bias and an activation: cuBLASLt's API, in kp::blas.
#pragma once

#include <kp/blas.hpp>

#include <kp/backend/blas_lt.hpp>
