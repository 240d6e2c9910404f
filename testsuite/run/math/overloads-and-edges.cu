// Calls resolve to the types that nvcc gives them, and special values come out as CUDA documents.
#include <math_constants.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <new>
#include <type_traits>

// Records the line of a failed check.
#define CHECK(...) ((__VA_ARGS__) ? void() : void(*failed = __LINE__))
#define HAS_TYPE(T, ...) static_assert(std::is_same<T, decltype(__VA_ARGS__)>::value, "")

template <class T>
__device__ bool is_narrow(T range) {
  return range.min < 3 && range.max < 5;
}
struct Range {
  int min, max;
};

__global__ void overloads(int* failed, float two, int minus_one) {
  HAS_TYPE(unsigned, min(minus_one, 1U));
  HAS_TYPE(double, max(two, 1.0));
  HAS_TYPE(long, max(1L, 2L));
  HAS_TYPE(float, rsqrt(two));
  HAS_TYPE(float, exp10(two));
  HAS_TYPE(float, sqrt(two));
  HAS_TYPE(float, abs(two));
  HAS_TYPE(double, sqrt(minus_one));
  CHECK(min(minus_one, 1U) == 1 && max(minus_one, 1U) == ~0U && umin(minus_one, 4) == 4);
  CHECK(llmax(minus_one, 1LL << 40) == 1LL << 40 && ullmin(minus_one, 3) == 3);
  CHECK(min(two, CUDART_NAN_F) == 2 && max(CUDART_NAN, 3.0) == 3 && fminf(CUDART_NAN_F, two) == 2);
  CHECK(abs(-two / 4) == 0.5f && std::abs(minus_one * (1LL << 40)) == 1LL << 40 && fabs(-two) == 2);
  CHECK(pow(two, 3) == 8 && std::pow(2, two) == 4 && std::sqrt(two * two) == 2);
  int exponent;
  CHECK(std::frexp(two, &exponent) == 0.5f && exponent == 2 && ldexp(two, 2) == 8);
  CHECK(is_narrow(Range{1, 2}));
  {
    using namespace std;
    CHECK(min(minus_one, 2) == -1 && max(size_t(1), size_t(2)) == 2 && max(two, 1.0f) == 2);
  }
  alignas(Range) char room[sizeof(Range)];
  CHECK((new (room) Range{4, 5})->max == 5);
}

__global__ void edges(int* failed, float zero, float infinity) {
  CHECK(infinity == CUDART_INF_F && isinf(infinity) && isnan(infinity * zero) && isfinite(zero));
  CHECK(signbit(CUDART_NEG_ZERO_F) && CUDART_PI_F == float(M_PI) && CUDART_LN2 == M_LN2);
  CHECK(rsqrtf(zero) == infinity && rsqrtf(infinity) == 0 && rcbrtf(-zero) == -infinity);
  CHECK(sinpif(zero + 3) == 0 && signbit(sinpif(-zero)) && cospif(zero + 2.5f) == 0);
  CHECK(cospif(zero + 3e38f) == 1 && cospi(zero + 1e15 + 1) == -1 && isnan(sinpif(infinity)));
  CHECK(erfinvf(zero) == 0 && erfinvf(zero - 1) == -infinity && isnan(erfinvf(zero + 2)));
  CHECK(erfcinvf(zero) == infinity && erfcinvf(zero + 2) == -infinity && isnan(erfcinvf(zero - 1)));
  CHECK(normcdfinvf(zero) == -infinity && normcdfinvf(zero + 0.5f) == 0 &&
        normcdfinv(zero + 1.0) == infinity);
  CHECK(normcdf(double(infinity)) == 1 && normcdf(double(-infinity)) == 0);
  CHECK(erfcxf(infinity) == 0 && erfcxf(-infinity) == infinity);
  CHECK(cyl_bessel_i0f(zero) == 1 && cyl_bessel_i1f(zero) == 0);
  CHECK(norm3df(infinity, infinity * zero, 1) == infinity && rhypotf(infinity, 1) == 0);
  CHECK(fabsf(norm3df(2e30f, 3e30f, 6e30f + zero) / 7e30f - 1) < 1e-6f);
  const double sides[] = {1, 2, 4, 10};
  CHECK(fabs(norm(4, sides) - 11) < 1e-14 && fabs(rnorm4d(1, 2, 4, 10) * 11 - 1) < 1e-15);

  float sine, cosine;
  __sincosf(zero + 1, &sine, &cosine);
  CHECK(fabsf(sine - 0.84147098f) < 1e-6f && fabsf(cosine - 0.54030231f) < 1e-6f);
  sincospi(zero + 0.5f, &sine, &cosine);
  CHECK(sine == 1 && cosine == 0);
  CHECK(fabsf(__expf(__logf(zero + 3)) - 3) < 1e-5f && fabsf(__powf(zero + 2, 5) - 32) < 1e-4f);
  CHECK(isnan(__powf(zero - 2, 2)) && __fdividef(zero + 1, 4) == 0.25f);
}

int main() {
  int* failed;
  cudaMallocManaged(&failed, sizeof(int));
  *failed = 0;
  overloads<<<1, 1>>>(failed, 2, -1);
  edges<<<1, 1>>>(failed, 0, INFINITY);
  CHECK(cudaDeviceSynchronize() == cudaSuccess);
  CHECK(min(-1, 1U) == 1 && max(1.5f, 1.0) == 1.5 && rsqrtf(4) == 0.5f && sinpi(0.5) == 1);
  if (*failed)
    printf("FAIL at line %d\n", *failed);
  else
    printf("PASS\n");
  return *failed != 0;
}
