#include "analysis/narrow_indices.h"

#include "analysis/unit_index.h"

namespace kernport {

using namespace clang;

namespace {

// A value that is loaded or constant does not step with a loop.
bool may_count(const ASTContext& ast, const Expr& operand) {
  return !isa<ArraySubscriptExpr>(operand.IgnoreParenImpCasts()) && !operand.isEvaluatable(ast);
}

bool keeps_low_bits(const ASTContext& ast, const Stmt* node, bool on_device) {
  if (const auto* cast = dyn_cast<CastExpr>(node))
    return cast->getCastKind() == CK_IntegralCast && ast.getTypeSize(cast->getType()) < 32 &&
           may_count(ast, *cast->getSubExpr());
  const auto* binary = dyn_cast<BinaryOperator>(node);
  if (!binary || binary->isInstantiationDependent()) return false;
  const bool is_remainder = binary->getOpcode() == BO_Rem || binary->getOpcode() == BO_RemAssign;
  const bool is_mask = binary->getOpcode() == BO_And || binary->getOpcode() == BO_AndAssign;
  if (!is_remainder && !is_mask) return false;
  Expr::EvalResult constant;
  if (binary->getRHS()->EvaluateAsInt(constant, ast)) {
    const llvm::APSInt& value = constant.Val.getInt();
    return may_count(ast, *binary->getLHS()) && (is_mask || value.isPowerOf2());
  }
  // The block's size, and what follows from it, is a constant by the time a kernel is vectorised.
  return (on_device || is_mask) &&
         (may_count(ast, *binary->getLHS()) || (is_mask && may_count(ast, *binary->getRHS())));
}

}  // namespace

bool may_have_narrow_indices(const ParsedUnit& unit, const UnitIndex& index) {
  return llvm::any_of(index.concrete_functions, [&](const FunctionDecl* function) {
    const bool on_device = space_of(*function) != Space::host;
    const auto narrows = [&](const Stmt* node) {
      return keeps_low_bits(unit.ast, node, on_device);
    };
    return find_node(function->getBody(), [&](const Stmt* node) {
      if (on_device) return narrows(node);
      const auto* call = dyn_cast<CXXOperatorCallExpr>(node);
      return (isa<ArraySubscriptExpr>(node) || (call && call->getOperator() == OO_Subscript)) &&
             find_node(node, narrows);
    });
  });
}

}  // namespace kernport
