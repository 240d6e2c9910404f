// Sparse matrices with the parameters of cuSPARSE's generic API, in kp::sparse.
// docs/reference/host-libraries.md lists the routines.
#pragma once

#include <kp/detail/library_versions.h>
#include <kp/bfloat16.hpp>
#include <kp/complex.hpp>
#include <kp/data_type.hpp>
#include <kp/half.hpp>
#include <kp/host.hpp>

#include <kp/backend/sparse.hpp>
