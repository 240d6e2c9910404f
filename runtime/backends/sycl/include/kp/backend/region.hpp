// A region is a call, as on a GPU. <kp/backend/acc.hpp> has what keeps the work-items together.
#pragma once

#include <limits>
#include <type_traits>

#include <kp/acc.hpp>

#ifdef __SYCL_DEVICE_ONLY__
namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Runs the rounds of a strided loop in which a whole row has elements, and advances `index` past
// them. A CPU device then loads whole vectors, with no mask.
template <class Index, class Count, class Stride, class Body>
KP_DETAIL_INLINE void run_whole_rounds(const Block& block, Index& index, Count count, Stride stride,
                                       const Body& body) {
  if constexpr (std::is_integral_v<Index> && std::is_integral_v<Count> &&
                std::is_integral_v<Stride> && sizeof(Index) >= sizeof(int)) {
    // No sum of two numbers up to this wraps round, and a negative one converts to more.
    constexpr size_t most = size_t{std::numeric_limits<Index>::max()} / 2;
    const size_t width = block.size().x, end = count, step = stride;
    const size_t thread = work_item().get_local_id(2);
    size_t start = static_cast<std::make_unsigned_t<Index>>(index) - Acc().thread().x;
    if (!block.has_small_indices_ || start > most || end > most || step > most) return;
    for (; start + width <= end; start += step) {
      const size_t element = start + thread;
      __builtin_assume(element <= most);
      body(static_cast<Index>(element));
    }
    index = static_cast<Index>(start + thread);
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
#endif

#include "../../../../gpu/include/kp/backend/region.hpp"
