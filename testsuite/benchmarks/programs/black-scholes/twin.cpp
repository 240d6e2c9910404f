#include <cmath>

#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

// Whether a compiler vectorises a call of libm depends on its flags and on the C library. These
// inline versions always vectorise, and are good to a few ulp for normal arguments and results.
constexpr float ln2_high = 0.693359375f;
constexpr float ln2_low = -2.12194440e-4f;

inline float simd_exp(float x) {
  const int power = static_cast<int>(x * 1.44269504f + 127.5f) - 127;
  const float r = x - power * ln2_high - power * ln2_low;
  const float high_terms = 1.0f / 24 + r * (1.0f / 120 + r * (1.0f / 720));
  const float series = 1 + r * (1 + r * (1.0f / 2 + r * (1.0f / 6 + r * high_terms)));
  return series * __builtin_bit_cast(float, (power + 127) << 23);
}

inline float simd_log(float x) {
  constexpr int root_half_bits = 0x3f3504f3;
  const int bits = __builtin_bit_cast(int, x);
  const int power = (bits - root_half_bits) >> 23;
  const float mantissa = __builtin_bit_cast(float, bits - power * (1 << 23));
  const float s = (mantissa - 1) / (mantissa + 1);
  const float square = s * s;
  const float series = 2 + square * (2.0f / 3 + square * (2.0f / 5 + square * (2.0f / 7)));
  return s * series + power * ln2_low + power * ln2_high;
}

// Abramowitz and Stegun's approximation 26.2.17.
inline float normal_cdf(float d) {
  float t = 1.0f / (1.0f + 0.2316419f * std::fabs(d));
  float series = 1.781477937f + t * (-1.821255978f + t * 1.330274429f);
  series = t * (0.31938153f + t * (-0.356563782f + t * series));
  float tail = 0.39894228f * simd_exp(-0.5f * d * d) * series;
  return 0.5f + std::copysign(0.5f - tail, d);
}

void price(float* calls, const float* spots, const float* strikes, const float* years, float rate,
           float sigma, int n) {
#pragma omp parallel for simd firstprivate(calls, spots, strikes, years, rate, sigma)
  for (int i = 0; i < n; ++i) {
    float spread = sigma * std::sqrt(years[i]);
    float d1 =
        (simd_log(spots[i] / strikes[i]) + (rate + 0.5f * sigma * sigma) * years[i]) / spread;
    float discounted = strikes[i] * simd_exp(-rate * years[i]);
    calls[i] = spots[i] * normal_cdf(d1) - discounted * normal_cdf(d1 - spread);
  }
}

int main() {
  bench::Array<float> spots(count), strikes(count), years(count), calls(count);
  fill(spots, strikes, years);

  bench::Timer timer;
  while (timer.next()) price(calls, spots, strikes, years, interest, volatility, count);

  return bench::report(timer, check(calls, spots, strikes, years));
}
