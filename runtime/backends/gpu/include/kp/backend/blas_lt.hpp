// Described products on a GPU: each name stands for that of cuBLASLt.
#pragma once

#ifndef KP_BACKEND_CUDA
#error "cuBLASLt's calls have no translation for HIP. Use cublasGemmEx."
#endif

#include <cublasLt.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {

using LtHandle = cublasLtHandle_t;
using MatmulAlgorithm = cublasLtMatmulAlgo_t;
using Heuristic = cublasLtMatmulHeuristicResult_t;
using MatrixLayout = cublasLtMatrixLayoutOpaque_t;
using MatrixLayoutHandle = cublasLtMatrixLayout_t;
using Matmul = cublasLtMatmulDescOpaque_t;
using MatmulHandle = cublasLtMatmulDesc_t;
using Preference = cublasLtMatmulPreferenceOpaque_t;
using PreferenceHandle = cublasLtMatmulPreference_t;

using Epilogue = cublasLtEpilogue_t;
inline constexpr Epilogue no_epilogue = CUBLASLT_EPILOGUE_DEFAULT;
inline constexpr Epilogue relu = CUBLASLT_EPILOGUE_RELU;
inline constexpr Epilogue add_bias = CUBLASLT_EPILOGUE_BIAS;
inline constexpr Epilogue bias_and_relu = CUBLASLT_EPILOGUE_RELU_BIAS;
inline constexpr Epilogue gelu = CUBLASLT_EPILOGUE_GELU;
inline constexpr Epilogue bias_and_gelu = CUBLASLT_EPILOGUE_GELU_BIAS;

using LayoutAttribute = cublasLtMatrixLayoutAttribute_t;
inline constexpr LayoutAttribute layout_batch_count = CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT;
inline constexpr LayoutAttribute layout_batch_stride = CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET;

using MatmulAttribute = cublasLtMatmulDescAttributes_t;
inline constexpr MatmulAttribute matmul_scale_type = CUBLASLT_MATMUL_DESC_SCALE_TYPE;
inline constexpr MatmulAttribute matmul_pointer_mode = CUBLASLT_MATMUL_DESC_POINTER_MODE;
inline constexpr MatmulAttribute matmul_operation_a = CUBLASLT_MATMUL_DESC_TRANSA;
inline constexpr MatmulAttribute matmul_operation_b = CUBLASLT_MATMUL_DESC_TRANSB;
inline constexpr MatmulAttribute matmul_epilogue = CUBLASLT_MATMUL_DESC_EPILOGUE;
inline constexpr MatmulAttribute matmul_bias = CUBLASLT_MATMUL_DESC_BIAS_POINTER;

using PreferenceAttribute = cublasLtMatmulPreferenceAttributes_t;
inline constexpr PreferenceAttribute max_workspace_bytes = CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES;

inline constexpr auto create_lt = cublasLtCreate;
inline constexpr auto destroy_lt = cublasLtDestroy;
inline constexpr auto create_layout = cublasLtMatrixLayoutCreate;
inline constexpr auto init_layout = cublasLtMatrixLayoutInit;
inline constexpr auto destroy_layout = cublasLtMatrixLayoutDestroy;
inline constexpr auto set_layout_attribute = cublasLtMatrixLayoutSetAttribute;
inline constexpr auto create_matmul = cublasLtMatmulDescCreate;
inline constexpr auto init_matmul = cublasLtMatmulDescInit;
inline constexpr auto destroy_matmul = cublasLtMatmulDescDestroy;
inline constexpr auto set_matmul_attribute = cublasLtMatmulDescSetAttribute;
inline constexpr auto create_preference = cublasLtMatmulPreferenceCreate;
inline constexpr auto init_preference = cublasLtMatmulPreferenceInit;
inline constexpr auto destroy_preference = cublasLtMatmulPreferenceDestroy;
inline constexpr auto set_preference_attribute = cublasLtMatmulPreferenceSetAttribute;
inline constexpr auto find_algorithms = cublasLtMatmulAlgoGetHeuristic;
inline constexpr auto matmul = cublasLtMatmul;

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
