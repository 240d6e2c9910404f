// Prices of European call options: a logarithm, a root and three exponentials a thread.
#pragma once

#include <cmath>

#include "data.hpp"

constexpr int count = 4'000'000;
constexpr int threads = 128;
constexpr int blocks = (count + threads - 1) / threads;
constexpr float interest = 0.03f;
constexpr float volatility = 0.35f;

inline void fill(float* spots, float* strikes, float* years) {
  bench::Random random;
  for (int i = 0; i < count; ++i) {
    spots[i] = random.real(20, 80);
    strikes[i] = random.real(20, 80);
    years[i] = random.real(0.25f, 5);
  }
}

inline bool check(const float* calls, const float* spots, const float* strikes,
                  const float* years) {
  const auto cdf = [](double d) { return std::erfc(-d / std::sqrt(2.0)) / 2; };
  for (int i = 0; i < count; ++i) {
    const double spread = volatility * std::sqrt(double{years[i]});
    const double discounted = strikes[i] * std::exp(-double{interest} * years[i]);
    const double middle = std::log(spots[i] / discounted) / spread;
    const double expected =
        spots[i] * cdf(middle + spread / 2) - discounted * cdf(middle - spread / 2);
    if (!bench::matches(i, calls[i], expected, 1e-4)) return false;
  }
  return true;
}
