// On a GPU a region is a call, and each thread's variables are its own.
#pragma once

#include <kp/detail/region.hpp>

#define KP_FN_BLOCK

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {
template <class T, class Layout = AnyValue>
class per_thread;
}

namespace detail {

template <class T>
KP_DETAIL_FLATTEN const T& own(const T& shared) {
  return shared;
}
template <class T, class Layout>
KP_DETAIL_FLATTEN const T& own(const per_thread<T, Layout>& variable) {
  return variable[Acc()];
}
KP_DETAIL_FLATTEN unsigned own(ThreadX) { return Acc().thread().x; }
KP_DETAIL_FLATTEN unsigned own(LaneX) { return Acc().thread().x % warp_size; }

}  // namespace detail

namespace types {

template <class T, class Layout>
class per_thread {
 public:
  KP_DETAIL_FLATTEN per_thread() {}
  template <class Source>
  KP_DETAIL_FLATTEN per_thread(const Block&, const Source& source) : value_(detail::own(source)) {}

  KP_DETAIL_FLATTEN T& operator[](const Acc&) { return value_; }
  KP_DETAIL_FLATTEN const T& operator[](const Acc&) const { return value_; }

 private:
  union {
    T value_;
  };
};

class Threads : public Block {
 public:
  template <class Condition>
  KP_DETAIL_FLATTEN Threads(const Block& block, const Condition& condition, bool wanted) {
    detail::make_part(
        *this, detail::has_caller(block) && static_cast<bool>(detail::own(condition)) == wanted);
  }
  KP_DETAIL_FLATTEN explicit operator bool() const { return detail::follows(*this); }
};

}  // namespace types

namespace detail {

KP_DETAIL_FLATTEN bool admits(NoGuard) { return true; }
template <Comparison Kind, class Index, class Bound>
KP_DETAIL_FLATTEN bool admits(const Guard<Kind, Index, Bound>& guard) {
  return detail::passes<Kind>(detail::own(guard.index), guard.bound);
}

template <class First, class Second>
KP_DETAIL_FLATTEN bool admits(const BothGuards<First, Second>& guards) {
  return admits(guards.first) && admits(guards.second);
}

// The result of a collective may be one value for all threads.
template <class Variable>
KP_DETAIL_FLATTEN decltype(auto) own_element(Variable& variable) {
  return detail::own(variable);
}
template <class T, class Layout>
KP_DETAIL_FLATTEN T& own_element(per_thread<T, Layout>& variable) {
  return variable[Acc()];
}

template <size_t... Positions, class... Variables, class Body, class... Leading>
KP_DETAIL_FLATTEN decltype(auto) call_with(
    const With<std::index_sequence<Positions...>, Variables...>& with, const Body& body,
    const Leading&... leading) {
  return body(leading..., detail::own_element(
                              static_cast<const Named<Positions, Variables>&>(with).variable)...);
}

template <bool IsPart, class Found, class Body>
KP_DETAIL_FLATTEN void run_region(const Block& block, const Found& options, const Body& body) {
  const RegionScope scope(block);
  if (detail::has_caller(block) && detail::admits(options.guard))
    detail::call_with(options.with, body, Acc());
}

template <class T, class Layout, class Found, class Body>
KP_DETAIL_FLATTEN auto collect(const Block& block, const Found& options, const Body& body) {
  using Result = std::decay_t<decltype(detail::call_with(options.with, body, Acc()))>;
  using Values = per_thread<std::conditional_t<std::is_void_v<T>, Result, T>, Layout>;
  const RegionScope scope(block);
  if (!detail::has_caller(block)) return Values();
  return Values(block, detail::call_with(options.with, body, Acc()));
}

template <class Address>
KP_DETAIL_FLATTEN void prefetch_ahead(const Block&, const Address&) {}

template <class Formula>
KP_DETAIL_FLATTEN auto make_derived(const Formula& formula) {
  return per_thread<decltype(formula(Acc()))>(Block(), formula(Acc()));
}

template <class Formula>
KP_DETAIL_FLATTEN auto make_clamped(const Formula& formula) {
  return detail::make_derived(formula);
}

template <class Formula>
KP_DETAIL_FLATTEN auto make_consecutive(const Formula& formula) {
  return detail::make_derived(formula);
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"
template <class Index, class First, class Count, class Stride, class Found, class Body>
KP_DETAIL_FLATTEN void run_elements(const Block& block, const First& first, Count count,
                                    Stride stride, const Found& options, const Body& body) {
  const RegionScope scope(block);
  if (!detail::has_caller(block)) return;
  Index index = detail::own(first);
#ifdef __SYCL_DEVICE_ONLY__
  detail::run_whole_rounds(block, index, count, stride, [&](Index element) {
    detail::call_with(options.with, body, Acc(), element);
  });
#endif
  for (; index < count; index += stride) detail::call_with(options.with, body, Acc(), index);
}
#pragma GCC diagnostic pop

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
