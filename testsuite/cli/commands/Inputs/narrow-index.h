// Loops in which an index wraps round a small table, beside an unsigned one. For C and C++.
#define NARROW_LOOP(name, pragma, index)                                                   \
  __attribute__((noinline)) static void name(float* out, const float* in, const float* table, \
                                             unsigned first, unsigned n) {                 \
    _Pragma(pragma) for (unsigned i = 0; i < n; ++i) out[first + i] = in[i] + table[index]; \
  }

NARROW_LOOP(by_remainder, "GCC diagnostic push", i % 8)
NARROW_LOOP(by_division, "GCC diagnostic pop", i - i / 8 * 8)
NARROW_LOOP(under_simd, "omp simd simdlen(4)", i % 8)
NARROW_LOOP(under_hint, "clang loop vectorize(assume_safety) vectorize_width(8)", i & 7)

static int count_wrong_sums(void) {
  static float out[256], in[256], table[256];
  void (*const loops[])(float*, const float*, const float*, unsigned, unsigned) = {
      by_remainder, by_division, under_simd, under_hint};
  volatile unsigned first = 3, n = 128;
  int wrong = 0;
  for (int i = 0; i < 256; ++i) table[i] = i;
  for (int loop = 0; loop < 4; ++loop) {
    loops[loop](out, in, table, first, n);
    for (volatile int i = 0; i < 128; i = i + 1) wrong += out[3 + i] != i % 8;
  }
  return wrong;
}
