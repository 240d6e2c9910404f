#pragma once

#include <kp/backend/device_wide.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

KP_DETAIL_LACKING(select);
KP_DETAIL_LACKING(partition);
KP_DETAIL_LACKING(unique);

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
