// Gives the calls in device code the variants that suit a CPU.
#pragma once

#include "analysis/core/owned_text.h"
#include "rules/findings.h"

namespace kernport {

void derive_calls(const ParsedUnit& unit, const UnitIndex& index, const OwnedText& owned,
                  Rewriter& rewriter);

}  // namespace kernport
