// The attributes of a kernel that has an entry function.
namespace kpk {
inline namespace KPK_NAMESPACE {
namespace types {

struct KernelAttributes {
  int maxThreadsPerBlock, maxDynamicSharedSizeBytes;
};

enum KernelAttribute { kernel_max_dynamic_shared_size };

}  // namespace types

namespace detail {

template <class Work>
Error with_entry(const void* entry, const Work& work) {
  const auto found = entries().find(entry);
  return checked([&] {
    return found == entries().end() ? error_invalid_device_function : work(found->second);
  });
}

}  // namespace detail

template <class T>
Error get_kernel_attributes(KernelAttributes* attributes, T* entry) {
  return detail::with_entry(
      reinterpret_cast<const void*>(entry), [&](const detail::EntryRecord& record) {
        return detail::give(attributes, [&] {
          return KernelAttributes{static_cast<int>(record.most_threads),
                                  static_cast<int>(detail::most_dynamic_bytes)};
        });
      });
}

// One limit serves all kernels. A value that Kokkos's scratch memory cannot hold is an error.
template <class T>
Error set_kernel_attribute(T* entry, KernelAttribute, int bytes) {
  return detail::with_entry(reinterpret_cast<const void*>(entry), [&](const detail::EntryRecord&) {
    default_queue();
    if (bytes < 0 || bytes > Kokkos::TeamPolicy<>::scratch_size_max(scratch_level))
      return error_invalid_value;
    detail::most_dynamic_bytes = std::max<size_t>(detail::most_dynamic_bytes, bytes);
    return success;
  });
}

}  // namespace KPK_NAMESPACE
}  // namespace kpk
