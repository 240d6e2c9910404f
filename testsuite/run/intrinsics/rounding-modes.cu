// Arithmetic and conversions in each rounding mode agree, bit for bit, with the host's
// floating-point unit set to that mode. Operands favour cancellation, underflow and overflow.
#include <cfenv>
#include <climits>
#include <cstdio>
#include <cstring>
#include <limits>

// Records the line of a failed check.
#define CHECK(...) ((__VA_ARGS__) ? void() : void(*failed = __LINE__))

constexpr int cases = 40000;
constexpr int operations = 10;

template <class T>
struct Case {
  T a, b, c;
  double wide;
  long long integer;
  T results[operations][4];
};

template <class T>
__device__ void put(T* to, double nearest, double to_zero, double up, double down) {
  to[0] = nearest;
  to[1] = to_zero;
  to[2] = up;
  to[3] = down;
}

__global__ void floats(Case<float>* all) {
  Case<float>& t = all[blockIdx.x * blockDim.x + threadIdx.x];
  const float a = t.a, b = t.b, c = t.c;
  const long long i = t.integer;
  const double w = t.wide;
  put(t.results[0], __fadd_rn(a, b), __fadd_rz(a, b), __fadd_ru(a, b), __fadd_rd(a, b));
  put(t.results[1], __fsub_rn(a, b), __fsub_rz(a, b), __fsub_ru(a, b), __fsub_rd(a, b));
  put(t.results[2], __fmul_rn(a, b), __fmul_rz(a, b), __fmul_ru(a, b), __fmul_rd(a, b));
  put(t.results[3], __fdiv_rn(a, b), __fdiv_rz(a, b), __fdiv_ru(a, b), __fdiv_rd(a, b));
  put(t.results[4], __frcp_rn(a), __frcp_rz(a), __frcp_ru(a), __frcp_rd(a));
  put(t.results[5], __fsqrt_rn(a), __fsqrt_rz(a), __fsqrt_ru(a), __fsqrt_rd(a));
  put(t.results[6], __fmaf_rn(a, b, c), __fmaf_rz(a, b, c), __fmaf_ru(a, b, c), __fmaf_rd(a, b, c));
  put(t.results[7], __ll2float_rn(i), __ll2float_rz(i), __ll2float_ru(i), __ll2float_rd(i));
  put(t.results[8], __ull2float_rn(i), __ull2float_rz(i), __ull2float_ru(i), __ull2float_rd(i));
  put(t.results[9], __double2float_rn(w), __double2float_rz(w), __double2float_ru(w),
      __double2float_rd(w));
}

__global__ void doubles(Case<double>* all) {
  Case<double>& t = all[blockIdx.x * blockDim.x + threadIdx.x];
  const double a = t.a, b = t.b, c = t.c;
  const long long i = t.integer;
  const double w = t.wide;
  put(t.results[0], __dadd_rn(a, b), __dadd_rz(a, b), __dadd_ru(a, b), __dadd_rd(a, b));
  put(t.results[1], __dsub_rn(a, b), __dsub_rz(a, b), __dsub_ru(a, b), __dsub_rd(a, b));
  put(t.results[2], __dmul_rn(a, b), __dmul_rz(a, b), __dmul_ru(a, b), __dmul_rd(a, b));
  put(t.results[3], __ddiv_rn(a, b), __ddiv_rz(a, b), __ddiv_ru(a, b), __ddiv_rd(a, b));
  put(t.results[4], __drcp_rn(a), __drcp_rz(a), __drcp_ru(a), __drcp_rd(a));
  put(t.results[5], __dsqrt_rn(a), __dsqrt_rz(a), __dsqrt_ru(a), __dsqrt_rd(a));
  put(t.results[6], __fma_rn(a, b, c), __fma_rz(a, b, c), __fma_ru(a, b, c), __fma_rd(a, b, c));
  put(t.results[7], __ll2double_rn(i), __ll2double_rz(i), __ll2double_ru(i), __ll2double_rd(i));
  put(t.results[8], __ull2double_rn(i), __ull2double_rz(i), __ull2double_ru(i), __ull2double_rd(i));
  put(t.results[9], __double2float_rn(w), __double2float_rz(w), __double2float_ru(w),
      __double2float_rd(w));
}

unsigned long long next() {
  static unsigned long long state = 88172645463325252ULL;
  state ^= state << 13;
  state ^= state >> 7;
  return state ^= state << 17;
}

template <class T>
T operand() {
  using Limits = std::numeric_limits<T>;
  const T edges[] = {
      0, 1, 3, Limits::max(), Limits::min(), Limits::denorm_min(), Limits::infinity()};
  const T sign = next() % 2 ? 1 : -1;
  const int kind = next() % 8;
  if (kind == 0) return sign * edges[next() % 7];
  const T fraction = kind % 2 ? T(next() >> 11) / T(1ULL << 53) : T(next() % 16) / 16;
  const int range = kind < 4 ? Limits::max_exponent + Limits::digits : 4;
  return sign * std::ldexp(fraction, int(next() % (2 * range)) - range);
}

