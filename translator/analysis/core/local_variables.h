// How a function uses its parameters and automatic variables.
#pragma once

#include <clang/AST/ParentMap.h>

#include "analysis/core/ast.h"

namespace kernport {

enum class Access {
  none,    // Named in sizeof or the like.
  read,    // Of the variable or of a part of it.
  write,   // Also a read and a write together.
  borrow,  // Bound to a const reference, or the object of a const call: not changed through that.
  escape,  // Its address is in a pointer or a reference through which it may change.
};

// A variable's name in text that the AST does not show.
struct UnseenUse {
  Span token;
  const clang::VarDecl* variable;
  bool may_write;  // Judged by the tokens beside it.
};

class LocalVariables {
 public:
  struct Use {
    const clang::DeclRefExpr* reference;
    Access access;
  };

  LocalVariables(const ParsedUnit& unit, const clang::FunctionDecl& function);

  const clang::Stmt* parent(const clang::Stmt* node) const { return parents_.getParent(node); }
  bool is_within(const clang::Stmt* node, const clang::Stmt* ancestor) const;
  llvm::ArrayRef<Use> uses(const clang::VarDecl& variable) const;
  // Empty unless other flags can give the function other code.
  llvm::ArrayRef<UnseenUse> dormant_uses() const { return dormant_uses_; }
  Access access_of(const clang::Expr& object) const;

  // Whether no other flags give it another declaration or initialiser, but for the numbers in it.
  bool is_declared_once(const clang::VarDecl& variable) const;
  bool escapes(const clang::VarDecl& variable) const;
  // Whether running `scope` can change the variable, also through an address taken elsewhere,
  // and under any flags.
  bool may_change(const clang::VarDecl& variable, const clang::Stmt* scope) const;
  bool is_constant(const clang::VarDecl& variable) const { return !may_change(variable, body_); }
  // Whether the expression has no effect, reads no memory, and gives one value throughout `scope`.
  bool is_invariant(const ParsedUnit& unit, const clang::Expr& expression,
                    const clang::Stmt* scope) const;

 private:
  struct Uses {
    std::vector<Use> all;
    std::vector<const clang::DeclRefExpr*> writes;
    std::vector<Span> dormant_writes;
    bool escapes = false;
  };

  const ParsedUnit& unit_;
  const clang::Stmt* body_;
  clang::ParentMap parents_;
  llvm::DenseMap<const clang::VarDecl*, Uses> uses_;
  std::vector<UnseenUse> dormant_uses_;
};

}  // namespace kernport
