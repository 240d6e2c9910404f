// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// <kp/fft.hpp> for C files, where kp::a::b<T> is called kp_a_b_T. In C++ these are the kp:: names
// themselves.
#pragma once

#include <kp/c_api.h>
#include <kp/c/complex.h>
#include <kp/detail/library_versions.h>
#include <kp/c/data_type.h>

#ifdef __cplusplus
#include <stdio.h>
extern "C++" {
#include <kp/fft.hpp>
}
#define kp_fft_Plan kp::fft::Plan
#define kp_fft_Status kp::fft::Status
#define kp_fft_success kp::fft::success
#define kp_fft_invalid_plan kp::fft::invalid_plan
#define kp_fft_allocation_failed kp::fft::allocation_failed
#define kp_fft_invalid_type kp::fft::invalid_type
#define kp_fft_invalid_value kp::fft::invalid_value
#define kp_fft_internal_error kp::fft::internal_error
#define kp_fft_execution_failed kp::fft::execution_failed
#define kp_fft_setup_failed kp::fft::setup_failed
#define kp_fft_invalid_size kp::fft::invalid_size
#define kp_fft_unaligned_data kp::fft::unaligned_data
#define kp_fft_incomplete_parameters kp::fft::incomplete_parameters
#define kp_fft_invalid_device kp::fft::invalid_device
#define kp_fft_parse_error kp::fft::parse_error
#define kp_fft_no_workspace kp::fft::no_workspace
#define kp_fft_not_implemented kp::fft::not_implemented
#define kp_fft_license_error kp::fft::license_error
#define kp_fft_not_supported kp::fft::not_supported
#define kp_fft_missing_dependency kp::fft::missing_dependency
#define kp_fft_compilation_failed kp::fft::compilation_failed
#define kp_fft_link_failed kp::fft::link_failed
#define kp_fft_communication_failed kp::fft::communication_failed
#define kp_fft_Kind kp::fft::Kind
#define kp_fft_c2c kp::fft::c2c
#define kp_fft_r2c kp::fft::r2c
#define kp_fft_c2r kp::fft::c2r
#define kp_fft_z2z kp::fft::z2z
#define kp_fft_d2z kp::fft::d2z
#define kp_fft_z2d kp::fft::z2d
#define kp_fft_forward kp::fft::forward
#define kp_fft_inverse kp::fft::inverse
#define kp_fft_plan_1d kp::fft::plan_1d
#define kp_fft_plan_2d kp::fft::plan_2d
#define kp_fft_plan_3d kp::fft::plan_3d
#define kp_fft_plan_many kp::fft::plan_many
#define kp_fft_create kp::fft::create
#define kp_fft_destroy kp::fft::destroy
#define kp_fft_make_plan_1d kp::fft::make_plan_1d
#define kp_fft_make_plan_2d kp::fft::make_plan_2d
#define kp_fft_make_plan_3d kp::fft::make_plan_3d
#define kp_fft_make_plan_many kp::fft::make_plan_many
#define kp_fft_get_size kp::fft::get_size
#define kp_fft_set_queue kp::fft::set_queue
#define kp_fft_set_auto_allocation kp::fft::set_auto_allocation
#define kp_fft_set_work_area kp::fft::set_work_area
#define kp_fft_make_typed_plan kp::fft::make_typed_plan
#define kp_fft_execute kp::fft::execute
#define kp_fft_execute_c2c kp::fft::execute_c2c
#define kp_fft_execute_r2c kp::fft::execute_r2c
#define kp_fft_execute_c2r kp::fft::execute_c2r
#define kp_fft_execute_z2z kp::fft::execute_z2z
#define kp_fft_execute_d2z kp::fft::execute_d2z
#define kp_fft_execute_z2d kp::fft::execute_z2d

