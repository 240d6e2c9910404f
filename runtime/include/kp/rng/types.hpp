// The enumerations of the portable generators, with cuRAND's numbers.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace rng {
namespace types {

enum Status {
  success = 0,
  version_mismatch = 100,
  not_initialized = 101,
  allocation_failed = 102,
  type_error = 103,
  out_of_range = 104,
  length_not_multiple = 105,
  double_precision_required = 106,
  launch_failure = 201,
  preexisting_failure = 202,
  initialization_failed = 203,
  architecture_mismatch = 204,
  internal_error = 999,
};
enum Method {
  default_method = 100,
  xorwow = 101,
  mrg32k3a = 121,
  philox = 161,
  default_quasi_method = 200,
  sobol32 = 201,
  sobol64 = 203,
};
enum Ordering {
  best_ordering = 100,
  default_ordering = 101,
  legacy_ordering = 103,
  quasi_ordering = 201,
};
enum DirectionSet {
  joe_kuo_32 = 101,
  joe_kuo_64 = 103,
};

}  // namespace types
using namespace types;
}  // namespace rng
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
