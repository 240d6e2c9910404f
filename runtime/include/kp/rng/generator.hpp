// Generators that the host runs. They deal numbers from many subsequences in the order of cuRAND's
// defaults. The back end's rng.hpp supplies fill_on_device, and includes this.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include <kp/queue.hpp>
#include <kp/rng/directions.hpp>
#include <kp/rng/distributions.hpp>
#include <kp/tables/rng.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace rng {
namespace types {

// The subsequences of a generator, made at its first use.
struct Lanes {
  std::vector<Xorwow> xorwow;
  std::vector<Mrg32k3a> mrg;
  std::vector<unsigned long long> philox;  // The words that each has given.
};

struct GeneratorState {
  Method method;
  bool is_on_host;
  QueueHandle queue = nullptr;
  Ordering ordering = default_ordering;
  unsigned dimensions = 1;
  unsigned long long seed = 0, offset = 0, drawn = 0;
  std::shared_ptr<Lanes> lanes =
      std::make_shared<Lanes>();  // Queued work keeps those it began with.
};

}  // namespace types

namespace detail {

inline bool is_quasi_method(Method method) { return method >= default_quasi_method; }

// The distributions. `width` numbers are drawn together from a lane.
template <class T>
struct Bits {
  static constexpr int width = 1;
  template <class State>
  T operator()(State* state) const {
    return static_cast<T>(rng::next(state));
  }
};

template <class T>
struct Uniform {
  static constexpr int width = 1;
  template <class State>
  T operator()(State* state) const {
    if constexpr (std::is_same_v<T, float>)
      return rng::uniform(state);
    else if constexpr (std::is_same_v<State, Philox>)
      return detail::full_double(state);
    else
      return rng::uniform_double(state);
  }
};

template <class T>
struct Normal {
  static constexpr int width = 2;
  template <class State>
  T operator()(State* state) const {
    const T value =
        mean + deviation * static_cast<T>(std::is_same_v<T, float> ? rng::normal(state)
                                                                   : rng::normal_double(state));
    return is_logarithm ? std::exp(value) : value;
  }

  T mean, deviation;
  bool is_logarithm;
};

template <class State, class T, class Draw>
void deal_from_lanes(const GeneratorState& from, std::vector<State>& lanes, size_t lane_count,
                     T* out, size_t count, const Draw& draw) {
  if (lanes.empty()) {
    State state;
    rng::init(from.seed, 0, from.offset / lane_count, &state);
    for (size_t i = 0; i < lane_count; ++i) {
      lanes.push_back(state);
      if (i < from.offset % lane_count) rng::next(&lanes.back());
      if constexpr (std::is_same_v<State, Xorwow>)
        rng::skip_sequence(1, &state);
      else
        rng::skip_subsequence(1, &state);
    }
  }
  size_t lane = (from.offset + from.drawn) % lane_count;
  for (size_t i = 0; i < count; lane = lane + 1 == lane_count ? 0 : lane + 1)
    for (int part = 0; part < Draw::width; ++part) out[i++] = draw(&lanes[lane]);
}

// Four numbers from each lane in turn. A lane moves on once all four are taken.
template <class T, class Draw>
void deal_from_counter(const GeneratorState& from, T* out, size_t count, const Draw& draw) {
  constexpr size_t lane_count = 65536;
  std::vector<unsigned long long>& used = from.lanes->philox;
  for (size_t i = used.size(); i < lane_count; ++i)
    used.push_back(4 * (from.offset / 4 / lane_count + (i < from.offset / 4 % lane_count)));
  const unsigned long long first = from.offset + from.drawn;
  for (unsigned long long group = first / 4; group * 4 < first + count; ++group) {
    Philox state;
    rng::init(from.seed, group % lane_count, used[group % lane_count], &state);
    for (unsigned long long i = group * 4; i < group * 4 + 4; ++i)
      if (const T value = draw(&state); i - first < count) out[i - first] = value;
    if (group * 4 + 4 <= first + count) used[group % lane_count] += sizeof(T);
  }
}

// Each dimension's numbers lie together.
template <class Word, class T, class Draw>
void deal_by_dimension(const GeneratorState& from, T* out, size_t count, const Draw& draw) {
  for (size_t dimension = 0; dimension < from.dimensions; ++dimension) {
    Sobol<Word> state;
    rng::init(directions<Word>() + dimension * state.bits, from.offset + from.drawn, &state);
    for (size_t i = 0; i < count / from.dimensions; ++i) *out++ = draw(&state);
  }
}

template <class T, class Draw>
Status generate(Generator generator, T* target, size_t count, const Draw& draw) {
  if (!generator) return not_initialized;
  const bool is_quasi = is_quasi_method(generator->method);
  const size_t together = is_quasi                      ? generator->dimensions
                          : generator->method == philox ? 1
                                                        : Draw::width;
  if (count % (is_quasi ? together : Draw::width) != 0) return length_not_multiple;
  const auto fill = [from = *generator, count, draw](T* out) {
    if (from.method == philox)
      deal_from_counter(from, out, count, draw);
    else if (from.method == mrg32k3a)
      deal_from_lanes(from, from.lanes->mrg, from.ordering == legacy_ordering ? 4096 : 81920, out,
                      count, draw);
    else if (from.method == sobol64)
      deal_by_dimension<unsigned long long>(from, out, count, draw);
    else if (is_quasi_method(from.method))
      deal_by_dimension<unsigned>(from, out, count, draw);
    else
      deal_from_lanes(from, from.lanes->xorwow, 4096, out, count, draw);
  };
  generator->drawn += count / together;
  if (!generator->is_on_host)
    return kp::detail::fill_on_device(generator->queue, target, count, fill) ? launch_failure
                                                                             : success;
  fill(target);
  return success;
}

inline Status create(Generator* generator, Method method, bool is_on_host) {
  const auto methods = {default_method,       xorwow,  mrg32k3a, philox,
                        default_quasi_method, sobol32, sobol64};
  if (std::find(methods.begin(), methods.end(), method) == methods.end()) return type_error;
  *generator = new GeneratorState{method, is_on_host};
  return success;
}

// Changes a setting, if `suits` the generator's method, and starts its sequence again.
template <class T, class Suits>
Status restart(Generator generator, T GeneratorState::* setting, T value, const Suits& suits,
               Status otherwise) {
  if (!generator) return not_initialized;
  if (!suits(is_quasi_method(generator->method))) return otherwise;
  generator->*setting = value;
  generator->drawn = 0;
  generator->lanes = std::make_shared<Lanes>();
  return success;
}

template <class Word, size_t Bits>
Status get_directions(Word (**rows)[Bits], bool is_known) {
  if (is_known) *rows = reinterpret_cast<Word(*)[Bits]>(directions<Word>());
  return is_known ? success : out_of_range;
}

}  // namespace detail

