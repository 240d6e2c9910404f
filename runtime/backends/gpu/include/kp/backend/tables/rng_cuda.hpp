// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The generators with which the host fills memory.
#pragma once

#include <kp/backend/native_library.hpp>

#include <curand.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace rng {

using Generator = curandGenerator_t;
using Directions32 = unsigned[32];
using Directions64 = unsigned long long[64];
using Status = curandStatus_t;
inline constexpr Status success = CURAND_STATUS_SUCCESS;
inline constexpr Status version_mismatch = CURAND_STATUS_VERSION_MISMATCH;
inline constexpr Status not_initialized = CURAND_STATUS_NOT_INITIALIZED;
inline constexpr Status allocation_failed = CURAND_STATUS_ALLOCATION_FAILED;
inline constexpr Status type_error = CURAND_STATUS_TYPE_ERROR;
inline constexpr Status out_of_range = CURAND_STATUS_OUT_OF_RANGE;
inline constexpr Status length_not_multiple = CURAND_STATUS_LENGTH_NOT_MULTIPLE;
inline constexpr Status double_precision_required = CURAND_STATUS_DOUBLE_PRECISION_REQUIRED;
inline constexpr Status launch_failure = CURAND_STATUS_LAUNCH_FAILURE;
inline constexpr Status preexisting_failure = CURAND_STATUS_PREEXISTING_FAILURE;
inline constexpr Status initialization_failed = CURAND_STATUS_INITIALIZATION_FAILED;
inline constexpr Status architecture_mismatch = CURAND_STATUS_ARCH_MISMATCH;
inline constexpr Status internal_error = CURAND_STATUS_INTERNAL_ERROR;
using Method = curandRngType_t;
inline constexpr Method default_method = CURAND_RNG_PSEUDO_DEFAULT;
inline constexpr Method xorwow = CURAND_RNG_PSEUDO_XORWOW;
inline constexpr Method mrg32k3a = CURAND_RNG_PSEUDO_MRG32K3A;
inline constexpr Method philox = CURAND_RNG_PSEUDO_PHILOX4_32_10;
inline constexpr Method default_quasi_method = CURAND_RNG_QUASI_DEFAULT;
inline constexpr Method sobol32 = CURAND_RNG_QUASI_SOBOL32;
inline constexpr Method sobol64 = CURAND_RNG_QUASI_SOBOL64;
using Ordering = curandOrdering_t;
inline constexpr Ordering best_ordering = CURAND_ORDERING_PSEUDO_BEST;
inline constexpr Ordering default_ordering = CURAND_ORDERING_PSEUDO_DEFAULT;
inline constexpr Ordering legacy_ordering = CURAND_ORDERING_PSEUDO_LEGACY;
inline constexpr Ordering quasi_ordering = CURAND_ORDERING_QUASI_DEFAULT;
using DirectionSet = curandDirectionVectorSet_t;
inline constexpr DirectionSet joe_kuo_32 = CURAND_DIRECTION_VECTORS_32_JOEKUO6;
inline constexpr DirectionSet joe_kuo_64 = CURAND_DIRECTION_VECTORS_64_JOEKUO6;
inline constexpr auto create = curandCreateGenerator;
inline constexpr auto create_on_host = curandCreateGeneratorHost;
inline constexpr auto destroy = curandDestroyGenerator;
inline constexpr auto set_queue = curandSetStream;
inline constexpr auto set_seed = curandSetPseudoRandomGeneratorSeed;
inline constexpr auto set_offset = curandSetGeneratorOffset;
inline constexpr auto set_ordering = curandSetGeneratorOrdering;
inline constexpr auto set_dimensions = curandSetQuasiRandomGeneratorDimensions;
inline constexpr auto generate_seeds = curandGenerateSeeds;
inline constexpr auto generate = curandGenerate;
inline constexpr auto generate_long = curandGenerateLongLong;
inline constexpr auto generate_uniform = curandGenerateUniform;
inline constexpr auto generate_uniform_double = curandGenerateUniformDouble;
inline constexpr auto generate_normal = curandGenerateNormal;
inline constexpr auto generate_normal_double = curandGenerateNormalDouble;
inline constexpr auto generate_log_normal = curandGenerateLogNormal;
inline constexpr auto generate_log_normal_double = curandGenerateLogNormalDouble;
inline constexpr auto get_directions32 = curandGetDirectionVectors32;
inline constexpr auto get_directions64 = curandGetDirectionVectors64;

}  // namespace rng
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
