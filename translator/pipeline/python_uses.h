// Where a PyTorch project's Python names CUDA. That is never edited.
#pragma once

#include "output/tree.h"

namespace kernport {

// A note for each such line. There are none unless the translation uses PyTorch.
std::vector<Diagnostic> find_python_uses(const TranslatedTree& tree);

}  // namespace kernport