// Volatile operands and results keep the arithmetic between the changes of mode.
template <class T>
T reference(const Case<T>& t, int operation, int mode) {
  const int modes[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};
  volatile T a = t.a, b = t.b, c = t.c, result = 0;
  volatile double wide = t.wide;
  volatile long long integer = t.integer;
  fesetround(modes[mode]);
  switch (operation) {
    case 0: result = a + b; break;
    case 1: result = a - b; break;
    case 2: result = a * b; break;
    case 3: result = a / b; break;
    case 4: result = 1 / a; break;
    case 5: result = std::sqrt(a); break;
    case 6: result = std::fma(a, b, c); break;
    case 7: result = T(integer); break;
    case 8: result = T((long double)integer + (integer < 0 ? 18446744073709551616.0L : 0)); break;
    case 9: result = float(wide); break;
  }
  fesetround(FE_TONEAREST);
  return result;
}

template <class T>
bool agrees(void (*launch)(Case<T>*)) {
  Case<T>* all;
  cudaMallocManaged(&all, cases * sizeof(Case<T>));
  for (int i = 0; i < cases; ++i) {
    Case<T>& t = all[i];
    t.a = operand<T>();
    t.b = operand<T>();
    t.c = i % 4 ? operand<T>() : -t.a * t.b;
    t.wide = double(operand<float>()) * (i % 2 ? operand<double>() : 1.1);
    t.integer = i < 4 ? (i % 2 ? LLONG_MAX : -1) : (long long)next() >> next() % 64;
  }
  launch(all);
  cudaDeviceSynchronize();
  for (int i = 0; i < cases; ++i) {
    for (int j = 0; j < 4 * operations; ++j) {
      const T got = all[i].results[j / 4][j % 4], want = reference(all[i], j / 4, j % 4);
      if (std::isnan(want) ? std::isnan(got) : memcmp(&got, &want, sizeof(T)) == 0) continue;
      printf("operation %d, mode %d of %a %a %a: %a, not %a\n", j / 4, j % 4, all[i].a, all[i].b,
             all[i].c, got, want);
      return false;
    }
  }
  return true;
}

void launch_floats(Case<float>* all) { floats<<<cases / 100, 100>>>(all); }
void launch_doubles(Case<double>* all) { doubles<<<cases / 100, 100>>>(all); }

// `near_one` is 1 + 2^-12. Its square is not a float, so fusing the product would show.
__global__ void edges(int* failed, float near_one, float nan) {
  const float square = 1 + 1.0f / 2048;
  CHECK(__fmul_rn(near_one, near_one) - square == 0);
  CHECK(__fadd_rn(near_one * near_one, -square) == 0);
  CHECK(__fmaf_rn(near_one, near_one, -square) == 1.0f / (1 << 24));
  CHECK(__frsqrt_rn(2) == 0.70710678f);

  CHECK(__float2int_rn(2.5f) == 2 && __float2int_rn(-3.5f) == -4 && __float2int_rz(-2.9f) == -2);
  CHECK(__float2int_ru(2.1f) == 3 && __float2int_rd(-2.1f) == -3);
  CHECK(__float2int_rz(2147483648.0f) == INT_MAX && __float2int_rz(-1e20f) == INT_MIN);
  CHECK(__float2uint_rd(-0.5f) == 0 && __float2uint_rn(5e9f) == UINT_MAX &&
        __float2uint_rz(4e9f) == 4000000000U);
  CHECK(__double2int_rn(2147483647.5) == INT_MAX && __double2int_rz(-2147483648.9) == INT_MIN);
  CHECK(__double2uint_rz(4294967295.9) == UINT_MAX && __double2ll_ru(1e19) == LLONG_MAX);
  CHECK(__double2ull_rz(1e19) == 10000000000000000000ULL && __float2ull_rn(INFINITY) == ULLONG_MAX);
  CHECK(__float2int_rn(nan) == 0 && __float2uint_rz(nan) == 0);
  CHECK(__float2ll_rn(nan) == LLONG_MIN && __double2int_rn(nan) == INT_MIN);
  CHECK(__int2float_rz(INT_MAX) == 2147483520.0f && __int2float_rd(-16777217) == -16777218.0f);
  CHECK(__uint2float_ru(16777217) == 16777218.0f && __uint2float_rn(UINT_MAX) == 4294967296.0f);
  CHECK(__saturatef(nan) == 0 && __saturatef(-3) == 0 && __saturatef(0.25f) == 0.25f &&
        __saturatef(7) == 1);

  CHECK(__float_as_uint(-2) == 0xc0000000 && __int_as_float(0x3f800000) == 1);
  CHECK(__double2hiint(-2) == int(0xc0000000) && __double2loint(1 + 0x1p-52) == 1);
  CHECK(__double_as_longlong(__hiloint2double(int(0xc0000000), -1)) ==
        (long long)0xc0000000ffffffff);
}

int main() {
  int* failed;
  cudaMallocManaged(&failed, sizeof(int));
  *failed = 0;
  edges<<<1, 1>>>(failed, 1 + 1.0f / 4096, NAN);
  CHECK(cudaDeviceSynchronize() == cudaSuccess);
  CHECK(agrees(launch_floats));
  CHECK(agrees(launch_doubles));
  if (*failed)
    printf("FAIL at line %d\n", *failed);
  else
    printf("PASS\n");
  return *failed != 0;
}
