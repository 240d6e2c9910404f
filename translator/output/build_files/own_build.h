// The changes to the project's own build: its CMake files, Makefiles and setup.py.
#pragma once

#include "output/build_files/build_text.h"
#include "output/tree.h"

namespace kernport {

// Those of the tree's carried files that change. None does if no source does.
llvm::Expected<std::vector<TranslatedFile>> port_own_build(const TranslatedTree& tree,
                                                           const RuleSet& rules,
                                                           RuntimeSource runtime);

}  // namespace kernport
