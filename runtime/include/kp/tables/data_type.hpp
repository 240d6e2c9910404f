// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The element types that the libraries take by name.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <type_traits>

#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
inline constexpr auto real_32f = static_cast<DataType>(0);
inline constexpr auto real_64f = static_cast<DataType>(1);
inline constexpr auto real_16f = static_cast<DataType>(2);
inline constexpr auto real_8i = static_cast<DataType>(3);
inline constexpr auto complex_32f = static_cast<DataType>(4);
inline constexpr auto complex_64f = static_cast<DataType>(5);
inline constexpr auto complex_16f = static_cast<DataType>(6);
inline constexpr auto complex_8i = static_cast<DataType>(7);
inline constexpr auto real_8u = static_cast<DataType>(8);
inline constexpr auto real_32i = static_cast<DataType>(10);
inline constexpr auto real_32u = static_cast<DataType>(12);
inline constexpr auto real_16bf = static_cast<DataType>(14);
inline constexpr auto complex_16bf = static_cast<DataType>(15);
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
