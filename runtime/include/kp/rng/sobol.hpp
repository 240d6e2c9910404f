// One dimension of a Sobol sequence, in Gray-code order.
#pragma once

#include <kp/rng/spares.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace rng {
namespace types {

template <class Word>
struct Sobol {
  using Count = Word;
  static constexpr int bits = 8 * sizeof(Word);

  Word i, x, c, direction_vectors[bits];
};

}  // namespace types

using Sobol32 = Sobol<unsigned>;
using Sobol64 = Sobol<unsigned long long>;
using Directions32 = unsigned[32];
using Directions64 = unsigned long long[64];

template <class Word>
KP_FN_HOST_ACC Word next(Sobol<Word>* state) {
  const Word value = state->x;
  int bit = 0;
  for (Word rest = state->i++; rest % 2 == 1 && bit < state->bits - 1; rest /= 2) ++bit;
  state->x ^= state->direction_vectors[bit];
  return value;
}

template <class Word>
KP_FN_HOST_ACC void skip(typename Sobol<Word>::Count count, Sobol<Word>* state) {
  state->i += count;
  state->x = state->c;
  int bit = 0;
  for (Word gray = state->i ^ state->i >> 1; gray != 0; gray /= 2, ++bit)
    if (gray % 2 == 1) state->x ^= state->direction_vectors[bit];
}

template <class Word>
KP_FN_HOST_ACC void init(const Word* directions, typename Sobol<Word>::Count offset,
                         Sobol<Word>* state) {
  state->i = state->c = 0;
  for (int bit = 0; bit < state->bits; ++bit) state->direction_vectors[bit] = directions[bit];
  rng::skip(offset, state);
}

}  // namespace rng
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
