// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The functions of <kp/c/management_queries.h>.
#include <kp/detail/config.hpp>

#if 1
#include <kp/c/management_queries.h>

extern "C" {
#undef kp_management_init_with_flags
kp_ManagementStatus kp_management_init_with_flags(unsigned p0) { return kp::management::init_with_flags(p0); }
#undef kp_management_system_get_driver_version
kp_ManagementStatus kp_management_system_get_driver_version(char* p0, unsigned p1) { return kp::management::system_get_driver_version(p0, p1); }
#undef kp_management_system_get_nvml_version
kp_ManagementStatus kp_management_system_get_nvml_version(char* p0, unsigned p1) { return kp::management::system_get_nvml_version(p0, p1); }
#undef kp_management_system_get_cuda_driver_version
kp_ManagementStatus kp_management_system_get_cuda_driver_version(int* p0) { return kp::management::system_get_cuda_driver_version(p0); }
#undef kp_management_system_get_cuda_driver_version_v2
kp_ManagementStatus kp_management_system_get_cuda_driver_version_v2(int* p0) { return kp::management::system_get_cuda_driver_version_v2(p0); }
#undef kp_management_system_get_process_name
kp_ManagementStatus kp_management_system_get_process_name(unsigned p0, char* p1, unsigned p2) { return kp::management::system_get_process_name(p0, p1, p2); }
#undef kp_management_system_get_hic_version
kp_ManagementStatus kp_management_system_get_hic_version(unsigned* p0, kp_management_HwbcEntry* p1) { return kp::management::system_get_hic_version(p0, p1); }
#undef kp_management_system_get_topology_gpu_set
kp_ManagementStatus kp_management_system_get_topology_gpu_set(unsigned p0, unsigned* p1, kp_ManagedDevice* p2) { return kp::management::system_get_topology_gpu_set(p0, p1, p2); }
#undef kp_management_system_get_driver_branch
kp_ManagementStatus kp_management_system_get_driver_branch(kp_management_SystemDriverBranchInfo* p0, unsigned p1) { return kp::management::system_get_driver_branch(p0, p1); }
#undef kp_management_unit_get_count
kp_ManagementStatus kp_management_unit_get_count(unsigned* p0) { return kp::management::unit_get_count(p0); }
#undef kp_management_unit_get_handle_by_index
kp_ManagementStatus kp_management_unit_get_handle_by_index(unsigned p0, kp_management_Unit* p1) { return kp::management::unit_get_handle_by_index(p0, p1); }
#undef kp_management_unit_get_unit_info
kp_ManagementStatus kp_management_unit_get_unit_info(kp_management_Unit p0, kp_management_UnitInfo* p1) { return kp::management::unit_get_unit_info(p0, p1); }
#undef kp_management_unit_get_led_state
kp_ManagementStatus kp_management_unit_get_led_state(kp_management_Unit p0, kp_management_LedState* p1) { return kp::management::unit_get_led_state(p0, p1); }
#undef kp_management_unit_get_psu_info
kp_ManagementStatus kp_management_unit_get_psu_info(kp_management_Unit p0, kp_management_PSUInfo* p1) { return kp::management::unit_get_psu_info(p0, p1); }
#undef kp_management_unit_get_temperature
kp_ManagementStatus kp_management_unit_get_temperature(kp_management_Unit p0, unsigned p1, unsigned* p2) { return kp::management::unit_get_temperature(p0, p1, p2); }
#undef kp_management_unit_get_fan_speed_info
kp_ManagementStatus kp_management_unit_get_fan_speed_info(kp_management_Unit p0, kp_management_UnitFanSpeeds* p1) { return kp::management::unit_get_fan_speed_info(p0, p1); }
#undef kp_management_unit_get_devices
kp_ManagementStatus kp_management_unit_get_devices(kp_management_Unit p0, unsigned* p1, kp_ManagedDevice* p2) { return kp::management::unit_get_devices(p0, p1, p2); }
#undef kp_management_get_attributes
kp_ManagementStatus kp_management_get_attributes(kp_ManagedDevice p0, kp_management_DeviceAttributes* p1) { return kp::management::get_attributes(p0, p1); }
#undef kp_management_get_handle_by_serial
kp_ManagementStatus kp_management_get_handle_by_serial(const char* p0, kp_ManagedDevice* p1) { return kp::management::get_handle_by_serial(p0, p1); }
#undef kp_management_get_handle_by_uuid
kp_ManagementStatus kp_management_get_handle_by_uuid(const char* p0, kp_ManagedDevice* p1) { return kp::management::get_handle_by_uuid(p0, p1); }
#undef kp_management_get_brand
kp_ManagementStatus kp_management_get_brand(kp_ManagedDevice p0, kp_management_BrandType* p1) { return kp::management::get_brand(p0, p1); }
#undef kp_management_get_index
kp_ManagementStatus kp_management_get_index(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_index(p0, p1); }
#undef kp_management_get_serial
kp_ManagementStatus kp_management_get_serial(kp_ManagedDevice p0, char* p1, unsigned p2) { return kp::management::get_serial(p0, p1, p2); }
#undef kp_management_get_module_id
kp_ManagementStatus kp_management_get_module_id(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_module_id(p0, p1); }
#undef kp_management_get_c2c_mode_info_v
kp_ManagementStatus kp_management_get_c2c_mode_info_v(kp_ManagedDevice p0, kp_management_C2cModeInfoV1* p1) { return kp::management::get_c2c_mode_info_v(p0, p1); }
#undef kp_management_get_memory_affinity
kp_ManagementStatus kp_management_get_memory_affinity(kp_ManagedDevice p0, unsigned p1, unsigned long* p2, kp_management_AffinityScope p3) { return kp::management::get_memory_affinity(p0, p1, p2, p3); }
#undef kp_management_get_cpu_affinity_within_scope
kp_ManagementStatus kp_management_get_cpu_affinity_within_scope(kp_ManagedDevice p0, unsigned p1, unsigned long* p2, kp_management_AffinityScope p3) { return kp::management::get_cpu_affinity_within_scope(p0, p1, p2, p3); }
#undef kp_management_get_cpu_affinity
kp_ManagementStatus kp_management_get_cpu_affinity(kp_ManagedDevice p0, unsigned p1, unsigned long* p2) { return kp::management::get_cpu_affinity(p0, p1, p2); }
#undef kp_management_set_cpu_affinity
kp_ManagementStatus kp_management_set_cpu_affinity(kp_ManagedDevice p0) { return kp::management::set_cpu_affinity(p0); }
#undef kp_management_clear_cpu_affinity
kp_ManagementStatus kp_management_clear_cpu_affinity(kp_ManagedDevice p0) { return kp::management::clear_cpu_affinity(p0); }
#undef kp_management_get_numa_node_id
kp_ManagementStatus kp_management_get_numa_node_id(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_numa_node_id(p0, p1); }
#undef kp_management_get_topology_common_ancestor
kp_ManagementStatus kp_management_get_topology_common_ancestor(kp_ManagedDevice p0, kp_ManagedDevice p1, kp_management_GpuTopologyLevel* p2) { return kp::management::get_topology_common_ancestor(p0, p1, p2); }
#undef kp_management_get_topology_nearest_gpus
kp_ManagementStatus kp_management_get_topology_nearest_gpus(kp_ManagedDevice p0, kp_management_GpuTopologyLevel p1, unsigned* p2, kp_ManagedDevice* p3) { return kp::management::get_topology_nearest_gpus(p0, p1, p2, p3); }
#undef kp_management_get_p2_p_status
kp_ManagementStatus kp_management_get_p2_p_status(kp_ManagedDevice p0, kp_ManagedDevice p1, kp_management_GpuP2PCapsIndex p2, kp_management_GpuP2PStatus* p3) { return kp::management::get_p2_p_status(p0, p1, p2, p3); }
#undef kp_management_get_uuid
kp_ManagementStatus kp_management_get_uuid(kp_ManagedDevice p0, char* p1, unsigned p2) { return kp::management::get_uuid(p0, p1, p2); }
#undef kp_management_get_minor_number
kp_ManagementStatus kp_management_get_minor_number(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_minor_number(p0, p1); }
#undef kp_management_get_board_part_number
kp_ManagementStatus kp_management_get_board_part_number(kp_ManagedDevice p0, char* p1, unsigned p2) { return kp::management::get_board_part_number(p0, p1, p2); }
#undef kp_management_get_inforom_version
kp_ManagementStatus kp_management_get_inforom_version(kp_ManagedDevice p0, kp_management_InforomObject p1, char* p2, unsigned p3) { return kp::management::get_inforom_version(p0, p1, p2, p3); }
#undef kp_management_get_inforom_image_version
kp_ManagementStatus kp_management_get_inforom_image_version(kp_ManagedDevice p0, char* p1, unsigned p2) { return kp::management::get_inforom_image_version(p0, p1, p2); }
#undef kp_management_get_inforom_configuration_checksum
kp_ManagementStatus kp_management_get_inforom_configuration_checksum(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_inforom_configuration_checksum(p0, p1); }
#undef kp_management_validate_inforom
kp_ManagementStatus kp_management_validate_inforom(kp_ManagedDevice p0) { return kp::management::validate_inforom(p0); }
#undef kp_management_get_last_bbx_flush_time
kp_ManagementStatus kp_management_get_last_bbx_flush_time(kp_ManagedDevice p0, unsigned long long* p1, unsigned long* p2) { return kp::management::get_last_bbx_flush_time(p0, p1, p2); }
#undef kp_management_get_display_mode
kp_ManagementStatus kp_management_get_display_mode(kp_ManagedDevice p0, kp_management_EnableState* p1) { return kp::management::get_display_mode(p0, p1); }
#undef kp_management_get_display_active
kp_ManagementStatus kp_management_get_display_active(kp_ManagedDevice p0, kp_management_EnableState* p1) { return kp::management::get_display_active(p0, p1); }
#undef kp_management_get_persistence_mode
kp_ManagementStatus kp_management_get_persistence_mode(kp_ManagedDevice p0, kp_management_EnableState* p1) { return kp::management::get_persistence_mode(p0, p1); }
#undef kp_management_get_pci_info_ext
kp_ManagementStatus kp_management_get_pci_info_ext(kp_ManagedDevice p0, kp_management_PciInfoExt* p1) { return kp::management::get_pci_info_ext(p0, p1); }
#undef kp_management_get_pci_info
kp_ManagementStatus kp_management_get_pci_info(kp_ManagedDevice p0, kp_management_PciInfo* p1) { return kp::management::get_pci_info(p0, p1); }
#undef kp_management_get_max_pcie_link_generation
kp_ManagementStatus kp_management_get_max_pcie_link_generation(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_max_pcie_link_generation(p0, p1); }
#undef kp_management_get_gpu_max_pcie_link_generation
kp_ManagementStatus kp_management_get_gpu_max_pcie_link_generation(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_gpu_max_pcie_link_generation(p0, p1); }
#undef kp_management_get_max_pcie_link_width
kp_ManagementStatus kp_management_get_max_pcie_link_width(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_max_pcie_link_width(p0, p1); }
#undef kp_management_get_curr_pcie_link_generation
kp_ManagementStatus kp_management_get_curr_pcie_link_generation(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_curr_pcie_link_generation(p0, p1); }
#undef kp_management_get_curr_pcie_link_width
kp_ManagementStatus kp_management_get_curr_pcie_link_width(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_curr_pcie_link_width(p0, p1); }
#undef kp_management_get_pcie_throughput
kp_ManagementStatus kp_management_get_pcie_throughput(kp_ManagedDevice p0, kp_management_PcieUtilCounter p1, unsigned* p2) { return kp::management::get_pcie_throughput(p0, p1, p2); }
#undef kp_management_get_pcie_replay_counter
kp_ManagementStatus kp_management_get_pcie_replay_counter(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_pcie_replay_counter(p0, p1); }
#undef kp_management_get_gpc_clk_vf_offset
kp_ManagementStatus kp_management_get_gpc_clk_vf_offset(kp_ManagedDevice p0, int* p1) { return kp::management::get_gpc_clk_vf_offset(p0, p1); }
#undef kp_management_get_applications_clock
kp_ManagementStatus kp_management_get_applications_clock(kp_ManagedDevice p0, kp_ClockType p1, unsigned* p2) { return kp::management::get_applications_clock(p0, p1, p2); }
#undef kp_management_get_default_applications_clock
kp_ManagementStatus kp_management_get_default_applications_clock(kp_ManagedDevice p0, kp_ClockType p1, unsigned* p2) { return kp::management::get_default_applications_clock(p0, p1, p2); }
#undef kp_management_get_clock
kp_ManagementStatus kp_management_get_clock(kp_ManagedDevice p0, kp_ClockType p1, kp_management_ClockId p2, unsigned* p3) { return kp::management::get_clock(p0, p1, p2, p3); }
#undef kp_management_get_max_customer_boost_clock
kp_ManagementStatus kp_management_get_max_customer_boost_clock(kp_ManagedDevice p0, kp_ClockType p1, unsigned* p2) { return kp::management::get_max_customer_boost_clock(p0, p1, p2); }
#undef kp_management_get_supported_memory_clocks
kp_ManagementStatus kp_management_get_supported_memory_clocks(kp_ManagedDevice p0, unsigned* p1, unsigned* p2) { return kp::management::get_supported_memory_clocks(p0, p1, p2); }
#undef kp_management_get_supported_graphics_clocks
kp_ManagementStatus kp_management_get_supported_graphics_clocks(kp_ManagedDevice p0, unsigned p1, unsigned* p2, unsigned* p3) { return kp::management::get_supported_graphics_clocks(p0, p1, p2, p3); }
#undef kp_management_get_auto_boosted_clocks_enabled
kp_ManagementStatus kp_management_get_auto_boosted_clocks_enabled(kp_ManagedDevice p0, kp_management_EnableState* p1, kp_management_EnableState* p2) { return kp::management::get_auto_boosted_clocks_enabled(p0, p1, p2); }
#undef kp_management_get_fan_speed
kp_ManagementStatus kp_management_get_fan_speed(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_fan_speed(p0, p1); }
#undef kp_management_get_fan_speed_v2
kp_ManagementStatus kp_management_get_fan_speed_v2(kp_ManagedDevice p0, unsigned p1, unsigned* p2) { return kp::management::get_fan_speed_v2(p0, p1, p2); }
#undef kp_management_get_fan_speed_rpm
kp_ManagementStatus kp_management_get_fan_speed_rpm(kp_ManagedDevice p0, kp_management_FanSpeedInfo* p1) { return kp::management::get_fan_speed_rpm(p0, p1); }
#undef kp_management_get_target_fan_speed
kp_ManagementStatus kp_management_get_target_fan_speed(kp_ManagedDevice p0, unsigned p1, unsigned* p2) { return kp::management::get_target_fan_speed(p0, p1, p2); }
#undef kp_management_get_min_max_fan_speed
kp_ManagementStatus kp_management_get_min_max_fan_speed(kp_ManagedDevice p0, unsigned* p1, unsigned* p2) { return kp::management::get_min_max_fan_speed(p0, p1, p2); }
#undef kp_management_get_fan_control_policy_v2
kp_ManagementStatus kp_management_get_fan_control_policy_v2(kp_ManagedDevice p0, unsigned p1, kp_management_FanControlPolicy* p2) { return kp::management::get_fan_control_policy_v2(p0, p1, p2); }
#undef kp_management_get_num_fans
kp_ManagementStatus kp_management_get_num_fans(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_num_fans(p0, p1); }
#undef kp_management_get_temperature
kp_ManagementStatus kp_management_get_temperature(kp_ManagedDevice p0, kp_management_TemperatureSensors p1, unsigned* p2) { return kp::management::get_temperature(p0, p1, p2); }
#undef kp_management_get_cooler_info
kp_ManagementStatus kp_management_get_cooler_info(kp_ManagedDevice p0, kp_management_CoolerInfo* p1) { return kp::management::get_cooler_info(p0, p1); }
#undef kp_management_get_temperature_v
kp_ManagementStatus kp_management_get_temperature_v(kp_ManagedDevice p0, kp_management_Temperature* p1) { return kp::management::get_temperature_v(p0, p1); }
#undef kp_management_get_temperature_threshold
kp_ManagementStatus kp_management_get_temperature_threshold(kp_ManagedDevice p0, kp_management_TemperatureThresholds p1, unsigned* p2) { return kp::management::get_temperature_threshold(p0, p1, p2); }
#undef kp_management_get_margin_temperature
kp_ManagementStatus kp_management_get_margin_temperature(kp_ManagedDevice p0, kp_management_MarginTemperature* p1) { return kp::management::get_margin_temperature(p0, p1); }
#undef kp_management_get_thermal_settings
kp_ManagementStatus kp_management_get_thermal_settings(kp_ManagedDevice p0, unsigned p1, kp_management_GpuThermalSettings* p2) { return kp::management::get_thermal_settings(p0, p1, p2); }
#undef kp_management_get_performance_state
kp_ManagementStatus kp_management_get_performance_state(kp_ManagedDevice p0, kp_management_Pstates* p1) { return kp::management::get_performance_state(p0, p1); }
#undef kp_management_get_current_clocks_event_reasons
kp_ManagementStatus kp_management_get_current_clocks_event_reasons(kp_ManagedDevice p0, unsigned long long* p1) { return kp::management::get_current_clocks_event_reasons(p0, p1); }
#undef kp_management_get_current_clocks_throttle_reasons
kp_ManagementStatus kp_management_get_current_clocks_throttle_reasons(kp_ManagedDevice p0, unsigned long long* p1) { return kp::management::get_current_clocks_throttle_reasons(p0, p1); }
#undef kp_management_get_supported_clocks_event_reasons
kp_ManagementStatus kp_management_get_supported_clocks_event_reasons(kp_ManagedDevice p0, unsigned long long* p1) { return kp::management::get_supported_clocks_event_reasons(p0, p1); }
#undef kp_management_get_supported_clocks_throttle_reasons
kp_ManagementStatus kp_management_get_supported_clocks_throttle_reasons(kp_ManagedDevice p0, unsigned long long* p1) { return kp::management::get_supported_clocks_throttle_reasons(p0, p1); }
#undef kp_management_get_power_state
kp_ManagementStatus kp_management_get_power_state(kp_ManagedDevice p0, kp_management_Pstates* p1) { return kp::management::get_power_state(p0, p1); }
#undef kp_management_get_dynamic_pstates_info
kp_ManagementStatus kp_management_get_dynamic_pstates_info(kp_ManagedDevice p0, kp_management_GpuDynamicPstatesInfo* p1) { return kp::management::get_dynamic_pstates_info(p0, p1); }
#undef kp_management_get_mem_clk_vf_offset
kp_ManagementStatus kp_management_get_mem_clk_vf_offset(kp_ManagedDevice p0, int* p1) { return kp::management::get_mem_clk_vf_offset(p0, p1); }
#undef kp_management_get_min_max_clock_of_p_state
kp_ManagementStatus kp_management_get_min_max_clock_of_p_state(kp_ManagedDevice p0, kp_ClockType p1, kp_management_Pstates p2, unsigned* p3, unsigned* p4) { return kp::management::get_min_max_clock_of_p_state(p0, p1, p2, p3, p4); }
#undef kp_management_get_supported_performance_states
kp_ManagementStatus kp_management_get_supported_performance_states(kp_ManagedDevice p0, kp_management_Pstates* p1, unsigned p2) { return kp::management::get_supported_performance_states(p0, p1, p2); }
#undef kp_management_get_gpc_clk_min_max_vf_offset
kp_ManagementStatus kp_management_get_gpc_clk_min_max_vf_offset(kp_ManagedDevice p0, int* p1, int* p2) { return kp::management::get_gpc_clk_min_max_vf_offset(p0, p1, p2); }
#undef kp_management_get_mem_clk_min_max_vf_offset
kp_ManagementStatus kp_management_get_mem_clk_min_max_vf_offset(kp_ManagedDevice p0, int* p1, int* p2) { return kp::management::get_mem_clk_min_max_vf_offset(p0, p1, p2); }
#undef kp_management_get_clock_offsets
kp_ManagementStatus kp_management_get_clock_offsets(kp_ManagedDevice p0, kp_management_ClockOffset* p1) { return kp::management::get_clock_offsets(p0, p1); }
#undef kp_management_set_clock_offsets
kp_ManagementStatus kp_management_set_clock_offsets(kp_ManagedDevice p0, kp_management_ClockOffset* p1) { return kp::management::set_clock_offsets(p0, p1); }
#undef kp_management_get_performance_modes
kp_ManagementStatus kp_management_get_performance_modes(kp_ManagedDevice p0, kp_management_DevicePerfModes* p1) { return kp::management::get_performance_modes(p0, p1); }
#undef kp_management_get_current_clock_freqs
kp_ManagementStatus kp_management_get_current_clock_freqs(kp_ManagedDevice p0, kp_management_DeviceCurrentClockFreqs* p1) { return kp::management::get_current_clock_freqs(p0, p1); }
#undef kp_management_get_power_management_mode
kp_ManagementStatus kp_management_get_power_management_mode(kp_ManagedDevice p0, kp_management_EnableState* p1) { return kp::management::get_power_management_mode(p0, p1); }
#undef kp_management_get_power_management_limit
kp_ManagementStatus kp_management_get_power_management_limit(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_power_management_limit(p0, p1); }
#undef kp_management_get_power_management_limit_constraints
kp_ManagementStatus kp_management_get_power_management_limit_constraints(kp_ManagedDevice p0, unsigned* p1, unsigned* p2) { return kp::management::get_power_management_limit_constraints(p0, p1, p2); }
#undef kp_management_get_power_management_default_limit
kp_ManagementStatus kp_management_get_power_management_default_limit(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_power_management_default_limit(p0, p1); }
#undef kp_management_get_power_usage
kp_ManagementStatus kp_management_get_power_usage(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_power_usage(p0, p1); }
#undef kp_management_get_total_energy_consumption
kp_ManagementStatus kp_management_get_total_energy_consumption(kp_ManagedDevice p0, unsigned long long* p1) { return kp::management::get_total_energy_consumption(p0, p1); }
#undef kp_management_get_enforced_power_limit
kp_ManagementStatus kp_management_get_enforced_power_limit(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_enforced_power_limit(p0, p1); }
#undef kp_management_get_gpu_operation_mode
kp_ManagementStatus kp_management_get_gpu_operation_mode(kp_ManagedDevice p0, kp_management_GpuOperationMode* p1, kp_management_GpuOperationMode* p2) { return kp::management::get_gpu_operation_mode(p0, p1, p2); }
#undef kp_management_get_memory_info
kp_ManagementStatus kp_management_get_memory_info(kp_ManagedDevice p0, kp_management_Memory* p1) { return kp::management::get_memory_info(p0, p1); }
#undef kp_management_get_memory_info_v2
kp_ManagementStatus kp_management_get_memory_info_v2(kp_ManagedDevice p0, kp_management_MemoryV2* p1) { return kp::management::get_memory_info_v2(p0, p1); }
#undef kp_management_get_compute_mode
kp_ManagementStatus kp_management_get_compute_mode(kp_ManagedDevice p0, kp_management_ComputeMode* p1) { return kp::management::get_compute_mode(p0, p1); }
#undef kp_management_get_cuda_compute_capability
kp_ManagementStatus kp_management_get_cuda_compute_capability(kp_ManagedDevice p0, int* p1, int* p2) { return kp::management::get_cuda_compute_capability(p0, p1, p2); }
#undef kp_management_get_dram_encryption_mode
kp_ManagementStatus kp_management_get_dram_encryption_mode(kp_ManagedDevice p0, kp_management_DramEncryptionInfo* p1, kp_management_DramEncryptionInfo* p2) { return kp::management::get_dram_encryption_mode(p0, p1, p2); }
#undef kp_management_set_dram_encryption_mode
kp_ManagementStatus kp_management_set_dram_encryption_mode(kp_ManagedDevice p0, const kp_management_DramEncryptionInfo* p1) { return kp::management::set_dram_encryption_mode(p0, p1); }
#undef kp_management_get_ecc_mode
kp_ManagementStatus kp_management_get_ecc_mode(kp_ManagedDevice p0, kp_management_EnableState* p1, kp_management_EnableState* p2) { return kp::management::get_ecc_mode(p0, p1, p2); }
#undef kp_management_get_default_ecc_mode
kp_ManagementStatus kp_management_get_default_ecc_mode(kp_ManagedDevice p0, kp_management_EnableState* p1) { return kp::management::get_default_ecc_mode(p0, p1); }
#undef kp_management_get_board_id
kp_ManagementStatus kp_management_get_board_id(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_board_id(p0, p1); }
#undef kp_management_get_multi_gpu_board
kp_ManagementStatus kp_management_get_multi_gpu_board(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_multi_gpu_board(p0, p1); }
#undef kp_management_get_total_ecc_errors
kp_ManagementStatus kp_management_get_total_ecc_errors(kp_ManagedDevice p0, kp_management_MemoryErrorType p1, kp_management_EccCounterType p2, unsigned long long* p3) { return kp::management::get_total_ecc_errors(p0, p1, p2, p3); }
#undef kp_management_get_detailed_ecc_errors
kp_ManagementStatus kp_management_get_detailed_ecc_errors(kp_ManagedDevice p0, kp_management_MemoryErrorType p1, kp_management_EccCounterType p2, kp_management_EccErrorCounts* p3) { return kp::management::get_detailed_ecc_errors(p0, p1, p2, p3); }
#undef kp_management_get_memory_error_counter
kp_ManagementStatus kp_management_get_memory_error_counter(kp_ManagedDevice p0, kp_management_MemoryErrorType p1, kp_management_EccCounterType p2, kp_management_MemoryLocation p3, unsigned long long* p4) { return kp::management::get_memory_error_counter(p0, p1, p2, p3, p4); }
#undef kp_management_get_utilization_rates
kp_ManagementStatus kp_management_get_utilization_rates(kp_ManagedDevice p0, kp_management_Utilization* p1) { return kp::management::get_utilization_rates(p0, p1); }
#undef kp_management_get_encoder_utilization
kp_ManagementStatus kp_management_get_encoder_utilization(kp_ManagedDevice p0, unsigned* p1, unsigned* p2) { return kp::management::get_encoder_utilization(p0, p1, p2); }
#undef kp_management_get_encoder_capacity
kp_ManagementStatus kp_management_get_encoder_capacity(kp_ManagedDevice p0, kp_management_EncoderType p1, unsigned* p2) { return kp::management::get_encoder_capacity(p0, p1, p2); }
#undef kp_management_get_encoder_stats
kp_ManagementStatus kp_management_get_encoder_stats(kp_ManagedDevice p0, unsigned* p1, unsigned* p2, unsigned* p3) { return kp::management::get_encoder_stats(p0, p1, p2, p3); }
#undef kp_management_get_decoder_utilization
kp_ManagementStatus kp_management_get_decoder_utilization(kp_ManagedDevice p0, unsigned* p1, unsigned* p2) { return kp::management::get_decoder_utilization(p0, p1, p2); }
#undef kp_management_get_jpg_utilization
kp_ManagementStatus kp_management_get_jpg_utilization(kp_ManagedDevice p0, unsigned* p1, unsigned* p2) { return kp::management::get_jpg_utilization(p0, p1, p2); }
#undef kp_management_get_ofa_utilization
kp_ManagementStatus kp_management_get_ofa_utilization(kp_ManagedDevice p0, unsigned* p1, unsigned* p2) { return kp::management::get_ofa_utilization(p0, p1, p2); }
#undef kp_management_get_fbc_stats
kp_ManagementStatus kp_management_get_fbc_stats(kp_ManagedDevice p0, kp_management_FBCStats* p1) { return kp::management::get_fbc_stats(p0, p1); }
#undef kp_management_get_driver_model
kp_ManagementStatus kp_management_get_driver_model(kp_ManagedDevice p0, kp_management_DriverModel* p1, kp_management_DriverModel* p2) { return kp::management::get_driver_model(p0, p1, p2); }
#undef kp_management_get_vbios_version
kp_ManagementStatus kp_management_get_vbios_version(kp_ManagedDevice p0, char* p1, unsigned p2) { return kp::management::get_vbios_version(p0, p1, p2); }
#undef kp_management_get_bridge_chip_info
kp_ManagementStatus kp_management_get_bridge_chip_info(kp_ManagedDevice p0, kp_management_BridgeChipHierarchy* p1) { return kp::management::get_bridge_chip_info(p0, p1); }
#undef kp_management_get_running_process_detail_list
kp_ManagementStatus kp_management_get_running_process_detail_list(kp_ManagedDevice p0, kp_management_ProcessDetailList* p1) { return kp::management::get_running_process_detail_list(p0, p1); }
#undef kp_management_on_same_board
kp_ManagementStatus kp_management_on_same_board(kp_ManagedDevice p0, kp_ManagedDevice p1, int* p2) { return kp::management::on_same_board(p0, p1, p2); }
#undef kp_management_get_api_restriction
kp_ManagementStatus kp_management_get_api_restriction(kp_ManagedDevice p0, kp_management_RestrictedAPI p1, kp_management_EnableState* p2) { return kp::management::get_api_restriction(p0, p1, p2); }
#undef kp_management_get_samples
kp_ManagementStatus kp_management_get_samples(kp_ManagedDevice p0, kp_management_SamplingType p1, unsigned long long p2, kp_management_ValueType* p3, unsigned* p4, kp_management_Sample* p5) { return kp::management::get_samples(p0, p1, p2, p3, p4, p5); }
#undef kp_management_get_bar1_memory_info
kp_ManagementStatus kp_management_get_bar1_memory_info(kp_ManagedDevice p0, kp_management_BAR1Memory* p1) { return kp::management::get_bar1_memory_info(p0, p1); }
#undef kp_management_get_violation_status
kp_ManagementStatus kp_management_get_violation_status(kp_ManagedDevice p0, kp_management_PerfPolicyType p1, kp_management_ViolationTime* p2) { return kp::management::get_violation_status(p0, p1, p2); }
#undef kp_management_get_irq_num
kp_ManagementStatus kp_management_get_irq_num(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_irq_num(p0, p1); }
#undef kp_management_get_num_gpu_cores
kp_ManagementStatus kp_management_get_num_gpu_cores(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_num_gpu_cores(p0, p1); }
#undef kp_management_get_power_source
kp_ManagementStatus kp_management_get_power_source(kp_ManagedDevice p0, kp_management_PowerSource* p1) { return kp::management::get_power_source(p0, p1); }
#undef kp_management_get_memory_bus_width
kp_ManagementStatus kp_management_get_memory_bus_width(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_memory_bus_width(p0, p1); }
#undef kp_management_get_pcie_link_max_speed
kp_ManagementStatus kp_management_get_pcie_link_max_speed(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_pcie_link_max_speed(p0, p1); }
#undef kp_management_get_pcie_speed
kp_ManagementStatus kp_management_get_pcie_speed(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_pcie_speed(p0, p1); }
#undef kp_management_get_adaptive_clock_info_status
kp_ManagementStatus kp_management_get_adaptive_clock_info_status(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_adaptive_clock_info_status(p0, p1); }
#undef kp_management_get_bus_type
kp_ManagementStatus kp_management_get_bus_type(kp_ManagedDevice p0, kp_management_BusType* p1) { return kp::management::get_bus_type(p0, p1); }
#undef kp_management_get_gpu_fabric_info
kp_ManagementStatus kp_management_get_gpu_fabric_info(kp_ManagedDevice p0, kp_management_GpuFabricInfo* p1) { return kp::management::get_gpu_fabric_info(p0, p1); }
#undef kp_management_get_gpu_fabric_info_v
kp_ManagementStatus kp_management_get_gpu_fabric_info_v(kp_ManagedDevice p0, kp_management_GpuFabricInfoV* p1) { return kp::management::get_gpu_fabric_info_v(p0, p1); }
#undef kp_management_system_get_conf_compute_capabilities
kp_ManagementStatus kp_management_system_get_conf_compute_capabilities(kp_management_ConfComputeSystemCaps* p0) { return kp::management::system_get_conf_compute_capabilities(p0); }
#undef kp_management_system_get_conf_compute_state
kp_ManagementStatus kp_management_system_get_conf_compute_state(kp_management_ConfComputeSystemState* p0) { return kp::management::system_get_conf_compute_state(p0); }
#undef kp_management_get_conf_compute_mem_size_info
kp_ManagementStatus kp_management_get_conf_compute_mem_size_info(kp_ManagedDevice p0, kp_management_ConfComputeMemSizeInfo* p1) { return kp::management::get_conf_compute_mem_size_info(p0, p1); }
#undef kp_management_system_get_conf_compute_gpus_ready_state
kp_ManagementStatus kp_management_system_get_conf_compute_gpus_ready_state(unsigned* p0) { return kp::management::system_get_conf_compute_gpus_ready_state(p0); }
#undef kp_management_get_conf_compute_protected_memory_usage
kp_ManagementStatus kp_management_get_conf_compute_protected_memory_usage(kp_ManagedDevice p0, kp_management_Memory* p1) { return kp::management::get_conf_compute_protected_memory_usage(p0, p1); }
#undef kp_management_get_conf_compute_gpu_certificate
kp_ManagementStatus kp_management_get_conf_compute_gpu_certificate(kp_ManagedDevice p0, kp_management_ConfComputeGpuCertificate* p1) { return kp::management::get_conf_compute_gpu_certificate(p0, p1); }
#undef kp_management_get_conf_compute_gpu_attestation_report
kp_ManagementStatus kp_management_get_conf_compute_gpu_attestation_report(kp_ManagedDevice p0, kp_management_ConfComputeGpuAttestationReport* p1) { return kp::management::get_conf_compute_gpu_attestation_report(p0, p1); }
#undef kp_management_system_get_conf_compute_key_rotation_threshold_info
kp_ManagementStatus kp_management_system_get_conf_compute_key_rotation_threshold_info(kp_management_ConfComputeGetKeyRotationThresholdInfo* p0) { return kp::management::system_get_conf_compute_key_rotation_threshold_info(p0); }
#undef kp_management_set_conf_compute_unprotected_mem_size
kp_ManagementStatus kp_management_set_conf_compute_unprotected_mem_size(kp_ManagedDevice p0, unsigned long long p1) { return kp::management::set_conf_compute_unprotected_mem_size(p0, p1); }
#undef kp_management_system_set_conf_compute_gpus_ready_state
kp_ManagementStatus kp_management_system_set_conf_compute_gpus_ready_state(unsigned p0) { return kp::management::system_set_conf_compute_gpus_ready_state(p0); }
#undef kp_management_system_set_conf_compute_key_rotation_threshold_info
kp_ManagementStatus kp_management_system_set_conf_compute_key_rotation_threshold_info(kp_management_ConfComputeSetKeyRotationThresholdInfo* p0) { return kp::management::system_set_conf_compute_key_rotation_threshold_info(p0); }
#undef kp_management_system_get_conf_compute_settings
kp_ManagementStatus kp_management_system_get_conf_compute_settings(kp_management_SystemConfComputeSettings* p0) { return kp::management::system_get_conf_compute_settings(p0); }
#undef kp_management_get_gsp_firmware_version
kp_ManagementStatus kp_management_get_gsp_firmware_version(kp_ManagedDevice p0, char* p1) { return kp::management::get_gsp_firmware_version(p0, p1); }
#undef kp_management_get_gsp_firmware_mode
kp_ManagementStatus kp_management_get_gsp_firmware_mode(kp_ManagedDevice p0, unsigned* p1, unsigned* p2) { return kp::management::get_gsp_firmware_mode(p0, p1, p2); }
#undef kp_management_get_sram_ecc_error_status
kp_ManagementStatus kp_management_get_sram_ecc_error_status(kp_ManagedDevice p0, kp_management_EccSramErrorStatus* p1) { return kp::management::get_sram_ecc_error_status(p0, p1); }
#undef kp_management_get_accounting_mode
kp_ManagementStatus kp_management_get_accounting_mode(kp_ManagedDevice p0, kp_management_EnableState* p1) { return kp::management::get_accounting_mode(p0, p1); }
#undef kp_management_get_accounting_stats
kp_ManagementStatus kp_management_get_accounting_stats(kp_ManagedDevice p0, unsigned p1, kp_management_AccountingStats* p2) { return kp::management::get_accounting_stats(p0, p1, p2); }
#undef kp_management_get_accounting_pids
kp_ManagementStatus kp_management_get_accounting_pids(kp_ManagedDevice p0, unsigned* p1, unsigned* p2) { return kp::management::get_accounting_pids(p0, p1, p2); }
#undef kp_management_get_accounting_buffer_size
kp_ManagementStatus kp_management_get_accounting_buffer_size(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_accounting_buffer_size(p0, p1); }
#undef kp_management_get_retired_pages
kp_ManagementStatus kp_management_get_retired_pages(kp_ManagedDevice p0, kp_management_PageRetirementCause p1, unsigned* p2, unsigned long long* p3) { return kp::management::get_retired_pages(p0, p1, p2, p3); }
#undef kp_management_get_retired_pages_v2
kp_ManagementStatus kp_management_get_retired_pages_v2(kp_ManagedDevice p0, kp_management_PageRetirementCause p1, unsigned* p2, unsigned long long* p3, unsigned long long* p4) { return kp::management::get_retired_pages_v2(p0, p1, p2, p3, p4); }
#undef kp_management_get_retired_pages_pending_status
kp_ManagementStatus kp_management_get_retired_pages_pending_status(kp_ManagedDevice p0, kp_management_EnableState* p1) { return kp::management::get_retired_pages_pending_status(p0, p1); }
#undef kp_management_get_remapped_rows
kp_ManagementStatus kp_management_get_remapped_rows(kp_ManagedDevice p0, unsigned* p1, unsigned* p2, unsigned* p3, unsigned* p4) { return kp::management::get_remapped_rows(p0, p1, p2, p3, p4); }
#undef kp_management_get_row_remapper_histogram
kp_ManagementStatus kp_management_get_row_remapper_histogram(kp_ManagedDevice p0, kp_management_RowRemapperHistogramValues* p1) { return kp::management::get_row_remapper_histogram(p0, p1); }
#undef kp_management_get_architecture
kp_ManagementStatus kp_management_get_architecture(kp_ManagedDevice p0, kp_management_DeviceArchitecture* p1) { return kp::management::get_architecture(p0, p1); }
#undef kp_management_get_clk_mon_status
kp_ManagementStatus kp_management_get_clk_mon_status(kp_ManagedDevice p0, kp_management_ClkMonStatus* p1) { return kp::management::get_clk_mon_status(p0, p1); }
#undef kp_management_get_process_utilization
kp_ManagementStatus kp_management_get_process_utilization(kp_ManagedDevice p0, kp_management_ProcessUtilizationSample* p1, unsigned* p2, unsigned long long p3) { return kp::management::get_process_utilization(p0, p1, p2, p3); }
#undef kp_management_get_processes_utilization_info
kp_ManagementStatus kp_management_get_processes_utilization_info(kp_ManagedDevice p0, kp_management_ProcessesUtilizationInfo* p1) { return kp::management::get_processes_utilization_info(p0, p1); }
#undef kp_management_get_platform_info
kp_ManagementStatus kp_management_get_platform_info(kp_ManagedDevice p0, kp_management_PlatformInfo* p1) { return kp::management::get_platform_info(p0, p1); }
#undef kp_management_unit_set_led_state
kp_ManagementStatus kp_management_unit_set_led_state(kp_management_Unit p0, kp_management_LedColor p1) { return kp::management::unit_set_led_state(p0, p1); }
#undef kp_management_set_persistence_mode
kp_ManagementStatus kp_management_set_persistence_mode(kp_ManagedDevice p0, kp_management_EnableState p1) { return kp::management::set_persistence_mode(p0, p1); }
#undef kp_management_set_compute_mode
kp_ManagementStatus kp_management_set_compute_mode(kp_ManagedDevice p0, kp_management_ComputeMode p1) { return kp::management::set_compute_mode(p0, p1); }
#undef kp_management_set_ecc_mode
kp_ManagementStatus kp_management_set_ecc_mode(kp_ManagedDevice p0, kp_management_EnableState p1) { return kp::management::set_ecc_mode(p0, p1); }
#undef kp_management_clear_ecc_error_counts
kp_ManagementStatus kp_management_clear_ecc_error_counts(kp_ManagedDevice p0, kp_management_EccCounterType p1) { return kp::management::clear_ecc_error_counts(p0, p1); }
#undef kp_management_set_driver_model
kp_ManagementStatus kp_management_set_driver_model(kp_ManagedDevice p0, kp_management_DriverModel p1, unsigned p2) { return kp::management::set_driver_model(p0, p1, p2); }
#undef kp_management_set_gpu_locked_clocks
kp_ManagementStatus kp_management_set_gpu_locked_clocks(kp_ManagedDevice p0, unsigned p1, unsigned p2) { return kp::management::set_gpu_locked_clocks(p0, p1, p2); }
#undef kp_management_reset_gpu_locked_clocks
kp_ManagementStatus kp_management_reset_gpu_locked_clocks(kp_ManagedDevice p0) { return kp::management::reset_gpu_locked_clocks(p0); }
#undef kp_management_set_memory_locked_clocks
kp_ManagementStatus kp_management_set_memory_locked_clocks(kp_ManagedDevice p0, unsigned p1, unsigned p2) { return kp::management::set_memory_locked_clocks(p0, p1, p2); }
#undef kp_management_reset_memory_locked_clocks
kp_ManagementStatus kp_management_reset_memory_locked_clocks(kp_ManagedDevice p0) { return kp::management::reset_memory_locked_clocks(p0); }
#undef kp_management_set_applications_clocks
kp_ManagementStatus kp_management_set_applications_clocks(kp_ManagedDevice p0, unsigned p1, unsigned p2) { return kp::management::set_applications_clocks(p0, p1, p2); }
#undef kp_management_reset_applications_clocks
kp_ManagementStatus kp_management_reset_applications_clocks(kp_ManagedDevice p0) { return kp::management::reset_applications_clocks(p0); }
#undef kp_management_set_auto_boosted_clocks_enabled
kp_ManagementStatus kp_management_set_auto_boosted_clocks_enabled(kp_ManagedDevice p0, kp_management_EnableState p1) { return kp::management::set_auto_boosted_clocks_enabled(p0, p1); }
#undef kp_management_set_default_auto_boosted_clocks_enabled
kp_ManagementStatus kp_management_set_default_auto_boosted_clocks_enabled(kp_ManagedDevice p0, kp_management_EnableState p1, unsigned p2) { return kp::management::set_default_auto_boosted_clocks_enabled(p0, p1, p2); }
#undef kp_management_set_default_fan_speed_v2
kp_ManagementStatus kp_management_set_default_fan_speed_v2(kp_ManagedDevice p0, unsigned p1) { return kp::management::set_default_fan_speed_v2(p0, p1); }
#undef kp_management_set_fan_control_policy
kp_ManagementStatus kp_management_set_fan_control_policy(kp_ManagedDevice p0, unsigned p1, kp_management_FanControlPolicy p2) { return kp::management::set_fan_control_policy(p0, p1, p2); }
#undef kp_management_set_temperature_threshold
kp_ManagementStatus kp_management_set_temperature_threshold(kp_ManagedDevice p0, kp_management_TemperatureThresholds p1, int* p2) { return kp::management::set_temperature_threshold(p0, p1, p2); }
#undef kp_management_set_power_management_limit
kp_ManagementStatus kp_management_set_power_management_limit(kp_ManagedDevice p0, unsigned p1) { return kp::management::set_power_management_limit(p0, p1); }
#undef kp_management_set_gpu_operation_mode
kp_ManagementStatus kp_management_set_gpu_operation_mode(kp_ManagedDevice p0, kp_management_GpuOperationMode p1) { return kp::management::set_gpu_operation_mode(p0, p1); }
#undef kp_management_set_api_restriction
kp_ManagementStatus kp_management_set_api_restriction(kp_ManagedDevice p0, kp_management_RestrictedAPI p1, kp_management_EnableState p2) { return kp::management::set_api_restriction(p0, p1, p2); }
#undef kp_management_set_fan_speed_v2
kp_ManagementStatus kp_management_set_fan_speed_v2(kp_ManagedDevice p0, unsigned p1, unsigned p2) { return kp::management::set_fan_speed_v2(p0, p1, p2); }
#undef kp_management_set_gpc_clk_vf_offset
kp_ManagementStatus kp_management_set_gpc_clk_vf_offset(kp_ManagedDevice p0, int p1) { return kp::management::set_gpc_clk_vf_offset(p0, p1); }
#undef kp_management_set_mem_clk_vf_offset
kp_ManagementStatus kp_management_set_mem_clk_vf_offset(kp_ManagedDevice p0, int p1) { return kp::management::set_mem_clk_vf_offset(p0, p1); }
#undef kp_management_set_accounting_mode
kp_ManagementStatus kp_management_set_accounting_mode(kp_ManagedDevice p0, kp_management_EnableState p1) { return kp::management::set_accounting_mode(p0, p1); }
#undef kp_management_clear_accounting_pids
kp_ManagementStatus kp_management_clear_accounting_pids(kp_ManagedDevice p0) { return kp::management::clear_accounting_pids(p0); }
#undef kp_management_set_power_management_limit_v2
kp_ManagementStatus kp_management_set_power_management_limit_v2(kp_ManagedDevice p0, kp_management_PowerValueV2* p1) { return kp::management::set_power_management_limit_v2(p0, p1); }
#undef kp_management_get_nv_link_state
kp_ManagementStatus kp_management_get_nv_link_state(kp_ManagedDevice p0, unsigned p1, kp_management_EnableState* p2) { return kp::management::get_nv_link_state(p0, p1, p2); }
#undef kp_management_get_nv_link_version
kp_ManagementStatus kp_management_get_nv_link_version(kp_ManagedDevice p0, unsigned p1, unsigned* p2) { return kp::management::get_nv_link_version(p0, p1, p2); }
#undef kp_management_get_nv_link_capability
kp_ManagementStatus kp_management_get_nv_link_capability(kp_ManagedDevice p0, unsigned p1, kp_management_NvLinkCapability p2, unsigned* p3) { return kp::management::get_nv_link_capability(p0, p1, p2, p3); }
#undef kp_management_get_nv_link_remote_pci_info
kp_ManagementStatus kp_management_get_nv_link_remote_pci_info(kp_ManagedDevice p0, unsigned p1, kp_management_PciInfo* p2) { return kp::management::get_nv_link_remote_pci_info(p0, p1, p2); }
#undef kp_management_get_nv_link_error_counter
kp_ManagementStatus kp_management_get_nv_link_error_counter(kp_ManagedDevice p0, unsigned p1, kp_management_NvLinkErrorCounter p2, unsigned long long* p3) { return kp::management::get_nv_link_error_counter(p0, p1, p2, p3); }
#undef kp_management_reset_nv_link_error_counters
kp_ManagementStatus kp_management_reset_nv_link_error_counters(kp_ManagedDevice p0, unsigned p1) { return kp::management::reset_nv_link_error_counters(p0, p1); }
#undef kp_management_set_nv_link_utilization_control
kp_ManagementStatus kp_management_set_nv_link_utilization_control(kp_ManagedDevice p0, unsigned p1, unsigned p2, kp_management_NvLinkUtilizationControl* p3, unsigned p4) { return kp::management::set_nv_link_utilization_control(p0, p1, p2, p3, p4); }
#undef kp_management_get_nv_link_utilization_control
kp_ManagementStatus kp_management_get_nv_link_utilization_control(kp_ManagedDevice p0, unsigned p1, unsigned p2, kp_management_NvLinkUtilizationControl* p3) { return kp::management::get_nv_link_utilization_control(p0, p1, p2, p3); }
#undef kp_management_get_nv_link_utilization_counter
kp_ManagementStatus kp_management_get_nv_link_utilization_counter(kp_ManagedDevice p0, unsigned p1, unsigned p2, unsigned long long* p3, unsigned long long* p4) { return kp::management::get_nv_link_utilization_counter(p0, p1, p2, p3, p4); }
#undef kp_management_freeze_nv_link_utilization_counter
kp_ManagementStatus kp_management_freeze_nv_link_utilization_counter(kp_ManagedDevice p0, unsigned p1, unsigned p2, kp_management_EnableState p3) { return kp::management::freeze_nv_link_utilization_counter(p0, p1, p2, p3); }
#undef kp_management_reset_nv_link_utilization_counter
kp_ManagementStatus kp_management_reset_nv_link_utilization_counter(kp_ManagedDevice p0, unsigned p1, unsigned p2) { return kp::management::reset_nv_link_utilization_counter(p0, p1, p2); }
#undef kp_management_get_nv_link_remote_device_type
kp_ManagementStatus kp_management_get_nv_link_remote_device_type(kp_ManagedDevice p0, unsigned p1, kp_management_IntNvLinkDeviceType* p2) { return kp::management::get_nv_link_remote_device_type(p0, p1, p2); }
#undef kp_management_set_nv_link_device_low_power_threshold
kp_ManagementStatus kp_management_set_nv_link_device_low_power_threshold(kp_ManagedDevice p0, kp_management_NvLinkPowerThres* p1) { return kp::management::set_nv_link_device_low_power_threshold(p0, p1); }
#undef kp_management_system_set_nvlink_bw_mode
kp_ManagementStatus kp_management_system_set_nvlink_bw_mode(unsigned p0) { return kp::management::system_set_nvlink_bw_mode(p0); }
#undef kp_management_system_get_nvlink_bw_mode
kp_ManagementStatus kp_management_system_get_nvlink_bw_mode(unsigned* p0) { return kp::management::system_get_nvlink_bw_mode(p0); }
#undef kp_management_get_nvlink_supported_bw_modes
kp_ManagementStatus kp_management_get_nvlink_supported_bw_modes(kp_ManagedDevice p0, kp_management_NvlinkSupportedBwModes* p1) { return kp::management::get_nvlink_supported_bw_modes(p0, p1); }
#undef kp_management_get_nvlink_bw_mode
kp_ManagementStatus kp_management_get_nvlink_bw_mode(kp_ManagedDevice p0, kp_management_NvlinkGetBwMode* p1) { return kp::management::get_nvlink_bw_mode(p0, p1); }
#undef kp_management_set_nvlink_bw_mode
kp_ManagementStatus kp_management_set_nvlink_bw_mode(kp_ManagedDevice p0, kp_management_NvlinkSetBwMode* p1) { return kp::management::set_nvlink_bw_mode(p0, p1); }
#undef kp_management_event_set_create
kp_ManagementStatus kp_management_event_set_create(kp_management_EventSet* p0) { return kp::management::event_set_create(p0); }
#undef kp_management_register_events
kp_ManagementStatus kp_management_register_events(kp_ManagedDevice p0, unsigned long long p1, kp_management_EventSet p2) { return kp::management::register_events(p0, p1, p2); }
#undef kp_management_get_supported_event_types
kp_ManagementStatus kp_management_get_supported_event_types(kp_ManagedDevice p0, unsigned long long* p1) { return kp::management::get_supported_event_types(p0, p1); }
#undef kp_management_event_set_wait
kp_ManagementStatus kp_management_event_set_wait(kp_management_EventSet p0, kp_management_EventData* p1, unsigned p2) { return kp::management::event_set_wait(p0, p1, p2); }
#undef kp_management_event_set_free
kp_ManagementStatus kp_management_event_set_free(kp_management_EventSet p0) { return kp::management::event_set_free(p0); }
#undef kp_management_modify_drain_state
kp_ManagementStatus kp_management_modify_drain_state(kp_management_PciInfo* p0, kp_management_EnableState p1) { return kp::management::modify_drain_state(p0, p1); }
#undef kp_management_query_drain_state
kp_ManagementStatus kp_management_query_drain_state(kp_management_PciInfo* p0, kp_management_EnableState* p1) { return kp::management::query_drain_state(p0, p1); }
#undef kp_management_remove_gpu
kp_ManagementStatus kp_management_remove_gpu(kp_management_PciInfo* p0, kp_management_DetachGpuState p1, kp_management_PcieLinkState p2) { return kp::management::remove_gpu(p0, p1, p2); }
#undef kp_management_discover_gpus
kp_ManagementStatus kp_management_discover_gpus(kp_management_PciInfo* p0) { return kp::management::discover_gpus(p0); }
#undef kp_management_get_field_values
kp_ManagementStatus kp_management_get_field_values(kp_ManagedDevice p0, int p1, kp_management_FieldValue* p2) { return kp::management::get_field_values(p0, p1, p2); }
#undef kp_management_clear_field_values
kp_ManagementStatus kp_management_clear_field_values(kp_ManagedDevice p0, int p1, kp_management_FieldValue* p2) { return kp::management::clear_field_values(p0, p1, p2); }
#undef kp_management_get_virtualization_mode
kp_ManagementStatus kp_management_get_virtualization_mode(kp_ManagedDevice p0, kp_management_GpuVirtualizationMode* p1) { return kp::management::get_virtualization_mode(p0, p1); }
#undef kp_management_set_virtualization_mode
kp_ManagementStatus kp_management_set_virtualization_mode(kp_ManagedDevice p0, kp_management_GpuVirtualizationMode p1) { return kp::management::set_virtualization_mode(p0, p1); }
#undef kp_management_get_pgpu_metadata_string
kp_ManagementStatus kp_management_get_pgpu_metadata_string(kp_ManagedDevice p0, char* p1, unsigned* p2) { return kp::management::get_pgpu_metadata_string(p0, p1, p2); }
#undef kp_management_get_blacklist_device_count
kp_ManagementStatus kp_management_get_blacklist_device_count(unsigned* p0) { return kp::management::get_blacklist_device_count(p0); }
#undef kp_management_get_blacklist_device_info_by_index
kp_ManagementStatus kp_management_get_blacklist_device_info_by_index(unsigned p0, kp_management_ExcludedDeviceInfo* p1) { return kp::management::get_blacklist_device_info_by_index(p0, p1); }
#undef kp_management_set_mig_mode
kp_ManagementStatus kp_management_set_mig_mode(kp_ManagedDevice p0, unsigned p1, kp_ManagementStatus* p2) { return kp::management::set_mig_mode(p0, p1, p2); }
#undef kp_management_get_mig_mode
kp_ManagementStatus kp_management_get_mig_mode(kp_ManagedDevice p0, unsigned* p1, unsigned* p2) { return kp::management::get_mig_mode(p0, p1, p2); }
#undef kp_management_get_gpu_instance_profile_info
kp_ManagementStatus kp_management_get_gpu_instance_profile_info(kp_ManagedDevice p0, unsigned p1, kp_management_GpuInstanceProfileInfo* p2) { return kp::management::get_gpu_instance_profile_info(p0, p1, p2); }
#undef kp_management_get_gpu_instance_profile_info_v
kp_ManagementStatus kp_management_get_gpu_instance_profile_info_v(kp_ManagedDevice p0, unsigned p1, kp_management_GpuInstanceProfileInfoV2* p2) { return kp::management::get_gpu_instance_profile_info_v(p0, p1, p2); }
#undef kp_management_get_gpu_instance_possible_placements
kp_ManagementStatus kp_management_get_gpu_instance_possible_placements(kp_ManagedDevice p0, unsigned p1, kp_management_GpuInstancePlacement* p2, unsigned* p3) { return kp::management::get_gpu_instance_possible_placements(p0, p1, p2, p3); }
#undef kp_management_get_gpu_instance_remaining_capacity
kp_ManagementStatus kp_management_get_gpu_instance_remaining_capacity(kp_ManagedDevice p0, unsigned p1, unsigned* p2) { return kp::management::get_gpu_instance_remaining_capacity(p0, p1, p2); }
#undef kp_management_create_gpu_instance
kp_ManagementStatus kp_management_create_gpu_instance(kp_ManagedDevice p0, unsigned p1, kp_management_GpuInstance* p2) { return kp::management::create_gpu_instance(p0, p1, p2); }
#undef kp_management_create_gpu_instance_with_placement
kp_ManagementStatus kp_management_create_gpu_instance_with_placement(kp_ManagedDevice p0, unsigned p1, const kp_management_GpuInstancePlacement* p2, kp_management_GpuInstance* p3) { return kp::management::create_gpu_instance_with_placement(p0, p1, p2, p3); }
#undef kp_management_gpu_instance_destroy
kp_ManagementStatus kp_management_gpu_instance_destroy(kp_management_GpuInstance p0) { return kp::management::gpu_instance_destroy(p0); }
#undef kp_management_get_gpu_instances
kp_ManagementStatus kp_management_get_gpu_instances(kp_ManagedDevice p0, unsigned p1, kp_management_GpuInstance* p2, unsigned* p3) { return kp::management::get_gpu_instances(p0, p1, p2, p3); }
#undef kp_management_get_gpu_instance_by_id
kp_ManagementStatus kp_management_get_gpu_instance_by_id(kp_ManagedDevice p0, unsigned p1, kp_management_GpuInstance* p2) { return kp::management::get_gpu_instance_by_id(p0, p1, p2); }
#undef kp_management_gpu_instance_get_info
kp_ManagementStatus kp_management_gpu_instance_get_info(kp_management_GpuInstance p0, kp_management_GpuInstanceInfo* p1) { return kp::management::gpu_instance_get_info(p0, p1); }
#undef kp_management_gpu_instance_get_compute_instance_profile_info
kp_ManagementStatus kp_management_gpu_instance_get_compute_instance_profile_info(kp_management_GpuInstance p0, unsigned p1, unsigned p2, kp_management_ComputeInstanceProfileInfo* p3) { return kp::management::gpu_instance_get_compute_instance_profile_info(p0, p1, p2, p3); }
#undef kp_management_gpu_instance_get_compute_instance_profile_info_v
kp_ManagementStatus kp_management_gpu_instance_get_compute_instance_profile_info_v(kp_management_GpuInstance p0, unsigned p1, unsigned p2, kp_management_ComputeInstanceProfileInfoV2* p3) { return kp::management::gpu_instance_get_compute_instance_profile_info_v(p0, p1, p2, p3); }
#undef kp_management_gpu_instance_get_compute_instance_remaining_capacity
kp_ManagementStatus kp_management_gpu_instance_get_compute_instance_remaining_capacity(kp_management_GpuInstance p0, unsigned p1, unsigned* p2) { return kp::management::gpu_instance_get_compute_instance_remaining_capacity(p0, p1, p2); }
#undef kp_management_gpu_instance_get_compute_instance_possible_placements
kp_ManagementStatus kp_management_gpu_instance_get_compute_instance_possible_placements(kp_management_GpuInstance p0, unsigned p1, kp_management_ComputeInstancePlacement* p2, unsigned* p3) { return kp::management::gpu_instance_get_compute_instance_possible_placements(p0, p1, p2, p3); }
#undef kp_management_gpu_instance_create_compute_instance
kp_ManagementStatus kp_management_gpu_instance_create_compute_instance(kp_management_GpuInstance p0, unsigned p1, kp_management_ComputeInstance* p2) { return kp::management::gpu_instance_create_compute_instance(p0, p1, p2); }
#undef kp_management_gpu_instance_create_compute_instance_with_placement
kp_ManagementStatus kp_management_gpu_instance_create_compute_instance_with_placement(kp_management_GpuInstance p0, unsigned p1, const kp_management_ComputeInstancePlacement* p2, kp_management_ComputeInstance* p3) { return kp::management::gpu_instance_create_compute_instance_with_placement(p0, p1, p2, p3); }
#undef kp_management_compute_instance_destroy
kp_ManagementStatus kp_management_compute_instance_destroy(kp_management_ComputeInstance p0) { return kp::management::compute_instance_destroy(p0); }
#undef kp_management_gpu_instance_get_compute_instances
kp_ManagementStatus kp_management_gpu_instance_get_compute_instances(kp_management_GpuInstance p0, unsigned p1, kp_management_ComputeInstance* p2, unsigned* p3) { return kp::management::gpu_instance_get_compute_instances(p0, p1, p2, p3); }
#undef kp_management_gpu_instance_get_compute_instance_by_id
kp_ManagementStatus kp_management_gpu_instance_get_compute_instance_by_id(kp_management_GpuInstance p0, unsigned p1, kp_management_ComputeInstance* p2) { return kp::management::gpu_instance_get_compute_instance_by_id(p0, p1, p2); }
#undef kp_management_compute_instance_get_info
kp_ManagementStatus kp_management_compute_instance_get_info(kp_management_ComputeInstance p0, kp_management_ComputeInstanceInfo* p1) { return kp::management::compute_instance_get_info(p0, p1); }
#undef kp_management_is_mig_device_handle
kp_ManagementStatus kp_management_is_mig_device_handle(kp_ManagedDevice p0, unsigned* p1) { return kp::management::is_mig_device_handle(p0, p1); }
#undef kp_management_get_gpu_instance_id
kp_ManagementStatus kp_management_get_gpu_instance_id(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_gpu_instance_id(p0, p1); }
#undef kp_management_get_compute_instance_id
kp_ManagementStatus kp_management_get_compute_instance_id(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_compute_instance_id(p0, p1); }
#undef kp_management_get_max_mig_device_count
kp_ManagementStatus kp_management_get_max_mig_device_count(kp_ManagedDevice p0, unsigned* p1) { return kp::management::get_max_mig_device_count(p0, p1); }
#undef kp_management_get_mig_device_handle_by_index
kp_ManagementStatus kp_management_get_mig_device_handle_by_index(kp_ManagedDevice p0, unsigned p1, kp_ManagedDevice* p2) { return kp::management::get_mig_device_handle_by_index(p0, p1, p2); }
#undef kp_management_get_device_handle_from_mig_device_handle
kp_ManagementStatus kp_management_get_device_handle_from_mig_device_handle(kp_ManagedDevice p0, kp_ManagedDevice* p1) { return kp::management::get_device_handle_from_mig_device_handle(p0, p1); }
#undef kp_management_gpm_metrics_get
kp_ManagementStatus kp_management_gpm_metrics_get(kp_management_GpmMetricsGet* p0) { return kp::management::gpm_metrics_get(p0); }
#undef kp_management_gpm_sample_free
kp_ManagementStatus kp_management_gpm_sample_free(kp_management_GpmSample p0) { return kp::management::gpm_sample_free(p0); }
#undef kp_management_gpm_sample_alloc
kp_ManagementStatus kp_management_gpm_sample_alloc(kp_management_GpmSample* p0) { return kp::management::gpm_sample_alloc(p0); }
#undef kp_management_gpm_sample_get
kp_ManagementStatus kp_management_gpm_sample_get(kp_ManagedDevice p0, kp_management_GpmSample p1) { return kp::management::gpm_sample_get(p0, p1); }
#undef kp_management_gpm_mig_sample_get
kp_ManagementStatus kp_management_gpm_mig_sample_get(kp_ManagedDevice p0, unsigned p1, kp_management_GpmSample p2) { return kp::management::gpm_mig_sample_get(p0, p1, p2); }
#undef kp_management_gpm_query_device_support
kp_ManagementStatus kp_management_gpm_query_device_support(kp_ManagedDevice p0, kp_management_GpmSupport* p1) { return kp::management::gpm_query_device_support(p0, p1); }
#undef kp_management_gpm_query_if_streaming_enabled
kp_ManagementStatus kp_management_gpm_query_if_streaming_enabled(kp_ManagedDevice p0, unsigned* p1) { return kp::management::gpm_query_if_streaming_enabled(p0, p1); }
#undef kp_management_gpm_set_streaming_enabled
kp_ManagementStatus kp_management_gpm_set_streaming_enabled(kp_ManagedDevice p0, unsigned p1) { return kp::management::gpm_set_streaming_enabled(p0, p1); }
#undef kp_management_get_capabilities
kp_ManagementStatus kp_management_get_capabilities(kp_ManagedDevice p0, kp_management_DeviceCapabilities* p1) { return kp::management::get_capabilities(p0, p1); }
#undef kp_management_workload_power_profile_get_profiles_info
kp_ManagementStatus kp_management_workload_power_profile_get_profiles_info(kp_ManagedDevice p0, kp_management_WorkloadPowerProfileProfilesInfo* p1) { return kp::management::workload_power_profile_get_profiles_info(p0, p1); }
#undef kp_management_workload_power_profile_get_current_profiles
kp_ManagementStatus kp_management_workload_power_profile_get_current_profiles(kp_ManagedDevice p0, kp_management_WorkloadPowerProfileCurrentProfiles* p1) { return kp::management::workload_power_profile_get_current_profiles(p0, p1); }
#undef kp_management_workload_power_profile_set_requested_profiles
kp_ManagementStatus kp_management_workload_power_profile_set_requested_profiles(kp_ManagedDevice p0, kp_management_WorkloadPowerProfileRequestedProfiles* p1) { return kp::management::workload_power_profile_set_requested_profiles(p0, p1); }
#undef kp_management_workload_power_profile_clear_requested_profiles
kp_ManagementStatus kp_management_workload_power_profile_clear_requested_profiles(kp_ManagedDevice p0, kp_management_WorkloadPowerProfileRequestedProfiles* p1) { return kp::management::workload_power_profile_clear_requested_profiles(p0, p1); }
#undef kp_management_power_smoothing_activate_preset_profile
kp_ManagementStatus kp_management_power_smoothing_activate_preset_profile(kp_ManagedDevice p0, kp_management_PowerSmoothingProfile* p1) { return kp::management::power_smoothing_activate_preset_profile(p0, p1); }
#undef kp_management_power_smoothing_update_preset_profile_param
kp_ManagementStatus kp_management_power_smoothing_update_preset_profile_param(kp_ManagedDevice p0, kp_management_PowerSmoothingProfile* p1) { return kp::management::power_smoothing_update_preset_profile_param(p0, p1); }
#undef kp_management_power_smoothing_set_state
kp_ManagementStatus kp_management_power_smoothing_set_state(kp_ManagedDevice p0, kp_management_PowerSmoothingState* p1) { return kp::management::power_smoothing_set_state(p0, p1); }
}
#endif
