// What an expression gives in each lane of a warp that runs on sample values.
#pragma once

#include <llvm/ADT/bit.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace kernport {

using LaneMask = uint32_t;
inline constexpr unsigned lane_count = 32;

// In rising order of doubt: from indices and constants, from a kernel's arguments, from memory.
enum class Origin : uint8_t { exact, argument, data };

struct Sample {
  // Of a pointer or an lvalue, the offset in bytes. Floating-point numbers are taken for integers.
  std::array<int64_t, lane_count> numbers = {};
  unsigned object = 0;  // What it points into, or 0.
  Origin origin = Origin::exact;

  static Sample of(int64_t number, Origin origin = Origin::exact, unsigned object = 0) {
    Sample sample{{}, object, origin};
    sample.numbers.fill(number);
    return sample;
  }
};

template <class Visit>
void for_each_lane(LaneMask lanes, Visit visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(static_cast<unsigned>(llvm::countr_zero(lanes)));
}

inline bool is_uniform(const Sample& sample, LaneMask lanes) {
  bool is_same = true;
  for_each_lane(lanes, [&](unsigned lane) {
    is_same &= sample.numbers[lane] == sample.numbers[llvm::countr_zero(lanes)];
  });
  return is_same;
}

inline void merge_into(Sample& target, const Sample& source, LaneMask lanes) {
  for_each_lane(lanes, [&](unsigned lane) { target.numbers[lane] = source.numbers[lane]; });
  if (lanes == 0) return;
  target.object = source.object;
  target.origin = lanes == ~LaneMask() ? source.origin : std::max(target.origin, source.origin);
}

}  // namespace kernport
