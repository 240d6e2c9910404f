// Gives device code NVIDIA's results where C++ leaves them open: for conversions out of range, wide
// shifts, signed overflow, division by zero, and the order in which operands are evaluated.
#pragma once

#include "derive/sides.h"

namespace kernport {

void guard_arithmetic(const ParsedUnit& unit, const UnitIndex& index, const Sides& sides,
                      Rewriter& rewriter);

}  // namespace kernport
