// CUB's input iterators.
#pragma once

#include <kp/cub/device_call.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cub {

// Here, argument-dependent lookup in CUB's own code does not find our functions of its names.
namespace sequences {

template <class T>
struct Counting {
  KP_FN_HOST_ACC T operator()(ptrdiff_t index) const { return first + static_cast<T>(index); }

  T first;
};

template <class Iterator, class Pair>
struct Indexed {
  KP_FN_HOST_ACC Pair operator()(ptrdiff_t index) const {
    return Pair(static_cast<decltype(Pair::key)>(index), first[index]);
  }

  Iterator first;
};

// A sum or difference keeps the type that programs name.
template <class Self, class T, class Function>
struct Named : kp::detail::wide::Generated<T, Function> {
  using Base = kp::detail::wide::Generated<T, Function>;
  using Base::Base;
  using Base::operator-;

  KP_FN_HOST_ACC Self operator+(ptrdiff_t offset) const {
    Self moved = static_cast<const Self&>(*this);
    moved += offset;
    return moved;
  }
  KP_FN_HOST_ACC Self operator-(ptrdiff_t offset) const { return *this + -offset; }
};

template <class T, class Offset = ptrdiff_t>
struct CountingInputIterator : Named<CountingInputIterator<T, Offset>, T, Counting<T>> {
  KP_FN_HOST_ACC CountingInputIterator(const T& first) : CountingInputIterator::Named({first}) {}
};

template <class T, class Offset = ptrdiff_t>
struct ConstantInputIterator
    : Named<ConstantInputIterator<T, Offset>, T, kp::detail::wide::Constant<T>> {
  KP_FN_HOST_ACC ConstantInputIterator(T value) : ConstantInputIterator::Named({value}) {}
};

template <class T, class Function, class Iterator, class Offset = ptrdiff_t>
struct TransformInputIterator : Named<TransformInputIterator<T, Function, Iterator, Offset>, T,
                                      kp::detail::wide::Mapped<T, Function, Iterator>> {
  KP_FN_HOST_ACC TransformInputIterator(Iterator first, Function function)
      : TransformInputIterator::Named({{function}, first, {}}) {}
};

template <class Iterator, class Offset = ptrdiff_t, class T = kp::detail::wide::ValueOf<Iterator>>
struct ArgIndexInputIterator
    : Named<ArgIndexInputIterator<Iterator, Offset, T>, KeyValuePair<Offset, T>,
            Indexed<Iterator, KeyValuePair<Offset, T>>> {
  KP_FN_HOST_ACC ArgIndexInputIterator(Iterator first) : ArgIndexInputIterator::Named({first}) {}
};

}  // namespace sequences

using sequences::ArgIndexInputIterator;
using sequences::ConstantInputIterator;
using sequences::CountingInputIterator;
using sequences::TransformInputIterator;

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
