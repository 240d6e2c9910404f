// Compares what two runs of a program have done, within a tolerance for floating point.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>

#include "verify/observed_run.h"

namespace kernport {

// Relative to the larger of two values, or to the buffer's median magnitude if that is more.
struct Tolerance {
  double of_float = 1e-4, of_double = 1e-9;
};

struct BufferDifference {
  size_t offset = 0, count = 0;  // Of the first element that differs, and how many do.
  std::string expected, found;
  bool is_permutation = false;
};

// Only elements that one of the two launches changed are compared. One that is merely close is
// corrected in `found`, so that rounding does not add up from launch to launch.
std::optional<BufferDifference> compare_buffers(const ChangedBuffer& expected, ChangedBuffer& found,
                                                Tolerance tolerance);

struct LineDifference {
  size_t line;  // From 1.
  std::string expected, found;
};

// Lines that differ between `expected` and `repeated`, such as timings, are not compared.
std::optional<LineDifference> compare_output(llvm::StringRef expected, llvm::StringRef repeated,
                                             llvm::StringRef found, Tolerance tolerance);

}  // namespace kernport
