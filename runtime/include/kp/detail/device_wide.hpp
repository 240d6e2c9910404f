// What the device-wide primitives of all back ends share. A primitive takes a Job, and follows CUB:
// with no storage it only says how much it needs, and with it queues the work.
#pragma once

#include <stddef.h>

#include <iterator>
#include <type_traits>

#include <kp/queue.hpp>

// Lets a function for host and device call a functor that is only for the device.
#if defined(__NVCC__) && !defined(__CUDA__)
#define KP_DETAIL_CALLS_ANY_SIDE _Pragma("nv_exec_check_disable")
#else
#define KP_DETAIL_CALLS_ANY_SIDE
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

struct Job {
  void* storage;
  size_t& bytes;
  QueueHandle queue;
  size_t chunk = 0;
};

// Stands for a sequence that is not given, such as the values of a sort of keys.
struct NoValue {};
inline constexpr NoValue* no_values = nullptr;

template <class Iterator>
using ValueOf = std::remove_cv_t<typename std::iterator_traits<Iterator>::value_type>;

// A read-only iterator whose element at an index is `function(index)`.
template <class T, class Function>
class Generated {
 public:
  using value_type = T;
  using reference = T;
  using pointer = const T*;
  using difference_type = ptrdiff_t;
  using iterator_category = std::random_access_iterator_tag;

  KP_FN_HOST_ACC explicit Generated(Function function, ptrdiff_t index = 0)
      : function_(function), index_(index) {}
  Generated(const Generated&) = default;
  // A lambda cannot be assigned.
  KP_FN_HOST_ACC Generated& operator=(const Generated& other) {
    if (this == &other) return *this;
    this->~Generated();
    return *::new (static_cast<void*>(this)) Generated(other);
  }

  KP_DETAIL_CALLS_ANY_SIDE
  KP_FN_HOST_ACC T operator[](ptrdiff_t offset) const { return function_(index_ + offset); }
  KP_FN_HOST_ACC T operator*() const { return (*this)[0]; }

  KP_FN_HOST_ACC Generated& operator+=(ptrdiff_t offset) { return index_ += offset, *this; }
  KP_FN_HOST_ACC Generated& operator-=(ptrdiff_t offset) { return *this += -offset; }
  KP_FN_HOST_ACC Generated& operator++() { return *this += 1; }
  KP_FN_HOST_ACC Generated& operator--() { return *this -= 1; }
  KP_FN_HOST_ACC Generated operator++(int) { return Generated(function_, index_++); }
  KP_FN_HOST_ACC Generated operator+(ptrdiff_t by) const {
    return Generated(function_, index_ + by);
  }
  KP_FN_HOST_ACC Generated operator-(ptrdiff_t by) const { return *this + -by; }
  KP_FN_HOST_ACC ptrdiff_t operator-(const Generated& other) const { return index_ - other.index_; }
  KP_FN_HOST_ACC bool operator==(const Generated& other) const { return index_ == other.index_; }
  KP_FN_HOST_ACC bool operator!=(const Generated& other) const { return index_ != other.index_; }
  KP_FN_HOST_ACC bool operator<(const Generated& other) const { return index_ < other.index_; }

 private:
  Function function_;
  ptrdiff_t index_;
};

// Gives a functor a result type that the host can see, which nvcc's device lambdas lack.
template <class T, class Function>
struct Typed {
  KP_DETAIL_CALLS_ANY_SIDE
  template <class... Args>
  KP_FN_HOST_ACC T operator()(const Args&... args) const {
    return function(args...);
  }

  // CUB takes functors whose operator() is not const.
  mutable Function function;
};

template <class T, class Function, class First, class Second = NoValue>
struct Mapped {
  KP_FN_HOST_ACC T operator()(ptrdiff_t index) const {
    if constexpr (std::is_same_v<Second, NoValue>)
      return function(static_cast<ValueOf<First>>(first[index]));
    else
      return function(first[index], second[index]);
  }

  Typed<T, Function> function;
  First first;
  Second second;
};

// The results of `function` for the elements of one sequence, or of two.
template <class T, class Function, class First, class Second = NoValue>
auto map(Function function, First first, Second second = {}) {
  return Generated<T, Mapped<T, Function, First, Second>>({{function}, first, second});
}

template <class T>
struct Constant {
  KP_FN_HOST_ACC T operator()(ptrdiff_t) const { return value; }

  T value;
};

struct Same {
  template <class T>
  KP_FN_HOST_ACC T operator()(const T& value) const {
    return value;
  }
};

// Libraries differ in which type they accumulate in, unless all types are the same.
template <class T, class Iterator>
auto as(Iterator first) {
  if constexpr (std::is_same_v<ValueOf<Iterator>, T>)
    return first;
  else
    return wide::map<T>(Same{}, first);
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
