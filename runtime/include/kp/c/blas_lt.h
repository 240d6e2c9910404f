// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// <kp/blas_lt.hpp> for C files, where kp::a::b<T> is called kp_a_b_T. In C++ these are the kp::
// names themselves.
#pragma once

#include <kp/c_api.h>
#include <kp/c/complex.h>
#include <kp/detail/library_versions.h>
#include <kp/c/blas.h>

#ifdef __cplusplus
#include <stdio.h>
extern "C++" {
#include <kp/blas_lt.hpp>
}
#define kp_blas_LtHandle kp::blas::LtHandle
#define kp_blas_MatrixLayout kp::blas::MatrixLayout
#define kp_blas_MatrixLayoutHandle kp::blas::MatrixLayoutHandle
#define kp_blas_Matmul kp::blas::Matmul
#define kp_blas_MatmulHandle kp::blas::MatmulHandle
#define kp_blas_Preference kp::blas::Preference
#define kp_blas_PreferenceHandle kp::blas::PreferenceHandle
#define kp_blas_MatmulAlgorithm kp::blas::MatmulAlgorithm
#define kp_blas_Heuristic kp::blas::Heuristic
#define kp_blas_Epilogue kp::blas::Epilogue
#define kp_blas_no_epilogue kp::blas::no_epilogue
#define kp_blas_relu kp::blas::relu
#define kp_blas_add_bias kp::blas::add_bias
#define kp_blas_bias_and_relu kp::blas::bias_and_relu
#define kp_blas_gelu kp::blas::gelu
#define kp_blas_bias_and_gelu kp::blas::bias_and_gelu
#define kp_blas_relu_keeping_mask kp::blas::relu_keeping_mask
#define kp_blas_bias_and_relu_keeping_mask kp::blas::bias_and_relu_keeping_mask
#define kp_blas_relu_gradient kp::blas::relu_gradient
#define kp_blas_relu_and_bias_gradients kp::blas::relu_and_bias_gradients
#define kp_blas_gelu_keeping_input kp::blas::gelu_keeping_input
#define kp_blas_bias_and_gelu_keeping_input kp::blas::bias_and_gelu_keeping_input
#define kp_blas_gelu_gradient kp::blas::gelu_gradient
#define kp_blas_gelu_and_bias_gradients kp::blas::gelu_and_bias_gradients
#define kp_blas_bias_gradient_of_a kp::blas::bias_gradient_of_a
#define kp_blas_bias_gradient_of_b kp::blas::bias_gradient_of_b
#define kp_blas_Order kp::blas::Order
#define kp_blas_by_columns kp::blas::by_columns
#define kp_blas_by_rows kp::blas::by_rows
#define kp_blas_LtPointerMode kp::blas::LtPointerMode
#define kp_blas_lt_host_pointers kp::blas::lt_host_pointers
#define kp_blas_lt_device_pointers kp::blas::lt_device_pointers
#define kp_blas_LayoutAttribute kp::blas::LayoutAttribute
#define kp_blas_layout_batch_count kp::blas::layout_batch_count
#define kp_blas_layout_batch_stride kp::blas::layout_batch_stride
#define kp_blas_layout_type kp::blas::layout_type
#define kp_blas_layout_order kp::blas::layout_order
#define kp_blas_layout_rows kp::blas::layout_rows
#define kp_blas_layout_columns kp::blas::layout_columns
#define kp_blas_layout_leading kp::blas::layout_leading
#define kp_blas_MatmulAttribute kp::blas::MatmulAttribute
#define kp_blas_matmul_scale_type kp::blas::matmul_scale_type
#define kp_blas_matmul_pointer_mode kp::blas::matmul_pointer_mode
#define kp_blas_matmul_operation_a kp::blas::matmul_operation_a
#define kp_blas_matmul_operation_b kp::blas::matmul_operation_b
#define kp_blas_matmul_epilogue kp::blas::matmul_epilogue
#define kp_blas_matmul_bias kp::blas::matmul_bias
#define kp_blas_matmul_compute_type kp::blas::matmul_compute_type
#define kp_blas_matmul_bias_stride kp::blas::matmul_bias_stride
#define kp_blas_matmul_bias_type kp::blas::matmul_bias_type
#define kp_blas_matmul_auxiliary kp::blas::matmul_auxiliary
#define kp_blas_matmul_auxiliary_leading kp::blas::matmul_auxiliary_leading
#define kp_blas_matmul_auxiliary_stride kp::blas::matmul_auxiliary_stride
#define kp_blas_matmul_auxiliary_type kp::blas::matmul_auxiliary_type
#define kp_blas_PreferenceAttribute kp::blas::PreferenceAttribute
#define kp_blas_max_workspace_bytes kp::blas::max_workspace_bytes
#define kp_blas_min_alignment_a kp::blas::min_alignment_a
#define kp_blas_min_alignment_b kp::blas::min_alignment_b
#define kp_blas_min_alignment_c kp::blas::min_alignment_c
#define kp_blas_min_alignment_d kp::blas::min_alignment_d
#define kp_blas_create_lt kp::blas::create_lt
#define kp_blas_destroy_lt kp::blas::destroy_lt
#define kp_blas_create_layout kp::blas::create_layout
#define kp_blas_init_layout kp::blas::init_layout
#define kp_blas_destroy_layout kp::blas::destroy_layout
#define kp_blas_set_layout_attribute kp::blas::set_layout_attribute
#define kp_blas_create_matmul kp::blas::create_matmul
#define kp_blas_init_matmul kp::blas::init_matmul
#define kp_blas_destroy_matmul kp::blas::destroy_matmul
#define kp_blas_set_matmul_attribute kp::blas::set_matmul_attribute
#define kp_blas_create_preference kp::blas::create_preference
#define kp_blas_init_preference kp::blas::init_preference
#define kp_blas_destroy_preference kp::blas::destroy_preference
#define kp_blas_set_preference_attribute kp::blas::set_preference_attribute
#define kp_blas_find_algorithms kp::blas::find_algorithms
#define kp_blas_matmul kp::blas::matmul
#define kp_blas_get_matmul_attribute kp::blas::get_matmul_attribute
#define kp_blas_get_layout_attribute kp::blas::get_layout_attribute

