// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// <kp/management_queries.hpp> for C files, where kp::a::b<T> is called kp_a_b_T. In C++ these are
// the kp:: names themselves.
#pragma once

#include <kp/c_api.h>
#include <kp/c/complex.h>
#include <kp/detail/library_versions.h>

#ifdef __cplusplus
#include <stdio.h>
extern "C++" {
#include <kp/management_queries.hpp>
}
#define kp_management_PciInfoExtV1 kp::management::PciInfoExtV1
#define kp_management_PciInfoExt kp::management::PciInfoExt
#define kp_management_PciInfo kp::management::PciInfo
#define kp_management_EccErrorCounts kp::management::EccErrorCounts
#define kp_management_Utilization kp::management::Utilization
#define kp_management_Memory kp::management::Memory
#define kp_management_MemoryV2 kp::management::MemoryV2
#define kp_management_BAR1Memory kp::management::BAR1Memory
#define kp_management_ProcessInfoV1 kp::management::ProcessInfoV1
#define kp_management_ProcessDetailV1 kp::management::ProcessDetailV1
#define kp_management_ProcessDetailListV1 kp::management::ProcessDetailListV1
#define kp_management_ProcessDetailList kp::management::ProcessDetailList
#define kp_management_DeviceAttributes kp::management::DeviceAttributes
#define kp_management_C2cModeInfoV1 kp::management::C2cModeInfoV1
#define kp_management_RowRemapperHistogramValues kp::management::RowRemapperHistogramValues
#define kp_management_BridgeChipType kp::management::BridgeChipType
#define kp_management_bridge_chip_plx kp::management::bridge_chip_plx
#define kp_management_bridge_chip_bro4 kp::management::bridge_chip_bro4
#define kp_management_NvLinkUtilizationCountUnits kp::management::NvLinkUtilizationCountUnits
#define kp_management_nvlink_counter_unit_cycles kp::management::nvlink_counter_unit_cycles
#define kp_management_nvlink_counter_unit_packets kp::management::nvlink_counter_unit_packets
#define kp_management_nvlink_counter_unit_bytes kp::management::nvlink_counter_unit_bytes
#define kp_management_nvlink_counter_unit_reserved kp::management::nvlink_counter_unit_reserved
#define kp_management_nvlink_counter_unit_count kp::management::nvlink_counter_unit_count
#define kp_management_NvLinkUtilizationCountPktTypes kp::management::NvLinkUtilizationCountPktTypes
#define kp_management_nvlink_counter_pktfilter_nop kp::management::nvlink_counter_pktfilter_nop
#define kp_management_nvlink_counter_pktfilter_read kp::management::nvlink_counter_pktfilter_read
#define kp_management_nvlink_counter_pktfilter_write kp::management::nvlink_counter_pktfilter_write
#define kp_management_nvlink_counter_pktfilter_ratom kp::management::nvlink_counter_pktfilter_ratom
#define kp_management_nvlink_counter_pktfilter_nratom kp::management::nvlink_counter_pktfilter_nratom
#define kp_management_nvlink_counter_pktfilter_flush kp::management::nvlink_counter_pktfilter_flush
#define kp_management_nvlink_counter_pktfilter_respdata kp::management::nvlink_counter_pktfilter_respdata
#define kp_management_nvlink_counter_pktfilter_respnodata kp::management::nvlink_counter_pktfilter_respnodata
#define kp_management_nvlink_counter_pktfilter_all kp::management::nvlink_counter_pktfilter_all
#define kp_management_NvLinkUtilizationControl kp::management::NvLinkUtilizationControl
#define kp_management_NvLinkCapability kp::management::NvLinkCapability
#define kp_management_nvlink_cap_p2p_supported kp::management::nvlink_cap_p2p_supported
#define kp_management_nvlink_cap_sysmem_access kp::management::nvlink_cap_sysmem_access
#define kp_management_nvlink_cap_p2p_atomics kp::management::nvlink_cap_p2p_atomics
#define kp_management_nvlink_cap_sysmem_atomics kp::management::nvlink_cap_sysmem_atomics
#define kp_management_nvlink_cap_sli_bridge kp::management::nvlink_cap_sli_bridge
#define kp_management_nvlink_cap_valid kp::management::nvlink_cap_valid
#define kp_management_nvlink_cap_count kp::management::nvlink_cap_count
#define kp_management_NvLinkErrorCounter kp::management::NvLinkErrorCounter
#define kp_management_nvlink_error_dl_replay kp::management::nvlink_error_dl_replay
#define kp_management_nvlink_error_dl_recovery kp::management::nvlink_error_dl_recovery
#define kp_management_nvlink_error_dl_crc_flit kp::management::nvlink_error_dl_crc_flit
#define kp_management_nvlink_error_dl_crc_data kp::management::nvlink_error_dl_crc_data
#define kp_management_nvlink_error_dl_ecc_data kp::management::nvlink_error_dl_ecc_data
#define kp_management_nvlink_error_count kp::management::nvlink_error_count
#define kp_management_IntNvLinkDeviceType kp::management::IntNvLinkDeviceType
#define kp_management_nvlink_device_type_gpu kp::management::nvlink_device_type_gpu
#define kp_management_nvlink_device_type_ibmnpu kp::management::nvlink_device_type_ibmnpu
#define kp_management_nvlink_device_type_switch kp::management::nvlink_device_type_switch
#define kp_management_nvlink_device_type_unknown kp::management::nvlink_device_type_unknown
#define kp_management_GpuTopologyLevel kp::management::GpuTopologyLevel
#define kp_management_topology_internal kp::management::topology_internal
#define kp_management_topology_single kp::management::topology_single
#define kp_management_topology_multiple kp::management::topology_multiple
#define kp_management_topology_hostbridge kp::management::topology_hostbridge
#define kp_management_topology_node kp::management::topology_node
#define kp_management_topology_system kp::management::topology_system
#define kp_management_GpuP2PStatus kp::management::GpuP2PStatus
#define kp_management_p2p_status_ok kp::management::p2p_status_ok
#define kp_management_p2p_status_chipset_not_suppored kp::management::p2p_status_chipset_not_suppored
#define kp_management_p2p_status_chipset_not_supported kp::management::p2p_status_chipset_not_supported
#define kp_management_p2p_status_gpu_not_supported kp::management::p2p_status_gpu_not_supported
#define kp_management_p2p_status_ioh_topology_not_supported kp::management::p2p_status_ioh_topology_not_supported
#define kp_management_p2p_status_disabled_by_regkey kp::management::p2p_status_disabled_by_regkey
#define kp_management_p2p_status_not_supported kp::management::p2p_status_not_supported
#define kp_management_p2p_status_unknown kp::management::p2p_status_unknown
#define kp_management_GpuP2PCapsIndex kp::management::GpuP2PCapsIndex
#define kp_management_p2p_caps_index_read kp::management::p2p_caps_index_read
#define kp_management_p2p_caps_index_write kp::management::p2p_caps_index_write
#define kp_management_p2p_caps_index_nvlink kp::management::p2p_caps_index_nvlink
#define kp_management_p2p_caps_index_atomics kp::management::p2p_caps_index_atomics
#define kp_management_p2p_caps_index_pci kp::management::p2p_caps_index_pci
#define kp_management_p2p_caps_index_prop kp::management::p2p_caps_index_prop
#define kp_management_p2p_caps_index_unknown kp::management::p2p_caps_index_unknown
#define kp_management_BridgeChipInfo kp::management::BridgeChipInfo
#define kp_management_BridgeChipHierarchy kp::management::BridgeChipHierarchy
#define kp_management_SamplingType kp::management::SamplingType
#define kp_management_total_power_samples kp::management::total_power_samples
#define kp_management_gpu_utilization_samples kp::management::gpu_utilization_samples
#define kp_management_memory_utilization_samples kp::management::memory_utilization_samples
#define kp_management_enc_utilization_samples kp::management::enc_utilization_samples
#define kp_management_dec_utilization_samples kp::management::dec_utilization_samples
#define kp_management_processor_clk_samples kp::management::processor_clk_samples
#define kp_management_memory_clk_samples kp::management::memory_clk_samples
#define kp_management_module_power_samples kp::management::module_power_samples
#define kp_management_jpg_utilization_samples kp::management::jpg_utilization_samples
#define kp_management_ofa_utilization_samples kp::management::ofa_utilization_samples
#define kp_management_samplingtype_count kp::management::samplingtype_count
#define kp_management_PcieUtilCounter kp::management::PcieUtilCounter
#define kp_management_pcie_util_tx_bytes kp::management::pcie_util_tx_bytes
#define kp_management_pcie_util_rx_bytes kp::management::pcie_util_rx_bytes
#define kp_management_pcie_util_count kp::management::pcie_util_count
#define kp_management_ValueType kp::management::ValueType
#define kp_management_value_type_double kp::management::value_type_double
#define kp_management_value_type_unsigned_int kp::management::value_type_unsigned_int
#define kp_management_value_type_unsigned_long kp::management::value_type_unsigned_long
#define kp_management_value_type_unsigned_long_long kp::management::value_type_unsigned_long_long
#define kp_management_value_type_signed_long_long kp::management::value_type_signed_long_long
#define kp_management_value_type_signed_int kp::management::value_type_signed_int
#define kp_management_value_type_unsigned_short kp::management::value_type_unsigned_short
#define kp_management_value_type_count kp::management::value_type_count
#define kp_management_Value kp::management::Value
#define kp_management_Sample kp::management::Sample
#define kp_management_PerfPolicyType kp::management::PerfPolicyType
#define kp_management_perf_policy_power kp::management::perf_policy_power
#define kp_management_perf_policy_thermal kp::management::perf_policy_thermal
#define kp_management_perf_policy_sync_boost kp::management::perf_policy_sync_boost
#define kp_management_perf_policy_board_limit kp::management::perf_policy_board_limit
#define kp_management_perf_policy_low_utilization kp::management::perf_policy_low_utilization
#define kp_management_perf_policy_reliability kp::management::perf_policy_reliability
#define kp_management_perf_policy_total_app_clocks kp::management::perf_policy_total_app_clocks
#define kp_management_perf_policy_total_base_clocks kp::management::perf_policy_total_base_clocks
#define kp_management_perf_policy_count kp::management::perf_policy_count
#define kp_management_ViolationTime kp::management::ViolationTime
#define kp_management_ThermalTarget kp::management::ThermalTarget
#define kp_management_thermal_target_none kp::management::thermal_target_none
#define kp_management_thermal_target_gpu kp::management::thermal_target_gpu
#define kp_management_thermal_target_memory kp::management::thermal_target_memory
#define kp_management_thermal_target_power_supply kp::management::thermal_target_power_supply
#define kp_management_thermal_target_board kp::management::thermal_target_board
#define kp_management_thermal_target_vcd_board kp::management::thermal_target_vcd_board
#define kp_management_thermal_target_vcd_inlet kp::management::thermal_target_vcd_inlet
#define kp_management_thermal_target_vcd_outlet kp::management::thermal_target_vcd_outlet
#define kp_management_thermal_target_all kp::management::thermal_target_all
#define kp_management_thermal_target_unknown kp::management::thermal_target_unknown
#define kp_management_ThermalController kp::management::ThermalController
#define kp_management_thermal_controller_none kp::management::thermal_controller_none
#define kp_management_thermal_controller_gpu_internal kp::management::thermal_controller_gpu_internal
#define kp_management_thermal_controller_adm1032 kp::management::thermal_controller_adm1032
#define kp_management_thermal_controller_adt7461 kp::management::thermal_controller_adt7461
#define kp_management_thermal_controller_max6649 kp::management::thermal_controller_max6649
#define kp_management_thermal_controller_max1617 kp::management::thermal_controller_max1617
#define kp_management_thermal_controller_lm99 kp::management::thermal_controller_lm99
#define kp_management_thermal_controller_lm89 kp::management::thermal_controller_lm89
#define kp_management_thermal_controller_lm64 kp::management::thermal_controller_lm64
#define kp_management_thermal_controller_g781 kp::management::thermal_controller_g781
#define kp_management_thermal_controller_adt7473 kp::management::thermal_controller_adt7473
#define kp_management_thermal_controller_sbmax6649 kp::management::thermal_controller_sbmax6649
#define kp_management_thermal_controller_vbiosevt kp::management::thermal_controller_vbiosevt
#define kp_management_thermal_controller_os kp::management::thermal_controller_os
#define kp_management_thermal_controller_nvsyscon_canoas kp::management::thermal_controller_nvsyscon_canoas
#define kp_management_thermal_controller_nvsyscon_e551 kp::management::thermal_controller_nvsyscon_e551
#define kp_management_thermal_controller_max6649r kp::management::thermal_controller_max6649r
#define kp_management_thermal_controller_adt7473s kp::management::thermal_controller_adt7473s
#define kp_management_thermal_controller_unknown kp::management::thermal_controller_unknown
#define kp_management_GpuThermalSettings kp::management::GpuThermalSettings
#define kp_management_CoolerControl kp::management::CoolerControl
#define kp_management_thermal_cooler_signal_none kp::management::thermal_cooler_signal_none
#define kp_management_thermal_cooler_signal_toggle kp::management::thermal_cooler_signal_toggle
#define kp_management_thermal_cooler_signal_variable kp::management::thermal_cooler_signal_variable
#define kp_management_thermal_cooler_signal_count kp::management::thermal_cooler_signal_count
#define kp_management_CoolerTarget kp::management::CoolerTarget
#define kp_management_thermal_cooler_target_none kp::management::thermal_cooler_target_none
#define kp_management_thermal_cooler_target_gpu kp::management::thermal_cooler_target_gpu
#define kp_management_thermal_cooler_target_memory kp::management::thermal_cooler_target_memory
#define kp_management_thermal_cooler_target_power_supply kp::management::thermal_cooler_target_power_supply
#define kp_management_thermal_cooler_target_gpu_related kp::management::thermal_cooler_target_gpu_related
#define kp_management_CoolerInfoV1 kp::management::CoolerInfoV1
#define kp_management_CoolerInfo kp::management::CoolerInfo
#define kp_management_EnableState kp::management::EnableState
#define kp_management_feature_disabled kp::management::feature_disabled
#define kp_management_feature_enabled kp::management::feature_enabled
#define kp_management_DramEncryptionInfoV1 kp::management::DramEncryptionInfoV1
#define kp_management_DramEncryptionInfo kp::management::DramEncryptionInfo
#define kp_management_BrandType kp::management::BrandType
#define kp_management_brand_unknown kp::management::brand_unknown
#define kp_management_brand_quadro kp::management::brand_quadro
#define kp_management_brand_tesla kp::management::brand_tesla
#define kp_management_brand_nvs kp::management::brand_nvs
#define kp_management_brand_grid kp::management::brand_grid
#define kp_management_brand_geforce kp::management::brand_geforce
#define kp_management_brand_titan kp::management::brand_titan
#define kp_management_brand_nvidia_vapps kp::management::brand_nvidia_vapps
#define kp_management_brand_nvidia_vpc kp::management::brand_nvidia_vpc
#define kp_management_brand_nvidia_vcs kp::management::brand_nvidia_vcs
#define kp_management_brand_nvidia_vws kp::management::brand_nvidia_vws
#define kp_management_brand_nvidia_cloud_gaming kp::management::brand_nvidia_cloud_gaming
#define kp_management_brand_nvidia_vgaming kp::management::brand_nvidia_vgaming
#define kp_management_brand_quadro_rtx kp::management::brand_quadro_rtx
#define kp_management_brand_nvidia_rtx kp::management::brand_nvidia_rtx
#define kp_management_brand_nvidia kp::management::brand_nvidia
#define kp_management_brand_geforce_rtx kp::management::brand_geforce_rtx
#define kp_management_brand_titan_rtx kp::management::brand_titan_rtx
#define kp_management_brand_count kp::management::brand_count
#define kp_management_TemperatureThresholds kp::management::TemperatureThresholds
#define kp_management_temperature_threshold_shutdown kp::management::temperature_threshold_shutdown
#define kp_management_temperature_threshold_slowdown kp::management::temperature_threshold_slowdown
#define kp_management_temperature_threshold_mem_max kp::management::temperature_threshold_mem_max
#define kp_management_temperature_threshold_gpu_max kp::management::temperature_threshold_gpu_max
#define kp_management_temperature_threshold_acoustic_min kp::management::temperature_threshold_acoustic_min
#define kp_management_temperature_threshold_acoustic_curr kp::management::temperature_threshold_acoustic_curr
#define kp_management_temperature_threshold_acoustic_max kp::management::temperature_threshold_acoustic_max
#define kp_management_temperature_threshold_gps_curr kp::management::temperature_threshold_gps_curr
#define kp_management_temperature_threshold_count kp::management::temperature_threshold_count
#define kp_management_TemperatureSensors kp::management::TemperatureSensors
#define kp_management_temperature_gpu kp::management::temperature_gpu
#define kp_management_temperature_count kp::management::temperature_count
#define kp_management_MarginTemperatureV1 kp::management::MarginTemperatureV1
#define kp_management_MarginTemperature kp::management::MarginTemperature
#define kp_management_ComputeMode kp::management::ComputeMode
#define kp_management_computemode_default kp::management::computemode_default
#define kp_management_computemode_exclusive_thread kp::management::computemode_exclusive_thread
#define kp_management_computemode_prohibited kp::management::computemode_prohibited
#define kp_management_computemode_exclusive_process kp::management::computemode_exclusive_process
#define kp_management_computemode_count kp::management::computemode_count
#define kp_management_ClkMonFaultInfo kp::management::ClkMonFaultInfo
#define kp_management_ClkMonStatus kp::management::ClkMonStatus
#define kp_management_MemoryErrorType kp::management::MemoryErrorType
#define kp_management_memory_error_type_corrected kp::management::memory_error_type_corrected
#define kp_management_memory_error_type_uncorrected kp::management::memory_error_type_uncorrected
#define kp_management_memory_error_type_count kp::management::memory_error_type_count
#define kp_management_NvlinkVersion kp::management::NvlinkVersion
#define kp_management_nvlink_version_invalid kp::management::nvlink_version_invalid
#define kp_management_nvlink_version_1_0 kp::management::nvlink_version_1_0
#define kp_management_nvlink_version_2_0 kp::management::nvlink_version_2_0
#define kp_management_nvlink_version_2_2 kp::management::nvlink_version_2_2
#define kp_management_nvlink_version_3_0 kp::management::nvlink_version_3_0
#define kp_management_nvlink_version_3_1 kp::management::nvlink_version_3_1
#define kp_management_nvlink_version_4_0 kp::management::nvlink_version_4_0
#define kp_management_nvlink_version_5_0 kp::management::nvlink_version_5_0
#define kp_management_EccCounterType kp::management::EccCounterType
#define kp_management_volatile_ecc kp::management::volatile_ecc
#define kp_management_aggregate_ecc kp::management::aggregate_ecc
#define kp_management_ecc_counter_type_count kp::management::ecc_counter_type_count
#define kp_management_ClockId kp::management::ClockId
#define kp_management_clock_id_current kp::management::clock_id_current
#define kp_management_clock_id_app_clock_target kp::management::clock_id_app_clock_target
#define kp_management_clock_id_app_clock_default kp::management::clock_id_app_clock_default
#define kp_management_clock_id_customer_boost_max kp::management::clock_id_customer_boost_max
#define kp_management_clock_id_count kp::management::clock_id_count
#define kp_management_DriverModel kp::management::DriverModel
#define kp_management_driver_wddm kp::management::driver_wddm
#define kp_management_driver_wdm kp::management::driver_wdm
#define kp_management_driver_mcdm kp::management::driver_mcdm
#define kp_management_Pstates kp::management::Pstates
#define kp_management_pstate_0 kp::management::pstate_0
#define kp_management_pstate_1 kp::management::pstate_1
#define kp_management_pstate_2 kp::management::pstate_2
#define kp_management_pstate_3 kp::management::pstate_3
#define kp_management_pstate_4 kp::management::pstate_4
#define kp_management_pstate_5 kp::management::pstate_5
#define kp_management_pstate_6 kp::management::pstate_6
#define kp_management_pstate_7 kp::management::pstate_7
#define kp_management_pstate_8 kp::management::pstate_8
#define kp_management_pstate_9 kp::management::pstate_9
#define kp_management_pstate_10 kp::management::pstate_10
#define kp_management_pstate_11 kp::management::pstate_11
#define kp_management_pstate_12 kp::management::pstate_12
#define kp_management_pstate_13 kp::management::pstate_13
#define kp_management_pstate_14 kp::management::pstate_14
#define kp_management_pstate_15 kp::management::pstate_15
#define kp_management_pstate_unknown kp::management::pstate_unknown
#define kp_management_ClockOffsetV1 kp::management::ClockOffsetV1
#define kp_management_ClockOffset kp::management::ClockOffset
#define kp_management_FanSpeedInfoV1 kp::management::FanSpeedInfoV1
#define kp_management_FanSpeedInfo kp::management::FanSpeedInfo
#define kp_management_DevicePerfModesV1 kp::management::DevicePerfModesV1
#define kp_management_DevicePerfModes kp::management::DevicePerfModes
#define kp_management_DeviceCurrentClockFreqsV1 kp::management::DeviceCurrentClockFreqsV1
#define kp_management_DeviceCurrentClockFreqs kp::management::DeviceCurrentClockFreqs
#define kp_management_GpuOperationMode kp::management::GpuOperationMode
#define kp_management_gom_all_on kp::management::gom_all_on
#define kp_management_gom_compute kp::management::gom_compute
#define kp_management_gom_low_dp kp::management::gom_low_dp
#define kp_management_InforomObject kp::management::InforomObject
#define kp_management_inforom_oem kp::management::inforom_oem
#define kp_management_inforom_ecc kp::management::inforom_ecc
#define kp_management_inforom_power kp::management::inforom_power
#define kp_management_inforom_den kp::management::inforom_den
#define kp_management_inforom_count kp::management::inforom_count
#define kp_management_MemoryLocation kp::management::MemoryLocation
#define kp_management_memory_location_l1_cache kp::management::memory_location_l1_cache
#define kp_management_memory_location_l2_cache kp::management::memory_location_l2_cache
#define kp_management_memory_location_dram kp::management::memory_location_dram
#define kp_management_memory_location_device_memory kp::management::memory_location_device_memory
#define kp_management_memory_location_register_file kp::management::memory_location_register_file
#define kp_management_memory_location_texture_memory kp::management::memory_location_texture_memory
#define kp_management_memory_location_texture_shm kp::management::memory_location_texture_shm
#define kp_management_memory_location_cbu kp::management::memory_location_cbu
#define kp_management_memory_location_sram kp::management::memory_location_sram
#define kp_management_memory_location_count kp::management::memory_location_count
#define kp_management_PageRetirementCause kp::management::PageRetirementCause
#define kp_management_page_retirement_cause_multiple_single_bit_ecc_errors kp::management::page_retirement_cause_multiple_single_bit_ecc_errors
#define kp_management_page_retirement_cause_double_bit_ecc_error kp::management::page_retirement_cause_double_bit_ecc_error
#define kp_management_page_retirement_cause_count kp::management::page_retirement_cause_count
#define kp_management_RestrictedAPI kp::management::RestrictedAPI
#define kp_management_restricted_api_set_application_clocks kp::management::restricted_api_set_application_clocks
#define kp_management_restricted_api_set_auto_boosted_clocks kp::management::restricted_api_set_auto_boosted_clocks
#define kp_management_restricted_api_count kp::management::restricted_api_count
#define kp_management_ProcessUtilizationSample kp::management::ProcessUtilizationSample
#define kp_management_ProcessUtilizationInfoV1 kp::management::ProcessUtilizationInfoV1
#define kp_management_ProcessesUtilizationInfoV1 kp::management::ProcessesUtilizationInfoV1
#define kp_management_ProcessesUtilizationInfo kp::management::ProcessesUtilizationInfo
#define kp_management_EccSramErrorStatusV1 kp::management::EccSramErrorStatusV1
#define kp_management_EccSramErrorStatus kp::management::EccSramErrorStatus
#define kp_management_PlatformInfoV1 kp::management::PlatformInfoV1
#define kp_management_PlatformInfoV2 kp::management::PlatformInfoV2
#define kp_management_PlatformInfo kp::management::PlatformInfo
#define kp_management_DeviceArchitecture kp::management::DeviceArchitecture
#define kp_management_BusType kp::management::BusType
#define kp_management_FanControlPolicy kp::management::FanControlPolicy
#define kp_management_PowerSource kp::management::PowerSource
#define kp_management_GpuUtilizationDomainId kp::management::GpuUtilizationDomainId
#define kp_management_gpu_utilization_domain_gpu kp::management::gpu_utilization_domain_gpu
#define kp_management_gpu_utilization_domain_fb kp::management::gpu_utilization_domain_fb
#define kp_management_gpu_utilization_domain_vid kp::management::gpu_utilization_domain_vid
#define kp_management_gpu_utilization_domain_bus kp::management::gpu_utilization_domain_bus
#define kp_management_GpuDynamicPstatesInfo kp::management::GpuDynamicPstatesInfo
#define kp_management_PowerScopeType kp::management::PowerScopeType
#define kp_management_PowerValueV2 kp::management::PowerValueV2
#define kp_management_GpuVirtualizationMode kp::management::GpuVirtualizationMode
#define kp_management_gpu_virtualization_mode_none kp::management::gpu_virtualization_mode_none
#define kp_management_gpu_virtualization_mode_passthrough kp::management::gpu_virtualization_mode_passthrough
#define kp_management_gpu_virtualization_mode_vgpu kp::management::gpu_virtualization_mode_vgpu
#define kp_management_gpu_virtualization_mode_host_vgpu kp::management::gpu_virtualization_mode_host_vgpu
#define kp_management_gpu_virtualization_mode_host_vsga kp::management::gpu_virtualization_mode_host_vsga
#define kp_management_DeviceGpuRecoveryAction kp::management::DeviceGpuRecoveryAction
#define kp_management_gpu_recovery_action_none kp::management::gpu_recovery_action_none
#define kp_management_gpu_recovery_action_gpu_reset kp::management::gpu_recovery_action_gpu_reset
#define kp_management_gpu_recovery_action_node_reboot kp::management::gpu_recovery_action_node_reboot
#define kp_management_gpu_recovery_action_drain_p2p kp::management::gpu_recovery_action_drain_p2p
#define kp_management_gpu_recovery_action_drain_and_reset kp::management::gpu_recovery_action_drain_and_reset
#define kp_management_NvLinkPowerThres kp::management::NvLinkPowerThres
#define kp_management_FieldValue kp::management::FieldValue
#define kp_management_Unit kp::management::Unit
#define kp_management_HwbcEntry kp::management::HwbcEntry
#define kp_management_FanState kp::management::FanState
#define kp_management_fan_normal kp::management::fan_normal
#define kp_management_fan_failed kp::management::fan_failed
#define kp_management_LedColor kp::management::LedColor
#define kp_management_led_color_green kp::management::led_color_green
#define kp_management_led_color_amber kp::management::led_color_amber
#define kp_management_LedState kp::management::LedState
#define kp_management_UnitInfo kp::management::UnitInfo
#define kp_management_PSUInfo kp::management::PSUInfo
#define kp_management_UnitFanInfo kp::management::UnitFanInfo
#define kp_management_UnitFanSpeeds kp::management::UnitFanSpeeds
#define kp_management_EventSet kp::management::EventSet
#define kp_management_EventData kp::management::EventData
#define kp_management_AccountingStats kp::management::AccountingStats
#define kp_management_EncoderType kp::management::EncoderType
#define kp_management_encoder_query_h264 kp::management::encoder_query_h264
#define kp_management_encoder_query_hevc kp::management::encoder_query_hevc
#define kp_management_encoder_query_av1 kp::management::encoder_query_av1
#define kp_management_encoder_query_unknown kp::management::encoder_query_unknown
#define kp_management_FBCSessionType kp::management::FBCSessionType
#define kp_management_fbc_session_type_unknown kp::management::fbc_session_type_unknown
#define kp_management_fbc_session_type_tosys kp::management::fbc_session_type_tosys
#define kp_management_fbc_session_type_cuda kp::management::fbc_session_type_cuda
#define kp_management_fbc_session_type_vid kp::management::fbc_session_type_vid
#define kp_management_fbc_session_type_hwenc kp::management::fbc_session_type_hwenc
#define kp_management_FBCStats kp::management::FBCStats
#define kp_management_DetachGpuState kp::management::DetachGpuState
#define kp_management_detach_gpu_keep kp::management::detach_gpu_keep
#define kp_management_detach_gpu_remove kp::management::detach_gpu_remove
#define kp_management_PcieLinkState kp::management::PcieLinkState
#define kp_management_pcie_link_keep kp::management::pcie_link_keep
#define kp_management_pcie_link_shut_down kp::management::pcie_link_shut_down
#define kp_management_ConfComputeSystemCaps kp::management::ConfComputeSystemCaps
#define kp_management_ConfComputeSystemState kp::management::ConfComputeSystemState
#define kp_management_SystemConfComputeSettingsV1 kp::management::SystemConfComputeSettingsV1
#define kp_management_SystemConfComputeSettings kp::management::SystemConfComputeSettings
#define kp_management_ConfComputeMemSizeInfo kp::management::ConfComputeMemSizeInfo
#define kp_management_ConfComputeGpuCertificate kp::management::ConfComputeGpuCertificate
#define kp_management_ConfComputeGpuAttestationReport kp::management::ConfComputeGpuAttestationReport
#define kp_management_ConfComputeSetKeyRotationThresholdInfoV1 kp::management::ConfComputeSetKeyRotationThresholdInfoV1
#define kp_management_ConfComputeSetKeyRotationThresholdInfo kp::management::ConfComputeSetKeyRotationThresholdInfo
#define kp_management_ConfComputeGetKeyRotationThresholdInfoV1 kp::management::ConfComputeGetKeyRotationThresholdInfoV1
#define kp_management_ConfComputeGetKeyRotationThresholdInfo kp::management::ConfComputeGetKeyRotationThresholdInfo
#define kp_management_GpuFabricState kp::management::GpuFabricState
#define kp_management_GpuFabricInfo kp::management::GpuFabricInfo
#define kp_management_GpuFabricInfoV2 kp::management::GpuFabricInfoV2
#define kp_management_GpuFabricInfoV kp::management::GpuFabricInfoV
#define kp_management_SystemDriverBranchInfoV1 kp::management::SystemDriverBranchInfoV1
#define kp_management_SystemDriverBranchInfo kp::management::SystemDriverBranchInfo
#define kp_management_AffinityScope kp::management::AffinityScope
#define kp_management_TemperatureV1 kp::management::TemperatureV1
#define kp_management_Temperature kp::management::Temperature
#define kp_management_ClockLimitId kp::management::ClockLimitId
#define kp_management_clock_limit_id_range_start kp::management::clock_limit_id_range_start
#define kp_management_clock_limit_id_tdp kp::management::clock_limit_id_tdp
#define kp_management_clock_limit_id_unlimited kp::management::clock_limit_id_unlimited
#define kp_management_NvlinkSupportedBwModesV1 kp::management::NvlinkSupportedBwModesV1
#define kp_management_NvlinkSupportedBwModes kp::management::NvlinkSupportedBwModes
#define kp_management_NvlinkGetBwModeV1 kp::management::NvlinkGetBwModeV1
#define kp_management_NvlinkGetBwMode kp::management::NvlinkGetBwMode
#define kp_management_NvlinkSetBwModeV1 kp::management::NvlinkSetBwModeV1
#define kp_management_NvlinkSetBwMode kp::management::NvlinkSetBwMode
#define kp_management_ExcludedDeviceInfo kp::management::ExcludedDeviceInfo
#define kp_management_GpuInstancePlacement kp::management::GpuInstancePlacement
#define kp_management_GpuInstanceProfileInfo kp::management::GpuInstanceProfileInfo
#define kp_management_GpuInstanceProfileInfoV2 kp::management::GpuInstanceProfileInfoV2
#define kp_management_GpuInstanceProfileInfoV3 kp::management::GpuInstanceProfileInfoV3
#define kp_management_GpuInstanceInfo kp::management::GpuInstanceInfo
#define kp_management_GpuInstance kp::management::GpuInstance
#define kp_management_ComputeInstancePlacement kp::management::ComputeInstancePlacement
#define kp_management_ComputeInstanceProfileInfo kp::management::ComputeInstanceProfileInfo
#define kp_management_ComputeInstanceProfileInfoV2 kp::management::ComputeInstanceProfileInfoV2
#define kp_management_ComputeInstanceProfileInfoV3 kp::management::ComputeInstanceProfileInfoV3
#define kp_management_ComputeInstanceInfo kp::management::ComputeInstanceInfo
#define kp_management_ComputeInstance kp::management::ComputeInstance
#define kp_management_GpmMetricId kp::management::GpmMetricId
#define kp_management_gpm_metric_graphics_util kp::management::gpm_metric_graphics_util
#define kp_management_gpm_metric_sm_util kp::management::gpm_metric_sm_util
#define kp_management_gpm_metric_sm_occupancy kp::management::gpm_metric_sm_occupancy
#define kp_management_gpm_metric_integer_util kp::management::gpm_metric_integer_util
#define kp_management_gpm_metric_any_tensor_util kp::management::gpm_metric_any_tensor_util
#define kp_management_gpm_metric_dfma_tensor_util kp::management::gpm_metric_dfma_tensor_util
#define kp_management_gpm_metric_hmma_tensor_util kp::management::gpm_metric_hmma_tensor_util
#define kp_management_gpm_metric_imma_tensor_util kp::management::gpm_metric_imma_tensor_util
#define kp_management_gpm_metric_dram_bw_util kp::management::gpm_metric_dram_bw_util
#define kp_management_gpm_metric_fp64_util kp::management::gpm_metric_fp64_util
#define kp_management_gpm_metric_fp32_util kp::management::gpm_metric_fp32_util
#define kp_management_gpm_metric_fp16_util kp::management::gpm_metric_fp16_util
#define kp_management_gpm_metric_pcie_tx_per_sec kp::management::gpm_metric_pcie_tx_per_sec
#define kp_management_gpm_metric_pcie_rx_per_sec kp::management::gpm_metric_pcie_rx_per_sec
#define kp_management_gpm_metric_nvdec_0_util kp::management::gpm_metric_nvdec_0_util
#define kp_management_gpm_metric_nvdec_1_util kp::management::gpm_metric_nvdec_1_util
#define kp_management_gpm_metric_nvdec_2_util kp::management::gpm_metric_nvdec_2_util
#define kp_management_gpm_metric_nvdec_3_util kp::management::gpm_metric_nvdec_3_util
#define kp_management_gpm_metric_nvdec_4_util kp::management::gpm_metric_nvdec_4_util
#define kp_management_gpm_metric_nvdec_5_util kp::management::gpm_metric_nvdec_5_util
#define kp_management_gpm_metric_nvdec_6_util kp::management::gpm_metric_nvdec_6_util
#define kp_management_gpm_metric_nvdec_7_util kp::management::gpm_metric_nvdec_7_util
#define kp_management_gpm_metric_nvjpg_0_util kp::management::gpm_metric_nvjpg_0_util
#define kp_management_gpm_metric_nvjpg_1_util kp::management::gpm_metric_nvjpg_1_util
#define kp_management_gpm_metric_nvjpg_2_util kp::management::gpm_metric_nvjpg_2_util
#define kp_management_gpm_metric_nvjpg_3_util kp::management::gpm_metric_nvjpg_3_util
#define kp_management_gpm_metric_nvjpg_4_util kp::management::gpm_metric_nvjpg_4_util
#define kp_management_gpm_metric_nvjpg_5_util kp::management::gpm_metric_nvjpg_5_util
#define kp_management_gpm_metric_nvjpg_6_util kp::management::gpm_metric_nvjpg_6_util
#define kp_management_gpm_metric_nvjpg_7_util kp::management::gpm_metric_nvjpg_7_util
#define kp_management_gpm_metric_nvofa_0_util kp::management::gpm_metric_nvofa_0_util
#define kp_management_gpm_metric_nvofa_1_util kp::management::gpm_metric_nvofa_1_util
#define kp_management_gpm_metric_nvlink_total_rx_per_sec kp::management::gpm_metric_nvlink_total_rx_per_sec
#define kp_management_gpm_metric_nvlink_total_tx_per_sec kp::management::gpm_metric_nvlink_total_tx_per_sec
#define kp_management_gpm_metric_nvlink_l0_rx_per_sec kp::management::gpm_metric_nvlink_l0_rx_per_sec
#define kp_management_gpm_metric_nvlink_l0_tx_per_sec kp::management::gpm_metric_nvlink_l0_tx_per_sec
#define kp_management_gpm_metric_nvlink_l1_rx_per_sec kp::management::gpm_metric_nvlink_l1_rx_per_sec
#define kp_management_gpm_metric_nvlink_l1_tx_per_sec kp::management::gpm_metric_nvlink_l1_tx_per_sec
#define kp_management_gpm_metric_nvlink_l2_rx_per_sec kp::management::gpm_metric_nvlink_l2_rx_per_sec
#define kp_management_gpm_metric_nvlink_l2_tx_per_sec kp::management::gpm_metric_nvlink_l2_tx_per_sec
#define kp_management_gpm_metric_nvlink_l3_rx_per_sec kp::management::gpm_metric_nvlink_l3_rx_per_sec
#define kp_management_gpm_metric_nvlink_l3_tx_per_sec kp::management::gpm_metric_nvlink_l3_tx_per_sec
#define kp_management_gpm_metric_nvlink_l4_rx_per_sec kp::management::gpm_metric_nvlink_l4_rx_per_sec
#define kp_management_gpm_metric_nvlink_l4_tx_per_sec kp::management::gpm_metric_nvlink_l4_tx_per_sec
#define kp_management_gpm_metric_nvlink_l5_rx_per_sec kp::management::gpm_metric_nvlink_l5_rx_per_sec
#define kp_management_gpm_metric_nvlink_l5_tx_per_sec kp::management::gpm_metric_nvlink_l5_tx_per_sec
#define kp_management_gpm_metric_nvlink_l6_rx_per_sec kp::management::gpm_metric_nvlink_l6_rx_per_sec
#define kp_management_gpm_metric_nvlink_l6_tx_per_sec kp::management::gpm_metric_nvlink_l6_tx_per_sec
#define kp_management_gpm_metric_nvlink_l7_rx_per_sec kp::management::gpm_metric_nvlink_l7_rx_per_sec
#define kp_management_gpm_metric_nvlink_l7_tx_per_sec kp::management::gpm_metric_nvlink_l7_tx_per_sec
#define kp_management_gpm_metric_nvlink_l8_rx_per_sec kp::management::gpm_metric_nvlink_l8_rx_per_sec
#define kp_management_gpm_metric_nvlink_l8_tx_per_sec kp::management::gpm_metric_nvlink_l8_tx_per_sec
#define kp_management_gpm_metric_nvlink_l9_rx_per_sec kp::management::gpm_metric_nvlink_l9_rx_per_sec
#define kp_management_gpm_metric_nvlink_l9_tx_per_sec kp::management::gpm_metric_nvlink_l9_tx_per_sec
#define kp_management_gpm_metric_nvlink_l10_rx_per_sec kp::management::gpm_metric_nvlink_l10_rx_per_sec
#define kp_management_gpm_metric_nvlink_l10_tx_per_sec kp::management::gpm_metric_nvlink_l10_tx_per_sec
#define kp_management_gpm_metric_nvlink_l11_rx_per_sec kp::management::gpm_metric_nvlink_l11_rx_per_sec
#define kp_management_gpm_metric_nvlink_l11_tx_per_sec kp::management::gpm_metric_nvlink_l11_tx_per_sec
#define kp_management_gpm_metric_nvlink_l12_rx_per_sec kp::management::gpm_metric_nvlink_l12_rx_per_sec
#define kp_management_gpm_metric_nvlink_l12_tx_per_sec kp::management::gpm_metric_nvlink_l12_tx_per_sec
#define kp_management_gpm_metric_nvlink_l13_rx_per_sec kp::management::gpm_metric_nvlink_l13_rx_per_sec
#define kp_management_gpm_metric_nvlink_l13_tx_per_sec kp::management::gpm_metric_nvlink_l13_tx_per_sec
#define kp_management_gpm_metric_nvlink_l14_rx_per_sec kp::management::gpm_metric_nvlink_l14_rx_per_sec
#define kp_management_gpm_metric_nvlink_l14_tx_per_sec kp::management::gpm_metric_nvlink_l14_tx_per_sec
#define kp_management_gpm_metric_nvlink_l15_rx_per_sec kp::management::gpm_metric_nvlink_l15_rx_per_sec
#define kp_management_gpm_metric_nvlink_l15_tx_per_sec kp::management::gpm_metric_nvlink_l15_tx_per_sec
#define kp_management_gpm_metric_nvlink_l16_rx_per_sec kp::management::gpm_metric_nvlink_l16_rx_per_sec
#define kp_management_gpm_metric_nvlink_l16_tx_per_sec kp::management::gpm_metric_nvlink_l16_tx_per_sec
#define kp_management_gpm_metric_nvlink_l17_rx_per_sec kp::management::gpm_metric_nvlink_l17_rx_per_sec
#define kp_management_gpm_metric_nvlink_l17_tx_per_sec kp::management::gpm_metric_nvlink_l17_tx_per_sec
#define kp_management_gpm_metric_max kp::management::gpm_metric_max
#define kp_management_GpmSample kp::management::GpmSample
#define kp_management_GpmMetric kp::management::GpmMetric
#define kp_management_GpmMetricsGet kp::management::GpmMetricsGet
#define kp_management_GpmSupport kp::management::GpmSupport
#define kp_management_DeviceCapabilitiesV1 kp::management::DeviceCapabilitiesV1
#define kp_management_DeviceCapabilities kp::management::DeviceCapabilities
#define kp_management_Mask255 kp::management::Mask255
#define kp_management_PowerProfileType kp::management::PowerProfileType
#define kp_management_power_profile_max_p kp::management::power_profile_max_p
#define kp_management_power_profile_max_q kp::management::power_profile_max_q
#define kp_management_power_profile_compute kp::management::power_profile_compute
#define kp_management_power_profile_memory_bound kp::management::power_profile_memory_bound
#define kp_management_power_profile_network kp::management::power_profile_network
#define kp_management_power_profile_balanced kp::management::power_profile_balanced
#define kp_management_power_profile_llm_inference kp::management::power_profile_llm_inference
#define kp_management_power_profile_llm_training kp::management::power_profile_llm_training
#define kp_management_power_profile_rbm kp::management::power_profile_rbm
#define kp_management_power_profile_dcpcie kp::management::power_profile_dcpcie
#define kp_management_power_profile_hmma_sparse kp::management::power_profile_hmma_sparse
#define kp_management_power_profile_hmma_dense kp::management::power_profile_hmma_dense
#define kp_management_power_profile_sync_balanced kp::management::power_profile_sync_balanced
#define kp_management_power_profile_hpc kp::management::power_profile_hpc
#define kp_management_power_profile_mig kp::management::power_profile_mig
#define kp_management_power_profile_max kp::management::power_profile_max
#define kp_management_WorkloadPowerProfileInfoV1 kp::management::WorkloadPowerProfileInfoV1
#define kp_management_WorkloadPowerProfileInfo kp::management::WorkloadPowerProfileInfo
#define kp_management_WorkloadPowerProfileProfilesInfoV1 kp::management::WorkloadPowerProfileProfilesInfoV1
#define kp_management_WorkloadPowerProfileProfilesInfo kp::management::WorkloadPowerProfileProfilesInfo
#define kp_management_WorkloadPowerProfileCurrentProfilesV1 kp::management::WorkloadPowerProfileCurrentProfilesV1
#define kp_management_WorkloadPowerProfileCurrentProfiles kp::management::WorkloadPowerProfileCurrentProfiles
#define kp_management_WorkloadPowerProfileRequestedProfilesV1 kp::management::WorkloadPowerProfileRequestedProfilesV1
#define kp_management_WorkloadPowerProfileRequestedProfiles kp::management::WorkloadPowerProfileRequestedProfiles
#define kp_management_PowerSmoothingProfileV1 kp::management::PowerSmoothingProfileV1
#define kp_management_PowerSmoothingProfile kp::management::PowerSmoothingProfile
#define kp_management_PowerSmoothingStateV1 kp::management::PowerSmoothingStateV1
#define kp_management_PowerSmoothingState kp::management::PowerSmoothingState
#define kp_management_value_255_mask_bits_per_elem kp::management::value_255_mask_bits_per_elem
#define kp_management_value_255_mask_num_elems kp::management::value_255_mask_num_elems
#define kp_management_adaptive_clocking_info_status_disabled kp::management::adaptive_clocking_info_status_disabled
#define kp_management_adaptive_clocking_info_status_enabled kp::management::adaptive_clocking_info_status_enabled
#define kp_management_affinity_scope_node kp::management::affinity_scope_node
#define kp_management_affinity_scope_socket kp::management::affinity_scope_socket
#define kp_management_bus_type_agp kp::management::bus_type_agp
#define kp_management_bus_type_fpci kp::management::bus_type_fpci
#define kp_management_bus_type_pci kp::management::bus_type_pci
#define kp_management_bus_type_pcie kp::management::bus_type_pcie
#define kp_management_bus_type_unknown kp::management::bus_type_unknown
#define kp_management_cc_accepting_client_requests_false kp::management::cc_accepting_client_requests_false
#define kp_management_cc_accepting_client_requests_true kp::management::cc_accepting_client_requests_true
#define kp_management_cc_cec_attestation_report_not_present kp::management::cc_cec_attestation_report_not_present
#define kp_management_cc_cec_attestation_report_present kp::management::cc_cec_attestation_report_present
#define kp_management_cc_gpu_attestation_report_size kp::management::cc_gpu_attestation_report_size
#define kp_management_cc_gpu_cec_attestation_report_size kp::management::cc_gpu_cec_attestation_report_size
#define kp_management_cc_gpu_cec_nonce_size kp::management::cc_gpu_cec_nonce_size
#define kp_management_cc_key_rotation_threshold_attacker_advantage_max kp::management::cc_key_rotation_threshold_attacker_advantage_max
#define kp_management_cc_key_rotation_threshold_attacker_advantage_min kp::management::cc_key_rotation_threshold_attacker_advantage_min
#define kp_management_cc_system_cpu_caps_amd_sev kp::management::cc_system_cpu_caps_amd_sev
#define kp_management_cc_system_cpu_caps_amd_sev_snp kp::management::cc_system_cpu_caps_amd_sev_snp
#define kp_management_cc_system_cpu_caps_amd_snp_vtom kp::management::cc_system_cpu_caps_amd_snp_vtom
#define kp_management_cc_system_cpu_caps_intel_tdx kp::management::cc_system_cpu_caps_intel_tdx
#define kp_management_cc_system_cpu_caps_none kp::management::cc_system_cpu_caps_none
#define kp_management_cc_system_devtools_mode_off kp::management::cc_system_devtools_mode_off
#define kp_management_cc_system_devtools_mode_on kp::management::cc_system_devtools_mode_on
#define kp_management_cc_system_environment_prod kp::management::cc_system_environment_prod
#define kp_management_cc_system_environment_sim kp::management::cc_system_environment_sim
#define kp_management_cc_system_environment_unavailable kp::management::cc_system_environment_unavailable
#define kp_management_cc_system_feature_disabled kp::management::cc_system_feature_disabled
#define kp_management_cc_system_feature_enabled kp::management::cc_system_feature_enabled
#define kp_management_cc_system_gpus_cc_capable kp::management::cc_system_gpus_cc_capable
#define kp_management_cc_system_gpus_cc_not_capable kp::management::cc_system_gpus_cc_not_capable
#define kp_management_cc_system_multigpu_none kp::management::cc_system_multigpu_none
#define kp_management_cc_system_multigpu_protected_pcie kp::management::cc_system_multigpu_protected_pcie
#define kp_management_compute_instance_engine_profile_count kp::management::compute_instance_engine_profile_count
#define kp_management_compute_instance_engine_profile_shared kp::management::compute_instance_engine_profile_shared
#define kp_management_compute_instance_profile_1_slice kp::management::compute_instance_profile_1_slice
#define kp_management_compute_instance_profile_1_slice_rev1 kp::management::compute_instance_profile_1_slice_rev1
#define kp_management_compute_instance_profile_2_slice kp::management::compute_instance_profile_2_slice
#define kp_management_compute_instance_profile_3_slice kp::management::compute_instance_profile_3_slice
#define kp_management_compute_instance_profile_4_slice kp::management::compute_instance_profile_4_slice
#define kp_management_compute_instance_profile_6_slice kp::management::compute_instance_profile_6_slice
#define kp_management_compute_instance_profile_7_slice kp::management::compute_instance_profile_7_slice
#define kp_management_compute_instance_profile_8_slice kp::management::compute_instance_profile_8_slice
#define kp_management_compute_instance_profile_caps_gfx kp::management::compute_instance_profile_caps_gfx
#define kp_management_compute_instance_profile_count kp::management::compute_instance_profile_count
#define kp_management_device_arch_ada kp::management::device_arch_ada
#define kp_management_device_arch_ampere kp::management::device_arch_ampere
#define kp_management_device_arch_blackwell kp::management::device_arch_blackwell
#define kp_management_device_arch_hopper kp::management::device_arch_hopper
#define kp_management_device_arch_kepler kp::management::device_arch_kepler
#define kp_management_device_arch_maxwell kp::management::device_arch_maxwell
#define kp_management_device_arch_pascal kp::management::device_arch_pascal
#define kp_management_device_arch_t23x kp::management::device_arch_t23x
#define kp_management_device_arch_turing kp::management::device_arch_turing
#define kp_management_device_arch_unknown kp::management::device_arch_unknown
#define kp_management_device_arch_volta kp::management::device_arch_volta
#define kp_management_device_inforom_version_buffer_size kp::management::device_inforom_version_buffer_size
#define kp_management_device_mig_disable kp::management::device_mig_disable
#define kp_management_device_mig_enable kp::management::device_mig_enable
#define kp_management_device_name_v2_buffer_size kp::management::device_name_v2_buffer_size
#define kp_management_device_part_number_buffer_size kp::management::device_part_number_buffer_size
#define kp_management_device_pci_bus_id_buffer_size kp::management::device_pci_bus_id_buffer_size
#define kp_management_device_pci_bus_id_buffer_v2_size kp::management::device_pci_bus_id_buffer_v2_size
#define kp_management_device_serial_buffer_size kp::management::device_serial_buffer_size
#define kp_management_device_uuid_buffer_size kp::management::device_uuid_buffer_size
#define kp_management_device_uuid_v2_buffer_size kp::management::device_uuid_v2_buffer_size
#define kp_management_device_vbios_version_buffer_size kp::management::device_vbios_version_buffer_size
#define kp_management_dev_cap_egm kp::management::dev_cap_egm
#define kp_management_double_bit_ecc kp::management::double_bit_ecc
#define kp_management_fan_policy_manual kp::management::fan_policy_manual
#define kp_management_fan_policy_temperature_continous_sw kp::management::fan_policy_temperature_continous_sw
#define kp_management_fi_dev_c2c_link_count kp::management::fi_dev_c2c_link_count
#define kp_management_fi_dev_c2c_link_get_max_bw kp::management::fi_dev_c2c_link_get_max_bw
#define kp_management_fi_dev_c2c_link_get_status kp::management::fi_dev_c2c_link_get_status
#define kp_management_fi_dev_drain_and_reset_status kp::management::fi_dev_drain_and_reset_status
#define kp_management_fi_dev_ecc_current kp::management::fi_dev_ecc_current
#define kp_management_fi_dev_ecc_dbe_agg_cbu kp::management::fi_dev_ecc_dbe_agg_cbu
#define kp_management_fi_dev_ecc_dbe_agg_dev kp::management::fi_dev_ecc_dbe_agg_dev
#define kp_management_fi_dev_ecc_dbe_agg_l1 kp::management::fi_dev_ecc_dbe_agg_l1
#define kp_management_fi_dev_ecc_dbe_agg_l2 kp::management::fi_dev_ecc_dbe_agg_l2
#define kp_management_fi_dev_ecc_dbe_agg_reg kp::management::fi_dev_ecc_dbe_agg_reg
#define kp_management_fi_dev_ecc_dbe_agg_tex kp::management::fi_dev_ecc_dbe_agg_tex
#define kp_management_fi_dev_ecc_dbe_agg_total kp::management::fi_dev_ecc_dbe_agg_total
#define kp_management_fi_dev_ecc_dbe_vol_cbu kp::management::fi_dev_ecc_dbe_vol_cbu
#define kp_management_fi_dev_ecc_dbe_vol_dev kp::management::fi_dev_ecc_dbe_vol_dev
#define kp_management_fi_dev_ecc_dbe_vol_l1 kp::management::fi_dev_ecc_dbe_vol_l1
#define kp_management_fi_dev_ecc_dbe_vol_l2 kp::management::fi_dev_ecc_dbe_vol_l2
#define kp_management_fi_dev_ecc_dbe_vol_reg kp::management::fi_dev_ecc_dbe_vol_reg
#define kp_management_fi_dev_ecc_dbe_vol_tex kp::management::fi_dev_ecc_dbe_vol_tex
#define kp_management_fi_dev_ecc_dbe_vol_total kp::management::fi_dev_ecc_dbe_vol_total
#define kp_management_fi_dev_ecc_pending kp::management::fi_dev_ecc_pending
#define kp_management_fi_dev_ecc_sbe_agg_dev kp::management::fi_dev_ecc_sbe_agg_dev
#define kp_management_fi_dev_ecc_sbe_agg_l1 kp::management::fi_dev_ecc_sbe_agg_l1
#define kp_management_fi_dev_ecc_sbe_agg_l2 kp::management::fi_dev_ecc_sbe_agg_l2
#define kp_management_fi_dev_ecc_sbe_agg_reg kp::management::fi_dev_ecc_sbe_agg_reg
#define kp_management_fi_dev_ecc_sbe_agg_tex kp::management::fi_dev_ecc_sbe_agg_tex
#define kp_management_fi_dev_ecc_sbe_agg_total kp::management::fi_dev_ecc_sbe_agg_total
#define kp_management_fi_dev_ecc_sbe_vol_dev kp::management::fi_dev_ecc_sbe_vol_dev
#define kp_management_fi_dev_ecc_sbe_vol_l1 kp::management::fi_dev_ecc_sbe_vol_l1
#define kp_management_fi_dev_ecc_sbe_vol_l2 kp::management::fi_dev_ecc_sbe_vol_l2
#define kp_management_fi_dev_ecc_sbe_vol_reg kp::management::fi_dev_ecc_sbe_vol_reg
#define kp_management_fi_dev_ecc_sbe_vol_tex kp::management::fi_dev_ecc_sbe_vol_tex
#define kp_management_fi_dev_ecc_sbe_vol_total kp::management::fi_dev_ecc_sbe_vol_total
#define kp_management_fi_dev_energy kp::management::fi_dev_energy
#define kp_management_fi_dev_get_gpu_recovery_action kp::management::fi_dev_get_gpu_recovery_action
#define kp_management_fi_dev_is_mig_mode_independent_mig_query_capable kp::management::fi_dev_is_mig_mode_independent_mig_query_capable
#define kp_management_fi_dev_is_resetless_mig_supported kp::management::fi_dev_is_resetless_mig_supported
#define kp_management_fi_dev_memory_temp kp::management::fi_dev_memory_temp
#define kp_management_fi_dev_nvlink_bandwidth_c0_l0 kp::management::fi_dev_nvlink_bandwidth_c0_l0
#define kp_management_fi_dev_nvlink_bandwidth_c0_l1 kp::management::fi_dev_nvlink_bandwidth_c0_l1
#define kp_management_fi_dev_nvlink_bandwidth_c0_l10 kp::management::fi_dev_nvlink_bandwidth_c0_l10
#define kp_management_fi_dev_nvlink_bandwidth_c0_l11 kp::management::fi_dev_nvlink_bandwidth_c0_l11
#define kp_management_fi_dev_nvlink_bandwidth_c0_l2 kp::management::fi_dev_nvlink_bandwidth_c0_l2
#define kp_management_fi_dev_nvlink_bandwidth_c0_l3 kp::management::fi_dev_nvlink_bandwidth_c0_l3
#define kp_management_fi_dev_nvlink_bandwidth_c0_l4 kp::management::fi_dev_nvlink_bandwidth_c0_l4
#define kp_management_fi_dev_nvlink_bandwidth_c0_l5 kp::management::fi_dev_nvlink_bandwidth_c0_l5
#define kp_management_fi_dev_nvlink_bandwidth_c0_l6 kp::management::fi_dev_nvlink_bandwidth_c0_l6
#define kp_management_fi_dev_nvlink_bandwidth_c0_l7 kp::management::fi_dev_nvlink_bandwidth_c0_l7
#define kp_management_fi_dev_nvlink_bandwidth_c0_l8 kp::management::fi_dev_nvlink_bandwidth_c0_l8
#define kp_management_fi_dev_nvlink_bandwidth_c0_l9 kp::management::fi_dev_nvlink_bandwidth_c0_l9
#define kp_management_fi_dev_nvlink_bandwidth_c0_total kp::management::fi_dev_nvlink_bandwidth_c0_total
#define kp_management_fi_dev_nvlink_bandwidth_c1_l0 kp::management::fi_dev_nvlink_bandwidth_c1_l0
#define kp_management_fi_dev_nvlink_bandwidth_c1_l1 kp::management::fi_dev_nvlink_bandwidth_c1_l1
#define kp_management_fi_dev_nvlink_bandwidth_c1_l10 kp::management::fi_dev_nvlink_bandwidth_c1_l10
#define kp_management_fi_dev_nvlink_bandwidth_c1_l11 kp::management::fi_dev_nvlink_bandwidth_c1_l11
#define kp_management_fi_dev_nvlink_bandwidth_c1_l2 kp::management::fi_dev_nvlink_bandwidth_c1_l2
#define kp_management_fi_dev_nvlink_bandwidth_c1_l3 kp::management::fi_dev_nvlink_bandwidth_c1_l3
#define kp_management_fi_dev_nvlink_bandwidth_c1_l4 kp::management::fi_dev_nvlink_bandwidth_c1_l4
#define kp_management_fi_dev_nvlink_bandwidth_c1_l5 kp::management::fi_dev_nvlink_bandwidth_c1_l5
#define kp_management_fi_dev_nvlink_bandwidth_c1_l6 kp::management::fi_dev_nvlink_bandwidth_c1_l6
#define kp_management_fi_dev_nvlink_bandwidth_c1_l7 kp::management::fi_dev_nvlink_bandwidth_c1_l7
#define kp_management_fi_dev_nvlink_bandwidth_c1_l8 kp::management::fi_dev_nvlink_bandwidth_c1_l8
#define kp_management_fi_dev_nvlink_bandwidth_c1_l9 kp::management::fi_dev_nvlink_bandwidth_c1_l9
#define kp_management_fi_dev_nvlink_bandwidth_c1_total kp::management::fi_dev_nvlink_bandwidth_c1_total
#define kp_management_fi_dev_nvlink_count_buffer_overrun_errors kp::management::fi_dev_nvlink_count_buffer_overrun_errors
#define kp_management_fi_dev_nvlink_count_effective_ber kp::management::fi_dev_nvlink_count_effective_ber
#define kp_management_fi_dev_nvlink_count_effective_errors kp::management::fi_dev_nvlink_count_effective_errors
#define kp_management_fi_dev_nvlink_count_fec_history_0 kp::management::fi_dev_nvlink_count_fec_history_0
#define kp_management_fi_dev_nvlink_count_fec_history_1 kp::management::fi_dev_nvlink_count_fec_history_1
#define kp_management_fi_dev_nvlink_count_fec_history_10 kp::management::fi_dev_nvlink_count_fec_history_10
#define kp_management_fi_dev_nvlink_count_fec_history_11 kp::management::fi_dev_nvlink_count_fec_history_11
#define kp_management_fi_dev_nvlink_count_fec_history_12 kp::management::fi_dev_nvlink_count_fec_history_12
#define kp_management_fi_dev_nvlink_count_fec_history_13 kp::management::fi_dev_nvlink_count_fec_history_13
#define kp_management_fi_dev_nvlink_count_fec_history_14 kp::management::fi_dev_nvlink_count_fec_history_14
#define kp_management_fi_dev_nvlink_count_fec_history_15 kp::management::fi_dev_nvlink_count_fec_history_15
#define kp_management_fi_dev_nvlink_count_fec_history_2 kp::management::fi_dev_nvlink_count_fec_history_2
#define kp_management_fi_dev_nvlink_count_fec_history_3 kp::management::fi_dev_nvlink_count_fec_history_3
#define kp_management_fi_dev_nvlink_count_fec_history_4 kp::management::fi_dev_nvlink_count_fec_history_4
#define kp_management_fi_dev_nvlink_count_fec_history_5 kp::management::fi_dev_nvlink_count_fec_history_5
#define kp_management_fi_dev_nvlink_count_fec_history_6 kp::management::fi_dev_nvlink_count_fec_history_6
#define kp_management_fi_dev_nvlink_count_fec_history_7 kp::management::fi_dev_nvlink_count_fec_history_7
#define kp_management_fi_dev_nvlink_count_fec_history_8 kp::management::fi_dev_nvlink_count_fec_history_8
#define kp_management_fi_dev_nvlink_count_fec_history_9 kp::management::fi_dev_nvlink_count_fec_history_9
#define kp_management_fi_dev_nvlink_count_link_recovery_events kp::management::fi_dev_nvlink_count_link_recovery_events
#define kp_management_fi_dev_nvlink_count_link_recovery_failed_events kp::management::fi_dev_nvlink_count_link_recovery_failed_events
#define kp_management_fi_dev_nvlink_count_link_recovery_successful_events kp::management::fi_dev_nvlink_count_link_recovery_successful_events
#define kp_management_fi_dev_nvlink_count_local_link_integrity_errors kp::management::fi_dev_nvlink_count_local_link_integrity_errors
#define kp_management_fi_dev_nvlink_count_malformed_packet_errors kp::management::fi_dev_nvlink_count_malformed_packet_errors
#define kp_management_fi_dev_nvlink_count_raw_ber kp::management::fi_dev_nvlink_count_raw_ber
#define kp_management_fi_dev_nvlink_count_raw_ber_lane0 kp::management::fi_dev_nvlink_count_raw_ber_lane0
#define kp_management_fi_dev_nvlink_count_raw_ber_lane1 kp::management::fi_dev_nvlink_count_raw_ber_lane1
#define kp_management_fi_dev_nvlink_count_rcv_bytes kp::management::fi_dev_nvlink_count_rcv_bytes
#define kp_management_fi_dev_nvlink_count_rcv_errors kp::management::fi_dev_nvlink_count_rcv_errors
#define kp_management_fi_dev_nvlink_count_rcv_general_errors kp::management::fi_dev_nvlink_count_rcv_general_errors
#define kp_management_fi_dev_nvlink_count_rcv_packets kp::management::fi_dev_nvlink_count_rcv_packets
#define kp_management_fi_dev_nvlink_count_rcv_remote_errors kp::management::fi_dev_nvlink_count_rcv_remote_errors
#define kp_management_fi_dev_nvlink_count_symbol_ber kp::management::fi_dev_nvlink_count_symbol_ber
#define kp_management_fi_dev_nvlink_count_symbol_errors kp::management::fi_dev_nvlink_count_symbol_errors
#define kp_management_fi_dev_nvlink_count_vl15_dropped kp::management::fi_dev_nvlink_count_vl15_dropped
#define kp_management_fi_dev_nvlink_count_xmit_bytes kp::management::fi_dev_nvlink_count_xmit_bytes
#define kp_management_fi_dev_nvlink_count_xmit_discards kp::management::fi_dev_nvlink_count_xmit_discards
#define kp_management_fi_dev_nvlink_count_xmit_packets kp::management::fi_dev_nvlink_count_xmit_packets
#define kp_management_fi_dev_nvlink_crc_data_error_count_l0 kp::management::fi_dev_nvlink_crc_data_error_count_l0
#define kp_management_fi_dev_nvlink_crc_data_error_count_l1 kp::management::fi_dev_nvlink_crc_data_error_count_l1
#define kp_management_fi_dev_nvlink_crc_data_error_count_l10 kp::management::fi_dev_nvlink_crc_data_error_count_l10
#define kp_management_fi_dev_nvlink_crc_data_error_count_l11 kp::management::fi_dev_nvlink_crc_data_error_count_l11
#define kp_management_fi_dev_nvlink_crc_data_error_count_l2 kp::management::fi_dev_nvlink_crc_data_error_count_l2
#define kp_management_fi_dev_nvlink_crc_data_error_count_l3 kp::management::fi_dev_nvlink_crc_data_error_count_l3
#define kp_management_fi_dev_nvlink_crc_data_error_count_l4 kp::management::fi_dev_nvlink_crc_data_error_count_l4
#define kp_management_fi_dev_nvlink_crc_data_error_count_l5 kp::management::fi_dev_nvlink_crc_data_error_count_l5
#define kp_management_fi_dev_nvlink_crc_data_error_count_l6 kp::management::fi_dev_nvlink_crc_data_error_count_l6
#define kp_management_fi_dev_nvlink_crc_data_error_count_l7 kp::management::fi_dev_nvlink_crc_data_error_count_l7
#define kp_management_fi_dev_nvlink_crc_data_error_count_l8 kp::management::fi_dev_nvlink_crc_data_error_count_l8
#define kp_management_fi_dev_nvlink_crc_data_error_count_l9 kp::management::fi_dev_nvlink_crc_data_error_count_l9
#define kp_management_fi_dev_nvlink_crc_data_error_count_total kp::management::fi_dev_nvlink_crc_data_error_count_total
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l0 kp::management::fi_dev_nvlink_crc_flit_error_count_l0
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l1 kp::management::fi_dev_nvlink_crc_flit_error_count_l1
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l10 kp::management::fi_dev_nvlink_crc_flit_error_count_l10
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l11 kp::management::fi_dev_nvlink_crc_flit_error_count_l11
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l2 kp::management::fi_dev_nvlink_crc_flit_error_count_l2
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l3 kp::management::fi_dev_nvlink_crc_flit_error_count_l3
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l4 kp::management::fi_dev_nvlink_crc_flit_error_count_l4
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l5 kp::management::fi_dev_nvlink_crc_flit_error_count_l5
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l6 kp::management::fi_dev_nvlink_crc_flit_error_count_l6
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l7 kp::management::fi_dev_nvlink_crc_flit_error_count_l7
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l8 kp::management::fi_dev_nvlink_crc_flit_error_count_l8
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l9 kp::management::fi_dev_nvlink_crc_flit_error_count_l9
#define kp_management_fi_dev_nvlink_crc_flit_error_count_total kp::management::fi_dev_nvlink_crc_flit_error_count_total
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l0 kp::management::fi_dev_nvlink_ecc_data_error_count_l0
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l1 kp::management::fi_dev_nvlink_ecc_data_error_count_l1
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l10 kp::management::fi_dev_nvlink_ecc_data_error_count_l10
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l11 kp::management::fi_dev_nvlink_ecc_data_error_count_l11
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l2 kp::management::fi_dev_nvlink_ecc_data_error_count_l2
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l3 kp::management::fi_dev_nvlink_ecc_data_error_count_l3
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l4 kp::management::fi_dev_nvlink_ecc_data_error_count_l4
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l5 kp::management::fi_dev_nvlink_ecc_data_error_count_l5
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l6 kp::management::fi_dev_nvlink_ecc_data_error_count_l6
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l7 kp::management::fi_dev_nvlink_ecc_data_error_count_l7
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l8 kp::management::fi_dev_nvlink_ecc_data_error_count_l8
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l9 kp::management::fi_dev_nvlink_ecc_data_error_count_l9
#define kp_management_fi_dev_nvlink_ecc_data_error_count_total kp::management::fi_dev_nvlink_ecc_data_error_count_total
#define kp_management_fi_dev_nvlink_error_dl_crc kp::management::fi_dev_nvlink_error_dl_crc
#define kp_management_fi_dev_nvlink_error_dl_recovery kp::management::fi_dev_nvlink_error_dl_recovery
#define kp_management_fi_dev_nvlink_error_dl_replay kp::management::fi_dev_nvlink_error_dl_replay
#define kp_management_fi_dev_nvlink_get_power_state kp::management::fi_dev_nvlink_get_power_state
#define kp_management_fi_dev_nvlink_get_power_threshold kp::management::fi_dev_nvlink_get_power_threshold
#define kp_management_fi_dev_nvlink_get_power_threshold_max kp::management::fi_dev_nvlink_get_power_threshold_max
#define kp_management_fi_dev_nvlink_get_power_threshold_min kp::management::fi_dev_nvlink_get_power_threshold_min
#define kp_management_fi_dev_nvlink_get_power_threshold_supported kp::management::fi_dev_nvlink_get_power_threshold_supported
#define kp_management_fi_dev_nvlink_get_power_threshold_units kp::management::fi_dev_nvlink_get_power_threshold_units
#define kp_management_fi_dev_nvlink_get_speed kp::management::fi_dev_nvlink_get_speed
#define kp_management_fi_dev_nvlink_get_state kp::management::fi_dev_nvlink_get_state
#define kp_management_fi_dev_nvlink_get_version kp::management::fi_dev_nvlink_get_version
#define kp_management_fi_dev_nvlink_link_count kp::management::fi_dev_nvlink_link_count
#define kp_management_fi_dev_nvlink_recovery_error_count_l0 kp::management::fi_dev_nvlink_recovery_error_count_l0
#define kp_management_fi_dev_nvlink_recovery_error_count_l1 kp::management::fi_dev_nvlink_recovery_error_count_l1
#define kp_management_fi_dev_nvlink_recovery_error_count_l10 kp::management::fi_dev_nvlink_recovery_error_count_l10
#define kp_management_fi_dev_nvlink_recovery_error_count_l11 kp::management::fi_dev_nvlink_recovery_error_count_l11
#define kp_management_fi_dev_nvlink_recovery_error_count_l2 kp::management::fi_dev_nvlink_recovery_error_count_l2
#define kp_management_fi_dev_nvlink_recovery_error_count_l3 kp::management::fi_dev_nvlink_recovery_error_count_l3
#define kp_management_fi_dev_nvlink_recovery_error_count_l4 kp::management::fi_dev_nvlink_recovery_error_count_l4
#define kp_management_fi_dev_nvlink_recovery_error_count_l5 kp::management::fi_dev_nvlink_recovery_error_count_l5
#define kp_management_fi_dev_nvlink_recovery_error_count_l6 kp::management::fi_dev_nvlink_recovery_error_count_l6
#define kp_management_fi_dev_nvlink_recovery_error_count_l7 kp::management::fi_dev_nvlink_recovery_error_count_l7
#define kp_management_fi_dev_nvlink_recovery_error_count_l8 kp::management::fi_dev_nvlink_recovery_error_count_l8
#define kp_management_fi_dev_nvlink_recovery_error_count_l9 kp::management::fi_dev_nvlink_recovery_error_count_l9
#define kp_management_fi_dev_nvlink_recovery_error_count_total kp::management::fi_dev_nvlink_recovery_error_count_total
#define kp_management_fi_dev_nvlink_remote_nvlink_id kp::management::fi_dev_nvlink_remote_nvlink_id
#define kp_management_fi_dev_nvlink_replay_error_count_l0 kp::management::fi_dev_nvlink_replay_error_count_l0
#define kp_management_fi_dev_nvlink_replay_error_count_l1 kp::management::fi_dev_nvlink_replay_error_count_l1
#define kp_management_fi_dev_nvlink_replay_error_count_l10 kp::management::fi_dev_nvlink_replay_error_count_l10
#define kp_management_fi_dev_nvlink_replay_error_count_l11 kp::management::fi_dev_nvlink_replay_error_count_l11
#define kp_management_fi_dev_nvlink_replay_error_count_l2 kp::management::fi_dev_nvlink_replay_error_count_l2
#define kp_management_fi_dev_nvlink_replay_error_count_l3 kp::management::fi_dev_nvlink_replay_error_count_l3
#define kp_management_fi_dev_nvlink_replay_error_count_l4 kp::management::fi_dev_nvlink_replay_error_count_l4
#define kp_management_fi_dev_nvlink_replay_error_count_l5 kp::management::fi_dev_nvlink_replay_error_count_l5
#define kp_management_fi_dev_nvlink_replay_error_count_l6 kp::management::fi_dev_nvlink_replay_error_count_l6
#define kp_management_fi_dev_nvlink_replay_error_count_l7 kp::management::fi_dev_nvlink_replay_error_count_l7
#define kp_management_fi_dev_nvlink_replay_error_count_l8 kp::management::fi_dev_nvlink_replay_error_count_l8
#define kp_management_fi_dev_nvlink_replay_error_count_l9 kp::management::fi_dev_nvlink_replay_error_count_l9
#define kp_management_fi_dev_nvlink_replay_error_count_total kp::management::fi_dev_nvlink_replay_error_count_total
#define kp_management_fi_dev_nvlink_speed_mbps_common kp::management::fi_dev_nvlink_speed_mbps_common
#define kp_management_fi_dev_nvlink_speed_mbps_l0 kp::management::fi_dev_nvlink_speed_mbps_l0
#define kp_management_fi_dev_nvlink_speed_mbps_l1 kp::management::fi_dev_nvlink_speed_mbps_l1
#define kp_management_fi_dev_nvlink_speed_mbps_l10 kp::management::fi_dev_nvlink_speed_mbps_l10
#define kp_management_fi_dev_nvlink_speed_mbps_l11 kp::management::fi_dev_nvlink_speed_mbps_l11
#define kp_management_fi_dev_nvlink_speed_mbps_l2 kp::management::fi_dev_nvlink_speed_mbps_l2
#define kp_management_fi_dev_nvlink_speed_mbps_l3 kp::management::fi_dev_nvlink_speed_mbps_l3
#define kp_management_fi_dev_nvlink_speed_mbps_l4 kp::management::fi_dev_nvlink_speed_mbps_l4
#define kp_management_fi_dev_nvlink_speed_mbps_l5 kp::management::fi_dev_nvlink_speed_mbps_l5
#define kp_management_fi_dev_nvlink_speed_mbps_l6 kp::management::fi_dev_nvlink_speed_mbps_l6
#define kp_management_fi_dev_nvlink_speed_mbps_l7 kp::management::fi_dev_nvlink_speed_mbps_l7
#define kp_management_fi_dev_nvlink_speed_mbps_l8 kp::management::fi_dev_nvlink_speed_mbps_l8
#define kp_management_fi_dev_nvlink_speed_mbps_l9 kp::management::fi_dev_nvlink_speed_mbps_l9
#define kp_management_fi_dev_nvlink_throughput_data_rx kp::management::fi_dev_nvlink_throughput_data_rx
#define kp_management_fi_dev_nvlink_throughput_data_tx kp::management::fi_dev_nvlink_throughput_data_tx
#define kp_management_fi_dev_nvlink_throughput_raw_rx kp::management::fi_dev_nvlink_throughput_raw_rx
#define kp_management_fi_dev_nvlink_throughput_raw_tx kp::management::fi_dev_nvlink_throughput_raw_tx
#define kp_management_fi_dev_nvswitch_connected_link_count kp::management::fi_dev_nvswitch_connected_link_count
#define kp_management_fi_dev_pcie_count_bad_dllp kp::management::fi_dev_pcie_count_bad_dllp
#define kp_management_fi_dev_pcie_count_bad_tlp kp::management::fi_dev_pcie_count_bad_tlp
#define kp_management_fi_dev_pcie_count_correctable_errors kp::management::fi_dev_pcie_count_correctable_errors
#define kp_management_fi_dev_pcie_count_fatal_error kp::management::fi_dev_pcie_count_fatal_error
#define kp_management_fi_dev_pcie_count_lane_error kp::management::fi_dev_pcie_count_lane_error
#define kp_management_fi_dev_pcie_count_lcrc_error kp::management::fi_dev_pcie_count_lcrc_error
#define kp_management_fi_dev_pcie_count_naks_received kp::management::fi_dev_pcie_count_naks_received
#define kp_management_fi_dev_pcie_count_naks_sent kp::management::fi_dev_pcie_count_naks_sent
#define kp_management_fi_dev_pcie_count_non_fatal_error kp::management::fi_dev_pcie_count_non_fatal_error
#define kp_management_fi_dev_pcie_count_receiver_error kp::management::fi_dev_pcie_count_receiver_error
#define kp_management_fi_dev_pcie_count_rx_bytes kp::management::fi_dev_pcie_count_rx_bytes
#define kp_management_fi_dev_pcie_count_tx_bytes kp::management::fi_dev_pcie_count_tx_bytes
#define kp_management_fi_dev_pcie_count_unsupported_req kp::management::fi_dev_pcie_count_unsupported_req
#define kp_management_fi_dev_pcie_inbound_atomics_mask kp::management::fi_dev_pcie_inbound_atomics_mask
#define kp_management_fi_dev_pcie_l0_to_recovery_counter kp::management::fi_dev_pcie_l0_to_recovery_counter
#define kp_management_fi_dev_pcie_outbound_atomics_mask kp::management::fi_dev_pcie_outbound_atomics_mask
#define kp_management_fi_dev_pcie_replay_counter kp::management::fi_dev_pcie_replay_counter
#define kp_management_fi_dev_pcie_replay_rollover_counter kp::management::fi_dev_pcie_replay_rollover_counter
#define kp_management_fi_dev_perf_policy_board_limit kp::management::fi_dev_perf_policy_board_limit
#define kp_management_fi_dev_perf_policy_low_utilization kp::management::fi_dev_perf_policy_low_utilization
#define kp_management_fi_dev_perf_policy_power kp::management::fi_dev_perf_policy_power
#define kp_management_fi_dev_perf_policy_reliability kp::management::fi_dev_perf_policy_reliability
#define kp_management_fi_dev_perf_policy_sync_boost kp::management::fi_dev_perf_policy_sync_boost
#define kp_management_fi_dev_perf_policy_thermal kp::management::fi_dev_perf_policy_thermal
#define kp_management_fi_dev_perf_policy_total_app_clocks kp::management::fi_dev_perf_policy_total_app_clocks
#define kp_management_fi_dev_perf_policy_total_base_clocks kp::management::fi_dev_perf_policy_total_base_clocks
#define kp_management_fi_dev_power_average kp::management::fi_dev_power_average
#define kp_management_fi_dev_power_current_limit kp::management::fi_dev_power_current_limit
#define kp_management_fi_dev_power_default_limit kp::management::fi_dev_power_default_limit
#define kp_management_fi_dev_power_instant kp::management::fi_dev_power_instant
#define kp_management_fi_dev_power_max_limit kp::management::fi_dev_power_max_limit
#define kp_management_fi_dev_power_min_limit kp::management::fi_dev_power_min_limit
#define kp_management_fi_dev_power_requested_limit kp::management::fi_dev_power_requested_limit
#define kp_management_fi_dev_remapped_cor kp::management::fi_dev_remapped_cor
#define kp_management_fi_dev_remapped_failure kp::management::fi_dev_remapped_failure
#define kp_management_fi_dev_remapped_pending kp::management::fi_dev_remapped_pending
#define kp_management_fi_dev_remapped_unc kp::management::fi_dev_remapped_unc
#define kp_management_fi_dev_reset_status kp::management::fi_dev_reset_status
#define kp_management_fi_dev_retired_dbe kp::management::fi_dev_retired_dbe
#define kp_management_fi_dev_retired_pending kp::management::fi_dev_retired_pending
#define kp_management_fi_dev_retired_pending_dbe kp::management::fi_dev_retired_pending_dbe
#define kp_management_fi_dev_retired_pending_sbe kp::management::fi_dev_retired_pending_sbe
#define kp_management_fi_dev_retired_sbe kp::management::fi_dev_retired_sbe
#define kp_management_fi_dev_temperature_gpu_max_tlimit kp::management::fi_dev_temperature_gpu_max_tlimit
#define kp_management_fi_dev_temperature_mem_max_tlimit kp::management::fi_dev_temperature_mem_max_tlimit
#define kp_management_fi_dev_temperature_shutdown_tlimit kp::management::fi_dev_temperature_shutdown_tlimit
#define kp_management_fi_dev_temperature_slowdown_tlimit kp::management::fi_dev_temperature_slowdown_tlimit
#define kp_management_fi_dev_total_energy_consumption kp::management::fi_dev_total_energy_consumption
#define kp_management_fi_max kp::management::fi_max
#define kp_management_fi_pwr_smoothing_active_preset_profile kp::management::fi_pwr_smoothing_active_preset_profile
#define kp_management_fi_pwr_smoothing_admin_override_percent_tmp_floor kp::management::fi_pwr_smoothing_admin_override_percent_tmp_floor
#define kp_management_fi_pwr_smoothing_admin_override_ramp_down_hyst_val kp::management::fi_pwr_smoothing_admin_override_ramp_down_hyst_val
#define kp_management_fi_pwr_smoothing_admin_override_ramp_down_rate kp::management::fi_pwr_smoothing_admin_override_ramp_down_rate
#define kp_management_fi_pwr_smoothing_admin_override_ramp_up_rate kp::management::fi_pwr_smoothing_admin_override_ramp_up_rate
#define kp_management_fi_pwr_smoothing_applied_tmp_ceil kp::management::fi_pwr_smoothing_applied_tmp_ceil
#define kp_management_fi_pwr_smoothing_applied_tmp_floor kp::management::fi_pwr_smoothing_applied_tmp_floor
#define kp_management_fi_pwr_smoothing_enabled kp::management::fi_pwr_smoothing_enabled
#define kp_management_fi_pwr_smoothing_hw_circuitry_percent_lifetime_remaining kp::management::fi_pwr_smoothing_hw_circuitry_percent_lifetime_remaining
#define kp_management_fi_pwr_smoothing_imm_ramp_down_enabled kp::management::fi_pwr_smoothing_imm_ramp_down_enabled
#define kp_management_fi_pwr_smoothing_max_num_preset_profiles kp::management::fi_pwr_smoothing_max_num_preset_profiles
#define kp_management_fi_pwr_smoothing_max_percent_tmp_floor_setting kp::management::fi_pwr_smoothing_max_percent_tmp_floor_setting
#define kp_management_fi_pwr_smoothing_min_percent_tmp_floor_setting kp::management::fi_pwr_smoothing_min_percent_tmp_floor_setting
#define kp_management_fi_pwr_smoothing_priv_lvl kp::management::fi_pwr_smoothing_priv_lvl
#define kp_management_fi_pwr_smoothing_profile_percent_tmp_floor kp::management::fi_pwr_smoothing_profile_percent_tmp_floor
#define kp_management_fi_pwr_smoothing_profile_ramp_down_hyst_val kp::management::fi_pwr_smoothing_profile_ramp_down_hyst_val
#define kp_management_fi_pwr_smoothing_profile_ramp_down_rate kp::management::fi_pwr_smoothing_profile_ramp_down_rate
#define kp_management_fi_pwr_smoothing_profile_ramp_up_rate kp::management::fi_pwr_smoothing_profile_ramp_up_rate
#define kp_management_gpm_metrics_get_version kp::management::gpm_metrics_get_version
#define kp_management_gpm_support_version kp::management::gpm_support_version
#define kp_management_gpu_attestation_cert_chain_size kp::management::gpu_attestation_cert_chain_size
#define kp_management_gpu_cert_chain_size kp::management::gpu_cert_chain_size
#define kp_management_gpu_fabric_health_mask_access_timeout_recovery_false kp::management::gpu_fabric_health_mask_access_timeout_recovery_false
#define kp_management_gpu_fabric_health_mask_access_timeout_recovery_not_supported kp::management::gpu_fabric_health_mask_access_timeout_recovery_not_supported
#define kp_management_gpu_fabric_health_mask_access_timeout_recovery_true kp::management::gpu_fabric_health_mask_access_timeout_recovery_true
#define kp_management_gpu_fabric_health_mask_degraded_bw_false kp::management::gpu_fabric_health_mask_degraded_bw_false
#define kp_management_gpu_fabric_health_mask_degraded_bw_not_supported kp::management::gpu_fabric_health_mask_degraded_bw_not_supported
#define kp_management_gpu_fabric_health_mask_degraded_bw_true kp::management::gpu_fabric_health_mask_degraded_bw_true
#define kp_management_gpu_fabric_health_mask_route_recovery_false kp::management::gpu_fabric_health_mask_route_recovery_false
#define kp_management_gpu_fabric_health_mask_route_recovery_not_supported kp::management::gpu_fabric_health_mask_route_recovery_not_supported
#define kp_management_gpu_fabric_health_mask_route_recovery_true kp::management::gpu_fabric_health_mask_route_recovery_true
#define kp_management_gpu_fabric_health_mask_route_unhealthy_false kp::management::gpu_fabric_health_mask_route_unhealthy_false
#define kp_management_gpu_fabric_health_mask_route_unhealthy_not_supported kp::management::gpu_fabric_health_mask_route_unhealthy_not_supported
#define kp_management_gpu_fabric_health_mask_route_unhealthy_true kp::management::gpu_fabric_health_mask_route_unhealthy_true
#define kp_management_gpu_fabric_health_mask_shift_access_timeout_recovery kp::management::gpu_fabric_health_mask_shift_access_timeout_recovery
#define kp_management_gpu_fabric_health_mask_shift_degraded_bw kp::management::gpu_fabric_health_mask_shift_degraded_bw
#define kp_management_gpu_fabric_health_mask_shift_route_recovery kp::management::gpu_fabric_health_mask_shift_route_recovery
#define kp_management_gpu_fabric_health_mask_shift_route_unhealthy kp::management::gpu_fabric_health_mask_shift_route_unhealthy
#define kp_management_gpu_fabric_health_mask_width_access_timeout_recovery kp::management::gpu_fabric_health_mask_width_access_timeout_recovery
#define kp_management_gpu_fabric_health_mask_width_degraded_bw kp::management::gpu_fabric_health_mask_width_degraded_bw
#define kp_management_gpu_fabric_health_mask_width_route_recovery kp::management::gpu_fabric_health_mask_width_route_recovery
#define kp_management_gpu_fabric_health_mask_width_route_unhealthy kp::management::gpu_fabric_health_mask_width_route_unhealthy
#define kp_management_gpu_fabric_state_completed kp::management::gpu_fabric_state_completed
#define kp_management_gpu_fabric_state_in_progress kp::management::gpu_fabric_state_in_progress
#define kp_management_gpu_fabric_state_not_started kp::management::gpu_fabric_state_not_started
#define kp_management_gpu_fabric_state_not_supported kp::management::gpu_fabric_state_not_supported
#define kp_management_gpu_fabric_uuid_len kp::management::gpu_fabric_uuid_len
#define kp_management_gpu_instance_profile_1_slice kp::management::gpu_instance_profile_1_slice
#define kp_management_gpu_instance_profile_1_slice_gfx kp::management::gpu_instance_profile_1_slice_gfx
#define kp_management_gpu_instance_profile_1_slice_rev1 kp::management::gpu_instance_profile_1_slice_rev1
#define kp_management_gpu_instance_profile_1_slice_rev2 kp::management::gpu_instance_profile_1_slice_rev2
#define kp_management_gpu_instance_profile_2_slice kp::management::gpu_instance_profile_2_slice
#define kp_management_gpu_instance_profile_2_slice_gfx kp::management::gpu_instance_profile_2_slice_gfx
#define kp_management_gpu_instance_profile_2_slice_rev1 kp::management::gpu_instance_profile_2_slice_rev1
#define kp_management_gpu_instance_profile_3_slice kp::management::gpu_instance_profile_3_slice
#define kp_management_gpu_instance_profile_4_slice kp::management::gpu_instance_profile_4_slice
#define kp_management_gpu_instance_profile_4_slice_gfx kp::management::gpu_instance_profile_4_slice_gfx
#define kp_management_gpu_instance_profile_6_slice kp::management::gpu_instance_profile_6_slice
#define kp_management_gpu_instance_profile_7_slice kp::management::gpu_instance_profile_7_slice
#define kp_management_gpu_instance_profile_8_slice kp::management::gpu_instance_profile_8_slice
#define kp_management_gpu_instance_profile_caps_gfx kp::management::gpu_instance_profile_caps_gfx
#define kp_management_gpu_instance_profile_caps_p2p kp::management::gpu_instance_profile_caps_p2p
#define kp_management_gpu_instance_profile_count kp::management::gpu_instance_profile_count
#define kp_management_gpu_intstance_profile_caps_p2p kp::management::gpu_intstance_profile_caps_p2p
#define kp_management_gsp_firmware_version_buf_size kp::management::gsp_firmware_version_buf_size
#define kp_management_init_flag_no_attach kp::management::init_flag_no_attach
#define kp_management_init_flag_no_gpus kp::management::init_flag_no_gpus
#define kp_management_max_gpu_perf_pstates kp::management::max_gpu_perf_pstates
#define kp_management_max_gpu_utilizations kp::management::max_gpu_utilizations
#define kp_management_max_physical_bridge kp::management::max_physical_bridge
#define kp_management_max_thermal_sensors_per_gpu kp::management::max_thermal_sensors_per_gpu
#define kp_management_nvfbc_session_flag_capture_with_wait_infinite kp::management::nvfbc_session_flag_capture_with_wait_infinite
#define kp_management_nvfbc_session_flag_capture_with_wait_no_wait kp::management::nvfbc_session_flag_capture_with_wait_no_wait
#define kp_management_nvfbc_session_flag_capture_with_wait_timeout kp::management::nvfbc_session_flag_capture_with_wait_timeout
#define kp_management_nvfbc_session_flag_classificationmap_enabled kp::management::nvfbc_session_flag_classificationmap_enabled
#define kp_management_nvfbc_session_flag_diffmap_enabled kp::management::nvfbc_session_flag_diffmap_enabled
#define kp_management_nvlink_ber_exp_shift kp::management::nvlink_ber_exp_shift
#define kp_management_nvlink_ber_exp_width kp::management::nvlink_ber_exp_width
#define kp_management_nvlink_ber_mantissa_shift kp::management::nvlink_ber_mantissa_shift
#define kp_management_nvlink_ber_mantissa_width kp::management::nvlink_ber_mantissa_width
#define kp_management_nvlink_low_power_threshold_default kp::management::nvlink_low_power_threshold_default
#define kp_management_nvlink_low_power_threshold_max kp::management::nvlink_low_power_threshold_max
#define kp_management_nvlink_low_power_threshold_min kp::management::nvlink_low_power_threshold_min
#define kp_management_nvlink_low_power_threshold_reset kp::management::nvlink_low_power_threshold_reset
#define kp_management_nvlink_low_power_threshold_unit_100us kp::management::nvlink_low_power_threshold_unit_100us
#define kp_management_nvlink_low_power_threshold_unit_50us kp::management::nvlink_low_power_threshold_unit_50us
#define kp_management_nvlink_max_links kp::management::nvlink_max_links
#define kp_management_nvlink_power_state_high_speed kp::management::nvlink_power_state_high_speed
#define kp_management_nvlink_power_state_low kp::management::nvlink_power_state_low
#define kp_management_nvlink_state_active kp::management::nvlink_state_active
#define kp_management_nvlink_state_inactive kp::management::nvlink_state_inactive
#define kp_management_nvlink_state_sleep kp::management::nvlink_state_sleep
#define kp_management_nvlink_total_supported_bw_modes kp::management::nvlink_total_supported_bw_modes
#define kp_management_pcie_atomics_cap_cas128 kp::management::pcie_atomics_cap_cas128
#define kp_management_pcie_atomics_cap_cas32 kp::management::pcie_atomics_cap_cas32
#define kp_management_pcie_atomics_cap_cas64 kp::management::pcie_atomics_cap_cas64
#define kp_management_pcie_atomics_cap_fetchadd32 kp::management::pcie_atomics_cap_fetchadd32
#define kp_management_pcie_atomics_cap_fetchadd64 kp::management::pcie_atomics_cap_fetchadd64
#define kp_management_pcie_atomics_cap_swap32 kp::management::pcie_atomics_cap_swap32
#define kp_management_pcie_atomics_cap_swap64 kp::management::pcie_atomics_cap_swap64
#define kp_management_pcie_atomics_ops_max kp::management::pcie_atomics_ops_max
#define kp_management_pcie_link_max_speed_16000mbps kp::management::pcie_link_max_speed_16000mbps
#define kp_management_pcie_link_max_speed_2500mbps kp::management::pcie_link_max_speed_2500mbps
#define kp_management_pcie_link_max_speed_32000mbps kp::management::pcie_link_max_speed_32000mbps
#define kp_management_pcie_link_max_speed_5000mbps kp::management::pcie_link_max_speed_5000mbps
#define kp_management_pcie_link_max_speed_64000mbps kp::management::pcie_link_max_speed_64000mbps
#define kp_management_pcie_link_max_speed_8000mbps kp::management::pcie_link_max_speed_8000mbps
#define kp_management_pcie_link_max_speed_invalid kp::management::pcie_link_max_speed_invalid
#define kp_management_perf_modes_buffer_size kp::management::perf_modes_buffer_size
#define kp_management_power_scope_gpu kp::management::power_scope_gpu
#define kp_management_power_scope_memory kp::management::power_scope_memory
#define kp_management_power_scope_module kp::management::power_scope_module
#define kp_management_power_smoothing_admin_override_not_set kp::management::power_smoothing_admin_override_not_set
#define kp_management_power_smoothing_max_num_profiles kp::management::power_smoothing_max_num_profiles
#define kp_management_power_smoothing_num_profile_params kp::management::power_smoothing_num_profile_params
#define kp_management_power_smoothing_profile_param_percent_tmp_floor kp::management::power_smoothing_profile_param_percent_tmp_floor
#define kp_management_power_smoothing_profile_param_ramp_down_hysteresis kp::management::power_smoothing_profile_param_ramp_down_hysteresis
#define kp_management_power_smoothing_profile_param_ramp_down_rate kp::management::power_smoothing_profile_param_ramp_down_rate
#define kp_management_power_smoothing_profile_param_ramp_up_rate kp::management::power_smoothing_profile_param_ramp_up_rate
#define kp_management_power_source_ac kp::management::power_source_ac
#define kp_management_power_source_battery kp::management::power_source_battery
#define kp_management_power_source_undersized kp::management::power_source_undersized
#define kp_management_scheduler_sw_max_log_entries kp::management::scheduler_sw_max_log_entries
#define kp_management_single_bit_ecc kp::management::single_bit_ecc
#define kp_management_system_driver_version_buffer_size kp::management::system_driver_version_buffer_size
#define kp_management_system_nvml_version_buffer_size kp::management::system_nvml_version_buffer_size
#define kp_management_topology_cpu kp::management::topology_cpu
#define kp_management_value_not_available kp::management::value_not_available
#define kp_management_workload_power_max_profiles kp::management::workload_power_max_profiles
#define kp_management_c2c_mode_info_v1 kp::management::c2c_mode_info_v1
#define kp_management_clock_offset_v1 kp::management::clock_offset_v1
#define kp_management_clocks_event_reason_all kp::management::clocks_event_reason_all
#define kp_management_clocks_event_reason_applications_clocks_setting kp::management::clocks_event_reason_applications_clocks_setting
#define kp_management_clocks_event_reason_display_clock_setting kp::management::clocks_event_reason_display_clock_setting
#define kp_management_clocks_event_reason_gpu_idle kp::management::clocks_event_reason_gpu_idle
#define kp_management_clocks_event_reason_none kp::management::clocks_event_reason_none
#define kp_management_clocks_event_reason_sw_power_cap kp::management::clocks_event_reason_sw_power_cap
#define kp_management_clocks_event_reason_sw_thermal_slowdown kp::management::clocks_event_reason_sw_thermal_slowdown
#define kp_management_clocks_event_reason_sync_boost kp::management::clocks_event_reason_sync_boost
#define kp_management_clocks_throttle_reason_all kp::management::clocks_throttle_reason_all
#define kp_management_clocks_throttle_reason_applications_clocks_setting kp::management::clocks_throttle_reason_applications_clocks_setting
#define kp_management_clocks_throttle_reason_display_clock_setting kp::management::clocks_throttle_reason_display_clock_setting
#define kp_management_clocks_throttle_reason_gpu_idle kp::management::clocks_throttle_reason_gpu_idle
#define kp_management_clocks_throttle_reason_hw_power_brake_slowdown kp::management::clocks_throttle_reason_hw_power_brake_slowdown
#define kp_management_clocks_throttle_reason_hw_slowdown kp::management::clocks_throttle_reason_hw_slowdown
#define kp_management_clocks_throttle_reason_hw_thermal_slowdown kp::management::clocks_throttle_reason_hw_thermal_slowdown
#define kp_management_clocks_throttle_reason_none kp::management::clocks_throttle_reason_none
#define kp_management_clocks_throttle_reason_sw_power_cap kp::management::clocks_throttle_reason_sw_power_cap
#define kp_management_clocks_throttle_reason_sw_thermal_slowdown kp::management::clocks_throttle_reason_sw_thermal_slowdown
#define kp_management_clocks_throttle_reason_sync_boost kp::management::clocks_throttle_reason_sync_boost
#define kp_management_clocks_throttle_reason_user_defined_clocks kp::management::clocks_throttle_reason_user_defined_clocks
#define kp_management_compute_instance_profile_info_v2 kp::management::compute_instance_profile_info_v2
#define kp_management_compute_instance_profile_info_v3 kp::management::compute_instance_profile_info_v3
#define kp_management_conf_compute_get_key_rotation_threshold_info_v1 kp::management::conf_compute_get_key_rotation_threshold_info_v1
#define kp_management_conf_compute_set_key_rotation_threshold_info_v1 kp::management::conf_compute_set_key_rotation_threshold_info_v1
#define kp_management_cooler_info_v1 kp::management::cooler_info_v1
#define kp_management_device_capabilities_v1 kp::management::device_capabilities_v1
#define kp_management_device_current_clock_freqs_v1 kp::management::device_current_clock_freqs_v1
#define kp_management_device_perf_modes_v1 kp::management::device_perf_modes_v1
#define kp_management_dram_encryption_info_v1 kp::management::dram_encryption_info_v1
#define kp_management_ecc_sram_error_status_v1 kp::management::ecc_sram_error_status_v1
#define kp_management_event_mig_config_change kp::management::event_mig_config_change
#define kp_management_event_type_all kp::management::event_type_all
#define kp_management_event_type_clock kp::management::event_type_clock
#define kp_management_event_type_double_bit_ecc_error kp::management::event_type_double_bit_ecc_error
#define kp_management_event_type_dram_retirement_event kp::management::event_type_dram_retirement_event
#define kp_management_event_type_dram_retirement_failure kp::management::event_type_dram_retirement_failure
#define kp_management_event_type_fatal_poison_error kp::management::event_type_fatal_poison_error
#define kp_management_event_type_gpu_recovery_action kp::management::event_type_gpu_recovery_action
#define kp_management_event_type_gpu_unavailable_error kp::management::event_type_gpu_unavailable_error
#define kp_management_event_type_non_fatal_poison_error kp::management::event_type_non_fatal_poison_error
#define kp_management_event_type_none kp::management::event_type_none
#define kp_management_event_type_p_state kp::management::event_type_p_state
#define kp_management_event_type_power_source_change kp::management::event_type_power_source_change
#define kp_management_event_type_single_bit_ecc_error kp::management::event_type_single_bit_ecc_error
#define kp_management_event_type_single_bit_ecc_error_storm kp::management::event_type_single_bit_ecc_error_storm
#define kp_management_event_type_xid_critical_error kp::management::event_type_xid_critical_error
#define kp_management_fan_speed_info_v1 kp::management::fan_speed_info_v1
#define kp_management_flag_default kp::management::flag_default
#define kp_management_flag_force kp::management::flag_force
#define kp_management_gpu_fabric_info_v2 kp::management::gpu_fabric_info_v2
#define kp_management_gpu_instance_profile_info_v2 kp::management::gpu_instance_profile_info_v2
#define kp_management_gpu_instance_profile_info_v3 kp::management::gpu_instance_profile_info_v3
#define kp_management_margin_temperature_v1 kp::management::margin_temperature_v1
#define kp_management_memory_v2 kp::management::memory_v2
#define kp_management_nvlink_get_bw_mode_v1 kp::management::nvlink_get_bw_mode_v1
#define kp_management_nvlink_set_bw_mode_v1 kp::management::nvlink_set_bw_mode_v1
#define kp_management_nvlink_supported_bw_modes_v1 kp::management::nvlink_supported_bw_modes_v1
#define kp_management_pci_info_ext_v1 kp::management::pci_info_ext_v1
#define kp_management_platform_info_v1 kp::management::platform_info_v1
#define kp_management_platform_info_v2 kp::management::platform_info_v2
#define kp_management_power_smoothing_profile_v1 kp::management::power_smoothing_profile_v1
#define kp_management_power_smoothing_state_v1 kp::management::power_smoothing_state_v1
#define kp_management_power_value_v2 kp::management::power_value_v2
#define kp_management_process_detail_list_v1 kp::management::process_detail_list_v1
#define kp_management_processes_utilization_info_v1 kp::management::processes_utilization_info_v1
#define kp_management_system_conf_compute_settings_v1 kp::management::system_conf_compute_settings_v1
#define kp_management_system_driver_branch_info_v1 kp::management::system_driver_branch_info_v1
#define kp_management_temperature_v1 kp::management::temperature_v1
#define kp_management_workload_power_profile_current_profiles_v1 kp::management::workload_power_profile_current_profiles_v1
#define kp_management_workload_power_profile_info_v1 kp::management::workload_power_profile_info_v1
#define kp_management_workload_power_profile_profiles_info_v1 kp::management::workload_power_profile_profiles_info_v1
#define kp_management_workload_power_profile_requested_profiles_v1 kp::management::workload_power_profile_requested_profiles_v1
#define kp_management_init_with_flags kp::management::init_with_flags
#define kp_management_system_get_driver_version kp::management::system_get_driver_version
#define kp_management_system_get_nvml_version kp::management::system_get_nvml_version
#define kp_management_system_get_cuda_driver_version kp::management::system_get_cuda_driver_version
#define kp_management_system_get_cuda_driver_version_v2 kp::management::system_get_cuda_driver_version_v2
#define kp_management_system_get_process_name kp::management::system_get_process_name
#define kp_management_system_get_hic_version kp::management::system_get_hic_version
#define kp_management_system_get_topology_gpu_set kp::management::system_get_topology_gpu_set
#define kp_management_system_get_driver_branch kp::management::system_get_driver_branch
#define kp_management_unit_get_count kp::management::unit_get_count
#define kp_management_unit_get_handle_by_index kp::management::unit_get_handle_by_index
#define kp_management_unit_get_unit_info kp::management::unit_get_unit_info
#define kp_management_unit_get_led_state kp::management::unit_get_led_state
#define kp_management_unit_get_psu_info kp::management::unit_get_psu_info
#define kp_management_unit_get_temperature kp::management::unit_get_temperature
#define kp_management_unit_get_fan_speed_info kp::management::unit_get_fan_speed_info
#define kp_management_unit_get_devices kp::management::unit_get_devices
#define kp_management_get_attributes kp::management::get_attributes
#define kp_management_get_handle_by_serial kp::management::get_handle_by_serial
#define kp_management_get_handle_by_uuid kp::management::get_handle_by_uuid
#define kp_management_get_brand kp::management::get_brand
#define kp_management_get_index kp::management::get_index
#define kp_management_get_serial kp::management::get_serial
#define kp_management_get_module_id kp::management::get_module_id
#define kp_management_get_c2c_mode_info_v kp::management::get_c2c_mode_info_v
#define kp_management_get_memory_affinity kp::management::get_memory_affinity
#define kp_management_get_cpu_affinity_within_scope kp::management::get_cpu_affinity_within_scope
#define kp_management_get_cpu_affinity kp::management::get_cpu_affinity
#define kp_management_set_cpu_affinity kp::management::set_cpu_affinity
#define kp_management_clear_cpu_affinity kp::management::clear_cpu_affinity
#define kp_management_get_numa_node_id kp::management::get_numa_node_id
#define kp_management_get_topology_common_ancestor kp::management::get_topology_common_ancestor
#define kp_management_get_topology_nearest_gpus kp::management::get_topology_nearest_gpus
#define kp_management_get_p2_p_status kp::management::get_p2_p_status
#define kp_management_get_uuid kp::management::get_uuid
#define kp_management_get_minor_number kp::management::get_minor_number
#define kp_management_get_board_part_number kp::management::get_board_part_number
#define kp_management_get_inforom_version kp::management::get_inforom_version
#define kp_management_get_inforom_image_version kp::management::get_inforom_image_version
#define kp_management_get_inforom_configuration_checksum kp::management::get_inforom_configuration_checksum
#define kp_management_validate_inforom kp::management::validate_inforom
#define kp_management_get_last_bbx_flush_time kp::management::get_last_bbx_flush_time
#define kp_management_get_display_mode kp::management::get_display_mode
#define kp_management_get_display_active kp::management::get_display_active
#define kp_management_get_persistence_mode kp::management::get_persistence_mode
#define kp_management_get_pci_info_ext kp::management::get_pci_info_ext
#define kp_management_get_pci_info kp::management::get_pci_info
#define kp_management_get_max_pcie_link_generation kp::management::get_max_pcie_link_generation
#define kp_management_get_gpu_max_pcie_link_generation kp::management::get_gpu_max_pcie_link_generation
#define kp_management_get_max_pcie_link_width kp::management::get_max_pcie_link_width
#define kp_management_get_curr_pcie_link_generation kp::management::get_curr_pcie_link_generation
#define kp_management_get_curr_pcie_link_width kp::management::get_curr_pcie_link_width
#define kp_management_get_pcie_throughput kp::management::get_pcie_throughput
#define kp_management_get_pcie_replay_counter kp::management::get_pcie_replay_counter
#define kp_management_get_gpc_clk_vf_offset kp::management::get_gpc_clk_vf_offset
#define kp_management_get_applications_clock kp::management::get_applications_clock
#define kp_management_get_default_applications_clock kp::management::get_default_applications_clock
#define kp_management_get_clock kp::management::get_clock
#define kp_management_get_max_customer_boost_clock kp::management::get_max_customer_boost_clock
#define kp_management_get_supported_memory_clocks kp::management::get_supported_memory_clocks
#define kp_management_get_supported_graphics_clocks kp::management::get_supported_graphics_clocks
#define kp_management_get_auto_boosted_clocks_enabled kp::management::get_auto_boosted_clocks_enabled
#define kp_management_get_fan_speed kp::management::get_fan_speed
#define kp_management_get_fan_speed_v2 kp::management::get_fan_speed_v2
#define kp_management_get_fan_speed_rpm kp::management::get_fan_speed_rpm
#define kp_management_get_target_fan_speed kp::management::get_target_fan_speed
#define kp_management_get_min_max_fan_speed kp::management::get_min_max_fan_speed
#define kp_management_get_fan_control_policy_v2 kp::management::get_fan_control_policy_v2
#define kp_management_get_num_fans kp::management::get_num_fans
#define kp_management_get_temperature kp::management::get_temperature
#define kp_management_get_cooler_info kp::management::get_cooler_info
#define kp_management_get_temperature_v kp::management::get_temperature_v
#define kp_management_get_temperature_threshold kp::management::get_temperature_threshold
#define kp_management_get_margin_temperature kp::management::get_margin_temperature
#define kp_management_get_thermal_settings kp::management::get_thermal_settings
#define kp_management_get_performance_state kp::management::get_performance_state
#define kp_management_get_current_clocks_event_reasons kp::management::get_current_clocks_event_reasons
#define kp_management_get_current_clocks_throttle_reasons kp::management::get_current_clocks_throttle_reasons
#define kp_management_get_supported_clocks_event_reasons kp::management::get_supported_clocks_event_reasons
#define kp_management_get_supported_clocks_throttle_reasons kp::management::get_supported_clocks_throttle_reasons
#define kp_management_get_power_state kp::management::get_power_state
#define kp_management_get_dynamic_pstates_info kp::management::get_dynamic_pstates_info
#define kp_management_get_mem_clk_vf_offset kp::management::get_mem_clk_vf_offset
#define kp_management_get_min_max_clock_of_p_state kp::management::get_min_max_clock_of_p_state
#define kp_management_get_supported_performance_states kp::management::get_supported_performance_states
#define kp_management_get_gpc_clk_min_max_vf_offset kp::management::get_gpc_clk_min_max_vf_offset
#define kp_management_get_mem_clk_min_max_vf_offset kp::management::get_mem_clk_min_max_vf_offset
#define kp_management_get_clock_offsets kp::management::get_clock_offsets
#define kp_management_set_clock_offsets kp::management::set_clock_offsets
#define kp_management_get_performance_modes kp::management::get_performance_modes
#define kp_management_get_current_clock_freqs kp::management::get_current_clock_freqs
#define kp_management_get_power_management_mode kp::management::get_power_management_mode
#define kp_management_get_power_management_limit kp::management::get_power_management_limit
#define kp_management_get_power_management_limit_constraints kp::management::get_power_management_limit_constraints
#define kp_management_get_power_management_default_limit kp::management::get_power_management_default_limit
#define kp_management_get_power_usage kp::management::get_power_usage
#define kp_management_get_total_energy_consumption kp::management::get_total_energy_consumption
#define kp_management_get_enforced_power_limit kp::management::get_enforced_power_limit
#define kp_management_get_gpu_operation_mode kp::management::get_gpu_operation_mode
#define kp_management_get_memory_info kp::management::get_memory_info
#define kp_management_get_memory_info_v2 kp::management::get_memory_info_v2
#define kp_management_get_compute_mode kp::management::get_compute_mode
#define kp_management_get_cuda_compute_capability kp::management::get_cuda_compute_capability
#define kp_management_get_dram_encryption_mode kp::management::get_dram_encryption_mode
#define kp_management_set_dram_encryption_mode kp::management::set_dram_encryption_mode
#define kp_management_get_ecc_mode kp::management::get_ecc_mode
#define kp_management_get_default_ecc_mode kp::management::get_default_ecc_mode
#define kp_management_get_board_id kp::management::get_board_id
#define kp_management_get_multi_gpu_board kp::management::get_multi_gpu_board
#define kp_management_get_total_ecc_errors kp::management::get_total_ecc_errors
#define kp_management_get_detailed_ecc_errors kp::management::get_detailed_ecc_errors
#define kp_management_get_memory_error_counter kp::management::get_memory_error_counter
#define kp_management_get_utilization_rates kp::management::get_utilization_rates
#define kp_management_get_encoder_utilization kp::management::get_encoder_utilization
#define kp_management_get_encoder_capacity kp::management::get_encoder_capacity
#define kp_management_get_encoder_stats kp::management::get_encoder_stats
#define kp_management_get_decoder_utilization kp::management::get_decoder_utilization
#define kp_management_get_jpg_utilization kp::management::get_jpg_utilization
#define kp_management_get_ofa_utilization kp::management::get_ofa_utilization
#define kp_management_get_fbc_stats kp::management::get_fbc_stats
#define kp_management_get_driver_model kp::management::get_driver_model
#define kp_management_get_vbios_version kp::management::get_vbios_version
#define kp_management_get_bridge_chip_info kp::management::get_bridge_chip_info
#define kp_management_get_running_process_detail_list kp::management::get_running_process_detail_list
#define kp_management_on_same_board kp::management::on_same_board
#define kp_management_get_api_restriction kp::management::get_api_restriction
#define kp_management_get_samples kp::management::get_samples
#define kp_management_get_bar1_memory_info kp::management::get_bar1_memory_info
#define kp_management_get_violation_status kp::management::get_violation_status
#define kp_management_get_irq_num kp::management::get_irq_num
#define kp_management_get_num_gpu_cores kp::management::get_num_gpu_cores
#define kp_management_get_power_source kp::management::get_power_source
#define kp_management_get_memory_bus_width kp::management::get_memory_bus_width
#define kp_management_get_pcie_link_max_speed kp::management::get_pcie_link_max_speed
#define kp_management_get_pcie_speed kp::management::get_pcie_speed
#define kp_management_get_adaptive_clock_info_status kp::management::get_adaptive_clock_info_status
#define kp_management_get_bus_type kp::management::get_bus_type
#define kp_management_get_gpu_fabric_info kp::management::get_gpu_fabric_info
#define kp_management_get_gpu_fabric_info_v kp::management::get_gpu_fabric_info_v
#define kp_management_system_get_conf_compute_capabilities kp::management::system_get_conf_compute_capabilities
#define kp_management_system_get_conf_compute_state kp::management::system_get_conf_compute_state
#define kp_management_get_conf_compute_mem_size_info kp::management::get_conf_compute_mem_size_info
#define kp_management_system_get_conf_compute_gpus_ready_state kp::management::system_get_conf_compute_gpus_ready_state
#define kp_management_get_conf_compute_protected_memory_usage kp::management::get_conf_compute_protected_memory_usage
#define kp_management_get_conf_compute_gpu_certificate kp::management::get_conf_compute_gpu_certificate
#define kp_management_get_conf_compute_gpu_attestation_report kp::management::get_conf_compute_gpu_attestation_report
#define kp_management_system_get_conf_compute_key_rotation_threshold_info kp::management::system_get_conf_compute_key_rotation_threshold_info
#define kp_management_set_conf_compute_unprotected_mem_size kp::management::set_conf_compute_unprotected_mem_size
#define kp_management_system_set_conf_compute_gpus_ready_state kp::management::system_set_conf_compute_gpus_ready_state
#define kp_management_system_set_conf_compute_key_rotation_threshold_info kp::management::system_set_conf_compute_key_rotation_threshold_info
#define kp_management_system_get_conf_compute_settings kp::management::system_get_conf_compute_settings
#define kp_management_get_gsp_firmware_version kp::management::get_gsp_firmware_version
#define kp_management_get_gsp_firmware_mode kp::management::get_gsp_firmware_mode
#define kp_management_get_sram_ecc_error_status kp::management::get_sram_ecc_error_status
#define kp_management_get_accounting_mode kp::management::get_accounting_mode
#define kp_management_get_accounting_stats kp::management::get_accounting_stats
#define kp_management_get_accounting_pids kp::management::get_accounting_pids
#define kp_management_get_accounting_buffer_size kp::management::get_accounting_buffer_size
#define kp_management_get_retired_pages kp::management::get_retired_pages
#define kp_management_get_retired_pages_v2 kp::management::get_retired_pages_v2
#define kp_management_get_retired_pages_pending_status kp::management::get_retired_pages_pending_status
#define kp_management_get_remapped_rows kp::management::get_remapped_rows
#define kp_management_get_row_remapper_histogram kp::management::get_row_remapper_histogram
#define kp_management_get_architecture kp::management::get_architecture
#define kp_management_get_clk_mon_status kp::management::get_clk_mon_status
#define kp_management_get_process_utilization kp::management::get_process_utilization
#define kp_management_get_processes_utilization_info kp::management::get_processes_utilization_info
#define kp_management_get_platform_info kp::management::get_platform_info
#define kp_management_unit_set_led_state kp::management::unit_set_led_state
#define kp_management_set_persistence_mode kp::management::set_persistence_mode
#define kp_management_set_compute_mode kp::management::set_compute_mode
#define kp_management_set_ecc_mode kp::management::set_ecc_mode
#define kp_management_clear_ecc_error_counts kp::management::clear_ecc_error_counts
#define kp_management_set_driver_model kp::management::set_driver_model
#define kp_management_set_gpu_locked_clocks kp::management::set_gpu_locked_clocks
#define kp_management_reset_gpu_locked_clocks kp::management::reset_gpu_locked_clocks
#define kp_management_set_memory_locked_clocks kp::management::set_memory_locked_clocks
#define kp_management_reset_memory_locked_clocks kp::management::reset_memory_locked_clocks
#define kp_management_set_applications_clocks kp::management::set_applications_clocks
#define kp_management_reset_applications_clocks kp::management::reset_applications_clocks
#define kp_management_set_auto_boosted_clocks_enabled kp::management::set_auto_boosted_clocks_enabled
#define kp_management_set_default_auto_boosted_clocks_enabled kp::management::set_default_auto_boosted_clocks_enabled
#define kp_management_set_default_fan_speed_v2 kp::management::set_default_fan_speed_v2
#define kp_management_set_fan_control_policy kp::management::set_fan_control_policy
#define kp_management_set_temperature_threshold kp::management::set_temperature_threshold
#define kp_management_set_power_management_limit kp::management::set_power_management_limit
#define kp_management_set_gpu_operation_mode kp::management::set_gpu_operation_mode
#define kp_management_set_api_restriction kp::management::set_api_restriction
#define kp_management_set_fan_speed_v2 kp::management::set_fan_speed_v2
#define kp_management_set_gpc_clk_vf_offset kp::management::set_gpc_clk_vf_offset
#define kp_management_set_mem_clk_vf_offset kp::management::set_mem_clk_vf_offset
#define kp_management_set_accounting_mode kp::management::set_accounting_mode
#define kp_management_clear_accounting_pids kp::management::clear_accounting_pids
#define kp_management_set_power_management_limit_v2 kp::management::set_power_management_limit_v2
#define kp_management_get_nv_link_state kp::management::get_nv_link_state
#define kp_management_get_nv_link_version kp::management::get_nv_link_version
#define kp_management_get_nv_link_capability kp::management::get_nv_link_capability
#define kp_management_get_nv_link_remote_pci_info kp::management::get_nv_link_remote_pci_info
#define kp_management_get_nv_link_error_counter kp::management::get_nv_link_error_counter
#define kp_management_reset_nv_link_error_counters kp::management::reset_nv_link_error_counters
#define kp_management_set_nv_link_utilization_control kp::management::set_nv_link_utilization_control
#define kp_management_get_nv_link_utilization_control kp::management::get_nv_link_utilization_control
#define kp_management_get_nv_link_utilization_counter kp::management::get_nv_link_utilization_counter
#define kp_management_freeze_nv_link_utilization_counter kp::management::freeze_nv_link_utilization_counter
#define kp_management_reset_nv_link_utilization_counter kp::management::reset_nv_link_utilization_counter
#define kp_management_get_nv_link_remote_device_type kp::management::get_nv_link_remote_device_type
#define kp_management_set_nv_link_device_low_power_threshold kp::management::set_nv_link_device_low_power_threshold
#define kp_management_system_set_nvlink_bw_mode kp::management::system_set_nvlink_bw_mode
#define kp_management_system_get_nvlink_bw_mode kp::management::system_get_nvlink_bw_mode
#define kp_management_get_nvlink_supported_bw_modes kp::management::get_nvlink_supported_bw_modes
#define kp_management_get_nvlink_bw_mode kp::management::get_nvlink_bw_mode
#define kp_management_set_nvlink_bw_mode kp::management::set_nvlink_bw_mode
#define kp_management_event_set_create kp::management::event_set_create
#define kp_management_register_events kp::management::register_events
#define kp_management_get_supported_event_types kp::management::get_supported_event_types
#define kp_management_event_set_wait kp::management::event_set_wait
#define kp_management_event_set_free kp::management::event_set_free
#define kp_management_modify_drain_state kp::management::modify_drain_state
#define kp_management_query_drain_state kp::management::query_drain_state
#define kp_management_remove_gpu kp::management::remove_gpu
#define kp_management_discover_gpus kp::management::discover_gpus
#define kp_management_get_field_values kp::management::get_field_values
#define kp_management_clear_field_values kp::management::clear_field_values
#define kp_management_get_virtualization_mode kp::management::get_virtualization_mode
#define kp_management_set_virtualization_mode kp::management::set_virtualization_mode
#define kp_management_get_pgpu_metadata_string kp::management::get_pgpu_metadata_string
#define kp_management_get_blacklist_device_count kp::management::get_blacklist_device_count
#define kp_management_get_blacklist_device_info_by_index kp::management::get_blacklist_device_info_by_index
#define kp_management_set_mig_mode kp::management::set_mig_mode
#define kp_management_get_mig_mode kp::management::get_mig_mode
#define kp_management_get_gpu_instance_profile_info kp::management::get_gpu_instance_profile_info
#define kp_management_get_gpu_instance_profile_info_v kp::management::get_gpu_instance_profile_info_v
#define kp_management_get_gpu_instance_possible_placements kp::management::get_gpu_instance_possible_placements
#define kp_management_get_gpu_instance_remaining_capacity kp::management::get_gpu_instance_remaining_capacity
#define kp_management_create_gpu_instance kp::management::create_gpu_instance
#define kp_management_create_gpu_instance_with_placement kp::management::create_gpu_instance_with_placement
#define kp_management_gpu_instance_destroy kp::management::gpu_instance_destroy
#define kp_management_get_gpu_instances kp::management::get_gpu_instances
#define kp_management_get_gpu_instance_by_id kp::management::get_gpu_instance_by_id
#define kp_management_gpu_instance_get_info kp::management::gpu_instance_get_info
#define kp_management_gpu_instance_get_compute_instance_profile_info kp::management::gpu_instance_get_compute_instance_profile_info
#define kp_management_gpu_instance_get_compute_instance_profile_info_v kp::management::gpu_instance_get_compute_instance_profile_info_v
#define kp_management_gpu_instance_get_compute_instance_remaining_capacity kp::management::gpu_instance_get_compute_instance_remaining_capacity
#define kp_management_gpu_instance_get_compute_instance_possible_placements kp::management::gpu_instance_get_compute_instance_possible_placements
#define kp_management_gpu_instance_create_compute_instance kp::management::gpu_instance_create_compute_instance
#define kp_management_gpu_instance_create_compute_instance_with_placement kp::management::gpu_instance_create_compute_instance_with_placement
#define kp_management_compute_instance_destroy kp::management::compute_instance_destroy
#define kp_management_gpu_instance_get_compute_instances kp::management::gpu_instance_get_compute_instances
#define kp_management_gpu_instance_get_compute_instance_by_id kp::management::gpu_instance_get_compute_instance_by_id
#define kp_management_compute_instance_get_info kp::management::compute_instance_get_info
#define kp_management_is_mig_device_handle kp::management::is_mig_device_handle
#define kp_management_get_gpu_instance_id kp::management::get_gpu_instance_id
#define kp_management_get_compute_instance_id kp::management::get_compute_instance_id
#define kp_management_get_max_mig_device_count kp::management::get_max_mig_device_count
#define kp_management_get_mig_device_handle_by_index kp::management::get_mig_device_handle_by_index
#define kp_management_get_device_handle_from_mig_device_handle kp::management::get_device_handle_from_mig_device_handle
#define kp_management_gpm_metrics_get kp::management::gpm_metrics_get
#define kp_management_gpm_sample_free kp::management::gpm_sample_free
#define kp_management_gpm_sample_alloc kp::management::gpm_sample_alloc
#define kp_management_gpm_sample_get kp::management::gpm_sample_get
#define kp_management_gpm_mig_sample_get kp::management::gpm_mig_sample_get
#define kp_management_gpm_query_device_support kp::management::gpm_query_device_support
#define kp_management_gpm_query_if_streaming_enabled kp::management::gpm_query_if_streaming_enabled
#define kp_management_gpm_set_streaming_enabled kp::management::gpm_set_streaming_enabled
#define kp_management_get_capabilities kp::management::get_capabilities
#define kp_management_workload_power_profile_get_profiles_info kp::management::workload_power_profile_get_profiles_info
#define kp_management_workload_power_profile_get_current_profiles kp::management::workload_power_profile_get_current_profiles
#define kp_management_workload_power_profile_set_requested_profiles kp::management::workload_power_profile_set_requested_profiles
#define kp_management_workload_power_profile_clear_requested_profiles kp::management::workload_power_profile_clear_requested_profiles
#define kp_management_power_smoothing_activate_preset_profile kp::management::power_smoothing_activate_preset_profile
#define kp_management_power_smoothing_update_preset_profile_param kp::management::power_smoothing_update_preset_profile_param
#define kp_management_power_smoothing_set_state kp::management::power_smoothing_set_state

