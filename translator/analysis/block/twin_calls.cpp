// Plans the calls of functions that wait, which become calls of their twins.

#include "analysis/block/collectives.h"

namespace kernport {

using namespace clang;
using llvm::Error;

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

Error CollectivePlanner::check_twin(const Expr& use, const FunctionDecl& callee) const {
  const FunctionDecl& written = pattern_of(callee);
  const auto* method = dyn_cast<CXXMethodDecl>(&callee);
  const bool is_plain = needs_definition(unit_, callee) && !isa<CXXOperatorCallExpr>(use) &&
                        !callee.isVariadic() && !callee.getReturnType()->isReferenceType() &&
                        written.getNumParams() == callee.getNumParams() &&
                        !written.getFriendObjectKind();
  // Derived text makes members static first.
  if (!is_plain ||
      (method && ((method->isInstance() && (unit_.is_owned || !method->getIdentifier())) ||
                  callee.getTemplateSpecializationKind() == TSK_ExplicitSpecialization)))
    return refusal(&use, "a call of a function that waits and can have no twin");
  // Outside derived text a twin is an overload, which follows the function's one declaration.
  const Expr* name = isa<CallExpr>(use) ? cast<CallExpr>(use).getCallee() : &use;
  if (!unit_.is_owned &&
      (callee.isExternC() || written.getPreviousDecl() ||
       written.isFunctionTemplateSpecialization() || (method && method->isVirtual()) ||
       (contains<SubstNonTypeTemplateParmExpr>(name) && !isa<DeclRefExpr>(name->IgnoreImpCasts()))))
    return refusal(&use, "a call of a function that waits and is declared apart from its body");
  if (method && name->HasSideEffects(unit_.ast))
    return refusal(&use, "a side effect beside a barrier or warp operation in one expression");
  return Error::success();
}

// A member's twin runs once, so the block's threads must share its object.
Error CollectivePlanner::check_object(const CXXMemberCallExpr& call) const {
  const Expr& object = *call.getImplicitObjectArgument();
  const bool is_address = object.getType()->isPointerType();
  if (!uniformity_.value(&object).is_uniform() ||
      (!is_address && (private_root(*object.IgnoreParenImpCasts()) ||
                       contains<MaterializeTemporaryExpr>(&object))))
    return refusal(&call, "a member that waits is called on an object of each thread's own");
  return Error::success();
}

// The callee's twin is given a closure, which calls the twin of the function that is named.
Error CollectivePlanner::plan_callback(const CallExpr& call, const ParmVarDecl& parameter,
                                       Operand& passed) {
  const FunctionDecl* named = function_named_by(*passed.expression);
  const FunctionDecl* target = named ? named->getDefinition() : nullptr;
  const LocalVariables locals(unit_, *cast<FunctionDecl>(parameter.getDeclContext()));
  const auto is_called = [&](const LocalVariables::Use& use) {
    const auto* user = dyn_cast_or_null<CallExpr>(locals.parent(locals.parent(use.reference)));
    return user && variable_of(user->getCallee()) == &parameter;
  };
  const auto* callee = dyn_cast<DeclRefExpr>(call.getCallee()->IgnoreImpCasts());
  const unsigned place = cast<SubstTemplateTypeParmType>(parameter.getType())->getIndex();
  if (!target || !callee || callee->getNumTemplateArgs() > place ||
      !llvm::all_of(locals.uses(parameter), is_called))
    return refusal(passed.expression, "a function that waits is given another by its address");
  if (Error error = check_twin(*passed.expression, *target)) return error;
  return planner_.plan(*target, std::vector(target->getNumParams(), Shape::uniform))
      .moveInto(passed.callback);
}

Error CollectivePlanner::plan_callback_call(const CallExpr& call, Collective& collective) {
  for (const Expr* argument : call.arguments()) collective.operands.push_back(operand(*argument));
  const auto is_value = [](const Operand& passed) {
    return passed.kind == Operand::Kind::uniform && passed.expression->isPRValue();
  };
  if (!call.getType()->isVoidType() || !llvm::all_of(collective.operands, is_value))
    return refusal(&call, "a callback that may wait takes or gives a value for each thread");
  return Error::success();
}

Error CollectivePlanner::plan_twin(const CallExpr& call, Collective& collective) {
  const FunctionDecl& callee = *call.getDirectCallee()->getDefinition();
  if (Error error = check_twin(call, callee)) return error;
  if (const auto* member = dyn_cast<CXXMemberCallExpr>(&call))
    if (Error error = check_object(*member)) return error;
  const bool needs_one_twin = declares_static_variable(callee) || planner_.has_generic_operands();
  std::vector<Shape> shapes;
  for (const auto [argument, parameter] : llvm::zip(call.arguments(), callee.parameters())) {
    Operand passed = operand(*argument);
    if (is_template_callback(unit_, parameter))
      if (Error error = plan_callback(call, *parameter, passed)) return error;
    if (planner_.is_mask(*parameter)) {
      shapes.push_back(Shape::uniform);
      collective.operands.push_back(passed);
      continue;
    }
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
        (passed.shape != Shape::linear || !type->isScalarType() || needs_one_twin))
      passed.shape = Shape::varying;
    shapes.push_back(passed.kind == Operand::Kind::uniform ? Shape::uniform : passed.shape);
    collective.operands.push_back(passed);
  }
  return planner_.plan(callee, shapes).moveInto(collective.twin);
}

}  // namespace kernport
