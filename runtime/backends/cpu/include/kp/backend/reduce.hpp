// Reductions on a CPU: each chunk is reduced, and then the results of the chunks.
// So the result does not depend on the number of threads, and a sum of floats is as good as a tree.
#pragma once

#include <algorithm>
#include <deque>
#include <numeric>

#include <kp/backend/device_wide.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

// There is at least one element. Numbers go to several accumulators in turn, which a compiler can
// keep in vector registers.
template <class T, class Input, class Combine>
T reduce_chunk(Input first, size_t count, Combine combine) {
  if constexpr (std::is_arithmetic_v<T>) {
    constexpr size_t width = 128 / sizeof(T);
    if (count >= width) {
      T lanes[width];
      std::copy_n(first, width, lanes);
      size_t done = width;
      for (; count - done >= width; done += width) {
// Clang vectorises a loop that it has unrolled poorly.
#ifdef __clang__
#pragma clang loop unroll(disable)
#endif
        for (size_t lane = 0; lane < width; ++lane)
          lanes[lane] = combine(lanes[lane], first[done + lane]);
      }
      return std::reduce(first + done, first + count,
                         std::reduce(lanes + 1, lanes + width, lanes[0], combine), combine);
    }
  }
  return std::reduce(first + 1, first + count, T(*first), combine);
}

// `for_each(count, body)` calls `body(index)` in parallel.
template <class ForEach, class Input, class T, class Combine>
T reduce_in_levels(const ForEach& for_each, Input input, size_t count, size_t chunk, T initial,
                   const Combine& combine) {
  if (count <= chunk) {
    for_each(1, [&](size_t) { initial = std::reduce(input, input + count, initial, combine); });
    return initial;
  }
  // Unlike a vector, a deque does not pack bools into words that threads would share.
  std::deque<T> parts((count - 1) / chunk + 1, initial);
  for_each(parts.size(), [&](size_t part) {
    const size_t size = part + 1 < parts.size() ? chunk : count - part * chunk;
    parts[part] = wide::reduce_chunk<T>(input + part * chunk, size, combine);
  });
  return wide::reduce_in_levels(for_each, parts.cbegin(), parts.size(), usual_chunk, initial,
                                combine);
}

template <class Input, class Output, class Combine, class T>
Error reduce(const Job& job, Input input, Output output, size_t count, Combine combine, T initial) {
  return wide::run<Input, Output>(job, [=, chunk = job.chunk ? job.chunk : usual_chunk] {
    Output target = output;
    *target = wide::reduce_in_levels(OnTeam{}, input, count, chunk, initial, combine);
  });
}

template <class Input, class Output, class Begins, class Ends, class Combine, class T>
Error reduce_segments(const Job& job, Input input, Output output, size_t segments, Begins begins,
                      Ends ends, Combine combine, T initial) {
  return wide::run<Input, Output, Begins, Ends>(job, [=] {
    const auto in_turn = [](size_t count, const auto& body) {
      for (size_t index = 0; index < count; ++index) body(index);
    };
    OnTeam{}(segments, [&](size_t segment) {
      const ptrdiff_t begin = begins[segment], end = ends[segment];
      *(output + segment) = wide::reduce_in_levels(
          in_turn, input + begin, end > begin ? end - begin : 0, usual_chunk, initial, combine);
    });
  });
}

template <class Keys, class Unique, class Values, class Totals, class Count, class Combine>
Error reduce_by_key(const Job& job, Keys keys, Unique unique_keys, Values values, Totals totals,
                    Count runs, Combine combine, size_t count) {
  return wide::run<Keys, Unique, Values, Totals, Count>(job, [=] {
    size_t run = 0;
    for (size_t begin = 0, end = 0; begin < count; begin = end, ++run) {
      const ValueOf<Keys> key = keys[begin];
      while (++end < count && key == static_cast<ValueOf<Keys>>(keys[end])) {
      }
      *(unique_keys + run) = key;
      *(totals + run) = std::accumulate(values + begin + 1, values + end,
                                        static_cast<ValueOf<Values>>(values[begin]), combine);
    }
    *Count(runs) = run;
  });
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
