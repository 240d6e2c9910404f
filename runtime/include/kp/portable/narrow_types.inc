// One 16-bit floating-point type and its pair, with CUDA's members and operators. They have CUDA's
// global names too, so that functions over them link with files that were never translated.
// Takes KP_SINGLE, KP_SINGLE_RAW, KP_PAIR, KP_PAIR_RAW and KP_FORMAT, and KP_NO_ switches.

struct alignas(2) KP_SINGLE_RAW {
  unsigned short x;
};
struct alignas(4) KP_PAIR_RAW {
  unsigned short x, y;
};

struct alignas(2) KP_SINGLE {
  KP_SINGLE() = default;
  KP_DETAIL_ANYWHERE constexpr KP_SINGLE(const KP_SINGLE_RAW& raw) : bits_(raw.x) {}
  KP_DETAIL_ANYWHERE operator KP_SINGLE_RAW() const { return {bits_}; }
  KP_DETAIL_ANYWHERE operator KP_SINGLE_RAW() const volatile { return {bits_}; }
  KP_DETAIL_ANYWHERE KP_SINGLE& operator=(const KP_SINGLE_RAW& raw) { return *this = KP_SINGLE(raw); }
  KP_DETAIL_ANYWHERE void operator=(const KP_SINGLE_RAW& raw) volatile { bits_ = raw.x; }

  template <class Other, class = typename kp_narrow::SameBits<Other, KP_FORMAT>::Type>
  KP_DETAIL_ANYWHERE KP_SINGLE(const Other& other) : bits_(other.x) {}
  template <class Other, class = typename kp_narrow::SameBits<Other, KP_FORMAT>::Type>
  KP_DETAIL_ANYWHERE operator Other() const { return Other(bits_, Other::from_bits()); }

#if !KP_NO_CONVERSIONS
#define KP_FROM(T) \
  KP_DETAIL_ANYWHERE KP_SINGLE(T value) \
      : bits_(kp_narrow::narrow<KP_FORMAT, kp_narrow::Round::rn>(value)) {}
#define KP_TO(T)                                                                    \
  KP_DETAIL_ANYWHERE operator T() const {                                           \
    return kp_narrow::to_integer<T, kp_narrow::Round::rz>(KP_FORMAT::widen(bits_)); \
  }
#define KP_BOTH_WAYS(T) KP_FROM(T) KP_FROM(unsigned T) KP_TO(T) KP_TO(unsigned T)
  KP_FROM(float)
  KP_FROM(double)
  KP_BOTH_WAYS(short)
  KP_BOTH_WAYS(int)
  KP_BOTH_WAYS(long)
  KP_BOTH_WAYS(long long)
  KP_TO(char)
  KP_TO(signed char)
  KP_TO(unsigned char)
#undef KP_BOTH_WAYS
#undef KP_TO
#undef KP_FROM
  KP_DETAIL_ANYWHERE operator float() const { return KP_FORMAT::widen(bits_); }
  KP_DETAIL_ANYWHERE constexpr operator bool() const { return (bits_ & 0x7fff) != 0; }
  // From the other 16-bit type.
  template <class Other, class From = typename Other::Format>
  KP_DETAIL_ANYWHERE explicit KP_SINGLE(Other other) : KP_SINGLE(From::widen(other.bits_)) {}
#endif

  // For the runtime alone.
  using Format = KP_FORMAT;
  unsigned short bits_;
};

struct alignas(4) KP_PAIR {
  KP_PAIR() = default;
  KP_DETAIL_ANYWHERE constexpr KP_PAIR(KP_SINGLE low, KP_SINGLE high) : x(low), y(high) {}
  KP_DETAIL_ANYWHERE KP_PAIR(const KP_PAIR_RAW& raw) : x(KP_SINGLE_RAW{raw.x}), y(KP_SINGLE_RAW{raw.y}) {}
  KP_DETAIL_ANYWHERE operator KP_PAIR_RAW() const { return {x.bits_, y.bits_}; }

  KP_SINGLE x, y;
};

namespace kp_narrow {

KP_DETAIL_ANYWHERE float wide(KP_SINGLE value) { return KP_FORMAT::widen(value.bits_); }
KP_DETAIL_ANYWHERE KP_SINGLE from_bits(KP_FORMAT, Bits bits) { return KP_SINGLE_RAW{bits}; }

}  // namespace kp_narrow

