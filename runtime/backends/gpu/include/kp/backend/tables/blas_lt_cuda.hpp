// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Matrix products that objects describe.
#pragma once

#include <kp/backend/native_library.hpp>

#include <cublasLt.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {

using LtHandle = cublasLtHandle_t;
using MatrixLayout = cublasLtMatrixLayoutOpaque_t;
using MatrixLayoutHandle = MatrixLayout*;
using Matmul = cublasLtMatmulDescOpaque_t;
using MatmulHandle = Matmul*;
using Preference = cublasLtMatmulPreferenceOpaque_t;
using PreferenceHandle = Preference*;
using MatmulAlgorithm = cublasLtMatmulAlgo_t;
using Heuristic = cublasLtMatmulHeuristicResult_t;
using Epilogue = cublasLtEpilogue_t;
inline constexpr Epilogue no_epilogue = CUBLASLT_EPILOGUE_DEFAULT;
inline constexpr Epilogue relu = CUBLASLT_EPILOGUE_RELU;
inline constexpr Epilogue add_bias = CUBLASLT_EPILOGUE_BIAS;
inline constexpr Epilogue bias_and_relu = CUBLASLT_EPILOGUE_RELU_BIAS;
inline constexpr Epilogue gelu = CUBLASLT_EPILOGUE_GELU;
inline constexpr Epilogue bias_and_gelu = CUBLASLT_EPILOGUE_GELU_BIAS;
inline constexpr Epilogue relu_keeping_mask = CUBLASLT_EPILOGUE_RELU_AUX;
inline constexpr Epilogue bias_and_relu_keeping_mask = CUBLASLT_EPILOGUE_RELU_AUX_BIAS;
inline constexpr Epilogue relu_gradient = CUBLASLT_EPILOGUE_DRELU;
inline constexpr Epilogue relu_and_bias_gradients = CUBLASLT_EPILOGUE_DRELU_BGRAD;
inline constexpr Epilogue gelu_keeping_input = CUBLASLT_EPILOGUE_GELU_AUX;
inline constexpr Epilogue bias_and_gelu_keeping_input = CUBLASLT_EPILOGUE_GELU_AUX_BIAS;
inline constexpr Epilogue gelu_gradient = CUBLASLT_EPILOGUE_DGELU;
inline constexpr Epilogue gelu_and_bias_gradients = CUBLASLT_EPILOGUE_DGELU_BGRAD;
inline constexpr Epilogue bias_gradient_of_a = CUBLASLT_EPILOGUE_BGRADA;
inline constexpr Epilogue bias_gradient_of_b = CUBLASLT_EPILOGUE_BGRADB;
using Order = cublasLtOrder_t;
inline constexpr Order by_columns = CUBLASLT_ORDER_COL;
inline constexpr Order by_rows = CUBLASLT_ORDER_ROW;
using LtPointerMode = cublasLtPointerMode_t;
inline constexpr LtPointerMode lt_host_pointers = CUBLASLT_POINTER_MODE_HOST;
inline constexpr LtPointerMode lt_device_pointers = CUBLASLT_POINTER_MODE_DEVICE;
using LayoutAttribute = cublasLtMatrixLayoutAttribute_t;
inline constexpr LayoutAttribute layout_batch_count = CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT;
inline constexpr LayoutAttribute layout_batch_stride = CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET;
inline constexpr LayoutAttribute layout_type = CUBLASLT_MATRIX_LAYOUT_TYPE;
inline constexpr LayoutAttribute layout_order = CUBLASLT_MATRIX_LAYOUT_ORDER;
inline constexpr LayoutAttribute layout_rows = CUBLASLT_MATRIX_LAYOUT_ROWS;
inline constexpr LayoutAttribute layout_columns = CUBLASLT_MATRIX_LAYOUT_COLS;
inline constexpr LayoutAttribute layout_leading = CUBLASLT_MATRIX_LAYOUT_LD;
using MatmulAttribute = cublasLtMatmulDescAttributes_t;
inline constexpr MatmulAttribute matmul_scale_type = CUBLASLT_MATMUL_DESC_SCALE_TYPE;
inline constexpr MatmulAttribute matmul_pointer_mode = CUBLASLT_MATMUL_DESC_POINTER_MODE;
inline constexpr MatmulAttribute matmul_operation_a = CUBLASLT_MATMUL_DESC_TRANSA;
inline constexpr MatmulAttribute matmul_operation_b = CUBLASLT_MATMUL_DESC_TRANSB;
inline constexpr MatmulAttribute matmul_epilogue = CUBLASLT_MATMUL_DESC_EPILOGUE;
inline constexpr MatmulAttribute matmul_bias = CUBLASLT_MATMUL_DESC_BIAS_POINTER;
inline constexpr MatmulAttribute matmul_compute_type = CUBLASLT_MATMUL_DESC_COMPUTE_TYPE;
inline constexpr MatmulAttribute matmul_bias_stride = CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE;
inline constexpr MatmulAttribute matmul_bias_type = CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE;
inline constexpr MatmulAttribute matmul_auxiliary = CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER;
inline constexpr MatmulAttribute matmul_auxiliary_leading = CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD;
inline constexpr MatmulAttribute matmul_auxiliary_stride = CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE;
inline constexpr MatmulAttribute matmul_auxiliary_type = CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE;
using PreferenceAttribute = cublasLtMatmulPreferenceAttributes_t;
inline constexpr PreferenceAttribute max_workspace_bytes = CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES;
inline constexpr PreferenceAttribute min_alignment_a = CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES;
inline constexpr PreferenceAttribute min_alignment_b = CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES;
inline constexpr PreferenceAttribute min_alignment_c = CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES;
inline constexpr PreferenceAttribute min_alignment_d = CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES;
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
inline constexpr auto get_matmul_attribute = cublasLtMatmulDescGetAttribute;
inline constexpr auto get_layout_attribute = cublasLtMatrixLayoutGetAttribute;

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
