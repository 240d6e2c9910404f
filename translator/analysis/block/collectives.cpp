#include "analysis/block/collectives.h"

#include "analysis/core/library_calls.h"

namespace kernport {

using namespace clang;
using llvm::Error;

namespace {

// It may run before the assertion, even where that is turned off.
bool is_asserted_vote(const ParsedUnit& unit, const CallExpr& call) {
  return tag_of_call(&call) != Tag::none && unit.locator.in_assertion(call.getSourceRange()) &&
         llvm::none_of(call.arguments(),
                       [&](const Expr* argument) { return argument->HasSideEffects(unit.ast); });
}

// Block form promotes what it shuffles, so the instantiations of a template are spelled alike.
const Expr& without_promotion(const ParsedUnit& unit, const CallExpr& call, const Expr& argument) {
  const auto* conversion = dyn_cast<ImplicitCastExpr>(&argument);
  const bool is_promoted = conversion && conversion->getCastKind() == CK_IntegralCast &&
                           unit.ast.isPromotableIntegerType(conversion->getSubExpr()->getType());
  return is_promoted && variable_of(conversion->getSubExpr()) &&
                 name_of(call.getDirectCallee()).starts_with("__shfl") &&
                 unit.ast.hasSameType(argument.getType(), unit.ast.IntTy)
             ? *conversion->getSubExpr()
             : argument;
}

}  // namespace

Operand CollectivePlanner::operand(const Expr& expression, bool may_be_variable) {
  const Value found = uniformity_.value(&expression);
  Operand result{&expression, Operand::Kind::computed, {}, found.shape};
  const bool uses_result =
      find_node(&expression, [&](const Stmt* node) { return is_collective(node); });
  const VarDecl* variable = variable_of(expression.IgnoreUnlessSpelledInSource());
  if (found.is_uniform() && !found.writes_uniform && !uses_result)
    result.kind = Operand::Kind::uniform;
  else if (may_be_variable && variable && variable->hasLocalStorage() &&
           unit_.ast.hasSameUnqualifiedType(variable->getType().getNonReferenceType(),
                                            expression.getType()))
    result.kind = Operand::Kind::variable;
  else
    demote_writes({&expression});
  return result;
}

// The library takes per-thread values, but only one object and one of each functor for the block.
Error CollectivePlanner::plan_library_call(const CallExpr& call, Collective& collective) {
  const FunctionDecl& callee = *call.getDirectCallee();
  if (!has_property(&callee, Property::block_form))
    return refusal(&call, fmt::format("this '{}' has no block form", name_of(&callee)));
  const Value object = uniformity_.value(call.getCallee());
  if (object.writes_uniform || (stateless_object(call) ? object.has_effects : !object.is_uniform()))
    return refusal(&call, "a collective is called on an object that differs between threads");
  for (const auto [argument, parameter] : llvm::zip(call.arguments(), callee.parameters())) {
    if (isa<CXXDefaultArgExpr>(argument) || is_acc(argument->getType())) continue;
    const Operand passed = operand(*argument);
    const QualType type = parameter->getType();
    if (type->isLValueReferenceType() &&
        (!unit_.is_owned || !type->getPointeeType().isConstQualified()) &&
        passed.kind != Operand::Kind::variable)
      return refusal(argument,
                     "a collective's result goes somewhere other than a thread's variable");
    if (has_property(parameter, Property::of_block) && passed.kind != Operand::Kind::uniform)
      return refusal(argument, "a collective's group, functor or count may differ between threads");
    collective.operands.push_back(passed);
  }
  return Error::success();
}

Error CollectivePlanner::plan_collective(const Expr& expression) {
  Collective collective{&expression};
  const auto* call = dyn_cast<CallExpr>(&expression);
  if (lockstep_values_.contains(&expression)) {
    if (call && call->getDirectCallee() &&
        has(planner_.effects().of(*call->getDirectCallee()), synchronises))
      return refusal(call, "a volatile store of a collective's result");
    collective.is_lockstep = true;
    collective.operands.push_back({&expression});
    demote_writes({&expression});
  } else if (!call->getRParenLoc().isFileID() && !is_asserted_vote(unit_, *call)) {
    return refuse_macro(unit_, call->getRParenLoc());
  } else if (calls_callback(call)) {
    if (Error error = plan_callback_call(*call, collective)) return error;
  } else if (takes_acc(call->getDirectCallee())) {
    if (Error error = plan_library_call(*call, collective)) return error;
  } else if (tag_of_call(call) == Tag::none) {
    if (Error error = plan_twin(*call, collective)) return error;
  } else {
    for (const Expr* argument : call->arguments())
      if (!isa<CXXDefaultArgExpr>(argument) && !is_acc(argument->getType()))
        collective.operands.push_back(operand(planner_.has_generic_operands()
                                                  ? without_promotion(unit_, *call, *argument)
                                                  : *argument));
  }
  note_benefit("it is cut into regions at its barriers and warp operations");
  plan_.collectives.insert({&expression, std::move(collective)});
  return Error::success();
}

// Whether running the collectives of `later` first could change the value of `earlier`.
bool CollectivePlanner::may_disturb(const Stmt* later, const Stmt* earlier) const {
  if (!earlier || !waits(later) || is_collective(cast<Expr>(earlier)->IgnoreParenImpCasts()))
    return false;
  const auto is_changed = [&](const Stmt* node) {
    const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(node));
    return variable && variable->hasLocalStorage() && locals_.may_change(*variable, later);
  };
  const auto reaches_memory = [&](const Stmt* node) {
    return is_collective(node) && tag_of_call(node) != Tag::warp;
  };
  return find_node(earlier, is_changed) ||
         (uniformity_.value(earlier).reads_memory && find_node(later, reaches_memory));
}

