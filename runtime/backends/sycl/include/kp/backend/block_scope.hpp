// The Block half of <kp/detail/scope.hpp>, which includes this.
#pragma once

#include "../../../../gpu/include/kp/backend/own_share.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <Shuffle Mode, class T, class Value, class Operand>
KP_DETAIL_FLATTEN per_thread<T> exchange(const Block& block, const Value& value,
                                         const Operand& operand, int width) {
  return detail::shuffle_as<Mode, T>(block, value, operand, width);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
