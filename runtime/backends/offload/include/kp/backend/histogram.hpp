#pragma once

#include <kp/backend/device_wide.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

KP_DETAIL_LACKING(histogram_even);
KP_DETAIL_LACKING(histogram_range);

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
