// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The functions of <kp/c/rng.h>.
#include <kp/detail/config.hpp>

#if !KP_DETAIL_HAS_TOOLKIT
#include <kp/c/rng.h>

extern "C" {
#undef kp_rng_create
kp_rng_Status kp_rng_create(kp_rng_Generator* p0, kp_rng_Method p1) { return kp::rng::create(p0, p1); }
#undef kp_rng_create_on_host
kp_rng_Status kp_rng_create_on_host(kp_rng_Generator* p0, kp_rng_Method p1) { return kp::rng::create_on_host(p0, p1); }
#undef kp_rng_destroy
kp_rng_Status kp_rng_destroy(kp_rng_Generator p0) { return kp::rng::destroy(p0); }
#undef kp_rng_set_queue
kp_rng_Status kp_rng_set_queue(kp_rng_Generator p0, kp_QueueHandle p1) { return kp::rng::set_queue(p0, p1); }
#undef kp_rng_set_seed
kp_rng_Status kp_rng_set_seed(kp_rng_Generator p0, unsigned long long p1) { return kp::rng::set_seed(p0, p1); }
#undef kp_rng_set_offset
kp_rng_Status kp_rng_set_offset(kp_rng_Generator p0, unsigned long long p1) { return kp::rng::set_offset(p0, p1); }
#undef kp_rng_set_ordering
kp_rng_Status kp_rng_set_ordering(kp_rng_Generator p0, kp_rng_Ordering p1) { return kp::rng::set_ordering(p0, p1); }
#undef kp_rng_set_dimensions
kp_rng_Status kp_rng_set_dimensions(kp_rng_Generator p0, unsigned p1) { return kp::rng::set_dimensions(p0, p1); }
#undef kp_rng_generate_seeds
kp_rng_Status kp_rng_generate_seeds(kp_rng_Generator p0) { return kp::rng::generate_seeds(p0); }
#undef kp_rng_generate
kp_rng_Status kp_rng_generate(kp_rng_Generator p0, unsigned* p1, size_t p2) { return kp::rng::generate(p0, p1, p2); }
#undef kp_rng_generate_long
kp_rng_Status kp_rng_generate_long(kp_rng_Generator p0, unsigned long long* p1, size_t p2) { return kp::rng::generate_long(p0, p1, p2); }
#undef kp_rng_generate_uniform
kp_rng_Status kp_rng_generate_uniform(kp_rng_Generator p0, float* p1, size_t p2) { return kp::rng::generate_uniform(p0, p1, p2); }
#undef kp_rng_generate_uniform_double
kp_rng_Status kp_rng_generate_uniform_double(kp_rng_Generator p0, double* p1, size_t p2) { return kp::rng::generate_uniform_double(p0, p1, p2); }
#undef kp_rng_generate_normal
kp_rng_Status kp_rng_generate_normal(kp_rng_Generator p0, float* p1, size_t p2, float p3, float p4) { return kp::rng::generate_normal(p0, p1, p2, p3, p4); }
#undef kp_rng_generate_normal_double
kp_rng_Status kp_rng_generate_normal_double(kp_rng_Generator p0, double* p1, size_t p2, double p3, double p4) { return kp::rng::generate_normal_double(p0, p1, p2, p3, p4); }
#undef kp_rng_generate_log_normal
kp_rng_Status kp_rng_generate_log_normal(kp_rng_Generator p0, float* p1, size_t p2, float p3, float p4) { return kp::rng::generate_log_normal(p0, p1, p2, p3, p4); }
#undef kp_rng_generate_log_normal_double
kp_rng_Status kp_rng_generate_log_normal_double(kp_rng_Generator p0, double* p1, size_t p2, double p3, double p4) { return kp::rng::generate_log_normal_double(p0, p1, p2, p3, p4); }
#undef kp_rng_get_directions32
kp_rng_Status kp_rng_get_directions32(kp_rng_Directions32** p0, kp_rng_DirectionSet p1) { return kp::rng::get_directions32(p0, p1); }
#undef kp_rng_get_directions64
kp_rng_Status kp_rng_get_directions64(kp_rng_Directions64** p0, kp_rng_DirectionSet p1) { return kp::rng::get_directions64(p0, p1); }
}
#endif
