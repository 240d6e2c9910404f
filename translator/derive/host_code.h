// Keeps the flags that a unit gets for its kernels from changing what its other code does.
#pragma once

#include "derive/sides.h"

namespace kernport {

void shield_host_code(const ParsedUnit& unit, const UnitIndex& index, const Sides& sides,
                      Rewriter& rewriter);

}  // namespace kernport
