// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Fourier transforms. The libraries agree on these numbers, and each version names only some.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <type_traits>

#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace fft {

// As kp::types, this keeps argument-dependent lookup from finding the calls.
namespace types {
using Plan = int;
enum Status {
  success = 0,
  invalid_plan = 1,
  allocation_failed = 2,
  invalid_type = 3,
  invalid_value = 4,
  internal_error = 5,
  execution_failed = 6,
  setup_failed = 7,
  invalid_size = 8,
  unaligned_data = 9,
  incomplete_parameters = 10,
  invalid_device = 11,
  parse_error = 12,
  no_workspace = 13,
  not_implemented = 14,
  license_error = 15,
  not_supported = 16,
  missing_dependency = 17,
  compilation_failed = 18,
  link_failed = 19,
  communication_failed = 20,
};
enum Kind {
  c2c = 41,
  r2c = 42,
  c2r = 44,
  z2z = 105,
  d2z = 106,
  z2d = 108,
};
}  // namespace types
using namespace types;

// The sign of the exponent. Neither direction scales its result.
inline constexpr auto forward = -1;
inline constexpr auto inverse = 1;

}  // namespace fft
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
