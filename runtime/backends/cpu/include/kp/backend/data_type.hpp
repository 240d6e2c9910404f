// The type of the constants in <kp/data_type.hpp>.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {
enum DataType : unsigned {};
}  // namespace types
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
