// The execution policies of the device system, and the wait that orders them after queued work.
#pragma once

#include KP_DETAIL_THRUST_POLICIES

#include <kp/acc.hpp>
#include <kp/backend/team.hpp>
#include <kp/detail/caller_types.hpp>

namespace thrust {
namespace detail {
template <class Allocator, template <class> class Base>
struct execute_with_allocator;
}

namespace system::KP_BACKEND_NAMESPACE {

struct tag;

template <class Derived>
struct execution_policy;
template <>
struct execution_policy<tag> : KP_DETAIL_THRUST_BASE::execution_policy<tag> {};
struct tag : execution_policy<tag> {};

template <class Derived>
struct execution_policy : KP_DETAIL_THRUST_BASE::execution_policy<Derived> {
  using tag_type = tag;
  operator tag() const { return {}; }
};

template <class Derived>
struct OnQueue : execution_policy<Derived> {
  Derived on(kp::CallerQueue other) const {
    Derived moved = static_cast<const Derived&>(*this);
    moved.queue = kp::detail::queue_of(other);
    return moved;
  }

  kp::QueueHandle queue = nullptr;
};

namespace detail {

struct par_t;

// Throws thrust::system_error, as Thrust does on a GPU.
inline void throw_if_failed(kp::Error status);

inline void wait_for(kp::QueueHandle queue) {
  if (__builtin_expect(kp::detail::has_queued_work(), 0) && !kp::in_kernel())
    throw_if_failed(kp::synchronize_queue(queue));
}

}  // namespace detail
}  // namespace system::KP_BACKEND_NAMESPACE

// Every algorithm, and every access to an element from the host, starts by passing its policy
// through derived_cast. So these overloads are all that ordering takes.
namespace detail {

inline system::KP_BACKEND_NAMESPACE::tag& derived_cast(
    execution_policy_base<system::KP_BACKEND_NAMESPACE::tag>& policy) {
  system::KP_BACKEND_NAMESPACE::detail::wait_for(nullptr);
  return static_cast<system::KP_BACKEND_NAMESPACE::tag&>(policy);
}

inline system::KP_BACKEND_NAMESPACE::detail::par_t& derived_cast(
    execution_policy_base<system::KP_BACKEND_NAMESPACE::detail::par_t>& policy);

template <class Allocator>
using KpPolicyWith = execute_with_allocator<Allocator, system::KP_BACKEND_NAMESPACE::OnQueue>;

template <class Allocator>
KpPolicyWith<Allocator>& derived_cast(execution_policy_base<KpPolicyWith<Allocator>>& policy) {
  auto& derived = static_cast<KpPolicyWith<Allocator>&>(policy);
  system::KP_BACKEND_NAMESPACE::detail::wait_for(derived.queue);
  return derived;
}

}  // namespace detail
}  // namespace thrust

#include <thrust/detail/allocator_aware_execution_policy.h>

#include <kp/detail/thrust_category.hpp>

namespace thrust {

struct system::KP_BACKEND_NAMESPACE::detail::par_t
    : OnQueue<par_t>,
      thrust::detail::allocator_aware_execution_policy<OnQueue> {
  // Thrust declares constants of this type without an initialiser.
  constexpr par_t() {}
};

inline void system::KP_BACKEND_NAMESPACE::detail::throw_if_failed(kp::Error status) {
  if (status != kp::success) throw system_error(status, kp::thrust_category());
}

inline system::KP_BACKEND_NAMESPACE::detail::par_t& detail::derived_cast(
    execution_policy_base<system::KP_BACKEND_NAMESPACE::detail::par_t>& policy) {
  auto& derived = static_cast<system::KP_BACKEND_NAMESPACE::detail::par_t&>(policy);
  system::KP_BACKEND_NAMESPACE::detail::wait_for(derived.queue);
  return derived;
}

}  // namespace thrust
