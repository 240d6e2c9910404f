// Whether the order in which expressions are evaluated can matter.
#pragma once

#include "analysis/core/ast.h"

namespace kernport {

class SideEffects {
 public:
  explicit SideEffects(const ParsedUnit& unit) : unit_(unit) {}

  // False if neither group can change what the other reads or does.
  bool may_interfere(llvm::ArrayRef<const clang::Expr*> first,
                     llvm::ArrayRef<const clang::Expr*> second);
  bool may_write(const clang::Expr& expression);

 private:
  // These are true only where it is proved.
  bool only_reads(const clang::Stmt* code, const clang::FunctionDecl* within);
  bool is_free_of_writes(const clang::Stmt* code, const clang::FunctionDecl* within);
  bool only_reads(const clang::FunctionDecl* function);

  const ParsedUnit& unit_;
  llvm::DenseMap<const clang::FunctionDecl*, bool> known_;
  llvm::DenseMap<const clang::Stmt*, bool> statements_;
};

}  // namespace kernport
