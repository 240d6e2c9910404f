// A vector form is found by its kernel's argument types, at the end of the unit. Derived text gives
// a lambda among those a name that holds there: `LambdaName<1, T>() ->* [=] {...}`.
#pragma once

#include <type_traits>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

#pragma GCC diagnostic push
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wnon-template-friend"
#endif

template <class Lambda>
struct NameKey {
  friend constexpr auto name_of(NameKey);
};

#pragma GCC diagnostic pop

// Instantiating this defines that function.
template <class Name, class Lambda>
struct Naming {
  using Type = Lambda;
  friend constexpr auto name_of(NameKey<Lambda>) { return Name(); }
};

template <class T>
auto name_or_type(int) -> std::enable_if<true, decltype(name_of(NameKey<T>()))>;
template <class T>
std::enable_if<true, T> name_or_type(...);

// The name of a lambda that has one, and else the type itself.
template <class T>
using NameOf = typename decltype(name_or_type<T>(0))::type;

// `Names` is a function type that has them as its parameters.
template <class Names, class... Lambdas>
inline constexpr bool have_names = std::is_same_v<Names, void(NameOf<Lambdas>...)>;

template <auto Value>
struct TemplateValue {};

// `Context` has the arguments of the templates that the lambda is in.
template <int Number, class... Context>
struct LambdaName {
  template <class Lambda>
  KP_DETAIL_TAG("gang.lambda")
  constexpr typename Naming<LambdaName, Lambda>::Type operator->*(Lambda lambda) const {
    return lambda;
  }
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
