// The intrinsics of one 16-bit type, as a table. The includer defines
//   KP_ANYWHERE(result, name, parameters, arguments, value)
//   KP_DEVICE_ONLY(...)   the same, for what CUDA has only in device code
//   KP_RECENT(...)        the same, for what CUDA has only from sm_80
//   KP_TABLE(table)       as table(word in names, type, pair, format, KP_ANYWHERE or the like for
//                         integers rounded in a direction, the same for fused multiply-add)

#define KP_W(value) kp_narrow::wide(value)
#define KP_ROUNDED(F, mode, value) \
  kp_narrow::from_bits(F(), kp_narrow::narrow<F, kp_narrow::Round::mode>(value))
#define KP_N(F, value) KP_ROUNDED(F, rn, value)

#define KP_UNARY(where, R, name, A, value) where(R, name, (A a), (a), value)
#define KP_BINARY(where, R, name, A, value) where(R, name, (A a, A b), (a, b), value)
#define KP_TERNARY(where, R, name, A, value) where(R, name, (A a, A b, A c), (a, b, c), value)

#define KP_TO_INTEGER(where, h, T, word, I, mode) \
  KP_UNARY(where, I, h##2##word##_##mode, T, (kp_narrow::to_integer<I, kp_narrow::Round::mode>(KP_W(a))))
#define KP_FROM(where, h, T, F, word, A, mode) \
  KP_UNARY(where, T, word##2##h##_##mode, A, KP_ROUNDED(F, mode, a))
#define KP_FROM_ALL_WAYS(directed, h, T, F, word, A)                                   \
  KP_FROM(KP_ANYWHERE, h, T, F, word, A, rn) KP_FROM(directed, h, T, F, word, A, rz)   \
  KP_FROM(directed, h, T, F, word, A, ru) KP_FROM(directed, h, T, F, word, A, rd)
#define KP_INTEGER(directed, h, T, F, word, I)                                         \
  KP_FROM_ALL_WAYS(directed, h, T, F, word, I)                                         \
  KP_TO_INTEGER(KP_ANYWHERE, h, T, word, I, rz) KP_TO_INTEGER(KP_DEVICE_ONLY, h, T, word, I, rn) \
  KP_TO_INTEGER(KP_DEVICE_ONLY, h, T, word, I, ru) KP_TO_INTEGER(KP_DEVICE_ONLY, h, T, word, I, rd)

// `formula` takes floats, and gives a float.
#define KP_MAP1(T, T2, F, name, pair, formula)                    \
  KP_UNARY(KP_ANYWHERE, T, name, T, KP_N(F, formula(KP_W(a))))    \
  KP_UNARY(KP_ANYWHERE, T2, pair, T2, T2(KP_N(F, formula(KP_W(a.x))), KP_N(F, formula(KP_W(a.y)))))
#define KP_MAP2(T, T2, F, name, pair, outer, formula)                                        \
  KP_BINARY(KP_ANYWHERE, T, name, T, KP_N(F, outer(formula(KP_W(a), KP_W(b)))))              \
  KP_BINARY(KP_ANYWHERE, T2, pair, T2, T2(KP_N(F, outer(formula(KP_W(a.x), KP_W(b.x)))),     \
                                          KP_N(F, outer(formula(KP_W(a.y), KP_W(b.y))))))
#define KP_FUSED(F, outer, a, b, c) KP_N(F, outer(kp_narrow::multiply_add<F>(a, b, c)))
#define KP_MAP3(where, T, T2, F, name, pair, outer)                                          \
  KP_TERNARY(where, T, name, T, KP_FUSED(F, outer, KP_W(a), KP_W(b), KP_W(c)))               \
  KP_TERNARY(where, T2, pair, T2, T2(KP_FUSED(F, outer, KP_W(a.x), KP_W(b.x), KP_W(c.x)),    \
                                     KP_FUSED(F, outer, KP_W(a.y), KP_W(b.y), KP_W(c.y))))
#define KP_ARITHMETIC(T, T2, F, name, formula)                         \
  KP_MAP2(T, T2, F, name, name##2, , formula)                          \
  KP_MAP2(T, T2, F, name##_rn, name##2_rn, , formula)                  \
  KP_MAP2(T, T2, F, name##_sat, name##2_sat, kp_narrow::saturate, formula)
#define KP_PLUS(a, b) a + b
#define KP_MINUS(a, b) a - b
#define KP_TIMES(a, b) a * b
#define KP_OVER(a, b) a / b
#define KP_MAX_OR_NAN(a, b) __builtin_isunordered(a, b) ? a + b : kp_narrow::larger(a, b)
#define KP_MIN_OR_NAN(a, b) __builtin_isunordered(a, b) ? a + b : kp_narrow::smaller(a, b)

#define KP_HOLDS(op, unordered, a, b) \
  (__builtin_isunordered(KP_W(a), KP_W(b)) ? unordered : KP_W(a) op KP_W(b))
#define KP_TEST(T, T2, F, name, op, unordered)                                                  \
  KP_BINARY(KP_ANYWHERE, bool, h##name, T, KP_HOLDS(op, unordered, a, b))                       \
  KP_BINARY(KP_ANYWHERE, bool, hb##name##2, T2,                                                 \
            KP_HOLDS(op, unordered, a.x, b.x) && KP_HOLDS(op, unordered, a.y, b.y))             \
  KP_BINARY(KP_ANYWHERE, T2, h##name##2, T2, T2(KP_N(F, float(KP_HOLDS(op, unordered, a.x, b.x))), \
                                                KP_N(F, float(KP_HOLDS(op, unordered, a.y, b.y))))) \
  KP_BINARY(KP_ANYWHERE, unsigned, h##name##2_mask, T2,                                         \
            KP_HOLDS(op, unordered, a.x, b.x) * 0xffffU | KP_HOLDS(op, unordered, a.y, b.y) * 0xffff0000U)
#define KP_TESTS(T, T2, F, name, op) \
  KP_TEST(T, T2, F, name, op, false) KP_TEST(T, T2, F, name##u, op, true)

#define KP_ALL(h, T, T2, F, directed, fused)                                                   \
  KP_UNARY(KP_ANYWHERE, T, double2##h, double, KP_N(F, a))                                     \
  KP_UNARY(KP_ANYWHERE, T, float2##h, float, KP_N(F, a))                                       \
  KP_FROM_ALL_WAYS(KP_ANYWHERE, h, T, F, float, float)                                         \
  KP_UNARY(KP_ANYWHERE, float, h##2float, T, KP_W(a))                                          \
  KP_TO_INTEGER(KP_ANYWHERE, h, T, char, signed char, rz)                                      \
  KP_TO_INTEGER(KP_ANYWHERE, h, T, uchar, unsigned char, rz)                                   \
  KP_INTEGER(directed, h, T, F, short, short)                                                  \
  KP_INTEGER(directed, h, T, F, ushort, unsigned short)                                        \
  KP_INTEGER(directed, h, T, F, int, int)                                                      \
  KP_INTEGER(directed, h, T, F, uint, unsigned)                                                \
  KP_INTEGER(directed, h, T, F, ll, long long)                                                 \
  KP_INTEGER(directed, h, T, F, ull, unsigned long long)                                       \
  KP_UNARY(KP_ANYWHERE, short, h##_as_short, T, short(a.bits_))                                \
  KP_UNARY(KP_ANYWHERE, unsigned short, h##_as_ushort, T, a.bits_)                             \
  KP_UNARY(KP_ANYWHERE, T, short_as_##h, short, kp_narrow::from_bits(F(), a))                  \
  KP_UNARY(KP_ANYWHERE, T, ushort_as_##h, unsigned short, kp_narrow::from_bits(F(), a))        \
                                                                                               \
  KP_UNARY(KP_ANYWHERE, T2, float2##h##2_rn, float, T2(KP_N(F, a), KP_N(F, a)))                \
  KP_BINARY(KP_ANYWHERE, T2, floats2##h##2_rn, float, T2(KP_N(F, a), KP_N(F, b)))              \
  KP_UNARY(KP_ANYWHERE, T2, float22##h##2_rn, float2, T2(KP_N(F, a.x), KP_N(F, a.y)))          \
  KP_UNARY(KP_ANYWHERE, float2, h##22float2, T2, (float2{KP_W(a.x), KP_W(a.y)}))               \
  KP_UNARY(KP_ANYWHERE, float, low2float, T2, KP_W(a.x))                                       \
  KP_UNARY(KP_ANYWHERE, float, high2float, T2, KP_W(a.y))                                      \
  KP_UNARY(KP_ANYWHERE, T, low2##h, T2, a.x)                                                   \
  KP_UNARY(KP_ANYWHERE, T, high2##h, T2, a.y)                                                  \
  KP_UNARY(KP_ANYWHERE, T2, h##2##h##2, T, T2(a, a))                                           \
  KP_UNARY(KP_ANYWHERE, T2, low2##h##2, T2, T2(a.x, a.x))                                      \
  KP_UNARY(KP_ANYWHERE, T2, high2##h##2, T2, T2(a.y, a.y))                                     \
  KP_UNARY(KP_ANYWHERE, T2, lowhigh2highlow, T2, T2(a.y, a.x))                                 \
  KP_BINARY(KP_ANYWHERE, T2, halves2##h##2, T, T2(a, b))                                       \
  KP_BINARY(KP_ANYWHERE, T2, lows2##h##2, T2, T2(a.x, b.x))                                    \
  KP_BINARY(KP_ANYWHERE, T2, highs2##h##2, T2, T2(a.y, b.y))                                   \
                                                                                               \
  KP_ARITHMETIC(T, T2, F, hadd, KP_PLUS)                                                       \
  KP_ARITHMETIC(T, T2, F, hsub, KP_MINUS)                                                      \
  KP_ARITHMETIC(T, T2, F, hmul, KP_TIMES)                                                      \
  KP_MAP2(T, T2, F, hdiv, h2div, , KP_OVER)                                                    \
  KP_MAP1(T, T2, F, habs, habs2, fabsf)                                                        \
  KP_MAP1(T, T2, F, hneg, hneg2, -)                                                            \
  KP_MAP2(T, T2, F, hmax, hmax2, , kp_narrow::larger)                                          \
  KP_MAP2(T, T2, F, hmin, hmin2, , kp_narrow::smaller)                                         \
  KP_MAP2(T, T2, F, hmax_nan, hmax2_nan, , KP_MAX_OR_NAN)                                      \
  KP_MAP2(T, T2, F, hmin_nan, hmin2_nan, , KP_MIN_OR_NAN)                                      \
  KP_MAP3(fused, T, T2, F, hfma, hfma2, )                                                      \
  KP_MAP3(fused, T, T2, F, hfma_sat, hfma2_sat, kp_narrow::saturate)                           \
  KP_MAP3(fused, T, T2, F, hfma_relu, hfma2_relu, kp_narrow::rectify)                          \
  KP_TERNARY(fused, T2, hcmadd, T2,                                                            \
             T2(KP_FUSED(F, , -KP_W(a.y), KP_W(b.y), KP_W(KP_FUSED(F, , KP_W(a.x), KP_W(b.x), KP_W(c.x)))), \
                KP_FUSED(F, , KP_W(a.y), KP_W(b.x), KP_W(KP_FUSED(F, , KP_W(a.x), KP_W(b.y), KP_W(c.y)))))) \
                                                                                               \
  KP_TESTS(T, T2, F, eq, ==) KP_TESTS(T, T2, F, ne, !=) KP_TESTS(T, T2, F, lt, <)              \
  KP_TESTS(T, T2, F, le, <=) KP_TESTS(T, T2, F, gt, >) KP_TESTS(T, T2, F, ge, >=)              \
  KP_UNARY(KP_ANYWHERE, bool, hisnan, T, __builtin_isnan(KP_W(a)))                             \
  KP_UNARY(KP_ANYWHERE, T2, hisnan2, T2, T2(KP_N(F, float(__builtin_isnan(KP_W(a.x)))),        \
                                            KP_N(F, float(__builtin_isnan(KP_W(a.y))))))       \
  KP_UNARY(KP_ANYWHERE, int, hisinf, T, __builtin_isinf(KP_W(a)) ? (KP_W(a) > 0 ? 1 : -1) : 0)

KP_TABLE(KP_ALL)

#undef KP_ALL
#undef KP_TESTS
#undef KP_TEST
#undef KP_HOLDS
#undef KP_MIN_OR_NAN
#undef KP_MAX_OR_NAN
#undef KP_OVER
#undef KP_TIMES
#undef KP_MINUS
#undef KP_PLUS
#undef KP_ARITHMETIC
#undef KP_MAP3
#undef KP_FUSED
#undef KP_MAP2
#undef KP_MAP1
#undef KP_INTEGER
#undef KP_FROM_ALL_WAYS
#undef KP_FROM
#undef KP_TO_INTEGER
#undef KP_TERNARY
#undef KP_BINARY
#undef KP_UNARY
#undef KP_N
#undef KP_ROUNDED
#undef KP_W
#undef KP_RECENT
#undef KP_DEVICE_ONLY
#undef KP_ANYWHERE
