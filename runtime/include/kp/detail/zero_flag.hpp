#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

// CUDA's default flag is a literal 0, so programs also pass it where a queue is due.
template <class Handle>
struct ZeroFlag {
  constexpr operator int() const { return 0; }
  constexpr operator Handle() const { return nullptr; }
};

}  // namespace types
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
