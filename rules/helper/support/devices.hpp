// What a device says of itself. A CPU claims the limits of a GPU of capability 7.5.
namespace kpx {
inline namespace KPX_NAMESPACE {
namespace types {

struct DeviceProperties {
  char name[256];
  size_t totalGlobalMem, sharedMemPerBlock, totalConstMem;
  int warpSize, maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3];
  int multiProcessorCount, maxThreadsPerMultiProcessor, major, minor;
  int clockRate, memoryClockRate, memoryBusWidth, ECCEnabled, pciDomainID, pciBusID, pciDeviceID;
};

enum DeviceAttribute {
  attribute_max_threads_per_block,
  attribute_max_block_dim_x,
  attribute_max_block_dim_y,
  attribute_max_block_dim_z,
  attribute_max_grid_dim_x,
  attribute_max_grid_dim_y,
  attribute_max_grid_dim_z,
  attribute_max_shared_memory_per_block,
  attribute_total_constant_memory,
  attribute_warp_size,
  attribute_multiprocessor_count,
  attribute_max_threads_per_multiprocessor,
  attribute_compute_capability_major,
  attribute_compute_capability_minor,
  attribute_clock_rate,
  attribute_memory_clock_rate,
};

}  // namespace types

namespace detail {
inline constexpr size_t most_shared_bytes = 48 << 10;
inline constexpr int most_block_depth = 64, most_grid_height = 65535;

// What KPX_LIBRARY tells of a device. The defaults are those that a CPU claims.
struct DeviceFacts {
  std::string name;
  size_t memory;
  int processors;
  int threads_per_processor = most_threads, major = 7, minor = 5;
  int native_index = 0;
};

inline size_t device_count();
inline DeviceFacts facts_of_device(int index);

// KPX_LIBRARY does not tell these. A CPU has only the rate of clock64().
inline void add_hardware([[maybe_unused]] int index, DeviceProperties& all) {
#if KPX_HAS_GPU
#ifdef KPX_HAS_CUDA
  cudaDeviceProp native{};
  cudaGetDeviceProperties(&native, index);
  cudaDeviceGetAttribute(&all.clockRate, cudaDevAttrClockRate, index);
  cudaDeviceGetAttribute(&all.memoryClockRate, cudaDevAttrMemoryClockRate, index);
#else
  hipDeviceProp_t native{};
  static_cast<void>(hipGetDeviceProperties(&native, index));
  all.clockRate = native.clockRate;
  all.memoryClockRate = native.memoryClockRate;
#endif
  all.memoryBusWidth = native.memoryBusWidth;
  all.ECCEnabled = native.ECCEnabled;
  all.pciDomainID = native.pciDomainID;
  all.pciBusID = native.pciBusID;
  all.pciDeviceID = native.pciDeviceID;
#else
  all.clockRate = 1'000'000;
#endif
}
}  // namespace detail

inline Error get_device_properties(DeviceProperties* properties, int index) {
  return detail::checked([&] {
    if (!properties) return error_invalid_value;
    if (static_cast<size_t>(index) >= detail::device_count()) return error_invalid_device;
    constexpr int threads = detail::most_threads, height = detail::most_grid_height;
    const detail::DeviceFacts device = detail::facts_of_device(index);
    *properties = {{},
                   device.memory,
                   detail::most_shared_bytes,
                   64 << 10,
                   warp_size,
                   threads,
                   {threads, threads, detail::most_block_depth},
                   {INT_MAX, height, height},
                   device.processors,
                   device.threads_per_processor,
                   device.major,
                   device.minor,
                   0,
                   0,
                   0,
                   0,
                   0,
                   0,
                   0};
    detail::add_hardware(device.native_index, *properties);
    device.name.copy(properties->name, sizeof properties->name - 1);
    return success;
  });
}

inline Error get_device_attribute(int* value, DeviceAttribute attribute, int index) {
  DeviceProperties all;
  if (const Error status = get_device_properties(&all, index); status != success) return status;
  const int values[] = {all.maxThreadsPerBlock,
                        all.maxThreadsDim[0],
                        all.maxThreadsDim[1],
                        all.maxThreadsDim[2],
                        all.maxGridSize[0],
                        all.maxGridSize[1],
                        all.maxGridSize[2],
                        static_cast<int>(all.sharedMemPerBlock),
                        static_cast<int>(all.totalConstMem),
                        all.warpSize,
                        all.multiProcessorCount,
                        all.maxThreadsPerMultiProcessor,
                        all.major,
                        all.minor,
                        all.clockRate,
                        all.memoryClockRate};
  return detail::give(attribute < std::size(values) ? value : nullptr,
                      [&] { return values[attribute]; });
}

// The text is "domain:bus:device.function", in which the domain or the function may be left out.
inline Error get_device_by_pci_bus_id(int* index, const char* text) {
  return detail::checked([&] {
    unsigned domain = 0, bus = 0, slot = 0;
    if (!index || !text) return error_invalid_value;
    if (sscanf(text, "%x:%x:%x", &domain, &bus, &slot) != 3) {
      domain = 0;
      if (sscanf(text, "%x:%x.", &bus, &slot) != 2) return error_invalid_value;
    }
    for (int each = 0; static_cast<size_t>(each) < detail::device_count(); ++each) {
      DeviceProperties all;
      if (const Error status = get_device_properties(&all, each)) return status;
      if (std::tuple<int, int, int>(domain, bus, slot) ==
          std::tie(all.pciDomainID, all.pciBusID, all.pciDeviceID))
        return *index = each, success;
    }
    return error_invalid_device;
  });
}

inline Error get_version(int* version) {
  return detail::give(version, [] { return KPX_RUNTIME_VERSION; });
}

// Frees the device's memory. Queues and events stay valid, and variables keep their values.
inline Error reset_device() {
#if !KPX_ON_GPU
  detail::wait_for_device();
  detail::kernel_fault = success;
#endif
  detail::last_error = success;
  return detail::checked([] {
    detail::wait_for_device();
    detail::Allocations& all = detail::Allocations::get();
    const std::lock_guard lock(all.mutex);
    for (auto entry = all.by_start.begin(); entry != all.by_start.end();)
      entry = entry->second.device == detail::device_index ? all.by_start.erase(entry)
                                                           : std::next(entry);
  });
}

}  // namespace KPX_NAMESPACE
}  // namespace kpx
