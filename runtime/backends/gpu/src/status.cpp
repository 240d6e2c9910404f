// The last error is the native one. Nothing can be stored there, so the errors that this runtime
// finds itself are kept beside it, as are all of HIP's, which a later success may overwrite.
#include "native_call.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

thread_local Error own_error = success;

Error last_error(NativeError from_native) {
  const Error error = own_error != success ? own_error : converted(from_native);
  return error == error_not_ready ? success : error;
}

}  // namespace

Error record(Error status) {
  if (status != success) own_error = status;
  return status;
}

Error converted(NativeError status) {
  const auto error = static_cast<Error>(status);
  // HIP's codes above this are its own.
  return !is_cuda && error > error_unknown ? error_unknown : error;
}

Error checked(NativeError status) {
  const Error error = converted(status);
  if (error != success && error != error_not_ready) own_error = is_cuda ? success : error;
  return error;
}

}  // namespace detail

Error peek_last_error() { return detail::last_error(KP_NATIVE_NAME(PeekAtLastError)()); }

Error get_last_error() {
  const Error error = detail::last_error(KP_NATIVE_NAME(GetLastError)());
  detail::own_error = success;
  return error;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
