// The vocabulary between <kp/kernel/block_form.hpp> and the back ends.
#pragma once

#include <stddef.h>

#include <new>
#include <type_traits>
#include <utility>

#include <kp/acc.hpp>

// Inlines a function, and under GCC all that it calls. Clang inlines only the direct calls.
#if KP_GPU_COMPILER
#define KP_DETAIL_FLATTEN KP_FN_ACC KP_DETAIL_INLINE
#else
#define KP_DETAIL_FLATTEN __inline__ __attribute__((always_inline, flatten))
#endif

// A parameter that takes a number or a per_thread. nvcc binds no reference to a global constant,
// and on a CPU a per_thread is a whole array.
#if KP_GPU_COMPILER
#define KP_DETAIL_NUMBER(Type) Type
#else
#define KP_DETAIL_NUMBER(Type) const Type&
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

// How a per_thread is kept on a CPU. By default a struct or an array is spread over one array a
// word, and a region works on a copy, so that it can be vectorised.
struct AnyValue {};
// Each thread's value has an address of its own, which stays valid between regions.
struct InPlace {};
// A promise that each thread's value is that of the thread before it in x, plus Step.
template <int Step>
struct Stepping {};
using Consecutive = Stepping<1>;
using SameInRow = Stepping<0>;

}  // namespace types

namespace detail {

struct SimdOption {};
struct ThreadX {};
struct LaneX {};

enum class Comparison { below, at_most, equal, at_least, above };

struct NoGuard {};
template <Comparison Kind, class Index, class Bound>
struct Guard {
  const Index& index;
  KP_DETAIL_NUMBER(Bound) bound;
};

template <class First, class Second>
struct BothGuards {
  First first;
  Second second;
};

template <Comparison Kind, class Index, class Bound>
KP_DETAIL_FLATTEN bool passes(Index index, Bound bound) {
  using Common = decltype(index + bound);
  const auto left = static_cast<Common>(index), right = static_cast<Common>(bound);
  if constexpr (Kind == Comparison::below) return left < right;
  if constexpr (Kind == Comparison::at_most) return left <= right;
  if constexpr (Kind == Comparison::equal) return left == right;
  if constexpr (Kind == Comparison::at_least) return left >= right;
  return left > right;
}

// An element loop has no guard, so this takes its place among the options.
template <class Addresses>
struct Prefetching {
  Addresses addresses;
};

template <size_t Position, class Variable>
struct Named {
  Variable& variable;
};
template <class Positions, class... Variables>
struct With;
template <size_t... Positions, class... Variables>
struct With<std::index_sequence<Positions...>, Variables...> : Named<Positions, Variables>... {};
using NoVariables = With<std::index_sequence<>>;

template <bool Simd, class GuardOption, class WithOption>
struct Options {
  GuardOption guard;
  WithOption with;
};

template <bool Simd, class GuardOption, class WithOption>
KP_DETAIL_FLATTEN auto add_option(const Options<Simd, GuardOption, WithOption>& found, SimdOption) {
  return Options<true, GuardOption, WithOption>{found.guard, found.with};
}
template <bool Simd, class Earlier, class WithOption, Comparison Kind, class Index, class Bound>
KP_DETAIL_FLATTEN auto add_option(const Options<Simd, Earlier, WithOption>& found,
                                  const Guard<Kind, Index, Bound>& guard) {
  using Both = BothGuards<Earlier, Guard<Kind, Index, Bound>>;
  return Options<Simd, Both, WithOption>{{found.guard, guard}, found.with};
}
template <bool Simd, class WithOption, class Addresses>
KP_DETAIL_FLATTEN auto add_option(const Options<Simd, NoGuard, WithOption>& found,
                                  const Prefetching<Addresses>& hints) {
  return Options<Simd, Prefetching<Addresses>, WithOption>{hints, found.with};
}
template <bool Simd, class GuardOption, class... Parts>
KP_DETAIL_FLATTEN auto add_option(const Options<Simd, GuardOption, NoVariables>& found,
                                  const With<Parts...>& with) {
  return Options<Simd, GuardOption, With<Parts...>>{found.guard, with};
}

template <class Body, class Result, class... Parameters>
struct IgnoringAcc {
  KP_DETAIL_FLATTEN Result operator()(const Acc&, Parameters... values) const {
    return body(static_cast<Parameters&&>(values)...);
  }
  const Body& body;
};

template <class First = void, class...>
inline constexpr bool starts_with_acc = std::is_same_v<std::decay_t<First>, Acc>;

template <class Body, class Call>
struct TakingAccOf {
  using Type = const Body&;
};
template <class Body, class Result, class... Parameters>
struct TakingAccOf<Body, Result (Body::*)(Parameters...) const> {
  using Type = std::conditional_t<starts_with_acc<Parameters...>, const Body&,
                                  IgnoringAcc<Body, Result, Parameters...>>;
};
template <class Body, class = void>
struct TakingAcc : TakingAccOf<Body, void> {};
template <class Body>
struct TakingAcc<Body, std::void_t<decltype(&Body::operator())>>
    : TakingAccOf<Body, decltype(&Body::operator())> {};

// A lambda that is not generic may leave out the Acc.
template <class Body>
KP_DETAIL_FLATTEN typename TakingAcc<Body>::Type taking_acc(const Body& body) {
  if constexpr (std::is_reference_v<typename TakingAcc<Body>::Type>)
    return body;
  else
    return {body};
}

// A region's arguments are its options, in any order, and then its body.
template <class Found, class Body>
KP_DETAIL_FLATTEN Found gather(const Found& found, const Body&) {
  return found;
}
template <class Found, class Option, class Next, class... Rest>
KP_DETAIL_FLATTEN auto gather(const Found& found, const Option& option, const Next& next,
                              const Rest&... rest) {
  return detail::gather(detail::add_option(found, option), next, rest...);
}
template <class... Args>
KP_DETAIL_FLATTEN auto options_of(const Args&... args) {
  return detail::gather(Options<false, NoGuard, NoVariables>{}, args...);
}
template <class First, class... Rest>
KP_DETAIL_FLATTEN decltype(auto) body_of([[maybe_unused]] const First& first, const Rest&... rest) {
  if constexpr (sizeof...(Rest) == 0)
    return detail::taking_acc(first);
  else
    return detail::body_of(rest...);
}

template <class T>
struct Identity {
  using Type = T;
};

template <class T>
KP_DETAIL_FLATTEN void initialise(T& target, const typename Identity<T>::Type& value) {
  if constexpr (std::is_array_v<T>) {
    KP_UNROLL
    for (size_t index = 0; index < std::extent_v<T>; ++index)
      detail::initialise(target[index], value[index]);
  } else if constexpr (std::is_trivially_copy_assignable_v<T>) {
    target = value;
  } else {
    ::new (const_cast<std::remove_cv_t<T>*>(__builtin_addressof(target))) T(value);
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
