#pragma once

#include <kp/error.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Keeps a failure as the calling thread's last error, and returns its argument.
Error record(Error status);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
