// The part of <kp/backend/block_scope.hpp> that needs no other thread.
#pragma once

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class T>
KP_DETAIL_FLATTEN T& lent(T& operand) {
  return operand;
}
template <class T, class Layout>
KP_DETAIL_FLATTEN T& lent(per_thread<T, Layout>& variable) {
  return variable[Acc()];
}
template <class T, class Layout>
KP_DETAIL_FLATTEN const T& lent(const per_thread<T, Layout>& variable) {
  return variable[Acc()];
}

template <class Operand>
using OperandType = std::remove_cv_t<
    std::remove_reference_t<decltype(detail::lent(*static_cast<Operand*>(nullptr)))>>;

template <class Body, class... Operands>
KP_DETAIL_FLATTEN void each(const Block& block, const Body& body, Operands&... operands) {
  if (detail::has_caller(block)) body(Acc(), detail::lent(operands)...);
}

template <class Body>
KP_DETAIL_FLATTEN void share_out(const Block&, int count, const Body& body) {
  detail::share_out(Acc(), count, body);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
