// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
#pragma once

#include "kp_cuda_names.h"
#include "library_types.h"
#include <kp/c/fft.h>

#define cufftHandle kp_fft_Plan
#define cufftResult kp_fft_Status
#define cufftResult_t kp_fft_Status
#define CUFFT_SUCCESS kp_fft_success
#define CUFFT_INVALID_PLAN kp_fft_invalid_plan
#define CUFFT_ALLOC_FAILED kp_fft_allocation_failed
#define CUFFT_INVALID_TYPE kp_fft_invalid_type
#define CUFFT_INVALID_VALUE kp_fft_invalid_value
#define CUFFT_INTERNAL_ERROR kp_fft_internal_error
#define CUFFT_EXEC_FAILED kp_fft_execution_failed
#define CUFFT_SETUP_FAILED kp_fft_setup_failed
#define CUFFT_INVALID_SIZE kp_fft_invalid_size
#define CUFFT_UNALIGNED_DATA kp_fft_unaligned_data
#define CUFFT_INCOMPLETE_PARAMETER_LIST kp_fft_incomplete_parameters
#define CUFFT_INVALID_DEVICE kp_fft_invalid_device
#define CUFFT_PARSE_ERROR kp_fft_parse_error
#define CUFFT_NO_WORKSPACE kp_fft_no_workspace
#define CUFFT_NOT_IMPLEMENTED kp_fft_not_implemented
#define CUFFT_LICENSE_ERROR kp_fft_license_error
#define CUFFT_NOT_SUPPORTED kp_fft_not_supported
#define CUFFT_MISSING_DEPENDENCY kp_fft_missing_dependency
#define CUFFT_NVRTC_FAILURE kp_fft_compilation_failed
#define CUFFT_NVJITLINK_FAILURE kp_fft_link_failed
#define CUFFT_NVSHMEM_FAILURE kp_fft_communication_failed
#define cufftType kp_fft_Kind
#define cufftType_t kp_fft_Kind
#define CUFFT_C2C kp_fft_c2c
#define CUFFT_R2C kp_fft_r2c
#define CUFFT_C2R kp_fft_c2r
#define CUFFT_Z2Z kp_fft_z2z
#define CUFFT_D2Z kp_fft_d2z
#define CUFFT_Z2D kp_fft_z2d
#define CUFFT_FORWARD kp_fft_forward
#define CUFFT_INVERSE kp_fft_inverse
#define cufftPlan1d kp_fft_plan_1d
#define cufftPlan2d kp_fft_plan_2d
#define cufftPlan3d kp_fft_plan_3d
#define cufftPlanMany kp_fft_plan_many
#define cufftCreate kp_fft_create
#define cufftDestroy kp_fft_destroy
#define cufftMakePlan1d kp_fft_make_plan_1d
#define cufftMakePlan2d kp_fft_make_plan_2d
#define cufftMakePlan3d kp_fft_make_plan_3d
#define cufftMakePlanMany kp_fft_make_plan_many
#define cufftGetSize kp_fft_get_size
#define cufftSetStream kp_fft_set_queue
#define cufftSetAutoAllocation kp_fft_set_auto_allocation
#define cufftSetWorkArea kp_fft_set_work_area
#define cufftXtMakePlanMany kp_fft_make_typed_plan
#define cufftXtExec kp_fft_execute
#define cufftExecC2C kp_fft_execute_c2c
#define cufftExecR2C kp_fft_execute_r2c
#define cufftExecC2R kp_fft_execute_c2r
#define cufftExecZ2Z kp_fft_execute_z2z
#define cufftExecD2Z kp_fft_execute_d2z
#define cufftExecZ2D kp_fft_execute_z2d