#elif KP_DETAIL_HAS_TOOLKIT
#include <cublasLt.h>
#define kp_blas_LtHandle cublasLtHandle_t
#define kp_blas_MatrixLayout cublasLtMatrixLayoutOpaque_t
typedef kp_blas_MatrixLayout* kp_blas_MatrixLayoutHandle;
#define kp_blas_Matmul cublasLtMatmulDescOpaque_t
typedef kp_blas_Matmul* kp_blas_MatmulHandle;
#define kp_blas_Preference cublasLtMatmulPreferenceOpaque_t
typedef kp_blas_Preference* kp_blas_PreferenceHandle;
#define kp_blas_MatmulAlgorithm cublasLtMatmulAlgo_t
#define kp_blas_Heuristic cublasLtMatmulHeuristicResult_t
#define kp_blas_Epilogue cublasLtEpilogue_t
#define kp_blas_no_epilogue CUBLASLT_EPILOGUE_DEFAULT
#define kp_blas_relu CUBLASLT_EPILOGUE_RELU
#define kp_blas_add_bias CUBLASLT_EPILOGUE_BIAS
#define kp_blas_bias_and_relu CUBLASLT_EPILOGUE_RELU_BIAS
#define kp_blas_gelu CUBLASLT_EPILOGUE_GELU
#define kp_blas_bias_and_gelu CUBLASLT_EPILOGUE_GELU_BIAS
#define kp_blas_relu_keeping_mask CUBLASLT_EPILOGUE_RELU_AUX
#define kp_blas_bias_and_relu_keeping_mask CUBLASLT_EPILOGUE_RELU_AUX_BIAS
#define kp_blas_relu_gradient CUBLASLT_EPILOGUE_DRELU
#define kp_blas_relu_and_bias_gradients CUBLASLT_EPILOGUE_DRELU_BGRAD
#define kp_blas_gelu_keeping_input CUBLASLT_EPILOGUE_GELU_AUX
#define kp_blas_bias_and_gelu_keeping_input CUBLASLT_EPILOGUE_GELU_AUX_BIAS
#define kp_blas_gelu_gradient CUBLASLT_EPILOGUE_DGELU
#define kp_blas_gelu_and_bias_gradients CUBLASLT_EPILOGUE_DGELU_BGRAD
#define kp_blas_bias_gradient_of_a CUBLASLT_EPILOGUE_BGRADA
#define kp_blas_bias_gradient_of_b CUBLASLT_EPILOGUE_BGRADB
#define kp_blas_Order cublasLtOrder_t
#define kp_blas_by_columns CUBLASLT_ORDER_COL
#define kp_blas_by_rows CUBLASLT_ORDER_ROW
#define kp_blas_LtPointerMode cublasLtPointerMode_t
#define kp_blas_lt_host_pointers CUBLASLT_POINTER_MODE_HOST
#define kp_blas_lt_device_pointers CUBLASLT_POINTER_MODE_DEVICE
#define kp_blas_LayoutAttribute cublasLtMatrixLayoutAttribute_t
#define kp_blas_layout_batch_count CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT
#define kp_blas_layout_batch_stride CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET
#define kp_blas_layout_type CUBLASLT_MATRIX_LAYOUT_TYPE
#define kp_blas_layout_order CUBLASLT_MATRIX_LAYOUT_ORDER
#define kp_blas_layout_rows CUBLASLT_MATRIX_LAYOUT_ROWS
#define kp_blas_layout_columns CUBLASLT_MATRIX_LAYOUT_COLS
#define kp_blas_layout_leading CUBLASLT_MATRIX_LAYOUT_LD
#define kp_blas_MatmulAttribute cublasLtMatmulDescAttributes_t
#define kp_blas_matmul_scale_type CUBLASLT_MATMUL_DESC_SCALE_TYPE
#define kp_blas_matmul_pointer_mode CUBLASLT_MATMUL_DESC_POINTER_MODE
#define kp_blas_matmul_operation_a CUBLASLT_MATMUL_DESC_TRANSA
#define kp_blas_matmul_operation_b CUBLASLT_MATMUL_DESC_TRANSB
#define kp_blas_matmul_epilogue CUBLASLT_MATMUL_DESC_EPILOGUE
#define kp_blas_matmul_bias CUBLASLT_MATMUL_DESC_BIAS_POINTER
#define kp_blas_matmul_compute_type CUBLASLT_MATMUL_DESC_COMPUTE_TYPE
#define kp_blas_matmul_bias_stride CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE
#define kp_blas_matmul_bias_type CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE
#define kp_blas_matmul_auxiliary CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER
#define kp_blas_matmul_auxiliary_leading CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD
#define kp_blas_matmul_auxiliary_stride CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE
#define kp_blas_matmul_auxiliary_type CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE
#define kp_blas_PreferenceAttribute cublasLtMatmulPreferenceAttributes_t
#define kp_blas_max_workspace_bytes CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES
#define kp_blas_min_alignment_a CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES
#define kp_blas_min_alignment_b CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES
#define kp_blas_min_alignment_c CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES
#define kp_blas_min_alignment_d CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES
#define kp_blas_create_lt cublasLtCreate
#define kp_blas_destroy_lt cublasLtDestroy
#define kp_blas_create_layout cublasLtMatrixLayoutCreate
#define kp_blas_init_layout cublasLtMatrixLayoutInit
#define kp_blas_destroy_layout cublasLtMatrixLayoutDestroy
#define kp_blas_set_layout_attribute cublasLtMatrixLayoutSetAttribute
#define kp_blas_create_matmul cublasLtMatmulDescCreate
#define kp_blas_init_matmul cublasLtMatmulDescInit
#define kp_blas_destroy_matmul cublasLtMatmulDescDestroy
#define kp_blas_set_matmul_attribute cublasLtMatmulDescSetAttribute
#define kp_blas_create_preference cublasLtMatmulPreferenceCreate
#define kp_blas_init_preference cublasLtMatmulPreferenceInit
#define kp_blas_destroy_preference cublasLtMatmulPreferenceDestroy
#define kp_blas_set_preference_attribute cublasLtMatmulPreferenceSetAttribute
#define kp_blas_find_algorithms cublasLtMatmulAlgoGetHeuristic
#define kp_blas_matmul cublasLtMatmul
#define kp_blas_get_matmul_attribute cublasLtMatmulDescGetAttribute
#define kp_blas_get_layout_attribute cublasLtMatrixLayoutGetAttribute