#elif KP_DETAIL_HAS_TOOLKIT
#include <cufftXt.h>
#define kp_fft_Plan cufftHandle
#define kp_fft_Status cufftResult
#define kp_fft_success ((kp_fft_Status)0)
#define kp_fft_invalid_plan ((kp_fft_Status)1)
#define kp_fft_allocation_failed ((kp_fft_Status)2)
#define kp_fft_invalid_type ((kp_fft_Status)3)
#define kp_fft_invalid_value ((kp_fft_Status)4)
#define kp_fft_internal_error ((kp_fft_Status)5)
#define kp_fft_execution_failed ((kp_fft_Status)6)
#define kp_fft_setup_failed ((kp_fft_Status)7)
#define kp_fft_invalid_size ((kp_fft_Status)8)
#define kp_fft_unaligned_data ((kp_fft_Status)9)
#define kp_fft_incomplete_parameters ((kp_fft_Status)10)
#define kp_fft_invalid_device ((kp_fft_Status)11)
#define kp_fft_parse_error ((kp_fft_Status)12)
#define kp_fft_no_workspace ((kp_fft_Status)13)
#define kp_fft_not_implemented ((kp_fft_Status)14)
#define kp_fft_license_error ((kp_fft_Status)15)
#define kp_fft_not_supported ((kp_fft_Status)16)
#define kp_fft_missing_dependency ((kp_fft_Status)17)
#define kp_fft_compilation_failed ((kp_fft_Status)18)
#define kp_fft_link_failed ((kp_fft_Status)19)
#define kp_fft_communication_failed ((kp_fft_Status)20)
#define kp_fft_Kind cufftType
#define kp_fft_c2c ((kp_fft_Kind)41)
#define kp_fft_r2c ((kp_fft_Kind)42)
#define kp_fft_c2r ((kp_fft_Kind)44)
#define kp_fft_z2z ((kp_fft_Kind)105)
#define kp_fft_d2z ((kp_fft_Kind)106)
#define kp_fft_z2d ((kp_fft_Kind)108)
#define kp_fft_forward (-1)
#define kp_fft_inverse (1)
#define kp_fft_plan_1d cufftPlan1d
#define kp_fft_plan_2d cufftPlan2d
#define kp_fft_plan_3d cufftPlan3d
#define kp_fft_plan_many cufftPlanMany
#define kp_fft_create cufftCreate
#define kp_fft_destroy cufftDestroy
#define kp_fft_make_plan_1d cufftMakePlan1d
#define kp_fft_make_plan_2d cufftMakePlan2d
#define kp_fft_make_plan_3d cufftMakePlan3d
#define kp_fft_make_plan_many cufftMakePlanMany
#define kp_fft_get_size cufftGetSize
#define kp_fft_set_queue cufftSetStream
#define kp_fft_set_auto_allocation cufftSetAutoAllocation
#define kp_fft_set_work_area cufftSetWorkArea
#define kp_fft_make_typed_plan cufftXtMakePlanMany
#define kp_fft_execute cufftXtExec
#define kp_fft_execute_c2c cufftExecC2C
#define kp_fft_execute_r2c cufftExecR2C
#define kp_fft_execute_c2r cufftExecC2R
#define kp_fft_execute_z2z cufftExecZ2Z
#define kp_fft_execute_d2z cufftExecD2Z
#define kp_fft_execute_z2d cufftExecZ2D

#elif KP_DETAIL_HAS_ROCM
#include <kp/backend/hip_names_hide.inc>
#include <hipfft/hipfft.h>
#include <hipfft/hipfftXt.h>
#include <kp/backend/hip_names_restore.inc>
#define kp_fft_Plan hipfftHandle
#define kp_fft_Status hipfftResult
#define kp_fft_success ((kp_fft_Status)0)
#define kp_fft_invalid_plan ((kp_fft_Status)1)
#define kp_fft_allocation_failed ((kp_fft_Status)2)
#define kp_fft_invalid_type ((kp_fft_Status)3)
#define kp_fft_invalid_value ((kp_fft_Status)4)
#define kp_fft_internal_error ((kp_fft_Status)5)
#define kp_fft_execution_failed ((kp_fft_Status)6)
#define kp_fft_setup_failed ((kp_fft_Status)7)
#define kp_fft_invalid_size ((kp_fft_Status)8)
#define kp_fft_unaligned_data ((kp_fft_Status)9)
#define kp_fft_incomplete_parameters ((kp_fft_Status)10)
#define kp_fft_invalid_device ((kp_fft_Status)11)
#define kp_fft_parse_error ((kp_fft_Status)12)
#define kp_fft_no_workspace ((kp_fft_Status)13)
#define kp_fft_not_implemented ((kp_fft_Status)14)
#define kp_fft_license_error ((kp_fft_Status)15)
#define kp_fft_not_supported ((kp_fft_Status)16)
#define kp_fft_missing_dependency ((kp_fft_Status)17)
#define kp_fft_compilation_failed ((kp_fft_Status)18)
#define kp_fft_link_failed ((kp_fft_Status)19)
#define kp_fft_communication_failed ((kp_fft_Status)20)
#define kp_fft_Kind hipfftType
#define kp_fft_c2c ((kp_fft_Kind)41)
#define kp_fft_r2c ((kp_fft_Kind)42)
#define kp_fft_c2r ((kp_fft_Kind)44)
#define kp_fft_z2z ((kp_fft_Kind)105)
#define kp_fft_d2z ((kp_fft_Kind)106)
#define kp_fft_z2d ((kp_fft_Kind)108)
#define kp_fft_forward (-1)
#define kp_fft_inverse (1)
#define kp_fft_plan_1d hipfftPlan1d
#define kp_fft_plan_2d hipfftPlan2d
#define kp_fft_plan_3d hipfftPlan3d
#define kp_fft_plan_many hipfftPlanMany
#define kp_fft_create hipfftCreate
#define kp_fft_destroy hipfftDestroy
#define kp_fft_make_plan_1d hipfftMakePlan1d
#define kp_fft_make_plan_2d hipfftMakePlan2d
#define kp_fft_make_plan_3d hipfftMakePlan3d
#define kp_fft_make_plan_many hipfftMakePlanMany
#define kp_fft_get_size hipfftGetSize
#define kp_fft_set_queue hipfftSetStream
#define kp_fft_set_auto_allocation hipfftSetAutoAllocation
#define kp_fft_set_work_area hipfftSetWorkArea
#define kp_fft_make_typed_plan hipfftXtMakePlanMany
#define kp_fft_execute hipfftXtExec
#define kp_fft_execute_c2c hipfftExecC2C
#define kp_fft_execute_r2c hipfftExecR2C
#define kp_fft_execute_c2r hipfftExecC2R
#define kp_fft_execute_z2z hipfftExecZ2Z
#define kp_fft_execute_d2z hipfftExecD2Z
#define kp_fft_execute_z2d hipfftExecZ2D

