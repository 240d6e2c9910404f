// Finds each use of CUDA in the sources, and what became of it.
//
// It works on tokens, so it sees code that no parse did. A use counts as translated only if an edit
// that was applied replaced it, no copy of it was written, and no marker stands on it.
#pragma once

#include "output/review/report.h"
#include "pipeline/rounds.h"

namespace kernport {

// A source file and, if it is left whole, the id of the diagnostic that says why.
using StockedFiles = std::vector<std::pair<const SourceFile*, std::string>>;

std::vector<CudaUse> find_uses(const StockedFiles& files, const Round& round, const RuleSet& rules);

}  // namespace kernport
