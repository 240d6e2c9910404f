// Tells a lambda for the device from one for both sides. Only nvcc can do that by itself, so the
// lambda must come through one of the functions here. A "typed" one states its return type.
#pragma once

#include <type_traits>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::lambdas {
#include <kp/portable/lambda_kinds.inc>

template <Kind Which, class Lambda>
auto mark(const Lambda& lambda) {
  return Marked<Lambda, Which>{lambda};
}
}  // namespace detail::lambdas

#ifdef __NVCC__
#define KP_IS_DEVICE_LAMBDA(...) __nv_is_extended_device_lambda_closure_type(__VA_ARGS__)
#define KP_IS_TYPED_DEVICE_LAMBDA(...) \
  __nv_is_extended_device_lambda_with_preserved_return_type(__VA_ARGS__)
#define KP_IS_HOST_DEVICE_LAMBDA(...) __nv_is_extended_host_device_lambda_closure_type(__VA_ARGS__)
#define KP_DETAIL_MARKED(kind, lambda) lambda
#else
#define KP_IS_DEVICE_LAMBDA(...) (::kp::detail::lambdas::is_for_device<__VA_ARGS__>)
#define KP_IS_TYPED_DEVICE_LAMBDA(...) (::kp::detail::lambdas::is_typed_for_device<__VA_ARGS__>)
#define KP_IS_HOST_DEVICE_LAMBDA(...) (::kp::detail::lambdas::is_for_both<__VA_ARGS__>)
#define KP_DETAIL_MARKED(kind, lambda) detail::lambdas::mark<detail::lambdas::Kind::kind>(lambda)
#endif

template <class Lambda>
auto device_lambda(Lambda lambda) {
  return KP_DETAIL_MARKED(device, lambda);
}
template <class Lambda>
auto typed_device_lambda(Lambda lambda) {
  return KP_DETAIL_MARKED(typed_device, lambda);
}
template <class Lambda>
auto host_device_lambda(Lambda lambda) {
  return KP_DETAIL_MARKED(host_device, lambda);
}

#undef KP_DETAIL_MARKED

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