#else
typedef int kp_fft_Plan;
typedef enum kp_fft_Status {
  kp_fft_success = 0,
  kp_fft_invalid_plan = 1,
  kp_fft_allocation_failed = 2,
  kp_fft_invalid_type = 3,
  kp_fft_invalid_value = 4,
  kp_fft_internal_error = 5,
  kp_fft_execution_failed = 6,
  kp_fft_setup_failed = 7,
  kp_fft_invalid_size = 8,
  kp_fft_unaligned_data = 9,
  kp_fft_incomplete_parameters = 10,
  kp_fft_invalid_device = 11,
  kp_fft_parse_error = 12,
  kp_fft_no_workspace = 13,
  kp_fft_not_implemented = 14,
  kp_fft_license_error = 15,
  kp_fft_not_supported = 16,
  kp_fft_missing_dependency = 17,
  kp_fft_compilation_failed = 18,
  kp_fft_link_failed = 19,
  kp_fft_communication_failed = 20,
} kp_fft_Status;
typedef enum kp_fft_Kind {
  kp_fft_c2c = 41,
  kp_fft_r2c = 42,
  kp_fft_c2r = 44,
  kp_fft_z2z = 105,
  kp_fft_d2z = 106,
  kp_fft_z2d = 108,
} kp_fft_Kind;
#define kp_fft_forward (-1)
#define kp_fft_inverse (1)
kp_fft_Status kp_fft_plan_1d(kp_fft_Plan*, int, kp_fft_Kind, int);
kp_fft_Status kp_fft_plan_2d(kp_fft_Plan*, int, int, kp_fft_Kind);
kp_fft_Status kp_fft_plan_3d(kp_fft_Plan*, int, int, int, kp_fft_Kind);
kp_fft_Status kp_fft_plan_many(kp_fft_Plan*, int, int*, int*, int, int, int*, int, int, kp_fft_Kind, int);
kp_fft_Status kp_fft_create(kp_fft_Plan*);
kp_fft_Status kp_fft_destroy(kp_fft_Plan);
kp_fft_Status kp_fft_make_plan_1d(kp_fft_Plan, int, kp_fft_Kind, int, size_t*);
kp_fft_Status kp_fft_make_plan_2d(kp_fft_Plan, int, int, kp_fft_Kind, size_t*);
kp_fft_Status kp_fft_make_plan_3d(kp_fft_Plan, int, int, int, kp_fft_Kind, size_t*);
kp_fft_Status kp_fft_make_plan_many(kp_fft_Plan, int, int*, int*, int, int, int*, int, int, kp_fft_Kind, int, size_t*);
kp_fft_Status kp_fft_get_size(kp_fft_Plan, size_t*);
kp_fft_Status kp_fft_set_queue(kp_fft_Plan, kp_QueueHandle);
kp_fft_Status kp_fft_set_auto_allocation(kp_fft_Plan, int);
kp_fft_Status kp_fft_set_work_area(kp_fft_Plan, void*);
kp_fft_Status kp_fft_make_typed_plan(kp_fft_Plan, int, long long*, long long*, long long, long long, kp_DataType, long long*, long long, long long, kp_DataType, long long, size_t*, kp_DataType);
kp_fft_Status kp_fft_execute(kp_fft_Plan, void*, void*, int);
kp_fft_Status kp_fft_execute_c2c(kp_fft_Plan, float2*, float2*, int);
kp_fft_Status kp_fft_execute_r2c(kp_fft_Plan, float*, float2*);
kp_fft_Status kp_fft_execute_c2r(kp_fft_Plan, float2*, float*);
kp_fft_Status kp_fft_execute_z2z(kp_fft_Plan, double2*, double2*, int);
kp_fft_Status kp_fft_execute_d2z(kp_fft_Plan, double*, double2*);
kp_fft_Status kp_fft_execute_z2d(kp_fft_Plan, double2*, double*);
#endif
