// The Block half of <kp/detail/scope.hpp>, which includes this. A CPU loops over the threads.
#pragma once

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class Operand>
using OperandType = std::remove_cv_t<std::remove_reference_t<
    decltype(detail::cursor_of(std::declval<Operand&>(), Run{}).lend(Acc(), 0).get())>>;

template <class Body, class... Operands>
KP_DETAIL_FLATTEN void each(const Block& block, const Body& body, Operands&... operands) {
  kp::for_each_thread(block, kp::with(operands...), body);
}

template <class Body>
KP_DETAIL_FLATTEN void share_out(const Block&, int count, const Body& body) {
  for (int i = 0; i < count; ++i) body(i);
}

template <Shuffle Mode, class T, class Value, class Operand>
KP_DETAIL_FLATTEN per_thread<T> exchange(const Block& block, const Value& value,
                                         const Operand& operand, int width) {
  if constexpr (std::is_arithmetic_v<T> && sizeof(T) >= 4) {
    return detail::shuffle_all<Mode>(block, all_lanes, value, operand, width);
  } else {
    const Offered<T> lanes(block, value);
    per_thread<T> results;
    const auto take = [&](int rank, T& result, unsigned by) {
      const int lane = rank % warp_size;
      result = lanes[rank - lane + static_cast<int>(source_lane<Mode>(lane, by, width))];
    };
    detail::for_each_rank<false>(block, take, results, operand);
    return results;
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
