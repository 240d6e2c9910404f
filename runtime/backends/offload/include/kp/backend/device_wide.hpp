// A device-wide primitive is a few kernels that never wait, in which a thread takes a piece.
#pragma once

#include <kp/detail/device_wide.hpp>
#include <kp/kernel/launch.hpp>

// For the primitives that only CUB's interface needs.
#define KP_DETAIL_LACKING(name)          \
  template <bool = false, class... Args> \
  [[gnu::error("kernport: this back end lacks the primitive")]] Error name(const Args&...)

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

inline constexpr unsigned chunk_threads = KP_DETAIL_HAS_WORKERS ? 1 : 256;
inline constexpr size_t usual_chunk = KP_DETAIL_HAS_WORKERS ? 4096 : 256;
// The elements that one thread combines in turn.
inline constexpr size_t piece = 64;

template <class Body>
struct EachIndex : NeverWaits {
  void operator()(const Acc& acc, size_t count) const {
    const size_t stride = size_t{acc.grid_size().x} * acc.block_size().x;
    for (size_t index = acc.global().x; index < count; index += stride) body(index);
  }

  Body body;
};

template <class Body>
Error each_index(const Job& job, size_t count, const Body& body) {
  return detail::dispatch(job.queue, kp::make_workdiv_for(count), EachIndex<Body>{{}, body},
                          Arguments<size_t>{{count}});
}

constexpr size_t end_of_piece(size_t number, size_t count) {
  return count - number * piece < piece ? count : (number + 1) * piece;
}

// Room for the totals of the pieces, for those of their pieces, and so on.
template <class T>
constexpr size_t bytes_for_totals(size_t count) {
  return count <= piece
             ? alignof(T)
             : parts_of(count, piece) * sizeof(T) + bytes_for_totals<T>(parts_of(count, piece));
}

template <class T>
T* aligned(void* storage) {
  char* const bytes = static_cast<char*>(storage);
  return reinterpret_cast<T*>(bytes + -reinterpret_cast<size_t>(bytes) % alignof(T));
}

template <class T, class Input, class Combine>
Error total_pieces(const Job& job, Input input, size_t count, T* totals, Combine combine) {
  return wide::each_index(job, parts_of(count, piece), [=](size_t number) {
    T total = input[number * piece];
    for (size_t index = number * piece + 1; index < end_of_piece(number, count); ++index)
      total = combine(total, T(input[index]));
    totals[number] = total;
  });
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
