// The part of cuRAND's device API that is translated. Host files of the stand-in use the layouts.
#pragma once
#define CURAND_KERNEL_H_

#include <math.h>

#include "curand.h"

#define KERNPORT_STATE(name, ...)              \
  typedef struct curandState##name {           \
    __VA_ARGS__;                               \
    int boxmuller_flag, boxmuller_flag_double; \
    float boxmuller_extra;                     \
    double boxmuller_extra_double;             \
  } curandState##name##_t;
KERNPORT_STATE(XORWOW, unsigned d, v[5])
KERNPORT_STATE(MRG32k3a, unsigned s1[3], s2[3])
KERNPORT_STATE(Philox4_32_10, uint4 ctr, output; uint2 key; unsigned STATE)
#undef KERNPORT_STATE

typedef curandStateXORWOW_t curandState, curandState_t;
typedef struct curandStateSobol32 {
  unsigned i, x, c, direction_vectors[32];
} curandStateSobol32_t;
typedef struct curandStateSobol64 {
  unsigned long long i, x, c, direction_vectors[64];
} curandStateSobol64_t;

#ifdef __CUDA__
#define KERNPORT_DRAW __host__ __device__ KERNPORT_EFFECT
#define KERNPORT_ANY_STATE(State, Word)                        \
  KERNPORT_DRAW Word curand(State*);                           \
  KERNPORT_DRAW void skipahead(unsigned long long, State*);    \
  KERNPORT_DRAW float curand_uniform(State*);                  \
  KERNPORT_DRAW double curand_uniform_double(State*);          \
  KERNPORT_DRAW float curand_normal(State*);                   \
  KERNPORT_DRAW double curand_normal_double(State*);           \
  KERNPORT_DRAW float curand_log_normal(State*, float, float); \
  KERNPORT_DRAW double curand_log_normal_double(State*, double, double);
#define KERNPORT_PSEUDO_STATE(State)                                                         \
  KERNPORT_ANY_STATE(State, unsigned)                                                        \
  KERNPORT_DRAW void curand_init(unsigned long long, unsigned long long, unsigned long long, \
                                 State*);                                                    \
  KERNPORT_DRAW void skipahead_sequence(unsigned long long, State*);                         \
  KERNPORT_DRAW float2 curand_normal2(State*);                                               \
  KERNPORT_DRAW double2 curand_normal2_double(State*);                                       \
  KERNPORT_DRAW float2 curand_log_normal2(State*, float, float);                             \
  KERNPORT_DRAW double2 curand_log_normal2_double(State*, double, double);
KERNPORT_PSEUDO_STATE(curandStateXORWOW)
KERNPORT_PSEUDO_STATE(curandStateMRG32k3a)
KERNPORT_PSEUDO_STATE(curandStatePhilox4_32_10)
KERNPORT_ANY_STATE(curandStateSobol32, unsigned)
KERNPORT_ANY_STATE(curandStateSobol64, unsigned long long)

KERNPORT_DRAW void curand_init(unsigned*, unsigned, curandStateSobol32*);
KERNPORT_DRAW void curand_init(unsigned long long*, unsigned long long, curandStateSobol64*);
KERNPORT_DRAW void skipahead_subsequence(unsigned long long, curandStateMRG32k3a*);
KERNPORT_DRAW uint4 curand4(curandStatePhilox4_32_10*);
KERNPORT_DRAW float4 curand_uniform4(curandStatePhilox4_32_10*);
KERNPORT_DRAW double2 curand_uniform2_double(curandStatePhilox4_32_10*);
KERNPORT_DRAW double4 curand_uniform4_double(curandStatePhilox4_32_10*);
KERNPORT_DRAW float4 curand_normal4(curandStatePhilox4_32_10*);
KERNPORT_DRAW double4 curand_normal4_double(curandStatePhilox4_32_10*);
KERNPORT_DRAW float4 curand_log_normal4(curandStatePhilox4_32_10*, float, float);
#endif
