// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
#pragma once

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace management {

inline ManagementStatus system_get_driver_version(char* p0, unsigned p1) { return detail::call_loaded<management::system_get_driver_version>("nvmlSystemGetDriverVersion", p0, p1); }
inline ManagementStatus system_get_nvml_version(char* p0, unsigned p1) { return detail::call_loaded<management::system_get_nvml_version>("nvmlSystemGetNVMLVersion", p0, p1); }
inline ManagementStatus system_get_process_name(unsigned p0, char* p1, unsigned p2) { return detail::call_loaded<management::system_get_process_name>("nvmlSystemGetProcessName", p0, p1, p2); }
inline ManagementStatus system_get_hic_version(unsigned* p0, HwbcEntry* p1) { return detail::call_loaded<management::system_get_hic_version>("nvmlSystemGetHicVersion", p0, p1); }
inline ManagementStatus system_get_topology_gpu_set(unsigned p0, unsigned* p1, ManagedDevice* p2) { return detail::call_loaded<management::system_get_topology_gpu_set>("nvmlSystemGetTopologyGpuSet", p0, p1, p2); }
inline ManagementStatus system_get_driver_branch(SystemDriverBranchInfo* p0, unsigned p1) { return detail::call_loaded<management::system_get_driver_branch>("nvmlSystemGetDriverBranch", p0, p1); }
inline ManagementStatus unit_get_count(unsigned* p0) { return detail::call_loaded<management::unit_get_count>("nvmlUnitGetCount", p0); }
inline ManagementStatus unit_get_handle_by_index(unsigned p0, Unit* p1) { return detail::call_loaded<management::unit_get_handle_by_index>("nvmlUnitGetHandleByIndex", p0, p1); }
inline ManagementStatus unit_get_unit_info(Unit p0, UnitInfo* p1) { return detail::call_loaded<management::unit_get_unit_info>("nvmlUnitGetUnitInfo", p0, p1); }
inline ManagementStatus unit_get_led_state(Unit p0, LedState* p1) { return detail::call_loaded<management::unit_get_led_state>("nvmlUnitGetLedState", p0, p1); }
inline ManagementStatus unit_get_psu_info(Unit p0, PSUInfo* p1) { return detail::call_loaded<management::unit_get_psu_info>("nvmlUnitGetPsuInfo", p0, p1); }
inline ManagementStatus unit_get_temperature(Unit p0, unsigned p1, unsigned* p2) { return detail::call_loaded<management::unit_get_temperature>("nvmlUnitGetTemperature", p0, p1, p2); }
inline ManagementStatus unit_get_fan_speed_info(Unit p0, UnitFanSpeeds* p1) { return detail::call_loaded<management::unit_get_fan_speed_info>("nvmlUnitGetFanSpeedInfo", p0, p1); }
inline ManagementStatus unit_get_devices(Unit p0, unsigned* p1, ManagedDevice* p2) { return detail::call_loaded<management::unit_get_devices>("nvmlUnitGetDevices", p0, p1, p2); }
inline ManagementStatus get_attributes(ManagedDevice p0, DeviceAttributes* p1) { return detail::call_loaded<management::get_attributes>("nvmlDeviceGetAttributes_v2", p0, p1); }
inline ManagementStatus get_handle_by_serial(const char* p0, ManagedDevice* p1) { return detail::call_loaded<management::get_handle_by_serial>("nvmlDeviceGetHandleBySerial", p0, p1); }
inline ManagementStatus get_brand(ManagedDevice p0, BrandType* p1) { return detail::call_loaded<management::get_brand>("nvmlDeviceGetBrand", p0, p1); }
inline ManagementStatus get_serial(ManagedDevice p0, char* p1, unsigned p2) { return detail::call_loaded<management::get_serial>("nvmlDeviceGetSerial", p0, p1, p2); }
inline ManagementStatus get_module_id(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_module_id>("nvmlDeviceGetModuleId", p0, p1); }
inline ManagementStatus get_c2c_mode_info_v(ManagedDevice p0, C2cModeInfoV1* p1) { return detail::call_loaded<management::get_c2c_mode_info_v>("nvmlDeviceGetC2cModeInfoV", p0, p1); }
inline ManagementStatus get_memory_affinity(ManagedDevice p0, unsigned p1, unsigned long* p2, AffinityScope p3) { return detail::call_loaded<management::get_memory_affinity>("nvmlDeviceGetMemoryAffinity", p0, p1, p2, p3); }
inline ManagementStatus get_cpu_affinity_within_scope(ManagedDevice p0, unsigned p1, unsigned long* p2, AffinityScope p3) { return detail::call_loaded<management::get_cpu_affinity_within_scope>("nvmlDeviceGetCpuAffinityWithinScope", p0, p1, p2, p3); }
inline ManagementStatus get_cpu_affinity(ManagedDevice p0, unsigned p1, unsigned long* p2) { return detail::call_loaded<management::get_cpu_affinity>("nvmlDeviceGetCpuAffinity", p0, p1, p2); }
inline ManagementStatus set_cpu_affinity(ManagedDevice p0) { return detail::call_loaded<management::set_cpu_affinity>("nvmlDeviceSetCpuAffinity", p0); }
inline ManagementStatus clear_cpu_affinity(ManagedDevice p0) { return detail::call_loaded<management::clear_cpu_affinity>("nvmlDeviceClearCpuAffinity", p0); }
inline ManagementStatus get_numa_node_id(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_numa_node_id>("nvmlDeviceGetNumaNodeId", p0, p1); }
inline ManagementStatus get_topology_common_ancestor(ManagedDevice p0, ManagedDevice p1, GpuTopologyLevel* p2) { return detail::call_loaded<management::get_topology_common_ancestor>("nvmlDeviceGetTopologyCommonAncestor", p0, p1, p2); }
inline ManagementStatus get_topology_nearest_gpus(ManagedDevice p0, GpuTopologyLevel p1, unsigned* p2, ManagedDevice* p3) { return detail::call_loaded<management::get_topology_nearest_gpus>("nvmlDeviceGetTopologyNearestGpus", p0, p1, p2, p3); }
inline ManagementStatus get_p2_p_status(ManagedDevice p0, ManagedDevice p1, GpuP2PCapsIndex p2, GpuP2PStatus* p3) { return detail::call_loaded<management::get_p2_p_status>("nvmlDeviceGetP2PStatus", p0, p1, p2, p3); }
inline ManagementStatus get_minor_number(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_minor_number>("nvmlDeviceGetMinorNumber", p0, p1); }
inline ManagementStatus get_board_part_number(ManagedDevice p0, char* p1, unsigned p2) { return detail::call_loaded<management::get_board_part_number>("nvmlDeviceGetBoardPartNumber", p0, p1, p2); }
inline ManagementStatus get_inforom_version(ManagedDevice p0, InforomObject p1, char* p2, unsigned p3) { return detail::call_loaded<management::get_inforom_version>("nvmlDeviceGetInforomVersion", p0, p1, p2, p3); }
inline ManagementStatus get_inforom_image_version(ManagedDevice p0, char* p1, unsigned p2) { return detail::call_loaded<management::get_inforom_image_version>("nvmlDeviceGetInforomImageVersion", p0, p1, p2); }
inline ManagementStatus get_inforom_configuration_checksum(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_inforom_configuration_checksum>("nvmlDeviceGetInforomConfigurationChecksum", p0, p1); }
inline ManagementStatus validate_inforom(ManagedDevice p0) { return detail::call_loaded<management::validate_inforom>("nvmlDeviceValidateInforom", p0); }
inline ManagementStatus get_last_bbx_flush_time(ManagedDevice p0, unsigned long long* p1, unsigned long* p2) { return detail::call_loaded<management::get_last_bbx_flush_time>("nvmlDeviceGetLastBBXFlushTime", p0, p1, p2); }
inline ManagementStatus get_display_mode(ManagedDevice p0, EnableState* p1) { return detail::call_loaded<management::get_display_mode>("nvmlDeviceGetDisplayMode", p0, p1); }
inline ManagementStatus get_display_active(ManagedDevice p0, EnableState* p1) { return detail::call_loaded<management::get_display_active>("nvmlDeviceGetDisplayActive", p0, p1); }
inline ManagementStatus get_persistence_mode(ManagedDevice p0, EnableState* p1) { return detail::call_loaded<management::get_persistence_mode>("nvmlDeviceGetPersistenceMode", p0, p1); }
inline ManagementStatus get_pci_info_ext(ManagedDevice p0, PciInfoExt* p1) { return detail::call_loaded<management::get_pci_info_ext>("nvmlDeviceGetPciInfoExt", p0, p1); }
inline ManagementStatus get_max_pcie_link_generation(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_max_pcie_link_generation>("nvmlDeviceGetMaxPcieLinkGeneration", p0, p1); }
inline ManagementStatus get_gpu_max_pcie_link_generation(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_gpu_max_pcie_link_generation>("nvmlDeviceGetGpuMaxPcieLinkGeneration", p0, p1); }
inline ManagementStatus get_max_pcie_link_width(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_max_pcie_link_width>("nvmlDeviceGetMaxPcieLinkWidth", p0, p1); }
inline ManagementStatus get_curr_pcie_link_generation(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_curr_pcie_link_generation>("nvmlDeviceGetCurrPcieLinkGeneration", p0, p1); }
inline ManagementStatus get_curr_pcie_link_width(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_curr_pcie_link_width>("nvmlDeviceGetCurrPcieLinkWidth", p0, p1); }
inline ManagementStatus get_pcie_throughput(ManagedDevice p0, PcieUtilCounter p1, unsigned* p2) { return detail::call_loaded<management::get_pcie_throughput>("nvmlDeviceGetPcieThroughput", p0, p1, p2); }
inline ManagementStatus get_pcie_replay_counter(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_pcie_replay_counter>("nvmlDeviceGetPcieReplayCounter", p0, p1); }
inline ManagementStatus get_gpc_clk_vf_offset(ManagedDevice p0, int* p1) { return detail::call_loaded<management::get_gpc_clk_vf_offset>("nvmlDeviceGetGpcClkVfOffset", p0, p1); }
inline ManagementStatus get_applications_clock(ManagedDevice p0, ClockType p1, unsigned* p2) { return detail::call_loaded<management::get_applications_clock>("nvmlDeviceGetApplicationsClock", p0, p1, p2); }
inline ManagementStatus get_default_applications_clock(ManagedDevice p0, ClockType p1, unsigned* p2) { return detail::call_loaded<management::get_default_applications_clock>("nvmlDeviceGetDefaultApplicationsClock", p0, p1, p2); }
inline ManagementStatus get_clock(ManagedDevice p0, ClockType p1, ClockId p2, unsigned* p3) { return detail::call_loaded<management::get_clock>("nvmlDeviceGetClock", p0, p1, p2, p3); }
inline ManagementStatus get_max_customer_boost_clock(ManagedDevice p0, ClockType p1, unsigned* p2) { return detail::call_loaded<management::get_max_customer_boost_clock>("nvmlDeviceGetMaxCustomerBoostClock", p0, p1, p2); }
inline ManagementStatus get_supported_memory_clocks(ManagedDevice p0, unsigned* p1, unsigned* p2) { return detail::call_loaded<management::get_supported_memory_clocks>("nvmlDeviceGetSupportedMemoryClocks", p0, p1, p2); }
inline ManagementStatus get_supported_graphics_clocks(ManagedDevice p0, unsigned p1, unsigned* p2, unsigned* p3) { return detail::call_loaded<management::get_supported_graphics_clocks>("nvmlDeviceGetSupportedGraphicsClocks", p0, p1, p2, p3); }
inline ManagementStatus get_auto_boosted_clocks_enabled(ManagedDevice p0, EnableState* p1, EnableState* p2) { return detail::call_loaded<management::get_auto_boosted_clocks_enabled>("nvmlDeviceGetAutoBoostedClocksEnabled", p0, p1, p2); }
inline ManagementStatus get_fan_speed(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_fan_speed>("nvmlDeviceGetFanSpeed", p0, p1); }
inline ManagementStatus get_fan_speed_v2(ManagedDevice p0, unsigned p1, unsigned* p2) { return detail::call_loaded<management::get_fan_speed_v2>("nvmlDeviceGetFanSpeed_v2", p0, p1, p2); }
inline ManagementStatus get_fan_speed_rpm(ManagedDevice p0, FanSpeedInfo* p1) { return detail::call_loaded<management::get_fan_speed_rpm>("nvmlDeviceGetFanSpeedRPM", p0, p1); }
inline ManagementStatus get_target_fan_speed(ManagedDevice p0, unsigned p1, unsigned* p2) { return detail::call_loaded<management::get_target_fan_speed>("nvmlDeviceGetTargetFanSpeed", p0, p1, p2); }
inline ManagementStatus get_min_max_fan_speed(ManagedDevice p0, unsigned* p1, unsigned* p2) { return detail::call_loaded<management::get_min_max_fan_speed>("nvmlDeviceGetMinMaxFanSpeed", p0, p1, p2); }
inline ManagementStatus get_fan_control_policy_v2(ManagedDevice p0, unsigned p1, FanControlPolicy* p2) { return detail::call_loaded<management::get_fan_control_policy_v2>("nvmlDeviceGetFanControlPolicy_v2", p0, p1, p2); }
inline ManagementStatus get_num_fans(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_num_fans>("nvmlDeviceGetNumFans", p0, p1); }
inline ManagementStatus get_temperature(ManagedDevice p0, TemperatureSensors p1, unsigned* p2) { return detail::call_loaded<management::get_temperature>("nvmlDeviceGetTemperature", p0, p1, p2); }
inline ManagementStatus get_cooler_info(ManagedDevice p0, CoolerInfo* p1) { return detail::call_loaded<management::get_cooler_info>("nvmlDeviceGetCoolerInfo", p0, p1); }
inline ManagementStatus get_temperature_v(ManagedDevice p0, Temperature* p1) { return detail::call_loaded<management::get_temperature_v>("nvmlDeviceGetTemperatureV", p0, p1); }
inline ManagementStatus get_temperature_threshold(ManagedDevice p0, TemperatureThresholds p1, unsigned* p2) { return detail::call_loaded<management::get_temperature_threshold>("nvmlDeviceGetTemperatureThreshold", p0, p1, p2); }
inline ManagementStatus get_margin_temperature(ManagedDevice p0, MarginTemperature* p1) { return detail::call_loaded<management::get_margin_temperature>("nvmlDeviceGetMarginTemperature", p0, p1); }
inline ManagementStatus get_thermal_settings(ManagedDevice p0, unsigned p1, GpuThermalSettings* p2) { return detail::call_loaded<management::get_thermal_settings>("nvmlDeviceGetThermalSettings", p0, p1, p2); }
inline ManagementStatus get_performance_state(ManagedDevice p0, Pstates* p1) { return detail::call_loaded<management::get_performance_state>("nvmlDeviceGetPerformanceState", p0, p1); }
inline ManagementStatus get_current_clocks_event_reasons(ManagedDevice p0, unsigned long long* p1) { return detail::call_loaded<management::get_current_clocks_event_reasons>("nvmlDeviceGetCurrentClocksEventReasons", p0, p1); }
inline ManagementStatus get_current_clocks_throttle_reasons(ManagedDevice p0, unsigned long long* p1) { return detail::call_loaded<management::get_current_clocks_throttle_reasons>("nvmlDeviceGetCurrentClocksThrottleReasons", p0, p1); }
inline ManagementStatus get_supported_clocks_event_reasons(ManagedDevice p0, unsigned long long* p1) { return detail::call_loaded<management::get_supported_clocks_event_reasons>("nvmlDeviceGetSupportedClocksEventReasons", p0, p1); }
inline ManagementStatus get_supported_clocks_throttle_reasons(ManagedDevice p0, unsigned long long* p1) { return detail::call_loaded<management::get_supported_clocks_throttle_reasons>("nvmlDeviceGetSupportedClocksThrottleReasons", p0, p1); }
inline ManagementStatus get_power_state(ManagedDevice p0, Pstates* p1) { return detail::call_loaded<management::get_power_state>("nvmlDeviceGetPowerState", p0, p1); }
inline ManagementStatus get_dynamic_pstates_info(ManagedDevice p0, GpuDynamicPstatesInfo* p1) { return detail::call_loaded<management::get_dynamic_pstates_info>("nvmlDeviceGetDynamicPstatesInfo", p0, p1); }
inline ManagementStatus get_mem_clk_vf_offset(ManagedDevice p0, int* p1) { return detail::call_loaded<management::get_mem_clk_vf_offset>("nvmlDeviceGetMemClkVfOffset", p0, p1); }
inline ManagementStatus get_min_max_clock_of_p_state(ManagedDevice p0, ClockType p1, Pstates p2, unsigned* p3, unsigned* p4) { return detail::call_loaded<management::get_min_max_clock_of_p_state>("nvmlDeviceGetMinMaxClockOfPState", p0, p1, p2, p3, p4); }
inline ManagementStatus get_supported_performance_states(ManagedDevice p0, Pstates* p1, unsigned p2) { return detail::call_loaded<management::get_supported_performance_states>("nvmlDeviceGetSupportedPerformanceStates", p0, p1, p2); }
inline ManagementStatus get_gpc_clk_min_max_vf_offset(ManagedDevice p0, int* p1, int* p2) { return detail::call_loaded<management::get_gpc_clk_min_max_vf_offset>("nvmlDeviceGetGpcClkMinMaxVfOffset", p0, p1, p2); }
inline ManagementStatus get_mem_clk_min_max_vf_offset(ManagedDevice p0, int* p1, int* p2) { return detail::call_loaded<management::get_mem_clk_min_max_vf_offset>("nvmlDeviceGetMemClkMinMaxVfOffset", p0, p1, p2); }
inline ManagementStatus get_clock_offsets(ManagedDevice p0, ClockOffset* p1) { return detail::call_loaded<management::get_clock_offsets>("nvmlDeviceGetClockOffsets", p0, p1); }
inline ManagementStatus set_clock_offsets(ManagedDevice p0, ClockOffset* p1) { return detail::call_loaded<management::set_clock_offsets>("nvmlDeviceSetClockOffsets", p0, p1); }
inline ManagementStatus get_performance_modes(ManagedDevice p0, DevicePerfModes* p1) { return detail::call_loaded<management::get_performance_modes>("nvmlDeviceGetPerformanceModes", p0, p1); }
inline ManagementStatus get_current_clock_freqs(ManagedDevice p0, DeviceCurrentClockFreqs* p1) { return detail::call_loaded<management::get_current_clock_freqs>("nvmlDeviceGetCurrentClockFreqs", p0, p1); }
inline ManagementStatus get_power_management_mode(ManagedDevice p0, EnableState* p1) { return detail::call_loaded<management::get_power_management_mode>("nvmlDeviceGetPowerManagementMode", p0, p1); }
inline ManagementStatus get_power_management_limit(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_power_management_limit>("nvmlDeviceGetPowerManagementLimit", p0, p1); }
inline ManagementStatus get_power_management_limit_constraints(ManagedDevice p0, unsigned* p1, unsigned* p2) { return detail::call_loaded<management::get_power_management_limit_constraints>("nvmlDeviceGetPowerManagementLimitConstraints", p0, p1, p2); }
inline ManagementStatus get_power_management_default_limit(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_power_management_default_limit>("nvmlDeviceGetPowerManagementDefaultLimit", p0, p1); }
inline ManagementStatus get_power_usage(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_power_usage>("nvmlDeviceGetPowerUsage", p0, p1); }
inline ManagementStatus get_total_energy_consumption(ManagedDevice p0, unsigned long long* p1) { return detail::call_loaded<management::get_total_energy_consumption>("nvmlDeviceGetTotalEnergyConsumption", p0, p1); }
inline ManagementStatus get_enforced_power_limit(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_enforced_power_limit>("nvmlDeviceGetEnforcedPowerLimit", p0, p1); }
inline ManagementStatus get_gpu_operation_mode(ManagedDevice p0, GpuOperationMode* p1, GpuOperationMode* p2) { return detail::call_loaded<management::get_gpu_operation_mode>("nvmlDeviceGetGpuOperationMode", p0, p1, p2); }
inline ManagementStatus get_compute_mode(ManagedDevice p0, ComputeMode* p1) { return detail::call_loaded<management::get_compute_mode>("nvmlDeviceGetComputeMode", p0, p1); }
inline ManagementStatus get_dram_encryption_mode(ManagedDevice p0, DramEncryptionInfo* p1, DramEncryptionInfo* p2) { return detail::call_loaded<management::get_dram_encryption_mode>("nvmlDeviceGetDramEncryptionMode", p0, p1, p2); }
inline ManagementStatus set_dram_encryption_mode(ManagedDevice p0, const DramEncryptionInfo* p1) { return detail::call_loaded<management::set_dram_encryption_mode>("nvmlDeviceSetDramEncryptionMode", p0, p1); }
inline ManagementStatus get_ecc_mode(ManagedDevice p0, EnableState* p1, EnableState* p2) { return detail::call_loaded<management::get_ecc_mode>("nvmlDeviceGetEccMode", p0, p1, p2); }
inline ManagementStatus get_default_ecc_mode(ManagedDevice p0, EnableState* p1) { return detail::call_loaded<management::get_default_ecc_mode>("nvmlDeviceGetDefaultEccMode", p0, p1); }
inline ManagementStatus get_board_id(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_board_id>("nvmlDeviceGetBoardId", p0, p1); }
inline ManagementStatus get_multi_gpu_board(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_multi_gpu_board>("nvmlDeviceGetMultiGpuBoard", p0, p1); }
inline ManagementStatus get_total_ecc_errors(ManagedDevice p0, MemoryErrorType p1, EccCounterType p2, unsigned long long* p3) { return detail::call_loaded<management::get_total_ecc_errors>("nvmlDeviceGetTotalEccErrors", p0, p1, p2, p3); }
inline ManagementStatus get_detailed_ecc_errors(ManagedDevice p0, MemoryErrorType p1, EccCounterType p2, EccErrorCounts* p3) { return detail::call_loaded<management::get_detailed_ecc_errors>("nvmlDeviceGetDetailedEccErrors", p0, p1, p2, p3); }
inline ManagementStatus get_memory_error_counter(ManagedDevice p0, MemoryErrorType p1, EccCounterType p2, MemoryLocation p3, unsigned long long* p4) { return detail::call_loaded<management::get_memory_error_counter>("nvmlDeviceGetMemoryErrorCounter", p0, p1, p2, p3, p4); }
inline ManagementStatus get_utilization_rates(ManagedDevice p0, Utilization* p1) { return detail::call_loaded<management::get_utilization_rates>("nvmlDeviceGetUtilizationRates", p0, p1); }
inline ManagementStatus get_encoder_utilization(ManagedDevice p0, unsigned* p1, unsigned* p2) { return detail::call_loaded<management::get_encoder_utilization>("nvmlDeviceGetEncoderUtilization", p0, p1, p2); }
inline ManagementStatus get_encoder_capacity(ManagedDevice p0, EncoderType p1, unsigned* p2) { return detail::call_loaded<management::get_encoder_capacity>("nvmlDeviceGetEncoderCapacity", p0, p1, p2); }
inline ManagementStatus get_encoder_stats(ManagedDevice p0, unsigned* p1, unsigned* p2, unsigned* p3) { return detail::call_loaded<management::get_encoder_stats>("nvmlDeviceGetEncoderStats", p0, p1, p2, p3); }
inline ManagementStatus get_decoder_utilization(ManagedDevice p0, unsigned* p1, unsigned* p2) { return detail::call_loaded<management::get_decoder_utilization>("nvmlDeviceGetDecoderUtilization", p0, p1, p2); }
inline ManagementStatus get_jpg_utilization(ManagedDevice p0, unsigned* p1, unsigned* p2) { return detail::call_loaded<management::get_jpg_utilization>("nvmlDeviceGetJpgUtilization", p0, p1, p2); }
inline ManagementStatus get_ofa_utilization(ManagedDevice p0, unsigned* p1, unsigned* p2) { return detail::call_loaded<management::get_ofa_utilization>("nvmlDeviceGetOfaUtilization", p0, p1, p2); }
inline ManagementStatus get_fbc_stats(ManagedDevice p0, FBCStats* p1) { return detail::call_loaded<management::get_fbc_stats>("nvmlDeviceGetFBCStats", p0, p1); }
inline ManagementStatus get_driver_model(ManagedDevice p0, DriverModel* p1, DriverModel* p2) { return detail::call_loaded<management::get_driver_model>("nvmlDeviceGetDriverModel_v2", p0, p1, p2); }
inline ManagementStatus get_vbios_version(ManagedDevice p0, char* p1, unsigned p2) { return detail::call_loaded<management::get_vbios_version>("nvmlDeviceGetVbiosVersion", p0, p1, p2); }
inline ManagementStatus get_bridge_chip_info(ManagedDevice p0, BridgeChipHierarchy* p1) { return detail::call_loaded<management::get_bridge_chip_info>("nvmlDeviceGetBridgeChipInfo", p0, p1); }
inline ManagementStatus get_running_process_detail_list(ManagedDevice p0, ProcessDetailList* p1) { return detail::call_loaded<management::get_running_process_detail_list>("nvmlDeviceGetRunningProcessDetailList", p0, p1); }
inline ManagementStatus on_same_board(ManagedDevice p0, ManagedDevice p1, int* p2) { return detail::call_loaded<management::on_same_board>("nvmlDeviceOnSameBoard", p0, p1, p2); }
inline ManagementStatus get_api_restriction(ManagedDevice p0, RestrictedAPI p1, EnableState* p2) { return detail::call_loaded<management::get_api_restriction>("nvmlDeviceGetAPIRestriction", p0, p1, p2); }
inline ManagementStatus get_samples(ManagedDevice p0, SamplingType p1, unsigned long long p2, ValueType* p3, unsigned* p4, Sample* p5) { return detail::call_loaded<management::get_samples>("nvmlDeviceGetSamples", p0, p1, p2, p3, p4, p5); }
inline ManagementStatus get_bar1_memory_info(ManagedDevice p0, BAR1Memory* p1) { return detail::call_loaded<management::get_bar1_memory_info>("nvmlDeviceGetBAR1MemoryInfo", p0, p1); }
inline ManagementStatus get_violation_status(ManagedDevice p0, PerfPolicyType p1, ViolationTime* p2) { return detail::call_loaded<management::get_violation_status>("nvmlDeviceGetViolationStatus", p0, p1, p2); }
inline ManagementStatus get_irq_num(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_irq_num>("nvmlDeviceGetIrqNum", p0, p1); }
inline ManagementStatus get_num_gpu_cores(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_num_gpu_cores>("nvmlDeviceGetNumGpuCores", p0, p1); }
inline ManagementStatus get_power_source(ManagedDevice p0, PowerSource* p1) { return detail::call_loaded<management::get_power_source>("nvmlDeviceGetPowerSource", p0, p1); }
inline ManagementStatus get_pcie_link_max_speed(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_pcie_link_max_speed>("nvmlDeviceGetPcieLinkMaxSpeed", p0, p1); }
inline ManagementStatus get_pcie_speed(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_pcie_speed>("nvmlDeviceGetPcieSpeed", p0, p1); }
inline ManagementStatus get_adaptive_clock_info_status(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_adaptive_clock_info_status>("nvmlDeviceGetAdaptiveClockInfoStatus", p0, p1); }
inline ManagementStatus get_bus_type(ManagedDevice p0, BusType* p1) { return detail::call_loaded<management::get_bus_type>("nvmlDeviceGetBusType", p0, p1); }
inline ManagementStatus get_gpu_fabric_info(ManagedDevice p0, GpuFabricInfo* p1) { return detail::call_loaded<management::get_gpu_fabric_info>("nvmlDeviceGetGpuFabricInfo", p0, p1); }
inline ManagementStatus get_gpu_fabric_info_v(ManagedDevice p0, GpuFabricInfoV* p1) { return detail::call_loaded<management::get_gpu_fabric_info_v>("nvmlDeviceGetGpuFabricInfoV", p0, p1); }
inline ManagementStatus system_get_conf_compute_capabilities(ConfComputeSystemCaps* p0) { return detail::call_loaded<management::system_get_conf_compute_capabilities>("nvmlSystemGetConfComputeCapabilities", p0); }
inline ManagementStatus system_get_conf_compute_state(ConfComputeSystemState* p0) { return detail::call_loaded<management::system_get_conf_compute_state>("nvmlSystemGetConfComputeState", p0); }
inline ManagementStatus get_conf_compute_mem_size_info(ManagedDevice p0, ConfComputeMemSizeInfo* p1) { return detail::call_loaded<management::get_conf_compute_mem_size_info>("nvmlDeviceGetConfComputeMemSizeInfo", p0, p1); }
inline ManagementStatus system_get_conf_compute_gpus_ready_state(unsigned* p0) { return detail::call_loaded<management::system_get_conf_compute_gpus_ready_state>("nvmlSystemGetConfComputeGpusReadyState", p0); }
inline ManagementStatus get_conf_compute_protected_memory_usage(ManagedDevice p0, Memory* p1) { return detail::call_loaded<management::get_conf_compute_protected_memory_usage>("nvmlDeviceGetConfComputeProtectedMemoryUsage", p0, p1); }
inline ManagementStatus get_conf_compute_gpu_certificate(ManagedDevice p0, ConfComputeGpuCertificate* p1) { return detail::call_loaded<management::get_conf_compute_gpu_certificate>("nvmlDeviceGetConfComputeGpuCertificate", p0, p1); }
inline ManagementStatus get_conf_compute_gpu_attestation_report(ManagedDevice p0, ConfComputeGpuAttestationReport* p1) { return detail::call_loaded<management::get_conf_compute_gpu_attestation_report>("nvmlDeviceGetConfComputeGpuAttestationReport", p0, p1); }
inline ManagementStatus system_get_conf_compute_key_rotation_threshold_info(ConfComputeGetKeyRotationThresholdInfo* p0) { return detail::call_loaded<management::system_get_conf_compute_key_rotation_threshold_info>("nvmlSystemGetConfComputeKeyRotationThresholdInfo", p0); }
inline ManagementStatus set_conf_compute_unprotected_mem_size(ManagedDevice p0, unsigned long long p1) { return detail::call_loaded<management::set_conf_compute_unprotected_mem_size>("nvmlDeviceSetConfComputeUnprotectedMemSize", p0, p1); }
inline ManagementStatus system_set_conf_compute_gpus_ready_state(unsigned p0) { return detail::call_loaded<management::system_set_conf_compute_gpus_ready_state>("nvmlSystemSetConfComputeGpusReadyState", p0); }
inline ManagementStatus system_set_conf_compute_key_rotation_threshold_info(ConfComputeSetKeyRotationThresholdInfo* p0) { return detail::call_loaded<management::system_set_conf_compute_key_rotation_threshold_info>("nvmlSystemSetConfComputeKeyRotationThresholdInfo", p0); }
inline ManagementStatus system_get_conf_compute_settings(SystemConfComputeSettings* p0) { return detail::call_loaded<management::system_get_conf_compute_settings>("nvmlSystemGetConfComputeSettings", p0); }
inline ManagementStatus get_gsp_firmware_version(ManagedDevice p0, char* p1) { return detail::call_loaded<management::get_gsp_firmware_version>("nvmlDeviceGetGspFirmwareVersion", p0, p1); }
inline ManagementStatus get_gsp_firmware_mode(ManagedDevice p0, unsigned* p1, unsigned* p2) { return detail::call_loaded<management::get_gsp_firmware_mode>("nvmlDeviceGetGspFirmwareMode", p0, p1, p2); }
inline ManagementStatus get_sram_ecc_error_status(ManagedDevice p0, EccSramErrorStatus* p1) { return detail::call_loaded<management::get_sram_ecc_error_status>("nvmlDeviceGetSramEccErrorStatus", p0, p1); }
inline ManagementStatus get_accounting_mode(ManagedDevice p0, EnableState* p1) { return detail::call_loaded<management::get_accounting_mode>("nvmlDeviceGetAccountingMode", p0, p1); }
inline ManagementStatus get_accounting_stats(ManagedDevice p0, unsigned p1, AccountingStats* p2) { return detail::call_loaded<management::get_accounting_stats>("nvmlDeviceGetAccountingStats", p0, p1, p2); }
inline ManagementStatus get_accounting_pids(ManagedDevice p0, unsigned* p1, unsigned* p2) { return detail::call_loaded<management::get_accounting_pids>("nvmlDeviceGetAccountingPids", p0, p1, p2); }
inline ManagementStatus get_accounting_buffer_size(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_accounting_buffer_size>("nvmlDeviceGetAccountingBufferSize", p0, p1); }
inline ManagementStatus get_retired_pages(ManagedDevice p0, PageRetirementCause p1, unsigned* p2, unsigned long long* p3) { return detail::call_loaded<management::get_retired_pages>("nvmlDeviceGetRetiredPages", p0, p1, p2, p3); }
inline ManagementStatus get_retired_pages_v2(ManagedDevice p0, PageRetirementCause p1, unsigned* p2, unsigned long long* p3, unsigned long long* p4) { return detail::call_loaded<management::get_retired_pages_v2>("nvmlDeviceGetRetiredPages_v2", p0, p1, p2, p3, p4); }
inline ManagementStatus get_retired_pages_pending_status(ManagedDevice p0, EnableState* p1) { return detail::call_loaded<management::get_retired_pages_pending_status>("nvmlDeviceGetRetiredPagesPendingStatus", p0, p1); }
inline ManagementStatus get_remapped_rows(ManagedDevice p0, unsigned* p1, unsigned* p2, unsigned* p3, unsigned* p4) { return detail::call_loaded<management::get_remapped_rows>("nvmlDeviceGetRemappedRows", p0, p1, p2, p3, p4); }
inline ManagementStatus get_row_remapper_histogram(ManagedDevice p0, RowRemapperHistogramValues* p1) { return detail::call_loaded<management::get_row_remapper_histogram>("nvmlDeviceGetRowRemapperHistogram", p0, p1); }
inline ManagementStatus get_architecture(ManagedDevice p0, DeviceArchitecture* p1) { return detail::call_loaded<management::get_architecture>("nvmlDeviceGetArchitecture", p0, p1); }
inline ManagementStatus get_clk_mon_status(ManagedDevice p0, ClkMonStatus* p1) { return detail::call_loaded<management::get_clk_mon_status>("nvmlDeviceGetClkMonStatus", p0, p1); }
inline ManagementStatus get_process_utilization(ManagedDevice p0, ProcessUtilizationSample* p1, unsigned* p2, unsigned long long p3) { return detail::call_loaded<management::get_process_utilization>("nvmlDeviceGetProcessUtilization", p0, p1, p2, p3); }
inline ManagementStatus get_processes_utilization_info(ManagedDevice p0, ProcessesUtilizationInfo* p1) { return detail::call_loaded<management::get_processes_utilization_info>("nvmlDeviceGetProcessesUtilizationInfo", p0, p1); }
inline ManagementStatus get_platform_info(ManagedDevice p0, PlatformInfo* p1) { return detail::call_loaded<management::get_platform_info>("nvmlDeviceGetPlatformInfo", p0, p1); }
inline ManagementStatus unit_set_led_state(Unit p0, LedColor p1) { return detail::call_loaded<management::unit_set_led_state>("nvmlUnitSetLedState", p0, p1); }
inline ManagementStatus set_persistence_mode(ManagedDevice p0, EnableState p1) { return detail::call_loaded<management::set_persistence_mode>("nvmlDeviceSetPersistenceMode", p0, p1); }
inline ManagementStatus set_compute_mode(ManagedDevice p0, ComputeMode p1) { return detail::call_loaded<management::set_compute_mode>("nvmlDeviceSetComputeMode", p0, p1); }
inline ManagementStatus set_ecc_mode(ManagedDevice p0, EnableState p1) { return detail::call_loaded<management::set_ecc_mode>("nvmlDeviceSetEccMode", p0, p1); }
inline ManagementStatus clear_ecc_error_counts(ManagedDevice p0, EccCounterType p1) { return detail::call_loaded<management::clear_ecc_error_counts>("nvmlDeviceClearEccErrorCounts", p0, p1); }
inline ManagementStatus set_driver_model(ManagedDevice p0, DriverModel p1, unsigned p2) { return detail::call_loaded<management::set_driver_model>("nvmlDeviceSetDriverModel", p0, p1, p2); }
inline ManagementStatus set_gpu_locked_clocks(ManagedDevice p0, unsigned p1, unsigned p2) { return detail::call_loaded<management::set_gpu_locked_clocks>("nvmlDeviceSetGpuLockedClocks", p0, p1, p2); }
inline ManagementStatus reset_gpu_locked_clocks(ManagedDevice p0) { return detail::call_loaded<management::reset_gpu_locked_clocks>("nvmlDeviceResetGpuLockedClocks", p0); }
inline ManagementStatus set_memory_locked_clocks(ManagedDevice p0, unsigned p1, unsigned p2) { return detail::call_loaded<management::set_memory_locked_clocks>("nvmlDeviceSetMemoryLockedClocks", p0, p1, p2); }
inline ManagementStatus reset_memory_locked_clocks(ManagedDevice p0) { return detail::call_loaded<management::reset_memory_locked_clocks>("nvmlDeviceResetMemoryLockedClocks", p0); }
inline ManagementStatus set_applications_clocks(ManagedDevice p0, unsigned p1, unsigned p2) { return detail::call_loaded<management::set_applications_clocks>("nvmlDeviceSetApplicationsClocks", p0, p1, p2); }
inline ManagementStatus reset_applications_clocks(ManagedDevice p0) { return detail::call_loaded<management::reset_applications_clocks>("nvmlDeviceResetApplicationsClocks", p0); }
inline ManagementStatus set_auto_boosted_clocks_enabled(ManagedDevice p0, EnableState p1) { return detail::call_loaded<management::set_auto_boosted_clocks_enabled>("nvmlDeviceSetAutoBoostedClocksEnabled", p0, p1); }
inline ManagementStatus set_default_auto_boosted_clocks_enabled(ManagedDevice p0, EnableState p1, unsigned p2) { return detail::call_loaded<management::set_default_auto_boosted_clocks_enabled>("nvmlDeviceSetDefaultAutoBoostedClocksEnabled", p0, p1, p2); }
inline ManagementStatus set_default_fan_speed_v2(ManagedDevice p0, unsigned p1) { return detail::call_loaded<management::set_default_fan_speed_v2>("nvmlDeviceSetDefaultFanSpeed_v2", p0, p1); }
inline ManagementStatus set_fan_control_policy(ManagedDevice p0, unsigned p1, FanControlPolicy p2) { return detail::call_loaded<management::set_fan_control_policy>("nvmlDeviceSetFanControlPolicy", p0, p1, p2); }
inline ManagementStatus set_temperature_threshold(ManagedDevice p0, TemperatureThresholds p1, int* p2) { return detail::call_loaded<management::set_temperature_threshold>("nvmlDeviceSetTemperatureThreshold", p0, p1, p2); }
inline ManagementStatus set_power_management_limit(ManagedDevice p0, unsigned p1) { return detail::call_loaded<management::set_power_management_limit>("nvmlDeviceSetPowerManagementLimit", p0, p1); }
inline ManagementStatus set_gpu_operation_mode(ManagedDevice p0, GpuOperationMode p1) { return detail::call_loaded<management::set_gpu_operation_mode>("nvmlDeviceSetGpuOperationMode", p0, p1); }
inline ManagementStatus set_api_restriction(ManagedDevice p0, RestrictedAPI p1, EnableState p2) { return detail::call_loaded<management::set_api_restriction>("nvmlDeviceSetAPIRestriction", p0, p1, p2); }
inline ManagementStatus set_fan_speed_v2(ManagedDevice p0, unsigned p1, unsigned p2) { return detail::call_loaded<management::set_fan_speed_v2>("nvmlDeviceSetFanSpeed_v2", p0, p1, p2); }
inline ManagementStatus set_gpc_clk_vf_offset(ManagedDevice p0, int p1) { return detail::call_loaded<management::set_gpc_clk_vf_offset>("nvmlDeviceSetGpcClkVfOffset", p0, p1); }
inline ManagementStatus set_mem_clk_vf_offset(ManagedDevice p0, int p1) { return detail::call_loaded<management::set_mem_clk_vf_offset>("nvmlDeviceSetMemClkVfOffset", p0, p1); }
inline ManagementStatus set_accounting_mode(ManagedDevice p0, EnableState p1) { return detail::call_loaded<management::set_accounting_mode>("nvmlDeviceSetAccountingMode", p0, p1); }
inline ManagementStatus clear_accounting_pids(ManagedDevice p0) { return detail::call_loaded<management::clear_accounting_pids>("nvmlDeviceClearAccountingPids", p0); }
inline ManagementStatus set_power_management_limit_v2(ManagedDevice p0, PowerValueV2* p1) { return detail::call_loaded<management::set_power_management_limit_v2>("nvmlDeviceSetPowerManagementLimit_v2", p0, p1); }
inline ManagementStatus get_nv_link_state(ManagedDevice p0, unsigned p1, EnableState* p2) { return detail::call_loaded<management::get_nv_link_state>("nvmlDeviceGetNvLinkState", p0, p1, p2); }
inline ManagementStatus get_nv_link_version(ManagedDevice p0, unsigned p1, unsigned* p2) { return detail::call_loaded<management::get_nv_link_version>("nvmlDeviceGetNvLinkVersion", p0, p1, p2); }
inline ManagementStatus get_nv_link_capability(ManagedDevice p0, unsigned p1, NvLinkCapability p2, unsigned* p3) { return detail::call_loaded<management::get_nv_link_capability>("nvmlDeviceGetNvLinkCapability", p0, p1, p2, p3); }
inline ManagementStatus get_nv_link_remote_pci_info(ManagedDevice p0, unsigned p1, PciInfo* p2) { return detail::call_loaded<management::get_nv_link_remote_pci_info>("nvmlDeviceGetNvLinkRemotePciInfo_v2", p0, p1, p2); }
inline ManagementStatus get_nv_link_error_counter(ManagedDevice p0, unsigned p1, NvLinkErrorCounter p2, unsigned long long* p3) { return detail::call_loaded<management::get_nv_link_error_counter>("nvmlDeviceGetNvLinkErrorCounter", p0, p1, p2, p3); }
inline ManagementStatus reset_nv_link_error_counters(ManagedDevice p0, unsigned p1) { return detail::call_loaded<management::reset_nv_link_error_counters>("nvmlDeviceResetNvLinkErrorCounters", p0, p1); }
inline ManagementStatus set_nv_link_utilization_control(ManagedDevice p0, unsigned p1, unsigned p2, NvLinkUtilizationControl* p3, unsigned p4) { return detail::call_loaded<management::set_nv_link_utilization_control>("nvmlDeviceSetNvLinkUtilizationControl", p0, p1, p2, p3, p4); }
inline ManagementStatus get_nv_link_utilization_control(ManagedDevice p0, unsigned p1, unsigned p2, NvLinkUtilizationControl* p3) { return detail::call_loaded<management::get_nv_link_utilization_control>("nvmlDeviceGetNvLinkUtilizationControl", p0, p1, p2, p3); }
inline ManagementStatus get_nv_link_utilization_counter(ManagedDevice p0, unsigned p1, unsigned p2, unsigned long long* p3, unsigned long long* p4) { return detail::call_loaded<management::get_nv_link_utilization_counter>("nvmlDeviceGetNvLinkUtilizationCounter", p0, p1, p2, p3, p4); }
inline ManagementStatus freeze_nv_link_utilization_counter(ManagedDevice p0, unsigned p1, unsigned p2, EnableState p3) { return detail::call_loaded<management::freeze_nv_link_utilization_counter>("nvmlDeviceFreezeNvLinkUtilizationCounter", p0, p1, p2, p3); }
inline ManagementStatus reset_nv_link_utilization_counter(ManagedDevice p0, unsigned p1, unsigned p2) { return detail::call_loaded<management::reset_nv_link_utilization_counter>("nvmlDeviceResetNvLinkUtilizationCounter", p0, p1, p2); }
inline ManagementStatus get_nv_link_remote_device_type(ManagedDevice p0, unsigned p1, IntNvLinkDeviceType* p2) { return detail::call_loaded<management::get_nv_link_remote_device_type>("nvmlDeviceGetNvLinkRemoteDeviceType", p0, p1, p2); }
inline ManagementStatus set_nv_link_device_low_power_threshold(ManagedDevice p0, NvLinkPowerThres* p1) { return detail::call_loaded<management::set_nv_link_device_low_power_threshold>("nvmlDeviceSetNvLinkDeviceLowPowerThreshold", p0, p1); }
inline ManagementStatus system_set_nvlink_bw_mode(unsigned p0) { return detail::call_loaded<management::system_set_nvlink_bw_mode>("nvmlSystemSetNvlinkBwMode", p0); }
inline ManagementStatus system_get_nvlink_bw_mode(unsigned* p0) { return detail::call_loaded<management::system_get_nvlink_bw_mode>("nvmlSystemGetNvlinkBwMode", p0); }
inline ManagementStatus get_nvlink_supported_bw_modes(ManagedDevice p0, NvlinkSupportedBwModes* p1) { return detail::call_loaded<management::get_nvlink_supported_bw_modes>("nvmlDeviceGetNvlinkSupportedBwModes", p0, p1); }
inline ManagementStatus get_nvlink_bw_mode(ManagedDevice p0, NvlinkGetBwMode* p1) { return detail::call_loaded<management::get_nvlink_bw_mode>("nvmlDeviceGetNvlinkBwMode", p0, p1); }
inline ManagementStatus set_nvlink_bw_mode(ManagedDevice p0, NvlinkSetBwMode* p1) { return detail::call_loaded<management::set_nvlink_bw_mode>("nvmlDeviceSetNvlinkBwMode", p0, p1); }
inline ManagementStatus event_set_create(EventSet* p0) { return detail::call_loaded<management::event_set_create>("nvmlEventSetCreate", p0); }
inline ManagementStatus register_events(ManagedDevice p0, unsigned long long p1, EventSet p2) { return detail::call_loaded<management::register_events>("nvmlDeviceRegisterEvents", p0, p1, p2); }
inline ManagementStatus get_supported_event_types(ManagedDevice p0, unsigned long long* p1) { return detail::call_loaded<management::get_supported_event_types>("nvmlDeviceGetSupportedEventTypes", p0, p1); }
inline ManagementStatus event_set_wait(EventSet p0, EventData* p1, unsigned p2) { return detail::call_loaded<management::event_set_wait>("nvmlEventSetWait_v2", p0, p1, p2); }
inline ManagementStatus event_set_free(EventSet p0) { return detail::call_loaded<management::event_set_free>("nvmlEventSetFree", p0); }
inline ManagementStatus modify_drain_state(PciInfo* p0, EnableState p1) { return detail::call_loaded<management::modify_drain_state>("nvmlDeviceModifyDrainState", p0, p1); }
inline ManagementStatus query_drain_state(PciInfo* p0, EnableState* p1) { return detail::call_loaded<management::query_drain_state>("nvmlDeviceQueryDrainState", p0, p1); }
inline ManagementStatus remove_gpu(PciInfo* p0, DetachGpuState p1, PcieLinkState p2) { return detail::call_loaded<management::remove_gpu>("nvmlDeviceRemoveGpu_v2", p0, p1, p2); }
inline ManagementStatus discover_gpus(PciInfo* p0) { return detail::call_loaded<management::discover_gpus>("nvmlDeviceDiscoverGpus", p0); }
inline ManagementStatus get_field_values(ManagedDevice p0, int p1, FieldValue* p2) { return detail::call_loaded<management::get_field_values>("nvmlDeviceGetFieldValues", p0, p1, p2); }
inline ManagementStatus clear_field_values(ManagedDevice p0, int p1, FieldValue* p2) { return detail::call_loaded<management::clear_field_values>("nvmlDeviceClearFieldValues", p0, p1, p2); }
inline ManagementStatus get_virtualization_mode(ManagedDevice p0, GpuVirtualizationMode* p1) { return detail::call_loaded<management::get_virtualization_mode>("nvmlDeviceGetVirtualizationMode", p0, p1); }
inline ManagementStatus set_virtualization_mode(ManagedDevice p0, GpuVirtualizationMode p1) { return detail::call_loaded<management::set_virtualization_mode>("nvmlDeviceSetVirtualizationMode", p0, p1); }
inline ManagementStatus get_pgpu_metadata_string(ManagedDevice p0, char* p1, unsigned* p2) { return detail::call_loaded<management::get_pgpu_metadata_string>("nvmlDeviceGetPgpuMetadataString", p0, p1, p2); }
inline ManagementStatus get_blacklist_device_count(unsigned* p0) { return detail::call_loaded<management::get_blacklist_device_count>("nvmlGetExcludedDeviceCount", p0); }
inline ManagementStatus get_blacklist_device_info_by_index(unsigned p0, ExcludedDeviceInfo* p1) { return detail::call_loaded<management::get_blacklist_device_info_by_index>("nvmlGetExcludedDeviceInfoByIndex", p0, p1); }
inline ManagementStatus set_mig_mode(ManagedDevice p0, unsigned p1, ManagementStatus* p2) { return detail::call_loaded<management::set_mig_mode>("nvmlDeviceSetMigMode", p0, p1, p2); }
inline ManagementStatus get_mig_mode(ManagedDevice p0, unsigned* p1, unsigned* p2) { return detail::call_loaded<management::get_mig_mode>("nvmlDeviceGetMigMode", p0, p1, p2); }
inline ManagementStatus get_gpu_instance_profile_info(ManagedDevice p0, unsigned p1, GpuInstanceProfileInfo* p2) { return detail::call_loaded<management::get_gpu_instance_profile_info>("nvmlDeviceGetGpuInstanceProfileInfo", p0, p1, p2); }
inline ManagementStatus get_gpu_instance_profile_info_v(ManagedDevice p0, unsigned p1, GpuInstanceProfileInfoV2* p2) { return detail::call_loaded<management::get_gpu_instance_profile_info_v>("nvmlDeviceGetGpuInstanceProfileInfoV", p0, p1, p2); }
inline ManagementStatus get_gpu_instance_possible_placements(ManagedDevice p0, unsigned p1, GpuInstancePlacement* p2, unsigned* p3) { return detail::call_loaded<management::get_gpu_instance_possible_placements>("nvmlDeviceGetGpuInstancePossiblePlacements_v2", p0, p1, p2, p3); }
inline ManagementStatus get_gpu_instance_remaining_capacity(ManagedDevice p0, unsigned p1, unsigned* p2) { return detail::call_loaded<management::get_gpu_instance_remaining_capacity>("nvmlDeviceGetGpuInstanceRemainingCapacity", p0, p1, p2); }
inline ManagementStatus create_gpu_instance(ManagedDevice p0, unsigned p1, GpuInstance* p2) { return detail::call_loaded<management::create_gpu_instance>("nvmlDeviceCreateGpuInstance", p0, p1, p2); }
inline ManagementStatus create_gpu_instance_with_placement(ManagedDevice p0, unsigned p1, const GpuInstancePlacement* p2, GpuInstance* p3) { return detail::call_loaded<management::create_gpu_instance_with_placement>("nvmlDeviceCreateGpuInstanceWithPlacement", p0, p1, p2, p3); }
inline ManagementStatus gpu_instance_destroy(GpuInstance p0) { return detail::call_loaded<management::gpu_instance_destroy>("nvmlGpuInstanceDestroy", p0); }
inline ManagementStatus get_gpu_instances(ManagedDevice p0, unsigned p1, GpuInstance* p2, unsigned* p3) { return detail::call_loaded<management::get_gpu_instances>("nvmlDeviceGetGpuInstances", p0, p1, p2, p3); }
inline ManagementStatus get_gpu_instance_by_id(ManagedDevice p0, unsigned p1, GpuInstance* p2) { return detail::call_loaded<management::get_gpu_instance_by_id>("nvmlDeviceGetGpuInstanceById", p0, p1, p2); }
inline ManagementStatus gpu_instance_get_info(GpuInstance p0, GpuInstanceInfo* p1) { return detail::call_loaded<management::gpu_instance_get_info>("nvmlGpuInstanceGetInfo", p0, p1); }
inline ManagementStatus gpu_instance_get_compute_instance_profile_info(GpuInstance p0, unsigned p1, unsigned p2, ComputeInstanceProfileInfo* p3) { return detail::call_loaded<management::gpu_instance_get_compute_instance_profile_info>("nvmlGpuInstanceGetComputeInstanceProfileInfo", p0, p1, p2, p3); }
inline ManagementStatus gpu_instance_get_compute_instance_profile_info_v(GpuInstance p0, unsigned p1, unsigned p2, ComputeInstanceProfileInfoV2* p3) { return detail::call_loaded<management::gpu_instance_get_compute_instance_profile_info_v>("nvmlGpuInstanceGetComputeInstanceProfileInfoV", p0, p1, p2, p3); }
inline ManagementStatus gpu_instance_get_compute_instance_remaining_capacity(GpuInstance p0, unsigned p1, unsigned* p2) { return detail::call_loaded<management::gpu_instance_get_compute_instance_remaining_capacity>("nvmlGpuInstanceGetComputeInstanceRemainingCapacity", p0, p1, p2); }
inline ManagementStatus gpu_instance_get_compute_instance_possible_placements(GpuInstance p0, unsigned p1, ComputeInstancePlacement* p2, unsigned* p3) { return detail::call_loaded<management::gpu_instance_get_compute_instance_possible_placements>("nvmlGpuInstanceGetComputeInstancePossiblePlacements", p0, p1, p2, p3); }
inline ManagementStatus gpu_instance_create_compute_instance(GpuInstance p0, unsigned p1, ComputeInstance* p2) { return detail::call_loaded<management::gpu_instance_create_compute_instance>("nvmlGpuInstanceCreateComputeInstance", p0, p1, p2); }
inline ManagementStatus gpu_instance_create_compute_instance_with_placement(GpuInstance p0, unsigned p1, const ComputeInstancePlacement* p2, ComputeInstance* p3) { return detail::call_loaded<management::gpu_instance_create_compute_instance_with_placement>("nvmlGpuInstanceCreateComputeInstanceWithPlacement", p0, p1, p2, p3); }
inline ManagementStatus compute_instance_destroy(ComputeInstance p0) { return detail::call_loaded<management::compute_instance_destroy>("nvmlComputeInstanceDestroy", p0); }
inline ManagementStatus gpu_instance_get_compute_instances(GpuInstance p0, unsigned p1, ComputeInstance* p2, unsigned* p3) { return detail::call_loaded<management::gpu_instance_get_compute_instances>("nvmlGpuInstanceGetComputeInstances", p0, p1, p2, p3); }
inline ManagementStatus gpu_instance_get_compute_instance_by_id(GpuInstance p0, unsigned p1, ComputeInstance* p2) { return detail::call_loaded<management::gpu_instance_get_compute_instance_by_id>("nvmlGpuInstanceGetComputeInstanceById", p0, p1, p2); }
inline ManagementStatus compute_instance_get_info(ComputeInstance p0, ComputeInstanceInfo* p1) { return detail::call_loaded<management::compute_instance_get_info>("nvmlComputeInstanceGetInfo_v2", p0, p1); }
inline ManagementStatus is_mig_device_handle(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::is_mig_device_handle>("nvmlDeviceIsMigDeviceHandle", p0, p1); }
inline ManagementStatus get_gpu_instance_id(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_gpu_instance_id>("nvmlDeviceGetGpuInstanceId", p0, p1); }
inline ManagementStatus get_compute_instance_id(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_compute_instance_id>("nvmlDeviceGetComputeInstanceId", p0, p1); }
inline ManagementStatus get_max_mig_device_count(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::get_max_mig_device_count>("nvmlDeviceGetMaxMigDeviceCount", p0, p1); }
inline ManagementStatus get_mig_device_handle_by_index(ManagedDevice p0, unsigned p1, ManagedDevice* p2) { return detail::call_loaded<management::get_mig_device_handle_by_index>("nvmlDeviceGetMigDeviceHandleByIndex", p0, p1, p2); }
inline ManagementStatus get_device_handle_from_mig_device_handle(ManagedDevice p0, ManagedDevice* p1) { return detail::call_loaded<management::get_device_handle_from_mig_device_handle>("nvmlDeviceGetDeviceHandleFromMigDeviceHandle", p0, p1); }
inline ManagementStatus gpm_metrics_get(GpmMetricsGet* p0) { return detail::call_loaded<management::gpm_metrics_get>("nvmlGpmMetricsGet", p0); }
inline ManagementStatus gpm_sample_free(GpmSample p0) { return detail::call_loaded<management::gpm_sample_free>("nvmlGpmSampleFree", p0); }
inline ManagementStatus gpm_sample_alloc(GpmSample* p0) { return detail::call_loaded<management::gpm_sample_alloc>("nvmlGpmSampleAlloc", p0); }
inline ManagementStatus gpm_sample_get(ManagedDevice p0, GpmSample p1) { return detail::call_loaded<management::gpm_sample_get>("nvmlGpmSampleGet", p0, p1); }
inline ManagementStatus gpm_mig_sample_get(ManagedDevice p0, unsigned p1, GpmSample p2) { return detail::call_loaded<management::gpm_mig_sample_get>("nvmlGpmMigSampleGet", p0, p1, p2); }
inline ManagementStatus gpm_query_device_support(ManagedDevice p0, GpmSupport* p1) { return detail::call_loaded<management::gpm_query_device_support>("nvmlGpmQueryDeviceSupport", p0, p1); }
inline ManagementStatus gpm_query_if_streaming_enabled(ManagedDevice p0, unsigned* p1) { return detail::call_loaded<management::gpm_query_if_streaming_enabled>("nvmlGpmQueryIfStreamingEnabled", p0, p1); }
inline ManagementStatus gpm_set_streaming_enabled(ManagedDevice p0, unsigned p1) { return detail::call_loaded<management::gpm_set_streaming_enabled>("nvmlGpmSetStreamingEnabled", p0, p1); }
inline ManagementStatus get_capabilities(ManagedDevice p0, DeviceCapabilities* p1) { return detail::call_loaded<management::get_capabilities>("nvmlDeviceGetCapabilities", p0, p1); }
inline ManagementStatus workload_power_profile_get_profiles_info(ManagedDevice p0, WorkloadPowerProfileProfilesInfo* p1) { return detail::call_loaded<management::workload_power_profile_get_profiles_info>("nvmlDeviceWorkloadPowerProfileGetProfilesInfo", p0, p1); }
inline ManagementStatus workload_power_profile_get_current_profiles(ManagedDevice p0, WorkloadPowerProfileCurrentProfiles* p1) { return detail::call_loaded<management::workload_power_profile_get_current_profiles>("nvmlDeviceWorkloadPowerProfileGetCurrentProfiles", p0, p1); }
inline ManagementStatus workload_power_profile_set_requested_profiles(ManagedDevice p0, WorkloadPowerProfileRequestedProfiles* p1) { return detail::call_loaded<management::workload_power_profile_set_requested_profiles>("nvmlDeviceWorkloadPowerProfileSetRequestedProfiles", p0, p1); }
inline ManagementStatus workload_power_profile_clear_requested_profiles(ManagedDevice p0, WorkloadPowerProfileRequestedProfiles* p1) { return detail::call_loaded<management::workload_power_profile_clear_requested_profiles>("nvmlDeviceWorkloadPowerProfileClearRequestedProfiles", p0, p1); }
inline ManagementStatus power_smoothing_activate_preset_profile(ManagedDevice p0, PowerSmoothingProfile* p1) { return detail::call_loaded<management::power_smoothing_activate_preset_profile>("nvmlDevicePowerSmoothingActivatePresetProfile", p0, p1); }
inline ManagementStatus power_smoothing_update_preset_profile_param(ManagedDevice p0, PowerSmoothingProfile* p1) { return detail::call_loaded<management::power_smoothing_update_preset_profile_param>("nvmlDevicePowerSmoothingUpdatePresetProfileParam", p0, p1); }
inline ManagementStatus power_smoothing_set_state(ManagedDevice p0, PowerSmoothingState* p1) { return detail::call_loaded<management::power_smoothing_set_state>("nvmlDevicePowerSmoothingSetState", p0, p1); }

}  // namespace management
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
