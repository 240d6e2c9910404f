// Whether all the threads of a block reach each barrier and warp operation of a function together.
// Only then may a model such as SYCL run it as it stands.
#pragma once

#include <llvm/ADT/MapVector.h>

#include "analysis/core/effects.h"

namespace kernport {

struct Convergence {
  // The first wait for which that is not proved; invalid if there is none.
  clang::SourceLocation divergent_wait;
  // The functions of other units that it calls, and whether all threads make each call together.
  llvm::MapVector<const clang::FunctionDecl*, bool> unseen_calls;
};

// `starts_together` says that all threads call the function together. Only a kernel's arguments are
// taken to be the same for all.
Convergence find_convergence(const ParsedUnit& unit, EffectCache& effects,
                             const clang::FunctionDecl& function, bool starts_together);

}  // namespace kernport
