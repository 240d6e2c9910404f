// Restates the code that keeps kernels from block form, in constructs that can be cut into regions.
// The new text means the same in thread form. It is parsed anew, and may then be simplified
// further.
#pragma once

#include "analysis/core/effects.h"
#include "analysis/core/unit_index.h"
#include "rules/findings.h"

namespace kernport {

struct KernelsToSimplify {
  std::vector<const clang::FunctionDecl*> refused;  // They wait, and have no block form.
  std::vector<const clang::FunctionDecl*> with_unseen_calls;
  bool must_have_block_form = false;  // Even at the cost of vector form.
};

// Edits the functions that `kernels` reach. `round` keeps new names apart.
Findings simplify(const ParsedUnit& unit, const UnitIndex& index, EffectCache& effects,
                  const KernelsToSimplify& kernels, const Rewriter& rewriter, int round);

}  // namespace kernport
