// Marsaglia's XORWOW: a 160-bit xorshift generator plus a counter.
//
// The xorshift step is linear over GF(2), so n steps are the polynomial x^n, taken modulo the
// step's characteristic polynomial and applied to the state. The compiler works out the powers.
#pragma once

#include <kp/rng/spares.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace rng {
namespace types {

struct Xorwow {
  unsigned d, v[5];
  KP_DETAIL_SPARES;
};

}  // namespace types

namespace detail {

inline constexpr unsigned xorwow_increment = 362437;
inline constexpr int xorwow_degree = 160, xorwow_subsequence_bits = 67;

KP_FN_HOST_ACC inline void xorshift(unsigned (&v)[5]) {
  const unsigned t = v[0] ^ (v[0] >> 2);
  v[0] = v[1], v[1] = v[2], v[2] = v[3], v[3] = v[4];
  v[4] ^= (v[4] << 4) ^ t ^ (t << 1);
}

// Entry k holds the coefficients of x^(2^k), lowest first.
template <int Count>
struct XorwowJumps {
  KP_FN_HOST_ACC constexpr XorwowJumps() {
    // The characteristic polynomial, as Berlekamp and Massey's algorithm gives it.
    constexpr unsigned long long modulus[] = {0x861003000060001, 0xf3c003500062121, 0x100000f0e};
    powers[0][0] = 2;
    for (int k = 1; k < Count; ++k) {
      const unsigned long long* root = powers[k - 1];
      unsigned long long low = 0, middle = 0, high = 0;
      for (int i = xorwow_degree - 1; i >= 0; --i) {
        high = high << 1 | middle >> 63, middle = middle << 1 | low >> 63, low <<= 1;
        if (high >> 32) low ^= modulus[0], middle ^= modulus[1], high ^= modulus[2];
        if (root[i / 64] >> i % 64 & 1) low ^= root[0], middle ^= root[1], high ^= root[2];
      }
      powers[k][0] = low, powers[k][1] = middle, powers[k][2] = high;
    }
  }

  unsigned long long powers[Count][3] = {};
};

// Makes count * 2^shift steps.
template <int Count = xorwow_subsequence_bits + 64>
KP_FN_HOST_ACC void jump(unsigned (&v)[5], unsigned long long count, int shift) {
  static constexpr XorwowJumps<Count> jumps;
  for (; count != 0; count >>= 1, ++shift) {
    if (count % 2 == 0) continue;
    unsigned sum[5] = {}, walker[5] = {v[0], v[1], v[2], v[3], v[4]};
    for (int i = 0; i < xorwow_degree; ++i, xorshift(walker)) {
      const unsigned mask = 0U - static_cast<unsigned>(jumps.powers[shift][i / 64] >> i % 64 & 1);
      for (int word = 0; word < 5; ++word) sum[word] ^= walker[word] & mask;
    }
    for (int word = 0; word < 5; ++word) v[word] = sum[word];
  }
}

}  // namespace detail

KP_FN_HOST_ACC inline unsigned next(Xorwow* state) {
  detail::xorshift(state->v);
  return state->v[4] + (state->d += detail::xorwow_increment);
}

KP_FN_HOST_ACC inline void skip(unsigned long long count, Xorwow* state) {
  detail::jump(state->v, count, 0);
  state->d += detail::xorwow_increment * static_cast<unsigned>(count);
}

// The counter comes round to where it was.
KP_FN_HOST_ACC inline void skip_sequence(unsigned long long count, Xorwow* state) {
  detail::jump(state->v, count, detail::xorwow_subsequence_bits);
}

KP_FN_HOST_ACC inline void init(unsigned long long seed, unsigned long long subsequence,
                                unsigned long long offset, Xorwow* state) {
  const unsigned a = (static_cast<unsigned>(seed) ^ 0xaad26b49U) * 1099087573U;
  const unsigned b = (static_cast<unsigned>(seed >> 32) ^ 0xf7dcefddU) * 2591861531U;
  *state = {6615241 + a + b,
            {123456789 + a, 362436069 ^ a, 521288629 + b, 88675123 ^ b, 5783321 + a},
            0,
            0,
            0,
            0};
  skip_sequence(subsequence, state);
  skip(offset, state);
}

}  // namespace rng
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
