// Spells source text with its barriers, warp operations and calls of twins replaced.
#pragma once

#include "derive/context.h"

namespace kernport {

class ExpressionSpeller : SpellingContext {
 public:
  explicit ExpressionSpeller(const SpellingContext& context) : SpellingContext(context) {}

  Text code(Span span, Side side, const clang::Expr* except = nullptr);
  Text operand(const Operand& operand, Text type = {}, const Text& layout = {},
               const clang::Expr* except = nullptr);
  Text test_of(const Operand& test);
  // Adds the statements that run the step's collectives and name their results.
  void run_collectives(const Step& step, Lines& lines);

 private:
  const Edit* guard_around(Span collective, Span span) const;
  Text applied(const Edit& guard, Side side, const clang::Expr* except);
  Text twin_argument(const Operand& passed, const clang::ParmVarDecl& parameter, Shape shape);
  Text call(const Collective& collective);

  // By where they start, and then the longest first.
  std::map<std::pair<unsigned, unsigned>, std::vector<const Collective*>> collectives_;
  std::vector<const Edit*> open_guards_;
};

}  // namespace kernport
