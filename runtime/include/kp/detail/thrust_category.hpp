// The category of a thrust::system_error that holds a kp::Error.
#pragma once

#include <thrust/system_error.h>

#include <string>

#include <kp/error.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

inline const thrust::error_category& thrust_category() {
  struct Category : thrust::error_category {
    const char* name() const override { return "kp"; }
    std::string message(int code) const override {
      const auto error = static_cast<Error>(code);
      return std::string(get_error_name(error)) + ": " + get_error_string(error);
    }
  };
  static const Category category;
  return category;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