// Finds the collectives of an expression, inner ones first. They can run before it if it always
// evaluates them and does nothing else first.
Error CollectivePlanner::take_collectives(const Stmt* node, std::vector<const Expr*>& found) {
  if (!node || !waits(node)) return Error::success();
  const auto* binary = dyn_cast<BinaryOperator>(node);
  const bool is_ordered = isa<AbstractConditionalOperator>(node) ||
                          (binary && (binary->isLogicalOp() || binary->isCommaOp()));
  const size_t before = found.size();
  if (isa<LambdaExpr, StmtExpr>(node)) return refusal(node, "a lambda that waits");
  SmallVector<const Stmt*> parts = sequenced_parts(*node);
  for (const auto [i, later] : llvm::enumerate(parts))
    for (const Stmt* earlier : ArrayRef(parts).take_front(i))
      if (may_disturb(later, earlier))
        return refusal(earlier,
                       "a value that is read before a barrier or warp operation in one expression");
  if (parts.empty()) llvm::append_range(parts, node->children());
  for (const Stmt* child : parts) {
    if (is_ordered && child != *node->child_begin() && waits(child))
      return refusal(child, "a barrier or warp operation that only part of an expression reaches");
    if (!is_ordered && !is_collective(node) && child && !waits(child) &&
        uniformity_.value(child).has_effects)
      return refusal(child, "a side effect beside a barrier or warp operation in one expression");
    if (Error error = take_collectives(child, found)) return error;
  }
  if (is_collective(node)) {
    found.push_back(cast<Expr>(node));
    return plan_collective(*found.back());
  }
  return found.size() > before ? Error::success()
                               : refusal(node, "a constructor or destructor that waits");
}

// `is_wide ? __syncthreads() : __syncwarp()`, where all threads make the same choice.
const ConditionalOperator* CollectivePlanner::as_choice_of_barriers(const Expr* expression) const {
  const auto* choice = dyn_cast_or_null<ConditionalOperator>(expression);
  const auto is_barrier = [&](const Expr* arm) {
    arm = arm->IgnoreParens();
    return is_collective(arm) &&
           llvm::none_of(arm->children(), [&](const Stmt* part) { return waits(part); });
  };
  return choice && choice->getType()->isVoidType() && !waits(choice->getCond()) &&
                 uniformity_.value(choice->getCond()).is_uniform() &&
                 is_barrier(choice->getTrueExpr()) && is_barrier(choice->getFalseExpr())
             ? choice
             : nullptr;
}

// In uniform code a barrier's vote can stay where it is, which a loop's condition needs.
Error CollectivePlanner::keep_in_place(const Stmt* node) {
  Error error = Error::success();
  walk(node, [&](const Stmt& inner) {
    if (error || !is_collective(&inner)) return;
    error =
        tag_of_call(&inner) == Tag::barrier &&
                llvm::none_of(inner.children(), [&](const Stmt* part) { return waits(part); })
            ? plan_collective(cast<Expr>(inner))
            : refusal(&inner, "a barrier's vote depends on another barrier or a warp operation");
    if (!error) plan_.collectives.back().second.is_in_place = true;
  });
  return error;
}

}  // namespace kernport
