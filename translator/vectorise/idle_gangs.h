// Finds when a gang may end at a barrier, because every store that is still to come is under a test
// that none of its threads will pass. In a tree reduction most gangs end so within a step or two.
#pragma once

#include "vectorise/values.h"

namespace kernport::vectorise {

// A condition for the end of this block, which is a barrier. Empty if there is none.
std::string spell_idle_test(ValueWriter& values, const llvm::BasicBlock& barrier);

}  // namespace kernport::vectorise
