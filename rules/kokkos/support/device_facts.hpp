// What Kokkos tells of its device.
namespace kpk {
inline namespace KPK_NAMESPACE {
namespace detail {

inline size_t device_count() { return 1; }

inline DeviceFacts facts_of_device(int) {
  const Queue& space = default_queue();
#if KPK_HAS_GPU
  const auto& native = space.KPK_DETAIL_DEVICE_PROPERTIES();
  DeviceFacts facts{native.name, native.totalGlobalMem, native.multiProcessorCount,
                    native.maxThreadsPerMultiProcessor};
  facts.native_index = Kokkos::device_id();
#ifdef KOKKOS_ENABLE_CUDA
  facts.major = native.major;
  facts.minor = native.minor;
#endif
  return facts;
#else
  return {std::string("Kokkos ") + space.name(), total_memory(), space.concurrency()};
#endif
}

}  // namespace detail
}  // namespace KPK_NAMESPACE
}  // namespace kpk
