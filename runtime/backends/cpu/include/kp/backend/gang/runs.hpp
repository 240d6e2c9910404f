// Where a run of threads ends. Within a run, each value that rises by a stride from thread to
// thread stays on one side of some point, so that what follows from it is uniform or has a stride
// too.
#pragma once

#include <kp/backend/gang/lanes.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::gang {

// Ends the run before the value passes between `point - 1` and `point`, modulo the type's range.
template <class T>
KP_DETAIL_GANG void end_at(u32& length, T value, i64 stride, std::common_type_t<T> point) {
  const T steps = stride > 0 ? T(point - value - 1) / T(stride) : T(value - point) / T(-stride);
  if (steps < length) length = static_cast<u32>(steps) + 1;
}

// Ends it before the quotient changes. T is the type that divides.
template <class T>
KP_DETAIL_GANG void end_at_multiple(u32& length, T value, i64 stride, T divisor) {
  if (divisor == 0) return;
  if constexpr (std::is_signed_v<T>) {
    if (value < 0 || divisor < 0) length = 1;
    end_at<Unsigned<T>>(length, value, stride, Unsigned<T>(1) << (8 * sizeof(T) - 1));
  }
  const Unsigned<T> number = value, multiple = number - number % Unsigned<T>(divisor);
  end_at(length, number, stride, stride > 0 ? multiple + divisor : multiple);
  end_at(length, number, stride, 0);
}

}  // namespace detail::gang
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
