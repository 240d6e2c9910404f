// The common intrinsics. On CUDA each is the native one.
namespace kpa {
inline namespace KPA_NAMESPACE {
namespace detail {

// Keeps a sum or a product from being fused with its neighbours.
template <class T>
KPA_DETAIL_FN T rounded(T value) {
  const volatile T kept = value;
  return kept;
}

template <class T, class Real>
KPA_DETAIL_FN T saturated(Real whole) {
  using Limits = std::numeric_limits<T>;
  if (whole != whole) return sizeof(T) + sizeof(Real) == 8 ? 0 : T(1) << (8 * sizeof(T) - 1);
  if (whole <= static_cast<Real>(Limits::min())) return Limits::min();
  return whole >= static_cast<Real>(Limits::max()) ? Limits::max() : static_cast<T>(whole);
}

template <class T>
KPA_DETAIL_FN T reversed(T bits) {
  T result = 0;
  for (unsigned i = 0; i < 8 * sizeof(T); ++i) result = result << 1 | (bits >> i & 1);
  return result;
}

KPA_DETAIL_FN unsigned long long joined(unsigned low, unsigned high) {
  return 1ULL * high << 32 | low;
}

KPA_DETAIL_FN unsigned picked_bytes(unsigned long long bytes, unsigned selector) {
  unsigned result = 0;
  for (int i = 0; i < 4; ++i) result |= (bytes >> 8 * (selector >> 4 * i & 7) & 0xff) << 8 * i;
  return result;
}

}  // namespace detail

namespace detail {

struct ShiftCount {
  template <class T>
  friend ALPAKA_FN_HOST_ACC constexpr auto operator<<(T value, ShiftCount by)
      -> decltype(value << 0) {
    return by.bits < 8 * sizeof(+value) ? value << by.bits : 0;
  }
  // A negative value ends as -1, so the last bit is a step of its own.
  template <class T>
  friend ALPAKA_FN_HOST_ACC constexpr auto operator>>(T value, ShiftCount by)
      -> decltype(value >> 0) {
    constexpr unsigned width = 8 * sizeof(+value);
    return by.bits < width ? value >> by.bits : value >> (width - 1) >> 1;
  }
  template <class T>
  friend ALPAKA_FN_HOST_ACC constexpr T& operator<<=(T& value, ShiftCount by) {
    value = static_cast<T>(value << by);
    return value;
  }
  template <class T>
  friend ALPAKA_FN_HOST_ACC constexpr T& operator>>=(T& value, ShiftCount by) {
    value = static_cast<T>(value >> by);
    return value;
  }

  unsigned bits;
};

}  // namespace detail

// As in `x << clamped_shift(n)`: a count of the value's width or more shifts every bit out.
ALPAKA_FN_HOST_ACC constexpr detail::ShiftCount clamped_shift(unsigned bits) { return {bits}; }

// clang-format off
#define KPA_DETAIL_NATIVE(T, name, native, parameters, arguments, ...)       \
  KPA_DETAIL_FN T name parameters {                                          \
    return KPA_DETAIL_ON_CUDA(native arguments, static_cast<T>((__VA_ARGS__))); \
  }
#define KPA_DETAIL_OF_ONE(T, name, A, ...) \
  KPA_DETAIL_NATIVE(T, name, __##name, (A a), (a), __VA_ARGS__)
#define KPA_DETAIL_OF_TWO(T, name, ...) \
  KPA_DETAIL_NATIVE(T, name, __##name, (T a, T b), (a, b), __VA_ARGS__)
#define KPA_DETAIL_OF_THREE(T, name, A, ...) \
  KPA_DETAIL_NATIVE(T, name, __##name, (A a, A b, T c), (a, b, c), __VA_ARGS__)

KPA_DETAIL_OF_ONE(int, popc, unsigned, __builtin_popcount(a))
KPA_DETAIL_OF_ONE(int, popcll, unsigned long long, __builtin_popcountll(a))
KPA_DETAIL_OF_ONE(int, clz, int, a == 0 ? 32 : __builtin_clz(a))
KPA_DETAIL_OF_ONE(int, clzll, long long, a == 0 ? 64 : __builtin_clzll(a))
KPA_DETAIL_OF_ONE(int, ffs, int, __builtin_ffs(a))
KPA_DETAIL_OF_ONE(int, ffsll, long long, __builtin_ffsll(a))
KPA_DETAIL_OF_ONE(unsigned, brev, unsigned, detail::reversed(a))
KPA_DETAIL_OF_ONE(unsigned long long, brevll, unsigned long long, detail::reversed(a))
KPA_DETAIL_OF_TWO(int, mul24, 1LL * (int(a * 256U) >> 8) * (int(b * 256U) >> 8))
KPA_DETAIL_OF_TWO(unsigned, umul24, (a & 0xffffff) * (b & 0xffffff))
KPA_DETAIL_OF_TWO(int, mulhi, 1LL * a * b >> 32)
KPA_DETAIL_OF_TWO(unsigned, umulhi, 1ULL * a * b >> 32)
KPA_DETAIL_OF_TWO(long long, mul64hi, __int128_t{a} * b >> 64)
KPA_DETAIL_OF_TWO(unsigned long long, umul64hi, __uint128_t{a} * b >> 64)
KPA_DETAIL_OF_THREE(unsigned, sad, int, c + (a < b ? 0U + b - a : 0U + a - b))
KPA_DETAIL_OF_THREE(unsigned, usad, unsigned, c + (a < b ? b - a : a - b))
KPA_DETAIL_OF_THREE(unsigned, byte_perm, unsigned, detail::picked_bytes(detail::joined(a, b), c))
KPA_DETAIL_OF_THREE(unsigned, funnelshift_l, unsigned, detail::joined(a, b) << c % 32 >> 32)
KPA_DETAIL_OF_THREE(unsigned, funnelshift_r, unsigned, detail::joined(a, b) >> c % 32)

KPA_DETAIL_OF_ONE(int, float_as_int, float, detail::same_bits<int>(a))
KPA_DETAIL_OF_ONE(unsigned, float_as_uint, float, detail::same_bits<unsigned>(a))
KPA_DETAIL_OF_ONE(float, int_as_float, int, detail::same_bits<float>(a))
KPA_DETAIL_OF_ONE(float, uint_as_float, unsigned, detail::same_bits<float>(a))
KPA_DETAIL_OF_ONE(long long, double_as_longlong, double, detail::same_bits<long long>(a))
KPA_DETAIL_OF_ONE(double, longlong_as_double, long long, detail::same_bits<double>(a))
KPA_DETAIL_OF_ONE(int, double2hiint, double, double_as_longlong(a) >> 32)
KPA_DETAIL_OF_ONE(int, double2loint, double, double_as_longlong(a))
KPA_DETAIL_NATIVE(double, hiloint2double, __hiloint2double, (int a, int b), (a, b),
                  longlong_as_double(detail::joined(b, a)))

#define KPA_DETAIL_ARITHMETIC(T, prefix, suffix)                            \
  KPA_DETAIL_OF_TWO(T, prefix##add_rn, detail::rounded(a) + detail::rounded(b)) \
  KPA_DETAIL_OF_TWO(T, prefix##sub_rn, detail::rounded(a) - detail::rounded(b)) \
  KPA_DETAIL_OF_TWO(T, prefix##mul_rn, detail::rounded(a * b))              \
  KPA_DETAIL_OF_TWO(T, prefix##div_rn, a / b)                               \
  KPA_DETAIL_OF_ONE(T, prefix##rcp_rn, T, 1 / a)                            \
  KPA_DETAIL_OF_ONE(T, prefix##sqrt_rn, T, ::sqrt##suffix(a))               \
  KPA_DETAIL_OF_THREE(T, fma##suffix##_rn, T, ::fma##suffix(a, b, c))
KPA_DETAIL_ARITHMETIC(float, f, f)
KPA_DETAIL_ARITHMETIC(double, d, )
KPA_DETAIL_OF_ONE(float, frsqrt_rn, float, 1 / ::sqrt(double{a}))

#define KPA_DETAIL_CONVERSIONS(T, stem, Real)                               \
  KPA_DETAIL_OF_ONE(T, Real##2##stem##_rn, Real, detail::saturated<T>(std::rint(a)))  \
  KPA_DETAIL_OF_ONE(T, Real##2##stem##_rz, Real, detail::saturated<T>(std::trunc(a))) \
  KPA_DETAIL_OF_ONE(T, Real##2##stem##_ru, Real, detail::saturated<T>(std::ceil(a)))  \
  KPA_DETAIL_OF_ONE(T, Real##2##stem##_rd, Real, detail::saturated<T>(std::floor(a))) \
  KPA_DETAIL_OF_ONE(Real, stem##2##Real##_rn, T, a)
KPA_DETAIL_CONVERSIONS(int, int, float)
KPA_DETAIL_CONVERSIONS(int, int, double)
KPA_DETAIL_CONVERSIONS(unsigned, uint, float)
KPA_DETAIL_CONVERSIONS(unsigned, uint, double)
KPA_DETAIL_CONVERSIONS(long long, ll, float)
KPA_DETAIL_CONVERSIONS(long long, ll, double)
KPA_DETAIL_CONVERSIONS(unsigned long long, ull, float)
KPA_DETAIL_CONVERSIONS(unsigned long long, ull, double)
KPA_DETAIL_OF_ONE(float, double2float_rn, double, a)
KPA_DETAIL_OF_ONE(float, saturatef, float, a > 0 ? (a < 1 ? a : 1) : 0)

#define KPA_DETAIL_FAST(name) \
  KPA_DETAIL_NATIVE(float, fast_##name, __##name, (float a), (a), ::name(a))
KPA_DETAIL_FAST(expf)
KPA_DETAIL_FAST(exp10f)
KPA_DETAIL_FAST(logf)
KPA_DETAIL_FAST(log2f)
KPA_DETAIL_FAST(log10f)
KPA_DETAIL_FAST(sinf)
KPA_DETAIL_FAST(cosf)
KPA_DETAIL_FAST(tanf)
KPA_DETAIL_NATIVE(float, fast_powf, __powf, (float a, float b), (a, b), a < 0 ? NAN : ::powf(a, b))
KPA_DETAIL_NATIVE(float, fast_fdividef, __fdividef, (float a, float b), (a, b), a / b)
KPA_DETAIL_NATIVE(void, fast_sincosf, __sincosf, (float a, float* sine, float* cosine),
                  (a, sine, cosine), ::sincosf(a, sine, cosine))

// Programs use ldcg and ldcv to see the stores of other blocks.
#define KPA_DETAIL_LOAD(name, ...) \
  template <class T> KPA_DETAIL_NATIVE(T, name, __##name, (const T* a), (a), __VA_ARGS__)
#define KPA_DETAIL_STORE(name) \
  template <class T>           \
  KPA_DETAIL_NATIVE(void, name, __##name, (T* a, detail::Plain<T> b), (a, b), *a = b)
KPA_DETAIL_LOAD(ldg, *a)
KPA_DETAIL_LOAD(ldca, *a)
KPA_DETAIL_LOAD(ldcs, *a)
KPA_DETAIL_LOAD(ldlu, *a)
KPA_DETAIL_LOAD(ldcg, thread_fence(), *a)
KPA_DETAIL_LOAD(ldcv, thread_fence(), *a)
KPA_DETAIL_STORE(stwb)
KPA_DETAIL_STORE(stcg)
KPA_DETAIL_STORE(stcs)
KPA_DETAIL_STORE(stwt)
// clang-format on

}  // namespace KPA_NAMESPACE
}  // namespace kpa
