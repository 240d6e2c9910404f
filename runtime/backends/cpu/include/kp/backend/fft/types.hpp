// The enumerations of transforms on a CPU, with cuFFT's numbers.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace fft {
namespace types {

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
  c2c = 0x29,
  r2c = 0x2a,
  c2r = 0x2c,
  z2z = 0x69,
  d2z = 0x6a,
  z2d = 0x6c,
};

}  // namespace types
using namespace types;

using Plan = int;

}  // namespace fft
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
