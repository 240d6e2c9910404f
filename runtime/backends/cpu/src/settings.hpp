#pragma once

#include <stddef.h>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// A whole number, which may end in K, M or G. A bad value is reported and not used.
size_t from_environment(const char* name, size_t least, size_t most, size_t otherwise);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
