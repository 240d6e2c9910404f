// Evaluates the operands of device code from left to right, as nvcc does, where the order can
// matter.
#pragma once

#include "analysis/core/side_effects.h"
#include "derive/sides.h"

namespace kernport {

class EvaluationOrder {
 public:
  EvaluationOrder(const ParsedUnit& unit, Rewriter& rewriter)
      : unit_(unit), rewriter_(rewriter), side_effects_(unit) {}

  void read(const clang::FunctionDecl& function, const LocalVariables& locals);
  void add_edits(llvm::function_ref<bool(Span)> is_wanted) const;

  // For one who writes an expression anew: an operand's text in it, and then the whole.
  Text value_of(Span whole, Span operand) const;
  Text around(Span whole, const Text& text) const;

 private:
  struct Operand {
    Span span;  // With the ellipsis of a pack.
    bool is_copied = false, is_pack = false;
  };
  struct Site {
    std::vector<Operand> operands;  // Those that are evaluated first.
    Text constructed;               // The class, if the text is only a constructor's arguments.
    Text side;                      // Empty in code that only the device runs.
    bool may_refer_to_temporary = false;
  };

  std::vector<Operand> operands_to_order(const clang::Expr& whole, const LocalVariables& locals);
  Text constructed_type(const clang::FunctionDecl& function, const LocalVariables& locals,
                        const clang::CXXConstructExpr& made) const;
  Text with_values(Span whole) const;
  Text with_gaps(Span whole) const;

  const ParsedUnit& unit_;
  Rewriter& rewriter_;
  SideEffects side_effects_;
  std::map<Span, Site> sites_;
};

}  // namespace kernport
