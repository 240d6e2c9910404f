// What goes with the program's own Views.
namespace kpk {
inline namespace KPK_NAMESPACE {

using SpaceInstance = OwnedQueue;

// Unmanaged Views of memory that the program has only a pointer to.
template <class T>
detail::Unmanaged<T, Kokkos::HostSpace> host_view(T* start, size_t count) {
  return detail::Unmanaged<T, Kokkos::HostSpace>(start, count);
}
template <class T>
detail::Unmanaged<T, detail::DeviceSpace> device_view(T* start, size_t count) {
  return detail::Unmanaged<T, detail::DeviceSpace>(start, count);
}

// Unlike Kokkos's, this checks its range in every build, as a copy does in CUDA.
template <class View>
auto subview(const View& view, size_t first, size_t count) {
  if (count == 0) first = 0;
  if (first > view.size() || count > view.size() - first)
    throw std::out_of_range("a copy runs over the end of the View " + view.label());
  return Kokkos::subview(view, std::make_pair(first, first + count));
}

// Kokkos throws where CUDA returns a status.
template <class Work>
Error status_of(const Work& work) {
  return detail::checked(work);
}

// A View whose size in bytes overflows would be made, and be too small.
template <class T>
size_t checked_count(size_t count) {
  if (count > PTRDIFF_MAX / sizeof(T)) throw std::bad_alloc();
  return count;
}

template <class... Properties>
Error release(Kokkos::View<Properties...>& view) {
  return detail::checked([&] { view = {}; });
}

}  // namespace KPK_NAMESPACE
}  // namespace kpk
