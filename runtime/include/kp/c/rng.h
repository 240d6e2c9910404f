// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// <kp/rng.hpp> for C files, where kp::a::b<T> is called kp_a_b_T. In C++ these are the kp:: names
// themselves.
#pragma once

#include <kp/c_api.h>
#include <kp/c/complex.h>
#include <kp/detail/library_versions.h>

#ifdef __cplusplus
#include <stdio.h>
extern "C++" {
#include <kp/rng.hpp>
}
#define kp_rng_Generator kp::rng::Generator
#define kp_rng_Directions32 kp::rng::Directions32
#define kp_rng_Directions64 kp::rng::Directions64
#define kp_rng_Status kp::rng::Status
#define kp_rng_success kp::rng::success
#define kp_rng_version_mismatch kp::rng::version_mismatch
#define kp_rng_not_initialized kp::rng::not_initialized
#define kp_rng_allocation_failed kp::rng::allocation_failed
#define kp_rng_type_error kp::rng::type_error
#define kp_rng_out_of_range kp::rng::out_of_range
#define kp_rng_length_not_multiple kp::rng::length_not_multiple
#define kp_rng_double_precision_required kp::rng::double_precision_required
#define kp_rng_launch_failure kp::rng::launch_failure
#define kp_rng_preexisting_failure kp::rng::preexisting_failure
#define kp_rng_initialization_failed kp::rng::initialization_failed
#define kp_rng_architecture_mismatch kp::rng::architecture_mismatch
#define kp_rng_internal_error kp::rng::internal_error
#define kp_rng_Method kp::rng::Method
#define kp_rng_default_method kp::rng::default_method
#define kp_rng_xorwow kp::rng::xorwow
#define kp_rng_mrg32k3a kp::rng::mrg32k3a
#define kp_rng_philox kp::rng::philox
#define kp_rng_default_quasi_method kp::rng::default_quasi_method
#define kp_rng_sobol32 kp::rng::sobol32
#define kp_rng_sobol64 kp::rng::sobol64
#define kp_rng_Ordering kp::rng::Ordering
#define kp_rng_best_ordering kp::rng::best_ordering
#define kp_rng_default_ordering kp::rng::default_ordering
#define kp_rng_legacy_ordering kp::rng::legacy_ordering
#define kp_rng_quasi_ordering kp::rng::quasi_ordering
#define kp_rng_DirectionSet kp::rng::DirectionSet
#define kp_rng_joe_kuo_32 kp::rng::joe_kuo_32
#define kp_rng_joe_kuo_64 kp::rng::joe_kuo_64
#define kp_rng_create kp::rng::create
#define kp_rng_create_on_host kp::rng::create_on_host
#define kp_rng_destroy kp::rng::destroy
#define kp_rng_set_queue kp::rng::set_queue
#define kp_rng_set_seed kp::rng::set_seed
#define kp_rng_set_offset kp::rng::set_offset
#define kp_rng_set_ordering kp::rng::set_ordering
#define kp_rng_set_dimensions kp::rng::set_dimensions
#define kp_rng_generate_seeds kp::rng::generate_seeds
#define kp_rng_generate kp::rng::generate
#define kp_rng_generate_long kp::rng::generate_long
#define kp_rng_generate_uniform kp::rng::generate_uniform
#define kp_rng_generate_uniform_double kp::rng::generate_uniform_double
#define kp_rng_generate_normal kp::rng::generate_normal
#define kp_rng_generate_normal_double kp::rng::generate_normal_double
#define kp_rng_generate_log_normal kp::rng::generate_log_normal
#define kp_rng_generate_log_normal_double kp::rng::generate_log_normal_double
#define kp_rng_get_directions32 kp::rng::get_directions32
#define kp_rng_get_directions64 kp::rng::get_directions64

