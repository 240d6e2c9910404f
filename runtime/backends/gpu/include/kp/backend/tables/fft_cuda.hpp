// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Fourier transforms. The libraries agree on these numbers, and each version names only some.
#pragma once

#include <kp/backend/native_library.hpp>

#include <cufftXt.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace fft {

using Plan = cufftHandle;
using Status = cufftResult;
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
using Kind = cufftType;
inline constexpr auto c2c = static_cast<Kind>(41);
inline constexpr auto r2c = static_cast<Kind>(42);
inline constexpr auto c2r = static_cast<Kind>(44);
inline constexpr auto z2z = static_cast<Kind>(105);
inline constexpr auto d2z = static_cast<Kind>(106);
inline constexpr auto z2d = static_cast<Kind>(108);
// The sign of the exponent. Neither direction scales its result.
inline constexpr auto forward = -1;
inline constexpr auto inverse = 1;
inline constexpr auto plan_1d = cufftPlan1d;
inline constexpr auto plan_2d = cufftPlan2d;
inline constexpr auto plan_3d = cufftPlan3d;
inline constexpr auto plan_many = cufftPlanMany;
inline constexpr auto create = cufftCreate;
inline constexpr auto destroy = cufftDestroy;
inline constexpr auto make_plan_1d = cufftMakePlan1d;
inline constexpr auto make_plan_2d = cufftMakePlan2d;
inline constexpr auto make_plan_3d = cufftMakePlan3d;
inline constexpr auto make_plan_many = cufftMakePlanMany;
inline constexpr auto get_size = cufftGetSize;
inline constexpr auto set_queue = cufftSetStream;
inline constexpr auto set_auto_allocation = cufftSetAutoAllocation;
inline constexpr auto set_work_area = cufftSetWorkArea;
inline constexpr auto make_typed_plan = cufftXtMakePlanMany;
inline constexpr auto execute = cufftXtExec;
inline constexpr auto execute_c2c = cufftExecC2C;
inline constexpr auto execute_r2c = cufftExecR2C;
inline constexpr auto execute_c2r = cufftExecC2R;
inline constexpr auto execute_z2z = cufftExecZ2Z;
inline constexpr auto execute_d2z = cufftExecD2Z;
inline constexpr auto execute_z2d = cufftExecZ2D;

}  // namespace fft
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
