// What a scan over a block tells one thread.
#pragma once

#include <kp/barrier.hpp>
#include <kp/kernel/block_form.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class T>
struct Scanned {
  static_assert(std::is_trivially_copyable_v<T>, "values travel between threads as bytes");

  T inclusive, total;
  // What the earlier threads combine to, unless there are none.
  T before;
  bool is_first;
};

// Shared memory takes no type that has a constructor.
template <class T, int Count>
struct Uninitialised {
  KP_FN_ACC T& operator[](int index) { return reinterpret_cast<T*>(bytes)[index]; }

  alignas(T) unsigned char bytes[sizeof(T) * Count];
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
