// Restates the code that keeps kernels from block form, in constructs that can be cut into regions.
// The new text means the same in thread form. It is parsed anew, and may then be simplified
// further.
#pragma once

#include "analysis/core/effects.h"
#include "analysis/core/unit_index.h"
#include "rules/findings.h"

namespace kernport {

// Edits the functions that wait among those which `kernels` reach. `round` keeps new names apart.
Findings simplify(const ParsedUnit& unit, const UnitIndex& index, EffectCache& effects,
                  llvm::ArrayRef<const clang::FunctionDecl*> kernels, const Rewriter& rewriter,
                  int round);

}  // namespace kernport