inline Status create(Generator* generator, Method method) {
  return detail::create(generator, method, false);
}
inline Status create_on_host(Generator* generator, Method method) {
  return detail::create(generator, method, true);
}

inline Status destroy(Generator generator) {
  if (!generator) return not_initialized;
  delete generator;
  return success;
}

inline Status set_queue(Generator generator, QueueHandle queue) {
  if (generator) generator->queue = queue;
  return generator ? success : not_initialized;
}

inline Status set_seed(Generator generator, unsigned long long seed) {
  return detail::restart(
      generator, &GeneratorState::seed, seed, [](bool is_quasi) { return !is_quasi; }, type_error);
}

inline Status set_offset(Generator generator, unsigned long long offset) {
  return detail::restart(
      generator, &GeneratorState::offset, offset, [](bool) { return true; }, type_error);
}

inline Status set_ordering(Generator generator, Ordering ordering) {
  const auto suits = [&](bool is_quasi) {
    return is_quasi ? ordering == quasi_ordering
                    : ordering == best_ordering || ordering == default_ordering ||
                          ordering == legacy_ordering;
  };
  return detail::restart(generator, &GeneratorState::ordering, ordering, suits, out_of_range);
}

inline Status set_dimensions(Generator generator, unsigned dimensions) {
  if (dimensions < 1 || dimensions > detail::SobolTable::max_dimension) return out_of_range;
  return detail::restart(
      generator, &GeneratorState::dimensions, dimensions, [](bool is_quasi) { return is_quasi; },
      type_error);
}

inline Status generate(Generator generator, unsigned* target, size_t count) {
  if (generator && generator->method == sobol64) return type_error;
  return detail::generate(generator, target, count, detail::Bits<unsigned>());
}
inline Status generate_long(Generator generator, unsigned long long* target, size_t count) {
  if (generator && generator->method != sobol64) return type_error;
  return detail::generate(generator, target, count, detail::Bits<unsigned long long>());
}
inline Status generate_uniform(Generator generator, float* target, size_t count) {
  return detail::generate(generator, target, count, detail::Uniform<float>());
}
inline Status generate_uniform_double(Generator generator, double* target, size_t count) {
  return detail::generate(generator, target, count, detail::Uniform<double>());
}
inline Status generate_normal(Generator generator, float* target, size_t count, float mean,
                              float deviation) {
  return detail::generate(generator, target, count, detail::Normal<float>{mean, deviation, false});
}
inline Status generate_normal_double(Generator generator, double* target, size_t count, double mean,
                                     double deviation) {
  return detail::generate(generator, target, count, detail::Normal<double>{mean, deviation, false});
}
inline Status generate_log_normal(Generator generator, float* target, size_t count, float mean,
                                  float deviation) {
  return detail::generate(generator, target, count, detail::Normal<float>{mean, deviation, true});
}
inline Status generate_log_normal_double(Generator generator, double* target, size_t count,
                                         double mean, double deviation) {
  return detail::generate(generator, target, count, detail::Normal<double>{mean, deviation, true});
}

// Does now the set-up that the first draw would do.
inline Status generate_seeds(Generator generator) {
  return generate_uniform(generator, nullptr, 0);
}

inline Status get_directions32(Directions32** rows, DirectionSet set) {
  return detail::get_directions(rows, set == joe_kuo_32);
}
inline Status get_directions64(Directions64** rows, DirectionSet set) {
  return detail::get_directions(rows, set == joe_kuo_64);
}

}  // namespace rng
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