#elif KP_DETAIL_HAS_TOOLKIT
#include <curand.h>
#define kp_rng_Generator curandGenerator_t
typedef unsigned kp_rng_Directions32[32];
typedef unsigned long long kp_rng_Directions64[64];
#define kp_rng_Status curandStatus_t
#define kp_rng_success CURAND_STATUS_SUCCESS
#define kp_rng_version_mismatch CURAND_STATUS_VERSION_MISMATCH
#define kp_rng_not_initialized CURAND_STATUS_NOT_INITIALIZED
#define kp_rng_allocation_failed CURAND_STATUS_ALLOCATION_FAILED
#define kp_rng_type_error CURAND_STATUS_TYPE_ERROR
#define kp_rng_out_of_range CURAND_STATUS_OUT_OF_RANGE
#define kp_rng_length_not_multiple CURAND_STATUS_LENGTH_NOT_MULTIPLE
#define kp_rng_double_precision_required CURAND_STATUS_DOUBLE_PRECISION_REQUIRED
#define kp_rng_launch_failure CURAND_STATUS_LAUNCH_FAILURE
#define kp_rng_preexisting_failure CURAND_STATUS_PREEXISTING_FAILURE
#define kp_rng_initialization_failed CURAND_STATUS_INITIALIZATION_FAILED
#define kp_rng_architecture_mismatch CURAND_STATUS_ARCH_MISMATCH
#define kp_rng_internal_error CURAND_STATUS_INTERNAL_ERROR
#define kp_rng_Method curandRngType_t
#define kp_rng_default_method CURAND_RNG_PSEUDO_DEFAULT
#define kp_rng_xorwow CURAND_RNG_PSEUDO_XORWOW
#define kp_rng_mrg32k3a CURAND_RNG_PSEUDO_MRG32K3A
#define kp_rng_philox CURAND_RNG_PSEUDO_PHILOX4_32_10
#define kp_rng_default_quasi_method CURAND_RNG_QUASI_DEFAULT
#define kp_rng_sobol32 CURAND_RNG_QUASI_SOBOL32
#define kp_rng_sobol64 CURAND_RNG_QUASI_SOBOL64
#define kp_rng_Ordering curandOrdering_t
#define kp_rng_best_ordering CURAND_ORDERING_PSEUDO_BEST
#define kp_rng_default_ordering CURAND_ORDERING_PSEUDO_DEFAULT
#define kp_rng_legacy_ordering CURAND_ORDERING_PSEUDO_LEGACY
#define kp_rng_quasi_ordering CURAND_ORDERING_QUASI_DEFAULT
#define kp_rng_DirectionSet curandDirectionVectorSet_t
#define kp_rng_joe_kuo_32 CURAND_DIRECTION_VECTORS_32_JOEKUO6
#define kp_rng_joe_kuo_64 CURAND_DIRECTION_VECTORS_64_JOEKUO6
#define kp_rng_create curandCreateGenerator
#define kp_rng_create_on_host curandCreateGeneratorHost
#define kp_rng_destroy curandDestroyGenerator
#define kp_rng_set_queue curandSetStream
#define kp_rng_set_seed curandSetPseudoRandomGeneratorSeed
#define kp_rng_set_offset curandSetGeneratorOffset
#define kp_rng_set_ordering curandSetGeneratorOrdering
#define kp_rng_set_dimensions curandSetQuasiRandomGeneratorDimensions
#define kp_rng_generate_seeds curandGenerateSeeds
#define kp_rng_generate curandGenerate
#define kp_rng_generate_long curandGenerateLongLong
#define kp_rng_generate_uniform curandGenerateUniform
#define kp_rng_generate_uniform_double curandGenerateUniformDouble
#define kp_rng_generate_normal curandGenerateNormal
#define kp_rng_generate_normal_double curandGenerateNormalDouble
#define kp_rng_generate_log_normal curandGenerateLogNormal
#define kp_rng_generate_log_normal_double curandGenerateLogNormalDouble
#define kp_rng_get_directions32 curandGetDirectionVectors32
#define kp_rng_get_directions64 curandGetDirectionVectors64

#else
typedef struct kp_rng_GeneratorState* kp_rng_Generator;
typedef unsigned kp_rng_Directions32[32];
typedef unsigned long long kp_rng_Directions64[64];
typedef enum kp_rng_Status {
  kp_rng_success = 0,
  kp_rng_version_mismatch = 100,
  kp_rng_not_initialized = 101,
  kp_rng_allocation_failed = 102,
  kp_rng_type_error = 103,
  kp_rng_out_of_range = 104,
  kp_rng_length_not_multiple = 105,
  kp_rng_double_precision_required = 106,
  kp_rng_launch_failure = 201,
  kp_rng_preexisting_failure = 202,
  kp_rng_initialization_failed = 203,
  kp_rng_architecture_mismatch = 204,
  kp_rng_internal_error = 999,
} kp_rng_Status;
typedef enum kp_rng_Method {
  kp_rng_default_method = 100,
  kp_rng_xorwow = 101,
  kp_rng_mrg32k3a = 121,
  kp_rng_philox = 161,
  kp_rng_default_quasi_method = 200,
  kp_rng_sobol32 = 201,
  kp_rng_sobol64 = 203,
} kp_rng_Method;
typedef enum kp_rng_Ordering {
  kp_rng_best_ordering = 100,
  kp_rng_default_ordering = 101,
  kp_rng_legacy_ordering = 103,
  kp_rng_quasi_ordering = 201,
} kp_rng_Ordering;
typedef enum kp_rng_DirectionSet {
  kp_rng_joe_kuo_32 = 101,
  kp_rng_joe_kuo_64 = 103,
} kp_rng_DirectionSet;
kp_rng_Status kp_rng_create(kp_rng_Generator*, kp_rng_Method);
kp_rng_Status kp_rng_create_on_host(kp_rng_Generator*, kp_rng_Method);
kp_rng_Status kp_rng_destroy(kp_rng_Generator);
kp_rng_Status kp_rng_set_queue(kp_rng_Generator, kp_QueueHandle);
kp_rng_Status kp_rng_set_seed(kp_rng_Generator, unsigned long long);
kp_rng_Status kp_rng_set_offset(kp_rng_Generator, unsigned long long);
kp_rng_Status kp_rng_set_ordering(kp_rng_Generator, kp_rng_Ordering);
kp_rng_Status kp_rng_set_dimensions(kp_rng_Generator, unsigned);
kp_rng_Status kp_rng_generate_seeds(kp_rng_Generator);
kp_rng_Status kp_rng_generate(kp_rng_Generator, unsigned*, size_t);
kp_rng_Status kp_rng_generate_long(kp_rng_Generator, unsigned long long*, size_t);
kp_rng_Status kp_rng_generate_uniform(kp_rng_Generator, float*, size_t);
kp_rng_Status kp_rng_generate_uniform_double(kp_rng_Generator, double*, size_t);
kp_rng_Status kp_rng_generate_normal(kp_rng_Generator, float*, size_t, float, float);
kp_rng_Status kp_rng_generate_normal_double(kp_rng_Generator, double*, size_t, double, double);
kp_rng_Status kp_rng_generate_log_normal(kp_rng_Generator, float*, size_t, float, float);
kp_rng_Status kp_rng_generate_log_normal_double(kp_rng_Generator, double*, size_t, double, double);
kp_rng_Status kp_rng_get_directions32(kp_rng_Directions32**, kp_rng_DirectionSet);
kp_rng_Status kp_rng_get_directions64(kp_rng_Directions64**, kp_rng_DirectionSet);
#endif
