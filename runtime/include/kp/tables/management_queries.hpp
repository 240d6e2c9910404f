// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The rest of NVML, but for virtual GPUs. Only the calls that are written by hand have an answer
// off cuda.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <type_traits>

#include <kp/management.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace management {

// As kp::types, this keeps argument-dependent lookup from finding the calls.
namespace types {
struct PciInfoExtV1 {
  unsigned version;
  unsigned domain;
  unsigned bus;
  unsigned device;
  unsigned pciDeviceId;
  unsigned pciSubSystemId;
  unsigned baseClass;
  unsigned subClass;
  char busId[32];
};
using PciInfoExt = PciInfoExtV1;
struct PciInfo {
  char busIdLegacy[16];
  unsigned domain;
  unsigned bus;
  unsigned device;
  unsigned pciDeviceId;
  unsigned pciSubSystemId;
  char busId[32];
};
struct EccErrorCounts {
  unsigned long long l1Cache;
  unsigned long long l2Cache;
  unsigned long long deviceMemory;
  unsigned long long registerFile;
};
struct Utilization {
  unsigned gpu;
  unsigned memory;
};
struct Memory {
  unsigned long long total;
  unsigned long long free;
  unsigned long long used;
};
struct MemoryV2 {
  unsigned version;
  unsigned long long total;
  unsigned long long reserved;
  unsigned long long free;
  unsigned long long used;
};
struct BAR1Memory {
  unsigned long long bar1Total;
  unsigned long long bar1Free;
  unsigned long long bar1Used;
};
struct ProcessInfoV1 {
  unsigned pid;
  unsigned long long usedGpuMemory;
};
struct ProcessDetailV1 {
  unsigned pid;
  unsigned long long usedGpuMemory;
  unsigned gpuInstanceId;
  unsigned computeInstanceId;
  unsigned long long usedGpuCcProtectedMemory;
};
struct ProcessDetailListV1 {
  unsigned version;
  unsigned mode;
  unsigned numProcArrayEntries;
  ProcessDetailV1* procArray;
};
using ProcessDetailList = ProcessDetailListV1;
struct DeviceAttributes {
  unsigned multiprocessorCount;
  unsigned sharedCopyEngineCount;
  unsigned sharedDecoderCount;
  unsigned sharedEncoderCount;
  unsigned sharedJpegCount;
  unsigned sharedOfaCount;
  unsigned gpuInstanceSliceCount;
  unsigned computeInstanceSliceCount;
  unsigned long long memorySizeMB;
};
struct C2cModeInfoV1 {
  unsigned isC2cEnabled;
};
struct RowRemapperHistogramValues {
  unsigned max;
  unsigned high;
  unsigned partial;
  unsigned low;
  unsigned none;
};
enum BridgeChipType {
  bridge_chip_plx = 0,
  bridge_chip_bro4 = 1,
};
enum NvLinkUtilizationCountUnits {
  nvlink_counter_unit_cycles = 0,
  nvlink_counter_unit_packets = 1,
  nvlink_counter_unit_bytes = 2,
  nvlink_counter_unit_reserved = 3,
  nvlink_counter_unit_count = 4,
};
enum NvLinkUtilizationCountPktTypes {
  nvlink_counter_pktfilter_nop = 1,
  nvlink_counter_pktfilter_read = 2,
  nvlink_counter_pktfilter_write = 4,
  nvlink_counter_pktfilter_ratom = 8,
  nvlink_counter_pktfilter_nratom = 16,
  nvlink_counter_pktfilter_flush = 32,
  nvlink_counter_pktfilter_respdata = 64,
  nvlink_counter_pktfilter_respnodata = 128,
  nvlink_counter_pktfilter_all = 255,
};
struct NvLinkUtilizationControl {
  NvLinkUtilizationCountUnits units;
  NvLinkUtilizationCountPktTypes pktfilter;
};
enum NvLinkCapability {
  nvlink_cap_p2p_supported = 0,
  nvlink_cap_sysmem_access = 1,
  nvlink_cap_p2p_atomics = 2,
  nvlink_cap_sysmem_atomics = 3,
  nvlink_cap_sli_bridge = 4,
  nvlink_cap_valid = 5,
  nvlink_cap_count = 6,
};
enum NvLinkErrorCounter {
  nvlink_error_dl_replay = 0,
  nvlink_error_dl_recovery = 1,
  nvlink_error_dl_crc_flit = 2,
  nvlink_error_dl_crc_data = 3,
  nvlink_error_dl_ecc_data = 4,
  nvlink_error_count = 5,
};
enum IntNvLinkDeviceType {
  nvlink_device_type_gpu = 0,
  nvlink_device_type_ibmnpu = 1,
  nvlink_device_type_switch = 2,
  nvlink_device_type_unknown = 255,
};
enum GpuTopologyLevel {
  topology_internal = 0,
  topology_single = 10,
  topology_multiple = 20,
  topology_hostbridge = 30,
  topology_node = 40,
  topology_system = 50,
};
enum GpuP2PStatus {
  p2p_status_ok = 0,
  p2p_status_chipset_not_suppored = 1,
  p2p_status_chipset_not_supported = 1,
  p2p_status_gpu_not_supported = 2,
  p2p_status_ioh_topology_not_supported = 3,
  p2p_status_disabled_by_regkey = 4,
  p2p_status_not_supported = 5,
  p2p_status_unknown = 6,
};
enum GpuP2PCapsIndex {
  p2p_caps_index_read = 0,
  p2p_caps_index_write = 1,
  p2p_caps_index_nvlink = 2,
  p2p_caps_index_atomics = 3,
  p2p_caps_index_pci = 4,
  p2p_caps_index_prop = 4,
  p2p_caps_index_unknown = 5,
};
struct BridgeChipInfo {
  BridgeChipType type;
  unsigned fwVersion;
};
struct BridgeChipHierarchy {
  unsigned char bridgeCount;
  BridgeChipInfo bridgeChipInfo[128];
};
enum SamplingType {
  total_power_samples = 0,
  gpu_utilization_samples = 1,
  memory_utilization_samples = 2,
  enc_utilization_samples = 3,
  dec_utilization_samples = 4,
  processor_clk_samples = 5,
  memory_clk_samples = 6,
  module_power_samples = 7,
  jpg_utilization_samples = 8,
  ofa_utilization_samples = 9,
  samplingtype_count = 10,
};
enum PcieUtilCounter {
  pcie_util_tx_bytes = 0,
  pcie_util_rx_bytes = 1,
  pcie_util_count = 2,
};
enum ValueType {
  value_type_double = 0,
  value_type_unsigned_int = 1,
  value_type_unsigned_long = 2,
  value_type_unsigned_long_long = 3,
  value_type_signed_long_long = 4,
  value_type_signed_int = 5,
  value_type_unsigned_short = 6,
  value_type_count = 7,
};
union Value {
  double dVal;
  int siVal;
  unsigned uiVal;
  unsigned long ulVal;
  unsigned long long ullVal;
  signed long long sllVal;
  unsigned short usVal;
};
struct Sample {
  unsigned long long timeStamp;
  Value sampleValue;
};
enum PerfPolicyType {
  perf_policy_power = 0,
  perf_policy_thermal = 1,
  perf_policy_sync_boost = 2,
  perf_policy_board_limit = 3,
  perf_policy_low_utilization = 4,
  perf_policy_reliability = 5,
  perf_policy_total_app_clocks = 10,
  perf_policy_total_base_clocks = 11,
  perf_policy_count = 12,
};
struct ViolationTime {
  unsigned long long referenceTime;
  unsigned long long violationTime;
};
enum ThermalTarget {
  thermal_target_none = 0,
  thermal_target_gpu = 1,
  thermal_target_memory = 2,
  thermal_target_power_supply = 4,
  thermal_target_board = 8,
  thermal_target_vcd_board = 9,
  thermal_target_vcd_inlet = 10,
  thermal_target_vcd_outlet = 11,
  thermal_target_all = 15,
  thermal_target_unknown = -1,
};
enum ThermalController {
  thermal_controller_none = 0,
  thermal_controller_gpu_internal = 1,
  thermal_controller_adm1032 = 2,
  thermal_controller_adt7461 = 3,
  thermal_controller_max6649 = 4,
  thermal_controller_max1617 = 5,
  thermal_controller_lm99 = 6,
  thermal_controller_lm89 = 7,
  thermal_controller_lm64 = 8,
  thermal_controller_g781 = 9,
  thermal_controller_adt7473 = 10,
  thermal_controller_sbmax6649 = 11,
  thermal_controller_vbiosevt = 12,
  thermal_controller_os = 13,
  thermal_controller_nvsyscon_canoas = 14,
  thermal_controller_nvsyscon_e551 = 15,
  thermal_controller_max6649r = 16,
  thermal_controller_adt7473s = 17,
  thermal_controller_unknown = -1,
};
struct GpuThermalSettings {
  unsigned count;
  struct { ThermalController controller; int defaultMinTemp; int defaultMaxTemp; int currentTemp; ThermalTarget target; } sensor[3];
};
enum CoolerControl {
  thermal_cooler_signal_none = 0,
  thermal_cooler_signal_toggle = 1,
  thermal_cooler_signal_variable = 2,
  thermal_cooler_signal_count = 3,
};
enum CoolerTarget {
  thermal_cooler_target_none = 1,
  thermal_cooler_target_gpu = 2,
  thermal_cooler_target_memory = 4,
  thermal_cooler_target_power_supply = 8,
  thermal_cooler_target_gpu_related = 14,
};
struct CoolerInfoV1 {
  unsigned version;
  unsigned index;
  CoolerControl signalType;
  CoolerTarget target;
};
using CoolerInfo = CoolerInfoV1;
enum EnableState {
  feature_disabled = 0,
  feature_enabled = 1,
};
struct DramEncryptionInfoV1 {
  unsigned version;
  EnableState encryptionState;
};
using DramEncryptionInfo = DramEncryptionInfoV1;
enum BrandType {
  brand_unknown = 0,
  brand_quadro = 1,
  brand_tesla = 2,
  brand_nvs = 3,
  brand_grid = 4,
  brand_geforce = 5,
  brand_titan = 6,
  brand_nvidia_vapps = 7,
  brand_nvidia_vpc = 8,
  brand_nvidia_vcs = 9,
  brand_nvidia_vws = 10,
  brand_nvidia_cloud_gaming = 11,
  brand_nvidia_vgaming = 11,
  brand_quadro_rtx = 12,
  brand_nvidia_rtx = 13,
  brand_nvidia = 14,
  brand_geforce_rtx = 15,
  brand_titan_rtx = 16,
  brand_count = 17,
};
enum TemperatureThresholds {
  temperature_threshold_shutdown = 0,
  temperature_threshold_slowdown = 1,
  temperature_threshold_mem_max = 2,
  temperature_threshold_gpu_max = 3,
  temperature_threshold_acoustic_min = 4,
  temperature_threshold_acoustic_curr = 5,
  temperature_threshold_acoustic_max = 6,
  temperature_threshold_gps_curr = 7,
  temperature_threshold_count = 8,
};
enum TemperatureSensors {
  temperature_gpu = 0,
  temperature_count = 1,
};
struct MarginTemperatureV1 {
  unsigned version;
  int marginTemperature;
};
using MarginTemperature = MarginTemperatureV1;
enum ComputeMode {
  computemode_default = 0,
  computemode_exclusive_thread = 1,
  computemode_prohibited = 2,
  computemode_exclusive_process = 3,
  computemode_count = 4,
};
struct ClkMonFaultInfo {
  unsigned clkApiDomain;
  unsigned clkDomainFaultMask;
};
struct ClkMonStatus {
  unsigned bGlobalStatus;
  unsigned clkMonListSize;
  ClkMonFaultInfo clkMonList[32];
};
enum MemoryErrorType {
  memory_error_type_corrected = 0,
  memory_error_type_uncorrected = 1,
  memory_error_type_count = 2,
};
enum NvlinkVersion {
  nvlink_version_invalid = 0,
  nvlink_version_1_0 = 1,
  nvlink_version_2_0 = 2,
  nvlink_version_2_2 = 3,
  nvlink_version_3_0 = 4,
  nvlink_version_3_1 = 5,
  nvlink_version_4_0 = 6,
  nvlink_version_5_0 = 7,
};
enum EccCounterType {
  volatile_ecc = 0,
  aggregate_ecc = 1,
  ecc_counter_type_count = 2,
};
enum ClockId {
  clock_id_current = 0,
  clock_id_app_clock_target = 1,
  clock_id_app_clock_default = 2,
  clock_id_customer_boost_max = 3,
  clock_id_count = 4,
};
enum DriverModel {
  driver_wddm = 0,
  driver_wdm = 1,
  driver_mcdm = 2,
};
enum Pstates {
  pstate_0 = 0,
  pstate_1 = 1,
  pstate_2 = 2,
  pstate_3 = 3,
  pstate_4 = 4,
  pstate_5 = 5,
  pstate_6 = 6,
  pstate_7 = 7,
  pstate_8 = 8,
  pstate_9 = 9,
  pstate_10 = 10,
  pstate_11 = 11,
  pstate_12 = 12,
  pstate_13 = 13,
  pstate_14 = 14,
  pstate_15 = 15,
  pstate_unknown = 32,
};
struct ClockOffsetV1 {
  unsigned version;
  ClockType type;
  Pstates pstate;
  int clockOffsetMHz;
  int minClockOffsetMHz;
  int maxClockOffsetMHz;
};
using ClockOffset = ClockOffsetV1;
struct FanSpeedInfoV1 {
  unsigned version;
  unsigned fan;
  unsigned speed;
};
using FanSpeedInfo = FanSpeedInfoV1;
struct DevicePerfModesV1 {
  unsigned version;
  char str[2048];
};
using DevicePerfModes = DevicePerfModesV1;
struct DeviceCurrentClockFreqsV1 {
  unsigned version;
  char str[2048];
};
using DeviceCurrentClockFreqs = DeviceCurrentClockFreqsV1;
enum GpuOperationMode {
  gom_all_on = 0,
  gom_compute = 1,
  gom_low_dp = 2,
};
enum InforomObject {
  inforom_oem = 0,
  inforom_ecc = 1,
  inforom_power = 2,
  inforom_den = 3,
  inforom_count = 4,
};
enum MemoryLocation {
  memory_location_l1_cache = 0,
  memory_location_l2_cache = 1,
  memory_location_dram = 2,
  memory_location_device_memory = 2,
  memory_location_register_file = 3,
  memory_location_texture_memory = 4,
  memory_location_texture_shm = 5,
  memory_location_cbu = 6,
  memory_location_sram = 7,
  memory_location_count = 8,
};
enum PageRetirementCause {
  page_retirement_cause_multiple_single_bit_ecc_errors = 0,
  page_retirement_cause_double_bit_ecc_error = 1,
  page_retirement_cause_count = 2,
};
enum RestrictedAPI {
  restricted_api_set_application_clocks = 0,
  restricted_api_set_auto_boosted_clocks = 1,
  restricted_api_count = 2,
};
struct ProcessUtilizationSample {
  unsigned pid;
  unsigned long long timeStamp;
  unsigned smUtil;
  unsigned memUtil;
  unsigned encUtil;
  unsigned decUtil;
};
struct ProcessUtilizationInfoV1 {
  unsigned long long timeStamp;
  unsigned pid;
  unsigned smUtil;
  unsigned memUtil;
  unsigned encUtil;
  unsigned decUtil;
  unsigned jpgUtil;
  unsigned ofaUtil;
};
struct ProcessesUtilizationInfoV1 {
  unsigned version;
  unsigned processSamplesCount;
  unsigned long long lastSeenTimeStamp;
  ProcessUtilizationInfoV1* procUtilArray;
};
using ProcessesUtilizationInfo = ProcessesUtilizationInfoV1;
struct EccSramErrorStatusV1 {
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
};
using EccSramErrorStatus = EccSramErrorStatusV1;
struct PlatformInfoV1 {
  unsigned version;
  unsigned char ibGuid[16];
  unsigned char rackGuid[16];
  unsigned char chassisPhysicalSlotNumber;
  unsigned char computeSlotIndex;
  unsigned char nodeIndex;
  unsigned char peerType;
  unsigned char moduleId;
};
struct PlatformInfoV2 {
  unsigned version;
  unsigned char ibGuid[16];
  unsigned char chassisSerialNumber[16];
  unsigned char slotNumber;
  unsigned char trayIndex;
  unsigned char hostId;
  unsigned char peerType;
  unsigned char moduleId;
};
using PlatformInfo = PlatformInfoV2;
using DeviceArchitecture = unsigned;
using BusType = unsigned;
using FanControlPolicy = unsigned;
using PowerSource = unsigned;
enum GpuUtilizationDomainId {
  gpu_utilization_domain_gpu = 0,
  gpu_utilization_domain_fb = 1,
  gpu_utilization_domain_vid = 2,
  gpu_utilization_domain_bus = 3,
};
struct GpuDynamicPstatesInfo {
  unsigned flags;
  struct { unsigned bIsPresent; unsigned percentage; unsigned incThreshold; unsigned decThreshold; } utilization[8];
};
using PowerScopeType = unsigned char;
struct PowerValueV2 {
  unsigned version;
  PowerScopeType powerScope;
  unsigned powerValueMw;
};
enum GpuVirtualizationMode {
  gpu_virtualization_mode_none = 0,
  gpu_virtualization_mode_passthrough = 1,
  gpu_virtualization_mode_vgpu = 2,
  gpu_virtualization_mode_host_vgpu = 3,
  gpu_virtualization_mode_host_vsga = 4,
};
enum DeviceGpuRecoveryAction {
  gpu_recovery_action_none = 0,
  gpu_recovery_action_gpu_reset = 1,
  gpu_recovery_action_node_reboot = 2,
  gpu_recovery_action_drain_p2p = 3,
  gpu_recovery_action_drain_and_reset = 4,
};
struct NvLinkPowerThres {
  unsigned lowPwrThreshold;
};
struct FieldValue {
  unsigned fieldId;
  unsigned scopeId;
  long long timestamp;
  long long latencyUsec;
  ValueType valueType;
  ManagementStatus nvmlReturn;
  Value value;
};
struct UnitState;
using Unit = UnitState*;
struct HwbcEntry {
  unsigned hwbcId;
  char firmwareVersion[32];
};
enum FanState {
  fan_normal = 0,
  fan_failed = 1,
};
enum LedColor {
  led_color_green = 0,
  led_color_amber = 1,
};
struct LedState {
  char cause[256];
  LedColor color;
};
struct UnitInfo {
  char name[96];
  char id[96];
  char serial[96];
  char firmwareVersion[96];
};
struct PSUInfo {
  char state[256];
  unsigned current;
  unsigned voltage;
  unsigned power;
};
struct UnitFanInfo {
  unsigned speed;
  FanState state;
};
struct UnitFanSpeeds {
  UnitFanInfo fans[24];
  unsigned count;
};
struct EventSetState;
using EventSet = EventSetState*;
struct EventData {
  ManagedDevice device;
  unsigned long long eventType;
  unsigned long long eventData;
  unsigned gpuInstanceId;
  unsigned computeInstanceId;
};
struct AccountingStats {
  unsigned gpuUtilization;
  unsigned memoryUtilization;
  unsigned long long maxMemoryUsage;
  unsigned long long time;
  unsigned long long startTime;
  unsigned isRunning;
  unsigned reserved[5];
};
enum EncoderType {
  encoder_query_h264 = 0,
  encoder_query_hevc = 1,
  encoder_query_av1 = 2,
  encoder_query_unknown = 255,
};
enum FBCSessionType {
  fbc_session_type_unknown = 0,
  fbc_session_type_tosys = 1,
  fbc_session_type_cuda = 2,
  fbc_session_type_vid = 3,
  fbc_session_type_hwenc = 4,
};
struct FBCStats {
  unsigned sessionsCount;
  unsigned averageFPS;
  unsigned averageLatency;
};
enum DetachGpuState {
  detach_gpu_keep = 0,
  detach_gpu_remove = 1,
};
enum PcieLinkState {
  pcie_link_keep = 0,
  pcie_link_shut_down = 1,
};
struct ConfComputeSystemCaps {
  unsigned cpuCaps;
  unsigned gpusCaps;
};
struct ConfComputeSystemState {
  unsigned environment;
  unsigned ccFeature;
  unsigned devToolsMode;
};
struct SystemConfComputeSettingsV1 {
  unsigned version;
  unsigned environment;
  unsigned ccFeature;
  unsigned devToolsMode;
  unsigned multiGpuMode;
};
using SystemConfComputeSettings = SystemConfComputeSettingsV1;
struct ConfComputeMemSizeInfo {
  unsigned long long protectedMemSizeKib;
  unsigned long long unprotectedMemSizeKib;
};
struct ConfComputeGpuCertificate {
  unsigned certChainSize;
  unsigned attestationCertChainSize;
  unsigned char certChain[4096];
  unsigned char attestationCertChain[5120];
};
struct ConfComputeGpuAttestationReport {
  unsigned isCecAttestationReportPresent;
  unsigned attestationReportSize;
  unsigned cecAttestationReportSize;
  unsigned char nonce[32];
  unsigned char attestationReport[8192];
  unsigned char cecAttestationReport[4096];
};
struct ConfComputeSetKeyRotationThresholdInfoV1 {
  unsigned version;
  unsigned long long maxAttackerAdvantage;
};
using ConfComputeSetKeyRotationThresholdInfo = ConfComputeSetKeyRotationThresholdInfoV1;
struct ConfComputeGetKeyRotationThresholdInfoV1 {
  unsigned version;
  unsigned long long attackerAdvantage;
};
using ConfComputeGetKeyRotationThresholdInfo = ConfComputeGetKeyRotationThresholdInfoV1;
using GpuFabricState = unsigned char;
struct GpuFabricInfo {
  unsigned char clusterUuid[16];
  ManagementStatus status;
  unsigned cliqueId;
  GpuFabricState state;
};
struct GpuFabricInfoV2 {
  unsigned version;
  unsigned char clusterUuid[16];
  ManagementStatus status;
  unsigned cliqueId;
  GpuFabricState state;
  unsigned healthMask;
};
using GpuFabricInfoV = GpuFabricInfoV2;
struct SystemDriverBranchInfoV1 {
  unsigned version;
  char branch[80];
};
using SystemDriverBranchInfo = SystemDriverBranchInfoV1;
using AffinityScope = unsigned;
struct TemperatureV1 {
  unsigned version;
  TemperatureSensors sensorType;
  int temperature;
};
using Temperature = TemperatureV1;
enum ClockLimitId {
  clock_limit_id_range_start = 4294967040,
  clock_limit_id_tdp = 4294967041,
  clock_limit_id_unlimited = 4294967042,
};
struct NvlinkSupportedBwModesV1 {
  unsigned version;
  unsigned char bwModes[23];
  unsigned char totalBwModes;
};
using NvlinkSupportedBwModes = NvlinkSupportedBwModesV1;
struct NvlinkGetBwModeV1 {
  unsigned version;
  unsigned bIsBest;
  unsigned char bwMode;
};
using NvlinkGetBwMode = NvlinkGetBwModeV1;
struct NvlinkSetBwModeV1 {
  unsigned version;
  unsigned bSetBest;
  unsigned char bwMode;
};
using NvlinkSetBwMode = NvlinkSetBwModeV1;
struct ExcludedDeviceInfo {
  PciInfo pciInfo;
  char uuid[80];
};
struct GpuInstancePlacement {
  unsigned start;
  unsigned size;
};
struct GpuInstanceProfileInfo {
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
};
struct GpuInstanceProfileInfoV2 {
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
};
struct GpuInstanceProfileInfoV3 {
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
};
struct GpuInstanceInfo {
  ManagedDevice device;
  unsigned id;
  unsigned profileId;
  GpuInstancePlacement placement;
};
struct GpuInstanceState;
using GpuInstance = GpuInstanceState*;
struct ComputeInstancePlacement {
  unsigned start;
  unsigned size;
};
struct ComputeInstanceProfileInfo {
  unsigned id;
  unsigned sliceCount;
  unsigned instanceCount;
  unsigned multiprocessorCount;
  unsigned sharedCopyEngineCount;
  unsigned sharedDecoderCount;
  unsigned sharedEncoderCount;
  unsigned sharedJpegCount;
  unsigned sharedOfaCount;
};
struct ComputeInstanceProfileInfoV2 {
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
};
struct ComputeInstanceProfileInfoV3 {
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
};
struct ComputeInstanceInfo {
  ManagedDevice device;
  GpuInstance gpuInstance;
  unsigned id;
  unsigned profileId;
  ComputeInstancePlacement placement;
};
struct ComputeInstanceState;
using ComputeInstance = ComputeInstanceState*;
enum GpmMetricId {
  gpm_metric_graphics_util = 1,
  gpm_metric_sm_util = 2,
  gpm_metric_sm_occupancy = 3,
  gpm_metric_integer_util = 4,
  gpm_metric_any_tensor_util = 5,
  gpm_metric_dfma_tensor_util = 6,
  gpm_metric_hmma_tensor_util = 7,
  gpm_metric_imma_tensor_util = 9,
  gpm_metric_dram_bw_util = 10,
  gpm_metric_fp64_util = 11,
  gpm_metric_fp32_util = 12,
  gpm_metric_fp16_util = 13,
  gpm_metric_pcie_tx_per_sec = 20,
  gpm_metric_pcie_rx_per_sec = 21,
  gpm_metric_nvdec_0_util = 30,
  gpm_metric_nvdec_1_util = 31,
  gpm_metric_nvdec_2_util = 32,
  gpm_metric_nvdec_3_util = 33,
  gpm_metric_nvdec_4_util = 34,
  gpm_metric_nvdec_5_util = 35,
  gpm_metric_nvdec_6_util = 36,
  gpm_metric_nvdec_7_util = 37,
  gpm_metric_nvjpg_0_util = 40,
  gpm_metric_nvjpg_1_util = 41,
  gpm_metric_nvjpg_2_util = 42,
  gpm_metric_nvjpg_3_util = 43,
  gpm_metric_nvjpg_4_util = 44,
  gpm_metric_nvjpg_5_util = 45,
  gpm_metric_nvjpg_6_util = 46,
  gpm_metric_nvjpg_7_util = 47,
  gpm_metric_nvofa_0_util = 50,
  gpm_metric_nvofa_1_util = 51,
  gpm_metric_nvlink_total_rx_per_sec = 60,
  gpm_metric_nvlink_total_tx_per_sec = 61,
  gpm_metric_nvlink_l0_rx_per_sec = 62,
  gpm_metric_nvlink_l0_tx_per_sec = 63,
  gpm_metric_nvlink_l1_rx_per_sec = 64,
  gpm_metric_nvlink_l1_tx_per_sec = 65,
  gpm_metric_nvlink_l2_rx_per_sec = 66,
  gpm_metric_nvlink_l2_tx_per_sec = 67,
  gpm_metric_nvlink_l3_rx_per_sec = 68,
  gpm_metric_nvlink_l3_tx_per_sec = 69,
  gpm_metric_nvlink_l4_rx_per_sec = 70,
  gpm_metric_nvlink_l4_tx_per_sec = 71,
  gpm_metric_nvlink_l5_rx_per_sec = 72,
  gpm_metric_nvlink_l5_tx_per_sec = 73,
  gpm_metric_nvlink_l6_rx_per_sec = 74,
  gpm_metric_nvlink_l6_tx_per_sec = 75,
  gpm_metric_nvlink_l7_rx_per_sec = 76,
  gpm_metric_nvlink_l7_tx_per_sec = 77,
  gpm_metric_nvlink_l8_rx_per_sec = 78,
  gpm_metric_nvlink_l8_tx_per_sec = 79,
  gpm_metric_nvlink_l9_rx_per_sec = 80,
  gpm_metric_nvlink_l9_tx_per_sec = 81,
  gpm_metric_nvlink_l10_rx_per_sec = 82,
  gpm_metric_nvlink_l10_tx_per_sec = 83,
  gpm_metric_nvlink_l11_rx_per_sec = 84,
  gpm_metric_nvlink_l11_tx_per_sec = 85,
  gpm_metric_nvlink_l12_rx_per_sec = 86,
  gpm_metric_nvlink_l12_tx_per_sec = 87,
  gpm_metric_nvlink_l13_rx_per_sec = 88,
  gpm_metric_nvlink_l13_tx_per_sec = 89,
  gpm_metric_nvlink_l14_rx_per_sec = 90,
  gpm_metric_nvlink_l14_tx_per_sec = 91,
  gpm_metric_nvlink_l15_rx_per_sec = 92,
  gpm_metric_nvlink_l15_tx_per_sec = 93,
  gpm_metric_nvlink_l16_rx_per_sec = 94,
  gpm_metric_nvlink_l16_tx_per_sec = 95,
  gpm_metric_nvlink_l17_rx_per_sec = 96,
  gpm_metric_nvlink_l17_tx_per_sec = 97,
  gpm_metric_max = 98,
};
struct GpmSampleState;
using GpmSample = GpmSampleState*;
struct GpmMetric {
  unsigned metricId;
  ManagementStatus nvmlReturn;
  double value;
  struct { char* shortName; char* longName; char* unit; } metricInfo;
};
struct GpmMetricsGet {
  unsigned version;
  unsigned numMetrics;
  GpmSample sample1;
  GpmSample sample2;
  GpmMetric metrics[98];
};
struct GpmSupport {
  unsigned version;
  unsigned isSupportedDevice;
};
struct DeviceCapabilitiesV1 {
  unsigned version;
  unsigned capMask;
};
using DeviceCapabilities = DeviceCapabilitiesV1;
struct Mask255 {
  unsigned mask[8];
};
enum PowerProfileType {
  power_profile_max_p = 0,
  power_profile_max_q = 1,
  power_profile_compute = 2,
  power_profile_memory_bound = 3,
  power_profile_network = 4,
  power_profile_balanced = 5,
  power_profile_llm_inference = 6,
  power_profile_llm_training = 7,
  power_profile_rbm = 8,
  power_profile_dcpcie = 9,
  power_profile_hmma_sparse = 10,
  power_profile_hmma_dense = 11,
  power_profile_sync_balanced = 12,
  power_profile_hpc = 13,
  power_profile_mig = 14,
  power_profile_max = 15,
};
struct WorkloadPowerProfileInfoV1 {
  unsigned version;
  unsigned profileId;
  unsigned priority;
  Mask255 conflictingMask;
};
using WorkloadPowerProfileInfo = WorkloadPowerProfileInfoV1;
struct WorkloadPowerProfileProfilesInfoV1 {
  unsigned version;
  Mask255 perfProfilesMask;
  WorkloadPowerProfileInfo perfProfile[255];
};
using WorkloadPowerProfileProfilesInfo = WorkloadPowerProfileProfilesInfoV1;
struct WorkloadPowerProfileCurrentProfilesV1 {
  unsigned version;
  Mask255 perfProfilesMask;
  Mask255 requestedProfilesMask;
  Mask255 enforcedProfilesMask;
};
using WorkloadPowerProfileCurrentProfiles = WorkloadPowerProfileCurrentProfilesV1;
struct WorkloadPowerProfileRequestedProfilesV1 {
  unsigned version;
  Mask255 requestedProfilesMask;
};
using WorkloadPowerProfileRequestedProfiles = WorkloadPowerProfileRequestedProfilesV1;
struct PowerSmoothingProfileV1 {
  unsigned version;
  unsigned profileId;
  unsigned paramId;
  double value;
};
using PowerSmoothingProfile = PowerSmoothingProfileV1;
struct PowerSmoothingStateV1 {
  unsigned version;
  EnableState state;
};
using PowerSmoothingState = PowerSmoothingStateV1;
}  // namespace types
using namespace types;

