#include "derive/offload/small_indices.h"

#include "analysis/arithmetic/ranges.h"
#include "analysis/kernels/index_idioms.h"

namespace kernport {

using namespace clang;

namespace {

bool is_small_integer(const ParsedUnit& unit, QualType type) {
  return type->isIntegerType() && unit.ast.getIntWidth(type) <= 32;
}

// A block's size times its place or the grid's size, and that plus the thread's place.
bool is_place_in_grid(const ParsedUnit& unit, const Expr& expression) {
  const auto is = [&](const Expr* operand, StringRef name) {
    return builtin_index(unit, operand->IgnoreParenImpCasts()).starts_with(name);
  };
  const auto* operation = dyn_cast<BinaryOperator>(expression.IgnoreParenImpCasts());
  if (!operation) return false;
  const auto has_form = [&](const Expr* first, const Expr* second) {
    return operation->getOpcode() == BO_Mul
               ? is(first, "blockDim") && (is(second, "blockIdx") || is(second, "gridDim"))
               : operation->getOpcode() == BO_Add && is(first, "threadIdx") &&
                     is_place_in_grid(unit, *second);
  };
  return has_form(operation->getLHS(), operation->getRHS()) ||
         has_form(operation->getRHS(), operation->getLHS());
}

bool can_pass_limit(const Expr& expression) {
  if (const auto* unary = dyn_cast<UnaryOperator>(&expression))
    return unary->isIncrementDecrementOp() ||
           llvm::is_contained({UO_Minus, UO_Not}, unary->getOpcode());
  const auto* binary = dyn_cast<BinaryOperator>(&expression);
  return binary &&
         llvm::is_contained({BO_Add, BO_Sub, BO_Mul, BO_Shl, BO_Or, BO_Xor, BO_AddAssign,
                             BO_SubAssign, BO_MulAssign, BO_ShlAssign, BO_OrAssign, BO_XorAssign},
                            binary->getOpcode());
}

bool may_wrap_in(const ParsedUnit& unit, AddressArithmetic& addresses,
                 const FunctionDecl& function) {
  Ranges ranges(unit, addresses.locals_of(function));
  const auto is_small = [&](const Expr* value) { return is_small_integer(unit, value->getType()); };
  const auto may_wrap = [&](const Stmt* node) {
    const auto* expression = dyn_cast<Expr>(node);
    if (!expression || expression->isInstantiationDependent()) return false;
    // A library may do anything with a number.
    if (const auto* call = dyn_cast<CallExpr>(node)) {
      const FunctionDecl* callee = call->getDirectCallee();
      return (!callee || !unit.locator.is_user(callee->getLocation())) &&
             !llvm::is_contained({"min", "max"}, name_of(callee)) &&
             llvm::any_of(call->arguments(), is_small);
    }
    if (!is_small(expression)) return false;
    if (const auto* conversion = dyn_cast<CastExpr>(node))
      return conversion->getCastKind() == CK_IntegralCast && !is_small(conversion->getSubExpr()) &&
             !ranges.is_within(*conversion->getSubExpr(), -INT32_MAX, INT32_MAX) &&
             !addresses.includes(function, *conversion);
    if (!can_pass_limit(*expression)) return false;
    const bool is_proved = expression->getType()->isSignedIntegerType() && !assigned_by(node)
                               ? ranges.is_within(*expression, -INT32_MAX, INT32_MAX)
                               : ranges.is_within(*expression, 0, INT32_MAX - 1);
    return !is_proved && !is_place_in_grid(unit, *expression) &&
           !addresses.includes(function, *expression);
  };
  return llvm::any_of(code_of(function),
                      [&](const Stmt* code) { return find_node(code, may_wrap); });
}

}  // namespace

bool has_small_indices(const ParsedUnit& unit, EffectCache& effects, AddressArithmetic& addresses,
                       const FunctionDecl& kernel) {
  if (has(effects.of(kernel), Effects::opaque)) return false;
  const auto is_concrete = [](const FunctionDecl& callee) { return !callee.isDependentContext(); };
  return llvm::none_of(
      effects.reached_from(&kernel, is_concrete),
      [&](const FunctionDecl* function) { return may_wrap_in(unit, addresses, *function); });
}

}  // namespace kernport
