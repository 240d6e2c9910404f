// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The functions of <kp/c/fft.h>.
#include <kp/detail/config.hpp>

#if !KP_DETAIL_HAS_TOOLKIT && !KP_DETAIL_HAS_ROCM
#include <kp/c/fft.h>

extern "C" {
#undef kp_fft_plan_1d
kp_fft_Status kp_fft_plan_1d(kp_fft_Plan* p0, int p1, kp_fft_Kind p2, int p3) { return kp::fft::plan_1d(p0, p1, p2, p3); }
#undef kp_fft_plan_2d
kp_fft_Status kp_fft_plan_2d(kp_fft_Plan* p0, int p1, int p2, kp_fft_Kind p3) { return kp::fft::plan_2d(p0, p1, p2, p3); }
#undef kp_fft_plan_3d
kp_fft_Status kp_fft_plan_3d(kp_fft_Plan* p0, int p1, int p2, int p3, kp_fft_Kind p4) { return kp::fft::plan_3d(p0, p1, p2, p3, p4); }
#undef kp_fft_plan_many
kp_fft_Status kp_fft_plan_many(kp_fft_Plan* p0, int p1, int* p2, int* p3, int p4, int p5, int* p6, int p7, int p8, kp_fft_Kind p9, int p10) { return kp::fft::plan_many(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_fft_create
kp_fft_Status kp_fft_create(kp_fft_Plan* p0) { return kp::fft::create(p0); }
#undef kp_fft_destroy
kp_fft_Status kp_fft_destroy(kp_fft_Plan p0) { return kp::fft::destroy(p0); }
#undef kp_fft_make_plan_1d
kp_fft_Status kp_fft_make_plan_1d(kp_fft_Plan p0, int p1, kp_fft_Kind p2, int p3, size_t* p4) { return kp::fft::make_plan_1d(p0, p1, p2, p3, p4); }
#undef kp_fft_make_plan_2d
kp_fft_Status kp_fft_make_plan_2d(kp_fft_Plan p0, int p1, int p2, kp_fft_Kind p3, size_t* p4) { return kp::fft::make_plan_2d(p0, p1, p2, p3, p4); }
#undef kp_fft_make_plan_3d
kp_fft_Status kp_fft_make_plan_3d(kp_fft_Plan p0, int p1, int p2, int p3, kp_fft_Kind p4, size_t* p5) { return kp::fft::make_plan_3d(p0, p1, p2, p3, p4, p5); }
#undef kp_fft_make_plan_many
kp_fft_Status kp_fft_make_plan_many(kp_fft_Plan p0, int p1, int* p2, int* p3, int p4, int p5, int* p6, int p7, int p8, kp_fft_Kind p9, int p10, size_t* p11) { return kp::fft::make_plan_many(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11); }
#undef kp_fft_get_size
kp_fft_Status kp_fft_get_size(kp_fft_Plan p0, size_t* p1) { return kp::fft::get_size(p0, p1); }
#undef kp_fft_set_queue
kp_fft_Status kp_fft_set_queue(kp_fft_Plan p0, kp_QueueHandle p1) { return kp::fft::set_queue(p0, p1); }
#undef kp_fft_set_auto_allocation
kp_fft_Status kp_fft_set_auto_allocation(kp_fft_Plan p0, int p1) { return kp::fft::set_auto_allocation(p0, p1); }
#undef kp_fft_set_work_area
kp_fft_Status kp_fft_set_work_area(kp_fft_Plan p0, void* p1) { return kp::fft::set_work_area(p0, p1); }
#undef kp_fft_make_typed_plan
kp_fft_Status kp_fft_make_typed_plan(kp_fft_Plan p0, int p1, long long* p2, long long* p3, long long p4, long long p5, kp_DataType p6, long long* p7, long long p8, long long p9, kp_DataType p10, long long p11, size_t* p12, kp_DataType p13) { return kp::fft::make_typed_plan(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13); }
#undef kp_fft_execute
kp_fft_Status kp_fft_execute(kp_fft_Plan p0, void* p1, void* p2, int p3) { return kp::fft::execute(p0, p1, p2, p3); }
#undef kp_fft_execute_c2c
kp_fft_Status kp_fft_execute_c2c(kp_fft_Plan p0, float2* p1, float2* p2, int p3) { return kp::fft::execute_c2c(p0, p1, p2, p3); }
#undef kp_fft_execute_r2c
kp_fft_Status kp_fft_execute_r2c(kp_fft_Plan p0, float* p1, float2* p2) { return kp::fft::execute_r2c(p0, p1, p2); }
#undef kp_fft_execute_c2r
kp_fft_Status kp_fft_execute_c2r(kp_fft_Plan p0, float2* p1, float* p2) { return kp::fft::execute_c2r(p0, p1, p2); }
#undef kp_fft_execute_z2z
kp_fft_Status kp_fft_execute_z2z(kp_fft_Plan p0, double2* p1, double2* p2, int p3) { return kp::fft::execute_z2z(p0, p1, p2, p3); }
#undef kp_fft_execute_d2z
kp_fft_Status kp_fft_execute_d2z(kp_fft_Plan p0, double* p1, double2* p2) { return kp::fft::execute_d2z(p0, p1, p2); }
#undef kp_fft_execute_z2d
kp_fft_Status kp_fft_execute_z2d(kp_fft_Plan p0, double2* p1, double* p2) { return kp::fft::execute_z2d(p0, p1, p2); }
}
#endif
