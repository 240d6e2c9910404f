// Prints numbers from every generator or, given a file of them, compares its own with those.
#include <curand_kernel.h>

#include <cmath>
#include <cstdio>
#include <vector>

FILE* expected;
int compared, method;

void put(int line, double value, double tolerance) {
  double other = NAN;
  if (!expected) return void(printf("%.17g\n", value));
  ++compared;
  if (fscanf(expected, "%lf", &other) != 1 || !(fabs(value - other) <= tolerance * (1 + fabs(other))))
    printf("line %d, method %d: %.17g differs from %.17g\n", line, method, value, other);
}
#define EXACT(value) put(__LINE__, value, 0)
#define SINGLE(value) put(__LINE__, value, 1e-5)
#define DOUBLE(value) put(__LINE__, value, 1e-12)

template <class State>
void draw_from(State& s) {
  for (int i = 0; i < 3; ++i) {
    skipahead(1001, &s);
    EXACT(curand(&s) % (1ULL << 53));
    SINGLE(curand_uniform(&s));
    DOUBLE(curand_uniform_double(&s));
    // On the host, the toolkit's quasi-random states have no normal distribution.
    if (sizeof(State) > 100) continue;
    SINGLE(curand_normal(&s));
    DOUBLE(curand_normal_double(&s));
    SINGLE(curand_log_normal(&s, 1, 0.5f));
  }
}

template <class State>
void states() {
  EXACT(sizeof(State));
  for (unsigned long long seed : {0ULL, 0x123456789abcdefULL})
    for (unsigned long long subsequence : {0ULL, 77ULL, (1ULL << 50) - 1})
      for (unsigned long long offset : {0ULL, 3ULL, ~0ULL}) {
        State s;
        curand_init(seed, subsequence, offset, &s);
        draw_from(s);
        skipahead_sequence(offset, &s);
        EXACT(curand(&s));
      }
}

template <class T>
void sample(int line, const std::vector<T>& values, double tolerance) {
  for (size_t i = 0; i < values.size(); i += i < 8 ? 1 : 19997) put(line, values[i], tolerance);
}

// Each call goes on from where the last one stopped.
void generator(curandRngType_t type, unsigned long long offset, bool legacy) {
  const bool is_quasi = type >= CURAND_RNG_QUASI_DEFAULT;
  const size_t n = 300006;
  std::vector<unsigned> words(n);
  std::vector<float> floats(n);
  std::vector<double> doubles(n);
  curandGenerator_t g;
  EXACT(curandCreateGeneratorHost(&g, type));
  EXACT(curandSetPseudoRandomGeneratorSeed(g, 99));
  EXACT(curandSetQuasiRandomGeneratorDimensions(g, 3));
  if (legacy && !is_quasi) EXACT(curandSetGeneratorOrdering(g, CURAND_ORDERING_PSEUDO_LEGACY));
  EXACT(curandSetGeneratorOffset(g, offset));
  EXACT(curandGenerate(g, words.data(), n));
  sample(__LINE__, words, 0);
  EXACT(curandGenerateUniform(g, floats.data(), n - 3));
  sample(__LINE__, floats, 1e-7);
  EXACT(curandGenerateNormal(g, floats.data(), n, 1, 2));
  sample(__LINE__, floats, 1e-5);
  EXACT(curandGenerateUniformDouble(g, doubles.data(), n));
  sample(__LINE__, doubles, 1e-15);
  EXACT(curandGenerateLogNormalDouble(g, doubles.data(), n, 1, 0.5));
  sample(__LINE__, doubles, 1e-12);
  EXACT(curandGenerate(g, words.data(), n));
  sample(__LINE__, words, 0);
  curandDestroyGenerator(g);
}

int main(int count, char** arguments) {
  if (count > 1) expected = fopen(arguments[1], "r");
  states<curandStateXORWOW_t>();
  states<curandStateMRG32k3a_t>();
  states<curandStatePhilox4_32_10_t>();

  curandStatePhilox4_32_10_t philox;
  curand_init(1, 2, 3, &philox);
  EXACT(curand4(&philox).y);
  SINGLE(curand_uniform4(&philox).w);
  SINGLE(curand_normal4(&philox).z);
  DOUBLE(curand_uniform2_double(&philox).y);
  DOUBLE(curand_normal4_double(&philox).w);

  curandDirectionVectors32_t* narrow;
  curandDirectionVectors64_t* wide;
  curandGetDirectionVectors32(&narrow, CURAND_DIRECTION_VECTORS_32_JOEKUO6);
  curandGetDirectionVectors64(&wide, CURAND_DIRECTION_VECTORS_64_JOEKUO6);
  for (int dimension : {0, 1, 2, 9, 500, 3666}) {
    curandStateSobol32_t a;
    curandStateSobol64_t b;
    curand_init(narrow[dimension], 0x87654321U, &a);
    curand_init(wide[dimension], 0x1234567887654321ULL, &b);
    draw_from(a);
    draw_from(b);
  }

  for (curandRngType_t type : {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_MRG32K3A, CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_RNG_QUASI_SOBOL32, CURAND_RNG_QUASI_SOBOL64}) {
    method = type;
    generator(type, 0, false);
    generator(type, 1000003, true);
  }
  if (expected) printf("%d values compared\n", compared);
}
