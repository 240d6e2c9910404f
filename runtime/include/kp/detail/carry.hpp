// One link of a chain of additions or subtractions, for devices that have no carry flag to use.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// As on NVIDIA's GPUs, a subtraction adds the complement, so it leaves the flag set if it borrows
// nothing. No other thread may run between two links, as one would after a cut.
template <bool Subtracts, bool Reads, bool Writes, class T>
KP_FN_ACC KP_DETAIL_TAG("wait") inline T with_carry(T left, T right, bool& flag) {
  const T part = left + (Subtracts ? ~right : right), sum = part + (Reads ? flag : Subtracts);
  if (Writes) flag = part < left || sum < part;
  return sum;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
