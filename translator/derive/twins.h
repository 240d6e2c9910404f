// Spells the twins of the functions that wait, and the callee of a call of one.
#pragma once

#include "derive/context.h"

namespace kernport {

class TwinSpeller : SpellingContext {
 public:
  explicit TwinSpeller(const SpellingContext& context) : SpellingContext(context) {}

  // Adds the twin to the kernel's form, if that lacks it. The text ends with the opening
  // parenthesis.
  Text call_of(const BlockPlan& twin, const clang::CallExpr& call);
  // The same for a function that is an argument. The text is a closure that calls its twin.
  Text closure_of(const BlockPlan& twin, const clang::Expr& argument);

 private:
  void add(const BlockPlan& twin, const clang::Stmt& use);
  Text parameter_list(const BlockPlan& twin, const clang::FunctionDecl& declaration);
  Text body_of_twin(const BlockPlan& twin, const Text& result);
  void add_overload(const BlockPlan& twin, const clang::Stmt& call);
  void add_named(const BlockPlan& twin);
  Text call_of_later(const BlockPlan& twin, const clang::CallExpr& call);
};

}  // namespace kernport
