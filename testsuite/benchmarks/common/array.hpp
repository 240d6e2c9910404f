// Storage for the OpenMP twins, aligned as a device allocation is.
#pragma once

#include <cstddef>
#include <new>

namespace bench {

template <typename T>
class Array {
 public:
  explicit Array(std::size_t count)
      : data_(static_cast<T*>(::operator new(count * sizeof(T), alignment))) {}
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;
  ~Array() { ::operator delete(data_, alignment); }

  operator T*() const { return data_; }

 private:
  static constexpr std::align_val_t alignment{256};
  T* data_;
};

}  // namespace bench
