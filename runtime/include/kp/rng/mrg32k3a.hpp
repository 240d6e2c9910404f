// L'Ecuyer's MRG32k3a: the difference of two recurrences of order three.
#pragma once

#include <kp/rng/spares.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace rng {
namespace types {

struct Mrg32k3a {
  unsigned s1[3], s2[3];
  KP_DETAIL_SPARES;
};

}  // namespace types

namespace detail {

// The next term is (First * v[0] + Second * v[1] + Third * v[2]) % Modulus.
template <unsigned long long Modulus, long long First, long long Second, long long Third>
struct Recurrence {
  struct Matrix {
    unsigned long long at[3][3];
  };

  KP_FN_HOST_ACC static unsigned step(unsigned (&v)[3]) {
    const long long term =
        (First * v[0] + Second * v[1] + Third * v[2]) % static_cast<long long>(Modulus);
    v[0] = v[1], v[1] = v[2];
    return v[2] = term < 0 ? term + Modulus : term;
  }

  KP_FN_HOST_ACC static constexpr Matrix squared(Matrix m, int times) {
    for (; times > 0; --times) {
      Matrix square = {};
      for (int i = 0; i < 3; ++i)
        for (int j = 0; j < 3; ++j)
          for (int k = 0; k < 3; ++k)
            square.at[i][j] = (square.at[i][j] + m.at[i][k] * m.at[k][j]) % Modulus;
      m = square;
    }
    return m;
  }

  // Makes count * 2^Shift steps.
  template <int Shift>
  KP_FN_HOST_ACC static void jump(unsigned (&v)[3], unsigned long long count) {
    constexpr Matrix first =
        squared({{{0, 1, 0}, {0, 0, 1}, {(First + Modulus) % Modulus, Second, Third}}}, Shift);
    for (Matrix m = first; count != 0; count >>= 1, m = squared(m, count != 0)) {
      if (count % 2 == 0) continue;
      const unsigned a = v[0], b = v[1], c = v[2];
      for (int i = 0; i < 3; ++i)
        v[i] = (m.at[i][0] * a % Modulus + m.at[i][1] * b % Modulus + m.at[i][2] * c) % Modulus;
    }
  }
};

inline constexpr unsigned long long mrg_modulus1 = 4294967087, mrg_modulus2 = 4294944443;
using FirstRecurrence = Recurrence<mrg_modulus1, -810728, 1403580, 0>;
using SecondRecurrence = Recurrence<mrg_modulus2, -1370589, 0, 527612>;

// From 1 to mrg_modulus1.
KP_FN_HOST_ACC inline unsigned combined(Mrg32k3a* state) {
  const unsigned p = FirstRecurrence::step(state->s1), q = SecondRecurrence::step(state->s2);
  return p > q ? p - q : p - q + static_cast<unsigned>(mrg_modulus1);
}

template <int Shift>
KP_FN_HOST_ACC void jump(Mrg32k3a* state, unsigned long long count) {
  FirstRecurrence::jump<Shift>(state->s1, count);
  SecondRecurrence::jump<Shift>(state->s2, count);
}

}  // namespace detail

// Stretched over all 32 bits.
KP_FN_HOST_ACC inline unsigned next(Mrg32k3a* state) {
  return static_cast<unsigned>(detail::combined(state) * 1.000000048662);
}

KP_FN_HOST_ACC inline void skip(unsigned long long count, Mrg32k3a* state) {
  detail::jump<0>(state, count);
}
KP_FN_HOST_ACC inline void skip_subsequence(unsigned long long count, Mrg32k3a* state) {
  detail::jump<76>(state, count);
}
KP_FN_HOST_ACC inline void skip_sequence(unsigned long long count, Mrg32k3a* state) {
  detail::jump<127>(state, count);
}

KP_FN_HOST_ACC inline void init(unsigned long long seed, unsigned long long subsequence,
                                unsigned long long offset, Mrg32k3a* state) {
  const unsigned halves[] = {static_cast<unsigned>(seed) ^ 0x55555555U,
                             static_cast<unsigned>(seed >> 32) ^ 0xaaaaaaaaU};
  *state = {};
  for (int i = 0; i < 3; ++i) {
    state->s1[i] = 12345ULL * (seed ? halves[i % 2] : 1) % detail::mrg_modulus1;
    state->s2[i] = 12345ULL * (seed ? halves[1 - i % 2] : 1) % detail::mrg_modulus2;
  }
  skip_subsequence(subsequence, state);
  skip(offset, state);
}

}  // namespace rng
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
