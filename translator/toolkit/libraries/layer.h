// Defines a function of a library's C API by the runtime's function with the same parameters.
#pragma once

#include <cstring>

namespace {

// The two APIs have the same values and layouts under different names.
template <class To, class From>
To as(From value) {
  static_assert(sizeof(To) == sizeof(From));  // NOLINT(bugprone-sizeof-expression)
  return __builtin_bit_cast(To, value);
}

template <class Declared, auto Target>
struct Layer;
template <class Result, class... Given, class Own, class... Wanted, Own (*Target)(Wanted...)>
struct Layer<Result(Given...), Target> {
  static Result call(Given... arguments) { return as<Result>(Target(as<Wanted>(arguments)...)); }
};

}  // namespace

// An indirect function needs no list of parameters, which a definition would. Without the label,
// Clang mangles the name of its resolver.
#define KERNPORT_DEFINE(name, target)                                                  \
  extern "C" {                                                                         \
  static decltype(&name) find_##name() __asm__("find_" #name);                         \
  static decltype(&name) find_##name() { return Layer<decltype(name), target>::call; } \
  __attribute__((ifunc("find_" #name))) decltype(name) name;                           \
  }
