#include "analysis/core/parentheses.h"

#include <clang/AST/ParentMapContext.h>
#include <llvm/ADT/StringExtras.h>

namespace kernport {

using namespace clang;

Span with_parentheses(const ParsedUnit& unit, const Expr& expression, Span text) {
  const auto parent_of = [&](const Expr& child) {
    const DynTypedNodeList parents = unit.ast.getParents(child);
    return parents.empty() ? nullptr : parents[0].get<Expr>();
  };
  const auto* outer = dyn_cast_or_null<ParenExpr>(parent_of(expression));
  if (!outer || !outer->getLParen().isFileID() || !outer->getRParen().isFileID()) return text;
  const Expr* user = parent_of(*outer);
  while (isa_and_nonnull<ImplicitCastExpr>(user)) user = parent_of(*user);
  // The rewrite of a shift takes its count's parentheses for a call's.
  const auto* shift = dyn_cast_or_null<BinaryOperator>(user);
  const Span whole = unit.locator.extent(outer->getSourceRange());
  if ((shift && (shift->isShiftOp() || shift->isShiftAssignOp())) ||
      isa_and_nonnull<UnaryExprOrTypeTraitExpr>(user) ||
      whole.text().drop_front().drop_back().trim(' ') != text.text() ||
      llvm::isAlnum(whole.file->text()[whole.begin - 1]))
    return text;
  return with_parentheses(unit, *outer, whole);
}

const Expr* as_argument(const Expr* expression) {
  const auto* outer = dyn_cast<ParenExpr>(expression->IgnoreImpCasts());
  const Expr* inner = outer ? outer->getSubExpr() : nullptr;
  const auto* comma = dyn_cast_or_null<BinaryOperator>(inner);
  if (!outer || !outer->getLParen().isFileID() || !outer->getRParen().isFileID() ||
      !inner->getBeginLoc().isFileID() || !inner->getEndLoc().isFileID() ||
      (comma && comma->isCommaOp()))
    return expression;
  return as_argument(inner);
}

}  // namespace kernport