#else
typedef struct kp_management_PciInfoExtV1 {
  unsigned version;
  unsigned domain;
  unsigned bus;
  unsigned device;
  unsigned pciDeviceId;
  unsigned pciSubSystemId;
  unsigned baseClass;
  unsigned subClass;
  char busId[32];
} kp_management_PciInfoExtV1;
typedef kp_management_PciInfoExtV1 kp_management_PciInfoExt;
typedef struct kp_management_PciInfo {
  char busIdLegacy[16];
  unsigned domain;
  unsigned bus;
  unsigned device;
  unsigned pciDeviceId;
  unsigned pciSubSystemId;
  char busId[32];
} kp_management_PciInfo;
typedef struct kp_management_EccErrorCounts {
  unsigned long long l1Cache;
  unsigned long long l2Cache;
  unsigned long long deviceMemory;
  unsigned long long registerFile;
} kp_management_EccErrorCounts;
typedef struct kp_management_Utilization {
  unsigned gpu;
  unsigned memory;
} kp_management_Utilization;
typedef struct kp_management_Memory {
  unsigned long long total;
  unsigned long long free;
  unsigned long long used;
} kp_management_Memory;
typedef struct kp_management_MemoryV2 {
  unsigned version;
  unsigned long long total;
  unsigned long long reserved;
  unsigned long long free;
  unsigned long long used;
} kp_management_MemoryV2;
typedef struct kp_management_BAR1Memory {
  unsigned long long bar1Total;
  unsigned long long bar1Free;
  unsigned long long bar1Used;
} kp_management_BAR1Memory;
typedef struct kp_management_ProcessInfoV1 {
  unsigned pid;
  unsigned long long usedGpuMemory;
} kp_management_ProcessInfoV1;
typedef struct kp_management_ProcessDetailV1 {
  unsigned pid;
  unsigned long long usedGpuMemory;
  unsigned gpuInstanceId;
  unsigned computeInstanceId;
  unsigned long long usedGpuCcProtectedMemory;
} kp_management_ProcessDetailV1;
typedef struct kp_management_ProcessDetailListV1 {
  unsigned version;
  unsigned mode;
  unsigned numProcArrayEntries;
  kp_management_ProcessDetailV1* procArray;
} kp_management_ProcessDetailListV1;
typedef kp_management_ProcessDetailListV1 kp_management_ProcessDetailList;
typedef struct kp_management_DeviceAttributes {
  unsigned multiprocessorCount;
  unsigned sharedCopyEngineCount;
  unsigned sharedDecoderCount;
  unsigned sharedEncoderCount;
  unsigned sharedJpegCount;
  unsigned sharedOfaCount;
  unsigned gpuInstanceSliceCount;
  unsigned computeInstanceSliceCount;
  unsigned long long memorySizeMB;
} kp_management_DeviceAttributes;
typedef struct kp_management_C2cModeInfoV1 {
  unsigned isC2cEnabled;
} kp_management_C2cModeInfoV1;
typedef struct kp_management_RowRemapperHistogramValues {
  unsigned max;
  unsigned high;
  unsigned partial;
  unsigned low;
  unsigned none;
} kp_management_RowRemapperHistogramValues;
typedef enum kp_management_BridgeChipType {
  kp_management_bridge_chip_plx = 0,
  kp_management_bridge_chip_bro4 = 1,
} kp_management_BridgeChipType;
typedef enum kp_management_NvLinkUtilizationCountUnits {
  kp_management_nvlink_counter_unit_cycles = 0,
  kp_management_nvlink_counter_unit_packets = 1,
  kp_management_nvlink_counter_unit_bytes = 2,
  kp_management_nvlink_counter_unit_reserved = 3,
  kp_management_nvlink_counter_unit_count = 4,
} kp_management_NvLinkUtilizationCountUnits;
typedef enum kp_management_NvLinkUtilizationCountPktTypes {
  kp_management_nvlink_counter_pktfilter_nop = 1,
  kp_management_nvlink_counter_pktfilter_read = 2,
  kp_management_nvlink_counter_pktfilter_write = 4,
  kp_management_nvlink_counter_pktfilter_ratom = 8,
  kp_management_nvlink_counter_pktfilter_nratom = 16,
  kp_management_nvlink_counter_pktfilter_flush = 32,
  kp_management_nvlink_counter_pktfilter_respdata = 64,
  kp_management_nvlink_counter_pktfilter_respnodata = 128,
  kp_management_nvlink_counter_pktfilter_all = 255,
} kp_management_NvLinkUtilizationCountPktTypes;
typedef struct kp_management_NvLinkUtilizationControl {
  kp_management_NvLinkUtilizationCountUnits units;
  kp_management_NvLinkUtilizationCountPktTypes pktfilter;
} kp_management_NvLinkUtilizationControl;
typedef enum kp_management_NvLinkCapability {
  kp_management_nvlink_cap_p2p_supported = 0,
  kp_management_nvlink_cap_sysmem_access = 1,
  kp_management_nvlink_cap_p2p_atomics = 2,
  kp_management_nvlink_cap_sysmem_atomics = 3,
  kp_management_nvlink_cap_sli_bridge = 4,
  kp_management_nvlink_cap_valid = 5,
  kp_management_nvlink_cap_count = 6,
} kp_management_NvLinkCapability;
typedef enum kp_management_NvLinkErrorCounter {
  kp_management_nvlink_error_dl_replay = 0,
  kp_management_nvlink_error_dl_recovery = 1,
  kp_management_nvlink_error_dl_crc_flit = 2,
  kp_management_nvlink_error_dl_crc_data = 3,
  kp_management_nvlink_error_dl_ecc_data = 4,
  kp_management_nvlink_error_count = 5,
} kp_management_NvLinkErrorCounter;
typedef enum kp_management_IntNvLinkDeviceType {
  kp_management_nvlink_device_type_gpu = 0,
  kp_management_nvlink_device_type_ibmnpu = 1,
  kp_management_nvlink_device_type_switch = 2,
  kp_management_nvlink_device_type_unknown = 255,
} kp_management_IntNvLinkDeviceType;
typedef enum kp_management_GpuTopologyLevel {
  kp_management_topology_internal = 0,
  kp_management_topology_single = 10,
  kp_management_topology_multiple = 20,
  kp_management_topology_hostbridge = 30,
  kp_management_topology_node = 40,
  kp_management_topology_system = 50,
} kp_management_GpuTopologyLevel;
typedef enum kp_management_GpuP2PStatus {
  kp_management_p2p_status_ok = 0,
  kp_management_p2p_status_chipset_not_suppored = 1,
  kp_management_p2p_status_chipset_not_supported = 1,
  kp_management_p2p_status_gpu_not_supported = 2,
  kp_management_p2p_status_ioh_topology_not_supported = 3,
  kp_management_p2p_status_disabled_by_regkey = 4,
  kp_management_p2p_status_not_supported = 5,
  kp_management_p2p_status_unknown = 6,
} kp_management_GpuP2PStatus;
typedef enum kp_management_GpuP2PCapsIndex {
  kp_management_p2p_caps_index_read = 0,
  kp_management_p2p_caps_index_write = 1,
  kp_management_p2p_caps_index_nvlink = 2,
  kp_management_p2p_caps_index_atomics = 3,
  kp_management_p2p_caps_index_pci = 4,
  kp_management_p2p_caps_index_prop = 4,
  kp_management_p2p_caps_index_unknown = 5,
} kp_management_GpuP2PCapsIndex;
typedef struct kp_management_BridgeChipInfo {
  kp_management_BridgeChipType type;
  unsigned fwVersion;
} kp_management_BridgeChipInfo;
typedef struct kp_management_BridgeChipHierarchy {
  unsigned char bridgeCount;
  kp_management_BridgeChipInfo bridgeChipInfo[128];
} kp_management_BridgeChipHierarchy;
typedef enum kp_management_SamplingType {
  kp_management_total_power_samples = 0,
  kp_management_gpu_utilization_samples = 1,
  kp_management_memory_utilization_samples = 2,
  kp_management_enc_utilization_samples = 3,
  kp_management_dec_utilization_samples = 4,
  kp_management_processor_clk_samples = 5,
  kp_management_memory_clk_samples = 6,
  kp_management_module_power_samples = 7,
  kp_management_jpg_utilization_samples = 8,
  kp_management_ofa_utilization_samples = 9,
  kp_management_samplingtype_count = 10,
} kp_management_SamplingType;
typedef enum kp_management_PcieUtilCounter {
  kp_management_pcie_util_tx_bytes = 0,
  kp_management_pcie_util_rx_bytes = 1,
  kp_management_pcie_util_count = 2,
} kp_management_PcieUtilCounter;
typedef enum kp_management_ValueType {
  kp_management_value_type_double = 0,
  kp_management_value_type_unsigned_int = 1,
  kp_management_value_type_unsigned_long = 2,
  kp_management_value_type_unsigned_long_long = 3,
  kp_management_value_type_signed_long_long = 4,
  kp_management_value_type_signed_int = 5,
  kp_management_value_type_unsigned_short = 6,
  kp_management_value_type_count = 7,
} kp_management_ValueType;
typedef union kp_management_Value {
  double dVal;
  int siVal;
  unsigned uiVal;
  unsigned long ulVal;
  unsigned long long ullVal;
  signed long long sllVal;
  unsigned short usVal;
} kp_management_Value;
typedef struct kp_management_Sample {
  unsigned long long timeStamp;
  kp_management_Value sampleValue;
} kp_management_Sample;
typedef enum kp_management_PerfPolicyType {
  kp_management_perf_policy_power = 0,
  kp_management_perf_policy_thermal = 1,
  kp_management_perf_policy_sync_boost = 2,
  kp_management_perf_policy_board_limit = 3,
  kp_management_perf_policy_low_utilization = 4,
  kp_management_perf_policy_reliability = 5,
  kp_management_perf_policy_total_app_clocks = 10,
  kp_management_perf_policy_total_base_clocks = 11,
  kp_management_perf_policy_count = 12,
} kp_management_PerfPolicyType;
typedef struct kp_management_ViolationTime {
  unsigned long long referenceTime;
  unsigned long long violationTime;
} kp_management_ViolationTime;
typedef enum kp_management_ThermalTarget {
  kp_management_thermal_target_none = 0,
  kp_management_thermal_target_gpu = 1,
  kp_management_thermal_target_memory = 2,
  kp_management_thermal_target_power_supply = 4,
  kp_management_thermal_target_board = 8,
  kp_management_thermal_target_vcd_board = 9,
  kp_management_thermal_target_vcd_inlet = 10,
  kp_management_thermal_target_vcd_outlet = 11,
  kp_management_thermal_target_all = 15,
  kp_management_thermal_target_unknown = -1,
} kp_management_ThermalTarget;
typedef enum kp_management_ThermalController {
  kp_management_thermal_controller_none = 0,
  kp_management_thermal_controller_gpu_internal = 1,
  kp_management_thermal_controller_adm1032 = 2,
  kp_management_thermal_controller_adt7461 = 3,
  kp_management_thermal_controller_max6649 = 4,
  kp_management_thermal_controller_max1617 = 5,
  kp_management_thermal_controller_lm99 = 6,
  kp_management_thermal_controller_lm89 = 7,
  kp_management_thermal_controller_lm64 = 8,
  kp_management_thermal_controller_g781 = 9,
  kp_management_thermal_controller_adt7473 = 10,
  kp_management_thermal_controller_sbmax6649 = 11,
  kp_management_thermal_controller_vbiosevt = 12,
  kp_management_thermal_controller_os = 13,
  kp_management_thermal_controller_nvsyscon_canoas = 14,
  kp_management_thermal_controller_nvsyscon_e551 = 15,
  kp_management_thermal_controller_max6649r = 16,
  kp_management_thermal_controller_adt7473s = 17,
  kp_management_thermal_controller_unknown = -1,
} kp_management_ThermalController;
typedef struct kp_management_GpuThermalSettings {
  unsigned count;
  struct { kp_management_ThermalController controller; int defaultMinTemp; int defaultMaxTemp; int currentTemp; kp_management_ThermalTarget target; } sensor[3];
} kp_management_GpuThermalSettings;
typedef enum kp_management_CoolerControl {
  kp_management_thermal_cooler_signal_none = 0,
  kp_management_thermal_cooler_signal_toggle = 1,
  kp_management_thermal_cooler_signal_variable = 2,
  kp_management_thermal_cooler_signal_count = 3,
} kp_management_CoolerControl;
typedef enum kp_management_CoolerTarget {
  kp_management_thermal_cooler_target_none = 1,
  kp_management_thermal_cooler_target_gpu = 2,
  kp_management_thermal_cooler_target_memory = 4,
  kp_management_thermal_cooler_target_power_supply = 8,
  kp_management_thermal_cooler_target_gpu_related = 14,
} kp_management_CoolerTarget;
typedef struct kp_management_CoolerInfoV1 {
  unsigned version;
  unsigned index;
  kp_management_CoolerControl signalType;
  kp_management_CoolerTarget target;
} kp_management_CoolerInfoV1;
typedef kp_management_CoolerInfoV1 kp_management_CoolerInfo;
typedef enum kp_management_EnableState {
  kp_management_feature_disabled = 0,
  kp_management_feature_enabled = 1,
} kp_management_EnableState;
typedef struct kp_management_DramEncryptionInfoV1 {
  unsigned version;
  kp_management_EnableState encryptionState;
} kp_management_DramEncryptionInfoV1;
typedef kp_management_DramEncryptionInfoV1 kp_management_DramEncryptionInfo;
typedef enum kp_management_BrandType {
  kp_management_brand_unknown = 0,
  kp_management_brand_quadro = 1,
  kp_management_brand_tesla = 2,
  kp_management_brand_nvs = 3,
  kp_management_brand_grid = 4,
  kp_management_brand_geforce = 5,
  kp_management_brand_titan = 6,
  kp_management_brand_nvidia_vapps = 7,
  kp_management_brand_nvidia_vpc = 8,
  kp_management_brand_nvidia_vcs = 9,
  kp_management_brand_nvidia_vws = 10,
  kp_management_brand_nvidia_cloud_gaming = 11,
  kp_management_brand_nvidia_vgaming = 11,
  kp_management_brand_quadro_rtx = 12,
  kp_management_brand_nvidia_rtx = 13,
  kp_management_brand_nvidia = 14,
  kp_management_brand_geforce_rtx = 15,
  kp_management_brand_titan_rtx = 16,
  kp_management_brand_count = 17,
} kp_management_BrandType;
typedef enum kp_management_TemperatureThresholds {
  kp_management_temperature_threshold_shutdown = 0,
  kp_management_temperature_threshold_slowdown = 1,
  kp_management_temperature_threshold_mem_max = 2,
  kp_management_temperature_threshold_gpu_max = 3,
  kp_management_temperature_threshold_acoustic_min = 4,
  kp_management_temperature_threshold_acoustic_curr = 5,
  kp_management_temperature_threshold_acoustic_max = 6,
  kp_management_temperature_threshold_gps_curr = 7,
  kp_management_temperature_threshold_count = 8,
} kp_management_TemperatureThresholds;
typedef enum kp_management_TemperatureSensors {
  kp_management_temperature_gpu = 0,
  kp_management_temperature_count = 1,
} kp_management_TemperatureSensors;
typedef struct kp_management_MarginTemperatureV1 {
  unsigned version;
  int marginTemperature;
} kp_management_MarginTemperatureV1;
typedef kp_management_MarginTemperatureV1 kp_management_MarginTemperature;
typedef enum kp_management_ComputeMode {
  kp_management_computemode_default = 0,
  kp_management_computemode_exclusive_thread = 1,
  kp_management_computemode_prohibited = 2,
  kp_management_computemode_exclusive_process = 3,
  kp_management_computemode_count = 4,
} kp_management_ComputeMode;
typedef struct kp_management_ClkMonFaultInfo {
  unsigned clkApiDomain;
  unsigned clkDomainFaultMask;
} kp_management_ClkMonFaultInfo;
typedef struct kp_management_ClkMonStatus {
  unsigned bGlobalStatus;
  unsigned clkMonListSize;
  kp_management_ClkMonFaultInfo clkMonList[32];
} kp_management_ClkMonStatus;
typedef enum kp_management_MemoryErrorType {
  kp_management_memory_error_type_corrected = 0,
  kp_management_memory_error_type_uncorrected = 1,
  kp_management_memory_error_type_count = 2,
} kp_management_MemoryErrorType;
typedef enum kp_management_NvlinkVersion {
  kp_management_nvlink_version_invalid = 0,
  kp_management_nvlink_version_1_0 = 1,
  kp_management_nvlink_version_2_0 = 2,
  kp_management_nvlink_version_2_2 = 3,
  kp_management_nvlink_version_3_0 = 4,
  kp_management_nvlink_version_3_1 = 5,
  kp_management_nvlink_version_4_0 = 6,
  kp_management_nvlink_version_5_0 = 7,
} kp_management_NvlinkVersion;
typedef enum kp_management_EccCounterType {
  kp_management_volatile_ecc = 0,
  kp_management_aggregate_ecc = 1,
  kp_management_ecc_counter_type_count = 2,
} kp_management_EccCounterType;
typedef enum kp_management_ClockId {
  kp_management_clock_id_current = 0,
  kp_management_clock_id_app_clock_target = 1,
  kp_management_clock_id_app_clock_default = 2,
  kp_management_clock_id_customer_boost_max = 3,
  kp_management_clock_id_count = 4,
} kp_management_ClockId;
typedef enum kp_management_DriverModel {
  kp_management_driver_wddm = 0,
  kp_management_driver_wdm = 1,
  kp_management_driver_mcdm = 2,
} kp_management_DriverModel;
typedef enum kp_management_Pstates {
  kp_management_pstate_0 = 0,
  kp_management_pstate_1 = 1,
  kp_management_pstate_2 = 2,
  kp_management_pstate_3 = 3,
  kp_management_pstate_4 = 4,
  kp_management_pstate_5 = 5,
  kp_management_pstate_6 = 6,
  kp_management_pstate_7 = 7,
  kp_management_pstate_8 = 8,
  kp_management_pstate_9 = 9,
  kp_management_pstate_10 = 10,
  kp_management_pstate_11 = 11,
  kp_management_pstate_12 = 12,
  kp_management_pstate_13 = 13,
  kp_management_pstate_14 = 14,
  kp_management_pstate_15 = 15,
  kp_management_pstate_unknown = 32,
} kp_management_Pstates;
typedef struct kp_management_ClockOffsetV1 {
  unsigned version;
  kp_ClockType type;
  kp_management_Pstates pstate;
  int clockOffsetMHz;
  int minClockOffsetMHz;
  int maxClockOffsetMHz;
} kp_management_ClockOffsetV1;
typedef kp_management_ClockOffsetV1 kp_management_ClockOffset;
typedef struct kp_management_FanSpeedInfoV1 {
  unsigned version;
  unsigned fan;
  unsigned speed;
} kp_management_FanSpeedInfoV1;
typedef kp_management_FanSpeedInfoV1 kp_management_FanSpeedInfo;
typedef struct kp_management_DevicePerfModesV1 {
  unsigned version;
  char str[2048];
} kp_management_DevicePerfModesV1;
typedef kp_management_DevicePerfModesV1 kp_management_DevicePerfModes;
typedef struct kp_management_DeviceCurrentClockFreqsV1 {
  unsigned version;
  char str[2048];
} kp_management_DeviceCurrentClockFreqsV1;
typedef kp_management_DeviceCurrentClockFreqsV1 kp_management_DeviceCurrentClockFreqs;
typedef enum kp_management_GpuOperationMode {
  kp_management_gom_all_on = 0,
  kp_management_gom_compute = 1,
  kp_management_gom_low_dp = 2,
} kp_management_GpuOperationMode;
typedef enum kp_management_InforomObject {
  kp_management_inforom_oem = 0,
  kp_management_inforom_ecc = 1,
  kp_management_inforom_power = 2,
  kp_management_inforom_den = 3,
  kp_management_inforom_count = 4,
} kp_management_InforomObject;
typedef enum kp_management_MemoryLocation {
  kp_management_memory_location_l1_cache = 0,
  kp_management_memory_location_l2_cache = 1,
  kp_management_memory_location_dram = 2,
  kp_management_memory_location_device_memory = 2,
  kp_management_memory_location_register_file = 3,
  kp_management_memory_location_texture_memory = 4,
  kp_management_memory_location_texture_shm = 5,
  kp_management_memory_location_cbu = 6,
  kp_management_memory_location_sram = 7,
  kp_management_memory_location_count = 8,
} kp_management_MemoryLocation;
typedef enum kp_management_PageRetirementCause {
  kp_management_page_retirement_cause_multiple_single_bit_ecc_errors = 0,
  kp_management_page_retirement_cause_double_bit_ecc_error = 1,
  kp_management_page_retirement_cause_count = 2,
} kp_management_PageRetirementCause;
typedef enum kp_management_RestrictedAPI {
  kp_management_restricted_api_set_application_clocks = 0,
  kp_management_restricted_api_set_auto_boosted_clocks = 1,
  kp_management_restricted_api_count = 2,
} kp_management_RestrictedAPI;
typedef struct kp_management_ProcessUtilizationSample {
  unsigned pid;
  unsigned long long timeStamp;
  unsigned smUtil;
  unsigned memUtil;
  unsigned encUtil;
  unsigned decUtil;
} kp_management_ProcessUtilizationSample;
typedef struct kp_management_ProcessUtilizationInfoV1 {
  unsigned long long timeStamp;
  unsigned pid;
  unsigned smUtil;
  unsigned memUtil;
  unsigned encUtil;
  unsigned decUtil;
  unsigned jpgUtil;
  unsigned ofaUtil;
} kp_management_ProcessUtilizationInfoV1;
typedef struct kp_management_ProcessesUtilizationInfoV1 {
  unsigned version;
  unsigned processSamplesCount;
  unsigned long long lastSeenTimeStamp;
  kp_management_ProcessUtilizationInfoV1* procUtilArray;
} kp_management_ProcessesUtilizationInfoV1;
typedef kp_management_ProcessesUtilizationInfoV1 kp_management_ProcessesUtilizationInfo;
typedef struct kp_management_EccSramErrorStatusV1 {
  unsigned version;
  unsigned long long aggregateUncParity;
  unsigned long long aggregateUncSecDed;
  unsigned long long aggregateCor;
  unsigned long long volatileUncParity;
  unsigned long long volatileUncSecDed;
  unsigned long long volatileCor;
  unsigned long long aggregateUncBucketL2;
  unsigned long long aggregateUncBucketSm;
  unsigned long long aggregateUncBucketPcie;
  unsigned long long aggregateUncBucketMcu;
  unsigned long long aggregateUncBucketOther;
  unsigned bThresholdExceeded;
} kp_management_EccSramErrorStatusV1;
typedef kp_management_EccSramErrorStatusV1 kp_management_EccSramErrorStatus;
typedef struct kp_management_PlatformInfoV1 {
  unsigned version;
  unsigned char ibGuid[16];
  unsigned char rackGuid[16];
  unsigned char chassisPhysicalSlotNumber;
  unsigned char computeSlotIndex;
  unsigned char nodeIndex;
  unsigned char peerType;
  unsigned char moduleId;
} kp_management_PlatformInfoV1;
typedef struct kp_management_PlatformInfoV2 {
  unsigned version;
  unsigned char ibGuid[16];
  unsigned char chassisSerialNumber[16];
  unsigned char slotNumber;
  unsigned char trayIndex;
  unsigned char hostId;
  unsigned char peerType;
  unsigned char moduleId;
} kp_management_PlatformInfoV2;
typedef kp_management_PlatformInfoV2 kp_management_PlatformInfo;
typedef unsigned kp_management_DeviceArchitecture;
typedef unsigned kp_management_BusType;
typedef unsigned kp_management_FanControlPolicy;
typedef unsigned kp_management_PowerSource;
typedef enum kp_management_GpuUtilizationDomainId {
  kp_management_gpu_utilization_domain_gpu = 0,
  kp_management_gpu_utilization_domain_fb = 1,
  kp_management_gpu_utilization_domain_vid = 2,
  kp_management_gpu_utilization_domain_bus = 3,
} kp_management_GpuUtilizationDomainId;
typedef struct kp_management_GpuDynamicPstatesInfo {
  unsigned flags;
  struct { unsigned bIsPresent; unsigned percentage; unsigned incThreshold; unsigned decThreshold; } utilization[8];
} kp_management_GpuDynamicPstatesInfo;
typedef unsigned char kp_management_PowerScopeType;
typedef struct kp_management_PowerValueV2 {
  unsigned version;
  kp_management_PowerScopeType powerScope;
  unsigned powerValueMw;
} kp_management_PowerValueV2;
typedef enum kp_management_GpuVirtualizationMode {
  kp_management_gpu_virtualization_mode_none = 0,
  kp_management_gpu_virtualization_mode_passthrough = 1,
  kp_management_gpu_virtualization_mode_vgpu = 2,
  kp_management_gpu_virtualization_mode_host_vgpu = 3,
  kp_management_gpu_virtualization_mode_host_vsga = 4,
} kp_management_GpuVirtualizationMode;
typedef enum kp_management_DeviceGpuRecoveryAction {
  kp_management_gpu_recovery_action_none = 0,
  kp_management_gpu_recovery_action_gpu_reset = 1,
  kp_management_gpu_recovery_action_node_reboot = 2,
  kp_management_gpu_recovery_action_drain_p2p = 3,
  kp_management_gpu_recovery_action_drain_and_reset = 4,
} kp_management_DeviceGpuRecoveryAction;
typedef struct kp_management_NvLinkPowerThres {
  unsigned lowPwrThreshold;
} kp_management_NvLinkPowerThres;
typedef struct kp_management_FieldValue {
  unsigned fieldId;
  unsigned scopeId;
  long long timestamp;
  long long latencyUsec;
  kp_management_ValueType valueType;
  kp_ManagementStatus nvmlReturn;
  kp_management_Value value;
} kp_management_FieldValue;
typedef struct kp_management_UnitState* kp_management_Unit;
typedef struct kp_management_HwbcEntry {
  unsigned hwbcId;
  char firmwareVersion[32];
} kp_management_HwbcEntry;
typedef enum kp_management_FanState {
  kp_management_fan_normal = 0,
  kp_management_fan_failed = 1,
} kp_management_FanState;
typedef enum kp_management_LedColor {
  kp_management_led_color_green = 0,
  kp_management_led_color_amber = 1,
} kp_management_LedColor;
typedef struct kp_management_LedState {
  char cause[256];
  kp_management_LedColor color;
} kp_management_LedState;
typedef struct kp_management_UnitInfo {
  char name[96];
  char id[96];
  char serial[96];
  char firmwareVersion[96];
} kp_management_UnitInfo;
typedef struct kp_management_PSUInfo {
  char state[256];
  unsigned current;
  unsigned voltage;
  unsigned power;
} kp_management_PSUInfo;
typedef struct kp_management_UnitFanInfo {
  unsigned speed;
  kp_management_FanState state;
} kp_management_UnitFanInfo;
typedef struct kp_management_UnitFanSpeeds {
  kp_management_UnitFanInfo fans[24];
  unsigned count;
} kp_management_UnitFanSpeeds;
typedef struct kp_management_EventSetState* kp_management_EventSet;
typedef struct kp_management_EventData {
  kp_ManagedDevice device;
  unsigned long long eventType;
  unsigned long long eventData;
  unsigned gpuInstanceId;
  unsigned computeInstanceId;
} kp_management_EventData;
typedef struct kp_management_AccountingStats {
  unsigned gpuUtilization;
  unsigned memoryUtilization;
  unsigned long long maxMemoryUsage;
  unsigned long long time;
  unsigned long long startTime;
  unsigned isRunning;
  unsigned reserved[5];
} kp_management_AccountingStats;
typedef enum kp_management_EncoderType {
  kp_management_encoder_query_h264 = 0,
  kp_management_encoder_query_hevc = 1,
  kp_management_encoder_query_av1 = 2,
  kp_management_encoder_query_unknown = 255,
} kp_management_EncoderType;
typedef enum kp_management_FBCSessionType {
  kp_management_fbc_session_type_unknown = 0,
  kp_management_fbc_session_type_tosys = 1,
  kp_management_fbc_session_type_cuda = 2,
  kp_management_fbc_session_type_vid = 3,
  kp_management_fbc_session_type_hwenc = 4,
} kp_management_FBCSessionType;
typedef struct kp_management_FBCStats {
  unsigned sessionsCount;
  unsigned averageFPS;
  unsigned averageLatency;
} kp_management_FBCStats;
typedef enum kp_management_DetachGpuState {
  kp_management_detach_gpu_keep = 0,
  kp_management_detach_gpu_remove = 1,
} kp_management_DetachGpuState;
typedef enum kp_management_PcieLinkState {
  kp_management_pcie_link_keep = 0,
  kp_management_pcie_link_shut_down = 1,
} kp_management_PcieLinkState;
typedef struct kp_management_ConfComputeSystemCaps {
  unsigned cpuCaps;
  unsigned gpusCaps;
} kp_management_ConfComputeSystemCaps;
typedef struct kp_management_ConfComputeSystemState {
  unsigned environment;
  unsigned ccFeature;
  unsigned devToolsMode;
} kp_management_ConfComputeSystemState;
typedef struct kp_management_SystemConfComputeSettingsV1 {
  unsigned version;
  unsigned environment;
  unsigned ccFeature;
  unsigned devToolsMode;
  unsigned multiGpuMode;
} kp_management_SystemConfComputeSettingsV1;
typedef kp_management_SystemConfComputeSettingsV1 kp_management_SystemConfComputeSettings;
typedef struct kp_management_ConfComputeMemSizeInfo {
  unsigned long long protectedMemSizeKib;
  unsigned long long unprotectedMemSizeKib;
} kp_management_ConfComputeMemSizeInfo;
typedef struct kp_management_ConfComputeGpuCertificate {
  unsigned certChainSize;
  unsigned attestationCertChainSize;
  unsigned char certChain[4096];
  unsigned char attestationCertChain[5120];
} kp_management_ConfComputeGpuCertificate;
typedef struct kp_management_ConfComputeGpuAttestationReport {
  unsigned isCecAttestationReportPresent;
  unsigned attestationReportSize;
  unsigned cecAttestationReportSize;
  unsigned char nonce[32];
  unsigned char attestationReport[8192];
  unsigned char cecAttestationReport[4096];
} kp_management_ConfComputeGpuAttestationReport;
typedef struct kp_management_ConfComputeSetKeyRotationThresholdInfoV1 {
  unsigned version;
  unsigned long long maxAttackerAdvantage;
} kp_management_ConfComputeSetKeyRotationThresholdInfoV1;
typedef kp_management_ConfComputeSetKeyRotationThresholdInfoV1 kp_management_ConfComputeSetKeyRotationThresholdInfo;
typedef struct kp_management_ConfComputeGetKeyRotationThresholdInfoV1 {
  unsigned version;
  unsigned long long attackerAdvantage;
} kp_management_ConfComputeGetKeyRotationThresholdInfoV1;
typedef kp_management_ConfComputeGetKeyRotationThresholdInfoV1 kp_management_ConfComputeGetKeyRotationThresholdInfo;
typedef unsigned char kp_management_GpuFabricState;
typedef struct kp_management_GpuFabricInfo {
  unsigned char clusterUuid[16];
  kp_ManagementStatus status;
  unsigned cliqueId;
  kp_management_GpuFabricState state;
} kp_management_GpuFabricInfo;
typedef struct kp_management_GpuFabricInfoV2 {
  unsigned version;
  unsigned char clusterUuid[16];
  kp_ManagementStatus status;
  unsigned cliqueId;
  kp_management_GpuFabricState state;
  unsigned healthMask;
} kp_management_GpuFabricInfoV2;
typedef kp_management_GpuFabricInfoV2 kp_management_GpuFabricInfoV;
typedef struct kp_management_SystemDriverBranchInfoV1 {
  unsigned version;
  char branch[80];
} kp_management_SystemDriverBranchInfoV1;
typedef kp_management_SystemDriverBranchInfoV1 kp_management_SystemDriverBranchInfo;
typedef unsigned kp_management_AffinityScope;
typedef struct kp_management_TemperatureV1 {
  unsigned version;
  kp_management_TemperatureSensors sensorType;
  int temperature;
} kp_management_TemperatureV1;
typedef kp_management_TemperatureV1 kp_management_Temperature;
typedef enum kp_management_ClockLimitId {
  kp_management_clock_limit_id_range_start = 4294967040,
  kp_management_clock_limit_id_tdp = 4294967041,
  kp_management_clock_limit_id_unlimited = 4294967042,
} kp_management_ClockLimitId;
typedef struct kp_management_NvlinkSupportedBwModesV1 {
  unsigned version;
  unsigned char bwModes[23];
  unsigned char totalBwModes;
} kp_management_NvlinkSupportedBwModesV1;
typedef kp_management_NvlinkSupportedBwModesV1 kp_management_NvlinkSupportedBwModes;
typedef struct kp_management_NvlinkGetBwModeV1 {
  unsigned version;
  unsigned bIsBest;
  unsigned char bwMode;
} kp_management_NvlinkGetBwModeV1;
typedef kp_management_NvlinkGetBwModeV1 kp_management_NvlinkGetBwMode;
typedef struct kp_management_NvlinkSetBwModeV1 {
  unsigned version;
  unsigned bSetBest;
  unsigned char bwMode;
} kp_management_NvlinkSetBwModeV1;
typedef kp_management_NvlinkSetBwModeV1 kp_management_NvlinkSetBwMode;
typedef struct kp_management_ExcludedDeviceInfo {
  kp_management_PciInfo pciInfo;
  char uuid[80];
} kp_management_ExcludedDeviceInfo;
typedef struct kp_management_GpuInstancePlacement {
  unsigned start;
  unsigned size;
} kp_management_GpuInstancePlacement;
typedef struct kp_management_GpuInstanceProfileInfo {
  unsigned id;
  unsigned isP2pSupported;
  unsigned sliceCount;
  unsigned instanceCount;
  unsigned multiprocessorCount;
  unsigned copyEngineCount;
  unsigned decoderCount;
  unsigned encoderCount;
  unsigned jpegCount;
  unsigned ofaCount;
  unsigned long long memorySizeMB;
} kp_management_GpuInstanceProfileInfo;
typedef struct kp_management_GpuInstanceProfileInfoV2 {
  unsigned version;
  unsigned id;
  unsigned isP2pSupported;
  unsigned sliceCount;
  unsigned instanceCount;
  unsigned multiprocessorCount;
  unsigned copyEngineCount;
  unsigned decoderCount;
  unsigned encoderCount;
  unsigned jpegCount;
  unsigned ofaCount;
  unsigned long long memorySizeMB;
  char name[96];
} kp_management_GpuInstanceProfileInfoV2;
typedef struct kp_management_GpuInstanceProfileInfoV3 {
  unsigned version;
  unsigned id;
  unsigned sliceCount;
  unsigned instanceCount;
  unsigned multiprocessorCount;
  unsigned copyEngineCount;
  unsigned decoderCount;
  unsigned encoderCount;
  unsigned jpegCount;
  unsigned ofaCount;
  unsigned long long memorySizeMB;
  char name[96];
  unsigned capabilities;
} kp_management_GpuInstanceProfileInfoV3;
typedef struct kp_management_GpuInstanceInfo {
  kp_ManagedDevice device;
  unsigned id;
  unsigned profileId;
  kp_management_GpuInstancePlacement placement;
} kp_management_GpuInstanceInfo;
typedef struct kp_management_GpuInstanceState* kp_management_GpuInstance;
typedef struct kp_management_ComputeInstancePlacement {
  unsigned start;
  unsigned size;
} kp_management_ComputeInstancePlacement;
typedef struct kp_management_ComputeInstanceProfileInfo {
  unsigned id;
  unsigned sliceCount;
  unsigned instanceCount;
  unsigned multiprocessorCount;
  unsigned sharedCopyEngineCount;
  unsigned sharedDecoderCount;
  unsigned sharedEncoderCount;
  unsigned sharedJpegCount;
  unsigned sharedOfaCount;
} kp_management_ComputeInstanceProfileInfo;
typedef struct kp_management_ComputeInstanceProfileInfoV2 {
  unsigned version;
  unsigned id;
  unsigned sliceCount;
  unsigned instanceCount;
  unsigned multiprocessorCount;
  unsigned sharedCopyEngineCount;
  unsigned sharedDecoderCount;
  unsigned sharedEncoderCount;
  unsigned sharedJpegCount;
  unsigned sharedOfaCount;
  char name[96];
} kp_management_ComputeInstanceProfileInfoV2;
typedef struct kp_management_ComputeInstanceProfileInfoV3 {
  unsigned version;
  unsigned id;
  unsigned sliceCount;
  unsigned instanceCount;
  unsigned multiprocessorCount;
  unsigned sharedCopyEngineCount;
  unsigned sharedDecoderCount;
  unsigned sharedEncoderCount;
  unsigned sharedJpegCount;
  unsigned sharedOfaCount;
  char name[96];
  unsigned capabilities;
} kp_management_ComputeInstanceProfileInfoV3;
typedef struct kp_management_ComputeInstanceInfo {
  kp_ManagedDevice device;
  kp_management_GpuInstance gpuInstance;
  unsigned id;
  unsigned profileId;
  kp_management_ComputeInstancePlacement placement;
} kp_management_ComputeInstanceInfo;
typedef struct kp_management_ComputeInstanceState* kp_management_ComputeInstance;
typedef enum kp_management_GpmMetricId {
  kp_management_gpm_metric_graphics_util = 1,
  kp_management_gpm_metric_sm_util = 2,
  kp_management_gpm_metric_sm_occupancy = 3,
  kp_management_gpm_metric_integer_util = 4,
  kp_management_gpm_metric_any_tensor_util = 5,
  kp_management_gpm_metric_dfma_tensor_util = 6,
  kp_management_gpm_metric_hmma_tensor_util = 7,
  kp_management_gpm_metric_imma_tensor_util = 9,
  kp_management_gpm_metric_dram_bw_util = 10,
  kp_management_gpm_metric_fp64_util = 11,
  kp_management_gpm_metric_fp32_util = 12,
  kp_management_gpm_metric_fp16_util = 13,
  kp_management_gpm_metric_pcie_tx_per_sec = 20,
  kp_management_gpm_metric_pcie_rx_per_sec = 21,
  kp_management_gpm_metric_nvdec_0_util = 30,
  kp_management_gpm_metric_nvdec_1_util = 31,
  kp_management_gpm_metric_nvdec_2_util = 32,
  kp_management_gpm_metric_nvdec_3_util = 33,
  kp_management_gpm_metric_nvdec_4_util = 34,
  kp_management_gpm_metric_nvdec_5_util = 35,
  kp_management_gpm_metric_nvdec_6_util = 36,
  kp_management_gpm_metric_nvdec_7_util = 37,
  kp_management_gpm_metric_nvjpg_0_util = 40,
  kp_management_gpm_metric_nvjpg_1_util = 41,
  kp_management_gpm_metric_nvjpg_2_util = 42,
  kp_management_gpm_metric_nvjpg_3_util = 43,
  kp_management_gpm_metric_nvjpg_4_util = 44,
  kp_management_gpm_metric_nvjpg_5_util = 45,
  kp_management_gpm_metric_nvjpg_6_util = 46,
  kp_management_gpm_metric_nvjpg_7_util = 47,
  kp_management_gpm_metric_nvofa_0_util = 50,
  kp_management_gpm_metric_nvofa_1_util = 51,
  kp_management_gpm_metric_nvlink_total_rx_per_sec = 60,
  kp_management_gpm_metric_nvlink_total_tx_per_sec = 61,
  kp_management_gpm_metric_nvlink_l0_rx_per_sec = 62,
  kp_management_gpm_metric_nvlink_l0_tx_per_sec = 63,
  kp_management_gpm_metric_nvlink_l1_rx_per_sec = 64,
  kp_management_gpm_metric_nvlink_l1_tx_per_sec = 65,
  kp_management_gpm_metric_nvlink_l2_rx_per_sec = 66,
  kp_management_gpm_metric_nvlink_l2_tx_per_sec = 67,
  kp_management_gpm_metric_nvlink_l3_rx_per_sec = 68,
  kp_management_gpm_metric_nvlink_l3_tx_per_sec = 69,
  kp_management_gpm_metric_nvlink_l4_rx_per_sec = 70,
  kp_management_gpm_metric_nvlink_l4_tx_per_sec = 71,
  kp_management_gpm_metric_nvlink_l5_rx_per_sec = 72,
  kp_management_gpm_metric_nvlink_l5_tx_per_sec = 73,
  kp_management_gpm_metric_nvlink_l6_rx_per_sec = 74,
  kp_management_gpm_metric_nvlink_l6_tx_per_sec = 75,
  kp_management_gpm_metric_nvlink_l7_rx_per_sec = 76,
  kp_management_gpm_metric_nvlink_l7_tx_per_sec = 77,
  kp_management_gpm_metric_nvlink_l8_rx_per_sec = 78,
  kp_management_gpm_metric_nvlink_l8_tx_per_sec = 79,
  kp_management_gpm_metric_nvlink_l9_rx_per_sec = 80,
  kp_management_gpm_metric_nvlink_l9_tx_per_sec = 81,
  kp_management_gpm_metric_nvlink_l10_rx_per_sec = 82,
  kp_management_gpm_metric_nvlink_l10_tx_per_sec = 83,
  kp_management_gpm_metric_nvlink_l11_rx_per_sec = 84,
  kp_management_gpm_metric_nvlink_l11_tx_per_sec = 85,
  kp_management_gpm_metric_nvlink_l12_rx_per_sec = 86,
  kp_management_gpm_metric_nvlink_l12_tx_per_sec = 87,
  kp_management_gpm_metric_nvlink_l13_rx_per_sec = 88,
  kp_management_gpm_metric_nvlink_l13_tx_per_sec = 89,
  kp_management_gpm_metric_nvlink_l14_rx_per_sec = 90,
  kp_management_gpm_metric_nvlink_l14_tx_per_sec = 91,
  kp_management_gpm_metric_nvlink_l15_rx_per_sec = 92,
  kp_management_gpm_metric_nvlink_l15_tx_per_sec = 93,
  kp_management_gpm_metric_nvlink_l16_rx_per_sec = 94,
  kp_management_gpm_metric_nvlink_l16_tx_per_sec = 95,
  kp_management_gpm_metric_nvlink_l17_rx_per_sec = 96,
  kp_management_gpm_metric_nvlink_l17_tx_per_sec = 97,
  kp_management_gpm_metric_max = 98,
} kp_management_GpmMetricId;
typedef struct kp_management_GpmSampleState* kp_management_GpmSample;
typedef struct kp_management_GpmMetric {
  unsigned metricId;
  kp_ManagementStatus nvmlReturn;
  double value;
  struct { char* shortName; char* longName; char* unit; } metricInfo;
} kp_management_GpmMetric;
typedef struct kp_management_GpmMetricsGet {
  unsigned version;
  unsigned numMetrics;
  kp_management_GpmSample sample1;
  kp_management_GpmSample sample2;
  kp_management_GpmMetric metrics[98];
} kp_management_GpmMetricsGet;
typedef struct kp_management_GpmSupport {
  unsigned version;
  unsigned isSupportedDevice;
} kp_management_GpmSupport;
typedef struct kp_management_DeviceCapabilitiesV1 {
  unsigned version;
  unsigned capMask;
} kp_management_DeviceCapabilitiesV1;
typedef kp_management_DeviceCapabilitiesV1 kp_management_DeviceCapabilities;
typedef struct kp_management_Mask255 {
  unsigned mask[8];
} kp_management_Mask255;
typedef enum kp_management_PowerProfileType {
  kp_management_power_profile_max_p = 0,
  kp_management_power_profile_max_q = 1,
  kp_management_power_profile_compute = 2,
  kp_management_power_profile_memory_bound = 3,
  kp_management_power_profile_network = 4,
  kp_management_power_profile_balanced = 5,
  kp_management_power_profile_llm_inference = 6,
  kp_management_power_profile_llm_training = 7,
  kp_management_power_profile_rbm = 8,
  kp_management_power_profile_dcpcie = 9,
  kp_management_power_profile_hmma_sparse = 10,
  kp_management_power_profile_hmma_dense = 11,
  kp_management_power_profile_sync_balanced = 12,
  kp_management_power_profile_hpc = 13,
  kp_management_power_profile_mig = 14,
  kp_management_power_profile_max = 15,
} kp_management_PowerProfileType;
typedef struct kp_management_WorkloadPowerProfileInfoV1 {
  unsigned version;
  unsigned profileId;
  unsigned priority;
  kp_management_Mask255 conflictingMask;
} kp_management_WorkloadPowerProfileInfoV1;
typedef kp_management_WorkloadPowerProfileInfoV1 kp_management_WorkloadPowerProfileInfo;
typedef struct kp_management_WorkloadPowerProfileProfilesInfoV1 {
  unsigned version;
  kp_management_Mask255 perfProfilesMask;
  kp_management_WorkloadPowerProfileInfo perfProfile[255];
} kp_management_WorkloadPowerProfileProfilesInfoV1;
typedef kp_management_WorkloadPowerProfileProfilesInfoV1 kp_management_WorkloadPowerProfileProfilesInfo;
typedef struct kp_management_WorkloadPowerProfileCurrentProfilesV1 {
  unsigned version;
  kp_management_Mask255 perfProfilesMask;
  kp_management_Mask255 requestedProfilesMask;
  kp_management_Mask255 enforcedProfilesMask;
} kp_management_WorkloadPowerProfileCurrentProfilesV1;
typedef kp_management_WorkloadPowerProfileCurrentProfilesV1 kp_management_WorkloadPowerProfileCurrentProfiles;
typedef struct kp_management_WorkloadPowerProfileRequestedProfilesV1 {
  unsigned version;
  kp_management_Mask255 requestedProfilesMask;
} kp_management_WorkloadPowerProfileRequestedProfilesV1;
typedef kp_management_WorkloadPowerProfileRequestedProfilesV1 kp_management_WorkloadPowerProfileRequestedProfiles;
typedef struct kp_management_PowerSmoothingProfileV1 {
  unsigned version;
  unsigned profileId;
  unsigned paramId;
  double value;
} kp_management_PowerSmoothingProfileV1;
typedef kp_management_PowerSmoothingProfileV1 kp_management_PowerSmoothingProfile;
typedef struct kp_management_PowerSmoothingStateV1 {
  unsigned version;
  kp_management_EnableState state;
} kp_management_PowerSmoothingStateV1;
typedef kp_management_PowerSmoothingStateV1 kp_management_PowerSmoothingState;
#define kp_management_value_255_mask_bits_per_elem (32)
#define kp_management_value_255_mask_num_elems (8)
#define kp_management_adaptive_clocking_info_status_disabled (0)
#define kp_management_adaptive_clocking_info_status_enabled (1)
#define kp_management_affinity_scope_node (0)
#define kp_management_affinity_scope_socket (1)
#define kp_management_bus_type_agp (4)
#define kp_management_bus_type_fpci (3)
#define kp_management_bus_type_pci (1)
#define kp_management_bus_type_pcie (2)
#define kp_management_bus_type_unknown (0)
#define kp_management_cc_accepting_client_requests_false (0)
#define kp_management_cc_accepting_client_requests_true (1)
#define kp_management_cc_cec_attestation_report_not_present (0)
#define kp_management_cc_cec_attestation_report_present (1)
#define kp_management_cc_gpu_attestation_report_size (8192)
#define kp_management_cc_gpu_cec_attestation_report_size (4096)
#define kp_management_cc_gpu_cec_nonce_size (32)
#define kp_management_cc_key_rotation_threshold_attacker_advantage_max (65)
#define kp_management_cc_key_rotation_threshold_attacker_advantage_min (50)
#define kp_management_cc_system_cpu_caps_amd_sev (1)
#define kp_management_cc_system_cpu_caps_amd_sev_snp (3)
#define kp_management_cc_system_cpu_caps_amd_snp_vtom (4)
#define kp_management_cc_system_cpu_caps_intel_tdx (2)
#define kp_management_cc_system_cpu_caps_none (0)
#define kp_management_cc_system_devtools_mode_off (0)
#define kp_management_cc_system_devtools_mode_on (1)
#define kp_management_cc_system_environment_prod (2)
#define kp_management_cc_system_environment_sim (1)
#define kp_management_cc_system_environment_unavailable (0)
#define kp_management_cc_system_feature_disabled (0)
#define kp_management_cc_system_feature_enabled (1)
#define kp_management_cc_system_gpus_cc_capable (1)
#define kp_management_cc_system_gpus_cc_not_capable (0)
#define kp_management_cc_system_multigpu_none (0)
#define kp_management_cc_system_multigpu_protected_pcie (1)
#define kp_management_compute_instance_engine_profile_count (1)
#define kp_management_compute_instance_engine_profile_shared (0)
#define kp_management_compute_instance_profile_1_slice (0)
#define kp_management_compute_instance_profile_1_slice_rev1 (7)
#define kp_management_compute_instance_profile_2_slice (1)
#define kp_management_compute_instance_profile_3_slice (2)
#define kp_management_compute_instance_profile_4_slice (3)
#define kp_management_compute_instance_profile_6_slice (6)
#define kp_management_compute_instance_profile_7_slice (4)
#define kp_management_compute_instance_profile_8_slice (5)
#define kp_management_compute_instance_profile_caps_gfx (1)
#define kp_management_compute_instance_profile_count (8)
#define kp_management_device_arch_ada (8)
#define kp_management_device_arch_ampere (7)
#define kp_management_device_arch_blackwell (10)
#define kp_management_device_arch_hopper (9)
#define kp_management_device_arch_kepler (2)
#define kp_management_device_arch_maxwell (3)
#define kp_management_device_arch_pascal (4)
#define kp_management_device_arch_t23x (11)
#define kp_management_device_arch_turing (6)
#define kp_management_device_arch_unknown (0xffffffffULL)
#define kp_management_device_arch_volta (5)
#define kp_management_device_inforom_version_buffer_size (16)
#define kp_management_device_mig_disable (0)
#define kp_management_device_mig_enable (1)
#define kp_management_device_name_v2_buffer_size (96)
#define kp_management_device_part_number_buffer_size (80)
#define kp_management_device_pci_bus_id_buffer_size (32)
#define kp_management_device_pci_bus_id_buffer_v2_size (16)
#define kp_management_device_serial_buffer_size (30)
#define kp_management_device_uuid_buffer_size (80)
#define kp_management_device_uuid_v2_buffer_size (96)
#define kp_management_device_vbios_version_buffer_size (32)
#define kp_management_dev_cap_egm (1)
#define kp_management_double_bit_ecc (1)
#define kp_management_fan_policy_manual (1)
#define kp_management_fan_policy_temperature_continous_sw (0)
#define kp_management_fi_dev_c2c_link_count (170)
#define kp_management_fi_dev_c2c_link_get_max_bw (172)
#define kp_management_fi_dev_c2c_link_get_status (171)
#define kp_management_fi_dev_drain_and_reset_status (227)
#define kp_management_fi_dev_ecc_current (1)
#define kp_management_fi_dev_ecc_dbe_agg_cbu (28)
#define kp_management_fi_dev_ecc_dbe_agg_dev (23)
#define kp_management_fi_dev_ecc_dbe_agg_l1 (19)
#define kp_management_fi_dev_ecc_dbe_agg_l2 (21)
#define kp_management_fi_dev_ecc_dbe_agg_reg (25)
#define kp_management_fi_dev_ecc_dbe_agg_tex (27)
#define kp_management_fi_dev_ecc_dbe_agg_total (6)
#define kp_management_fi_dev_ecc_dbe_vol_cbu (17)
#define kp_management_fi_dev_ecc_dbe_vol_dev (12)
#define kp_management_fi_dev_ecc_dbe_vol_l1 (8)
#define kp_management_fi_dev_ecc_dbe_vol_l2 (10)
#define kp_management_fi_dev_ecc_dbe_vol_reg (14)
#define kp_management_fi_dev_ecc_dbe_vol_tex (16)
#define kp_management_fi_dev_ecc_dbe_vol_total (4)
#define kp_management_fi_dev_ecc_pending (2)
#define kp_management_fi_dev_ecc_sbe_agg_dev (22)
#define kp_management_fi_dev_ecc_sbe_agg_l1 (18)
#define kp_management_fi_dev_ecc_sbe_agg_l2 (20)
#define kp_management_fi_dev_ecc_sbe_agg_reg (24)
#define kp_management_fi_dev_ecc_sbe_agg_tex (26)
#define kp_management_fi_dev_ecc_sbe_agg_total (5)
#define kp_management_fi_dev_ecc_sbe_vol_dev (11)
#define kp_management_fi_dev_ecc_sbe_vol_l1 (7)
#define kp_management_fi_dev_ecc_sbe_vol_l2 (9)
#define kp_management_fi_dev_ecc_sbe_vol_reg (13)
#define kp_management_fi_dev_ecc_sbe_vol_tex (15)
#define kp_management_fi_dev_ecc_sbe_vol_total (3)
#define kp_management_fi_dev_energy (191)
#define kp_management_fi_dev_get_gpu_recovery_action (230)
#define kp_management_fi_dev_is_mig_mode_independent_mig_query_capable (199)
#define kp_management_fi_dev_is_resetless_mig_supported (184)
#define kp_management_fi_dev_memory_temp (82)
#define kp_management_fi_dev_nvlink_bandwidth_c0_l0 (60)
#define kp_management_fi_dev_nvlink_bandwidth_c0_l1 (61)
#define kp_management_fi_dev_nvlink_bandwidth_c0_l10 (124)
#define kp_management_fi_dev_nvlink_bandwidth_c0_l11 (125)
#define kp_management_fi_dev_nvlink_bandwidth_c0_l2 (62)
#define kp_management_fi_dev_nvlink_bandwidth_c0_l3 (63)
#define kp_management_fi_dev_nvlink_bandwidth_c0_l4 (64)
#define kp_management_fi_dev_nvlink_bandwidth_c0_l5 (65)
#define kp_management_fi_dev_nvlink_bandwidth_c0_l6 (120)
#define kp_management_fi_dev_nvlink_bandwidth_c0_l7 (121)
#define kp_management_fi_dev_nvlink_bandwidth_c0_l8 (122)
#define kp_management_fi_dev_nvlink_bandwidth_c0_l9 (123)
#define kp_management_fi_dev_nvlink_bandwidth_c0_total (66)
#define kp_management_fi_dev_nvlink_bandwidth_c1_l0 (67)
#define kp_management_fi_dev_nvlink_bandwidth_c1_l1 (68)
#define kp_management_fi_dev_nvlink_bandwidth_c1_l10 (130)
#define kp_management_fi_dev_nvlink_bandwidth_c1_l11 (131)
#define kp_management_fi_dev_nvlink_bandwidth_c1_l2 (69)
#define kp_management_fi_dev_nvlink_bandwidth_c1_l3 (70)
#define kp_management_fi_dev_nvlink_bandwidth_c1_l4 (71)
#define kp_management_fi_dev_nvlink_bandwidth_c1_l5 (72)
#define kp_management_fi_dev_nvlink_bandwidth_c1_l6 (126)
#define kp_management_fi_dev_nvlink_bandwidth_c1_l7 (127)
#define kp_management_fi_dev_nvlink_bandwidth_c1_l8 (128)
#define kp_management_fi_dev_nvlink_bandwidth_c1_l9 (129)
#define kp_management_fi_dev_nvlink_bandwidth_c1_total (73)
#define kp_management_fi_dev_nvlink_count_buffer_overrun_errors (207)
#define kp_management_fi_dev_nvlink_count_effective_ber (220)
#define kp_management_fi_dev_nvlink_count_effective_errors (219)
#define kp_management_fi_dev_nvlink_count_fec_history_0 (235)
#define kp_management_fi_dev_nvlink_count_fec_history_1 (236)
#define kp_management_fi_dev_nvlink_count_fec_history_10 (245)
#define kp_management_fi_dev_nvlink_count_fec_history_11 (246)
#define kp_management_fi_dev_nvlink_count_fec_history_12 (247)
#define kp_management_fi_dev_nvlink_count_fec_history_13 (248)
#define kp_management_fi_dev_nvlink_count_fec_history_14 (249)
#define kp_management_fi_dev_nvlink_count_fec_history_15 (250)
#define kp_management_fi_dev_nvlink_count_fec_history_2 (237)
#define kp_management_fi_dev_nvlink_count_fec_history_3 (238)
#define kp_management_fi_dev_nvlink_count_fec_history_4 (239)
#define kp_management_fi_dev_nvlink_count_fec_history_5 (240)
#define kp_management_fi_dev_nvlink_count_fec_history_6 (241)
#define kp_management_fi_dev_nvlink_count_fec_history_7 (242)
#define kp_management_fi_dev_nvlink_count_fec_history_8 (243)
#define kp_management_fi_dev_nvlink_count_fec_history_9 (244)
#define kp_management_fi_dev_nvlink_count_link_recovery_events (215)
#define kp_management_fi_dev_nvlink_count_link_recovery_failed_events (214)
#define kp_management_fi_dev_nvlink_count_link_recovery_successful_events (213)
#define kp_management_fi_dev_nvlink_count_local_link_integrity_errors (211)
#define kp_management_fi_dev_nvlink_count_malformed_packet_errors (206)
#define kp_management_fi_dev_nvlink_count_raw_ber (218)
#define kp_management_fi_dev_nvlink_count_raw_ber_lane0 (216)
#define kp_management_fi_dev_nvlink_count_raw_ber_lane1 (217)
#define kp_management_fi_dev_nvlink_count_rcv_bytes (204)
#define kp_management_fi_dev_nvlink_count_rcv_errors (208)
#define kp_management_fi_dev_nvlink_count_rcv_general_errors (210)
#define kp_management_fi_dev_nvlink_count_rcv_packets (203)
#define kp_management_fi_dev_nvlink_count_rcv_remote_errors (209)
#define kp_management_fi_dev_nvlink_count_symbol_ber (222)
#define kp_management_fi_dev_nvlink_count_symbol_errors (221)
#define kp_management_fi_dev_nvlink_count_vl15_dropped (205)
#define kp_management_fi_dev_nvlink_count_xmit_bytes (202)
#define kp_management_fi_dev_nvlink_count_xmit_discards (212)
#define kp_management_fi_dev_nvlink_count_xmit_packets (201)
#define kp_management_fi_dev_nvlink_crc_data_error_count_l0 (39)
#define kp_management_fi_dev_nvlink_crc_data_error_count_l1 (40)
#define kp_management_fi_dev_nvlink_crc_data_error_count_l10 (106)
#define kp_management_fi_dev_nvlink_crc_data_error_count_l11 (107)
#define kp_management_fi_dev_nvlink_crc_data_error_count_l2 (41)
#define kp_management_fi_dev_nvlink_crc_data_error_count_l3 (42)
#define kp_management_fi_dev_nvlink_crc_data_error_count_l4 (43)
#define kp_management_fi_dev_nvlink_crc_data_error_count_l5 (44)
#define kp_management_fi_dev_nvlink_crc_data_error_count_l6 (102)
#define kp_management_fi_dev_nvlink_crc_data_error_count_l7 (103)
#define kp_management_fi_dev_nvlink_crc_data_error_count_l8 (104)
#define kp_management_fi_dev_nvlink_crc_data_error_count_l9 (105)
#define kp_management_fi_dev_nvlink_crc_data_error_count_total (45)
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l0 (32)
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l1 (33)
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l10 (100)
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l11 (101)
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l2 (34)
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l3 (35)
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l4 (36)
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l5 (37)
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l6 (96)
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l7 (97)
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l8 (98)
#define kp_management_fi_dev_nvlink_crc_flit_error_count_l9 (99)
#define kp_management_fi_dev_nvlink_crc_flit_error_count_total (38)
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l0 (148)
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l1 (149)
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l10 (158)
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l11 (159)
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l2 (150)
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l3 (151)
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l4 (152)
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l5 (153)
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l6 (154)
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l7 (155)
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l8 (156)
#define kp_management_fi_dev_nvlink_ecc_data_error_count_l9 (157)
#define kp_management_fi_dev_nvlink_ecc_data_error_count_total (160)
#define kp_management_fi_dev_nvlink_error_dl_crc (163)
#define kp_management_fi_dev_nvlink_error_dl_recovery (162)
#define kp_management_fi_dev_nvlink_error_dl_replay (161)
#define kp_management_fi_dev_nvlink_get_power_state (167)
#define kp_management_fi_dev_nvlink_get_power_threshold (168)
#define kp_management_fi_dev_nvlink_get_power_threshold_max (200)
#define kp_management_fi_dev_nvlink_get_power_threshold_min (223)
#define kp_management_fi_dev_nvlink_get_power_threshold_supported (225)
#define kp_management_fi_dev_nvlink_get_power_threshold_units (224)
#define kp_management_fi_dev_nvlink_get_speed (164)
#define kp_management_fi_dev_nvlink_get_state (165)
#define kp_management_fi_dev_nvlink_get_version (166)
#define kp_management_fi_dev_nvlink_link_count (91)
#define kp_management_fi_dev_nvlink_recovery_error_count_l0 (53)
#define kp_management_fi_dev_nvlink_recovery_error_count_l1 (54)
#define kp_management_fi_dev_nvlink_recovery_error_count_l10 (118)
#define kp_management_fi_dev_nvlink_recovery_error_count_l11 (119)
#define kp_management_fi_dev_nvlink_recovery_error_count_l2 (55)
#define kp_management_fi_dev_nvlink_recovery_error_count_l3 (56)
#define kp_management_fi_dev_nvlink_recovery_error_count_l4 (57)
#define kp_management_fi_dev_nvlink_recovery_error_count_l5 (58)
#define kp_management_fi_dev_nvlink_recovery_error_count_l6 (114)
#define kp_management_fi_dev_nvlink_recovery_error_count_l7 (115)
#define kp_management_fi_dev_nvlink_recovery_error_count_l8 (116)
#define kp_management_fi_dev_nvlink_recovery_error_count_l9 (117)
#define kp_management_fi_dev_nvlink_recovery_error_count_total (59)
#define kp_management_fi_dev_nvlink_remote_nvlink_id (146)
#define kp_management_fi_dev_nvlink_replay_error_count_l0 (46)
#define kp_management_fi_dev_nvlink_replay_error_count_l1 (47)
#define kp_management_fi_dev_nvlink_replay_error_count_l10 (112)
#define kp_management_fi_dev_nvlink_replay_error_count_l11 (113)
#define kp_management_fi_dev_nvlink_replay_error_count_l2 (48)
#define kp_management_fi_dev_nvlink_replay_error_count_l3 (49)
#define kp_management_fi_dev_nvlink_replay_error_count_l4 (50)
#define kp_management_fi_dev_nvlink_replay_error_count_l5 (51)
#define kp_management_fi_dev_nvlink_replay_error_count_l6 (108)
#define kp_management_fi_dev_nvlink_replay_error_count_l7 (109)
#define kp_management_fi_dev_nvlink_replay_error_count_l8 (110)
#define kp_management_fi_dev_nvlink_replay_error_count_l9 (111)
#define kp_management_fi_dev_nvlink_replay_error_count_total (52)
#define kp_management_fi_dev_nvlink_speed_mbps_common (90)
#define kp_management_fi_dev_nvlink_speed_mbps_l0 (84)
#define kp_management_fi_dev_nvlink_speed_mbps_l1 (85)
#define kp_management_fi_dev_nvlink_speed_mbps_l10 (136)
#define kp_management_fi_dev_nvlink_speed_mbps_l11 (137)
#define kp_management_fi_dev_nvlink_speed_mbps_l2 (86)
#define kp_management_fi_dev_nvlink_speed_mbps_l3 (87)
#define kp_management_fi_dev_nvlink_speed_mbps_l4 (88)
#define kp_management_fi_dev_nvlink_speed_mbps_l5 (89)
#define kp_management_fi_dev_nvlink_speed_mbps_l6 (132)
#define kp_management_fi_dev_nvlink_speed_mbps_l7 (133)
#define kp_management_fi_dev_nvlink_speed_mbps_l8 (134)
#define kp_management_fi_dev_nvlink_speed_mbps_l9 (135)
#define kp_management_fi_dev_nvlink_throughput_data_rx (139)
#define kp_management_fi_dev_nvlink_throughput_data_tx (138)
#define kp_management_fi_dev_nvlink_throughput_raw_rx (141)
#define kp_management_fi_dev_nvlink_throughput_raw_tx (140)
#define kp_management_fi_dev_nvswitch_connected_link_count (147)
#define kp_management_fi_dev_pcie_count_bad_dllp (178)
#define kp_management_fi_dev_pcie_count_bad_tlp (176)
#define kp_management_fi_dev_pcie_count_correctable_errors (173)
#define kp_management_fi_dev_pcie_count_fatal_error (180)
#define kp_management_fi_dev_pcie_count_lane_error (183)
#define kp_management_fi_dev_pcie_count_lcrc_error (182)
#define kp_management_fi_dev_pcie_count_naks_received (174)
#define kp_management_fi_dev_pcie_count_naks_sent (177)
#define kp_management_fi_dev_pcie_count_non_fatal_error (179)
#define kp_management_fi_dev_pcie_count_receiver_error (175)
#define kp_management_fi_dev_pcie_count_rx_bytes (198)
#define kp_management_fi_dev_pcie_count_tx_bytes (197)
#define kp_management_fi_dev_pcie_count_unsupported_req (181)
#define kp_management_fi_dev_pcie_inbound_atomics_mask (229)
#define kp_management_fi_dev_pcie_l0_to_recovery_counter (169)
#define kp_management_fi_dev_pcie_outbound_atomics_mask (228)
#define kp_management_fi_dev_pcie_replay_counter (94)
#define kp_management_fi_dev_pcie_replay_rollover_counter (95)
#define kp_management_fi_dev_perf_policy_board_limit (77)
#define kp_management_fi_dev_perf_policy_low_utilization (78)
#define kp_management_fi_dev_perf_policy_power (74)
#define kp_management_fi_dev_perf_policy_reliability (79)
#define kp_management_fi_dev_perf_policy_sync_boost (76)
#define kp_management_fi_dev_perf_policy_thermal (75)
#define kp_management_fi_dev_perf_policy_total_app_clocks (80)
#define kp_management_fi_dev_perf_policy_total_base_clocks (81)
#define kp_management_fi_dev_power_average (185)
#define kp_management_fi_dev_power_current_limit (190)
#define kp_management_fi_dev_power_default_limit (189)
#define kp_management_fi_dev_power_instant (186)
#define kp_management_fi_dev_power_max_limit (188)
#define kp_management_fi_dev_power_min_limit (187)
#define kp_management_fi_dev_power_requested_limit (192)
#define kp_management_fi_dev_remapped_cor (142)
#define kp_management_fi_dev_remapped_failure (145)
#define kp_management_fi_dev_remapped_pending (144)
#define kp_management_fi_dev_remapped_unc (143)
#define kp_management_fi_dev_reset_status (226)
#define kp_management_fi_dev_retired_dbe (30)
#define kp_management_fi_dev_retired_pending (31)
#define kp_management_fi_dev_retired_pending_dbe (93)
#define kp_management_fi_dev_retired_pending_sbe (92)
#define kp_management_fi_dev_retired_sbe (29)
#define kp_management_fi_dev_temperature_gpu_max_tlimit (196)
#define kp_management_fi_dev_temperature_mem_max_tlimit (195)
#define kp_management_fi_dev_temperature_shutdown_tlimit (193)
#define kp_management_fi_dev_temperature_slowdown_tlimit (194)
#define kp_management_fi_dev_total_energy_consumption (83)
#define kp_management_fi_max (269)
#define kp_management_fi_pwr_smoothing_active_preset_profile (264)
#define kp_management_fi_pwr_smoothing_admin_override_percent_tmp_floor (265)
#define kp_management_fi_pwr_smoothing_admin_override_ramp_down_hyst_val (268)
#define kp_management_fi_pwr_smoothing_admin_override_ramp_down_rate (267)
#define kp_management_fi_pwr_smoothing_admin_override_ramp_up_rate (266)
#define kp_management_fi_pwr_smoothing_applied_tmp_ceil (254)
#define kp_management_fi_pwr_smoothing_applied_tmp_floor (255)
#define kp_management_fi_pwr_smoothing_enabled (251)
#define kp_management_fi_pwr_smoothing_hw_circuitry_percent_lifetime_remaining (258)
#define kp_management_fi_pwr_smoothing_imm_ramp_down_enabled (253)
#define kp_management_fi_pwr_smoothing_max_num_preset_profiles (259)
#define kp_management_fi_pwr_smoothing_max_percent_tmp_floor_setting (256)
#define kp_management_fi_pwr_smoothing_min_percent_tmp_floor_setting (257)
#define kp_management_fi_pwr_smoothing_priv_lvl (252)
#define kp_management_fi_pwr_smoothing_profile_percent_tmp_floor (260)
#define kp_management_fi_pwr_smoothing_profile_ramp_down_hyst_val (263)
#define kp_management_fi_pwr_smoothing_profile_ramp_down_rate (262)
#define kp_management_fi_pwr_smoothing_profile_ramp_up_rate (261)
#define kp_management_gpm_metrics_get_version (1)
#define kp_management_gpm_support_version (1)
#define kp_management_gpu_attestation_cert_chain_size (5120)
#define kp_management_gpu_cert_chain_size (4096)
#define kp_management_gpu_fabric_health_mask_access_timeout_recovery_false (2)
#define kp_management_gpu_fabric_health_mask_access_timeout_recovery_not_supported (0)
#define kp_management_gpu_fabric_health_mask_access_timeout_recovery_true (1)
#define kp_management_gpu_fabric_health_mask_degraded_bw_false (2)
#define kp_management_gpu_fabric_health_mask_degraded_bw_not_supported (0)
#define kp_management_gpu_fabric_health_mask_degraded_bw_true (1)
#define kp_management_gpu_fabric_health_mask_route_recovery_false (2)
#define kp_management_gpu_fabric_health_mask_route_recovery_not_supported (0)
#define kp_management_gpu_fabric_health_mask_route_recovery_true (1)
#define kp_management_gpu_fabric_health_mask_route_unhealthy_false (2)
#define kp_management_gpu_fabric_health_mask_route_unhealthy_not_supported (0)
#define kp_management_gpu_fabric_health_mask_route_unhealthy_true (1)
#define kp_management_gpu_fabric_health_mask_shift_access_timeout_recovery (6)
#define kp_management_gpu_fabric_health_mask_shift_degraded_bw (0)
#define kp_management_gpu_fabric_health_mask_shift_route_recovery (2)
#define kp_management_gpu_fabric_health_mask_shift_route_unhealthy (4)
#define kp_management_gpu_fabric_health_mask_width_access_timeout_recovery (3)
#define kp_management_gpu_fabric_health_mask_width_degraded_bw (3)
#define kp_management_gpu_fabric_health_mask_width_route_recovery (3)
#define kp_management_gpu_fabric_health_mask_width_route_unhealthy (3)
#define kp_management_gpu_fabric_state_completed (3)
#define kp_management_gpu_fabric_state_in_progress (2)
#define kp_management_gpu_fabric_state_not_started (1)
#define kp_management_gpu_fabric_state_not_supported (0)
#define kp_management_gpu_fabric_uuid_len (16)
#define kp_management_gpu_instance_profile_1_slice (0)
#define kp_management_gpu_instance_profile_1_slice_gfx (10)
#define kp_management_gpu_instance_profile_1_slice_rev1 (7)
#define kp_management_gpu_instance_profile_1_slice_rev2 (9)
#define kp_management_gpu_instance_profile_2_slice (1)
#define kp_management_gpu_instance_profile_2_slice_gfx (11)
#define kp_management_gpu_instance_profile_2_slice_rev1 (8)
#define kp_management_gpu_instance_profile_3_slice (2)
#define kp_management_gpu_instance_profile_4_slice (3)
#define kp_management_gpu_instance_profile_4_slice_gfx (12)
#define kp_management_gpu_instance_profile_6_slice (6)
#define kp_management_gpu_instance_profile_7_slice (4)
#define kp_management_gpu_instance_profile_8_slice (5)
#define kp_management_gpu_instance_profile_caps_gfx (2)
#define kp_management_gpu_instance_profile_caps_p2p (1)
#define kp_management_gpu_instance_profile_count (13)
#define kp_management_gpu_intstance_profile_caps_p2p (1)
#define kp_management_gsp_firmware_version_buf_size (64)
#define kp_management_init_flag_no_attach (2)
#define kp_management_init_flag_no_gpus (1)
#define kp_management_max_gpu_perf_pstates (16)
#define kp_management_max_gpu_utilizations (8)
#define kp_management_max_physical_bridge (128)
#define kp_management_max_thermal_sensors_per_gpu (3)
#define kp_management_nvfbc_session_flag_capture_with_wait_infinite (8)
#define kp_management_nvfbc_session_flag_capture_with_wait_no_wait (4)
#define kp_management_nvfbc_session_flag_capture_with_wait_timeout (16)
#define kp_management_nvfbc_session_flag_classificationmap_enabled (2)
#define kp_management_nvfbc_session_flag_diffmap_enabled (1)
#define kp_management_nvlink_ber_exp_shift (0)
#define kp_management_nvlink_ber_exp_width (255)
#define kp_management_nvlink_ber_mantissa_shift (8)
#define kp_management_nvlink_ber_mantissa_width (15)
#define kp_management_nvlink_low_power_threshold_default (0xffffffffULL)
#define kp_management_nvlink_low_power_threshold_max (8191)
#define kp_management_nvlink_low_power_threshold_min (1)
#define kp_management_nvlink_low_power_threshold_reset (0xffffffffULL)
#define kp_management_nvlink_low_power_threshold_unit_100us (0)
#define kp_management_nvlink_low_power_threshold_unit_50us (1)
#define kp_management_nvlink_max_links (18)
#define kp_management_nvlink_power_state_high_speed (0)
#define kp_management_nvlink_power_state_low (1)
#define kp_management_nvlink_state_active (1)
#define kp_management_nvlink_state_inactive (0)
#define kp_management_nvlink_state_sleep (2)
#define kp_management_nvlink_total_supported_bw_modes (23)
#define kp_management_pcie_atomics_cap_cas128 (64)
#define kp_management_pcie_atomics_cap_cas32 (16)
#define kp_management_pcie_atomics_cap_cas64 (32)
#define kp_management_pcie_atomics_cap_fetchadd32 (1)
#define kp_management_pcie_atomics_cap_fetchadd64 (2)
#define kp_management_pcie_atomics_cap_swap32 (4)
#define kp_management_pcie_atomics_cap_swap64 (8)
#define kp_management_pcie_atomics_ops_max (7)
#define kp_management_pcie_link_max_speed_16000mbps (4)
#define kp_management_pcie_link_max_speed_2500mbps (1)
#define kp_management_pcie_link_max_speed_32000mbps (5)
#define kp_management_pcie_link_max_speed_5000mbps (2)
#define kp_management_pcie_link_max_speed_64000mbps (6)
#define kp_management_pcie_link_max_speed_8000mbps (3)
#define kp_management_pcie_link_max_speed_invalid (0)
#define kp_management_perf_modes_buffer_size (2048)
#define kp_management_power_scope_gpu (0)
#define kp_management_power_scope_memory (2)
#define kp_management_power_scope_module (1)
#define kp_management_power_smoothing_admin_override_not_set (0xffffffffULL)
#define kp_management_power_smoothing_max_num_profiles (5)
#define kp_management_power_smoothing_num_profile_params (4)
#define kp_management_power_smoothing_profile_param_percent_tmp_floor (0)
#define kp_management_power_smoothing_profile_param_ramp_down_hysteresis (3)
#define kp_management_power_smoothing_profile_param_ramp_down_rate (2)
#define kp_management_power_smoothing_profile_param_ramp_up_rate (1)
#define kp_management_power_source_ac (0)
#define kp_management_power_source_battery (1)
#define kp_management_power_source_undersized (2)
#define kp_management_scheduler_sw_max_log_entries (200)
#define kp_management_single_bit_ecc (0)
#define kp_management_system_driver_version_buffer_size (80)
#define kp_management_system_nvml_version_buffer_size (80)
#define kp_management_topology_cpu (40)
#define kp_management_value_not_available (-1)
#define kp_management_workload_power_max_profiles (255)
#define kp_management_c2c_mode_info_v1 (16777220)
#define kp_management_clock_offset_v1 (16777240)
#define kp_management_clocks_event_reason_all (0x1ffULL)
#define kp_management_clocks_event_reason_applications_clocks_setting (0x2ULL)
#define kp_management_clocks_event_reason_display_clock_setting (0x100ULL)
#define kp_management_clocks_event_reason_gpu_idle (0x1ULL)
#define kp_management_clocks_event_reason_none (0x0ULL)
#define kp_management_clocks_event_reason_sw_power_cap (0x4ULL)
#define kp_management_clocks_event_reason_sw_thermal_slowdown (0x20ULL)
#define kp_management_clocks_event_reason_sync_boost (0x10ULL)
#define kp_management_clocks_throttle_reason_all (0x1ffULL)
#define kp_management_clocks_throttle_reason_applications_clocks_setting (0x2ULL)
#define kp_management_clocks_throttle_reason_display_clock_setting (0x100ULL)
#define kp_management_clocks_throttle_reason_gpu_idle (0x1ULL)
#define kp_management_clocks_throttle_reason_hw_power_brake_slowdown (0x80ULL)
#define kp_management_clocks_throttle_reason_hw_slowdown (0x8ULL)
#define kp_management_clocks_throttle_reason_hw_thermal_slowdown (0x40ULL)
#define kp_management_clocks_throttle_reason_none (0x0ULL)
#define kp_management_clocks_throttle_reason_sw_power_cap (0x4ULL)
#define kp_management_clocks_throttle_reason_sw_thermal_slowdown (0x20ULL)
#define kp_management_clocks_throttle_reason_sync_boost (0x10ULL)
#define kp_management_clocks_throttle_reason_user_defined_clocks (0x2ULL)
#define kp_management_compute_instance_profile_info_v2 (33554568)
#define kp_management_compute_instance_profile_info_v3 (50331788)
#define kp_management_conf_compute_get_key_rotation_threshold_info_v1 (16777232)
#define kp_management_conf_compute_set_key_rotation_threshold_info_v1 (16777232)
#define kp_management_cooler_info_v1 (16777232)
#define kp_management_device_capabilities_v1 (16777224)
#define kp_management_device_current_clock_freqs_v1 (16779268)
#define kp_management_device_perf_modes_v1 (16779268)
#define kp_management_dram_encryption_info_v1 (16777224)
#define kp_management_ecc_sram_error_status_v1 (16777320)
#define kp_management_event_mig_config_change (0x100ULL)
#define kp_management_event_type_all (0xff9fULL)
#define kp_management_event_type_clock (0x10ULL)
#define kp_management_event_type_double_bit_ecc_error (0x2ULL)
#define kp_management_event_type_dram_retirement_event (0x400ULL)
#define kp_management_event_type_dram_retirement_failure (0x800ULL)
#define kp_management_event_type_fatal_poison_error (0x2000ULL)
#define kp_management_event_type_gpu_recovery_action (0x8000ULL)
#define kp_management_event_type_gpu_unavailable_error (0x4000ULL)
#define kp_management_event_type_non_fatal_poison_error (0x1000ULL)
#define kp_management_event_type_none (0x0ULL)
#define kp_management_event_type_p_state (0x4ULL)
#define kp_management_event_type_power_source_change (0x80ULL)
#define kp_management_event_type_single_bit_ecc_error (0x1ULL)
#define kp_management_event_type_single_bit_ecc_error_storm (0x200ULL)
#define kp_management_event_type_xid_critical_error (0x8ULL)
#define kp_management_fan_speed_info_v1 (16777228)
#define kp_management_flag_default (0)
#define kp_management_flag_force (1)
#define kp_management_gpu_fabric_info_v2 (33554468)
#define kp_management_gpu_instance_profile_info_v2 (33554584)
#define kp_management_gpu_instance_profile_info_v3 (50331800)
#define kp_management_margin_temperature_v1 (16777224)
#define kp_management_memory_v2 (33554472)
#define kp_management_nvlink_get_bw_mode_v1 (16777228)
#define kp_management_nvlink_set_bw_mode_v1 (16777228)
#define kp_management_nvlink_supported_bw_modes_v1 (16777244)
#define kp_management_pci_info_ext_v1 (16777280)
#define kp_management_platform_info_v1 (16777260)
#define kp_management_platform_info_v2 (33554476)
#define kp_management_power_smoothing_profile_v1 (16777240)
#define kp_management_power_smoothing_state_v1 (16777224)
#define kp_management_power_value_v2 (33554444)
#define kp_management_process_detail_list_v1 (0x1000018ULL)
#define kp_management_processes_utilization_info_v1 (16777240)
#define kp_management_system_conf_compute_settings_v1 (16777236)
#define kp_management_system_driver_branch_info_v1 (16777300)
#define kp_management_temperature_v1 (16777228)
#define kp_management_workload_power_profile_current_profiles_v1 (16777316)
#define kp_management_workload_power_profile_info_v1 (16777260)
#define kp_management_workload_power_profile_profiles_info_v1 (16788472)
#define kp_management_workload_power_profile_requested_profiles_v1 (16777252)
kp_ManagementStatus kp_management_init_with_flags(unsigned);
kp_ManagementStatus kp_management_system_get_driver_version(char*, unsigned);
kp_ManagementStatus kp_management_system_get_nvml_version(char*, unsigned);
kp_ManagementStatus kp_management_system_get_cuda_driver_version(int*);
kp_ManagementStatus kp_management_system_get_cuda_driver_version_v2(int*);
kp_ManagementStatus kp_management_system_get_process_name(unsigned, char*, unsigned);
kp_ManagementStatus kp_management_system_get_hic_version(unsigned*, kp_management_HwbcEntry*);
kp_ManagementStatus kp_management_system_get_topology_gpu_set(unsigned, unsigned*, kp_ManagedDevice*);
kp_ManagementStatus kp_management_system_get_driver_branch(kp_management_SystemDriverBranchInfo*, unsigned);
kp_ManagementStatus kp_management_unit_get_count(unsigned*);
kp_ManagementStatus kp_management_unit_get_handle_by_index(unsigned, kp_management_Unit*);
kp_ManagementStatus kp_management_unit_get_unit_info(kp_management_Unit, kp_management_UnitInfo*);
kp_ManagementStatus kp_management_unit_get_led_state(kp_management_Unit, kp_management_LedState*);
kp_ManagementStatus kp_management_unit_get_psu_info(kp_management_Unit, kp_management_PSUInfo*);
kp_ManagementStatus kp_management_unit_get_temperature(kp_management_Unit, unsigned, unsigned*);
kp_ManagementStatus kp_management_unit_get_fan_speed_info(kp_management_Unit, kp_management_UnitFanSpeeds*);
kp_ManagementStatus kp_management_unit_get_devices(kp_management_Unit, unsigned*, kp_ManagedDevice*);
kp_ManagementStatus kp_management_get_attributes(kp_ManagedDevice, kp_management_DeviceAttributes*);
kp_ManagementStatus kp_management_get_handle_by_serial(const char*, kp_ManagedDevice*);
kp_ManagementStatus kp_management_get_handle_by_uuid(const char*, kp_ManagedDevice*);
kp_ManagementStatus kp_management_get_brand(kp_ManagedDevice, kp_management_BrandType*);
kp_ManagementStatus kp_management_get_index(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_serial(kp_ManagedDevice, char*, unsigned);
kp_ManagementStatus kp_management_get_module_id(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_c2c_mode_info_v(kp_ManagedDevice, kp_management_C2cModeInfoV1*);
kp_ManagementStatus kp_management_get_memory_affinity(kp_ManagedDevice, unsigned, unsigned long*, kp_management_AffinityScope);
kp_ManagementStatus kp_management_get_cpu_affinity_within_scope(kp_ManagedDevice, unsigned, unsigned long*, kp_management_AffinityScope);
kp_ManagementStatus kp_management_get_cpu_affinity(kp_ManagedDevice, unsigned, unsigned long*);
kp_ManagementStatus kp_management_set_cpu_affinity(kp_ManagedDevice);
kp_ManagementStatus kp_management_clear_cpu_affinity(kp_ManagedDevice);
kp_ManagementStatus kp_management_get_numa_node_id(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_topology_common_ancestor(kp_ManagedDevice, kp_ManagedDevice, kp_management_GpuTopologyLevel*);
kp_ManagementStatus kp_management_get_topology_nearest_gpus(kp_ManagedDevice, kp_management_GpuTopologyLevel, unsigned*, kp_ManagedDevice*);
kp_ManagementStatus kp_management_get_p2_p_status(kp_ManagedDevice, kp_ManagedDevice, kp_management_GpuP2PCapsIndex, kp_management_GpuP2PStatus*);
kp_ManagementStatus kp_management_get_uuid(kp_ManagedDevice, char*, unsigned);
kp_ManagementStatus kp_management_get_minor_number(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_board_part_number(kp_ManagedDevice, char*, unsigned);
kp_ManagementStatus kp_management_get_inforom_version(kp_ManagedDevice, kp_management_InforomObject, char*, unsigned);
kp_ManagementStatus kp_management_get_inforom_image_version(kp_ManagedDevice, char*, unsigned);
kp_ManagementStatus kp_management_get_inforom_configuration_checksum(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_validate_inforom(kp_ManagedDevice);
kp_ManagementStatus kp_management_get_last_bbx_flush_time(kp_ManagedDevice, unsigned long long*, unsigned long*);
kp_ManagementStatus kp_management_get_display_mode(kp_ManagedDevice, kp_management_EnableState*);
kp_ManagementStatus kp_management_get_display_active(kp_ManagedDevice, kp_management_EnableState*);
kp_ManagementStatus kp_management_get_persistence_mode(kp_ManagedDevice, kp_management_EnableState*);
kp_ManagementStatus kp_management_get_pci_info_ext(kp_ManagedDevice, kp_management_PciInfoExt*);
kp_ManagementStatus kp_management_get_pci_info(kp_ManagedDevice, kp_management_PciInfo*);
kp_ManagementStatus kp_management_get_max_pcie_link_generation(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_gpu_max_pcie_link_generation(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_max_pcie_link_width(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_curr_pcie_link_generation(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_curr_pcie_link_width(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_pcie_throughput(kp_ManagedDevice, kp_management_PcieUtilCounter, unsigned*);
kp_ManagementStatus kp_management_get_pcie_replay_counter(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_gpc_clk_vf_offset(kp_ManagedDevice, int*);
kp_ManagementStatus kp_management_get_applications_clock(kp_ManagedDevice, kp_ClockType, unsigned*);
kp_ManagementStatus kp_management_get_default_applications_clock(kp_ManagedDevice, kp_ClockType, unsigned*);
kp_ManagementStatus kp_management_get_clock(kp_ManagedDevice, kp_ClockType, kp_management_ClockId, unsigned*);
kp_ManagementStatus kp_management_get_max_customer_boost_clock(kp_ManagedDevice, kp_ClockType, unsigned*);
kp_ManagementStatus kp_management_get_supported_memory_clocks(kp_ManagedDevice, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_supported_graphics_clocks(kp_ManagedDevice, unsigned, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_auto_boosted_clocks_enabled(kp_ManagedDevice, kp_management_EnableState*, kp_management_EnableState*);
kp_ManagementStatus kp_management_get_fan_speed(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_fan_speed_v2(kp_ManagedDevice, unsigned, unsigned*);
kp_ManagementStatus kp_management_get_fan_speed_rpm(kp_ManagedDevice, kp_management_FanSpeedInfo*);
kp_ManagementStatus kp_management_get_target_fan_speed(kp_ManagedDevice, unsigned, unsigned*);
kp_ManagementStatus kp_management_get_min_max_fan_speed(kp_ManagedDevice, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_fan_control_policy_v2(kp_ManagedDevice, unsigned, kp_management_FanControlPolicy*);
kp_ManagementStatus kp_management_get_num_fans(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_temperature(kp_ManagedDevice, kp_management_TemperatureSensors, unsigned*);
kp_ManagementStatus kp_management_get_cooler_info(kp_ManagedDevice, kp_management_CoolerInfo*);
kp_ManagementStatus kp_management_get_temperature_v(kp_ManagedDevice, kp_management_Temperature*);
kp_ManagementStatus kp_management_get_temperature_threshold(kp_ManagedDevice, kp_management_TemperatureThresholds, unsigned*);
kp_ManagementStatus kp_management_get_margin_temperature(kp_ManagedDevice, kp_management_MarginTemperature*);
kp_ManagementStatus kp_management_get_thermal_settings(kp_ManagedDevice, unsigned, kp_management_GpuThermalSettings*);
kp_ManagementStatus kp_management_get_performance_state(kp_ManagedDevice, kp_management_Pstates*);
kp_ManagementStatus kp_management_get_current_clocks_event_reasons(kp_ManagedDevice, unsigned long long*);
kp_ManagementStatus kp_management_get_current_clocks_throttle_reasons(kp_ManagedDevice, unsigned long long*);
kp_ManagementStatus kp_management_get_supported_clocks_event_reasons(kp_ManagedDevice, unsigned long long*);
kp_ManagementStatus kp_management_get_supported_clocks_throttle_reasons(kp_ManagedDevice, unsigned long long*);
kp_ManagementStatus kp_management_get_power_state(kp_ManagedDevice, kp_management_Pstates*);
kp_ManagementStatus kp_management_get_dynamic_pstates_info(kp_ManagedDevice, kp_management_GpuDynamicPstatesInfo*);
kp_ManagementStatus kp_management_get_mem_clk_vf_offset(kp_ManagedDevice, int*);
kp_ManagementStatus kp_management_get_min_max_clock_of_p_state(kp_ManagedDevice, kp_ClockType, kp_management_Pstates, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_supported_performance_states(kp_ManagedDevice, kp_management_Pstates*, unsigned);
kp_ManagementStatus kp_management_get_gpc_clk_min_max_vf_offset(kp_ManagedDevice, int*, int*);
kp_ManagementStatus kp_management_get_mem_clk_min_max_vf_offset(kp_ManagedDevice, int*, int*);
kp_ManagementStatus kp_management_get_clock_offsets(kp_ManagedDevice, kp_management_ClockOffset*);
kp_ManagementStatus kp_management_set_clock_offsets(kp_ManagedDevice, kp_management_ClockOffset*);
kp_ManagementStatus kp_management_get_performance_modes(kp_ManagedDevice, kp_management_DevicePerfModes*);
kp_ManagementStatus kp_management_get_current_clock_freqs(kp_ManagedDevice, kp_management_DeviceCurrentClockFreqs*);
kp_ManagementStatus kp_management_get_power_management_mode(kp_ManagedDevice, kp_management_EnableState*);
kp_ManagementStatus kp_management_get_power_management_limit(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_power_management_limit_constraints(kp_ManagedDevice, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_power_management_default_limit(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_power_usage(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_total_energy_consumption(kp_ManagedDevice, unsigned long long*);
kp_ManagementStatus kp_management_get_enforced_power_limit(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_gpu_operation_mode(kp_ManagedDevice, kp_management_GpuOperationMode*, kp_management_GpuOperationMode*);
kp_ManagementStatus kp_management_get_memory_info(kp_ManagedDevice, kp_management_Memory*);
kp_ManagementStatus kp_management_get_memory_info_v2(kp_ManagedDevice, kp_management_MemoryV2*);
kp_ManagementStatus kp_management_get_compute_mode(kp_ManagedDevice, kp_management_ComputeMode*);
kp_ManagementStatus kp_management_get_cuda_compute_capability(kp_ManagedDevice, int*, int*);
kp_ManagementStatus kp_management_get_dram_encryption_mode(kp_ManagedDevice, kp_management_DramEncryptionInfo*, kp_management_DramEncryptionInfo*);
kp_ManagementStatus kp_management_set_dram_encryption_mode(kp_ManagedDevice, const kp_management_DramEncryptionInfo*);
kp_ManagementStatus kp_management_get_ecc_mode(kp_ManagedDevice, kp_management_EnableState*, kp_management_EnableState*);
kp_ManagementStatus kp_management_get_default_ecc_mode(kp_ManagedDevice, kp_management_EnableState*);
kp_ManagementStatus kp_management_get_board_id(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_multi_gpu_board(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_total_ecc_errors(kp_ManagedDevice, kp_management_MemoryErrorType, kp_management_EccCounterType, unsigned long long*);
kp_ManagementStatus kp_management_get_detailed_ecc_errors(kp_ManagedDevice, kp_management_MemoryErrorType, kp_management_EccCounterType, kp_management_EccErrorCounts*);
kp_ManagementStatus kp_management_get_memory_error_counter(kp_ManagedDevice, kp_management_MemoryErrorType, kp_management_EccCounterType, kp_management_MemoryLocation, unsigned long long*);
kp_ManagementStatus kp_management_get_utilization_rates(kp_ManagedDevice, kp_management_Utilization*);
kp_ManagementStatus kp_management_get_encoder_utilization(kp_ManagedDevice, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_encoder_capacity(kp_ManagedDevice, kp_management_EncoderType, unsigned*);
kp_ManagementStatus kp_management_get_encoder_stats(kp_ManagedDevice, unsigned*, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_decoder_utilization(kp_ManagedDevice, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_jpg_utilization(kp_ManagedDevice, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_ofa_utilization(kp_ManagedDevice, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_fbc_stats(kp_ManagedDevice, kp_management_FBCStats*);
kp_ManagementStatus kp_management_get_driver_model(kp_ManagedDevice, kp_management_DriverModel*, kp_management_DriverModel*);
kp_ManagementStatus kp_management_get_vbios_version(kp_ManagedDevice, char*, unsigned);
kp_ManagementStatus kp_management_get_bridge_chip_info(kp_ManagedDevice, kp_management_BridgeChipHierarchy*);
kp_ManagementStatus kp_management_get_running_process_detail_list(kp_ManagedDevice, kp_management_ProcessDetailList*);
kp_ManagementStatus kp_management_on_same_board(kp_ManagedDevice, kp_ManagedDevice, int*);
kp_ManagementStatus kp_management_get_api_restriction(kp_ManagedDevice, kp_management_RestrictedAPI, kp_management_EnableState*);
kp_ManagementStatus kp_management_get_samples(kp_ManagedDevice, kp_management_SamplingType, unsigned long long, kp_management_ValueType*, unsigned*, kp_management_Sample*);
kp_ManagementStatus kp_management_get_bar1_memory_info(kp_ManagedDevice, kp_management_BAR1Memory*);
kp_ManagementStatus kp_management_get_violation_status(kp_ManagedDevice, kp_management_PerfPolicyType, kp_management_ViolationTime*);
kp_ManagementStatus kp_management_get_irq_num(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_num_gpu_cores(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_power_source(kp_ManagedDevice, kp_management_PowerSource*);
kp_ManagementStatus kp_management_get_memory_bus_width(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_pcie_link_max_speed(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_pcie_speed(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_adaptive_clock_info_status(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_bus_type(kp_ManagedDevice, kp_management_BusType*);
kp_ManagementStatus kp_management_get_gpu_fabric_info(kp_ManagedDevice, kp_management_GpuFabricInfo*);
kp_ManagementStatus kp_management_get_gpu_fabric_info_v(kp_ManagedDevice, kp_management_GpuFabricInfoV*);
kp_ManagementStatus kp_management_system_get_conf_compute_capabilities(kp_management_ConfComputeSystemCaps*);
kp_ManagementStatus kp_management_system_get_conf_compute_state(kp_management_ConfComputeSystemState*);
kp_ManagementStatus kp_management_get_conf_compute_mem_size_info(kp_ManagedDevice, kp_management_ConfComputeMemSizeInfo*);
kp_ManagementStatus kp_management_system_get_conf_compute_gpus_ready_state(unsigned*);
kp_ManagementStatus kp_management_get_conf_compute_protected_memory_usage(kp_ManagedDevice, kp_management_Memory*);
kp_ManagementStatus kp_management_get_conf_compute_gpu_certificate(kp_ManagedDevice, kp_management_ConfComputeGpuCertificate*);
kp_ManagementStatus kp_management_get_conf_compute_gpu_attestation_report(kp_ManagedDevice, kp_management_ConfComputeGpuAttestationReport*);
kp_ManagementStatus kp_management_system_get_conf_compute_key_rotation_threshold_info(kp_management_ConfComputeGetKeyRotationThresholdInfo*);
kp_ManagementStatus kp_management_set_conf_compute_unprotected_mem_size(kp_ManagedDevice, unsigned long long);
kp_ManagementStatus kp_management_system_set_conf_compute_gpus_ready_state(unsigned);
kp_ManagementStatus kp_management_system_set_conf_compute_key_rotation_threshold_info(kp_management_ConfComputeSetKeyRotationThresholdInfo*);
kp_ManagementStatus kp_management_system_get_conf_compute_settings(kp_management_SystemConfComputeSettings*);
kp_ManagementStatus kp_management_get_gsp_firmware_version(kp_ManagedDevice, char*);
kp_ManagementStatus kp_management_get_gsp_firmware_mode(kp_ManagedDevice, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_sram_ecc_error_status(kp_ManagedDevice, kp_management_EccSramErrorStatus*);
kp_ManagementStatus kp_management_get_accounting_mode(kp_ManagedDevice, kp_management_EnableState*);
kp_ManagementStatus kp_management_get_accounting_stats(kp_ManagedDevice, unsigned, kp_management_AccountingStats*);
kp_ManagementStatus kp_management_get_accounting_pids(kp_ManagedDevice, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_accounting_buffer_size(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_retired_pages(kp_ManagedDevice, kp_management_PageRetirementCause, unsigned*, unsigned long long*);
kp_ManagementStatus kp_management_get_retired_pages_v2(kp_ManagedDevice, kp_management_PageRetirementCause, unsigned*, unsigned long long*, unsigned long long*);
kp_ManagementStatus kp_management_get_retired_pages_pending_status(kp_ManagedDevice, kp_management_EnableState*);
kp_ManagementStatus kp_management_get_remapped_rows(kp_ManagedDevice, unsigned*, unsigned*, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_row_remapper_histogram(kp_ManagedDevice, kp_management_RowRemapperHistogramValues*);
kp_ManagementStatus kp_management_get_architecture(kp_ManagedDevice, kp_management_DeviceArchitecture*);
kp_ManagementStatus kp_management_get_clk_mon_status(kp_ManagedDevice, kp_management_ClkMonStatus*);
kp_ManagementStatus kp_management_get_process_utilization(kp_ManagedDevice, kp_management_ProcessUtilizationSample*, unsigned*, unsigned long long);
kp_ManagementStatus kp_management_get_processes_utilization_info(kp_ManagedDevice, kp_management_ProcessesUtilizationInfo*);
kp_ManagementStatus kp_management_get_platform_info(kp_ManagedDevice, kp_management_PlatformInfo*);
kp_ManagementStatus kp_management_unit_set_led_state(kp_management_Unit, kp_management_LedColor);
kp_ManagementStatus kp_management_set_persistence_mode(kp_ManagedDevice, kp_management_EnableState);
kp_ManagementStatus kp_management_set_compute_mode(kp_ManagedDevice, kp_management_ComputeMode);
kp_ManagementStatus kp_management_set_ecc_mode(kp_ManagedDevice, kp_management_EnableState);
kp_ManagementStatus kp_management_clear_ecc_error_counts(kp_ManagedDevice, kp_management_EccCounterType);
kp_ManagementStatus kp_management_set_driver_model(kp_ManagedDevice, kp_management_DriverModel, unsigned);
kp_ManagementStatus kp_management_set_gpu_locked_clocks(kp_ManagedDevice, unsigned, unsigned);
kp_ManagementStatus kp_management_reset_gpu_locked_clocks(kp_ManagedDevice);
kp_ManagementStatus kp_management_set_memory_locked_clocks(kp_ManagedDevice, unsigned, unsigned);
kp_ManagementStatus kp_management_reset_memory_locked_clocks(kp_ManagedDevice);
kp_ManagementStatus kp_management_set_applications_clocks(kp_ManagedDevice, unsigned, unsigned);
kp_ManagementStatus kp_management_reset_applications_clocks(kp_ManagedDevice);
kp_ManagementStatus kp_management_set_auto_boosted_clocks_enabled(kp_ManagedDevice, kp_management_EnableState);
kp_ManagementStatus kp_management_set_default_auto_boosted_clocks_enabled(kp_ManagedDevice, kp_management_EnableState, unsigned);
kp_ManagementStatus kp_management_set_default_fan_speed_v2(kp_ManagedDevice, unsigned);
kp_ManagementStatus kp_management_set_fan_control_policy(kp_ManagedDevice, unsigned, kp_management_FanControlPolicy);
kp_ManagementStatus kp_management_set_temperature_threshold(kp_ManagedDevice, kp_management_TemperatureThresholds, int*);
kp_ManagementStatus kp_management_set_power_management_limit(kp_ManagedDevice, unsigned);
kp_ManagementStatus kp_management_set_gpu_operation_mode(kp_ManagedDevice, kp_management_GpuOperationMode);
kp_ManagementStatus kp_management_set_api_restriction(kp_ManagedDevice, kp_management_RestrictedAPI, kp_management_EnableState);
kp_ManagementStatus kp_management_set_fan_speed_v2(kp_ManagedDevice, unsigned, unsigned);
kp_ManagementStatus kp_management_set_gpc_clk_vf_offset(kp_ManagedDevice, int);
kp_ManagementStatus kp_management_set_mem_clk_vf_offset(kp_ManagedDevice, int);
kp_ManagementStatus kp_management_set_accounting_mode(kp_ManagedDevice, kp_management_EnableState);
kp_ManagementStatus kp_management_clear_accounting_pids(kp_ManagedDevice);
kp_ManagementStatus kp_management_set_power_management_limit_v2(kp_ManagedDevice, kp_management_PowerValueV2*);
kp_ManagementStatus kp_management_get_nv_link_state(kp_ManagedDevice, unsigned, kp_management_EnableState*);
kp_ManagementStatus kp_management_get_nv_link_version(kp_ManagedDevice, unsigned, unsigned*);
kp_ManagementStatus kp_management_get_nv_link_capability(kp_ManagedDevice, unsigned, kp_management_NvLinkCapability, unsigned*);
kp_ManagementStatus kp_management_get_nv_link_remote_pci_info(kp_ManagedDevice, unsigned, kp_management_PciInfo*);
kp_ManagementStatus kp_management_get_nv_link_error_counter(kp_ManagedDevice, unsigned, kp_management_NvLinkErrorCounter, unsigned long long*);
kp_ManagementStatus kp_management_reset_nv_link_error_counters(kp_ManagedDevice, unsigned);
kp_ManagementStatus kp_management_set_nv_link_utilization_control(kp_ManagedDevice, unsigned, unsigned, kp_management_NvLinkUtilizationControl*, unsigned);
kp_ManagementStatus kp_management_get_nv_link_utilization_control(kp_ManagedDevice, unsigned, unsigned, kp_management_NvLinkUtilizationControl*);
kp_ManagementStatus kp_management_get_nv_link_utilization_counter(kp_ManagedDevice, unsigned, unsigned, unsigned long long*, unsigned long long*);
kp_ManagementStatus kp_management_freeze_nv_link_utilization_counter(kp_ManagedDevice, unsigned, unsigned, kp_management_EnableState);
kp_ManagementStatus kp_management_reset_nv_link_utilization_counter(kp_ManagedDevice, unsigned, unsigned);
kp_ManagementStatus kp_management_get_nv_link_remote_device_type(kp_ManagedDevice, unsigned, kp_management_IntNvLinkDeviceType*);
kp_ManagementStatus kp_management_set_nv_link_device_low_power_threshold(kp_ManagedDevice, kp_management_NvLinkPowerThres*);
kp_ManagementStatus kp_management_system_set_nvlink_bw_mode(unsigned);
kp_ManagementStatus kp_management_system_get_nvlink_bw_mode(unsigned*);
kp_ManagementStatus kp_management_get_nvlink_supported_bw_modes(kp_ManagedDevice, kp_management_NvlinkSupportedBwModes*);
kp_ManagementStatus kp_management_get_nvlink_bw_mode(kp_ManagedDevice, kp_management_NvlinkGetBwMode*);
kp_ManagementStatus kp_management_set_nvlink_bw_mode(kp_ManagedDevice, kp_management_NvlinkSetBwMode*);
kp_ManagementStatus kp_management_event_set_create(kp_management_EventSet*);
kp_ManagementStatus kp_management_register_events(kp_ManagedDevice, unsigned long long, kp_management_EventSet);
kp_ManagementStatus kp_management_get_supported_event_types(kp_ManagedDevice, unsigned long long*);
kp_ManagementStatus kp_management_event_set_wait(kp_management_EventSet, kp_management_EventData*, unsigned);
kp_ManagementStatus kp_management_event_set_free(kp_management_EventSet);
kp_ManagementStatus kp_management_modify_drain_state(kp_management_PciInfo*, kp_management_EnableState);
kp_ManagementStatus kp_management_query_drain_state(kp_management_PciInfo*, kp_management_EnableState*);
kp_ManagementStatus kp_management_remove_gpu(kp_management_PciInfo*, kp_management_DetachGpuState, kp_management_PcieLinkState);
kp_ManagementStatus kp_management_discover_gpus(kp_management_PciInfo*);
kp_ManagementStatus kp_management_get_field_values(kp_ManagedDevice, int, kp_management_FieldValue*);
kp_ManagementStatus kp_management_clear_field_values(kp_ManagedDevice, int, kp_management_FieldValue*);
kp_ManagementStatus kp_management_get_virtualization_mode(kp_ManagedDevice, kp_management_GpuVirtualizationMode*);
kp_ManagementStatus kp_management_set_virtualization_mode(kp_ManagedDevice, kp_management_GpuVirtualizationMode);
kp_ManagementStatus kp_management_get_pgpu_metadata_string(kp_ManagedDevice, char*, unsigned*);
kp_ManagementStatus kp_management_get_blacklist_device_count(unsigned*);
kp_ManagementStatus kp_management_get_blacklist_device_info_by_index(unsigned, kp_management_ExcludedDeviceInfo*);
kp_ManagementStatus kp_management_set_mig_mode(kp_ManagedDevice, unsigned, kp_ManagementStatus*);
kp_ManagementStatus kp_management_get_mig_mode(kp_ManagedDevice, unsigned*, unsigned*);
kp_ManagementStatus kp_management_get_gpu_instance_profile_info(kp_ManagedDevice, unsigned, kp_management_GpuInstanceProfileInfo*);
kp_ManagementStatus kp_management_get_gpu_instance_profile_info_v(kp_ManagedDevice, unsigned, kp_management_GpuInstanceProfileInfoV2*);
kp_ManagementStatus kp_management_get_gpu_instance_possible_placements(kp_ManagedDevice, unsigned, kp_management_GpuInstancePlacement*, unsigned*);
kp_ManagementStatus kp_management_get_gpu_instance_remaining_capacity(kp_ManagedDevice, unsigned, unsigned*);
kp_ManagementStatus kp_management_create_gpu_instance(kp_ManagedDevice, unsigned, kp_management_GpuInstance*);
kp_ManagementStatus kp_management_create_gpu_instance_with_placement(kp_ManagedDevice, unsigned, const kp_management_GpuInstancePlacement*, kp_management_GpuInstance*);
kp_ManagementStatus kp_management_gpu_instance_destroy(kp_management_GpuInstance);
kp_ManagementStatus kp_management_get_gpu_instances(kp_ManagedDevice, unsigned, kp_management_GpuInstance*, unsigned*);
kp_ManagementStatus kp_management_get_gpu_instance_by_id(kp_ManagedDevice, unsigned, kp_management_GpuInstance*);
kp_ManagementStatus kp_management_gpu_instance_get_info(kp_management_GpuInstance, kp_management_GpuInstanceInfo*);
kp_ManagementStatus kp_management_gpu_instance_get_compute_instance_profile_info(kp_management_GpuInstance, unsigned, unsigned, kp_management_ComputeInstanceProfileInfo*);
kp_ManagementStatus kp_management_gpu_instance_get_compute_instance_profile_info_v(kp_management_GpuInstance, unsigned, unsigned, kp_management_ComputeInstanceProfileInfoV2*);
kp_ManagementStatus kp_management_gpu_instance_get_compute_instance_remaining_capacity(kp_management_GpuInstance, unsigned, unsigned*);
kp_ManagementStatus kp_management_gpu_instance_get_compute_instance_possible_placements(kp_management_GpuInstance, unsigned, kp_management_ComputeInstancePlacement*, unsigned*);
kp_ManagementStatus kp_management_gpu_instance_create_compute_instance(kp_management_GpuInstance, unsigned, kp_management_ComputeInstance*);
kp_ManagementStatus kp_management_gpu_instance_create_compute_instance_with_placement(kp_management_GpuInstance, unsigned, const kp_management_ComputeInstancePlacement*, kp_management_ComputeInstance*);
kp_ManagementStatus kp_management_compute_instance_destroy(kp_management_ComputeInstance);
kp_ManagementStatus kp_management_gpu_instance_get_compute_instances(kp_management_GpuInstance, unsigned, kp_management_ComputeInstance*, unsigned*);
kp_ManagementStatus kp_management_gpu_instance_get_compute_instance_by_id(kp_management_GpuInstance, unsigned, kp_management_ComputeInstance*);
kp_ManagementStatus kp_management_compute_instance_get_info(kp_management_ComputeInstance, kp_management_ComputeInstanceInfo*);
kp_ManagementStatus kp_management_is_mig_device_handle(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_gpu_instance_id(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_compute_instance_id(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_max_mig_device_count(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_get_mig_device_handle_by_index(kp_ManagedDevice, unsigned, kp_ManagedDevice*);
kp_ManagementStatus kp_management_get_device_handle_from_mig_device_handle(kp_ManagedDevice, kp_ManagedDevice*);
kp_ManagementStatus kp_management_gpm_metrics_get(kp_management_GpmMetricsGet*);
kp_ManagementStatus kp_management_gpm_sample_free(kp_management_GpmSample);
kp_ManagementStatus kp_management_gpm_sample_alloc(kp_management_GpmSample*);
kp_ManagementStatus kp_management_gpm_sample_get(kp_ManagedDevice, kp_management_GpmSample);
kp_ManagementStatus kp_management_gpm_mig_sample_get(kp_ManagedDevice, unsigned, kp_management_GpmSample);
kp_ManagementStatus kp_management_gpm_query_device_support(kp_ManagedDevice, kp_management_GpmSupport*);
kp_ManagementStatus kp_management_gpm_query_if_streaming_enabled(kp_ManagedDevice, unsigned*);
kp_ManagementStatus kp_management_gpm_set_streaming_enabled(kp_ManagedDevice, unsigned);
kp_ManagementStatus kp_management_get_capabilities(kp_ManagedDevice, kp_management_DeviceCapabilities*);
kp_ManagementStatus kp_management_workload_power_profile_get_profiles_info(kp_ManagedDevice, kp_management_WorkloadPowerProfileProfilesInfo*);
kp_ManagementStatus kp_management_workload_power_profile_get_current_profiles(kp_ManagedDevice, kp_management_WorkloadPowerProfileCurrentProfiles*);
kp_ManagementStatus kp_management_workload_power_profile_set_requested_profiles(kp_ManagedDevice, kp_management_WorkloadPowerProfileRequestedProfiles*);
kp_ManagementStatus kp_management_workload_power_profile_clear_requested_profiles(kp_ManagedDevice, kp_management_WorkloadPowerProfileRequestedProfiles*);
kp_ManagementStatus kp_management_power_smoothing_activate_preset_profile(kp_ManagedDevice, kp_management_PowerSmoothingProfile*);
kp_ManagementStatus kp_management_power_smoothing_update_preset_profile_param(kp_ManagedDevice, kp_management_PowerSmoothingProfile*);
kp_ManagementStatus kp_management_power_smoothing_set_state(kp_ManagedDevice, kp_management_PowerSmoothingState*);
#endif
