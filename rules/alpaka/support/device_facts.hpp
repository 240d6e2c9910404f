// What alpaka tells of a device.
namespace kpa {
inline namespace KPA_NAMESPACE {
namespace detail {

inline size_t device_count() { return Queues::get().devices.size(); }

inline DeviceFacts facts_of_device(int index) {
  const std::vector<Device>& devices = Queues::get().devices;
  // alpaka counts one multiprocessor on a CPU, however many blocks run at once.
  const unsigned processors =
      KPA_ON_GPU ? alpaka::getAccDevProps<Acc>(devices[index]).m_multiProcessorCount
#ifdef ALPAKA_ACC_CPU_B_OMP2_T_SEQ_ENABLED
                 : omp_get_max_threads();
#else
                 : 1;
#endif
  DeviceFacts facts{alpaka::getName(devices[index]), alpaka::getMemBytes(devices[index]),
                    static_cast<int>(processors)};
  facts.native_index = index;
#ifdef ALPAKA_ACC_GPU_CUDA_ENABLED
  cudaDeviceGetAttribute(&facts.major, cudaDevAttrComputeCapabilityMajor, index);
  cudaDeviceGetAttribute(&facts.minor, cudaDevAttrComputeCapabilityMinor, index);
  cudaDeviceGetAttribute(&facts.threads_per_processor, cudaDevAttrMaxThreadsPerMultiProcessor,
                         index);
#endif
  return facts;
}

}  // namespace detail
}  // namespace KPA_NAMESPACE
}  // namespace kpa
