// The cuts that no barrier asks for, but that let a CPU vectorise or skip work.
#pragma once

#include "analysis/block/plan.h"

namespace kernport {

class Tuning {
 public:
  Tuning(BlockPlanner& planner, const Uniformity& uniformity, const LocalVariables& locals,
         const clang::FunctionDecl& function)
      : unit_(planner.unit()),
        function_(function),
        effects_(planner.effects()),
        uniformity_(uniformity),
        locals_(locals) {}

  // An `if` whose threads are a range of x.
  std::optional<ThreadGuard> as_guard(const clang::Stmt& statement) const;
  // An early return that leaves a range of x.
  std::optional<ThreadGuard> as_exit_guard(const clang::Stmt& statement) const;
  // Whether turning the guard of this code into a loop bound is alone worth block form.
  bool suffers_from_masks(llvm::ArrayRef<const clang::Stmt*> code) const;
  // A strided loop in which neighbouring threads take neighbouring elements.
  std::optional<ElementLoop> as_elements(const clang::Stmt& statement) const;
  // Whether a uniform loop is better outside the loop over threads than inside it.
  bool is_worth_hoisting(const clang::Stmt& statement) const;
  // Whether the statement is such a loop or a strided one, or holds one within ifs and blocks.
  bool holds_gain(const clang::Stmt* statement) const;

 private:
  std::optional<ThreadGuard> guard_from(const clang::Expr& condition, bool is_exit) const;
  std::optional<ThreadGuard::Comparison> as_comparison(const clang::Expr& condition,
                                                       bool is_first) const;
  bool copies_tile(const clang::Stmt& loop) const;
  bool is_short(const clang::Stmt& loop, int64_t budget) const;

  const ParsedUnit& unit_;
  const clang::FunctionDecl& function_;
  EffectCache& effects_;
  const Uniformity& uniformity_;
  const LocalVariables& locals_;
};

}  // namespace kernport
