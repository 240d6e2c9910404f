// Gives the calls in device code the variants that suit a CPU.
#pragma once

#include "analysis/core/owned_text.h"
#include "derive/sides.h"

namespace kernport {

void derive_calls(const ParsedUnit& unit, const UnitIndex& index, const OwnedText& owned,
                  const Sides& sides, Rewriter& rewriter);

}  // namespace kernport
