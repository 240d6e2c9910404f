// Each place that asks for a prefetch remembers where its last few calls pointed. The step from
// there to here, taken once more, is where it will point as many calls from now: in a later block,
// tile or round, whichever the kernel goes through.
#pragma once

#include <stdint.h>

#include <kp/backend/thread_loop.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

inline constexpr unsigned prefetch_calls_ahead = 4, cache_line = 64;
// A grid's stride is often a power of two, so more rounds would evict each other from the cache.
inline constexpr unsigned prefetch_rounds_ahead = 2;

// Into the second-level cache, whose queue does not hold up the kernel's own loads.
template <class T>
KP_DETAIL_FLATTEN void prefetch_elements(const T* first, uintptr_t offset, int count) {
  if constexpr (!KP_DETAIL_HAS_WORKERS) return;
  const uintptr_t start = reinterpret_cast<uintptr_t>(first) + offset;
  for (unsigned done = 0; done <= count * sizeof(T); done += cache_line)
    __builtin_prefetch(reinterpret_cast<const void*>(start + done), 0, 2);  // NOLINT(*-int-to-ptr)
}

template <class Address>
KP_DETAIL_FLATTEN void prefetch_ahead([[maybe_unused]] const Block& block,
                                      [[maybe_unused]] const Address& address) {
#if KP_DETAIL_HAS_WORKERS
  static thread_local uintptr_t history[prefetch_calls_ahead];
  static thread_local unsigned calls;
  uintptr_t step = 0;
  const volatile void* previous = nullptr;
  detail::for_each_run(block, [&](const Run& run) KP_DETAIL_INLINE_LAMBDA {
    const auto* first = address(acc_at(block, run, run.begin));
    if (!first || first == previous) return;
    if (!previous) {
      uintptr_t& oldest = history[calls++ % prefetch_calls_ahead];
      step = reinterpret_cast<uintptr_t>(first) - oldest;
      oldest += step;
    }
    previous = first;
    detail::prefetch_elements(first, step, run.end - run.begin);
  });
#endif
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