#else
typedef struct kp_blas_Context* kp_blas_LtHandle;
typedef struct kp_blas_MatrixLayout {
  uint64_t data[8];
} kp_blas_MatrixLayout;
typedef kp_blas_MatrixLayout* kp_blas_MatrixLayoutHandle;
typedef struct kp_blas_Matmul {
  uint64_t data[32];
} kp_blas_Matmul;
typedef kp_blas_Matmul* kp_blas_MatmulHandle;
typedef struct kp_blas_Preference {
  uint64_t data[8];
} kp_blas_Preference;
typedef kp_blas_Preference* kp_blas_PreferenceHandle;
typedef struct kp_blas_MatmulAlgorithm {
  uint64_t data[8];
} kp_blas_MatmulAlgorithm;
typedef struct kp_blas_Heuristic {
  kp_blas_MatmulAlgorithm algo;
  size_t workspaceSize;
  kp_blas_Status state;
  float wavesCount;
  int reserved[4];
} kp_blas_Heuristic;
typedef enum kp_blas_Epilogue {
  kp_blas_no_epilogue = 1,
  kp_blas_relu = 2,
  kp_blas_add_bias = 4,
  kp_blas_bias_and_relu = 6,
  kp_blas_gelu = 32,
  kp_blas_bias_and_gelu = 36,
  kp_blas_relu_keeping_mask = 130,
  kp_blas_bias_and_relu_keeping_mask = 134,
  kp_blas_relu_gradient = 136,
  kp_blas_relu_and_bias_gradients = 152,
  kp_blas_gelu_keeping_input = 160,
  kp_blas_bias_and_gelu_keeping_input = 164,
  kp_blas_gelu_gradient = 192,
  kp_blas_gelu_and_bias_gradients = 208,
  kp_blas_bias_gradient_of_a = 256,
  kp_blas_bias_gradient_of_b = 512,
} kp_blas_Epilogue;
typedef enum kp_blas_Order {
  kp_blas_by_columns = 0,
  kp_blas_by_rows = 1,
} kp_blas_Order;
typedef enum kp_blas_LtPointerMode {
  kp_blas_lt_host_pointers = 0,
  kp_blas_lt_device_pointers = 1,
} kp_blas_LtPointerMode;
typedef enum kp_blas_LayoutAttribute {
  kp_blas_layout_batch_count = 5,
  kp_blas_layout_batch_stride = 6,
  kp_blas_layout_type = 0,
  kp_blas_layout_order = 1,
  kp_blas_layout_rows = 2,
  kp_blas_layout_columns = 3,
  kp_blas_layout_leading = 4,
} kp_blas_LayoutAttribute;
typedef enum kp_blas_MatmulAttribute {
  kp_blas_matmul_scale_type = 1,
  kp_blas_matmul_pointer_mode = 2,
  kp_blas_matmul_operation_a = 3,
  kp_blas_matmul_operation_b = 4,
  kp_blas_matmul_epilogue = 7,
  kp_blas_matmul_bias = 8,
  kp_blas_matmul_compute_type = 0,
  kp_blas_matmul_bias_stride = 10,
  kp_blas_matmul_bias_type = 26,
  kp_blas_matmul_auxiliary = 11,
  kp_blas_matmul_auxiliary_leading = 12,
  kp_blas_matmul_auxiliary_stride = 13,
  kp_blas_matmul_auxiliary_type = 22,
} kp_blas_MatmulAttribute;
typedef enum kp_blas_PreferenceAttribute {
  kp_blas_max_workspace_bytes = 1,
  kp_blas_min_alignment_a = 5,
  kp_blas_min_alignment_b = 6,
  kp_blas_min_alignment_c = 7,
  kp_blas_min_alignment_d = 8,
} kp_blas_PreferenceAttribute;
kp_blas_Status kp_blas_create_lt(kp_blas_LtHandle*);
kp_blas_Status kp_blas_destroy_lt(kp_blas_LtHandle);
kp_blas_Status kp_blas_create_layout(kp_blas_MatrixLayoutHandle*, kp_DataType, uint64_t, uint64_t, int64_t);
kp_blas_Status kp_blas_init_layout(kp_blas_MatrixLayoutHandle, kp_DataType, uint64_t, uint64_t, int64_t);
kp_blas_Status kp_blas_destroy_layout(kp_blas_MatrixLayoutHandle);
kp_blas_Status kp_blas_set_layout_attribute(kp_blas_MatrixLayoutHandle, kp_blas_LayoutAttribute, const void*, size_t);
kp_blas_Status kp_blas_create_matmul(kp_blas_MatmulHandle*, kp_blas_ComputeType, kp_DataType);
kp_blas_Status kp_blas_init_matmul(kp_blas_MatmulHandle, kp_blas_ComputeType, kp_DataType);
kp_blas_Status kp_blas_destroy_matmul(kp_blas_MatmulHandle);
kp_blas_Status kp_blas_set_matmul_attribute(kp_blas_MatmulHandle, kp_blas_MatmulAttribute, const void*, size_t);
kp_blas_Status kp_blas_create_preference(kp_blas_PreferenceHandle*);
kp_blas_Status kp_blas_init_preference(kp_blas_PreferenceHandle);
kp_blas_Status kp_blas_destroy_preference(kp_blas_PreferenceHandle);
kp_blas_Status kp_blas_set_preference_attribute(kp_blas_PreferenceHandle, kp_blas_PreferenceAttribute, const void*, size_t);
kp_blas_Status kp_blas_find_algorithms(kp_blas_LtHandle, kp_blas_MatmulHandle, kp_blas_MatrixLayoutHandle, kp_blas_MatrixLayoutHandle, kp_blas_MatrixLayoutHandle, kp_blas_MatrixLayoutHandle, kp_blas_PreferenceHandle, int, kp_blas_Heuristic*, int*);
kp_blas_Status kp_blas_matmul(kp_blas_LtHandle, kp_blas_MatmulHandle, const void*, const void*, kp_blas_MatrixLayoutHandle, const void*, kp_blas_MatrixLayoutHandle, const void*, const void*, kp_blas_MatrixLayoutHandle, void*, kp_blas_MatrixLayoutHandle, const kp_blas_MatmulAlgorithm*, void*, size_t, kp_QueueHandle);
kp_blas_Status kp_blas_get_matmul_attribute(kp_blas_MatmulHandle, kp_blas_MatmulAttribute, void*, size_t, size_t*);
kp_blas_Status kp_blas_get_layout_attribute(kp_blas_MatrixLayoutHandle, kp_blas_LayoutAttribute, void*, size_t, size_t*);
#endif
