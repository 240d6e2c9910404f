#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
// Abramowitz and Stegun's approximation 26.2.17.
float normal_cdf(float d) {
  float t = 1.0f / (1.0f + 0.2316419f * fabs(d));
  float series = 1.781477937f + t * (-1.821255978f + t * 1.330274429f);
  series = t * (0.31938153f + t * (-0.356563782f + t * series));
  float tail = 0.39894228f * exp(-0.5f * d * d) * series;
  return d > 0.0f ? 1.0f - tail : tail;
}

kernel void price(global float* calls, global const float* spots, global const float* strikes,
                  global const float* years, float rate, float sigma, int n) {
  int i = get_global_id(0);
  if (i < n) {
    float spread = sigma * sqrt(years[i]);
    float d1 = (log(spots[i] / strikes[i]) + (rate + 0.5f * sigma * sigma) * years[i]) / spread;
    float discounted = strikes[i] * exp(-rate * years[i]);
    calls[i] = spots[i] * normal_cdf(d1) - discounted * normal_cdf(d1 - spread);
  }
}
)";

int main() {
  bench::OpenCl device(source);
  float* spots = device.allocate<float>(count);
  float* strikes = device.allocate<float>(count);
  float* years = device.allocate<float>(count);
  float* calls = device.allocate<float>(count);
  fill(spots, strikes, years);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("price", blocks, threads, calls, spots, strikes, years, interest, volatility,
                  count);
    device.finish();
  }

  return bench::report(timer, check(calls, spots, strikes, years));
}
