// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The functions of <kp/c/solver.h>.
#include <kp/detail/config.hpp>

#if !KP_DETAIL_HAS_TOOLKIT && !KP_DETAIL_HAS_ROCM
#include <kp/c/solver.h>

extern "C" {
#undef kp_solver_create
kp_solver_Status kp_solver_create(kp_solver_Handle* p0) { return kp::solver::create(p0); }
#undef kp_solver_destroy
kp_solver_Status kp_solver_destroy(kp_solver_Handle p0) { return kp::solver::destroy(p0); }
#undef kp_solver_set_queue
kp_solver_Status kp_solver_set_queue(kp_solver_Handle p0, kp_QueueHandle p1) { return kp::solver::set_queue(p0, p1); }
#undef kp_solver_get_queue
kp_solver_Status kp_solver_get_queue(kp_solver_Handle p0, kp_QueueHandle* p1) { return kp::solver::get_queue(p0, p1); }
#undef kp_solver_create_parameters
kp_solver_Status kp_solver_create_parameters(kp_solver_Parameters* p0) { return kp::solver::create_parameters(p0); }
#undef kp_solver_destroy_parameters
kp_solver_Status kp_solver_destroy_parameters(kp_solver_Parameters p0) { return kp::solver::destroy_parameters(p0); }
#undef kp_solver_set_algorithm
kp_solver_Status kp_solver_set_algorithm(kp_solver_Parameters p0, kp_solver_Function p1, kp_solver_Algorithm p2) { return kp::solver::set_algorithm(p0, p1, p2); }
#undef kp_solver_create_eigen_sweeps
kp_solver_Status kp_solver_create_eigen_sweeps(kp_solver_EigenSweeps* p0) { return kp::solver::create_eigen_sweeps(p0); }
#undef kp_solver_destroy_eigen_sweeps
kp_solver_Status kp_solver_destroy_eigen_sweeps(kp_solver_EigenSweeps p0) { return kp::solver::destroy_eigen_sweeps(p0); }
#undef kp_solver_set_eigen_tolerance
kp_solver_Status kp_solver_set_eigen_tolerance(kp_solver_EigenSweeps p0, double p1) { return kp::solver::set_eigen_tolerance(p0, p1); }
#undef kp_solver_set_eigen_sweep_limit
kp_solver_Status kp_solver_set_eigen_sweep_limit(kp_solver_EigenSweeps p0, int p1) { return kp::solver::set_eigen_sweep_limit(p0, p1); }
#undef kp_solver_set_eigen_sorting
kp_solver_Status kp_solver_set_eigen_sorting(kp_solver_EigenSweeps p0, int p1) { return kp::solver::set_eigen_sorting(p0, p1); }
#undef kp_solver_get_eigen_residual
kp_solver_Status kp_solver_get_eigen_residual(kp_solver_Handle p0, kp_solver_EigenSweeps p1, double* p2) { return kp::solver::get_eigen_residual(p0, p1, p2); }
#undef kp_solver_get_eigen_sweep_count
kp_solver_Status kp_solver_get_eigen_sweep_count(kp_solver_Handle p0, kp_solver_EigenSweeps p1, int* p2) { return kp::solver::get_eigen_sweep_count(p0, p1, p2); }
#undef kp_solver_create_singular_sweeps
kp_solver_Status kp_solver_create_singular_sweeps(kp_solver_SingularSweeps* p0) { return kp::solver::create_singular_sweeps(p0); }
#undef kp_solver_destroy_singular_sweeps
kp_solver_Status kp_solver_destroy_singular_sweeps(kp_solver_SingularSweeps p0) { return kp::solver::destroy_singular_sweeps(p0); }
#undef kp_solver_set_singular_tolerance
kp_solver_Status kp_solver_set_singular_tolerance(kp_solver_SingularSweeps p0, double p1) { return kp::solver::set_singular_tolerance(p0, p1); }
#undef kp_solver_set_singular_sweep_limit
kp_solver_Status kp_solver_set_singular_sweep_limit(kp_solver_SingularSweeps p0, int p1) { return kp::solver::set_singular_sweep_limit(p0, p1); }
#undef kp_solver_set_singular_sorting
kp_solver_Status kp_solver_set_singular_sorting(kp_solver_SingularSweeps p0, int p1) { return kp::solver::set_singular_sorting(p0, p1); }
#undef kp_solver_get_singular_residual
kp_solver_Status kp_solver_get_singular_residual(kp_solver_Handle p0, kp_solver_SingularSweeps p1, double* p2) { return kp::solver::get_singular_residual(p0, p1, p2); }
#undef kp_solver_get_singular_sweep_count
kp_solver_Status kp_solver_get_singular_sweep_count(kp_solver_Handle p0, kp_solver_SingularSweeps p1, int* p2) { return kp::solver::get_singular_sweep_count(p0, p1, p2); }
#undef kp_solver_potrf_work_size_float
kp_solver_Status kp_solver_potrf_work_size_float(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float* p3, int p4, int* p5) { return kp::solver::potrf_work_size<float>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_potrf_work_size_double
kp_solver_Status kp_solver_potrf_work_size_double(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double* p3, int p4, int* p5) { return kp::solver::potrf_work_size<double>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_potrf_work_size_float2
kp_solver_Status kp_solver_potrf_work_size_float2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float2* p3, int p4, int* p5) { return kp::solver::potrf_work_size<float2>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_potrf_work_size_double2
kp_solver_Status kp_solver_potrf_work_size_double2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double2* p3, int p4, int* p5) { return kp::solver::potrf_work_size<double2>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_potrf_float
kp_solver_Status kp_solver_potrf_float(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float* p3, int p4, float* p5, int p6, int* p7) { return kp::solver::potrf<float>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_potrf_double
kp_solver_Status kp_solver_potrf_double(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double* p3, int p4, double* p5, int p6, int* p7) { return kp::solver::potrf<double>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_potrf_float2
kp_solver_Status kp_solver_potrf_float2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float2* p3, int p4, float2* p5, int p6, int* p7) { return kp::solver::potrf<float2>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_potrf_double2
kp_solver_Status kp_solver_potrf_double2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double2* p3, int p4, double2* p5, int p6, int* p7) { return kp::solver::potrf<double2>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_potrs_float
kp_solver_Status kp_solver_potrs_float(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, int p3, const float* p4, int p5, float* p6, int p7, int* p8) { return kp::solver::potrs<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_potrs_double
kp_solver_Status kp_solver_potrs_double(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, int p3, const double* p4, int p5, double* p6, int p7, int* p8) { return kp::solver::potrs<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_potrs_float2
kp_solver_Status kp_solver_potrs_float2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, int p3, const float2* p4, int p5, float2* p6, int p7, int* p8) { return kp::solver::potrs<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_potrs_double2
kp_solver_Status kp_solver_potrs_double2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, int p3, const double2* p4, int p5, double2* p6, int p7, int* p8) { return kp::solver::potrs<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_potri_work_size_float
kp_solver_Status kp_solver_potri_work_size_float(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float* p3, int p4, int* p5) { return kp::solver::potri_work_size<float>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_potri_work_size_double
kp_solver_Status kp_solver_potri_work_size_double(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double* p3, int p4, int* p5) { return kp::solver::potri_work_size<double>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_potri_work_size_float2
kp_solver_Status kp_solver_potri_work_size_float2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float2* p3, int p4, int* p5) { return kp::solver::potri_work_size<float2>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_potri_work_size_double2
kp_solver_Status kp_solver_potri_work_size_double2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double2* p3, int p4, int* p5) { return kp::solver::potri_work_size<double2>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_potri_float
kp_solver_Status kp_solver_potri_float(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float* p3, int p4, float* p5, int p6, int* p7) { return kp::solver::potri<float>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_potri_double
kp_solver_Status kp_solver_potri_double(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double* p3, int p4, double* p5, int p6, int* p7) { return kp::solver::potri<double>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_potri_float2
kp_solver_Status kp_solver_potri_float2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float2* p3, int p4, float2* p5, int p6, int* p7) { return kp::solver::potri<float2>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_potri_double2
kp_solver_Status kp_solver_potri_double2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double2* p3, int p4, double2* p5, int p6, int* p7) { return kp::solver::potri<double2>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_potrf_batched_float
kp_solver_Status kp_solver_potrf_batched_float(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float** p3, int p4, int* p5, int p6) { return kp::solver::potrf_batched<float>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_solver_potrf_batched_double
kp_solver_Status kp_solver_potrf_batched_double(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double** p3, int p4, int* p5, int p6) { return kp::solver::potrf_batched<double>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_solver_potrf_batched_float2
kp_solver_Status kp_solver_potrf_batched_float2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float2** p3, int p4, int* p5, int p6) { return kp::solver::potrf_batched<float2>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_solver_potrf_batched_double2
kp_solver_Status kp_solver_potrf_batched_double2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double2** p3, int p4, int* p5, int p6) { return kp::solver::potrf_batched<double2>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_solver_potrs_batched_float
kp_solver_Status kp_solver_potrs_batched_float(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, int p3, float** p4, int p5, float** p6, int p7, int* p8, int p9) { return kp::solver::potrs_batched<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_potrs_batched_double
kp_solver_Status kp_solver_potrs_batched_double(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, int p3, double** p4, int p5, double** p6, int p7, int* p8, int p9) { return kp::solver::potrs_batched<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_potrs_batched_float2
kp_solver_Status kp_solver_potrs_batched_float2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, int p3, float2** p4, int p5, float2** p6, int p7, int* p8, int p9) { return kp::solver::potrs_batched<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_potrs_batched_double2
kp_solver_Status kp_solver_potrs_batched_double2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, int p3, double2** p4, int p5, double2** p6, int p7, int* p8, int p9) { return kp::solver::potrs_batched<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_getrf_work_size_float
kp_solver_Status kp_solver_getrf_work_size_float(kp_solver_Handle p0, int p1, int p2, float* p3, int p4, int* p5) { return kp::solver::getrf_work_size<float>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_getrf_work_size_double
kp_solver_Status kp_solver_getrf_work_size_double(kp_solver_Handle p0, int p1, int p2, double* p3, int p4, int* p5) { return kp::solver::getrf_work_size<double>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_getrf_work_size_float2
kp_solver_Status kp_solver_getrf_work_size_float2(kp_solver_Handle p0, int p1, int p2, float2* p3, int p4, int* p5) { return kp::solver::getrf_work_size<float2>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_getrf_work_size_double2
kp_solver_Status kp_solver_getrf_work_size_double2(kp_solver_Handle p0, int p1, int p2, double2* p3, int p4, int* p5) { return kp::solver::getrf_work_size<double2>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_getrf_float
kp_solver_Status kp_solver_getrf_float(kp_solver_Handle p0, int p1, int p2, float* p3, int p4, float* p5, int* p6, int* p7) { return kp::solver::getrf<float>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_getrf_double
kp_solver_Status kp_solver_getrf_double(kp_solver_Handle p0, int p1, int p2, double* p3, int p4, double* p5, int* p6, int* p7) { return kp::solver::getrf<double>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_getrf_float2
kp_solver_Status kp_solver_getrf_float2(kp_solver_Handle p0, int p1, int p2, float2* p3, int p4, float2* p5, int* p6, int* p7) { return kp::solver::getrf<float2>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_getrf_double2
kp_solver_Status kp_solver_getrf_double2(kp_solver_Handle p0, int p1, int p2, double2* p3, int p4, double2* p5, int* p6, int* p7) { return kp::solver::getrf<double2>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_getrs_float
kp_solver_Status kp_solver_getrs_float(kp_solver_Handle p0, kp_blas_Operation p1, int p2, int p3, const float* p4, int p5, const int* p6, float* p7, int p8, int* p9) { return kp::solver::getrs<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_getrs_double
kp_solver_Status kp_solver_getrs_double(kp_solver_Handle p0, kp_blas_Operation p1, int p2, int p3, const double* p4, int p5, const int* p6, double* p7, int p8, int* p9) { return kp::solver::getrs<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_getrs_float2
kp_solver_Status kp_solver_getrs_float2(kp_solver_Handle p0, kp_blas_Operation p1, int p2, int p3, const float2* p4, int p5, const int* p6, float2* p7, int p8, int* p9) { return kp::solver::getrs<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_getrs_double2
kp_solver_Status kp_solver_getrs_double2(kp_solver_Handle p0, kp_blas_Operation p1, int p2, int p3, const double2* p4, int p5, const int* p6, double2* p7, int p8, int* p9) { return kp::solver::getrs<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_geqrf_work_size_float
kp_solver_Status kp_solver_geqrf_work_size_float(kp_solver_Handle p0, int p1, int p2, float* p3, int p4, int* p5) { return kp::solver::geqrf_work_size<float>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_geqrf_work_size_double
kp_solver_Status kp_solver_geqrf_work_size_double(kp_solver_Handle p0, int p1, int p2, double* p3, int p4, int* p5) { return kp::solver::geqrf_work_size<double>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_geqrf_work_size_float2
kp_solver_Status kp_solver_geqrf_work_size_float2(kp_solver_Handle p0, int p1, int p2, float2* p3, int p4, int* p5) { return kp::solver::geqrf_work_size<float2>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_geqrf_work_size_double2
kp_solver_Status kp_solver_geqrf_work_size_double2(kp_solver_Handle p0, int p1, int p2, double2* p3, int p4, int* p5) { return kp::solver::geqrf_work_size<double2>(p0, p1, p2, p3, p4, p5); }
#undef kp_solver_geqrf_float
kp_solver_Status kp_solver_geqrf_float(kp_solver_Handle p0, int p1, int p2, float* p3, int p4, float* p5, float* p6, int p7, int* p8) { return kp::solver::geqrf<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_geqrf_double
kp_solver_Status kp_solver_geqrf_double(kp_solver_Handle p0, int p1, int p2, double* p3, int p4, double* p5, double* p6, int p7, int* p8) { return kp::solver::geqrf<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_geqrf_float2
kp_solver_Status kp_solver_geqrf_float2(kp_solver_Handle p0, int p1, int p2, float2* p3, int p4, float2* p5, float2* p6, int p7, int* p8) { return kp::solver::geqrf<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_geqrf_double2
kp_solver_Status kp_solver_geqrf_double2(kp_solver_Handle p0, int p1, int p2, double2* p3, int p4, double2* p5, double2* p6, int p7, int* p8) { return kp::solver::geqrf<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_ormqr_work_size_float
kp_solver_Status kp_solver_ormqr_work_size_float(kp_solver_Handle p0, kp_blas_Side p1, kp_blas_Operation p2, int p3, int p4, int p5, const float* p6, int p7, const float* p8, const float* p9, int p10, int* p11) { return kp::solver::ormqr_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_ormqr_work_size_double
kp_solver_Status kp_solver_ormqr_work_size_double(kp_solver_Handle p0, kp_blas_Side p1, kp_blas_Operation p2, int p3, int p4, int p5, const double* p6, int p7, const double* p8, const double* p9, int p10, int* p11) { return kp::solver::ormqr_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_ormqr_work_size_float2
kp_solver_Status kp_solver_ormqr_work_size_float2(kp_solver_Handle p0, kp_blas_Side p1, kp_blas_Operation p2, int p3, int p4, int p5, const float2* p6, int p7, const float2* p8, const float2* p9, int p10, int* p11) { return kp::solver::ormqr_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_ormqr_work_size_double2
kp_solver_Status kp_solver_ormqr_work_size_double2(kp_solver_Handle p0, kp_blas_Side p1, kp_blas_Operation p2, int p3, int p4, int p5, const double2* p6, int p7, const double2* p8, const double2* p9, int p10, int* p11) { return kp::solver::ormqr_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_ormqr_float
kp_solver_Status kp_solver_ormqr_float(kp_solver_Handle p0, kp_blas_Side p1, kp_blas_Operation p2, int p3, int p4, int p5, const float* p6, int p7, const float* p8, float* p9, int p10, float* p11, int p12, int* p13) { return kp::solver::ormqr<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_ormqr_double
kp_solver_Status kp_solver_ormqr_double(kp_solver_Handle p0, kp_blas_Side p1, kp_blas_Operation p2, int p3, int p4, int p5, const double* p6, int p7, const double* p8, double* p9, int p10, double* p11, int p12, int* p13) { return kp::solver::ormqr<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_ormqr_float2
kp_solver_Status kp_solver_ormqr_float2(kp_solver_Handle p0, kp_blas_Side p1, kp_blas_Operation p2, int p3, int p4, int p5, const float2* p6, int p7, const float2* p8, float2* p9, int p10, float2* p11, int p12, int* p13) { return kp::solver::ormqr<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_ormqr_double2
kp_solver_Status kp_solver_ormqr_double2(kp_solver_Handle p0, kp_blas_Side p1, kp_blas_Operation p2, int p3, int p4, int p5, const double2* p6, int p7, const double2* p8, double2* p9, int p10, double2* p11, int p12, int* p13) { return kp::solver::ormqr<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_orgqr_work_size_float
kp_solver_Status kp_solver_orgqr_work_size_float(kp_solver_Handle p0, int p1, int p2, int p3, const float* p4, int p5, const float* p6, int* p7) { return kp::solver::orgqr_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_orgqr_work_size_double
kp_solver_Status kp_solver_orgqr_work_size_double(kp_solver_Handle p0, int p1, int p2, int p3, const double* p4, int p5, const double* p6, int* p7) { return kp::solver::orgqr_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_orgqr_work_size_float2
kp_solver_Status kp_solver_orgqr_work_size_float2(kp_solver_Handle p0, int p1, int p2, int p3, const float2* p4, int p5, const float2* p6, int* p7) { return kp::solver::orgqr_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_orgqr_work_size_double2
kp_solver_Status kp_solver_orgqr_work_size_double2(kp_solver_Handle p0, int p1, int p2, int p3, const double2* p4, int p5, const double2* p6, int* p7) { return kp::solver::orgqr_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_orgqr_float
kp_solver_Status kp_solver_orgqr_float(kp_solver_Handle p0, int p1, int p2, int p3, float* p4, int p5, const float* p6, float* p7, int p8, int* p9) { return kp::solver::orgqr<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_orgqr_double
kp_solver_Status kp_solver_orgqr_double(kp_solver_Handle p0, int p1, int p2, int p3, double* p4, int p5, const double* p6, double* p7, int p8, int* p9) { return kp::solver::orgqr<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_orgqr_float2
kp_solver_Status kp_solver_orgqr_float2(kp_solver_Handle p0, int p1, int p2, int p3, float2* p4, int p5, const float2* p6, float2* p7, int p8, int* p9) { return kp::solver::orgqr<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_orgqr_double2
kp_solver_Status kp_solver_orgqr_double2(kp_solver_Handle p0, int p1, int p2, int p3, double2* p4, int p5, const double2* p6, double2* p7, int p8, int* p9) { return kp::solver::orgqr<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_sytrf_work_size_float
kp_solver_Status kp_solver_sytrf_work_size_float(kp_solver_Handle p0, int p1, float* p2, int p3, int* p4) { return kp::solver::sytrf_work_size<float>(p0, p1, p2, p3, p4); }
#undef kp_solver_sytrf_work_size_double
kp_solver_Status kp_solver_sytrf_work_size_double(kp_solver_Handle p0, int p1, double* p2, int p3, int* p4) { return kp::solver::sytrf_work_size<double>(p0, p1, p2, p3, p4); }
#undef kp_solver_sytrf_work_size_float2
kp_solver_Status kp_solver_sytrf_work_size_float2(kp_solver_Handle p0, int p1, float2* p2, int p3, int* p4) { return kp::solver::sytrf_work_size<float2>(p0, p1, p2, p3, p4); }
#undef kp_solver_sytrf_work_size_double2
kp_solver_Status kp_solver_sytrf_work_size_double2(kp_solver_Handle p0, int p1, double2* p2, int p3, int* p4) { return kp::solver::sytrf_work_size<double2>(p0, p1, p2, p3, p4); }
#undef kp_solver_sytrf_float
kp_solver_Status kp_solver_sytrf_float(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float* p3, int p4, int* p5, float* p6, int p7, int* p8) { return kp::solver::sytrf<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_sytrf_double
kp_solver_Status kp_solver_sytrf_double(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double* p3, int p4, int* p5, double* p6, int p7, int* p8) { return kp::solver::sytrf<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_sytrf_float2
kp_solver_Status kp_solver_sytrf_float2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float2* p3, int p4, int* p5, float2* p6, int p7, int* p8) { return kp::solver::sytrf<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_sytrf_double2
kp_solver_Status kp_solver_sytrf_double2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double2* p3, int p4, int* p5, double2* p6, int p7, int* p8) { return kp::solver::sytrf<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_gebrd_work_size_float
kp_solver_Status kp_solver_gebrd_work_size_float(kp_solver_Handle p0, int p1, int p2, int* p3) { return kp::solver::gebrd_work_size<float>(p0, p1, p2, p3); }
#undef kp_solver_gebrd_work_size_double
kp_solver_Status kp_solver_gebrd_work_size_double(kp_solver_Handle p0, int p1, int p2, int* p3) { return kp::solver::gebrd_work_size<double>(p0, p1, p2, p3); }
#undef kp_solver_gebrd_work_size_float2
kp_solver_Status kp_solver_gebrd_work_size_float2(kp_solver_Handle p0, int p1, int p2, int* p3) { return kp::solver::gebrd_work_size<float2>(p0, p1, p2, p3); }
#undef kp_solver_gebrd_work_size_double2
kp_solver_Status kp_solver_gebrd_work_size_double2(kp_solver_Handle p0, int p1, int p2, int* p3) { return kp::solver::gebrd_work_size<double2>(p0, p1, p2, p3); }
#undef kp_solver_gebrd_float
kp_solver_Status kp_solver_gebrd_float(kp_solver_Handle p0, int p1, int p2, float* p3, int p4, float* p5, float* p6, float* p7, float* p8, float* p9, int p10, int* p11) { return kp::solver::gebrd<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_gebrd_double
kp_solver_Status kp_solver_gebrd_double(kp_solver_Handle p0, int p1, int p2, double* p3, int p4, double* p5, double* p6, double* p7, double* p8, double* p9, int p10, int* p11) { return kp::solver::gebrd<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_gebrd_float2
kp_solver_Status kp_solver_gebrd_float2(kp_solver_Handle p0, int p1, int p2, float2* p3, int p4, float* p5, float* p6, float2* p7, float2* p8, float2* p9, int p10, int* p11) { return kp::solver::gebrd<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_gebrd_double2
kp_solver_Status kp_solver_gebrd_double2(kp_solver_Handle p0, int p1, int p2, double2* p3, int p4, double* p5, double* p6, double2* p7, double2* p8, double2* p9, int p10, int* p11) { return kp::solver::gebrd<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_orgbr_work_size_float
kp_solver_Status kp_solver_orgbr_work_size_float(kp_solver_Handle p0, kp_blas_Side p1, int p2, int p3, int p4, const float* p5, int p6, const float* p7, int* p8) { return kp::solver::orgbr_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_orgbr_work_size_double
kp_solver_Status kp_solver_orgbr_work_size_double(kp_solver_Handle p0, kp_blas_Side p1, int p2, int p3, int p4, const double* p5, int p6, const double* p7, int* p8) { return kp::solver::orgbr_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_orgbr_work_size_float2
kp_solver_Status kp_solver_orgbr_work_size_float2(kp_solver_Handle p0, kp_blas_Side p1, int p2, int p3, int p4, const float2* p5, int p6, const float2* p7, int* p8) { return kp::solver::orgbr_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_orgbr_work_size_double2
kp_solver_Status kp_solver_orgbr_work_size_double2(kp_solver_Handle p0, kp_blas_Side p1, int p2, int p3, int p4, const double2* p5, int p6, const double2* p7, int* p8) { return kp::solver::orgbr_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_orgbr_float
kp_solver_Status kp_solver_orgbr_float(kp_solver_Handle p0, kp_blas_Side p1, int p2, int p3, int p4, float* p5, int p6, const float* p7, float* p8, int p9, int* p10) { return kp::solver::orgbr<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_orgbr_double
kp_solver_Status kp_solver_orgbr_double(kp_solver_Handle p0, kp_blas_Side p1, int p2, int p3, int p4, double* p5, int p6, const double* p7, double* p8, int p9, int* p10) { return kp::solver::orgbr<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_orgbr_float2
kp_solver_Status kp_solver_orgbr_float2(kp_solver_Handle p0, kp_blas_Side p1, int p2, int p3, int p4, float2* p5, int p6, const float2* p7, float2* p8, int p9, int* p10) { return kp::solver::orgbr<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_orgbr_double2
kp_solver_Status kp_solver_orgbr_double2(kp_solver_Handle p0, kp_blas_Side p1, int p2, int p3, int p4, double2* p5, int p6, const double2* p7, double2* p8, int p9, int* p10) { return kp::solver::orgbr<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_sytrd_work_size_float
kp_solver_Status kp_solver_sytrd_work_size_float(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, const float* p3, int p4, const float* p5, const float* p6, const float* p7, int* p8) { return kp::solver::sytrd_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_sytrd_work_size_double
kp_solver_Status kp_solver_sytrd_work_size_double(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, const double* p3, int p4, const double* p5, const double* p6, const double* p7, int* p8) { return kp::solver::sytrd_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_sytrd_work_size_float2
kp_solver_Status kp_solver_sytrd_work_size_float2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, const float2* p3, int p4, const float* p5, const float* p6, const float2* p7, int* p8) { return kp::solver::sytrd_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_sytrd_work_size_double2
kp_solver_Status kp_solver_sytrd_work_size_double2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, const double2* p3, int p4, const double* p5, const double* p6, const double2* p7, int* p8) { return kp::solver::sytrd_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_sytrd_float
kp_solver_Status kp_solver_sytrd_float(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float* p3, int p4, float* p5, float* p6, float* p7, float* p8, int p9, int* p10) { return kp::solver::sytrd<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_sytrd_double
kp_solver_Status kp_solver_sytrd_double(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double* p3, int p4, double* p5, double* p6, double* p7, double* p8, int p9, int* p10) { return kp::solver::sytrd<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_sytrd_float2
kp_solver_Status kp_solver_sytrd_float2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float2* p3, int p4, float* p5, float* p6, float2* p7, float2* p8, int p9, int* p10) { return kp::solver::sytrd<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_sytrd_double2
kp_solver_Status kp_solver_sytrd_double2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double2* p3, int p4, double* p5, double* p6, double2* p7, double2* p8, int p9, int* p10) { return kp::solver::sytrd<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_orgtr_work_size_float
kp_solver_Status kp_solver_orgtr_work_size_float(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, const float* p3, int p4, const float* p5, int* p6) { return kp::solver::orgtr_work_size<float>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_solver_orgtr_work_size_double
kp_solver_Status kp_solver_orgtr_work_size_double(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, const double* p3, int p4, const double* p5, int* p6) { return kp::solver::orgtr_work_size<double>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_solver_orgtr_work_size_float2
kp_solver_Status kp_solver_orgtr_work_size_float2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, const float2* p3, int p4, const float2* p5, int* p6) { return kp::solver::orgtr_work_size<float2>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_solver_orgtr_work_size_double2
kp_solver_Status kp_solver_orgtr_work_size_double2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, const double2* p3, int p4, const double2* p5, int* p6) { return kp::solver::orgtr_work_size<double2>(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_solver_orgtr_float
kp_solver_Status kp_solver_orgtr_float(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float* p3, int p4, const float* p5, float* p6, int p7, int* p8) { return kp::solver::orgtr<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_orgtr_double
kp_solver_Status kp_solver_orgtr_double(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double* p3, int p4, const double* p5, double* p6, int p7, int* p8) { return kp::solver::orgtr<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_orgtr_float2
kp_solver_Status kp_solver_orgtr_float2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, float2* p3, int p4, const float2* p5, float2* p6, int p7, int* p8) { return kp::solver::orgtr<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_orgtr_double2
kp_solver_Status kp_solver_orgtr_double2(kp_solver_Handle p0, kp_blas_FillMode p1, int p2, double2* p3, int p4, const double2* p5, double2* p6, int p7, int* p8) { return kp::solver::orgtr<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_gesv_work_size_float
kp_solver_Status kp_solver_gesv_work_size_float(kp_solver_Handle p0, int p1, int p2, float* p3, int p4, int* p5, float* p6, int p7, float* p8, int p9, void* p10, size_t* p11) { return kp::solver::gesv_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_gesv_work_size_double
kp_solver_Status kp_solver_gesv_work_size_double(kp_solver_Handle p0, int p1, int p2, double* p3, int p4, int* p5, double* p6, int p7, double* p8, int p9, void* p10, size_t* p11) { return kp::solver::gesv_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_gesv_work_size_float2
kp_solver_Status kp_solver_gesv_work_size_float2(kp_solver_Handle p0, int p1, int p2, float2* p3, int p4, int* p5, float2* p6, int p7, float2* p8, int p9, void* p10, size_t* p11) { return kp::solver::gesv_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_gesv_work_size_double2
kp_solver_Status kp_solver_gesv_work_size_double2(kp_solver_Handle p0, int p1, int p2, double2* p3, int p4, int* p5, double2* p6, int p7, double2* p8, int p9, void* p10, size_t* p11) { return kp::solver::gesv_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_gesv_float
kp_solver_Status kp_solver_gesv_float(kp_solver_Handle p0, int p1, int p2, float* p3, int p4, int* p5, float* p6, int p7, float* p8, int p9, void* p10, size_t p11, int* p12, int* p13) { return kp::solver::gesv<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gesv_double
kp_solver_Status kp_solver_gesv_double(kp_solver_Handle p0, int p1, int p2, double* p3, int p4, int* p5, double* p6, int p7, double* p8, int p9, void* p10, size_t p11, int* p12, int* p13) { return kp::solver::gesv<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gesv_float2
kp_solver_Status kp_solver_gesv_float2(kp_solver_Handle p0, int p1, int p2, float2* p3, int p4, int* p5, float2* p6, int p7, float2* p8, int p9, void* p10, size_t p11, int* p12, int* p13) { return kp::solver::gesv<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gesv_double2
kp_solver_Status kp_solver_gesv_double2(kp_solver_Handle p0, int p1, int p2, double2* p3, int p4, int* p5, double2* p6, int p7, double2* p8, int p9, void* p10, size_t p11, int* p12, int* p13) { return kp::solver::gesv<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gels_work_size_float
kp_solver_Status kp_solver_gels_work_size_float(kp_solver_Handle p0, int p1, int p2, int p3, float* p4, int p5, float* p6, int p7, float* p8, int p9, void* p10, size_t* p11) { return kp::solver::gels_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_gels_work_size_double
kp_solver_Status kp_solver_gels_work_size_double(kp_solver_Handle p0, int p1, int p2, int p3, double* p4, int p5, double* p6, int p7, double* p8, int p9, void* p10, size_t* p11) { return kp::solver::gels_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_gels_work_size_float2
kp_solver_Status kp_solver_gels_work_size_float2(kp_solver_Handle p0, int p1, int p2, int p3, float2* p4, int p5, float2* p6, int p7, float2* p8, int p9, void* p10, size_t* p11) { return kp::solver::gels_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_gels_work_size_double2
kp_solver_Status kp_solver_gels_work_size_double2(kp_solver_Handle p0, int p1, int p2, int p3, double2* p4, int p5, double2* p6, int p7, double2* p8, int p9, void* p10, size_t* p11) { return kp::solver::gels_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_gels_float
kp_solver_Status kp_solver_gels_float(kp_solver_Handle p0, int p1, int p2, int p3, float* p4, int p5, float* p6, int p7, float* p8, int p9, void* p10, size_t p11, int* p12, int* p13) { return kp::solver::gels<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gels_double
kp_solver_Status kp_solver_gels_double(kp_solver_Handle p0, int p1, int p2, int p3, double* p4, int p5, double* p6, int p7, double* p8, int p9, void* p10, size_t p11, int* p12, int* p13) { return kp::solver::gels<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gels_float2
kp_solver_Status kp_solver_gels_float2(kp_solver_Handle p0, int p1, int p2, int p3, float2* p4, int p5, float2* p6, int p7, float2* p8, int p9, void* p10, size_t p11, int* p12, int* p13) { return kp::solver::gels<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gels_double2
kp_solver_Status kp_solver_gels_double2(kp_solver_Handle p0, int p1, int p2, int p3, double2* p4, int p5, double2* p6, int p7, double2* p8, int p9, void* p10, size_t p11, int* p12, int* p13) { return kp::solver::gels<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_syevd_work_size_float
kp_solver_Status kp_solver_syevd_work_size_float(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, const float* p4, int p5, const float* p6, int* p7) { return kp::solver::syevd_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_syevd_work_size_double
kp_solver_Status kp_solver_syevd_work_size_double(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, const double* p4, int p5, const double* p6, int* p7) { return kp::solver::syevd_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_syevd_work_size_float2
kp_solver_Status kp_solver_syevd_work_size_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, const float2* p4, int p5, const float* p6, int* p7) { return kp::solver::syevd_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_syevd_work_size_double2
kp_solver_Status kp_solver_syevd_work_size_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, const double2* p4, int p5, const double* p6, int* p7) { return kp::solver::syevd_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_solver_syevd_float
kp_solver_Status kp_solver_syevd_float(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, float* p4, int p5, float* p6, float* p7, int p8, int* p9) { return kp::solver::syevd<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_syevd_double
kp_solver_Status kp_solver_syevd_double(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, double* p4, int p5, double* p6, double* p7, int p8, int* p9) { return kp::solver::syevd<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_syevd_float2
kp_solver_Status kp_solver_syevd_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, float2* p4, int p5, float* p6, float2* p7, int p8, int* p9) { return kp::solver::syevd<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_syevd_double2
kp_solver_Status kp_solver_syevd_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, double2* p4, int p5, double* p6, double2* p7, int p8, int* p9) { return kp::solver::syevd<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_syevdx_work_size_float
kp_solver_Status kp_solver_syevdx_work_size_float(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_solver_EigenRange p2, kp_blas_FillMode p3, int p4, const float* p5, int p6, float p7, float p8, int p9, int p10, int* p11, const float* p12, int* p13) { return kp::solver::syevdx_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_syevdx_work_size_double
kp_solver_Status kp_solver_syevdx_work_size_double(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_solver_EigenRange p2, kp_blas_FillMode p3, int p4, const double* p5, int p6, double p7, double p8, int p9, int p10, int* p11, const double* p12, int* p13) { return kp::solver::syevdx_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_syevdx_work_size_float2
kp_solver_Status kp_solver_syevdx_work_size_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_solver_EigenRange p2, kp_blas_FillMode p3, int p4, const float2* p5, int p6, float p7, float p8, int p9, int p10, int* p11, const float* p12, int* p13) { return kp::solver::syevdx_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_syevdx_work_size_double2
kp_solver_Status kp_solver_syevdx_work_size_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_solver_EigenRange p2, kp_blas_FillMode p3, int p4, const double2* p5, int p6, double p7, double p8, int p9, int p10, int* p11, const double* p12, int* p13) { return kp::solver::syevdx_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_syevdx_float
kp_solver_Status kp_solver_syevdx_float(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_solver_EigenRange p2, kp_blas_FillMode p3, int p4, float* p5, int p6, float p7, float p8, int p9, int p10, int* p11, float* p12, float* p13, int p14, int* p15) { return kp::solver::syevdx<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_syevdx_double
kp_solver_Status kp_solver_syevdx_double(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_solver_EigenRange p2, kp_blas_FillMode p3, int p4, double* p5, int p6, double p7, double p8, int p9, int p10, int* p11, double* p12, double* p13, int p14, int* p15) { return kp::solver::syevdx<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_syevdx_float2
kp_solver_Status kp_solver_syevdx_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_solver_EigenRange p2, kp_blas_FillMode p3, int p4, float2* p5, int p6, float p7, float p8, int p9, int p10, int* p11, float* p12, float2* p13, int p14, int* p15) { return kp::solver::syevdx<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_syevdx_double2
kp_solver_Status kp_solver_syevdx_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_solver_EigenRange p2, kp_blas_FillMode p3, int p4, double2* p5, int p6, double p7, double p8, int p9, int p10, int* p11, double* p12, double2* p13, int p14, int* p15) { return kp::solver::syevdx<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_sygvd_work_size_float
kp_solver_Status kp_solver_sygvd_work_size_float(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, const float* p5, int p6, const float* p7, int p8, const float* p9, int* p10) { return kp::solver::sygvd_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_sygvd_work_size_double
kp_solver_Status kp_solver_sygvd_work_size_double(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, const double* p5, int p6, const double* p7, int p8, const double* p9, int* p10) { return kp::solver::sygvd_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_sygvd_work_size_float2
kp_solver_Status kp_solver_sygvd_work_size_float2(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, const float2* p5, int p6, const float2* p7, int p8, const float* p9, int* p10) { return kp::solver::sygvd_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_sygvd_work_size_double2
kp_solver_Status kp_solver_sygvd_work_size_double2(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, const double2* p5, int p6, const double2* p7, int p8, const double* p9, int* p10) { return kp::solver::sygvd_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_sygvd_float
kp_solver_Status kp_solver_sygvd_float(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, float* p5, int p6, float* p7, int p8, float* p9, float* p10, int p11, int* p12) { return kp::solver::sygvd<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_solver_sygvd_double
kp_solver_Status kp_solver_sygvd_double(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, double* p5, int p6, double* p7, int p8, double* p9, double* p10, int p11, int* p12) { return kp::solver::sygvd<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_solver_sygvd_float2
kp_solver_Status kp_solver_sygvd_float2(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, float2* p5, int p6, float2* p7, int p8, float* p9, float2* p10, int p11, int* p12) { return kp::solver::sygvd<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_solver_sygvd_double2
kp_solver_Status kp_solver_sygvd_double2(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, double2* p5, int p6, double2* p7, int p8, double* p9, double2* p10, int p11, int* p12) { return kp::solver::sygvd<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_solver_syevj_work_size_float
kp_solver_Status kp_solver_syevj_work_size_float(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, const float* p4, int p5, const float* p6, int* p7, kp_solver_EigenSweeps p8) { return kp::solver::syevj_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_syevj_work_size_double
kp_solver_Status kp_solver_syevj_work_size_double(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, const double* p4, int p5, const double* p6, int* p7, kp_solver_EigenSweeps p8) { return kp::solver::syevj_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_syevj_work_size_float2
kp_solver_Status kp_solver_syevj_work_size_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, const float2* p4, int p5, const float* p6, int* p7, kp_solver_EigenSweeps p8) { return kp::solver::syevj_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_syevj_work_size_double2
kp_solver_Status kp_solver_syevj_work_size_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, const double2* p4, int p5, const double* p6, int* p7, kp_solver_EigenSweeps p8) { return kp::solver::syevj_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_syevj_float
kp_solver_Status kp_solver_syevj_float(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, float* p4, int p5, float* p6, float* p7, int p8, int* p9, kp_solver_EigenSweeps p10) { return kp::solver::syevj<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_syevj_double
kp_solver_Status kp_solver_syevj_double(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, double* p4, int p5, double* p6, double* p7, int p8, int* p9, kp_solver_EigenSweeps p10) { return kp::solver::syevj<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_syevj_float2
kp_solver_Status kp_solver_syevj_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, float2* p4, int p5, float* p6, float2* p7, int p8, int* p9, kp_solver_EigenSweeps p10) { return kp::solver::syevj<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_syevj_double2
kp_solver_Status kp_solver_syevj_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, double2* p4, int p5, double* p6, double2* p7, int p8, int* p9, kp_solver_EigenSweeps p10) { return kp::solver::syevj<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_solver_syevj_batched_work_size_float
kp_solver_Status kp_solver_syevj_batched_work_size_float(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, const float* p4, int p5, const float* p6, int* p7, kp_solver_EigenSweeps p8, int p9) { return kp::solver::syevj_batched_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_syevj_batched_work_size_double
kp_solver_Status kp_solver_syevj_batched_work_size_double(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, const double* p4, int p5, const double* p6, int* p7, kp_solver_EigenSweeps p8, int p9) { return kp::solver::syevj_batched_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_syevj_batched_work_size_float2
kp_solver_Status kp_solver_syevj_batched_work_size_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, const float2* p4, int p5, const float* p6, int* p7, kp_solver_EigenSweeps p8, int p9) { return kp::solver::syevj_batched_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_syevj_batched_work_size_double2
kp_solver_Status kp_solver_syevj_batched_work_size_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, const double2* p4, int p5, const double* p6, int* p7, kp_solver_EigenSweeps p8, int p9) { return kp::solver::syevj_batched_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_syevj_batched_float
kp_solver_Status kp_solver_syevj_batched_float(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, float* p4, int p5, float* p6, float* p7, int p8, int* p9, kp_solver_EigenSweeps p10, int p11) { return kp::solver::syevj_batched<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_syevj_batched_double
kp_solver_Status kp_solver_syevj_batched_double(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, double* p4, int p5, double* p6, double* p7, int p8, int* p9, kp_solver_EigenSweeps p10, int p11) { return kp::solver::syevj_batched<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_syevj_batched_float2
kp_solver_Status kp_solver_syevj_batched_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, float2* p4, int p5, float* p6, float2* p7, int p8, int* p9, kp_solver_EigenSweeps p10, int p11) { return kp::solver::syevj_batched<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_syevj_batched_double2
kp_solver_Status kp_solver_syevj_batched_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, kp_blas_FillMode p2, int p3, double2* p4, int p5, double* p6, double2* p7, int p8, int* p9, kp_solver_EigenSweeps p10, int p11) { return kp::solver::syevj_batched<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_sygvj_work_size_float
kp_solver_Status kp_solver_sygvj_work_size_float(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, const float* p5, int p6, const float* p7, int p8, const float* p9, int* p10, kp_solver_EigenSweeps p11) { return kp::solver::sygvj_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_sygvj_work_size_double
kp_solver_Status kp_solver_sygvj_work_size_double(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, const double* p5, int p6, const double* p7, int p8, const double* p9, int* p10, kp_solver_EigenSweeps p11) { return kp::solver::sygvj_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_sygvj_work_size_float2
kp_solver_Status kp_solver_sygvj_work_size_float2(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, const float2* p5, int p6, const float2* p7, int p8, const float* p9, int* p10, kp_solver_EigenSweeps p11) { return kp::solver::sygvj_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_sygvj_work_size_double2
kp_solver_Status kp_solver_sygvj_work_size_double2(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, const double2* p5, int p6, const double2* p7, int p8, const double* p9, int* p10, kp_solver_EigenSweeps p11) { return kp::solver::sygvj_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_sygvj_float
kp_solver_Status kp_solver_sygvj_float(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, float* p5, int p6, float* p7, int p8, float* p9, float* p10, int p11, int* p12, kp_solver_EigenSweeps p13) { return kp::solver::sygvj<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_sygvj_double
kp_solver_Status kp_solver_sygvj_double(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, double* p5, int p6, double* p7, int p8, double* p9, double* p10, int p11, int* p12, kp_solver_EigenSweeps p13) { return kp::solver::sygvj<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_sygvj_float2
kp_solver_Status kp_solver_sygvj_float2(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, float2* p5, int p6, float2* p7, int p8, float* p9, float2* p10, int p11, int* p12, kp_solver_EigenSweeps p13) { return kp::solver::sygvj<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_sygvj_double2
kp_solver_Status kp_solver_sygvj_double2(kp_solver_Handle p0, kp_solver_EigenProblem p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int p4, double2* p5, int p6, double2* p7, int p8, double* p9, double2* p10, int p11, int* p12, kp_solver_EigenSweeps p13) { return kp::solver::sygvj<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gesvd_work_size_float
kp_solver_Status kp_solver_gesvd_work_size_float(kp_solver_Handle p0, int p1, int p2, int* p3) { return kp::solver::gesvd_work_size<float>(p0, p1, p2, p3); }
#undef kp_solver_gesvd_work_size_double
kp_solver_Status kp_solver_gesvd_work_size_double(kp_solver_Handle p0, int p1, int p2, int* p3) { return kp::solver::gesvd_work_size<double>(p0, p1, p2, p3); }
#undef kp_solver_gesvd_work_size_float2
kp_solver_Status kp_solver_gesvd_work_size_float2(kp_solver_Handle p0, int p1, int p2, int* p3) { return kp::solver::gesvd_work_size<float2>(p0, p1, p2, p3); }
#undef kp_solver_gesvd_work_size_double2
kp_solver_Status kp_solver_gesvd_work_size_double2(kp_solver_Handle p0, int p1, int p2, int* p3) { return kp::solver::gesvd_work_size<double2>(p0, p1, p2, p3); }
#undef kp_solver_gesvd_float
kp_solver_Status kp_solver_gesvd_float(kp_solver_Handle p0, signed char p1, signed char p2, int p3, int p4, float* p5, int p6, float* p7, float* p8, int p9, float* p10, int p11, float* p12, int p13, float* p14, int* p15) { return kp::solver::gesvd<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_gesvd_double
kp_solver_Status kp_solver_gesvd_double(kp_solver_Handle p0, signed char p1, signed char p2, int p3, int p4, double* p5, int p6, double* p7, double* p8, int p9, double* p10, int p11, double* p12, int p13, double* p14, int* p15) { return kp::solver::gesvd<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_gesvd_float2
kp_solver_Status kp_solver_gesvd_float2(kp_solver_Handle p0, signed char p1, signed char p2, int p3, int p4, float2* p5, int p6, float* p7, float2* p8, int p9, float2* p10, int p11, float2* p12, int p13, float* p14, int* p15) { return kp::solver::gesvd<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_gesvd_double2
kp_solver_Status kp_solver_gesvd_double2(kp_solver_Handle p0, signed char p1, signed char p2, int p3, int p4, double2* p5, int p6, double* p7, double2* p8, int p9, double2* p10, int p11, double2* p12, int p13, double* p14, int* p15) { return kp::solver::gesvd<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_gesvdj_work_size_float
kp_solver_Status kp_solver_gesvdj_work_size_float(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, const float* p5, int p6, const float* p7, const float* p8, int p9, const float* p10, int p11, int* p12, kp_solver_SingularSweeps p13) { return kp::solver::gesvdj_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gesvdj_work_size_double
kp_solver_Status kp_solver_gesvdj_work_size_double(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, const double* p5, int p6, const double* p7, const double* p8, int p9, const double* p10, int p11, int* p12, kp_solver_SingularSweeps p13) { return kp::solver::gesvdj_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gesvdj_work_size_float2
kp_solver_Status kp_solver_gesvdj_work_size_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, const float2* p5, int p6, const float* p7, const float2* p8, int p9, const float2* p10, int p11, int* p12, kp_solver_SingularSweeps p13) { return kp::solver::gesvdj_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gesvdj_work_size_double2
kp_solver_Status kp_solver_gesvdj_work_size_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, const double2* p5, int p6, const double* p7, const double2* p8, int p9, const double2* p10, int p11, int* p12, kp_solver_SingularSweeps p13) { return kp::solver::gesvdj_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gesvdj_float
kp_solver_Status kp_solver_gesvdj_float(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, float* p5, int p6, float* p7, float* p8, int p9, float* p10, int p11, float* p12, int p13, int* p14, kp_solver_SingularSweeps p15) { return kp::solver::gesvdj<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_gesvdj_double
kp_solver_Status kp_solver_gesvdj_double(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, double* p5, int p6, double* p7, double* p8, int p9, double* p10, int p11, double* p12, int p13, int* p14, kp_solver_SingularSweeps p15) { return kp::solver::gesvdj<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_gesvdj_float2
kp_solver_Status kp_solver_gesvdj_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, float2* p5, int p6, float* p7, float2* p8, int p9, float2* p10, int p11, float2* p12, int p13, int* p14, kp_solver_SingularSweeps p15) { return kp::solver::gesvdj<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_gesvdj_double2
kp_solver_Status kp_solver_gesvdj_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, double2* p5, int p6, double* p7, double2* p8, int p9, double2* p10, int p11, double2* p12, int p13, int* p14, kp_solver_SingularSweeps p15) { return kp::solver::gesvdj<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_gesvdj_batched_work_size_float
kp_solver_Status kp_solver_gesvdj_batched_work_size_float(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, const float* p4, int p5, const float* p6, const float* p7, int p8, const float* p9, int p10, int* p11, kp_solver_SingularSweeps p12, int p13) { return kp::solver::gesvdj_batched_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gesvdj_batched_work_size_double
kp_solver_Status kp_solver_gesvdj_batched_work_size_double(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, const double* p4, int p5, const double* p6, const double* p7, int p8, const double* p9, int p10, int* p11, kp_solver_SingularSweeps p12, int p13) { return kp::solver::gesvdj_batched_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gesvdj_batched_work_size_float2
kp_solver_Status kp_solver_gesvdj_batched_work_size_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, const float2* p4, int p5, const float* p6, const float2* p7, int p8, const float2* p9, int p10, int* p11, kp_solver_SingularSweeps p12, int p13) { return kp::solver::gesvdj_batched_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gesvdj_batched_work_size_double2
kp_solver_Status kp_solver_gesvdj_batched_work_size_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, const double2* p4, int p5, const double* p6, const double2* p7, int p8, const double2* p9, int p10, int* p11, kp_solver_SingularSweeps p12, int p13) { return kp::solver::gesvdj_batched_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_gesvdj_batched_float
kp_solver_Status kp_solver_gesvdj_batched_float(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, float* p4, int p5, float* p6, float* p7, int p8, float* p9, int p10, float* p11, int p12, int* p13, kp_solver_SingularSweeps p14, int p15) { return kp::solver::gesvdj_batched<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_gesvdj_batched_double
kp_solver_Status kp_solver_gesvdj_batched_double(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, double* p4, int p5, double* p6, double* p7, int p8, double* p9, int p10, double* p11, int p12, int* p13, kp_solver_SingularSweeps p14, int p15) { return kp::solver::gesvdj_batched<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_gesvdj_batched_float2
kp_solver_Status kp_solver_gesvdj_batched_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, float2* p4, int p5, float* p6, float2* p7, int p8, float2* p9, int p10, float2* p11, int p12, int* p13, kp_solver_SingularSweeps p14, int p15) { return kp::solver::gesvdj_batched<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_gesvdj_batched_double2
kp_solver_Status kp_solver_gesvdj_batched_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, double2* p4, int p5, double* p6, double2* p7, int p8, double2* p9, int p10, double2* p11, int p12, int* p13, kp_solver_SingularSweeps p14, int p15) { return kp::solver::gesvdj_batched<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_gesvda_strided_batched_work_size_float
kp_solver_Status kp_solver_gesvda_strided_batched_work_size_float(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, const float* p5, int p6, long long p7, const float* p8, long long p9, const float* p10, int p11, long long p12, const float* p13, int p14, long long p15, int* p16, int p17) { return kp::solver::gesvda_strided_batched_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17); }
#undef kp_solver_gesvda_strided_batched_work_size_double
kp_solver_Status kp_solver_gesvda_strided_batched_work_size_double(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, const double* p5, int p6, long long p7, const double* p8, long long p9, const double* p10, int p11, long long p12, const double* p13, int p14, long long p15, int* p16, int p17) { return kp::solver::gesvda_strided_batched_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17); }
#undef kp_solver_gesvda_strided_batched_work_size_float2
kp_solver_Status kp_solver_gesvda_strided_batched_work_size_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, const float2* p5, int p6, long long p7, const float* p8, long long p9, const float2* p10, int p11, long long p12, const float2* p13, int p14, long long p15, int* p16, int p17) { return kp::solver::gesvda_strided_batched_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17); }
#undef kp_solver_gesvda_strided_batched_work_size_double2
kp_solver_Status kp_solver_gesvda_strided_batched_work_size_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, const double2* p5, int p6, long long p7, const double* p8, long long p9, const double2* p10, int p11, long long p12, const double2* p13, int p14, long long p15, int* p16, int p17) { return kp::solver::gesvda_strided_batched_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17); }
#undef kp_solver_gesvda_strided_batched_float
kp_solver_Status kp_solver_gesvda_strided_batched_float(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, const float* p5, int p6, long long p7, float* p8, long long p9, float* p10, int p11, long long p12, float* p13, int p14, long long p15, float* p16, int p17, int* p18, double* p19, int p20) { return kp::solver::gesvda_strided_batched<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20); }
#undef kp_solver_gesvda_strided_batched_double
kp_solver_Status kp_solver_gesvda_strided_batched_double(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, const double* p5, int p6, long long p7, double* p8, long long p9, double* p10, int p11, long long p12, double* p13, int p14, long long p15, double* p16, int p17, int* p18, double* p19, int p20) { return kp::solver::gesvda_strided_batched<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20); }
#undef kp_solver_gesvda_strided_batched_float2
kp_solver_Status kp_solver_gesvda_strided_batched_float2(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, const float2* p5, int p6, long long p7, float* p8, long long p9, float2* p10, int p11, long long p12, float2* p13, int p14, long long p15, float2* p16, int p17, int* p18, double* p19, int p20) { return kp::solver::gesvda_strided_batched<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20); }
#undef kp_solver_gesvda_strided_batched_double2
kp_solver_Status kp_solver_gesvda_strided_batched_double2(kp_solver_Handle p0, kp_solver_EigenMode p1, int p2, int p3, int p4, const double2* p5, int p6, long long p7, double* p8, long long p9, double2* p10, int p11, long long p12, double2* p13, int p14, long long p15, double2* p16, int p17, int* p18, double* p19, int p20) { return kp::solver::gesvda_strided_batched<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20); }
#undef kp_solver_potrf_ex_work_size
kp_solver_Status kp_solver_potrf_ex_work_size(kp_solver_Handle p0, kp_solver_Parameters p1, kp_blas_FillMode p2, int64_t p3, kp_DataType p4, const void* p5, int64_t p6, kp_DataType p7, size_t* p8, size_t* p9) { return kp::solver::potrf_ex_work_size(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_potrf_ex
kp_solver_Status kp_solver_potrf_ex(kp_solver_Handle p0, kp_solver_Parameters p1, kp_blas_FillMode p2, int64_t p3, kp_DataType p4, void* p5, int64_t p6, kp_DataType p7, void* p8, size_t p9, void* p10, size_t p11, int* p12) { return kp::solver::potrf_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_solver_potrs_ex
kp_solver_Status kp_solver_potrs_ex(kp_solver_Handle p0, kp_solver_Parameters p1, kp_blas_FillMode p2, int64_t p3, int64_t p4, kp_DataType p5, const void* p6, int64_t p7, kp_DataType p8, void* p9, int64_t p10, int* p11) { return kp::solver::potrs_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_getrf_ex_work_size
kp_solver_Status kp_solver_getrf_ex_work_size(kp_solver_Handle p0, kp_solver_Parameters p1, int64_t p2, int64_t p3, kp_DataType p4, const void* p5, int64_t p6, kp_DataType p7, size_t* p8, size_t* p9) { return kp::solver::getrf_ex_work_size(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_solver_getrf_ex
kp_solver_Status kp_solver_getrf_ex(kp_solver_Handle p0, kp_solver_Parameters p1, int64_t p2, int64_t p3, kp_DataType p4, void* p5, int64_t p6, int64_t* p7, kp_DataType p8, void* p9, size_t p10, void* p11, size_t p12, int* p13) { return kp::solver::getrf_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_solver_getrs_ex
kp_solver_Status kp_solver_getrs_ex(kp_solver_Handle p0, kp_solver_Parameters p1, kp_blas_Operation p2, int64_t p3, int64_t p4, kp_DataType p5, const void* p6, int64_t p7, const int64_t* p8, kp_DataType p9, void* p10, int64_t p11, int* p12) { return kp::solver::getrs_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_solver_geqrf_ex_work_size
kp_solver_Status kp_solver_geqrf_ex_work_size(kp_solver_Handle p0, kp_solver_Parameters p1, int64_t p2, int64_t p3, kp_DataType p4, const void* p5, int64_t p6, kp_DataType p7, const void* p8, kp_DataType p9, size_t* p10, size_t* p11) { return kp::solver::geqrf_ex_work_size(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_geqrf_ex
kp_solver_Status kp_solver_geqrf_ex(kp_solver_Handle p0, kp_solver_Parameters p1, int64_t p2, int64_t p3, kp_DataType p4, void* p5, int64_t p6, kp_DataType p7, void* p8, kp_DataType p9, void* p10, size_t p11, void* p12, size_t p13, int* p14) { return kp::solver::geqrf_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14); }
#undef kp_solver_trtri_ex_work_size
kp_solver_Status kp_solver_trtri_ex_work_size(kp_solver_Handle p0, kp_blas_FillMode p1, kp_blas_Diagonal p2, int64_t p3, kp_DataType p4, void* p5, int64_t p6, size_t* p7, size_t* p8) { return kp::solver::trtri_ex_work_size(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_solver_trtri_ex
kp_solver_Status kp_solver_trtri_ex(kp_solver_Handle p0, kp_blas_FillMode p1, kp_blas_Diagonal p2, int64_t p3, kp_DataType p4, void* p5, int64_t p6, void* p7, size_t p8, void* p9, size_t p10, int* p11) { return kp::solver::trtri_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_solver_syevd_ex_work_size
kp_solver_Status kp_solver_syevd_ex_work_size(kp_solver_Handle p0, kp_solver_Parameters p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int64_t p4, kp_DataType p5, const void* p6, int64_t p7, kp_DataType p8, const void* p9, kp_DataType p10, size_t* p11, size_t* p12) { return kp::solver::syevd_ex_work_size(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_solver_syevd_ex
kp_solver_Status kp_solver_syevd_ex(kp_solver_Handle p0, kp_solver_Parameters p1, kp_solver_EigenMode p2, kp_blas_FillMode p3, int64_t p4, kp_DataType p5, void* p6, int64_t p7, kp_DataType p8, void* p9, kp_DataType p10, void* p11, size_t p12, void* p13, size_t p14, int* p15) { return kp::solver::syevd_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_solver_syevdx_ex_work_size
kp_solver_Status kp_solver_syevdx_ex_work_size(kp_solver_Handle p0, kp_solver_Parameters p1, kp_solver_EigenMode p2, kp_solver_EigenRange p3, kp_blas_FillMode p4, int64_t p5, kp_DataType p6, const void* p7, int64_t p8, void* p9, void* p10, int64_t p11, int64_t p12, int64_t* p13, kp_DataType p14, const void* p15, kp_DataType p16, size_t* p17, size_t* p18) { return kp::solver::syevdx_ex_work_size(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18); }
#undef kp_solver_syevdx_ex
kp_solver_Status kp_solver_syevdx_ex(kp_solver_Handle p0, kp_solver_Parameters p1, kp_solver_EigenMode p2, kp_solver_EigenRange p3, kp_blas_FillMode p4, int64_t p5, kp_DataType p6, void* p7, int64_t p8, void* p9, void* p10, int64_t p11, int64_t p12, int64_t* p13, kp_DataType p14, void* p15, kp_DataType p16, void* p17, size_t p18, void* p19, size_t p20, int* p21) { return kp::solver::syevdx_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20, p21); }
#undef kp_solver_gesvd_ex_work_size
kp_solver_Status kp_solver_gesvd_ex_work_size(kp_solver_Handle p0, kp_solver_Parameters p1, signed char p2, signed char p3, int64_t p4, int64_t p5, kp_DataType p6, const void* p7, int64_t p8, kp_DataType p9, const void* p10, kp_DataType p11, const void* p12, int64_t p13, kp_DataType p14, const void* p15, int64_t p16, kp_DataType p17, size_t* p18, size_t* p19) { return kp::solver::gesvd_ex_work_size(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19); }
#undef kp_solver_gesvd_ex
kp_solver_Status kp_solver_gesvd_ex(kp_solver_Handle p0, kp_solver_Parameters p1, signed char p2, signed char p3, int64_t p4, int64_t p5, kp_DataType p6, void* p7, int64_t p8, kp_DataType p9, void* p10, kp_DataType p11, void* p12, int64_t p13, kp_DataType p14, void* p15, int64_t p16, kp_DataType p17, void* p18, size_t p19, void* p20, size_t p21, int* p22) { return kp::solver::gesvd_ex(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20, p21, p22); }
}
#endif
