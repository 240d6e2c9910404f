// Random numbers for kernels and the host. A generator costs nothing to seed, so make one for each
// element, with its index as the stream. Its integers are the same on every back end.
#pragma once

#include <math.h>

#include <type_traits>

#include <kp/detail/philox.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

// It is also a uniform random bit generator for <random> and std::shuffle.
class Random {
 public:
  using result_type = unsigned;

  KP_FN_HOST_ACC explicit Random(unsigned long long seed, unsigned long long stream = 0)
      : seed_(seed), stream_(stream) {}

  KP_FN_HOST_ACC static constexpr unsigned(min)() { return 0; }
  KP_FN_HOST_ACC static constexpr unsigned(max)() { return 0xffffffff; }

  KP_FN_HOST_ACC unsigned operator()() {
    const unsigned word = position_ % 4;
    if (word == 0) refill();
    ++position_;
    return word == 0 ? words_.x : word == 1 ? words_.y : word == 2 ? words_.z : words_.w;
  }

  // Takes the same time for any count.
  KP_FN_HOST_ACC void discard(unsigned long long count) {
    position_ += count;
    refill();
  }

  // In [0, limit), with a bias of at most 2^-32.
  KP_FN_HOST_ACC unsigned below(unsigned limit) {
    const unsigned long long high = (*this)(), low = (*this)();
    return static_cast<unsigned>((high * limit + (low * limit >> 32)) >> 32);
  }

  // In [0, 1).
  template <class Real = float>
  KP_FN_HOST_ACC Real uniform() {
    static_assert(std::is_same_v<Real, float> || std::is_same_v<Real, double>);
    const unsigned first = (*this)();
    if constexpr (std::is_same_v<Real, float>)
      return static_cast<float>(first >> 8) * 0x1p-24f;
    else
      return static_cast<double>(1ULL * first << 21 | (*this)() >> 11) * 0x1p-53;
  }

  // With mean 0 and variance 1, by Box and Muller's method.
  template <class Real = float>
  KP_FN_HOST_ACC Real normal() {
    const Real radius = ::sqrt(-2 * ::log(1 - uniform<Real>()));
    return radius * ::cos(static_cast<Real>(2 * M_PI) * uniform<Real>());
  }

 private:
  KP_FN_HOST_ACC static unsigned low(unsigned long long bits) {
    return static_cast<unsigned>(bits);
  }
  KP_FN_HOST_ACC void refill() {
    words_ = detail::philox(
        uint4{low(position_ >> 2), low(position_ >> 34), low(stream_), low(stream_ >> 32)},
        uint2{low(seed_), low(seed_ >> 32)});
  }

  unsigned long long seed_, stream_, position_ = 0;
  uint4 words_ = {};
};

}  // namespace types
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
