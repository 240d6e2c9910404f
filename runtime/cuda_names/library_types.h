// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
#pragma once

#include "kp_cuda_names.h"
#include <kp/c/data_type.h>

#define cudaDataType kp_DataType
#define cudaDataType_t kp_DataType
#define CUDA_R_32F kp_real_32f
#define CUDA_R_64F kp_real_64f
#define CUDA_R_16F kp_real_16f
#define CUDA_R_8I kp_real_8i
#define CUDA_C_32F kp_complex_32f
#define CUDA_C_64F kp_complex_64f
#define CUDA_C_16F kp_complex_16f
#define CUDA_C_8I kp_complex_8i
#define CUDA_R_8U kp_real_8u
#define CUDA_R_32I kp_real_32i
#define CUDA_R_32U kp_real_32u
#define CUDA_R_16BF kp_real_16bf
#define CUDA_C_16BF kp_complex_16bf
