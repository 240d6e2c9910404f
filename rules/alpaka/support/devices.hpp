// What a device says of itself. A CPU claims the limits of a GPU of capability 7.5.
namespace kpa {
inline namespace KPA_NAMESPACE {
namespace types {

struct DeviceProperties {
  char name[256];
  size_t totalGlobalMem, sharedMemPerBlock, totalConstMem;
  int warpSize, maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3];
  int multiProcessorCount, maxThreadsPerMultiProcessor, major, minor;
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
};

}  // namespace types

namespace detail {
inline constexpr size_t most_shared_bytes = 48 << 10;
inline constexpr int most_block_depth = 64, most_grid_height = 65535;
}  // namespace detail

inline Error get_device_properties(DeviceProperties* properties, int index) {
  return detail::checked([&] {
    const std::vector<Device>& devices = detail::Queues::get().devices;
    if (!properties) return error_invalid_value;
    if (static_cast<size_t>(index) >= devices.size()) return error_invalid_device;
    constexpr int threads = detail::most_threads, height = detail::most_grid_height;
    // alpaka counts one multiprocessor on a CPU, however many blocks run at once.
    const unsigned processors =
        KPA_ON_GPU ? alpaka::getAccDevProps<Acc>(devices[index]).m_multiProcessorCount
#ifdef ALPAKA_ACC_CPU_B_OMP2_T_SEQ_ENABLED
                   : omp_get_max_threads();
#else
                   : 1;
#endif
    *properties = {{},
                   alpaka::getMemBytes(devices[index]),
                   detail::most_shared_bytes,
                   64 << 10,
                   warp_size,
                   threads,
                   {threads, threads, detail::most_block_depth},
                   {INT_MAX, height, height},
                   static_cast<int>(processors),
                   threads,
                   7,
                   5};
    alpaka::getName(devices[index]).copy(properties->name, sizeof properties->name - 1);
#ifdef ALPAKA_ACC_GPU_CUDA_ENABLED
    cudaDeviceGetAttribute(&properties->major, cudaDevAttrComputeCapabilityMajor, index);
    cudaDeviceGetAttribute(&properties->minor, cudaDevAttrComputeCapabilityMinor, index);
    cudaDeviceGetAttribute(&properties->maxThreadsPerMultiProcessor,
                           cudaDevAttrMaxThreadsPerMultiProcessor, index);
#endif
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
                        all.minor};
  return detail::give(attribute < std::size(values) ? value : nullptr,
                      [&] { return values[attribute]; });
}

inline Error get_version(int* version) {
  return detail::give(version, [] { return KPA_RUNTIME_VERSION; });
}

// Frees the device's memory. Queues and events stay valid, and variables keep their values.
inline Error reset_device() {
#if !KPA_ON_GPU
  alpaka::wait(default_queue());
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

}  // namespace KPA_NAMESPACE
}  // namespace kpa
