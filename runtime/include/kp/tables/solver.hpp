// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Dense factorisations, solves, eigenproblems and singular values.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <type_traits>

#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace solver {

// As kp::types, this keeps argument-dependent lookup from finding the calls.
namespace types {
struct Context;
using Handle = Context*;
struct ParameterSet;
using Parameters = ParameterSet*;
struct Sweeps;
using EigenSweeps = Sweeps*;
using SingularSweeps = Sweeps*;
using Integer = int;
enum Status {
  success = 0,
  not_initialized = 1,
  allocation_failed = 2,
  invalid_value = 3,
  architecture_mismatch = 4,
  mapping_error = 5,
  execution_failed = 6,
  internal_error = 7,
  matrix_type_not_supported = 8,
  not_supported = 9,
  zero_pivot = 10,
  invalid_license = 11,
  invalid_workspace = 31,
};
enum EigenMode {
  values_only = 0,
  with_vectors = 1,
};
enum EigenProblem {
  ax_bx = 1,
  abx_x = 2,
  bax_x = 3,
};
enum EigenRange {
  all_values = 1001,
  by_index = 1002,
  by_value = 1003,
};
enum Function {
  getrf_function = 0,
};
enum Algorithm {
  algorithm_0 = 0,
  algorithm_1 = 1,
};
}  // namespace types
using namespace types;


}  // namespace solver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
