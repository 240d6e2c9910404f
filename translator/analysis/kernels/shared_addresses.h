// Finds the atomics that act on shared memory, which one core has to itself on a CPU.
#pragma once

#include "analysis/core/local_variables.h"

namespace kernport {

// Whether that is so under any flags.
bool is_shared_atomic(const ParsedUnit& unit, const LocalVariables& locals,
                      const clang::CallExpr& call);

}  // namespace kernport