// A float has more than twice the digits, so rounding its result again does no harm.
#define KP_WIDE kp_narrow::wide
#define KP_NEAREST(value) KP_SINGLE(KP_SINGLE_RAW{KP_FORMAT::nearest(value)})
#define KP_UPDATES(T, one)                                                               \
  KP_DETAIL_ANYWHERE T& operator+=(T& left, T right) { return left = left + right; }     \
  KP_DETAIL_ANYWHERE T& operator-=(T& left, T right) { return left = left - right; }     \
  KP_DETAIL_ANYWHERE T& operator*=(T& left, T right) { return left = left * right; }     \
  KP_DETAIL_ANYWHERE T& operator/=(T& left, T right) { return left = left / right; }     \
  KP_DETAIL_ANYWHERE T& operator++(T& value) { return value += one; }                    \
  KP_DETAIL_ANYWHERE T& operator--(T& value) { return value -= one; }                    \
  KP_DETAIL_ANYWHERE T operator++(T& value, int) { const T old = value; ++value; return old; } \
  KP_DETAIL_ANYWHERE T operator--(T& value, int) { const T old = value; --value; return old; } \
  KP_DETAIL_ANYWHERE T operator+(T value) { return value; }
#define KP_OPERATORS(arithmetic, comparison)                                             \
  arithmetic(+) arithmetic(-) arithmetic(*) arithmetic(/) comparison(==) comparison(!=)  \
  comparison(<) comparison(<=) comparison(>) comparison(>=)

#if !KP_NO_OPERATORS
#define KP_ARITHMETIC(op)                                            \
  KP_DETAIL_ANYWHERE KP_SINGLE operator op(KP_SINGLE left, KP_SINGLE right) { \
    return KP_NEAREST(KP_WIDE(left) op KP_WIDE(right));              \
  }
#define KP_COMPARISON(op)                                          \
  KP_DETAIL_ANYWHERE bool operator op(KP_SINGLE left, KP_SINGLE right) { \
    return KP_WIDE(left) op KP_WIDE(right);                        \
  }
KP_OPERATORS(KP_ARITHMETIC, KP_COMPARISON)
KP_UPDATES(KP_SINGLE, KP_NEAREST(1))
KP_DETAIL_ANYWHERE KP_SINGLE operator-(KP_SINGLE value) { return KP_NEAREST(-KP_WIDE(value)); }
#undef KP_COMPARISON
#undef KP_ARITHMETIC
#endif

#if !KP_NO_PAIR_OPERATORS
#define KP_ARITHMETIC(op)                                            \
  KP_DETAIL_ANYWHERE KP_PAIR operator op(KP_PAIR left, KP_PAIR right) { \
    return {KP_NEAREST(KP_WIDE(left.x) op KP_WIDE(right.x)),         \
            KP_NEAREST(KP_WIDE(left.y) op KP_WIDE(right.y))};        \
  }
// True if it holds for both parts, even for !=.
#define KP_COMPARISON(op)                                                              \
  KP_DETAIL_ANYWHERE bool operator op(KP_PAIR left, KP_PAIR right) {                     \
    return KP_WIDE(left.x) op KP_WIDE(right.x) && KP_WIDE(left.y) op KP_WIDE(right.y); \
  }
KP_OPERATORS(KP_ARITHMETIC, KP_COMPARISON)
KP_UPDATES(KP_PAIR, KP_PAIR(KP_NEAREST(1), KP_NEAREST(1)))
KP_DETAIL_ANYWHERE KP_PAIR operator-(KP_PAIR value) {
  return {KP_NEAREST(-KP_WIDE(value.x)), KP_NEAREST(-KP_WIDE(value.y))};
}
#undef KP_COMPARISON
#undef KP_ARITHMETIC
#endif

#define KP_MATH(name, result)                     \
  KP_DETAIL_ON_DEVICE KP_SINGLE h##name(KP_SINGLE number) { \
    const float value = KP_WIDE(number);          \
    return KP_NEAREST(result);                    \
  }                                               \
  KP_DETAIL_ON_DEVICE KP_PAIR h2##name(KP_PAIR pair) { return {h##name(pair.x), h##name(pair.y)}; }
KP_MATH(trunc, truncf(value))
KP_MATH(ceil, ceilf(value))
KP_MATH(floor, floorf(value))
KP_MATH(rint, rintf(value))
KP_MATH(sqrt, sqrtf(value))
KP_MATH(rsqrt, 1 / sqrtf(value))
KP_MATH(rcp, 1 / value)
KP_MATH(log, logf(value))
KP_MATH(log2, log2f(value))
KP_MATH(log10, log10f(value))
KP_MATH(exp, expf(value))
KP_MATH(exp2, exp2f(value))
KP_MATH(exp10, powf(10.0F, value))
KP_MATH(sin, sinf(value))
KP_MATH(cos, cosf(value))
KP_MATH(tanh, tanhf(value))
KP_MATH(tanh_approx, tanhf(value))

#undef KP_MATH
#undef KP_OPERATORS
#undef KP_UPDATES
#undef KP_NEAREST
#undef KP_WIDE
#undef KP_NO_PAIR_OPERATORS
#undef KP_NO_OPERATORS
#undef KP_NO_CONVERSIONS
#undef KP_FORMAT
#undef KP_PAIR_RAW
#undef KP_PAIR
#undef KP_SINGLE_RAW
#undef KP_SINGLE
