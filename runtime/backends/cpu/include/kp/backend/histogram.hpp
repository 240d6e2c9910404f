// Histograms on a CPU, which Thrust does not have. Samples outside the levels are not counted.
#pragma once

#include <algorithm>

#include <kp/backend/device_wide.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

template <class Samples, class Counter, class Bin>
Error count_in_bins(const Job& job, Samples samples, size_t count, Counter* counters, int bins,
                    const Bin& bin_of) {
  return wide::run<Samples>(job, [=] {
    std::fill_n(counters, bins, Counter{});
    for (size_t index = 0; index < count; ++index)
      if (const ptrdiff_t bin = bin_of(samples[index]); bin >= 0 && bin < bins) ++counters[bin];
  });
}

template <class Samples, class Counter, class Level>
Error histogram_even(const Job& job, Samples samples, size_t count, Counter* counters, int levels,
                     Level lowest, Level limit) {
  using T = std::common_type_t<Level, ValueOf<Samples>>;
  const int bins = levels - 1;
  return wide::count_in_bins(job, samples, count, counters, bins, [=](T sample) -> ptrdiff_t {
    const T low = lowest, high = limit;
    if (!(sample >= low && sample < high)) return -1;
    if constexpr (std::is_integral_v<T>) {
      __extension__ using Wide = __int128;
      return (Wide{sample} - low) * bins / (Wide{high} - low);
    } else {
      return std::min<ptrdiff_t>((sample - low) * (bins / (high - low)), bins - 1);
    }
  });
}

template <class Samples, class Counter, class Level>
Error histogram_range(const Job& job, Samples samples, size_t count, Counter* counters, int levels,
                      const Level* edges) {
  return wide::count_in_bins(job, samples, count, counters, levels - 1, [=](Level sample) {
    return std::upper_bound(edges, edges + levels, sample) - edges - 1;
  });
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
