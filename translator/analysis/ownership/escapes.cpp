#include "analysis/ownership/escapes.h"

#include <clang/AST/ASTLambda.h>

#include "analysis/core/effects.h"
#include "analysis/core/library_functions.h"

namespace kernport {

using namespace clang;

namespace {

// The calls of the API that are done with their arguments when their work is.
bool forgets_arguments(StringRef name) {
  return llvm::any_of(
      ArrayRef<StringRef>{"cudaMemcpy", "cudaMemset", "cudaMemPrefetch", "cudaMemAdvise",
                          "cudaEvent", "cudaStreamSynchronize", "cudaStreamQuery", "cudaStreamWait",
                          "cudaStreamGet", "cudaStreamAttach"},
      [&](StringRef start) { return name.starts_with(start); });
}

}  // namespace

// Follows a value within one function.
class Escapes::Tracker {
 public:
  Tracker(Escapes& all, const HostFunction& function) : all_(all), function_(function) {}

  Escape escape;
  std::optional<Link> result;

  void bind(const VarDecl& variable, Link link) {
    if (!variable.hasLocalStorage() || isa<DecompositionDecl>(variable) ||
        (link != Link::pointee && variable.getType().isDestructedType()))
      return note(Reach::host);
    escape.aliases.insert(&variable);
    if (!seen_.emplace(&variable, link).second) return;
    for (const LocalVariables::Use& use : function_.locals.uses(variable))
      follow(*use.reference, link);
    if (llvm::any_of(function_.locals.dormant_uses(),
                     [&](const UnseenUse& use) { return use.variable == &variable; }))
      note(Reach::host);
  }

  void follow(const Expr& start, Link start_link) {
    // Another definition of the macro may do anything with it.
    if (function_.unit.dormant.holds(function_.unit.locator.position(start.getExprLoc()),
                                     Dormant::Kind::operand))
      note(Reach::host);
    const Expr* value = &start;
    for (std::optional<Link> link = start_link; link;) {
      const Stmt* user = function_.parent(value);
      if (!isa_and_nonnull<Expr>(user)) return reach_statement(user, *value, *link);
      link = through(*cast<Expr>(user), *value, *link);
      value = cast<Expr>(user);
      if (value->isPRValue() && !isa<MemberExpr>(value) && !holds_pointer(value->getType())) return;
    }
  }

 private:
  using Next = std::optional<Link>;

  void note(Reach reach) { escape.reach = std::max(escape.reach, reach); }

  Next lost(Reach reach) {
    note(reach);
    return std::nullopt;
  }

  static Link dereferenced(Link link) { return link == Link::pointer ? Link::pointee : link; }
  static Link addressed(Link link) { return link == Link::pointee ? Link::pointer : Link::holder; }

  void reach_statement(const Stmt* statement, const Expr& value, Link link) {
    if (const auto* declaration = dyn_cast_or_null<DeclStmt>(statement)) {
      for (const Decl* declared : declaration->decls())
        if (const auto* variable = dyn_cast<VarDecl>(declared);
            variable && variable->getInit() == &value)
          bind(*variable, link);
    } else if (isa_and_nonnull<ReturnStmt>(statement) && !function_.lambda_round(statement)) {
      result = result.value_or(link) == link ? link : Link::holder;
    } else if (isa_and_nonnull<ReturnStmt, AsmStmt, CapturedStmt>(statement) ||
               (statement && isa_and_nonnull<StmtExpr>(function_.parent(statement)))) {
      note(Reach::host);
    }
  }

