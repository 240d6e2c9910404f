// The nodes of the user's code that analyses start from, found in one traversal. Templates appear
// as written and as each of their instantiations.
#pragma once

#include <llvm/ADT/SetVector.h>

#include "analysis/core/ast.h"

namespace kernport {

// A name as written, with what it may refer to.
struct NameUse {
  clang::DynTypedNode node;
  clang::SourceLocation name;
  clang::SourceLocation qualifier;  // Where a namespace qualifier starts, if there is one.
  llvm::SmallVector<const clang::NamedDecl*, 1> targets;
  bool resolved = true;  // False for the candidates of a dependent call.
};

struct UnitIndex {
  llvm::SetVector<const clang::FunctionDecl*> functions;
  llvm::SetVector<const clang::NamedDecl*> declarations;
  llvm::SetVector<const clang::CallExpr*> calls;
  std::vector<NameUse> names;
  // The operands of decltype and noexcept, where a call that fails to compile may go unnoticed.
  std::vector<const clang::Expr*> probes;

  // The functions with a body in which nothing is dependent.
  std::vector<const clang::FunctionDecl*> concrete_functions;
};

UnitIndex index_unit(const ParsedUnit& unit);

// The keys of the functions whose AST may lack something, since the unit has errors.
std::set<std::string> find_damaged_functions(const ParsedUnit& unit, const UnitIndex& index);

}  // namespace kernport
