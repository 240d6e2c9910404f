// A state for Philox, which is a keyed function of a 128-bit counter.
#pragma once

#include <kp/detail/philox.hpp>
#include <kp/math/vector_types.hpp>
#include <kp/rng/spares.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace rng {
namespace types {

struct Philox {
  uint4 ctr, output;  // The upper half of the counter is the subsequence.
  uint2 key;
  unsigned STATE;  // How many words of the output are used up.
  KP_DETAIL_SPARES;
};

}  // namespace types

namespace detail {

// Adds to the counter's two halves.
KP_FN_HOST_ACC inline void advance(Philox* state, unsigned long long low, unsigned long long high) {
  const uint4 c = state->ctr;
  const unsigned long long sum = (c.x | static_cast<unsigned long long>(c.y) << 32) + low;
  high += (c.z | static_cast<unsigned long long>(c.w) << 32) + (sum < low);
  state->ctr = make_uint4(sum, sum >> 32, high, high >> 32);
  state->output = kp::detail::philox(state->ctr, state->key);
}

}  // namespace detail

KP_FN_HOST_ACC inline unsigned next(Philox* state) {
  const uint4 words = state->output;
  const unsigned used = state->STATE;
  state->STATE = (used + 1) % 4;
  if (used == 3) detail::advance(state, 1, 0);
  return used == 0 ? words.x : used == 1 ? words.y : used == 2 ? words.z : words.w;
}

KP_FN_HOST_ACC inline uint4 next4(Philox* state) {
  if (state->STATE != 0) return {next(state), next(state), next(state), next(state)};
  const uint4 words = state->output;
  detail::advance(state, 1, 0);
  return words;
}

KP_FN_HOST_ACC inline void skip(unsigned long long count, Philox* state) {
  const unsigned used = state->STATE + count % 4;
  state->STATE = used % 4;
  detail::advance(state, count / 4 + used / 4, 0);
}

KP_FN_HOST_ACC inline void skip_sequence(unsigned long long count, Philox* state) {
  detail::advance(state, 0, count);
}

KP_FN_HOST_ACC inline void init(unsigned long long seed, unsigned long long subsequence,
                                unsigned long long offset, Philox* state) {
  *state = {};
  state->key = make_uint2(seed, seed >> 32);
  state->STATE = offset % 4;
  detail::advance(state, offset / 4, subsequence);
}

}  // namespace rng
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
