// Kernels that use their threads only to number the points of a range.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "project/source.h"

namespace clang {
class FunctionDecl;
}

namespace kernport {

class EffectCache;
class LocalVariables;
struct ParsedUnit;

// A variable that is blockIdx * blockDim + threadIdx on one axis, and the values for which the
// kernel's guard lets a thread through.
struct RangeAxis {
  char axis;
  std::string name;
  Span type;  // Empty if it is deduced, and so unsigned.
  unsigned first = 0;
  Span bound;  // The host can work it out from the kernel's arguments. Empty if there is none.
  bool includes_bound = false;
  // The width of the unsigned type to which the guard converts a signed bound, or else 0.
  unsigned unsigned_bits = 0;

  bool operator==(const RangeAxis&) const = default;
};

struct IndexRange {
  std::vector<RangeAxis> axes;  // First the one along which memory seems to be consecutive.
  std::vector<Span> declarations;
  Span guard;    // The `if` that the axes stand for. Empty if it has to stay, or there is none.
  Span guarded;  // What that governs, unless it is an early return.
  bool is_only_guarded = false;  // `guarded` is a block that can stand for the kernel's body.

  bool operator==(const IndexRange&) const = default;
};

// Nothing unless the kernel, through all that it calls, never waits, has no shared memory, and
// reads the built-in variables only to declare its indices.
std::optional<IndexRange> find_index_range(const ParsedUnit& unit, const LocalVariables& locals,
                                           EffectCache& effects, const clang::FunctionDecl& kernel);

}  // namespace kernport
