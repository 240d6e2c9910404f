// Math functions stay within a few ulp of long double references that use other methods.
// The bound is CUDA's documented one, or 4 ulp where a CPU may call glibc's vector variant.
#include <cmath>
#include <cstdio>
#include <limits>

using Exact = long double;
constexpr int samples = 1024;
const Exact pi = acosl(-1);

// The root of an increasing function in [-30, 30].
template <class Function>
Exact root_of(Function function) {
  Exact low = -30, high = 30;
  for (int i = 0; i < 100; ++i) (function((low + high) / 2) < 0 ? low : high) = (low + high) / 2;
  return low;
}

Exact cdf(Exact x) { return erfcl(-x / sqrtl(2)) / 2; }

Exact bessel(int order, Exact x) {
  Exact sum = 0;
  for (int i = 0; i < 128; ++i) {
    const Exact angle = pi * (i + 0.5L) / 128;
    sum += expl(x * cosl(angle)) * cosl(order * angle);
  }
  return sum / 128;
}

Exact continued_erfcx(Exact x) {
  Exact tail = x;
  for (int i = 400; i > 0; --i) tail = x + i / (2 * tail);
  return 1 / (sqrtl(pi) * tail);
}

template <class T, class Function>
__global__ void apply(T* values, Function function) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  values[i] = function(values[i]);
}

bool passed = true;

// Samples [low, high] evenly, or on a logarithmic scale if it is positive.
template <class T, class Function, class Reference>
void check(const char* name, Function function, Reference reference, Exact low, Exact high,
           int bound) {
  T inputs[samples], *values;
  cudaMallocManaged(&values, sizeof(inputs));
  for (int i = 0; i < samples; ++i) {
    const Exact at = (i + 0.37L) / samples;
    values[i] = inputs[i] = low > 0 ? low * powl(high / low, at) : low + (high - low) * at;
  }
  apply<<<samples / 128, 128>>>(values, function);
  cudaDeviceSynchronize();
  for (int i = 0; i < samples; ++i) {
    const T want = reference(inputs[i]);
    const Exact ulp = ldexpl(std::numeric_limits<T>::epsilon(), std::ilogb(want));
    if (fabsl(Exact(values[i]) - want) <= bound * ulp) continue;
    printf("%s at %.17g: %.17g, not %.17g\n", name, inputs[i], values[i], want);
    passed = false;
    break;
  }
  cudaFree(values);
}

// Each function is a type, so that its kernel is a loop that a CPU can vectorise.
#define FUNCTION(Name, call)             \
  struct Name {                          \
    template <class T>                   \
    __device__ T operator()(T x) const { \
      return call;                       \
    }                                    \
  }
FUNCTION(Exp, exp(x));
FUNCTION(Log, log(x));
FUNCTION(Sin, sin(x));
FUNCTION(Cos, cos(x));
FUNCTION(Tanh, tanh(x));
FUNCTION(Erf, erf(x));
FUNCTION(Rsqrt, rsqrt(x));
FUNCTION(Rcbrt, rcbrt(x));
FUNCTION(Sinpi, sinpi(x));
FUNCTION(Cospi, cospi(x));
FUNCTION(Erfinv, erfinv(x));
FUNCTION(Erfcinv, erfcinv(x));
FUNCTION(Erfcx, erfcx(x));
FUNCTION(Normcdf, normcdf(x));
FUNCTION(Normcdfinv, normcdfinv(x));
FUNCTION(Pow, pow(x, T(2.5)));
FUNCTION(Atan2, atan2(x, T(-2)));
FUNCTION(BesselI0, cyl_bessel_i0(x));
FUNCTION(BesselI1, cyl_bessel_i1(x));

#define CHECK(Name, reference, low, high, float_bound, double_bound)                      \
  check<float>(#Name, Name{}, [](Exact x) { return reference; }, low, high, float_bound); \
  check<double>(#Name, Name{}, [](Exact x) { return reference; }, low, high, double_bound)

int main() {
  CHECK(Exp, expl(x), -80, 80, 4, 4);
  CHECK(Log, logl(x), 1e-30, 1e30, 4, 4);
  CHECK(Sin, sinl(x), -100, 100, 4, 4);
  CHECK(Cos, cosl(x), -100, 100, 4, 4);
  CHECK(Tanh, tanhl(x), -10, 10, 4, 4);
  CHECK(Erf, erfl(x), -4, 4, 4, 4);
  CHECK(Pow, powl(x, 2.5L), 1e-9, 1e9, 4, 4);
  CHECK(Atan2, atan2l(x, -2), -50, 50, 4, 4);
  CHECK(Rsqrt, 1 / sqrtl(x), 1e-30, 1e30, 2, 1);
  CHECK(Rcbrt, powl(x, -1 / 3.0L), 1e-30, 1e30, 1, 1);
  CHECK(Sinpi, sinl(pi * (x - roundl(x))) * (lroundl(x) % 2 ? -1 : 1), -7, 7, 1, 2);
  CHECK(Cospi, sinl(pi * (0.5L - fabsl(x - roundl(x)))) * (lroundl(x) % 2 ? -1 : 1), -7, 7, 1, 2);
  CHECK(Erfinv, root_of([=](Exact y) { return erfl(y) - x; }), -1, 1, 2, 5);
  CHECK(Erfinv, root_of([=](Exact y) { return erfl(y) - x; }), 1e-9, 0.1, 2, 5);
  CHECK(Erfcinv, root_of([=](Exact y) { return x - erfcl(y); }), 1e-37, 0.9, 4, 6);
  CHECK(Erfcinv, root_of([=](Exact y) { return erfl(y) - (1 - x); }), 0.5, 1.99, 4, 6);
  CHECK(Normcdf, cdf(x), -12, 6, 5, 5);
  CHECK(Normcdfinv, root_of([=](Exact y) { return cdf(y) - x; }), 1e-37, 0.49, 5, 8);
  CHECK(Erfcx, expl(x * x) * erfcl(x), -9, 3, 4, 4);
  CHECK(Erfcx, continued_erfcx(x), 3, 1e4, 4, 4);
  CHECK(BesselI0, bessel(0, x), -80, 80, 6, 6);
  CHECK(BesselI1, bessel(1, x), 0.1, 80, 6, 6);
  check<double>("Normcdf", Normcdf{}, cdf, -37, -12, 5);
  check<double>(
      "Erfcinv", Erfcinv{}, [](Exact x) { return root_of([=](Exact y) { return x - erfcl(y); }); },
      1e-320, 1e-37, 6);
  printf(passed ? "PASS\n" : "FAIL\n");
  return !passed;
}
