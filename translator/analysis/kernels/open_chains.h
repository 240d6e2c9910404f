// The #if chains of a block that block form takes apart. Any other moves as a whole.
#pragma once

#include "analysis/core/ast.h"

namespace kernport {

struct OpenChain {
  Span head, tail;  // The whole lines before and after the arm that is read.
  bool is_settled;  // Device code always takes that arm, so those lines are not written.

  Span lines() const { return head.through(tail); }
};

// Those are tests for the device, and lone arms that hold a barrier or a warp operation.
std::vector<OpenChain> find_open_chains(const ParsedUnit& unit, const clang::CompoundStmt& block,
                                        Span inside);

// Whether the chain is one of them, or lies in an arm of one that is not read.
bool is_opened(const Conditional& conditional, llvm::ArrayRef<OpenChain> chains);

}  // namespace kernport
