// Atomic functions. They are static, as in the toolkit, so that a program's own fallback for old
// devices may be static too.
#pragma once

#include "../vector_types.h"

static __device__ KERNPORT_ATOMIC int atomicAdd(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicAdd(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC unsigned long long atomicAdd(unsigned long long*,
                                                               unsigned long long);
static __device__ KERNPORT_ATOMIC float atomicAdd(float*, float);
// Programs bring their own for older architectures.
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
static __device__ KERNPORT_ATOMIC double atomicAdd(double*, double);
#endif
static __device__ KERNPORT_ATOMIC float2 atomicAdd(float2*, float2);
static __device__ KERNPORT_ATOMIC float4 atomicAdd(float4*, float4);
static __device__ KERNPORT_ATOMIC int atomicAdd_block(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicAdd_block(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC unsigned long long atomicAdd_block(unsigned long long*,
                                                                     unsigned long long);
static __device__ KERNPORT_ATOMIC float atomicAdd_block(float*, float);
static __device__ KERNPORT_ATOMIC double atomicAdd_block(double*, double);
static __device__ KERNPORT_ATOMIC float2 atomicAdd_block(float2*, float2);
static __device__ KERNPORT_ATOMIC float4 atomicAdd_block(float4*, float4);
static __device__ KERNPORT_ATOMIC int atomicAdd_system(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicAdd_system(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC unsigned long long atomicAdd_system(unsigned long long*,
                                                                      unsigned long long);
static __device__ KERNPORT_ATOMIC float atomicAdd_system(float*, float);
static __device__ KERNPORT_ATOMIC double atomicAdd_system(double*, double);
static __device__ KERNPORT_ATOMIC float2 atomicAdd_system(float2*, float2);
static __device__ KERNPORT_ATOMIC float4 atomicAdd_system(float4*, float4);

static __device__ KERNPORT_ATOMIC int atomicSub(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicSub(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC int atomicSub_block(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicSub_block(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC int atomicSub_system(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicSub_system(unsigned*, unsigned);

static __device__ KERNPORT_ATOMIC int atomicExch(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicExch(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC unsigned long long atomicExch(unsigned long long*,
                                                                unsigned long long);
static __device__ KERNPORT_ATOMIC float atomicExch(float*, float);
static __device__ KERNPORT_ATOMIC int atomicExch_block(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicExch_block(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC unsigned long long atomicExch_block(unsigned long long*,
                                                                      unsigned long long);
static __device__ KERNPORT_ATOMIC float atomicExch_block(float*, float);
static __device__ KERNPORT_ATOMIC int atomicExch_system(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicExch_system(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC unsigned long long atomicExch_system(unsigned long long*,
                                                                       unsigned long long);
static __device__ KERNPORT_ATOMIC float atomicExch_system(float*, float);

static __device__ KERNPORT_ATOMIC int atomicMin(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicMin(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicMin(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicMin(unsigned long long*,
                                                               unsigned long long);
static __device__ KERNPORT_ATOMIC int atomicMin_block(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicMin_block(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicMin_block(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicMin_block(unsigned long long*,
                                                                     unsigned long long);
static __device__ KERNPORT_ATOMIC int atomicMin_system(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicMin_system(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicMin_system(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicMin_system(unsigned long long*,
                                                                      unsigned long long);

static __device__ KERNPORT_ATOMIC int atomicMax(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicMax(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicMax(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicMax(unsigned long long*,
                                                               unsigned long long);
static __device__ KERNPORT_ATOMIC int atomicMax_block(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicMax_block(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicMax_block(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicMax_block(unsigned long long*,
                                                                     unsigned long long);
static __device__ KERNPORT_ATOMIC int atomicMax_system(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicMax_system(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicMax_system(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicMax_system(unsigned long long*,
                                                                      unsigned long long);

static __device__ KERNPORT_ATOMIC int atomicAnd(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicAnd(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicAnd(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicAnd(unsigned long long*,
                                                               unsigned long long);
static __device__ KERNPORT_ATOMIC int atomicAnd_block(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicAnd_block(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicAnd_block(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicAnd_block(unsigned long long*,
                                                                     unsigned long long);
static __device__ KERNPORT_ATOMIC int atomicAnd_system(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicAnd_system(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicAnd_system(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicAnd_system(unsigned long long*,
                                                                      unsigned long long);

static __device__ KERNPORT_ATOMIC int atomicOr(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicOr(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicOr(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicOr(unsigned long long*,
                                                              unsigned long long);
static __device__ KERNPORT_ATOMIC int atomicOr_block(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicOr_block(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicOr_block(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicOr_block(unsigned long long*,
                                                                    unsigned long long);
static __device__ KERNPORT_ATOMIC int atomicOr_system(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicOr_system(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicOr_system(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicOr_system(unsigned long long*,
                                                                     unsigned long long);

static __device__ KERNPORT_ATOMIC int atomicXor(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicXor(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicXor(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicXor(unsigned long long*,
                                                               unsigned long long);
static __device__ KERNPORT_ATOMIC int atomicXor_block(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicXor_block(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicXor_block(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicXor_block(unsigned long long*,
                                                                     unsigned long long);
static __device__ KERNPORT_ATOMIC int atomicXor_system(int*, int);
static __device__ KERNPORT_ATOMIC unsigned atomicXor_system(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC long long atomicXor_system(long long*, long long);
static __device__ KERNPORT_ATOMIC unsigned long long atomicXor_system(unsigned long long*,
                                                                      unsigned long long);

static __device__ KERNPORT_ATOMIC unsigned atomicInc(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC unsigned atomicInc_block(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC unsigned atomicInc_system(unsigned*, unsigned);

static __device__ KERNPORT_ATOMIC unsigned atomicDec(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC unsigned atomicDec_block(unsigned*, unsigned);
static __device__ KERNPORT_ATOMIC unsigned atomicDec_system(unsigned*, unsigned);

static __device__ KERNPORT_ATOMIC int atomicCAS(int*, int, int);
static __device__ KERNPORT_ATOMIC unsigned atomicCAS(unsigned*, unsigned, unsigned);
static __device__ KERNPORT_ATOMIC unsigned long long atomicCAS(unsigned long long*,
                                                               unsigned long long,
                                                               unsigned long long);
static __device__ KERNPORT_ATOMIC unsigned short atomicCAS(unsigned short*, unsigned short,
                                                           unsigned short);
static __device__ KERNPORT_ATOMIC int atomicCAS_block(int*, int, int);
static __device__ KERNPORT_ATOMIC unsigned atomicCAS_block(unsigned*, unsigned, unsigned);
static __device__ KERNPORT_ATOMIC unsigned long long atomicCAS_block(unsigned long long*,
                                                                     unsigned long long,
                                                                     unsigned long long);
static __device__ KERNPORT_ATOMIC int atomicCAS_system(int*, int, int);
static __device__ KERNPORT_ATOMIC unsigned atomicCAS_system(unsigned*, unsigned, unsigned);
static __device__ KERNPORT_ATOMIC unsigned long long atomicCAS_system(unsigned long long*,
                                                                      unsigned long long,
                                                                      unsigned long long);
