// Runs the lanes of a warp in step round each store through which they exchange data.
#pragma once

#include "analysis/lanes/exchanges.h"
#include "rules/findings.h"

namespace kernport {

inline constexpr llvm::StringRef in_step_rule = "wait.in-step";

struct InStepStore {
  Span store, other;  // The other lane's access.
  bool is_store_first;
};

// The edits are for a text that is parsed again.
std::vector<InStepStore> keep_lanes_in_step(const ParsedUnit& unit, const Exchanges& exchanges,
                                            Rewriter& rewriter);

}  // namespace kernport
