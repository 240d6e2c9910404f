#include "analysis/arithmetic/addresses.h"

namespace kernport {

using namespace clang;

namespace {

// Whether the node's value is its operands' sum, difference or product, or one of them.
bool is_linear(const Stmt* node) {
  const auto* value = dyn_cast_or_null<Expr>(node);
  if (!value || !value->getType()->isIntegerType() || value->getType()->isBooleanType())
    return false;
  if (const auto* binary = dyn_cast<BinaryOperator>(value))
    return binary->isAdditiveOp() || binary->getOpcode() == BO_Mul || binary->getOpcode() == BO_Shl;
  if (const auto* unary = dyn_cast<UnaryOperator>(value))
    return unary->isIncrementDecrementOp() || unary->getOpcode() == UO_Minus;
  if (const auto* call = dyn_cast<CallExpr>(value))
    return llvm::is_contained({"min", "max"}, name_of(call->getDirectCallee()));
  if (const auto* conversion = dyn_cast<CastExpr>(value)) {
    const auto* type = conversion->getType()->getAs<BuiltinType>();
    return type && !type->isAnyCharacterType() && type->getKind() != BuiltinType::Short &&
           type->getKind() != BuiltinType::UShort;
  }
  return isa<ParenExpr, ConditionalOperator, MaterializeTemporaryExpr, ExprWithCleanups>(value);
}

// Whether the statement adds to the variable, or gives it a value that does not come from itself.
bool keeps_in_line(const LocalVariables& locals, const DeclRefExpr& target) {
  const Stmt* store = locals.parent(&target);
  while (isa_and_nonnull<ParenExpr>(store)) store = locals.parent(store);
  const auto* assignment = dyn_cast_or_null<BinaryOperator>(store);
  if (!assignment) return isa_and_nonnull<UnaryOperator>(store);
  if (assignment->getOpcode() != BO_Assign)
    return assignment->getOpcode() == BO_AddAssign || assignment->getOpcode() == BO_SubAssign;
  return !find_node(assignment->getRHS(), [&](const Stmt* node) {
    if (variable_of(dyn_cast<DeclRefExpr>(node)) != target.getDecl()) return false;
    for (node = locals.parent(node); node != assignment; node = locals.parent(node)) {
      const auto* binary = dyn_cast<BinaryOperator>(node);
      if (binary ? !binary->isAdditiveOp() && !binary->isComparisonOp()
                 : !is_linear(node) || isa<UnaryOperator>(node))
        return true;
    }
    return false;
  });
}

// The step of a `for` that moves its counter towards the bound.
bool is_loop_step(const LocalVariables& locals, const Expr& operation) {
  const auto* loop = dyn_cast_or_null<ForStmt>(locals.parent(&operation));
  const auto* test = loop ? dyn_cast_or_null<BinaryOperator>(loop->getCond()) : nullptr;
  const VarDecl* counter = variable_of(assigned_by(&operation));
  if (!test || !counter || loop->getInc() != &operation || variable_of(test->getLHS()) != counter)
    return false;
  const auto* unary = dyn_cast<UnaryOperator>(&operation);
  const auto* binary = dyn_cast<BinaryOperator>(&operation);
  if (unary ? unary->isIncrementOp() : binary->getOpcode() == BO_AddAssign)
    return test->getOpcode() == BO_LT || test->getOpcode() == BO_LE;
  return (unary || binary->getOpcode() == BO_SubAssign) &&
         (test->getOpcode() == BO_GT || test->getOpcode() == BO_GE);
}

}  // namespace

AddressArithmetic::AddressArithmetic(const ParsedUnit& unit, const UnitIndex& index) : unit_(unit) {
  for (const FunctionDecl* function : index.concrete_functions)
    if (space_of(*function) != Space::host)
      for_each<CallExpr>(function->getBody(), [&](const CallExpr& call) {
        if (const FunctionDecl* callee = call.getDirectCallee())
          calls_[callee->getCanonicalDecl()].emplace_back(function, &call);
      });
}

const LocalVariables& AddressArithmetic::locals_of(const FunctionDecl& function) {
  return locals_.try_emplace(&function, unit_, function).first->second;
}

bool AddressArithmetic::includes(const FunctionDecl& function, const Expr& operation) {
  if (const Expr* target = assigned_by(&operation)) {
    const VarDecl* variable = variable_of(target);
    return is_loop_step(locals_of(function), operation) ||
           (variable && is_index(function, *variable));
  }
  return gives_address(function, operation, nullptr);
}

bool AddressArithmetic::gives_address(const FunctionDecl& function, const Expr& value,
                                      const VarDecl* except) {
  const LocalVariables& locals = locals_of(function);
  SmallVector<const Expr*> parts = {&value};
  while (!whole_sums_.contains(parts.back()) && is_linear(locals.parent(parts.back())))
    parts.push_back(cast<Expr>(locals.parent(parts.back())));
  const Expr* sum = whole_sums_.lookup_or(parts.back(), parts.back());
  for (const Expr* part : parts) whole_sums_[part] = sum;

  const Stmt* user = locals.parent(sum);
  const auto is_other_index = [&](const VarDecl* variable) {
    return variable && variable != except && is_index(function, *variable);
  };
  if (isa_and_nonnull<ArraySubscriptExpr>(user)) return true;
  if (isa_and_nonnull<ReturnStmt>(user)) return returns_index(function);
  if (const auto* statement = dyn_cast_or_null<DeclStmt>(user))
    return llvm::any_of(statement->decls(), [&](const Decl* declaration) {
      const auto* variable = dyn_cast<VarDecl>(declaration);
      return variable && variable->getInit() == sum && is_other_index(variable);
    });
  if (const auto* operation = dyn_cast_or_null<BinaryOperator>(user)) {
    if (operation->getType()->isPointerType()) return !operation->isCommaOp();
    if (operation->isAssignmentOp()) return is_other_index(variable_of(operation->getLHS()));
    // The test of an index against its bound.
    return !except && operation->isComparisonOp() &&
           (holds_index(function, *operation->getLHS()) ||
            holds_index(function, *operation->getRHS()));
  }
  const auto* call = dyn_cast_or_null<CallExpr>(user);
  const FunctionDecl* callee =
      call && call->getDirectCallee() ? call->getDirectCallee()->getDefinition() : nullptr;
  if (!callee || !callee->getBody()) return false;
  const size_t place = llvm::find(call->arguments(), sum) - call->arguments().begin() -
                       (isa<CXXOperatorCallExpr>(call) && isa<CXXMethodDecl>(callee));
  return place < callee->getNumParams() && is_index(*callee, *callee->getParamDecl(place));
}

bool AddressArithmetic::holds_index(const FunctionDecl& function, const Expr& sum) {
  if (const VarDecl* variable = variable_of(&sum)) return is_index(function, *variable);
  return is_linear(&sum) && llvm::any_of(sum.children(), [&](const Stmt* part) {
           return holds_index(function, *cast<Expr>(part));
         });
}

bool AddressArithmetic::is_index(const FunctionDecl& function, const VarDecl& variable) {
  // A cycle finds this first answer.
  if (const auto [entry, is_new] = known_.try_emplace(&variable, false); !is_new)
    return entry->second;
  const LocalVariables& locals = locals_of(function);
  const auto uses = locals.uses(variable);
  const bool is_found =
      variable.hasLocalStorage() && variable.getType().getNonReferenceType()->isIntegerType() &&
      llvm::all_of(uses,
                   [&](const auto& use) {
                     return use.access != Access::write || keeps_in_line(locals, *use.reference);
                   }) &&
      llvm::any_of(uses, [&](const auto& use) {
        return gives_address(function, *use.reference, &variable);
      });
  return known_[&variable] = is_found;
}

bool AddressArithmetic::returns_index(const FunctionDecl& function) {
  if (const auto [entry, is_new] = known_.try_emplace(&function, false); !is_new)
    return entry->second;
  const bool is_found = llvm::any_of(calls_.lookup(function.getCanonicalDecl()), [&](auto call) {
    return gives_address(*call.first, *call.second, nullptr);
  });
  return known_[&function] = is_found;
}

}  // namespace kernport