  Next through(const Expr& user, const Expr& value, Link link) {
    if (const auto* conversion = dyn_cast<CastExpr>(&user)) return through_cast(*conversion, link);
    if (isa<ParenExpr, FullExpr, MaterializeTemporaryExpr, CXXBindTemporaryExpr,
            CXXStdInitializerListExpr, AbstractConditionalOperator>(user))
      return link;
    if (const auto* lambda = dyn_cast<LambdaExpr>(&user))
      for (const auto [capture, initial] : llvm::zip(lambda->captures(), lambda->capture_inits()))
        if (initial == &value && lambda->isInitCapture(&capture))
          bind(*cast<VarDecl>(capture.getCapturedVar()), link);
    if (isa<InitListExpr, LambdaExpr, CXXParenListInitExpr>(user))
      return user.getType()->isUnionType() ? lost(Reach::host) : Link::holder;
    if (isa<UnaryExprOrTypeTraitExpr>(user)) return std::nullopt;
    if (isa<ArraySubscriptExpr>(user)) return dereferenced(link);
    if (const auto* member = dyn_cast<MemberExpr>(&user))
      return member->isArrow() ? dereferenced(link) : link;
    if (const auto* unary = dyn_cast<UnaryOperator>(&user))
      return unary->getOpcode() == UO_Deref    ? dereferenced(link)
             : unary->getOpcode() == UO_AddrOf ? addressed(link)
                                               : link;
    if (const auto* binary = dyn_cast<BinaryOperator>(&user)) {
      if (binary->getOpcode() == BO_Assign && binary->getRHS() == &value)
        store(binary->getLHS(), link);
      return binary->isCommaOp() && binary->getLHS() == &value ? Next() : link;
    }
    if (const auto* construction = dyn_cast<CXXConstructExpr>(&user))
      return through_constructor(*construction, value, link);
    if (const auto* call = dyn_cast<CallExpr>(&user)) return through_call(*call, value, link);
    return lost(isa<CXXDeleteExpr>(user) ? Reach::released : Reach::host);
  }

  Next through_cast(const CastExpr& conversion, Link link) {
    switch (conversion.getCastKind()) {
      case CK_LValueToRValue: return link == Link::pointee ? Next() : link;
      case CK_ArrayToPointerDecay: return addressed(link);
      case CK_PointerToIntegral: {
        const auto* test = dyn_cast_or_null<BinaryOperator>(function_.user_of(&conversion));
        return lost(test && (test->getOpcode() == BO_Rem || test->isComparisonOp())
                        ? Reach::contained
                        : Reach::host);
      }
      case CK_NoOp:
      case CK_BitCast:
      case CK_ToVoid:
      case CK_PointerToBoolean:
      case CK_DerivedToBase:
      case CK_UncheckedDerivedToBase:
      case CK_BaseToDerived:
      case CK_Dynamic:
      case CK_ConstructorConversion:
      case CK_UserDefinedConversion: return link;
      // The bytes of a pointer may become a number, and those of an element may not be a pointer.
      default:
        return link == Link::pointee || holds_pointer(conversion.getType()) ? link
                                                                            : lost(Reach::host);
    }
  }

  void store(const Expr* target, Link link) {
    while (true) {
      target = target->IgnoreParenImpCasts();
      const auto* member = dyn_cast<MemberExpr>(target);
      const auto* element = dyn_cast<ArraySubscriptExpr>(target);
      if (member && member->getBase()->getType()->isUnionType()) return note(Reach::host);
      if (member && !member->isArrow() && !member->getMemberDecl()->getType()->isReferenceType())
        target = member->getBase();
      else if (element && element->getBase()->IgnoreParenImpCasts()->getType()->isArrayType())
        target = element->getBase();
      else
        break;
      link = Link::holder;
    }
    const VarDecl* variable = variable_of(target);
    if (!variable || variable->getType()->isReferenceType() ||
        variable->getDeclContext() != &function_.declaration)
      return note(Reach::host);
    bind(*variable, link);
  }

  Next through_constructor(const CXXConstructExpr& construction, const Expr& value, Link link) {
    const CXXConstructorDecl& constructor = *construction.getConstructor();
    if (constructor.isTrivial()) return link == Link::pointee ? Next() : link;
    if (construction.getType().isDestructedType()) return lost(Reach::host);
    if (!is_users(constructor)) return is_standard(constructor) ? Link::holder : lost(Reach::host);
    // What plain initialisers store is in the object, from where the body may take it.
    const auto* definition = cast_or_null<CXXConstructorDecl>(constructor.getDefinition());
    if (!definition || llvm::any_of(definition->inits(), [](const CXXCtorInitializer* each) {
          return contains<CallExpr, CXXConstructExpr, CXXNewExpr, CXXDefaultInitExpr>(
              each->getInit());
        }))
      return lost(Reach::host);
    into(&constructor, llvm::find(construction.arguments(), &value) - construction.arg_begin(),
         link);
    into(&constructor, -1, Link::holder);
    return Link::holder;
  }

  bool is_users(const FunctionDecl& function) const {
    return function_.unit.locator.is_user(function.getCanonicalDecl()->getLocation()) &&
           function.getBuiltinID() == 0;
  }

