// Moves the assignment of a member from a constructor's body into its list of initialisers.
#pragma once

#include "analysis/core/ast.h"
#include "rules/findings.h"

namespace kernport {

// Whether the node is such a statement, before which nothing uses the member or changes what its
// value is made from.
bool can_initialise(const ParsedUnit& unit, const clang::DynTypedNode& node);

// All that one rule moves in a unit, since a list is in the order of its members. Each must pass
// that test.
void move_to_initialisers(const ParsedUnit& unit, llvm::ArrayRef<clang::DynTypedNode> assignments,
                          const std::string& rule, Rewriter& rewriter);

}  // namespace kernport
