// The facts that a rule's `where` can ask about a bound node.
#pragma once

#include "analysis/core/ast.h"

namespace kernport {

using NodeFact = bool (*)(const ParsedUnit&, const clang::DynTypedNode&);

// Null if there is no such fact.
NodeFact find_node_fact(llvm::StringRef name);
std::string node_fact_names();

// Of the declaration that the node is, names or calls; equal in every unit, and empty if none.
std::string declaration_key(const ParsedUnit& unit, const clang::DynTypedNode& node);

}  // namespace kernport
