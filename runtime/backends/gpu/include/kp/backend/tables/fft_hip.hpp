// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Fourier transforms. The libraries agree on these numbers, and each version names only some.
#pragma once

#include <kp/backend/native_library.hpp>

#include <kp/backend/hip_names_hide.inc>
#include <hipfft/hipfft.h>
#include <hipfft/hipfftXt.h>
#include <kp/backend/hip_names_restore.inc>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace fft {

using Plan = hipfftHandle;
using Status = hipfftResult;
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
using Kind = hipfftType;
inline constexpr auto c2c = static_cast<Kind>(41);
inline constexpr auto r2c = static_cast<Kind>(42);
inline constexpr auto c2r = static_cast<Kind>(44);
inline constexpr auto z2z = static_cast<Kind>(105);
inline constexpr auto d2z = static_cast<Kind>(106);
inline constexpr auto z2d = static_cast<Kind>(108);
// The sign of the exponent. Neither direction scales its result.
inline constexpr auto forward = -1;
inline constexpr auto inverse = 1;
inline constexpr auto plan_1d = hipfftPlan1d;
inline constexpr auto plan_2d = hipfftPlan2d;
inline constexpr auto plan_3d = hipfftPlan3d;
inline constexpr auto plan_many = hipfftPlanMany;
inline constexpr auto create = hipfftCreate;
inline constexpr auto destroy = hipfftDestroy;
inline constexpr auto make_plan_1d = hipfftMakePlan1d;
inline constexpr auto make_plan_2d = hipfftMakePlan2d;
inline constexpr auto make_plan_3d = hipfftMakePlan3d;
inline constexpr auto make_plan_many = hipfftMakePlanMany;
inline constexpr auto get_size = hipfftGetSize;
inline constexpr auto set_queue = hipfftSetStream;
inline constexpr auto set_auto_allocation = hipfftSetAutoAllocation;
inline constexpr auto set_work_area = hipfftSetWorkArea;
inline constexpr auto make_typed_plan = hipfftXtMakePlanMany;
inline constexpr auto execute = hipfftXtExec;
template <class T = void>
Status execute_c2c(Plan p0, float2* p1, float2* p2, int p3) { return hipfftExecC2C(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3)); }
template <class T = void>
Status execute_r2c(Plan p0, float* p1, float2* p2) { return hipfftExecR2C(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2)); }
template <class T = void>
Status execute_c2r(Plan p0, float2* p1, float* p2) { return hipfftExecC2R(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2)); }
template <class T = void>
Status execute_z2z(Plan p0, double2* p1, double2* p2, int p3) { return hipfftExecZ2Z(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3)); }
template <class T = void>
Status execute_d2z(Plan p0, double* p1, double2* p2) { return hipfftExecD2Z(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2)); }
template <class T = void>
Status execute_z2d(Plan p0, double2* p1, double* p2) { return hipfftExecZ2D(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2)); }

}  // namespace fft
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
