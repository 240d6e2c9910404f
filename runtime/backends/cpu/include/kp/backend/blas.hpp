// BLAS on a CPU. A routine checks its arguments at the call, and runs in its handle's queue.
#pragma once

#include <kp/backend/blas/batched.hpp>
#include <kp/backend/blas/handle.hpp>
#include <kp/backend/blas/matrices.hpp>
#include <kp/backend/blas/products.hpp>
#include <kp/backend/blas/vectors.hpp>
