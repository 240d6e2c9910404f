#include "analysis/arithmetic/ranges.h"

namespace kernport {

using namespace clang;
using llvm::APInt;

namespace {

constexpr unsigned range_bits = 264;
constexpr int64_t most_block_threads = 1024, most_grid_width = 0x7fffffff, most_grid_height = 65535;

APInt wide(int64_t value) { return {range_bits, static_cast<uint64_t>(value), true}; }

Ranges::Range from_to(const APInt& least, const APInt& most) {
  return least.sle(most) ? Ranges::Range(least, most + 1) : Ranges::Range(least);
}

Ranges::Range of_builtin(StringRef name) {
  const int64_t most = name.starts_with("threadIdx") || name.starts_with("blockDim")
                           ? most_block_threads
                       : name.ends_with("x") ? most_grid_width
                                             : most_grid_height;
  return name.contains("Dim") ? from_to(wide(1), wide(most)) : from_to(wide(0), wide(most - 1));
}

}  // namespace

QualType computation_type(const Expr& operation) {
  const auto* assignment = dyn_cast<CompoundAssignOperator>(&operation);
  return assignment ? assignment->getComputationResultType() : operation.getType();
}

Ranges::Range Ranges::of_type(QualType type) const {
  if (!type->isIntegralOrEnumerationType()) return Range::getFull(range_bits);
  const Range all = Range::getFull(unit_.ast.getIntWidth(type));
  return type->isSignedIntegerOrEnumerationType() ? all.signExtend(range_bits)
                                                  : all.zeroExtend(range_bits);
}

Ranges::Range Ranges::of(const Expr& expression) {
  Range limits = of_type(expression.getType());
  if (limits.isFullSet()) return limits;
  // A variable that its own initialiser names finds this first answer.
  if (const auto [entry, is_new] = known_.try_emplace(&expression, limits); !is_new)
    return entry->second;
  const Range found = exact(expression);
  return known_.find(&expression)->second =
             limits.contains(found) && !found.isEmptySet() ? found : limits;
}

Ranges::Range Ranges::exact(const Expr& expression) {
  if (const auto* inner = dyn_cast<ParenExpr>(&expression)) return of(*inner->getSubExpr());
  if (const auto* conversion = dyn_cast<CastExpr>(&expression))
    if (conversion->getSubExpr()->getType()->isIntegralOrEnumerationType())
      return of(*conversion->getSubExpr());
  if (const auto* operation = dyn_cast<BinaryOperator>(&expression))
    return of_operation(*operation);
  if (const auto* choice = dyn_cast<ConditionalOperator>(&expression))
    return of(*choice->getTrueExpr()).unionWith(of(*choice->getFalseExpr()), Range::Signed);
  if (const auto* unary = dyn_cast<UnaryOperator>(&expression)) {
    const Range operand = of(*unary->getSubExpr());
    if (unary->getOpcode() == UO_Minus) return Range(wide(0)).sub(operand);
    if (unary->isIncrementDecrementOp()) return operand.add(from_to(wide(-1), wide(1)));
  }
  if (Expr::EvalResult result; expression.EvaluateAsInt(result, unit_.ast))
    return Range(result.Val.getInt().extend(range_bits));
  if (const std::string name = builtin_index(unit_, &expression); !name.empty())
    return of_builtin(name);
  if (const auto* call = dyn_cast<CallExpr>(&expression);
      call && call->getNumArgs() == 2 && call->getDirectCallee() &&
      !unit_.locator.is_user(call->getDirectCallee()->getLocation())) {
    const StringRef name = name_of(call->getDirectCallee());
    if (name == "min") return of(*call->getArg(0)).smin(of(*call->getArg(1)));
    if (name == "max") return of(*call->getArg(0)).smax(of(*call->getArg(1)));
  }
  const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(&expression));
  return variable ? of_variable(*variable, expression) : Range::getFull(range_bits);
}

Ranges::Range Ranges::of_operation(const BinaryOperator& operation) {
  const Range lhs = of(*operation.getLHS()), rhs = of(*operation.getRHS());
  const QualType type = computation_type(operation);
  // Other operands have been converted to the operation's type, but not that of an assignment.
  if (!type->isIntegerType() || !of_type(type).contains(lhs)) return Range::getFull(range_bits);
  const bool is_valid_count = from_to(wide(0), wide(unit_.ast.getIntWidth(type) - 1)).contains(rhs);
  const bool is_valid_divisor = rhs.getSignedMin().sgt(0);
  const BinaryOperatorKind kind = operation.getOpcode();
  switch (operation.isCompoundAssignmentOp() ? BinaryOperator::getOpForCompoundAssignment(kind)
                                             : kind) {
    case BO_Add: return lhs.add(rhs);
    case BO_Sub: return lhs.sub(rhs);
    case BO_Mul: return lhs.multiply(rhs);
    case BO_And: return lhs.binaryAnd(rhs);
    case BO_Div:
      if (is_valid_divisor) return lhs.sdiv(rhs);
      break;
    case BO_Rem:
      if (is_valid_divisor) return lhs.srem(rhs);
      break;
    case BO_Shl:
      if (is_valid_count) return lhs.shl(rhs);
      break;
    case BO_Shr:
      if (is_valid_count) return lhs.ashr(rhs);
      break;
    default: break;
  }
  return Range::getFull(range_bits);
}

Ranges::Range Ranges::of_variable(const VarDecl& variable, const Expr& use) {
  Range unknown = Range::getFull(range_bits);
  if (!variable.hasLocalStorage() || isa<ParmVarDecl>(variable) || !variable.hasInit() ||
      variable.getType()->isReferenceType() || variable.getType().isVolatileQualified() ||
      cast<DeclRefExpr>(use).refersToEnclosingVariableOrCapture())
    return unknown;
  if (locals_.is_constant(variable)) return of(*variable.getInit());

  // In the body of `for (int i = first; i < end; ++i)`.
  const auto* loop = dyn_cast_or_null<ForStmt>(locals_.parent(locals_.parent(variable.getInit())));
  const auto* test = loop ? dyn_cast_or_null<BinaryOperator>(loop->getCond()) : nullptr;
  const auto* step = loop ? dyn_cast_or_null<UnaryOperator>(loop->getInc()) : nullptr;
  if (!test || !step || test->getOpcode() != BO_LT || !step->isIncrementOp() ||
      variable_of(test->getLHS()) != &variable || variable_of(step->getSubExpr()) != &variable ||
      !unit_.ast.hasSameUnqualifiedType(test->getLHS()->getType(), variable.getType()) ||
      !locals_.is_within(&use, loop->getBody()) || locals_.may_change(variable, loop->getBody()) ||
      locals_.may_change(variable, test))
    return unknown;
  return from_to(of(*variable.getInit()).getSignedMin(), of(*test->getRHS()).getSignedMax() - 1);
}

bool Ranges::is_within(const Expr& expression, int64_t least, int64_t most) {
  return from_to(wide(least), wide(most)).contains(of(expression));
}

bool Ranges::may_be(const Expr& expression, int64_t value) {
  return of(expression).contains(wide(value));
}

bool Ranges::may_overflow(const Expr& operation) {
  return !of_type(computation_type(operation)).contains(exact(operation));
}

}  // namespace kernport
