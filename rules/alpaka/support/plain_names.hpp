// CUDA's global names, which a GPU's own headers have: vectors, min, max and more mathematics.
#if !KPA_ON_GPU

// clang-format off
#define KPA_DETAIL_VECTORS(stem, T)                                                     \
  struct stem##1 { T x; };                                                              \
  struct alignas(2 * sizeof(T)) stem##2 { T x, y; };                                    \
  struct stem##3 { T x, y, z; };                                                        \
  struct alignas(sizeof(T) < 4 ? 4 * sizeof(T) : 16) stem##4 { T x, y, z, w; };         \
  inline stem##1 make_##stem##1(T x) { return {x}; }                                    \
  inline stem##2 make_##stem##2(T x, T y) { return {x, y}; }                            \
  inline stem##3 make_##stem##3(T x, T y, T z) { return {x, y, z}; }                    \
  inline stem##4 make_##stem##4(T x, T y, T z, T w) { return {x, y, z, w}; }
#define KPA_DETAIL_ALIGNED(name, T, bytes)                                              \
  struct alignas(bytes) name { T x, y, z, w; };                                         \
  inline name make_##name(T x, T y, T z, T w) { return {x, y, z, w}; }
#define KPA_DETAIL_WIDE_VECTORS(stem, T)                                                \
  KPA_DETAIL_VECTORS(stem, T)                                                           \
  KPA_DETAIL_ALIGNED(stem##4_16a, T, 16)                                                \
  KPA_DETAIL_ALIGNED(stem##4_32a, T, 32)
// clang-format on
KPA_DETAIL_VECTORS(char, signed char)
KPA_DETAIL_VECTORS(uchar, unsigned char)
KPA_DETAIL_VECTORS(short, short)
KPA_DETAIL_VECTORS(ushort, unsigned short)
KPA_DETAIL_VECTORS(int, int)
KPA_DETAIL_VECTORS(uint, unsigned)
KPA_DETAIL_VECTORS(float, float)
KPA_DETAIL_WIDE_VECTORS(long, long)
KPA_DETAIL_WIDE_VECTORS(ulong, unsigned long)
KPA_DETAIL_WIDE_VECTORS(longlong, long long)
KPA_DETAIL_WIDE_VECTORS(ulonglong, unsigned long long)
KPA_DETAIL_WIDE_VECTORS(double, double)

struct dim3 {
  unsigned x, y, z;
  constexpr dim3(unsigned vx = 1, unsigned vy = 1, unsigned vz = 1) : x(vx), y(vy), z(vz) {}
  constexpr dim3(uint3 from) : x(from.x), y(from.y), z(from.z) {}
  constexpr operator uint3() const { return {x, y, z}; }
};

// A template with nothing to deduce converts its arguments as a function does, and gives way to the
// program's or the C library's own function.
// clang-format off
#define KPA_DETAIL_MATH(T, signature, ...) \
  template <int = 0> inline T signature { return static_cast<T>(__VA_ARGS__); }
#define KPA_DETAIL_ORDER(prefix, T, A, B)                               \
  KPA_DETAIL_MATH(T, prefix##min(A a, B b), std::min<T>(a, b))          \
  KPA_DETAIL_MATH(T, prefix##max(A a, B b), std::max<T>(a, b))
#define KPA_DETAIL_ORDERS(T)                                            \
  KPA_DETAIL_ORDER(, T, T, T)                                           \
  KPA_DETAIL_ORDER(, unsigned T, unsigned T, unsigned T)                \
  KPA_DETAIL_ORDER(, unsigned T, T, unsigned T)                         \
  KPA_DETAIL_ORDER(, unsigned T, unsigned T, T)
#define KPA_DETAIL_REAL_ORDER(T, A, B)                                  \
  KPA_DETAIL_MATH(T, min(A a, B b), std::fmin(a, b))                    \
  KPA_DETAIL_MATH(T, max(A a, B b), std::fmax(a, b))
#define KPA_DETAIL_UNARY(name, ...)                                     \
  KPA_DETAIL_MATH(double, name(double a), __VA_ARGS__)                  \
  KPA_DETAIL_MATH(float, name(float a), __VA_ARGS__)                    \
  KPA_DETAIL_MATH(float, name##f(float a), __VA_ARGS__)
// clang-format on
KPA_DETAIL_ORDERS(int)
KPA_DETAIL_ORDERS(long)
KPA_DETAIL_ORDERS(long long)
KPA_DETAIL_ORDER(u, unsigned, unsigned, unsigned)
KPA_DETAIL_ORDER(ll, long long, long long, long long)
KPA_DETAIL_ORDER(ull, unsigned long long, unsigned long long, unsigned long long)
KPA_DETAIL_REAL_ORDER(float, float, float)
KPA_DETAIL_REAL_ORDER(double, double, double)
KPA_DETAIL_REAL_ORDER(double, float, double)
KPA_DETAIL_REAL_ORDER(double, double, float)
KPA_DETAIL_UNARY(rsqrt, 1 / std::sqrt(a))
KPA_DETAIL_UNARY(rcbrt, 1 / ::cbrtl(a))
KPA_DETAIL_UNARY(normcdf, ::erfcl(-a / ::sqrtl(2)) / 2)
// The angle is reduced exactly, so that whole and half turns give exact results.
KPA_DETAIL_UNARY(sinpi, ::sinl(M_PIl*(a - std::rint(a))) * (std::fmod(std::rint(a), 2) ? -1 : 1))
KPA_DETAIL_UNARY(cospi, ::sinl(M_PIl * (0.5L - std::fabs(std::remainder(a, 2)))))
#define KPA_DETAIL_LENGTHS(T, suffix)                                            \
  KPA_DETAIL_MATH(T, rhypot##suffix(T a, T b), 1 / ::hypotl(a, b))               \
  KPA_DETAIL_MATH(T, norm3d##suffix(T a, T b, T c), ::hypotl(::hypotl(a, b), c)) \
  KPA_DETAIL_MATH(T, rnorm3d##suffix(T a, T b, T c), 1 / ::hypotl(::hypotl(a, b), c))
KPA_DETAIL_LENGTHS(float, f)
KPA_DETAIL_LENGTHS(double, )
KPA_DETAIL_MATH(float, fdividef(float a, float b), a / b)
KPA_DETAIL_MATH(double, fdivide(double a, double b), a / b)
KPA_DETAIL_MATH(float, exp10(float a), ::exp10f(a))
KPA_DETAIL_MATH(float, j0(float a), ::j0f(a))
KPA_DETAIL_MATH(float, j1(float a), ::j1f(a))
KPA_DETAIL_MATH(float, y0(float a), ::y0f(a))
KPA_DETAIL_MATH(float, y1(float a), ::y1f(a))
KPA_DETAIL_MATH(float, jn(int order, float a), ::jnf(order, a))
KPA_DETAIL_MATH(float, yn(int order, float a), ::ynf(order, a))
KPA_DETAIL_MATH(void, sincos(float a, float* sine, float* cosine), ::sincosf(a, sine, cosine))

#endif
