// Transforms on a GPU: each name stands for that of cuFFT or hipFFT, with the native types.
#pragma once

#include <kp/math/vector_types.hpp>

#ifdef KP_BACKEND_CUDA
#if !__has_include(<cufftXt.h>)
#error "This program needs cuFFT on the cuda back end: install libcufft-dev"
#endif
#include <cufftXt.h>
#define KP_DETAIL_NAME(name) cufft##name
#else
#if !__has_include(<hipfft/hipfftXt.h>)
#error "This program needs hipFFT on the hip back end: install libhipfft-dev"
#endif
// clang-format off
#include <kp/backend/hip_names_hide.inc>
#include <hipfft/hipfft.h>
#include <hipfft/hipfftXt.h>
#include <kp/backend/hip_names_restore.inc>
// clang-format on
#define KP_DETAIL_NAME(name) hipfft##name
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace fft {

using Plan = KP_DETAIL_NAME(Handle);
using Status = KP_DETAIL_NAME(Result);
using Kind = KP_DETAIL_NAME(Type);

// The libraries agree on these numbers, and each version of them names only some.
inline constexpr auto success = static_cast<Status>(0);
inline constexpr auto invalid_plan = static_cast<Status>(1);
inline constexpr auto allocation_failed = static_cast<Status>(2);
inline constexpr auto invalid_type = static_cast<Status>(3);
inline constexpr auto invalid_value = static_cast<Status>(4);
inline constexpr auto internal_error = static_cast<Status>(5);
inline constexpr auto execution_failed = static_cast<Status>(6);
inline constexpr auto setup_failed = static_cast<Status>(7);
inline constexpr auto invalid_size = static_cast<Status>(8);
inline constexpr auto unaligned_data = static_cast<Status>(9);
inline constexpr auto incomplete_parameters = static_cast<Status>(10);
inline constexpr auto invalid_device = static_cast<Status>(11);
inline constexpr auto parse_error = static_cast<Status>(12);
inline constexpr auto no_workspace = static_cast<Status>(13);
inline constexpr auto not_implemented = static_cast<Status>(14);
inline constexpr auto license_error = static_cast<Status>(15);
inline constexpr auto not_supported = static_cast<Status>(16);
inline constexpr auto missing_dependency = static_cast<Status>(17);
inline constexpr auto compilation_failed = static_cast<Status>(18);
inline constexpr auto link_failed = static_cast<Status>(19);
inline constexpr auto communication_failed = static_cast<Status>(20);
inline constexpr auto c2c = static_cast<Kind>(0x29);
inline constexpr auto r2c = static_cast<Kind>(0x2a);
inline constexpr auto c2r = static_cast<Kind>(0x2c);
inline constexpr auto z2z = static_cast<Kind>(0x69);
inline constexpr auto d2z = static_cast<Kind>(0x6a);
inline constexpr auto z2d = static_cast<Kind>(0x6c);

inline constexpr auto plan_1d = KP_DETAIL_NAME(Plan1d);
inline constexpr auto plan_2d = KP_DETAIL_NAME(Plan2d);
inline constexpr auto plan_3d = KP_DETAIL_NAME(Plan3d);
inline constexpr auto plan_many = KP_DETAIL_NAME(PlanMany);
inline constexpr auto create = KP_DETAIL_NAME(Create);
inline constexpr auto destroy = KP_DETAIL_NAME(Destroy);
inline constexpr auto make_plan_1d = KP_DETAIL_NAME(MakePlan1d);
inline constexpr auto make_plan_2d = KP_DETAIL_NAME(MakePlan2d);
inline constexpr auto make_plan_3d = KP_DETAIL_NAME(MakePlan3d);
inline constexpr auto make_plan_many = KP_DETAIL_NAME(MakePlanMany);
inline constexpr auto get_size = KP_DETAIL_NAME(GetSize);
inline constexpr auto set_queue = KP_DETAIL_NAME(SetStream);
inline constexpr auto set_auto_allocation = KP_DETAIL_NAME(SetAutoAllocation);
inline constexpr auto set_work_area = KP_DETAIL_NAME(SetWorkArea);
inline constexpr auto make_typed_plan = KP_DETAIL_NAME(XtMakePlanMany);
inline constexpr auto execute = KP_DETAIL_NAME(XtExec);

namespace detail {

// hipFFT has complex types of its own.
inline auto* native(float2* data) { return reinterpret_cast<KP_DETAIL_NAME(Complex)*>(data); }
inline auto* native(double2* data) {
  return reinterpret_cast<KP_DETAIL_NAME(DoubleComplex)*>(data);
}

}  // namespace detail

inline Status execute_c2c(Plan plan, float2* in, float2* out, int direction) {
  return KP_DETAIL_NAME(ExecC2C)(plan, detail::native(in), detail::native(out), direction);
}
inline Status execute_r2c(Plan plan, float* in, float2* out) {
  return KP_DETAIL_NAME(ExecR2C)(plan, in, detail::native(out));
}
inline Status execute_c2r(Plan plan, float2* in, float* out) {
  return KP_DETAIL_NAME(ExecC2R)(plan, detail::native(in), out);
}
inline Status execute_z2z(Plan plan, double2* in, double2* out, int direction) {
  return KP_DETAIL_NAME(ExecZ2Z)(plan, detail::native(in), detail::native(out), direction);
}
inline Status execute_d2z(Plan plan, double* in, double2* out) {
  return KP_DETAIL_NAME(ExecD2Z)(plan, in, detail::native(out));
}
inline Status execute_z2d(Plan plan, double2* in, double* out) {
  return KP_DETAIL_NAME(ExecZ2D)(plan, detail::native(in), out);
}

}  // namespace fft
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#undef KP_DETAIL_NAME
