// Stable sorts in place, in the manner of <kp/algorithm.hpp>.
#pragma once

#include <kp/algorithm.hpp>
#include <kp/backend/sort.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

template <class Where, class Keys, class Values, class Less = std::less<>>
auto sort_by_key(const Where& where, Keys&& keys, Values&& values, Less less = {}) {
  namespace wide = detail::wide;
  return wide::queue_primitive(kp::on(where), keys, values, [&](const wide::Job& job) {
    return wide::merge_sort(job, keys.data(), values.data(), keys.size(),
                            wide::Typed<bool, Less>{less});
  });
}

template <class Where, class Keys, class Less = std::less<>>
auto sort(const Where& where, Keys&& keys, Less less = {}) {
  namespace wide = detail::wide;
  return wide::queue_primitive(kp::on(where), keys, keys, [&](const wide::Job& job) {
    return wide::merge_sort(job, keys.data(), wide::no_values, keys.size(),
                            wide::Typed<bool, Less>{less});
  });
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
