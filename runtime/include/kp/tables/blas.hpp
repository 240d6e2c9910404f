// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Dense linear algebra.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <type_traits>

#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {

// As kp::types, this keeps argument-dependent lookup from finding the calls.
namespace types {
struct Context;
using Handle = Context*;
enum Status {
  success = 0,
  not_initialized = 1,
  allocation_failed = 3,
  invalid_value = 7,
  architecture_mismatch = 8,
  mapping_error = 11,
  execution_failed = 13,
  internal_error = 14,
  not_supported = 15,
  license_error = 16,
};
enum Operation {
  no_transpose = 0,
  transpose = 1,
  conjugate_transpose = 2,
};
enum FillMode {
  lower = 0,
  upper = 1,
  full = 2,
};
enum Diagonal {
  non_unit = 0,
  unit = 1,
};
enum Side {
  left = 0,
  right = 1,
};
enum PointerMode {
  host_pointers = 0,
  device_pointers = 1,
};
enum AtomicsMode {
  atomics_not_allowed = 0,
  atomics_allowed = 1,
};
enum MathMode {
  default_math = 0,
  tensor_math = 1,
  pedantic_math = 2,
  tf32_math = 3,
  full_precision_reduction = 16,
};
enum ComputeType {
  compute_16f = 64,
  compute_16f_pedantic = 65,
  compute_32f = 68,
  compute_32f_pedantic = 69,
  compute_64f = 70,
  compute_64f_pedantic = 71,
  compute_32i = 72,
  compute_32i_pedantic = 73,
  compute_32f_fast_16f = 74,
  compute_32f_fast_16bf = 75,
  compute_32f_fast_tf32 = 77,
};
enum Algorithm {
  default_algorithm = -1,
  default_tensor_algorithm = 99,
};
using ElementType = DataType;
}  // namespace types
using namespace types;


}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
