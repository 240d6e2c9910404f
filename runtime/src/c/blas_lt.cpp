// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The functions of <kp/c/blas_lt.h>.
#include <kp/detail/config.hpp>

#if !KP_DETAIL_HAS_TOOLKIT
#include <kp/c/blas_lt.h>

extern "C" {
#undef kp_blas_create_lt
kp_blas_Status kp_blas_create_lt(kp_blas_LtHandle* p0) { return kp::blas::create_lt(p0); }
#undef kp_blas_destroy_lt
kp_blas_Status kp_blas_destroy_lt(kp_blas_LtHandle p0) { return kp::blas::destroy_lt(p0); }
#undef kp_blas_create_layout
kp_blas_Status kp_blas_create_layout(kp_blas_MatrixLayoutHandle* p0, kp_DataType p1, uint64_t p2, uint64_t p3, int64_t p4) { return kp::blas::create_layout(p0, p1, p2, p3, p4); }
#undef kp_blas_init_layout
kp_blas_Status kp_blas_init_layout(kp_blas_MatrixLayoutHandle p0, kp_DataType p1, uint64_t p2, uint64_t p3, int64_t p4) { return kp::blas::init_layout(p0, p1, p2, p3, p4); }
#undef kp_blas_destroy_layout
kp_blas_Status kp_blas_destroy_layout(kp_blas_MatrixLayoutHandle p0) { return kp::blas::destroy_layout(p0); }
#undef kp_blas_set_layout_attribute
kp_blas_Status kp_blas_set_layout_attribute(kp_blas_MatrixLayoutHandle p0, kp_blas_LayoutAttribute p1, const void* p2, size_t p3) { return kp::blas::set_layout_attribute(p0, p1, p2, p3); }
#undef kp_blas_create_matmul
kp_blas_Status kp_blas_create_matmul(kp_blas_MatmulHandle* p0, kp_blas_ComputeType p1, kp_DataType p2) { return kp::blas::create_matmul(p0, p1, p2); }
#undef kp_blas_init_matmul
kp_blas_Status kp_blas_init_matmul(kp_blas_MatmulHandle p0, kp_blas_ComputeType p1, kp_DataType p2) { return kp::blas::init_matmul(p0, p1, p2); }
#undef kp_blas_destroy_matmul
kp_blas_Status kp_blas_destroy_matmul(kp_blas_MatmulHandle p0) { return kp::blas::destroy_matmul(p0); }
#undef kp_blas_set_matmul_attribute
kp_blas_Status kp_blas_set_matmul_attribute(kp_blas_MatmulHandle p0, kp_blas_MatmulAttribute p1, const void* p2, size_t p3) { return kp::blas::set_matmul_attribute(p0, p1, p2, p3); }
#undef kp_blas_create_preference
kp_blas_Status kp_blas_create_preference(kp_blas_PreferenceHandle* p0) { return kp::blas::create_preference(p0); }
#undef kp_blas_init_preference
kp_blas_Status kp_blas_init_preference(kp_blas_PreferenceHandle p0) { return kp::blas::init_preference(p0); }
#undef kp_blas_destroy_preference
kp_blas_Status kp_blas_destroy_preference(kp_blas_PreferenceHandle p0) { return kp::blas::destroy_preference(p0); }
#undef kp_blas_set_preference_attribute
kp_blas_Status kp_blas_set_preference_attribute(kp_blas_PreferenceHandle p0, kp_blas_PreferenceAttribute p1, const void* p2, size_t p3) { return kp::blas::set_preference_attribute(p0, p1, p2, p3); }
#undef kp_blas_find_algorithms
kp_blas_Status kp_blas_find_algorithms(kp_blas_LtHandle p0, kp_blas_MatmulHandle p1, kp_blas_MatrixLayoutHandle p2, kp_blas_MatrixLayoutHandle p3, kp_blas_MatrixLayoutHandle p4, kp_blas_MatrixLayoutHandle p5, kp_blas_PreferenceHandle p6, int p7, kp_blas_Heuristic* p8, int* p9) { return kp::blas::find_algorithms(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_blas_matmul
kp_blas_Status kp_blas_matmul(kp_blas_LtHandle p0, kp_blas_MatmulHandle p1, const void* p2, const void* p3, kp_blas_MatrixLayoutHandle p4, const void* p5, kp_blas_MatrixLayoutHandle p6, const void* p7, const void* p8, kp_blas_MatrixLayoutHandle p9, void* p10, kp_blas_MatrixLayoutHandle p11, const kp_blas_MatmulAlgorithm* p12, void* p13, size_t p14, kp_QueueHandle p15) { return kp::blas::matmul(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15); }
#undef kp_blas_get_matmul_attribute
kp_blas_Status kp_blas_get_matmul_attribute(kp_blas_MatmulHandle p0, kp_blas_MatmulAttribute p1, void* p2, size_t p3, size_t* p4) { return kp::blas::get_matmul_attribute(p0, p1, p2, p3, p4); }
#undef kp_blas_get_layout_attribute
kp_blas_Status kp_blas_get_layout_attribute(kp_blas_MatrixLayoutHandle p0, kp_blas_LayoutAttribute p1, void* p2, size_t p3, size_t* p4) { return kp::blas::get_layout_attribute(p0, p1, p2, p3, p4); }
}
#endif
