// The names and texts that CUDA gives its status codes. Programs print and compare them.
#include <kp/error.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace {

struct ErrorText {
  Error code;
  const char* name;
  const char* text;
};

constexpr ErrorText error_texts[] = {
#include "error_texts.inc"
};

ErrorText describe(Error error) {
  for (const ErrorText& entry : error_texts) {
    if (entry.code == error) return entry;
  }
  return {error, "unrecognized error code", "unrecognized error code"};
}

}  // namespace

const char* get_error_name(Error error) { return describe(error).name; }
const char* get_error_string(Error error) { return describe(error).text; }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
