// nvcc's traits of extended lambdas. Clang cannot tell these by their types, so in a unit that
// asks, each is first put in a call of one of the functions below.
#pragma once

namespace kernport_lambdas {
#include "portable/lambda_kinds.inc"
}

template <class F>
constexpr auto __kernport_device_lambda(F lambda) {
  return kernport_lambdas::Marked<F, kernport_lambdas::Kind::device>{lambda};
}
template <class F>
constexpr auto __kernport_typed_device_lambda(F lambda) {
  return kernport_lambdas::Marked<F, kernport_lambdas::Kind::typed_device>{lambda};
}
template <class F>
constexpr auto __kernport_host_device_lambda(F lambda) {
  return kernport_lambdas::Marked<F, kernport_lambdas::Kind::host_device>{lambda};
}

#define __nv_is_extended_device_lambda_closure_type(...) \
  (::kernport_lambdas::is_for_device<__VA_ARGS__>)
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) \
  (::kernport_lambdas::is_typed_for_device<__VA_ARGS__>)
#define __nv_is_extended_host_device_lambda_closure_type(...) \
  (::kernport_lambdas::is_for_both<__VA_ARGS__>)
