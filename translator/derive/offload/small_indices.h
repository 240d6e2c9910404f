// Intel's compiler for CPUs takes it that what rises from thread to thread never passes 2^31. So a
// kernel may show it how its indices rise only if nothing but an address could.
#pragma once

#include "analysis/arithmetic/addresses.h"
#include "analysis/core/effects.h"

namespace kernport {

// Whether no 32-bit value can wrap round in the kernel or in what it calls, if the grid is narrow.
bool has_small_indices(const ParsedUnit& unit, EffectCache& effects, AddressArithmetic& addresses,
                       const clang::FunctionDecl& kernel);

}  // namespace kernport
