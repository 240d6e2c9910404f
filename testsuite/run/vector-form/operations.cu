// Each kind of operation in lanes, on values for which the host gives the same result.
// DERIVE: --disable derive.vector-cost
#include <math.h>
#include <string.h>

#include "../../Inputs/each_index.cuh"

__host__ __device__ unsigned word(const int* table, int i) { return table[i] * 2654435761u + table[i + 1]; }

CASE(divides, const unsigned a = word(table, i), b = (word(table, i + 9) >> table[i] % 32) | 1;
     return (long long)(a / b) + a % b + int(a) / int(b) * 3LL + int(a) % int(b) + int(a) / 7 + a % 10 + int(a) / n;)
CASE(divides_long, const long long a = (long long)int(word(table, i)) * table[i + 5], b = table[i] - 500.5 > 0 ? table[i] : -3;
     return a / b + a % b * 1000 + (unsigned long long)a % 1000003 + (a >> table[i] % 40);)
CASE(narrow_integers, const signed char a = table[i]; const unsigned short b = word(table, i); const short c = b * a;
     return (a >> 2) + (unsigned char)(a * 5 + n) + (c < a) * 100000 + short(c / (a | 1)) + (a > n ? a : n);)
CASE(bits, const unsigned a = word(table, i), by = table[i] % 32;
     return (long long)(a << by | a >> (-by & 31)) + __builtin_popcount(a) + __builtin_clz(a | 1) * 100 +
            __builtin_ctzll(1ULL * a << 7 | 1ULL << 60) * 10000 + (a > by ? a - by : 0) + abs(table[i] - n);)
CASE(converts, const unsigned a = word(table, i); const double d = a; const float f = float(a >> 8) * 256;
     return (long long)(d / 4) + unsigned(f) + int(float(table[i] - n) / 4) + (long long)float(a) +
            (unsigned char)(table[i] % 200 * 1.25) + (long long)double(1LL * a * n);)
CASE(rounds, const float f = (table[i] - n) * 0.25f; const double d = f;
     return (long long)(floorf(f) + 3 * ceil(d) + 7 * rintf(f) + 11 * round(d) + 13 * roundf(f) + 17 * trunc(d) +
                        fmodf(f, 3) * 4 + sqrtf(f * f) * 4 + copysign(1000.0, d));)
CASE(not_numbers, const float f = table[i] < 300 ? NAN : table[i] < 400 ? INFINITY : table[i]; const double d = table[i + 1];
     return (f < d) + 2 * !(f >= d) + 4 * (f != f) + 8 * (f < d || f > d) + 16 * bool(isinf(f)) + 32 * bool(isnormal(f)) +
            64 * (long long)fminf(f, n) + 65536 * (long long)fmin(1e4, fmax(d, double(f)));)
CASE(library, const double d = table[i] / 1000.0;
     return llround(1e3 * (sin(d) * sin(d) + cos(d) * cos(d))) + lroundf(powf(table[i] % 9 + 1, n)) + llround(log(exp(d)) * 1000);)

int main() {
  EXPECT_CASE(divides, 13, -5);
  EXPECT_CASE(divides_long, 0);
  EXPECT_CASE(narrow_integers, 5);
  EXPECT_CASE(bits, 500);
  EXPECT_CASE(converts, 500);
  EXPECT_CASE(rounds, 500);
  EXPECT_CASE(not_numbers, 600);
  EXPECT_CASE(library, 3);
  return verdict();
}
