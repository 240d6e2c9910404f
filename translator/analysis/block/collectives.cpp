#include "analysis/block/collectives.h"

#include "analysis/core/library_calls.h"

namespace kernport {

using namespace clang;
using llvm::Error;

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

// Whether the call may change what one of its arguments names, through another name for it.
bool CollectivePlanner::may_change_during(const CallExpr& call, const Expr& argument) const {
  const Expr& written = *argument.IgnoreUnlessSpelledInSource();
  if (const VarDecl* root = private_root(written)) return locals_.may_change(*root, &call);
  // What a reference to const names cannot change, since our own caller was asked the same.
  const VarDecl* reference = variable_of(&written);
  return reference && !written.getType().isConstQualified() &&
         llvm::any_of(call.arguments(), [&](const Expr* other) {
           return other != &argument &&
                  (other->isLValue() || has_part(other->getType(), [](QualType part) {
                     return part->isPointerOrReferenceType();
                   }));
         });
}

Error CollectivePlanner::plan_twin(const CallExpr& call, Collective& collective) {
  const FunctionDecl& callee = *call.getDirectCallee()->getDefinition();
  const FunctionDecl& written = pattern_of(callee);
  const auto* method = dyn_cast<CXXMethodDecl>(&callee);
  const bool is_plain = needs_definition(unit_, callee) && !isa<CXXOperatorCallExpr>(call) &&
                        !callee.isVariadic() && !callee.getReturnType()->isReferenceType() &&
                        written.getNumParams() == callee.getNumParams() &&
                        !written.getFriendObjectKind();
  if (!is_plain || (method && (method->isInstance() || callee.getTemplateSpecializationKind() ==
                                                           TSK_ExplicitSpecialization)))
    return refusal(&call, "a call of a function that waits and can have no twin");
  // Outside derived text a twin is an overload, which follows the function's one declaration.
  if (!unit_.is_owned && (method || callee.isExternC() || space_of(callee) != Space::device ||
                          written.getPreviousDecl() || written.isFunctionTemplateSpecialization() ||
                          (contains<SubstNonTypeTemplateParmExpr>(call.getCallee()) &&
                           !isa<DeclRefExpr>(call.getCallee()->IgnoreImpCasts()))))
    return refusal(&call,
                   "a call of a function that waits and is not a plain device function, defined "
                   "before its use");
  if (method && cast<Expr>(call.getCallee())->HasSideEffects(unit_.ast))
    return refusal(&call, "a side effect beside a barrier or warp operation in one expression");
  const bool has_statics = declares_static_variable(callee);
  std::vector<Shape> shapes;
  for (const auto [argument, parameter] : llvm::zip(call.arguments(), callee.parameters())) {
    Operand passed = operand(*argument);
    const QualType type = parameter->getType();
    const bool is_changed = type->isReferenceType() && !type->getPointeeType().isConstQualified();
    if (passed.kind != Operand::Kind::uniform && is_changed &&
        passed.kind != Operand::Kind::variable)
      return refusal(argument,
                     "a reference that differs between threads is passed to a function that waits");
    if (passed.kind == Operand::Kind::computed && type->isReferenceType() &&
        !isa<MaterializeTemporaryExpr>(argument) && !private_root(*argument))
      return refusal(argument, "a reference to memory is passed to a function that waits");
    // A twin shares its caller's variable, of which each region may work on a copy.
    const auto is_same_variable = [&, own = argument](const Expr* other) {
      return other != own && other->isLValue() && variable_of(other) == variable_of(own);
    };
    if (is_changed && !type->getPointeeType()->isScalarType() &&
        passed.kind == Operand::Kind::variable && llvm::any_of(call.arguments(), is_same_variable))
      return refusal(argument, "one variable is passed twice to a function that waits");
    if (!is_changed && passed.kind != Operand::Kind::uniform &&
        may_change_during(call, *argument)) {
      if (type->isReferenceType() && !isa<MaterializeTemporaryExpr>(argument))
        return refusal(
            argument,
            "a function that waits is passed a reference to what it may change by another name");
      passed.kind = Operand::Kind::computed;
    }
    if (isa<CXXDefaultArgExpr>(argument) && passed.kind != Operand::Kind::uniform)
      return refusal(&call, "a default argument that differs between threads");
    if (passed.kind != Operand::Kind::uniform && !is_changed &&
        (passed.shape != Shape::linear || !type->isScalarType() || has_statics))
      passed.shape = Shape::varying;
    shapes.push_back(passed.kind == Operand::Kind::uniform ? Shape::uniform : passed.shape);
    collective.operands.push_back(passed);
  }
  return planner_.plan(callee, shapes).moveInto(collective.twin);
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
  } else if (!call->getRParenLoc().isFileID()) {
    return refuse_macro(unit_, call->getRParenLoc());
  } else if (takes_acc(call->getDirectCallee())) {
    if (Error error = plan_library_call(*call, collective)) return error;
  } else if (tag_of_call(call) == Tag::none) {
    if (Error error = plan_twin(*call, collective)) return error;
  } else {
    for (const Expr* argument : call->arguments())
      if (!isa<CXXDefaultArgExpr>(argument) && !is_acc(argument->getType()))
        collective.operands.push_back(operand(*argument));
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
