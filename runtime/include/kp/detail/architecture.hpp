// Has the device claim the highest architecture that a kernel unit of the program was built for.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

bool claim_architecture(int architecture) noexcept;
int claimed_architecture();

#ifdef KP_DETAIL_NAMES_ARCH
[[maybe_unused]] static const bool is_claimed = claim_architecture(KP_PORTABLE_ARCH);
#endif

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
