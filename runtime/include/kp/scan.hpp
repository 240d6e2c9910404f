// Prefix sums, in the manner of <kp/algorithm.hpp>. `combine` must be associative. Values have the
// type of the target, which may be the source.
#pragma once

#include <kp/algorithm.hpp>
#include <kp/backend/scan.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

template <class Where, class Source, class Target, class Combine = std::plus<>>
auto inclusive_scan(const Where& where, const Source& source, Target&& target,
                    Combine combine = {}) {
  namespace wide = detail::wide;
  using T = wide::ElementOf<Target>;
  return wide::queue_primitive(kp::on(where), source, target, [&](const wide::Job& job) {
    return wide::inclusive_scan(job, wide::as<T>(source.data()), target.data(), source.size(),
                                wide::Typed<T, Combine>{combine});
  });
}

template <class Where, class Source, class Target, class Combine = std::plus<>>
auto exclusive_scan(const Where& where, const Source& source, Target&& target,
                    detail::wide::ElementOf<Target> initial = {}, Combine combine = {}) {
  namespace wide = detail::wide;
  using T = wide::ElementOf<Target>;
  return wide::queue_primitive(kp::on(where), source, target, [&](const wide::Job& job) {
    return wide::exclusive_scan(job, wide::as<T>(source.data()), target.data(), source.size(),
                                wide::Typed<T, Combine>{combine}, initial);
  });
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