inline constexpr auto value_255_mask_bits_per_elem = 32;
inline constexpr auto value_255_mask_num_elems = 8;
inline constexpr auto adaptive_clocking_info_status_disabled = 0;
inline constexpr auto adaptive_clocking_info_status_enabled = 1;
inline constexpr auto affinity_scope_node = 0;
inline constexpr auto affinity_scope_socket = 1;
inline constexpr auto bus_type_agp = 4;
inline constexpr auto bus_type_fpci = 3;
inline constexpr auto bus_type_pci = 1;
inline constexpr auto bus_type_pcie = 2;
inline constexpr auto bus_type_unknown = 0;
inline constexpr auto cc_accepting_client_requests_false = 0;
inline constexpr auto cc_accepting_client_requests_true = 1;
inline constexpr auto cc_cec_attestation_report_not_present = 0;
inline constexpr auto cc_cec_attestation_report_present = 1;
inline constexpr auto cc_gpu_attestation_report_size = 8192;
inline constexpr auto cc_gpu_cec_attestation_report_size = 4096;
inline constexpr auto cc_gpu_cec_nonce_size = 32;
inline constexpr auto cc_key_rotation_threshold_attacker_advantage_max = 65;
inline constexpr auto cc_key_rotation_threshold_attacker_advantage_min = 50;
inline constexpr auto cc_system_cpu_caps_amd_sev = 1;
inline constexpr auto cc_system_cpu_caps_amd_sev_snp = 3;
inline constexpr auto cc_system_cpu_caps_amd_snp_vtom = 4;
inline constexpr auto cc_system_cpu_caps_intel_tdx = 2;
inline constexpr auto cc_system_cpu_caps_none = 0;
inline constexpr auto cc_system_devtools_mode_off = 0;
inline constexpr auto cc_system_devtools_mode_on = 1;
inline constexpr auto cc_system_environment_prod = 2;
inline constexpr auto cc_system_environment_sim = 1;
inline constexpr auto cc_system_environment_unavailable = 0;
inline constexpr auto cc_system_feature_disabled = 0;
inline constexpr auto cc_system_feature_enabled = 1;
inline constexpr auto cc_system_gpus_cc_capable = 1;
inline constexpr auto cc_system_gpus_cc_not_capable = 0;
inline constexpr auto cc_system_multigpu_none = 0;
inline constexpr auto cc_system_multigpu_protected_pcie = 1;
inline constexpr auto compute_instance_engine_profile_count = 1;
inline constexpr auto compute_instance_engine_profile_shared = 0;
inline constexpr auto compute_instance_profile_1_slice = 0;
inline constexpr auto compute_instance_profile_1_slice_rev1 = 7;
inline constexpr auto compute_instance_profile_2_slice = 1;
inline constexpr auto compute_instance_profile_3_slice = 2;
inline constexpr auto compute_instance_profile_4_slice = 3;
inline constexpr auto compute_instance_profile_6_slice = 6;
inline constexpr auto compute_instance_profile_7_slice = 4;
inline constexpr auto compute_instance_profile_8_slice = 5;
inline constexpr auto compute_instance_profile_caps_gfx = 1;
inline constexpr auto compute_instance_profile_count = 8;
inline constexpr auto device_arch_ada = 8;
inline constexpr auto device_arch_ampere = 7;
inline constexpr auto device_arch_blackwell = 10;
inline constexpr auto device_arch_hopper = 9;
inline constexpr auto device_arch_kepler = 2;
inline constexpr auto device_arch_maxwell = 3;
inline constexpr auto device_arch_pascal = 4;
inline constexpr auto device_arch_t23x = 11;
inline constexpr auto device_arch_turing = 6;
inline constexpr auto device_arch_unknown = 0xffffffffULL;
inline constexpr auto device_arch_volta = 5;
inline constexpr auto device_inforom_version_buffer_size = 16;
inline constexpr auto device_mig_disable = 0;
inline constexpr auto device_mig_enable = 1;
inline constexpr auto device_name_v2_buffer_size = 96;
inline constexpr auto device_part_number_buffer_size = 80;
inline constexpr auto device_pci_bus_id_buffer_size = 32;
inline constexpr auto device_pci_bus_id_buffer_v2_size = 16;
inline constexpr auto device_serial_buffer_size = 30;
inline constexpr auto device_uuid_buffer_size = 80;
inline constexpr auto device_uuid_v2_buffer_size = 96;
inline constexpr auto device_vbios_version_buffer_size = 32;
inline constexpr auto dev_cap_egm = 1;
inline constexpr auto double_bit_ecc = 1;
inline constexpr auto fan_policy_manual = 1;
inline constexpr auto fan_policy_temperature_continous_sw = 0;
inline constexpr auto fi_dev_c2c_link_count = 170;
inline constexpr auto fi_dev_c2c_link_get_max_bw = 172;
inline constexpr auto fi_dev_c2c_link_get_status = 171;
inline constexpr auto fi_dev_drain_and_reset_status = 227;
inline constexpr auto fi_dev_ecc_current = 1;
inline constexpr auto fi_dev_ecc_dbe_agg_cbu = 28;
inline constexpr auto fi_dev_ecc_dbe_agg_dev = 23;
inline constexpr auto fi_dev_ecc_dbe_agg_l1 = 19;
inline constexpr auto fi_dev_ecc_dbe_agg_l2 = 21;
inline constexpr auto fi_dev_ecc_dbe_agg_reg = 25;
inline constexpr auto fi_dev_ecc_dbe_agg_tex = 27;
inline constexpr auto fi_dev_ecc_dbe_agg_total = 6;
inline constexpr auto fi_dev_ecc_dbe_vol_cbu = 17;
inline constexpr auto fi_dev_ecc_dbe_vol_dev = 12;
inline constexpr auto fi_dev_ecc_dbe_vol_l1 = 8;
inline constexpr auto fi_dev_ecc_dbe_vol_l2 = 10;
inline constexpr auto fi_dev_ecc_dbe_vol_reg = 14;
inline constexpr auto fi_dev_ecc_dbe_vol_tex = 16;
inline constexpr auto fi_dev_ecc_dbe_vol_total = 4;
inline constexpr auto fi_dev_ecc_pending = 2;
inline constexpr auto fi_dev_ecc_sbe_agg_dev = 22;
inline constexpr auto fi_dev_ecc_sbe_agg_l1 = 18;
inline constexpr auto fi_dev_ecc_sbe_agg_l2 = 20;
inline constexpr auto fi_dev_ecc_sbe_agg_reg = 24;
inline constexpr auto fi_dev_ecc_sbe_agg_tex = 26;
inline constexpr auto fi_dev_ecc_sbe_agg_total = 5;
inline constexpr auto fi_dev_ecc_sbe_vol_dev = 11;
inline constexpr auto fi_dev_ecc_sbe_vol_l1 = 7;
inline constexpr auto fi_dev_ecc_sbe_vol_l2 = 9;
inline constexpr auto fi_dev_ecc_sbe_vol_reg = 13;
inline constexpr auto fi_dev_ecc_sbe_vol_tex = 15;
inline constexpr auto fi_dev_ecc_sbe_vol_total = 3;
inline constexpr auto fi_dev_energy = 191;
inline constexpr auto fi_dev_get_gpu_recovery_action = 230;
inline constexpr auto fi_dev_is_mig_mode_independent_mig_query_capable = 199;
inline constexpr auto fi_dev_is_resetless_mig_supported = 184;
inline constexpr auto fi_dev_memory_temp = 82;
inline constexpr auto fi_dev_nvlink_bandwidth_c0_l0 = 60;
inline constexpr auto fi_dev_nvlink_bandwidth_c0_l1 = 61;
inline constexpr auto fi_dev_nvlink_bandwidth_c0_l10 = 124;
inline constexpr auto fi_dev_nvlink_bandwidth_c0_l11 = 125;
inline constexpr auto fi_dev_nvlink_bandwidth_c0_l2 = 62;
inline constexpr auto fi_dev_nvlink_bandwidth_c0_l3 = 63;
inline constexpr auto fi_dev_nvlink_bandwidth_c0_l4 = 64;
inline constexpr auto fi_dev_nvlink_bandwidth_c0_l5 = 65;
inline constexpr auto fi_dev_nvlink_bandwidth_c0_l6 = 120;
inline constexpr auto fi_dev_nvlink_bandwidth_c0_l7 = 121;
inline constexpr auto fi_dev_nvlink_bandwidth_c0_l8 = 122;
inline constexpr auto fi_dev_nvlink_bandwidth_c0_l9 = 123;
inline constexpr auto fi_dev_nvlink_bandwidth_c0_total = 66;
inline constexpr auto fi_dev_nvlink_bandwidth_c1_l0 = 67;
inline constexpr auto fi_dev_nvlink_bandwidth_c1_l1 = 68;
inline constexpr auto fi_dev_nvlink_bandwidth_c1_l10 = 130;
inline constexpr auto fi_dev_nvlink_bandwidth_c1_l11 = 131;
inline constexpr auto fi_dev_nvlink_bandwidth_c1_l2 = 69;
inline constexpr auto fi_dev_nvlink_bandwidth_c1_l3 = 70;
inline constexpr auto fi_dev_nvlink_bandwidth_c1_l4 = 71;
inline constexpr auto fi_dev_nvlink_bandwidth_c1_l5 = 72;
inline constexpr auto fi_dev_nvlink_bandwidth_c1_l6 = 126;
inline constexpr auto fi_dev_nvlink_bandwidth_c1_l7 = 127;
inline constexpr auto fi_dev_nvlink_bandwidth_c1_l8 = 128;
inline constexpr auto fi_dev_nvlink_bandwidth_c1_l9 = 129;
inline constexpr auto fi_dev_nvlink_bandwidth_c1_total = 73;
inline constexpr auto fi_dev_nvlink_count_buffer_overrun_errors = 207;
inline constexpr auto fi_dev_nvlink_count_effective_ber = 220;
inline constexpr auto fi_dev_nvlink_count_effective_errors = 219;
inline constexpr auto fi_dev_nvlink_count_fec_history_0 = 235;
inline constexpr auto fi_dev_nvlink_count_fec_history_1 = 236;
inline constexpr auto fi_dev_nvlink_count_fec_history_10 = 245;
inline constexpr auto fi_dev_nvlink_count_fec_history_11 = 246;
inline constexpr auto fi_dev_nvlink_count_fec_history_12 = 247;
inline constexpr auto fi_dev_nvlink_count_fec_history_13 = 248;
inline constexpr auto fi_dev_nvlink_count_fec_history_14 = 249;
inline constexpr auto fi_dev_nvlink_count_fec_history_15 = 250;
inline constexpr auto fi_dev_nvlink_count_fec_history_2 = 237;
inline constexpr auto fi_dev_nvlink_count_fec_history_3 = 238;
inline constexpr auto fi_dev_nvlink_count_fec_history_4 = 239;
inline constexpr auto fi_dev_nvlink_count_fec_history_5 = 240;
inline constexpr auto fi_dev_nvlink_count_fec_history_6 = 241;
inline constexpr auto fi_dev_nvlink_count_fec_history_7 = 242;
inline constexpr auto fi_dev_nvlink_count_fec_history_8 = 243;
inline constexpr auto fi_dev_nvlink_count_fec_history_9 = 244;
inline constexpr auto fi_dev_nvlink_count_link_recovery_events = 215;
inline constexpr auto fi_dev_nvlink_count_link_recovery_failed_events = 214;
inline constexpr auto fi_dev_nvlink_count_link_recovery_successful_events = 213;
inline constexpr auto fi_dev_nvlink_count_local_link_integrity_errors = 211;
inline constexpr auto fi_dev_nvlink_count_malformed_packet_errors = 206;
inline constexpr auto fi_dev_nvlink_count_raw_ber = 218;
inline constexpr auto fi_dev_nvlink_count_raw_ber_lane0 = 216;
inline constexpr auto fi_dev_nvlink_count_raw_ber_lane1 = 217;
inline constexpr auto fi_dev_nvlink_count_rcv_bytes = 204;
inline constexpr auto fi_dev_nvlink_count_rcv_errors = 208;
inline constexpr auto fi_dev_nvlink_count_rcv_general_errors = 210;
inline constexpr auto fi_dev_nvlink_count_rcv_packets = 203;
inline constexpr auto fi_dev_nvlink_count_rcv_remote_errors = 209;
inline constexpr auto fi_dev_nvlink_count_symbol_ber = 222;
inline constexpr auto fi_dev_nvlink_count_symbol_errors = 221;
inline constexpr auto fi_dev_nvlink_count_vl15_dropped = 205;
inline constexpr auto fi_dev_nvlink_count_xmit_bytes = 202;
inline constexpr auto fi_dev_nvlink_count_xmit_discards = 212;
inline constexpr auto fi_dev_nvlink_count_xmit_packets = 201;
inline constexpr auto fi_dev_nvlink_crc_data_error_count_l0 = 39;
inline constexpr auto fi_dev_nvlink_crc_data_error_count_l1 = 40;
inline constexpr auto fi_dev_nvlink_crc_data_error_count_l10 = 106;
inline constexpr auto fi_dev_nvlink_crc_data_error_count_l11 = 107;
inline constexpr auto fi_dev_nvlink_crc_data_error_count_l2 = 41;
inline constexpr auto fi_dev_nvlink_crc_data_error_count_l3 = 42;
inline constexpr auto fi_dev_nvlink_crc_data_error_count_l4 = 43;
inline constexpr auto fi_dev_nvlink_crc_data_error_count_l5 = 44;
inline constexpr auto fi_dev_nvlink_crc_data_error_count_l6 = 102;
inline constexpr auto fi_dev_nvlink_crc_data_error_count_l7 = 103;
inline constexpr auto fi_dev_nvlink_crc_data_error_count_l8 = 104;
inline constexpr auto fi_dev_nvlink_crc_data_error_count_l9 = 105;
inline constexpr auto fi_dev_nvlink_crc_data_error_count_total = 45;
inline constexpr auto fi_dev_nvlink_crc_flit_error_count_l0 = 32;
inline constexpr auto fi_dev_nvlink_crc_flit_error_count_l1 = 33;
inline constexpr auto fi_dev_nvlink_crc_flit_error_count_l10 = 100;
inline constexpr auto fi_dev_nvlink_crc_flit_error_count_l11 = 101;
inline constexpr auto fi_dev_nvlink_crc_flit_error_count_l2 = 34;
inline constexpr auto fi_dev_nvlink_crc_flit_error_count_l3 = 35;
inline constexpr auto fi_dev_nvlink_crc_flit_error_count_l4 = 36;
inline constexpr auto fi_dev_nvlink_crc_flit_error_count_l5 = 37;
inline constexpr auto fi_dev_nvlink_crc_flit_error_count_l6 = 96;
inline constexpr auto fi_dev_nvlink_crc_flit_error_count_l7 = 97;
inline constexpr auto fi_dev_nvlink_crc_flit_error_count_l8 = 98;
inline constexpr auto fi_dev_nvlink_crc_flit_error_count_l9 = 99;
inline constexpr auto fi_dev_nvlink_crc_flit_error_count_total = 38;
inline constexpr auto fi_dev_nvlink_ecc_data_error_count_l0 = 148;
inline constexpr auto fi_dev_nvlink_ecc_data_error_count_l1 = 149;
inline constexpr auto fi_dev_nvlink_ecc_data_error_count_l10 = 158;
inline constexpr auto fi_dev_nvlink_ecc_data_error_count_l11 = 159;
inline constexpr auto fi_dev_nvlink_ecc_data_error_count_l2 = 150;
inline constexpr auto fi_dev_nvlink_ecc_data_error_count_l3 = 151;
inline constexpr auto fi_dev_nvlink_ecc_data_error_count_l4 = 152;
inline constexpr auto fi_dev_nvlink_ecc_data_error_count_l5 = 153;
inline constexpr auto fi_dev_nvlink_ecc_data_error_count_l6 = 154;
inline constexpr auto fi_dev_nvlink_ecc_data_error_count_l7 = 155;
inline constexpr auto fi_dev_nvlink_ecc_data_error_count_l8 = 156;
inline constexpr auto fi_dev_nvlink_ecc_data_error_count_l9 = 157;
inline constexpr auto fi_dev_nvlink_ecc_data_error_count_total = 160;
inline constexpr auto fi_dev_nvlink_error_dl_crc = 163;
inline constexpr auto fi_dev_nvlink_error_dl_recovery = 162;
inline constexpr auto fi_dev_nvlink_error_dl_replay = 161;
inline constexpr auto fi_dev_nvlink_get_power_state = 167;
inline constexpr auto fi_dev_nvlink_get_power_threshold = 168;
inline constexpr auto fi_dev_nvlink_get_power_threshold_max = 200;
inline constexpr auto fi_dev_nvlink_get_power_threshold_min = 223;
inline constexpr auto fi_dev_nvlink_get_power_threshold_supported = 225;
inline constexpr auto fi_dev_nvlink_get_power_threshold_units = 224;
inline constexpr auto fi_dev_nvlink_get_speed = 164;
inline constexpr auto fi_dev_nvlink_get_state = 165;
inline constexpr auto fi_dev_nvlink_get_version = 166;
inline constexpr auto fi_dev_nvlink_link_count = 91;
inline constexpr auto fi_dev_nvlink_recovery_error_count_l0 = 53;
inline constexpr auto fi_dev_nvlink_recovery_error_count_l1 = 54;
inline constexpr auto fi_dev_nvlink_recovery_error_count_l10 = 118;
inline constexpr auto fi_dev_nvlink_recovery_error_count_l11 = 119;
inline constexpr auto fi_dev_nvlink_recovery_error_count_l2 = 55;
inline constexpr auto fi_dev_nvlink_recovery_error_count_l3 = 56;
inline constexpr auto fi_dev_nvlink_recovery_error_count_l4 = 57;
inline constexpr auto fi_dev_nvlink_recovery_error_count_l5 = 58;
inline constexpr auto fi_dev_nvlink_recovery_error_count_l6 = 114;
inline constexpr auto fi_dev_nvlink_recovery_error_count_l7 = 115;
inline constexpr auto fi_dev_nvlink_recovery_error_count_l8 = 116;
inline constexpr auto fi_dev_nvlink_recovery_error_count_l9 = 117;
inline constexpr auto fi_dev_nvlink_recovery_error_count_total = 59;
inline constexpr auto fi_dev_nvlink_remote_nvlink_id = 146;
inline constexpr auto fi_dev_nvlink_replay_error_count_l0 = 46;
inline constexpr auto fi_dev_nvlink_replay_error_count_l1 = 47;
inline constexpr auto fi_dev_nvlink_replay_error_count_l10 = 112;
inline constexpr auto fi_dev_nvlink_replay_error_count_l11 = 113;
inline constexpr auto fi_dev_nvlink_replay_error_count_l2 = 48;
inline constexpr auto fi_dev_nvlink_replay_error_count_l3 = 49;
inline constexpr auto fi_dev_nvlink_replay_error_count_l4 = 50;
inline constexpr auto fi_dev_nvlink_replay_error_count_l5 = 51;
inline constexpr auto fi_dev_nvlink_replay_error_count_l6 = 108;
inline constexpr auto fi_dev_nvlink_replay_error_count_l7 = 109;
inline constexpr auto fi_dev_nvlink_replay_error_count_l8 = 110;
inline constexpr auto fi_dev_nvlink_replay_error_count_l9 = 111;
inline constexpr auto fi_dev_nvlink_replay_error_count_total = 52;
inline constexpr auto fi_dev_nvlink_speed_mbps_common = 90;
inline constexpr auto fi_dev_nvlink_speed_mbps_l0 = 84;
inline constexpr auto fi_dev_nvlink_speed_mbps_l1 = 85;
inline constexpr auto fi_dev_nvlink_speed_mbps_l10 = 136;
inline constexpr auto fi_dev_nvlink_speed_mbps_l11 = 137;
inline constexpr auto fi_dev_nvlink_speed_mbps_l2 = 86;
inline constexpr auto fi_dev_nvlink_speed_mbps_l3 = 87;
inline constexpr auto fi_dev_nvlink_speed_mbps_l4 = 88;
inline constexpr auto fi_dev_nvlink_speed_mbps_l5 = 89;
inline constexpr auto fi_dev_nvlink_speed_mbps_l6 = 132;
inline constexpr auto fi_dev_nvlink_speed_mbps_l7 = 133;
inline constexpr auto fi_dev_nvlink_speed_mbps_l8 = 134;
inline constexpr auto fi_dev_nvlink_speed_mbps_l9 = 135;
inline constexpr auto fi_dev_nvlink_throughput_data_rx = 139;
inline constexpr auto fi_dev_nvlink_throughput_data_tx = 138;
inline constexpr auto fi_dev_nvlink_throughput_raw_rx = 141;
inline constexpr auto fi_dev_nvlink_throughput_raw_tx = 140;
inline constexpr auto fi_dev_nvswitch_connected_link_count = 147;
inline constexpr auto fi_dev_pcie_count_bad_dllp = 178;
inline constexpr auto fi_dev_pcie_count_bad_tlp = 176;
inline constexpr auto fi_dev_pcie_count_correctable_errors = 173;
inline constexpr auto fi_dev_pcie_count_fatal_error = 180;
inline constexpr auto fi_dev_pcie_count_lane_error = 183;
inline constexpr auto fi_dev_pcie_count_lcrc_error = 182;
inline constexpr auto fi_dev_pcie_count_naks_received = 174;
inline constexpr auto fi_dev_pcie_count_naks_sent = 177;
inline constexpr auto fi_dev_pcie_count_non_fatal_error = 179;
inline constexpr auto fi_dev_pcie_count_receiver_error = 175;
inline constexpr auto fi_dev_pcie_count_rx_bytes = 198;
inline constexpr auto fi_dev_pcie_count_tx_bytes = 197;
inline constexpr auto fi_dev_pcie_count_unsupported_req = 181;
inline constexpr auto fi_dev_pcie_inbound_atomics_mask = 229;
inline constexpr auto fi_dev_pcie_l0_to_recovery_counter = 169;
inline constexpr auto fi_dev_pcie_outbound_atomics_mask = 228;
inline constexpr auto fi_dev_pcie_replay_counter = 94;
inline constexpr auto fi_dev_pcie_replay_rollover_counter = 95;
inline constexpr auto fi_dev_perf_policy_board_limit = 77;
inline constexpr auto fi_dev_perf_policy_low_utilization = 78;
inline constexpr auto fi_dev_perf_policy_power = 74;
inline constexpr auto fi_dev_perf_policy_reliability = 79;
inline constexpr auto fi_dev_perf_policy_sync_boost = 76;
inline constexpr auto fi_dev_perf_policy_thermal = 75;
inline constexpr auto fi_dev_perf_policy_total_app_clocks = 80;
inline constexpr auto fi_dev_perf_policy_total_base_clocks = 81;
inline constexpr auto fi_dev_power_average = 185;
inline constexpr auto fi_dev_power_current_limit = 190;
inline constexpr auto fi_dev_power_default_limit = 189;
inline constexpr auto fi_dev_power_instant = 186;
inline constexpr auto fi_dev_power_max_limit = 188;
inline constexpr auto fi_dev_power_min_limit = 187;
inline constexpr auto fi_dev_power_requested_limit = 192;
inline constexpr auto fi_dev_remapped_cor = 142;
inline constexpr auto fi_dev_remapped_failure = 145;
inline constexpr auto fi_dev_remapped_pending = 144;
inline constexpr auto fi_dev_remapped_unc = 143;
inline constexpr auto fi_dev_reset_status = 226;
inline constexpr auto fi_dev_retired_dbe = 30;
inline constexpr auto fi_dev_retired_pending = 31;
inline constexpr auto fi_dev_retired_pending_dbe = 93;
inline constexpr auto fi_dev_retired_pending_sbe = 92;
inline constexpr auto fi_dev_retired_sbe = 29;
inline constexpr auto fi_dev_temperature_gpu_max_tlimit = 196;
inline constexpr auto fi_dev_temperature_mem_max_tlimit = 195;
inline constexpr auto fi_dev_temperature_shutdown_tlimit = 193;
inline constexpr auto fi_dev_temperature_slowdown_tlimit = 194;
inline constexpr auto fi_dev_total_energy_consumption = 83;
inline constexpr auto fi_max = 269;
inline constexpr auto fi_pwr_smoothing_active_preset_profile = 264;
inline constexpr auto fi_pwr_smoothing_admin_override_percent_tmp_floor = 265;
inline constexpr auto fi_pwr_smoothing_admin_override_ramp_down_hyst_val = 268;
inline constexpr auto fi_pwr_smoothing_admin_override_ramp_down_rate = 267;
inline constexpr auto fi_pwr_smoothing_admin_override_ramp_up_rate = 266;
inline constexpr auto fi_pwr_smoothing_applied_tmp_ceil = 254;
inline constexpr auto fi_pwr_smoothing_applied_tmp_floor = 255;
inline constexpr auto fi_pwr_smoothing_enabled = 251;
inline constexpr auto fi_pwr_smoothing_hw_circuitry_percent_lifetime_remaining = 258;
inline constexpr auto fi_pwr_smoothing_imm_ramp_down_enabled = 253;
inline constexpr auto fi_pwr_smoothing_max_num_preset_profiles = 259;
inline constexpr auto fi_pwr_smoothing_max_percent_tmp_floor_setting = 256;
inline constexpr auto fi_pwr_smoothing_min_percent_tmp_floor_setting = 257;
inline constexpr auto fi_pwr_smoothing_priv_lvl = 252;
inline constexpr auto fi_pwr_smoothing_profile_percent_tmp_floor = 260;
inline constexpr auto fi_pwr_smoothing_profile_ramp_down_hyst_val = 263;
inline constexpr auto fi_pwr_smoothing_profile_ramp_down_rate = 262;
inline constexpr auto fi_pwr_smoothing_profile_ramp_up_rate = 261;
inline constexpr auto gpm_metrics_get_version = 1;
inline constexpr auto gpm_support_version = 1;
inline constexpr auto gpu_attestation_cert_chain_size = 5120;
inline constexpr auto gpu_cert_chain_size = 4096;
inline constexpr auto gpu_fabric_health_mask_access_timeout_recovery_false = 2;
inline constexpr auto gpu_fabric_health_mask_access_timeout_recovery_not_supported = 0;
inline constexpr auto gpu_fabric_health_mask_access_timeout_recovery_true = 1;
inline constexpr auto gpu_fabric_health_mask_degraded_bw_false = 2;
inline constexpr auto gpu_fabric_health_mask_degraded_bw_not_supported = 0;
inline constexpr auto gpu_fabric_health_mask_degraded_bw_true = 1;
inline constexpr auto gpu_fabric_health_mask_route_recovery_false = 2;
inline constexpr auto gpu_fabric_health_mask_route_recovery_not_supported = 0;
inline constexpr auto gpu_fabric_health_mask_route_recovery_true = 1;
inline constexpr auto gpu_fabric_health_mask_route_unhealthy_false = 2;
inline constexpr auto gpu_fabric_health_mask_route_unhealthy_not_supported = 0;
inline constexpr auto gpu_fabric_health_mask_route_unhealthy_true = 1;
inline constexpr auto gpu_fabric_health_mask_shift_access_timeout_recovery = 6;
inline constexpr auto gpu_fabric_health_mask_shift_degraded_bw = 0;
inline constexpr auto gpu_fabric_health_mask_shift_route_recovery = 2;
inline constexpr auto gpu_fabric_health_mask_shift_route_unhealthy = 4;
inline constexpr auto gpu_fabric_health_mask_width_access_timeout_recovery = 3;
inline constexpr auto gpu_fabric_health_mask_width_degraded_bw = 3;
inline constexpr auto gpu_fabric_health_mask_width_route_recovery = 3;
inline constexpr auto gpu_fabric_health_mask_width_route_unhealthy = 3;
inline constexpr auto gpu_fabric_state_completed = 3;
inline constexpr auto gpu_fabric_state_in_progress = 2;
inline constexpr auto gpu_fabric_state_not_started = 1;
inline constexpr auto gpu_fabric_state_not_supported = 0;
inline constexpr auto gpu_fabric_uuid_len = 16;
inline constexpr auto gpu_instance_profile_1_slice = 0;
inline constexpr auto gpu_instance_profile_1_slice_gfx = 10;
inline constexpr auto gpu_instance_profile_1_slice_rev1 = 7;
inline constexpr auto gpu_instance_profile_1_slice_rev2 = 9;
inline constexpr auto gpu_instance_profile_2_slice = 1;
inline constexpr auto gpu_instance_profile_2_slice_gfx = 11;
inline constexpr auto gpu_instance_profile_2_slice_rev1 = 8;
inline constexpr auto gpu_instance_profile_3_slice = 2;
inline constexpr auto gpu_instance_profile_4_slice = 3;
inline constexpr auto gpu_instance_profile_4_slice_gfx = 12;
inline constexpr auto gpu_instance_profile_6_slice = 6;
inline constexpr auto gpu_instance_profile_7_slice = 4;
inline constexpr auto gpu_instance_profile_8_slice = 5;
inline constexpr auto gpu_instance_profile_caps_gfx = 2;
inline constexpr auto gpu_instance_profile_caps_p2p = 1;
inline constexpr auto gpu_instance_profile_count = 13;
inline constexpr auto gpu_intstance_profile_caps_p2p = 1;
inline constexpr auto gsp_firmware_version_buf_size = 64;
inline constexpr auto init_flag_no_attach = 2;
inline constexpr auto init_flag_no_gpus = 1;
inline constexpr auto max_gpu_perf_pstates = 16;
inline constexpr auto max_gpu_utilizations = 8;
inline constexpr auto max_physical_bridge = 128;
inline constexpr auto max_thermal_sensors_per_gpu = 3;
inline constexpr auto nvfbc_session_flag_capture_with_wait_infinite = 8;
inline constexpr auto nvfbc_session_flag_capture_with_wait_no_wait = 4;
inline constexpr auto nvfbc_session_flag_capture_with_wait_timeout = 16;
inline constexpr auto nvfbc_session_flag_classificationmap_enabled = 2;
inline constexpr auto nvfbc_session_flag_diffmap_enabled = 1;
inline constexpr auto nvlink_ber_exp_shift = 0;
inline constexpr auto nvlink_ber_exp_width = 255;
inline constexpr auto nvlink_ber_mantissa_shift = 8;
inline constexpr auto nvlink_ber_mantissa_width = 15;
inline constexpr auto nvlink_low_power_threshold_default = 0xffffffffULL;
inline constexpr auto nvlink_low_power_threshold_max = 8191;
inline constexpr auto nvlink_low_power_threshold_min = 1;
inline constexpr auto nvlink_low_power_threshold_reset = 0xffffffffULL;
inline constexpr auto nvlink_low_power_threshold_unit_100us = 0;
inline constexpr auto nvlink_low_power_threshold_unit_50us = 1;
inline constexpr auto nvlink_max_links = 18;
inline constexpr auto nvlink_power_state_high_speed = 0;
inline constexpr auto nvlink_power_state_low = 1;
inline constexpr auto nvlink_state_active = 1;
inline constexpr auto nvlink_state_inactive = 0;
inline constexpr auto nvlink_state_sleep = 2;
inline constexpr auto nvlink_total_supported_bw_modes = 23;
inline constexpr auto pcie_atomics_cap_cas128 = 64;
inline constexpr auto pcie_atomics_cap_cas32 = 16;
inline constexpr auto pcie_atomics_cap_cas64 = 32;
inline constexpr auto pcie_atomics_cap_fetchadd32 = 1;
inline constexpr auto pcie_atomics_cap_fetchadd64 = 2;
inline constexpr auto pcie_atomics_cap_swap32 = 4;
inline constexpr auto pcie_atomics_cap_swap64 = 8;
inline constexpr auto pcie_atomics_ops_max = 7;
inline constexpr auto pcie_link_max_speed_16000mbps = 4;
inline constexpr auto pcie_link_max_speed_2500mbps = 1;
inline constexpr auto pcie_link_max_speed_32000mbps = 5;
inline constexpr auto pcie_link_max_speed_5000mbps = 2;
inline constexpr auto pcie_link_max_speed_64000mbps = 6;
inline constexpr auto pcie_link_max_speed_8000mbps = 3;
inline constexpr auto pcie_link_max_speed_invalid = 0;
inline constexpr auto perf_modes_buffer_size = 2048;
inline constexpr auto power_scope_gpu = 0;
inline constexpr auto power_scope_memory = 2;
inline constexpr auto power_scope_module = 1;
inline constexpr auto power_smoothing_admin_override_not_set = 0xffffffffULL;
inline constexpr auto power_smoothing_max_num_profiles = 5;
inline constexpr auto power_smoothing_num_profile_params = 4;
inline constexpr auto power_smoothing_profile_param_percent_tmp_floor = 0;
inline constexpr auto power_smoothing_profile_param_ramp_down_hysteresis = 3;
inline constexpr auto power_smoothing_profile_param_ramp_down_rate = 2;
inline constexpr auto power_smoothing_profile_param_ramp_up_rate = 1;
inline constexpr auto power_source_ac = 0;
inline constexpr auto power_source_battery = 1;
inline constexpr auto power_source_undersized = 2;
inline constexpr auto scheduler_sw_max_log_entries = 200;
inline constexpr auto single_bit_ecc = 0;
inline constexpr auto system_driver_version_buffer_size = 80;
inline constexpr auto system_nvml_version_buffer_size = 80;
inline constexpr auto topology_cpu = 40;
inline constexpr auto value_not_available = -1;
inline constexpr auto workload_power_max_profiles = 255;
inline constexpr auto c2c_mode_info_v1 = 16777220;
inline constexpr auto clock_offset_v1 = 16777240;
inline constexpr auto clocks_event_reason_all = 0x1ffULL;
inline constexpr auto clocks_event_reason_applications_clocks_setting = 0x2ULL;
inline constexpr auto clocks_event_reason_display_clock_setting = 0x100ULL;
inline constexpr auto clocks_event_reason_gpu_idle = 0x1ULL;
inline constexpr auto clocks_event_reason_none = 0x0ULL;
inline constexpr auto clocks_event_reason_sw_power_cap = 0x4ULL;
inline constexpr auto clocks_event_reason_sw_thermal_slowdown = 0x20ULL;
inline constexpr auto clocks_event_reason_sync_boost = 0x10ULL;
inline constexpr auto clocks_throttle_reason_all = 0x1ffULL;
inline constexpr auto clocks_throttle_reason_applications_clocks_setting = 0x2ULL;
inline constexpr auto clocks_throttle_reason_display_clock_setting = 0x100ULL;
inline constexpr auto clocks_throttle_reason_gpu_idle = 0x1ULL;
inline constexpr auto clocks_throttle_reason_hw_power_brake_slowdown = 0x80ULL;
inline constexpr auto clocks_throttle_reason_hw_slowdown = 0x8ULL;
inline constexpr auto clocks_throttle_reason_hw_thermal_slowdown = 0x40ULL;
inline constexpr auto clocks_throttle_reason_none = 0x0ULL;
inline constexpr auto clocks_throttle_reason_sw_power_cap = 0x4ULL;
inline constexpr auto clocks_throttle_reason_sw_thermal_slowdown = 0x20ULL;
inline constexpr auto clocks_throttle_reason_sync_boost = 0x10ULL;
inline constexpr auto clocks_throttle_reason_user_defined_clocks = 0x2ULL;
inline constexpr auto compute_instance_profile_info_v2 = 33554568;
inline constexpr auto compute_instance_profile_info_v3 = 50331788;
inline constexpr auto conf_compute_get_key_rotation_threshold_info_v1 = 16777232;
inline constexpr auto conf_compute_set_key_rotation_threshold_info_v1 = 16777232;
inline constexpr auto cooler_info_v1 = 16777232;
inline constexpr auto device_capabilities_v1 = 16777224;
inline constexpr auto device_current_clock_freqs_v1 = 16779268;
inline constexpr auto device_perf_modes_v1 = 16779268;
inline constexpr auto dram_encryption_info_v1 = 16777224;
inline constexpr auto ecc_sram_error_status_v1 = 16777320;
inline constexpr auto event_mig_config_change = 0x100ULL;
inline constexpr auto event_type_all = 0xff9fULL;
inline constexpr auto event_type_clock = 0x10ULL;
inline constexpr auto event_type_double_bit_ecc_error = 0x2ULL;
inline constexpr auto event_type_dram_retirement_event = 0x400ULL;
inline constexpr auto event_type_dram_retirement_failure = 0x800ULL;
inline constexpr auto event_type_fatal_poison_error = 0x2000ULL;
inline constexpr auto event_type_gpu_recovery_action = 0x8000ULL;
inline constexpr auto event_type_gpu_unavailable_error = 0x4000ULL;
inline constexpr auto event_type_non_fatal_poison_error = 0x1000ULL;
inline constexpr auto event_type_none = 0x0ULL;
inline constexpr auto event_type_p_state = 0x4ULL;
inline constexpr auto event_type_power_source_change = 0x80ULL;
inline constexpr auto event_type_single_bit_ecc_error = 0x1ULL;
inline constexpr auto event_type_single_bit_ecc_error_storm = 0x200ULL;
inline constexpr auto event_type_xid_critical_error = 0x8ULL;
inline constexpr auto fan_speed_info_v1 = 16777228;
inline constexpr auto flag_default = 0;
inline constexpr auto flag_force = 1;
inline constexpr auto gpu_fabric_info_v2 = 33554468;
inline constexpr auto gpu_instance_profile_info_v2 = 33554584;
inline constexpr auto gpu_instance_profile_info_v3 = 50331800;
inline constexpr auto margin_temperature_v1 = 16777224;
inline constexpr auto memory_v2 = 33554472;
inline constexpr auto nvlink_get_bw_mode_v1 = 16777228;
inline constexpr auto nvlink_set_bw_mode_v1 = 16777228;
inline constexpr auto nvlink_supported_bw_modes_v1 = 16777244;
inline constexpr auto pci_info_ext_v1 = 16777280;
inline constexpr auto platform_info_v1 = 16777260;
inline constexpr auto platform_info_v2 = 33554476;
inline constexpr auto power_smoothing_profile_v1 = 16777240;
inline constexpr auto power_smoothing_state_v1 = 16777224;
inline constexpr auto power_value_v2 = 33554444;
inline constexpr auto process_detail_list_v1 = 0x1000018ULL;
inline constexpr auto processes_utilization_info_v1 = 16777240;
inline constexpr auto system_conf_compute_settings_v1 = 16777236;
inline constexpr auto system_driver_branch_info_v1 = 16777300;
inline constexpr auto temperature_v1 = 16777228;
inline constexpr auto workload_power_profile_current_profiles_v1 = 16777316;
inline constexpr auto workload_power_profile_info_v1 = 16777260;
inline constexpr auto workload_power_profile_profiles_info_v1 = 16788472;
inline constexpr auto workload_power_profile_requested_profiles_v1 = 16777252;

}  // namespace management
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
