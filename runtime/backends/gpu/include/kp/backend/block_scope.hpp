// The Block half of <kp/detail/scope.hpp>, which includes this. On a GPU it is the caller alone.
#pragma once

#include "own_share.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <Shuffle Mode, class T, class Value, class Operand>
KP_DETAIL_FLATTEN per_thread<T> exchange(const Block& block, const Value& value,
                                         const Operand& operand, int width) {
  return {block, detail::exchange<Mode, T>(Acc(), lent(value), lent(operand), width)};
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
