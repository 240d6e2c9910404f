// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The generators with which the host fills memory.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <type_traits>

#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace rng {

// As kp::types, this keeps argument-dependent lookup from finding the calls.
namespace types {
struct GeneratorState;
using Generator = GeneratorState*;
using Directions32 = unsigned[32];
using Directions64 = unsigned long long[64];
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
