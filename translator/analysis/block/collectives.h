// Plans barriers, warp operations and calls of the functions that hold them, with their operands.
#pragma once

#include "analysis/block/cut_context.h"

namespace kernport {

class CollectivePlanner : CutContext {
 public:
  explicit CollectivePlanner(const CutContext& context) : CutContext(context) {}

  Operand operand(const clang::Expr& expression, bool may_be_variable = true);
  llvm::Error plan_collective(const clang::Expr& expression);
  llvm::Error take_collectives(const clang::Stmt* node, std::vector<const clang::Expr*>& found);
  llvm::Error keep_in_place(const clang::Stmt* node);
  const clang::ConditionalOperator* as_choice_of_barriers(const clang::Expr* expression) const;

 private:
  bool may_change_during(const clang::CallExpr& call, const clang::Expr& argument) const;
  llvm::Error check_twin(const clang::Expr& use, const clang::FunctionDecl& callee) const;
  llvm::Error check_object(const clang::CXXMemberCallExpr& call) const;
  llvm::Error plan_callback(const clang::CallExpr& call, const clang::ParmVarDecl& parameter,
                            Operand& passed);
  llvm::Error plan_callback_call(const clang::CallExpr& call, Collective& collective);
  llvm::Error plan_twin(const clang::CallExpr& call, Collective& collective);
  llvm::Error plan_library_call(const clang::CallExpr& call, Collective& collective);
  bool may_disturb(const clang::Stmt* later, const clang::Stmt* earlier) const;
};

}  // namespace kernport