  Next through_call(const CallExpr& call, const Expr& value, Link link) {
    const FunctionDecl* callee = call.getDirectCallee();
    const auto* method = dyn_cast_or_null<CXXMethodDecl>(callee);
    ptrdiff_t index = llvm::find(call.arguments(), &value) - call.arg_begin();
    if (&value == call.getCallee())
      index = -1;
    else if (method && isa<CXXOperatorCallExpr>(call))
      --index;

    if (isa<CUDAKernelCallExpr>(call)) {
      if (all_.records_work_) return lost(Reach::host);
      Tracker kernel(all_, function_);
      kernel.into(callee, index, link);
      return lost(std::min(kernel.escape.reach, Reach::device));
    }
    if (!callee || (method && method->isVirtual())) return lost(Reach::host);
    if (const auto* launch = dyn_cast_or_null<CUDAKernelCallExpr>(function_.parent(&call));
        launch && launch->getConfig() == &call)
      return std::nullopt;
    // What a lambda's body does with a capture is seen where it names the variable.
    if (index < 0 && isLambdaCallOperator(method)) return std::nullopt;
    if (method && method->isTrivial()) {
      if (index == 0 && link != Link::pointee && isa<CXXOperatorCallExpr>(call))
        store(call.getArg(0), link);
      return std::nullopt;
    }
    if (!is_users(*callee)) return into_library(call, value, link);
    escape.is_held_over_creation |= all_.effects_.of(&call).makes_resources;
    return into(callee, index, link);
  }

  Next into_library(const CallExpr& call, const Expr& value, Link link) {
    const FunctionDecl& callee = *call.getDirectCallee();
    const StringRef name = name_of(&callee);
    if (released_by(function_.unit, &call) ||
        llvm::is_contained({"free", "realloc", "cudaFreeAsync"}, name))
      return lost(Reach::released);
    const Next given = call.isGLValue() ? Link::holder : Link::pointer;
    if (api_name(function_.unit, &call).starts_with("cuda")) {
      if (all_.records_work_ || !forgets_arguments(name)) return lost(Reach::host);
      // Copying a holder copies the pointer.
      if (link != Link::holder || call.getArg(0) == &value) return std::nullopt;
      const bool goes_to_device =
          name.contains("ToSymbol") || direction_of(call) == "cudaMemcpyHostToDevice";
      return lost(goes_to_device ? Reach::device : Reach::host);
    }
    const bool is_intrinsic =
        function_.unit.locator.is_cuda(callee) && space_of(callee) != Space::host;
    if (link == Link::pointee && (is_intrinsic || takes_value_alone(call, value)))
      return call.isGLValue() ? link : given;
    // An atomic exchange stores its operand.
    if (is_intrinsic) return call.getArg(0) == &value ? given : lost(Reach::device);
    if (only_prints(call)) return std::nullopt;
    const bool is_closure =
        value.getType()->isRecordType() && value.getType()->getAsCXXRecordDecl()->isLambda();
    if ((link != Link::pointer && !is_closure) || !keeps_only_in_result(call, value))
      return lost(Reach::host);
    return call.getType()->isPointerType() ? link : Link::holder;
  }

  // A negative index stands for the object of a member function.
  Next into(const FunctionDecl* callee, ptrdiff_t index, Link link) {
    const FunctionDecl* definition = callee ? callee->getDefinition() : nullptr;
    if (!definition || !definition->getBody() || index >= definition->getNumParams())
      return lost(Reach::host);
    const Summary summary =
        index < 0 ? all_.of_parameter(*definition, nullptr, addressed(link))
                  : all_.of_parameter(*definition, definition->getParamDecl(index), link);
    note(summary.reach);
    return summary.result;
  }

  Escapes& all_;
  const HostFunction& function_;
  std::set<std::pair<const VarDecl*, Link>> seen_;
};

Escape Escapes::of(const HostFunction& function, const Expr& expression) {
  Tracker tracker(*this, function);
  tracker.follow(expression, expression.getType()->isPointerType() ? Link::pointer : Link::holder);
  if (tracker.result) tracker.escape.reach = std::max(tracker.escape.reach, Reach::host);
  return tracker.escape;
}

Escapes::Summary Escapes::of_parameter(const FunctionDecl& definition, const ParmVarDecl* parameter,
                                       Link link) {
  // A recursive call finds this first answer.
  const auto [entry, is_new] =
      known_.try_emplace({&definition, parameter, link}, Summary{Reach::host});
  if (!is_new) return entry->second;
  Tracker tracker(*this, functions_[definition]);
  if (parameter)
    tracker.bind(*parameter, link);
  else
    for_each<CXXThisExpr>(definition.getBody(),
                          [&](const CXXThisExpr& self) { tracker.follow(self, link); });
  return entry->second = {tracker.escape.reach, tracker.result};
}

}  // namespace kernport
