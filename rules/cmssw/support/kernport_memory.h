// What buffers lack beside the pointers that they stand for.
namespace cms::alpakatools {
inline namespace KPA_NESTED_NAMESPACE {

// As unique_ptr::get(): not const because its owner is, and null if that is empty.
template <class Buffer>
auto* data_of(const Buffer& buffer) {
  return const_cast<Buffer&>(buffer).data();
}

template <class Buffer>
auto* data_of(const std::optional<Buffer>& buffer) {
  return buffer ? alpakatools::data_of(*buffer) : nullptr;
}

// Class templates hold either a buffer or a plain pointer in one member.
template <class T>
auto* data_of(const std::optional<std::unique_ptr<T>>& pointer) {
  return pointer ? pointer->get() : nullptr;
}

// It converts to a buffer that has no memory, and whose data() is null.
inline constexpr struct NoBuffer {
  template <class T, class Dim>
  operator alpaka::BufCpu<T, Dim, Idx>() const {
    return {alpaka::getDevByIdx(alpaka::PlatformCpu{}, 0), static_cast<T*>(nullptr), [](T*) {},
            alpaka::Vec<Dim, Idx>::zeros()};
  }
#if KPA_ON_GPU
  template <class Api, class T, class Dim>
  operator alpaka::BufUniformCudaHipRt<Api, T, Dim, Idx>() const {
    return {kpa::current_device(), static_cast<T*>(nullptr), [](T*) {},
            alpaka::Vec<Dim, Idx>::zeros(), size_t{0}};
  }
#endif
} no_buffer;

// How many elements that many bytes take.
template <class T>
Extent extent_for(size_t bytes) {
  return static_cast<Extent>(kpa::divide_up(bytes, sizeof(T)));
}

// Owns the memory of pointers that have to stay pointers, such as those that a kernel reads.
class DeviceBuffers {
 public:
  template <class T>
  void allocate(kpa::Queue& queue, T*& pointer, size_t bytes) {
    buffers_.push_back(make_device_buffer<char[]>(queue, extent_for<char>(bytes)));
    pointer = reinterpret_cast<T*>(buffers_.back().data());
  }

 private:
  std::vector<device_buffer<kpa::Device, char[]>> buffers_;
};

template <class Buffer>
host_buffer<alpaka::Elem<Buffer>> copy_to_host(kpa::Queue& queue, const Buffer& buffer) {
  auto copy = make_host_buffer<alpaka::Elem<Buffer>>(queue);
  alpaka::memcpy(queue, copy, buffer);
  return copy;
}

template <class T>
host_buffer<T> as_host_buffer(std::unique_ptr<T> pointer) {
  return {alpaka::getDevByIdx(alpaka::PlatformCpu{}, 0), pointer.release(),
          std::default_delete<T>(), Scalar{}};
}

}  // namespace KPA_NESTED_NAMESPACE
}  // namespace cms::alpakatools
