// How a function uses its parameters and automatic variables.
#pragma once

#include <clang/AST/ParentMap.h>

#include "analysis/ast.h"

namespace kernport {

enum class Access {
  none,    // Named in sizeof or the like.
  read,    // Of the variable or of a part of it.
  write,   // Also a read and a write together.
  borrow,  // Bound to a const reference, or the object of a const call: not changed through that.
  escape,  // Its address is in a pointer or a reference through which it may change.
};

class LocalVariables {
 public:
  struct Use {
    const clang::DeclRefExpr* reference;
    Access access;
  };

  explicit LocalVariables(const clang::FunctionDecl& function);

  const clang::Stmt* parent(const clang::Stmt* node) const { return parents_.getParent(node); }
  bool is_within(const clang::Stmt* node, const clang::Stmt* ancestor) const;
  llvm::ArrayRef<Use> uses(const clang::VarDecl& variable) const;
  Access access_of(const clang::Expr& object) const;

  bool escapes(const clang::VarDecl& variable) const;
  // Whether running `scope` can change the variable, also through an address taken elsewhere.
  bool may_change(const clang::VarDecl& variable, const clang::Stmt* scope) const;
  bool is_constant(const clang::VarDecl& variable) const { return !may_change(variable, body_); }
  // Whether the expression has no effect, reads no memory, and gives one value throughout `scope`.
  bool is_invariant(const ParsedUnit& unit, const clang::Expr& expression,
                    const clang::Stmt* scope) const;

 private:
  const clang::ASTContext& ast_;
  const clang::Stmt* body_;
  clang::ParentMap parents_;
  llvm::DenseMap<const clang::VarDecl*, std::vector<Use>> uses_;
};

}  // namespace kernport
