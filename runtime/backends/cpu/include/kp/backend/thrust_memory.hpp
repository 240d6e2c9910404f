// The device system's memory is the runtime's, so kernels, copies and frees accept its pointers.
#pragma once

#include <thrust/detail/pointer.h>
#include <thrust/detail/reference.h>
#include <thrust/mr/allocator.h>
#include <thrust/mr/memory_resource.h>

#include <new>

#include <kp/managed_memory.hpp>

namespace thrust {

namespace system::KP_BACKEND_NAMESPACE {

template <class T>
using pointer = thrust::pointer<T, tag, thrust::tagged_reference<T, tag>>;
template <class T>
using universal_pointer = thrust::pointer<T, tag, std::add_lvalue_reference_t<T>>;

namespace detail {

// Null on failure, which Thrust reports in its own way and does not leave as the last error.
inline void* allocate(kp::MemoryType type, size_t bytes) {
  void* memory = nullptr;
  const kp::Error status = type == kp::memory_type_device ? kp::malloc_device(&memory, bytes)
                           : type == kp::memory_type_host ? kp::malloc_host(&memory, bytes)
                                                          : kp::malloc_managed(&memory, bytes);
  if (status != kp::success) kp::get_last_error();
  return memory;
}

template <kp::MemoryType Type, class Pointer>
struct Resource final : mr::memory_resource<Pointer> {
  Pointer do_allocate(size_t bytes, size_t = 0) override {
    void* memory = detail::allocate(Type, bytes);
    if (!memory && bytes != 0) throw std::bad_alloc();
    return Pointer(memory);
  }
  void do_deallocate(Pointer memory, size_t, size_t) override {
    Type == kp::memory_type_host ? kp::free_host(memory.get()) : kp::free_device(memory.get());
  }
};

}  // namespace detail

using memory_resource = detail::Resource<kp::memory_type_device, pointer<void>>;
using universal_memory_resource =
    detail::Resource<kp::memory_type_managed, universal_pointer<void>>;
using universal_host_pinned_memory_resource =
    detail::Resource<kp::memory_type_host, universal_pointer<void>>;

template <class T>
using universal_allocator = mr::stateless_resource_allocator<T, universal_memory_resource>;

template <class Derived>
void* malloc(execution_policy<Derived>&, size_t bytes) {
  return kp::in_kernel() ? std::malloc(bytes) : detail::allocate(kp::memory_type_device, bytes);
}

template <class Derived, class Pointer>
void free(execution_policy<Derived>&, Pointer memory) {
  void* raw = thrust::raw_pointer_cast(memory);
  kp::in_kernel() ? std::free(raw) : static_cast<void>(kp::free_device(raw));
}

}  // namespace system::KP_BACKEND_NAMESPACE

namespace detail {
template <class T, class Allocator>
class vector_base;
}

namespace system::KP_BACKEND_NAMESPACE {
template <class T, class Allocator = universal_allocator<T>>
using universal_vector = thrust::detail::vector_base<T, Allocator>;
}

}  // namespace thrust
