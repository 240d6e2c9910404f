// Off cuda, the driver API stands on the runtime's calls.
#pragma once

#include <kp/driver_success.hpp>
#include <kp/host.hpp>
#include <kp/tables/driver_api.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace driver::detail {

// The two APIs share their numbers, and a failure here is no business of the program's last error.
template <class Call>
DriverResult through_runtime(const Call& call) {
  const bool was_clear = peek_last_error() == success;
  const Error status = call();
  if (status && was_clear) get_last_error();
  return static_cast<DriverResult>(status);
}

inline void* pointer_at(Address address) {
  return reinterpret_cast<void*>(address);
}  // NOLINT(performance-no-int-to-ptr)
inline Address address_of(const void* pointer) { return reinterpret_cast<Address>(pointer); }

}  // namespace driver::detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
