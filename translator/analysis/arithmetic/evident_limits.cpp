#include "analysis/arithmetic/evident_limits.h"

namespace kernport {

using namespace clang;

namespace {

constexpr int most_variables_followed = 2;

std::optional<int64_t> constant(const ParsedUnit& unit, const Expr* expression) {
  Expr::EvalResult result;
  if (expression->isValueDependent() || !expression->EvaluateAsInt(result, unit.ast)) return {};
  return result.Val.getInt().trySExtValue();
}

const BinaryOperator* as_operation(const Stmt* node, BinaryOperatorKind kind) {
  const auto* expression = dyn_cast_or_null<Expr>(node);
  const auto* found =
      expression ? dyn_cast<BinaryOperator>(expression->IgnoreParenImpCasts()) : nullptr;
  return found && found->getOpcode() == kind ? found : nullptr;
}

struct Shift {
  const ParsedUnit& unit;
  const LocalVariables& locals;
  const BinaryOperator& operation;

  const Stmt* user_of(const Stmt* node) const {
    do node = locals.parent(node);
    while (isa_and_nonnull<ParenExpr, ImplicitCastExpr>(node));
    return node;
  }

  bool reaches_width(const Expr* count, int variables) const {
    const auto reaches = [&](const Expr* part) { return reaches_width(part, variables); };
    count = count->IgnoreParenCasts();
    if (const auto value = constant(unit, count)) return *value == unit.ast.getIntWidth(type());
    if (const BinaryOperator* difference = as_operation(count, BO_Sub))
      return constant(unit, difference->getRHS()).value_or(0) == 0 && reaches(difference->getLHS());
    if (const auto* choice = dyn_cast<ConditionalOperator>(count))
      return reaches(choice->getTrueExpr()) || reaches(choice->getFalseExpr());
    if (const auto* call = dyn_cast<CallExpr>(count))
      return name_of(call->getDirectCallee()) == "min" && llvm::any_of(call->arguments(), reaches);
    const VarDecl* variable = variable_of(count);
    if (!variable || variables == 0 || isa<ParmVarDecl>(variable)) return false;
    if (variable->hasInit() && reaches_width(variable->getInit(), variables - 1)) return true;
    return llvm::any_of(locals.uses(*variable), [&](const LocalVariables::Use& use) {
      const BinaryOperator* store = as_operation(user_of(use.reference), BO_Assign);
      return store && store->getLHS()->IgnoreParens() == use.reference &&
             reaches_width(store->getRHS(), variables - 1);
    });
  }

  // The bits up to and with bit n, or those above it.
  bool makes_inclusive_mask() const {
    const BinaryOperator* sum = as_operation(operation.getRHS(), BO_Add);
    const auto value = constant(unit, operation.getLHS());
    if (!sum || !value || constant(unit, sum->getRHS()) != 1) return false;
    const BinaryOperator* less = as_operation(user_of(&operation), BO_Sub);
    return *value == -1 || (*value == 1 && less && constant(unit, less->getRHS()) == 1);
  }

  bool is_half_of_rotation() const {
    const BinaryOperator* both = as_operation(user_of(&operation), BO_Or);
    const auto shifted = [&](const BinaryOperator* half) {
      const Span span = unit.locator.extent(half->getLHS()->getSourceRange());
      return span ? span.text() : StringRef();
    };
    return both && llvm::any_of(both->children(), [&](const Stmt* half) {
             const auto* other =
                 as_operation(half, operation.getOpcode() == BO_Shl ? BO_Shr : BO_Shl);
             return other && shifted(other) == shifted(&operation);
           });
  }

  QualType type() const {
    const auto* assignment = dyn_cast<CompoundAssignOperator>(&operation);
    return assignment ? assignment->getComputationLHSType() : operation.getType();
  }
};

}  // namespace

bool may_shift_all_out(const ParsedUnit& unit, const LocalVariables& locals,
                       const BinaryOperator& operation) {
  if (!operation.isShiftOp() && !operation.isShiftAssignOp()) return false;
  const Shift shift{unit, locals, operation};
  if (operation.isInstantiationDependent() || !shift.type()->isIntegerType() ||
      constant(unit, operation.getRHS()))
    return false;
  return (shift.reaches_width(operation.getRHS(), most_variables_followed) ||
          shift.makes_inclusive_mask()) &&
         !shift.is_half_of_rotation();
}

bool may_leave_range(const ParsedUnit& unit, const LocalVariables& locals,
                     const ExplicitCastExpr& conversion) {
  const QualType type = conversion.getType();
  const Expr* value = conversion.getSubExprAsWritten()->IgnoreParens();
  if (!type->isBuiltinType() || !type->isIntegerType() || unit.ast.getIntWidth(type) != 64 ||
      !value->getType()->isRealFloatingType() || value->isEvaluatable(unit.ast))
    return false;
  const Stmt* user = locals.parent(&conversion);
  while (isa_and_nonnull<ParenExpr, ImplicitCastExpr, MaterializeTemporaryExpr>(user))
    user = locals.parent(user);
  const auto* call = dyn_cast_or_null<CallExpr>(user);
  const StringRef name = call ? name_of(call->getDirectCallee()) : "";
  return name.ends_with("min") || name.ends_with("max") || name == "clamp" ||
         (type->isUnsignedIntegerType() && as_operation(value, BO_Sub));
}

}  // namespace kernport
