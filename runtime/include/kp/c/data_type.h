// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// <kp/data_type.hpp> for C files, where kp::a::b<T> is called kp_a_b_T. In C++ these are the kp::
// names themselves.
#pragma once

#include <kp/c_api.h>
#include <kp/c/complex.h>
#include <kp/detail/library_versions.h>

#ifdef __cplusplus
#include <stdio.h>
extern "C++" {
#include <kp/data_type.hpp>
}
#define kp_DataType kp::DataType
#define kp_real_32f kp::real_32f
#define kp_real_64f kp::real_64f
#define kp_real_16f kp::real_16f
#define kp_real_8i kp::real_8i
#define kp_complex_32f kp::complex_32f
#define kp_complex_64f kp::complex_64f
#define kp_complex_16f kp::complex_16f
#define kp_complex_8i kp::complex_8i
#define kp_real_8u kp::real_8u
#define kp_real_32i kp::real_32i
#define kp_real_32u kp::real_32u
#define kp_real_16bf kp::real_16bf
#define kp_complex_16bf kp::complex_16bf

#elif KP_DETAIL_HAS_TOOLKIT
#include <library_types.h>
#define kp_DataType cudaDataType
#define kp_real_32f ((kp_DataType)0)
#define kp_real_64f ((kp_DataType)1)
#define kp_real_16f ((kp_DataType)2)
#define kp_real_8i ((kp_DataType)3)
#define kp_complex_32f ((kp_DataType)4)
#define kp_complex_64f ((kp_DataType)5)
#define kp_complex_16f ((kp_DataType)6)
#define kp_complex_8i ((kp_DataType)7)
#define kp_real_8u ((kp_DataType)8)
#define kp_real_32i ((kp_DataType)10)
#define kp_real_32u ((kp_DataType)12)
#define kp_real_16bf ((kp_DataType)14)
#define kp_complex_16bf ((kp_DataType)15)

#elif KP_DETAIL_HAS_ROCM
#include <kp/backend/hip_names_hide.inc>
#include <hip/library_types.h>
#include <kp/backend/hip_names_restore.inc>
#define kp_DataType hipDataType
#define kp_real_32f ((kp_DataType)0)
#define kp_real_64f ((kp_DataType)1)
#define kp_real_16f ((kp_DataType)2)
#define kp_real_8i ((kp_DataType)3)
#define kp_complex_32f ((kp_DataType)4)
#define kp_complex_64f ((kp_DataType)5)
#define kp_complex_16f ((kp_DataType)6)
#define kp_complex_8i ((kp_DataType)7)
#define kp_real_8u ((kp_DataType)8)
#define kp_real_32i ((kp_DataType)10)
#define kp_real_32u ((kp_DataType)12)
#define kp_real_16bf ((kp_DataType)14)
#define kp_complex_16bf ((kp_DataType)15)

#else
typedef enum kp_DataType {
  kp_real_32f = 0,
  kp_real_64f = 1,
  kp_real_16f = 2,
  kp_real_8i = 3,
  kp_complex_32f = 4,
  kp_complex_64f = 5,
  kp_complex_16f = 6,
  kp_complex_8i = 7,
  kp_real_8u = 8,
  kp_real_32i = 10,
  kp_real_32u = 12,
  kp_real_16bf = 14,
  kp_complex_16bf = 15,
} kp_DataType;
#endif
