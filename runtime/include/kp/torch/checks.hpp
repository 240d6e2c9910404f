// Turns a status into PyTorch's exception, which reaches Python as a RuntimeError.
#pragma once

#include <c10/util/Exception.h>
#include <stdarg.h>
#include <stdio.h>

#include <kp/host.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace torch {

inline void check(Error status) {
  if (status == success) return;
  // The next check would report it again.
  static_cast<void>(get_last_error());
  TORCH_CHECK(false, "device error: ", get_error_string(status));
}

inline void check_launch() { check(get_last_error()); }

inline void warn_on_error(Error status) {
  if (status == success) return;
  static_cast<void>(get_last_error());
  TORCH_WARN("device error: ", get_error_string(status));
}

[[noreturn]] __attribute__((format(__printf__, 1, 2))) inline void fail(const char* format, ...) {
  char message[2048];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  C10_THROW_ERROR(Error, message);
}

template <class... Values>
void check_argument(bool holds, int number, const char* format, Values... values) {
  if (!holds) fail((std::string("invalid argument %d: ") + format).c_str(), number, values...);
}

}  // namespace torch
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
