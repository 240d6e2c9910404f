// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The functions of <kp/c/blas.h>.
#include <kp/detail/config.hpp>

#if !KP_DETAIL_HAS_TOOLKIT && !KP_DETAIL_HAS_ROCM
#include <kp/c/blas.h>

extern "C" {
#undef kp_blas_create
kp_blas_Status kp_blas_create(kp_blas_Handle* p0) { return kp::blas::create(p0); }
#undef kp_blas_destroy
kp_blas_Status kp_blas_destroy(kp_blas_Handle p0) { return kp::blas::destroy(p0); }
#undef kp_blas_set_queue
kp_blas_Status kp_blas_set_queue(kp_blas_Handle p0, kp_QueueHandle p1) { return kp::blas::set_queue(p0, p1); }
#undef kp_blas_get_queue
kp_blas_Status kp_blas_get_queue(kp_blas_Handle p0, kp_QueueHandle* p1) { return kp::blas::get_queue(p0, p1); }
#undef kp_blas_set_pointer_mode
kp_blas_Status kp_blas_set_pointer_mode(kp_blas_Handle p0, kp_blas_PointerMode p1) { return kp::blas::set_pointer_mode(p0, p1); }
#undef kp_blas_get_pointer_mode
kp_blas_Status kp_blas_get_pointer_mode(kp_blas_Handle p0, kp_blas_PointerMode* p1) { return kp::blas::get_pointer_mode(p0, p1); }
#undef kp_blas_set_math_mode
kp_blas_Status kp_blas_set_math_mode(kp_blas_Handle p0, kp_blas_MathMode p1) { return kp::blas::set_math_mode(p0, p1); }
#undef kp_blas_get_math_mode
kp_blas_Status kp_blas_get_math_mode(kp_blas_Handle p0, kp_blas_MathMode* p1) { return kp::blas::get_math_mode(p0, p1); }
#undef kp_blas_set_atomics_mode
kp_blas_Status kp_blas_set_atomics_mode(kp_blas_Handle p0, kp_blas_AtomicsMode p1) { return kp::blas::set_atomics_mode(p0, p1); }
#undef kp_blas_get_atomics_mode
kp_blas_Status kp_blas_get_atomics_mode(kp_blas_Handle p0, kp_blas_AtomicsMode* p1) { return kp::blas::get_atomics_mode(p0, p1); }
#undef kp_blas_set_vector
kp_blas_Status kp_blas_set_vector(int p0, int p1, const void* p2, int p3, void* p4, int p5) { return kp::blas::set_vector(p0, p1, p2, p3, p4, p5); }
#undef kp_blas_get_vector
kp_blas_Status kp_blas_get_vector(int p0, int p1, const void* p2, int p3, void* p4, int p5) { return kp::blas::get_vector(p0, p1, p2, p3, p4, p5); }
#undef kp_blas_set_matrix
kp_blas_Status kp_blas_set_matrix(int p0, int p1, int p2, const void* p3, int p4, void* p5, int p6) { return kp::blas::set_matrix(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_get_matrix
kp_blas_Status kp_blas_get_matrix(int p0, int p1, int p2, const void* p3, int p4, void* p5, int p6) { return kp::blas::get_matrix(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_set_vector_async
kp_blas_Status kp_blas_set_vector_async(int p0, int p1, const void* p2, int p3, void* p4, int p5, kp_QueueHandle p6) { return kp::blas::set_vector_async(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_get_vector_async
kp_blas_Status kp_blas_get_vector_async(int p0, int p1, const void* p2, int p3, void* p4, int p5, kp_QueueHandle p6) { return kp::blas::get_vector_async(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_set_matrix_async
kp_blas_Status kp_blas_set_matrix_async(int p0, int p1, int p2, const void* p3, int p4, void* p5, int p6, kp_QueueHandle p7) { return kp::blas::set_matrix_async(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_blas_get_matrix_async
kp_blas_Status kp_blas_get_matrix_async(int p0, int p1, int p2, const void* p3, int p4, void* p5, int p6, kp_QueueHandle p7) { return kp::blas::get_matrix_async(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_blas_get_status_string
const char* kp_blas_get_status_string(kp_blas_Status p0) { return kp::blas::get_status_string(p0); }
#undef kp_blas_set_workspace
kp_blas_Status kp_blas_set_workspace(kp_blas_Handle p0, void* p1, size_t p2) { return kp::blas::set_workspace(p0, p1, p2); }
#undef kp_blas_get_version
kp_blas_Status kp_blas_get_version(kp_blas_Handle p0, int* p1) { return kp::blas::get_version(p0, p1); }
#undef kp_blas_get_status_name
const char* kp_blas_get_status_name(kp_blas_Status p0) { return kp::blas::get_status_name(p0); }
#undef kp_blas_axpy_float
kp_blas_Status kp_blas_axpy_float(kp_blas_Handle p0, int p1, const float* p2, const float* p3, int p4, float* p5, int p6) { return kp::blas::axpy<float>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_axpy_double
kp_blas_Status kp_blas_axpy_double(kp_blas_Handle p0, int p1, const double* p2, const double* p3, int p4, double* p5, int p6) { return kp::blas::axpy<double>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_axpy_float2
kp_blas_Status kp_blas_axpy_float2(kp_blas_Handle p0, int p1, const float2* p2, const float2* p3, int p4, float2* p5, int p6) { return kp::blas::axpy<float2>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_axpy_double2
kp_blas_Status kp_blas_axpy_double2(kp_blas_Handle p0, int p1, const double2* p2, const double2* p3, int p4, double2* p5, int p6) { return kp::blas::axpy<double2>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_copy_float
kp_blas_Status kp_blas_copy_float(kp_blas_Handle p0, int p1, const float* p2, int p3, float* p4, int p5) { return kp::blas::copy<float>(p0, p1, p2, p3, p4, p5); }
#undef kp_blas_copy_double
kp_blas_Status kp_blas_copy_double(kp_blas_Handle p0, int p1, const double* p2, int p3, double* p4, int p5) { return kp::blas::copy<double>(p0, p1, p2, p3, p4, p5); }
#undef kp_blas_copy_float2
kp_blas_Status kp_blas_copy_float2(kp_blas_Handle p0, int p1, const float2* p2, int p3, float2* p4, int p5) { return kp::blas::copy<float2>(p0, p1, p2, p3, p4, p5); }
#undef kp_blas_copy_double2
kp_blas_Status kp_blas_copy_double2(kp_blas_Handle p0, int p1, const double2* p2, int p3, double2* p4, int p5) { return kp::blas::copy<double2>(p0, p1, p2, p3, p4, p5); }
#undef kp_blas_swap_float
kp_blas_Status kp_blas_swap_float(kp_blas_Handle p0, int p1, float* p2, int p3, float* p4, int p5) { return kp::blas::swap<float>(p0, p1, p2, p3, p4, p5); }
#undef kp_blas_swap_double
kp_blas_Status kp_blas_swap_double(kp_blas_Handle p0, int p1, double* p2, int p3, double* p4, int p5) { return kp::blas::swap<double>(p0, p1, p2, p3, p4, p5); }
#undef kp_blas_swap_float2
kp_blas_Status kp_blas_swap_float2(kp_blas_Handle p0, int p1, float2* p2, int p3, float2* p4, int p5) { return kp::blas::swap<float2>(p0, p1, p2, p3, p4, p5); }
#undef kp_blas_swap_double2
kp_blas_Status kp_blas_swap_double2(kp_blas_Handle p0, int p1, double2* p2, int p3, double2* p4, int p5) { return kp::blas::swap<double2>(p0, p1, p2, p3, p4, p5); }
#undef kp_blas_scal_float
kp_blas_Status kp_blas_scal_float(kp_blas_Handle p0, int p1, const float* p2, float* p3, int p4) { return kp::blas::scal<float>(p0, p1, p2, p3, p4); }
#undef kp_blas_scal_double
kp_blas_Status kp_blas_scal_double(kp_blas_Handle p0, int p1, const double* p2, double* p3, int p4) { return kp::blas::scal<double>(p0, p1, p2, p3, p4); }
#undef kp_blas_scal_float2
kp_blas_Status kp_blas_scal_float2(kp_blas_Handle p0, int p1, const float2* p2, float2* p3, int p4) { return kp::blas::scal<float2>(p0, p1, p2, p3, p4); }
#undef kp_blas_scal_double2
kp_blas_Status kp_blas_scal_double2(kp_blas_Handle p0, int p1, const double2* p2, double2* p3, int p4) { return kp::blas::scal<double2>(p0, p1, p2, p3, p4); }
#undef kp_blas_rot_float
kp_blas_Status kp_blas_rot_float(kp_blas_Handle p0, int p1, float* p2, int p3, float* p4, int p5, const float* p6, const float* p7) { return kp::blas::rot<float>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_blas_rot_double
kp_blas_Status kp_blas_rot_double(kp_blas_Handle p0, int p1, double* p2, int p3, double* p4, int p5, const double* p6, const double* p7) { return kp::blas::rot<double>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_blas_dot_float
kp_blas_Status kp_blas_dot_float(kp_blas_Handle p0, int p1, const float* p2, int p3, const float* p4, int p5, float* p6) { return kp::blas::dot<float>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_dot_double
kp_blas_Status kp_blas_dot_double(kp_blas_Handle p0, int p1, const double* p2, int p3, const double* p4, int p5, double* p6) { return kp::blas::dot<double>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_dotu_float2
kp_blas_Status kp_blas_dotu_float2(kp_blas_Handle p0, int p1, const float2* p2, int p3, const float2* p4, int p5, float2* p6) { return kp::blas::dotu<float2>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_dotu_double2
kp_blas_Status kp_blas_dotu_double2(kp_blas_Handle p0, int p1, const double2* p2, int p3, const double2* p4, int p5, double2* p6) { return kp::blas::dotu<double2>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_dotc_float2
kp_blas_Status kp_blas_dotc_float2(kp_blas_Handle p0, int p1, const float2* p2, int p3, const float2* p4, int p5, float2* p6) { return kp::blas::dotc<float2>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_dotc_double2
kp_blas_Status kp_blas_dotc_double2(kp_blas_Handle p0, int p1, const double2* p2, int p3, const double2* p4, int p5, double2* p6) { return kp::blas::dotc<double2>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_gemv_float
kp_blas_Status kp_blas_gemv_float(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const float* p4, const float* p5, int p6, const float* p7, int p8, const float* p9, float* p10, int p11) { return kp::blas::gemv<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_blas_gemv_double
kp_blas_Status kp_blas_gemv_double(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const double* p4, const double* p5, int p6, const double* p7, int p8, const double* p9, double* p10, int p11) { return kp::blas::gemv<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_blas_gemv_float2
kp_blas_Status kp_blas_gemv_float2(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const float2* p4, const float2* p5, int p6, const float2* p7, int p8, const float2* p9, float2* p10, int p11) { return kp::blas::gemv<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_blas_gemv_double2
kp_blas_Status kp_blas_gemv_double2(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const double2* p4, const double2* p5, int p6, const double2* p7, int p8, const double2* p9, double2* p10, int p11) { return kp::blas::gemv<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_blas_gbmv_float
kp_blas_Status kp_blas_gbmv_float(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, int p4, int p5, const float* p6, const float* p7, int p8, const float* p9, int p10, const float* p11, float* p12, int p13) { return kp::blas::gbmv<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_blas_gbmv_double
kp_blas_Status kp_blas_gbmv_double(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, int p4, int p5, const double* p6, const double* p7, int p8, const double* p9, int p10, const double* p11, double* p12, int p13) { return kp::blas::gbmv<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_blas_gbmv_float2
kp_blas_Status kp_blas_gbmv_float2(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, int p4, int p5, const float2* p6, const float2* p7, int p8, const float2* p9, int p10, const float2* p11, float2* p12, int p13) { return kp::blas::gbmv<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_blas_gbmv_double2
kp_blas_Status kp_blas_gbmv_double2(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, int p4, int p5, const double2* p6, const double2* p7, int p8, const double2* p9, int p10, const double2* p11, double2* p12, int p13) { return kp::blas::gbmv<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_blas_ger_float
kp_blas_Status kp_blas_ger_float(kp_blas_Handle p0, int p1, int p2, const float* p3, const float* p4, int p5, const float* p6, int p7, float* p8, int p9) { return kp::blas::ger<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_blas_ger_double
kp_blas_Status kp_blas_ger_double(kp_blas_Handle p0, int p1, int p2, const double* p3, const double* p4, int p5, const double* p6, int p7, double* p8, int p9) { return kp::blas::ger<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_blas_geru_float2
kp_blas_Status kp_blas_geru_float2(kp_blas_Handle p0, int p1, int p2, const float2* p3, const float2* p4, int p5, const float2* p6, int p7, float2* p8, int p9) { return kp::blas::geru<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_blas_geru_double2
kp_blas_Status kp_blas_geru_double2(kp_blas_Handle p0, int p1, int p2, const double2* p3, const double2* p4, int p5, const double2* p6, int p7, double2* p8, int p9) { return kp::blas::geru<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_blas_gerc_float2
kp_blas_Status kp_blas_gerc_float2(kp_blas_Handle p0, int p1, int p2, const float2* p3, const float2* p4, int p5, const float2* p6, int p7, float2* p8, int p9) { return kp::blas::gerc<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_blas_gerc_double2
kp_blas_Status kp_blas_gerc_double2(kp_blas_Handle p0, int p1, int p2, const double2* p3, const double2* p4, int p5, const double2* p6, int p7, double2* p8, int p9) { return kp::blas::gerc<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_blas_symv_float
kp_blas_Status kp_blas_symv_float(kp_blas_Handle p0, kp_blas_FillMode p1, int p2, const float* p3, const float* p4, int p5, const float* p6, int p7, const float* p8, float* p9, int p10) { return kp::blas::symv<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_symv_double
kp_blas_Status kp_blas_symv_double(kp_blas_Handle p0, kp_blas_FillMode p1, int p2, const double* p3, const double* p4, int p5, const double* p6, int p7, const double* p8, double* p9, int p10) { return kp::blas::symv<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_hemv_float2
kp_blas_Status kp_blas_hemv_float2(kp_blas_Handle p0, kp_blas_FillMode p1, int p2, const float2* p3, const float2* p4, int p5, const float2* p6, int p7, const float2* p8, float2* p9, int p10) { return kp::blas::hemv<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_hemv_double2
kp_blas_Status kp_blas_hemv_double2(kp_blas_Handle p0, kp_blas_FillMode p1, int p2, const double2* p3, const double2* p4, int p5, const double2* p6, int p7, const double2* p8, double2* p9, int p10) { return kp::blas::hemv<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_syr_float
kp_blas_Status kp_blas_syr_float(kp_blas_Handle p0, kp_blas_FillMode p1, int p2, const float* p3, const float* p4, int p5, float* p6, int p7) { return kp::blas::syr<float>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_blas_syr_double
kp_blas_Status kp_blas_syr_double(kp_blas_Handle p0, kp_blas_FillMode p1, int p2, const double* p3, const double* p4, int p5, double* p6, int p7) { return kp::blas::syr<double>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_blas_syr2_float
kp_blas_Status kp_blas_syr2_float(kp_blas_Handle p0, kp_blas_FillMode p1, int p2, const float* p3, const float* p4, int p5, const float* p6, int p7, float* p8, int p9) { return kp::blas::syr2<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_blas_syr2_double
kp_blas_Status kp_blas_syr2_double(kp_blas_Handle p0, kp_blas_FillMode p1, int p2, const double* p3, const double* p4, int p5, const double* p6, int p7, double* p8, int p9) { return kp::blas::syr2<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_blas_trmv_float
kp_blas_Status kp_blas_trmv_float(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, kp_blas_Diagonal p3, int p4, const float* p5, int p6, float* p7, int p8) { return kp::blas::trmv<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_blas_trmv_double
kp_blas_Status kp_blas_trmv_double(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, kp_blas_Diagonal p3, int p4, const double* p5, int p6, double* p7, int p8) { return kp::blas::trmv<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_blas_trmv_float2
kp_blas_Status kp_blas_trmv_float2(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, kp_blas_Diagonal p3, int p4, const float2* p5, int p6, float2* p7, int p8) { return kp::blas::trmv<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_blas_trmv_double2
kp_blas_Status kp_blas_trmv_double2(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, kp_blas_Diagonal p3, int p4, const double2* p5, int p6, double2* p7, int p8) { return kp::blas::trmv<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_blas_trsv_float
kp_blas_Status kp_blas_trsv_float(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, kp_blas_Diagonal p3, int p4, const float* p5, int p6, float* p7, int p8) { return kp::blas::trsv<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_blas_trsv_double
kp_blas_Status kp_blas_trsv_double(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, kp_blas_Diagonal p3, int p4, const double* p5, int p6, double* p7, int p8) { return kp::blas::trsv<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_blas_trsv_float2
kp_blas_Status kp_blas_trsv_float2(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, kp_blas_Diagonal p3, int p4, const float2* p5, int p6, float2* p7, int p8) { return kp::blas::trsv<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_blas_trsv_double2
kp_blas_Status kp_blas_trsv_double2(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, kp_blas_Diagonal p3, int p4, const double2* p5, int p6, double2* p7, int p8) { return kp::blas::trsv<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_blas_gemm_float
kp_blas_Status kp_blas_gemm_float(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const float* p6, const float* p7, int p8, const float* p9, int p10, const float* p11, float* p12, int p13) { return kp::blas::gemm<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_blas_gemm_double
kp_blas_Status kp_blas_gemm_double(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const double* p6, const double* p7, int p8, const double* p9, int p10, const double* p11, double* p12, int p13) { return kp::blas::gemm<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_blas_gemm_float2
kp_blas_Status kp_blas_gemm_float2(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const float2* p6, const float2* p7, int p8, const float2* p9, int p10, const float2* p11, float2* p12, int p13) { return kp::blas::gemm<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_blas_gemm_double2
kp_blas_Status kp_blas_gemm_double2(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const double2* p6, const double2* p7, int p8, const double2* p9, int p10, const double2* p11, double2* p12, int p13) { return kp::blas::gemm<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_blas_symm_float
kp_blas_Status kp_blas_symm_float(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, int p3, int p4, const float* p5, const float* p6, int p7, const float* p8, int p9, const float* p10, float* p11, int p12) { return kp::blas::symm<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_symm_double
kp_blas_Status kp_blas_symm_double(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, int p3, int p4, const double* p5, const double* p6, int p7, const double* p8, int p9, const double* p10, double* p11, int p12) { return kp::blas::symm<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_symm_float2
kp_blas_Status kp_blas_symm_float2(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, int p3, int p4, const float2* p5, const float2* p6, int p7, const float2* p8, int p9, const float2* p10, float2* p11, int p12) { return kp::blas::symm<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_symm_double2
kp_blas_Status kp_blas_symm_double2(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, int p3, int p4, const double2* p5, const double2* p6, int p7, const double2* p8, int p9, const double2* p10, double2* p11, int p12) { return kp::blas::symm<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_hemm_float2
kp_blas_Status kp_blas_hemm_float2(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, int p3, int p4, const float2* p5, const float2* p6, int p7, const float2* p8, int p9, const float2* p10, float2* p11, int p12) { return kp::blas::hemm<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_hemm_double2
kp_blas_Status kp_blas_hemm_double2(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, int p3, int p4, const double2* p5, const double2* p6, int p7, const double2* p8, int p9, const double2* p10, double2* p11, int p12) { return kp::blas::hemm<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_syrk_float
kp_blas_Status kp_blas_syrk_float(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, int p3, int p4, const float* p5, const float* p6, int p7, const float* p8, float* p9, int p10) { return kp::blas::syrk<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_syrk_double
kp_blas_Status kp_blas_syrk_double(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, int p3, int p4, const double* p5, const double* p6, int p7, const double* p8, double* p9, int p10) { return kp::blas::syrk<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_syrk_float2
kp_blas_Status kp_blas_syrk_float2(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, int p3, int p4, const float2* p5, const float2* p6, int p7, const float2* p8, float2* p9, int p10) { return kp::blas::syrk<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_syrk_double2
kp_blas_Status kp_blas_syrk_double2(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, int p3, int p4, const double2* p5, const double2* p6, int p7, const double2* p8, double2* p9, int p10) { return kp::blas::syrk<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_herk_float2
kp_blas_Status kp_blas_herk_float2(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, int p3, int p4, const float* p5, const float2* p6, int p7, const float* p8, float2* p9, int p10) { return kp::blas::herk<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_herk_double2
kp_blas_Status kp_blas_herk_double2(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, int p3, int p4, const double* p5, const double2* p6, int p7, const double* p8, double2* p9, int p10) { return kp::blas::herk<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_syr2k_float
kp_blas_Status kp_blas_syr2k_float(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, int p3, int p4, const float* p5, const float* p6, int p7, const float* p8, int p9, const float* p10, float* p11, int p12) { return kp::blas::syr2k<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_syr2k_double
kp_blas_Status kp_blas_syr2k_double(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, int p3, int p4, const double* p5, const double* p6, int p7, const double* p8, int p9, const double* p10, double* p11, int p12) { return kp::blas::syr2k<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_syr2k_float2
kp_blas_Status kp_blas_syr2k_float2(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, int p3, int p4, const float2* p5, const float2* p6, int p7, const float2* p8, int p9, const float2* p10, float2* p11, int p12) { return kp::blas::syr2k<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_syr2k_double2
kp_blas_Status kp_blas_syr2k_double2(kp_blas_Handle p0, kp_blas_FillMode p1, kp_blas_Operation p2, int p3, int p4, const double2* p5, const double2* p6, int p7, const double2* p8, int p9, const double2* p10, double2* p11, int p12) { return kp::blas::syr2k<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_trsm_float
kp_blas_Status kp_blas_trsm_float(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, kp_blas_Operation p3, kp_blas_Diagonal p4, int p5, int p6, const float* p7, const float* p8, int p9, float* p10, int p11) { return kp::blas::trsm<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_blas_trsm_double
kp_blas_Status kp_blas_trsm_double(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, kp_blas_Operation p3, kp_blas_Diagonal p4, int p5, int p6, const double* p7, const double* p8, int p9, double* p10, int p11) { return kp::blas::trsm<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_blas_trsm_float2
kp_blas_Status kp_blas_trsm_float2(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, kp_blas_Operation p3, kp_blas_Diagonal p4, int p5, int p6, const float2* p7, const float2* p8, int p9, float2* p10, int p11) { return kp::blas::trsm<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_blas_trsm_double2
kp_blas_Status kp_blas_trsm_double2(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, kp_blas_Operation p3, kp_blas_Diagonal p4, int p5, int p6, const double2* p7, const double2* p8, int p9, double2* p10, int p11) { return kp::blas::trsm<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_blas_trmm_float
kp_blas_Status kp_blas_trmm_float(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, kp_blas_Operation p3, kp_blas_Diagonal p4, int p5, int p6, const float* p7, const float* p8, int p9, const float* p10, int p11, float* p12, int p13) { return kp::blas::trmm<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_blas_trmm_double
kp_blas_Status kp_blas_trmm_double(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, kp_blas_Operation p3, kp_blas_Diagonal p4, int p5, int p6, const double* p7, const double* p8, int p9, const double* p10, int p11, double* p12, int p13) { return kp::blas::trmm<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_blas_trmm_float2
kp_blas_Status kp_blas_trmm_float2(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, kp_blas_Operation p3, kp_blas_Diagonal p4, int p5, int p6, const float2* p7, const float2* p8, int p9, const float2* p10, int p11, float2* p12, int p13) { return kp::blas::trmm<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_blas_trmm_double2
kp_blas_Status kp_blas_trmm_double2(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, kp_blas_Operation p3, kp_blas_Diagonal p4, int p5, int p6, const double2* p7, const double2* p8, int p9, const double2* p10, int p11, double2* p12, int p13) { return kp::blas::trmm<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_blas_geam_float
kp_blas_Status kp_blas_geam_float(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, const float* p5, const float* p6, int p7, const float* p8, const float* p9, int p10, float* p11, int p12) { return kp::blas::geam<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_geam_double
kp_blas_Status kp_blas_geam_double(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, const double* p5, const double* p6, int p7, const double* p8, const double* p9, int p10, double* p11, int p12) { return kp::blas::geam<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_geam_float2
kp_blas_Status kp_blas_geam_float2(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, const float2* p5, const float2* p6, int p7, const float2* p8, const float2* p9, int p10, float2* p11, int p12) { return kp::blas::geam<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_geam_double2
kp_blas_Status kp_blas_geam_double2(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, const double2* p5, const double2* p6, int p7, const double2* p8, const double2* p9, int p10, double2* p11, int p12) { return kp::blas::geam<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_dgmm_float
kp_blas_Status kp_blas_dgmm_float(kp_blas_Handle p0, kp_blas_Side p1, int p2, int p3, const float* p4, int p5, const float* p6, int p7, float* p8, int p9) { return kp::blas::dgmm<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_blas_dgmm_double
kp_blas_Status kp_blas_dgmm_double(kp_blas_Handle p0, kp_blas_Side p1, int p2, int p3, const double* p4, int p5, const double* p6, int p7, double* p8, int p9) { return kp::blas::dgmm<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_blas_dgmm_float2
kp_blas_Status kp_blas_dgmm_float2(kp_blas_Handle p0, kp_blas_Side p1, int p2, int p3, const float2* p4, int p5, const float2* p6, int p7, float2* p8, int p9) { return kp::blas::dgmm<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_blas_dgmm_double2
kp_blas_Status kp_blas_dgmm_double2(kp_blas_Handle p0, kp_blas_Side p1, int p2, int p3, const double2* p4, int p5, const double2* p6, int p7, double2* p8, int p9) { return kp::blas::dgmm<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_blas_gemm_batched_float
kp_blas_Status kp_blas_gemm_batched_float(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const float* p6, const float* const* p7, int p8, const float* const* p9, int p10, const float* p11, float* const* p12, int p13, int p14) { return kp::blas::gemm_batched<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14); }
#undef kp_blas_gemm_batched_double
kp_blas_Status kp_blas_gemm_batched_double(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const double* p6, const double* const* p7, int p8, const double* const* p9, int p10, const double* p11, double* const* p12, int p13, int p14) { return kp::blas::gemm_batched<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14); }
#undef kp_blas_gemm_batched_float2
kp_blas_Status kp_blas_gemm_batched_float2(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const float2* p6, const float2* const* p7, int p8, const float2* const* p9, int p10, const float2* p11, float2* const* p12, int p13, int p14) { return kp::blas::gemm_batched<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14); }
#undef kp_blas_gemm_batched_double2
kp_blas_Status kp_blas_gemm_batched_double2(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const double2* p6, const double2* const* p7, int p8, const double2* const* p9, int p10, const double2* p11, double2* const* p12, int p13, int p14) { return kp::blas::gemm_batched<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14); }
#undef kp_blas_gemm_strided_batched_float
kp_blas_Status kp_blas_gemm_strided_batched_float(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const float* p6, const float* p7, int p8, long long p9, const float* p10, int p11, long long p12, const float* p13, float* p14, int p15, long long p16, int p17) { return kp::blas::gemm_strided_batched<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17); }
#undef kp_blas_gemm_strided_batched_double
kp_blas_Status kp_blas_gemm_strided_batched_double(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const double* p6, const double* p7, int p8, long long p9, const double* p10, int p11, long long p12, const double* p13, double* p14, int p15, long long p16, int p17) { return kp::blas::gemm_strided_batched<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17); }
#undef kp_blas_gemm_strided_batched_float2
kp_blas_Status kp_blas_gemm_strided_batched_float2(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const float2* p6, const float2* p7, int p8, long long p9, const float2* p10, int p11, long long p12, const float2* p13, float2* p14, int p15, long long p16, int p17) { return kp::blas::gemm_strided_batched<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17); }
#undef kp_blas_gemm_strided_batched_double2
kp_blas_Status kp_blas_gemm_strided_batched_double2(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const double2* p6, const double2* p7, int p8, long long p9, const double2* p10, int p11, long long p12, const double2* p13, double2* p14, int p15, long long p16, int p17) { return kp::blas::gemm_strided_batched<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17); }
#undef kp_blas_trsm_batched_float
kp_blas_Status kp_blas_trsm_batched_float(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, kp_blas_Operation p3, kp_blas_Diagonal p4, int p5, int p6, const float* p7, const float* const* p8, int p9, float* const* p10, int p11, int p12) { return kp::blas::trsm_batched<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_trsm_batched_double
kp_blas_Status kp_blas_trsm_batched_double(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, kp_blas_Operation p3, kp_blas_Diagonal p4, int p5, int p6, const double* p7, const double* const* p8, int p9, double* const* p10, int p11, int p12) { return kp::blas::trsm_batched<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_trsm_batched_float2
kp_blas_Status kp_blas_trsm_batched_float2(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, kp_blas_Operation p3, kp_blas_Diagonal p4, int p5, int p6, const float2* p7, const float2* const* p8, int p9, float2* const* p10, int p11, int p12) { return kp::blas::trsm_batched<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_trsm_batched_double2
kp_blas_Status kp_blas_trsm_batched_double2(kp_blas_Handle p0, kp_blas_Side p1, kp_blas_FillMode p2, kp_blas_Operation p3, kp_blas_Diagonal p4, int p5, int p6, const double2* p7, const double2* const* p8, int p9, double2* const* p10, int p11, int p12) { return kp::blas::trsm_batched<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_getrf_batched_float
kp_blas_Status kp_blas_getrf_batched_float(kp_blas_Handle p0, int p1, float* const* p2, int p3, int* p4, int* p5, int p6) { return kp::blas::getrf_batched<float>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_getrf_batched_double
kp_blas_Status kp_blas_getrf_batched_double(kp_blas_Handle p0, int p1, double* const* p2, int p3, int* p4, int* p5, int p6) { return kp::blas::getrf_batched<double>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_getrf_batched_float2
kp_blas_Status kp_blas_getrf_batched_float2(kp_blas_Handle p0, int p1, float2* const* p2, int p3, int* p4, int* p5, int p6) { return kp::blas::getrf_batched<float2>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_getrf_batched_double2
kp_blas_Status kp_blas_getrf_batched_double2(kp_blas_Handle p0, int p1, double2* const* p2, int p3, int* p4, int* p5, int p6) { return kp::blas::getrf_batched<double2>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_blas_getrs_batched_float
kp_blas_Status kp_blas_getrs_batched_float(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const float* const* p4, int p5, const int* p6, float* const* p7, int p8, int* p9, int p10) { return kp::blas::getrs_batched<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_getrs_batched_double
kp_blas_Status kp_blas_getrs_batched_double(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const double* const* p4, int p5, const int* p6, double* const* p7, int p8, int* p9, int p10) { return kp::blas::getrs_batched<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_getrs_batched_float2
kp_blas_Status kp_blas_getrs_batched_float2(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const float2* const* p4, int p5, const int* p6, float2* const* p7, int p8, int* p9, int p10) { return kp::blas::getrs_batched<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_getrs_batched_double2
kp_blas_Status kp_blas_getrs_batched_double2(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const double2* const* p4, int p5, const int* p6, double2* const* p7, int p8, int* p9, int p10) { return kp::blas::getrs_batched<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_getri_batched_float
kp_blas_Status kp_blas_getri_batched_float(kp_blas_Handle p0, int p1, const float* const* p2, int p3, const int* p4, float* const* p5, int p6, int* p7, int p8) { return kp::blas::getri_batched<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_blas_getri_batched_double
kp_blas_Status kp_blas_getri_batched_double(kp_blas_Handle p0, int p1, const double* const* p2, int p3, const int* p4, double* const* p5, int p6, int* p7, int p8) { return kp::blas::getri_batched<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_blas_getri_batched_float2
kp_blas_Status kp_blas_getri_batched_float2(kp_blas_Handle p0, int p1, const float2* const* p2, int p3, const int* p4, float2* const* p5, int p6, int* p7, int p8) { return kp::blas::getri_batched<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_blas_getri_batched_double2
kp_blas_Status kp_blas_getri_batched_double2(kp_blas_Handle p0, int p1, const double2* const* p2, int p3, const int* p4, double2* const* p5, int p6, int* p7, int p8) { return kp::blas::getri_batched<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_blas_gels_batched_float
kp_blas_Status kp_blas_gels_batched_float(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, int p4, float* const* p5, int p6, float* const* p7, int p8, int* p9, int* p10, int p11) { return kp::blas::gels_batched<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_blas_gels_batched_double
kp_blas_Status kp_blas_gels_batched_double(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, int p4, double* const* p5, int p6, double* const* p7, int p8, int* p9, int* p10, int p11) { return kp::blas::gels_batched<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_blas_gels_batched_float2
kp_blas_Status kp_blas_gels_batched_float2(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, int p4, float2* const* p5, int p6, float2* const* p7, int p8, int* p9, int* p10, int p11) { return kp::blas::gels_batched<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_blas_gels_batched_double2
kp_blas_Status kp_blas_gels_batched_double2(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, int p4, double2* const* p5, int p6, double2* const* p7, int p8, int* p9, int* p10, int p11) { return kp::blas::gels_batched<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_blas_nrm2_float
kp_blas_Status kp_blas_nrm2_float(kp_blas_Handle p0, int p1, const float* p2, int p3, float* p4) { return kp::blas::nrm2<float>(p0, p1, p2, p3, p4); }
#undef kp_blas_nrm2_double
kp_blas_Status kp_blas_nrm2_double(kp_blas_Handle p0, int p1, const double* p2, int p3, double* p4) { return kp::blas::nrm2<double>(p0, p1, p2, p3, p4); }
#undef kp_blas_nrm2_float2
kp_blas_Status kp_blas_nrm2_float2(kp_blas_Handle p0, int p1, const float2* p2, int p3, float* p4) { return kp::blas::nrm2<float2>(p0, p1, p2, p3, p4); }
#undef kp_blas_nrm2_double2
kp_blas_Status kp_blas_nrm2_double2(kp_blas_Handle p0, int p1, const double2* p2, int p3, double* p4) { return kp::blas::nrm2<double2>(p0, p1, p2, p3, p4); }
#undef kp_blas_asum_float
kp_blas_Status kp_blas_asum_float(kp_blas_Handle p0, int p1, const float* p2, int p3, float* p4) { return kp::blas::asum<float>(p0, p1, p2, p3, p4); }
#undef kp_blas_asum_double
kp_blas_Status kp_blas_asum_double(kp_blas_Handle p0, int p1, const double* p2, int p3, double* p4) { return kp::blas::asum<double>(p0, p1, p2, p3, p4); }
#undef kp_blas_asum_float2
kp_blas_Status kp_blas_asum_float2(kp_blas_Handle p0, int p1, const float2* p2, int p3, float* p4) { return kp::blas::asum<float2>(p0, p1, p2, p3, p4); }
#undef kp_blas_asum_double2
kp_blas_Status kp_blas_asum_double2(kp_blas_Handle p0, int p1, const double2* p2, int p3, double* p4) { return kp::blas::asum<double2>(p0, p1, p2, p3, p4); }
#undef kp_blas_iamax_float
kp_blas_Status kp_blas_iamax_float(kp_blas_Handle p0, int p1, const float* p2, int p3, int* p4) { return kp::blas::iamax<float>(p0, p1, p2, p3, p4); }
#undef kp_blas_iamax_double
kp_blas_Status kp_blas_iamax_double(kp_blas_Handle p0, int p1, const double* p2, int p3, int* p4) { return kp::blas::iamax<double>(p0, p1, p2, p3, p4); }
#undef kp_blas_iamax_float2
kp_blas_Status kp_blas_iamax_float2(kp_blas_Handle p0, int p1, const float2* p2, int p3, int* p4) { return kp::blas::iamax<float2>(p0, p1, p2, p3, p4); }
#undef kp_blas_iamax_double2
kp_blas_Status kp_blas_iamax_double2(kp_blas_Handle p0, int p1, const double2* p2, int p3, int* p4) { return kp::blas::iamax<double2>(p0, p1, p2, p3, p4); }
#undef kp_blas_iamin_float
kp_blas_Status kp_blas_iamin_float(kp_blas_Handle p0, int p1, const float* p2, int p3, int* p4) { return kp::blas::iamin<float>(p0, p1, p2, p3, p4); }
#undef kp_blas_iamin_double
kp_blas_Status kp_blas_iamin_double(kp_blas_Handle p0, int p1, const double* p2, int p3, int* p4) { return kp::blas::iamin<double>(p0, p1, p2, p3, p4); }
#undef kp_blas_iamin_float2
kp_blas_Status kp_blas_iamin_float2(kp_blas_Handle p0, int p1, const float2* p2, int p3, int* p4) { return kp::blas::iamin<float2>(p0, p1, p2, p3, p4); }
#undef kp_blas_iamin_double2
kp_blas_Status kp_blas_iamin_double2(kp_blas_Handle p0, int p1, const double2* p2, int p3, int* p4) { return kp::blas::iamin<double2>(p0, p1, p2, p3, p4); }
#undef kp_blas_scal_by_real_float2
kp_blas_Status kp_blas_scal_by_real_float2(kp_blas_Handle p0, int p1, const float* p2, float2* p3, int p4) { return kp::blas::scal_by_real<float2>(p0, p1, p2, p3, p4); }
#undef kp_blas_scal_by_real_double2
kp_blas_Status kp_blas_scal_by_real_double2(kp_blas_Handle p0, int p1, const double* p2, double2* p3, int p4) { return kp::blas::scal_by_real<double2>(p0, p1, p2, p3, p4); }
#undef kp_blas_gemm_ex
kp_blas_Status kp_blas_gemm_ex(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const void* p6, const void* p7, kp_DataType p8, int p9, const void* p10, kp_DataType p11, int p12, const void* p13, void* p14, kp_DataType p15, int p16, kp_blas_ComputeType p17, kp_blas_Algorithm p18) { return kp::blas::gemm_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18); }
#undef kp_blas_gemm_batched_ex
kp_blas_Status kp_blas_gemm_batched_ex(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const void* p6, const void* const* p7, kp_DataType p8, int p9, const void* const* p10, kp_DataType p11, int p12, const void* p13, void* const* p14, kp_DataType p15, int p16, int p17, kp_blas_ComputeType p18, kp_blas_Algorithm p19) { return kp::blas::gemm_batched_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19); }
#undef kp_blas_gemm_strided_batched_ex
kp_blas_Status kp_blas_gemm_strided_batched_ex(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const void* p6, const void* p7, kp_DataType p8, int p9, long long p10, const void* p11, kp_DataType p12, int p13, long long p14, const void* p15, void* p16, kp_DataType p17, int p18, long long p19, int p20, kp_blas_ComputeType p21, kp_blas_Algorithm p22) { return kp::blas::gemm_strided_batched_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20, p21, p22); }
#undef kp_blas_dot_ex
kp_blas_Status kp_blas_dot_ex(kp_blas_Handle p0, int p1, const void* p2, kp_DataType p3, int p4, const void* p5, kp_DataType p6, int p7, void* p8, kp_DataType p9, kp_DataType p10) { return kp::blas::dot_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_blas_sgemm_ex
kp_blas_Status kp_blas_sgemm_ex(kp_blas_Handle p0, kp_blas_Operation p1, kp_blas_Operation p2, int p3, int p4, int p5, const float* p6, const void* p7, kp_DataType p8, int p9, const void* p10, kp_DataType p11, int p12, const float* p13, void* p14, kp_DataType p15, int p16) { return kp::blas::sgemm_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16); }
#undef kp_blas_gemv_batched_float
kp_blas_Status kp_blas_gemv_batched_float(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const float* p4, const float* const* p5, int p6, const float* const* p7, int p8, const float* p9, float* const* p10, int p11, int p12) { return kp::blas::gemv_batched<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_gemv_batched_double
kp_blas_Status kp_blas_gemv_batched_double(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const double* p4, const double* const* p5, int p6, const double* const* p7, int p8, const double* p9, double* const* p10, int p11, int p12) { return kp::blas::gemv_batched<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_gemv_batched_float2
kp_blas_Status kp_blas_gemv_batched_float2(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const float2* p4, const float2* const* p5, int p6, const float2* const* p7, int p8, const float2* p9, float2* const* p10, int p11, int p12) { return kp::blas::gemv_batched<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_gemv_batched_double2
kp_blas_Status kp_blas_gemv_batched_double2(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const double2* p4, const double2* const* p5, int p6, const double2* const* p7, int p8, const double2* p9, double2* const* p10, int p11, int p12) { return kp::blas::gemv_batched<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_blas_gemv_strided_batched_float
kp_blas_Status kp_blas_gemv_strided_batched_float(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const float* p4, const float* p5, int p6, long long p7, const float* p8, int p9, long long p10, const float* p11, float* p12, int p13, long long p14, int p15) { return kp::blas::gemv_strided_batched<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_blas_gemv_strided_batched_double
kp_blas_Status kp_blas_gemv_strided_batched_double(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const double* p4, const double* p5, int p6, long long p7, const double* p8, int p9, long long p10, const double* p11, double* p12, int p13, long long p14, int p15) { return kp::blas::gemv_strided_batched<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_blas_gemv_strided_batched_float2
kp_blas_Status kp_blas_gemv_strided_batched_float2(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const float2* p4, const float2* p5, int p6, long long p7, const float2* p8, int p9, long long p10, const float2* p11, float2* p12, int p13, long long p14, int p15) { return kp::blas::gemv_strided_batched<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_blas_gemv_strided_batched_double2
kp_blas_Status kp_blas_gemv_strided_batched_double2(kp_blas_Handle p0, kp_blas_Operation p1, int p2, int p3, const double2* p4, const double2* p5, int p6, long long p7, const double2* p8, int p9, long long p10, const double2* p11, double2* p12, int p13, long long p14, int p15) { return kp::blas::gemv_strided_batched<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
}
#endif
