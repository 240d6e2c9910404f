// Chooses the variables that must outlive their regions, and how each is kept.

#include "analysis/block/carried.h"
#include "analysis/core/library_calls.h"
#include "analysis/core/self_references.h"

namespace kernport {

using namespace clang;
using llvm::Error;

namespace {

// Each thread's share of the stack that a block's variables take on a CPU.
constexpr int64_t most_carried_bytes = 1024;
// The runtime keeps the values of a larger variable on the heap.
constexpr int64_t largest_on_stack_bytes = 256, largest_carried_bytes = 64 << 10;
// A formula holds those of its inputs, so a longer one would be slow to compile and to run.
constexpr int largest_formula = 32;

bool keeps_temporary_alive(const VarDecl& variable) {
  return find_node(variable.getInit(), [&](const Stmt* node) {
    const auto* temporary = dyn_cast<MaterializeTemporaryExpr>(node);
    return temporary && temporary->getExtendingDecl() == &variable;
  });
}

bool takes_changeable(const FunctionDecl& function, std::optional<size_t> index) {
  const auto* method = dyn_cast<CXXMethodDecl>(&function);
  if (!index) return method && method->isInstance() && !method->isConst();
  if (function.param_empty()) return false;
  const QualType target =
      function.getParamDecl(std::min<size_t>(*index, function.param_size() - 1))
          ->getType()
          .getNonPackExpansionType()
          ->getPointeeType();
  return !target.isNull() && !target.isConstQualified();
}

// Whether another function, or another instance of a template, might be called if the argument
// were not const. With no index, the argument is the object of a member function.
bool has_non_const_overload(const FunctionDecl& callee, std::optional<size_t> index) {
  return llvm::any_of(callee.getDeclContext()->getRedeclContext()->lookup(callee.getDeclName()),
                      [&](const NamedDecl* other) {
                        const FunctionDecl* overload = other->getUnderlyingDecl()->getAsFunction();
                        const auto* method = dyn_cast_or_null<CXXMethodDecl>(overload);
                        return overload && !(method && method->isTrivial()) &&
                               !overload->isImplicit() && takes_changeable(*overload, index);
                      });
}

}  // namespace

// A region is passed a stored constant as a variable, since one region has to set it.
bool CarriedFinder::must_stay_constant(const VarDecl& variable) const {
  if (!unit_.ast.getBaseElementType(variable.getType()).isConstQualified()) return false;
  return llvm::any_of(locals_.uses(variable), [&](const LocalVariables::Use& use) {
    if (use.access < Access::borrow) return false;
    const Stmt *argument = use.reference, *user = locals_.parent(argument);
    for (; isa_and_nonnull<ParenExpr, ImplicitCastExpr, UnaryOperator, MemberExpr,
                           ArraySubscriptExpr, ConditionalOperator, BinaryOperator>(user);
         user = locals_.parent(user))
      argument = user;
    // `auto& other = variable`
    if (const auto* statement = dyn_cast_or_null<DeclStmt>(user))
      return llvm::any_of(statement->decls(), [](const Decl* declared) {
        const auto* other = dyn_cast<VarDecl>(declared);
        return other && other->getType()->getContainedAutoType() &&
               other->getType()->isPointerOrReferenceType() &&
               !other->getTypeSourceInfo()->getType()->getPointeeType().isLocalConstQualified();
      });
    if (const auto* made = dyn_cast_or_null<CXXConstructExpr>(user))
      return has_non_const_overload(*made->getConstructor(),
                                    llvm::find(made->arguments(), argument) - made->arg_begin());
    const auto* call = dyn_cast_or_null<CallExpr>(user);
    if (!call || !call->getDirectCallee() ||
        !unit_.locator.is_user(call->getDirectCallee()->getLocation()))
      return false;
    const size_t place = llvm::find(call->arguments(), argument) - call->arg_begin();
    const bool counts_object =
        isa<CXXOperatorCallExpr>(call) && isa<CXXMethodDecl>(call->getDirectCallee());
    const bool is_object = place == call->getNumArgs() || (counts_object && place == 0);
    return has_non_const_overload(*call->getDirectCallee(),
                                  is_object ? std::nullopt : std::optional(place - counts_object));
  });
}

// A twin works on its caller's variable only if that is passed as a whole.
bool CarriedFinder::lends_address_to_twin(const CallExpr& call,
                                          const DeclRefExpr& reference) const {
  const auto collective = plan_.collectives.find(&call);
  return collective != plan_.collectives.end() && collective->second.twin &&
         llvm::any_of(collective->second.operands, [&](const Operand& operand) {
           return operand.kind == Operand::Kind::computed &&
                  holds_pointer(operand.expression->getType()) &&
                  locals_.is_within(&reference, operand.expression);
         });
}

// Whether a pointer or reference to the variable may outlast the statement that makes it.
bool CarriedFinder::is_pinned(const VarDecl& variable) const {
  return llvm::any_of(locals_.uses(variable), [&](const LocalVariables::Use& use) {
    if (use.access <= Access::write ||
        (variable.getType()->isReferenceType() && !isa<ParmVarDecl>(variable)))
      return false;
    const Stmt* user = locals_.parent(use.reference);
    while (isa_and_nonnull<ParenExpr, CastExpr, UnaryOperator, MemberExpr>(user))
      user = locals_.parent(user);
    const auto* call = dyn_cast_or_null<CallExpr>(user);
    if (!call || !call->getDirectCallee() || lends_address_to_twin(*call, *use.reference))
      return true;
    if (unit_.is_owned && has_property(call->getDirectCallee(), Property::block_form)) return false;
    // A function could keep the address in its result, through another argument, or in a global.
    const auto can_keep = [](QualType type) {
      return !type.isNull() && !type.isConstQualified() && holds_pointer(type);
    };
    const auto* method = dyn_cast<CXXMethodDecl>(call->getDirectCallee());
    return (call->isGLValue() && locals_.access_of(*call) > Access::write &&
            isa<Expr, DeclStmt>(locals_.parent(call))) ||
           holds_pointer(call->getType()) || may_store_address(unit_, *call->getDirectCallee()) ||
           (method && method->isInstance() && can_keep(method->getFunctionObjectParameterType())) ||
           llvm::any_of(call->getDirectCallee()->parameters(), [&](const ParmVarDecl* parameter) {
             return can_keep(parameter->getType()->getPointeeType());
           });
  });
}

// A value is worked out anew only from indices and from variables that never change. A load is
// not, since another thread may have stored there in the meantime.
bool CarriedFinder::is_derivable(const VarDecl& variable) const {
  return formula_size(variable) <= largest_formula;
}

// How many variables go into working it out, each as often as it does.
int CarriedFinder::formula_size(const VarDecl& variable) const {
  // A variable that is initialised from itself finds this first answer.
  if (const auto [entry, is_new] = formula_sizes_.try_emplace(&variable, largest_formula + 1);
      !is_new)
    return entry->second;
  if (!follows_from_indices(variable)) return largest_formula + 1;
  int size = 1;
  for_each<DeclRefExpr>(variable.getInit(), [&](const DeclRefExpr& reference) {
    if (const VarDecl* input = private_root(reference);
        input && uniformity_.shape(*input) > Shape::uniform)
      size += formula_size(*input);
  });
  return formula_sizes_[&variable] = size;
}

bool CarriedFinder::follows_from_indices(const VarDecl& variable) const {
  const auto home = homes_.find(&variable);
  if (home == homes_.end() || !home->second.item->declarator || !variable.hasInit() ||
      variable.getInitStyle() != VarDecl::CInit || !variable.getType()->isScalarType() ||
      variable.getType()->isFloatingType() ||
      isa<InitListExpr>(variable.getInit()->IgnoreImplicit()) || !locals_.is_constant(variable) ||
      is_pinned(variable) || variable.isUsableInConstantExpressions(unit_.ast) ||
      effects_.of(variable.getInit()) != Effects::none)
    return false;
  if (!uniformity_.value(variable.getInit()).is_pure() ||
      unit_.dormant.any(home->second.item->declarator->whole, Dormant::Kind::operand))
    return false;
  if (llvm::any_of(plan_.unseen_uses, [&](const UnseenUse& use) {
        return (use.variable == &variable && use.may_write) ||
               (home->second.item->declarator->whole.contains(use.token) &&
                uniformity_.shape(*use.variable) > Shape::uniform);
      }))
    return false;
  return !find_node(variable.getInit(), [&](const Stmt* node) {
    const auto* reference = dyn_cast<DeclRefExpr>(node);
    const VarDecl* input = variable_of(reference);
    // Dynamic shared memory becomes a local reference, which the formula would copy.
    if (input && input->isLocalVarDecl() && input->hasExternalStorage()) return true;
    if (!input || !input->hasLocalStorage())
      return isa<CallExpr>(node) && plan_.collectives.contains(cast<Expr>(node));
    if (uniformity_.shape(*input) <= Shape::uniform)
      return !is_acc(input->getType()) &&
             (input->getType()->isReferenceType() || input->getType()->isArrayType());
    return input == &variable || !reference->getLocation().isFileID() || !is_derivable(*input);
  });
}

// In a region its type would be a reference.
bool CarriedFinder::is_in_decltype(const VarDecl& variable) const {
  return llvm::any_of(plan_.unseen_uses, [&](const UnseenUse& use) {
    const Token* name = use.token.file->token_from(use.token.begin);
    return use.variable == &variable && name[-2].name == "decltype" && name[1].is(tok::r_paren);
  });
}

Error CarriedFinder::carry(const VarDecl& variable) {
  if (plan_.carried.contains(&variable)) return Error::success();
  const auto no = [&](const char* what) {
    return refuse(unit_, variable.getLocation(),
                  fmt::format("'{}' lives across a cut and {}", name_of(&variable), what));
  };
  const auto* parameter = dyn_cast<ParmVarDecl>(&variable);
  const bool is_passed =
      parameter && plan_.parameter_shapes[parameter->getFunctionScopeIndex()] > Shape::uniform;
  const QualType type = is_passed ? variable.getType().getNonReferenceType() : variable.getType();
  const auto declarator =
      parameter ? declarator_of(unit_, variable) : homes_.lookup(&variable).item->declarator;
  if (!declarator || variable.isParameterPack())
    return variable.getLocation().isMacroID() ? refuse_macro(unit_, variable.getLocation())
                                              : no("is not declared plainly");
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  if (type->isReferenceType() || !type.isTriviallyCopyableType(unit_.ast) ||
      type->isVariablyModifiedType() || (record && record->isLambda()))
    return no("is a reference, a lambda, or of a type that is not trivially copyable");
  if (is_in_decltype(variable)) return no("is named in a decltype");
  if (may_be_pointed_to(unit_, variable.getType())) return no("may point into itself");
  if (variable.isUsableInConstantExpressions(unit_.ast))
    return no("is a constant that only a region can work out");
  if (type->isArrayType() && variable.hasInit() && isa<StringLiteral>(variable.getInit()))
    return no("starts as a string");
  if (variable.hasAttr<AlignedAttr>()) return no("has an alignment of its own");
  if (declarator->extents.text().starts_with("[]") && !parameter) return no("has no stated size");

  Carried carried{Carried::Kind::stored, *declarator, uniformity_.shape(variable),
                  is_pinned(variable)};
  if (parameter) {
    const bool is_changed =
        !variable.getType()->isReferenceType() && !locals_.is_constant(variable);
    carried.kind = is_passed && !is_changed ? Carried::Kind::passed : Carried::Kind::parameter;
    if (carried.kind == Carried::Kind::passed && carried.is_pinned)
      return no("has its address taken");
  } else if (is_derivable(variable)) {
    carried.kind = Carried::Kind::derived;
    carried.is_clamped = unit_.ast.hasSameUnqualifiedType(type, unit_.ast.IntTy) &&
                         streams_.is_clamped(*variable.getInit());
    Error error = Error::success();
    for_each<DeclRefExpr>(variable.getInit(), [&](const DeclRefExpr& reference) {
      const VarDecl* input = private_root(reference);
      if (input && uniformity_.shape(*input) > Shape::uniform)
        error = llvm::joinErrors(std::move(error), carry(*input));
    });
    if (error) return error;
  }
  if (carried.kind != Carried::Kind::passed && must_stay_constant(variable))
    return no("is passed to a function that tells a constant from a variable");
  const int64_t size = unit_.ast.getTypeSizeInChars(type).getQuantity();
  if (size > largest_carried_bytes) return no("is larger than 64 KiB");
  if (carried.kind != Carried::Kind::derived && (!unit_.is_owned || size <= largest_on_stack_bytes))
    bytes_ += size;
  if (bytes_ > most_carried_bytes) return no("brings a thread's share to more than 1 KiB");
  plan_.carried.insert({&variable, carried});
  return Error::success();
}

Error CarriedFinder::choose_carried() {
  for (const Body& body : bodies_)
    for_each_reference(body, [&](const ValueDecl& declaration) {
      const ValueDecl* used = &declaration;
      const auto home = homes_.find(used);
      const auto* parameter = dyn_cast<ParmVarDecl>(used);
      if (home != homes_.end() ? home->second.region != body.region
                               : parameter && parameter->getDeclContext() == plan_.function &&
                                     uniformity_.shape(*parameter) > Shape::uniform)
        needed_.insert(cast<VarDecl>(used));
    });
  for (const auto& [declaration, home] : homes_) {
    const auto* variable = dyn_cast<VarDecl>(declaration);
    if (home.is_last || isa<StaticAssertDecl>(declaration)) continue;
    if (!variable || !variable->hasLocalStorage()) {
      return refuse(unit_, declaration->getLocation(),
                    "a type or a static variable is declared inside a macro or an #if");
    }
    if (keeps_temporary_alive(*variable))
      return refuse(unit_, variable->getLocation(), "a temporary object lives across a cut");
    if (variable->getType().isDestructedType())
      return refuse(unit_, variable->getLocation(),
                    "an object with a destructor lives across a cut");
    if (is_pinned(*variable) || may_be_pointed_to(unit_, variable->getType()))
      needed_.insert(variable);
  }
  for (const ParmVarDecl* parameter : plan_.function->parameters())
    if (plan_.parameter_shapes[parameter->getFunctionScopeIndex()] > Shape::uniform)
      needed_.insert(parameter);
  for (const VarDecl* variable : needed_) {
    if (!isa<ParmVarDecl>(variable) && !homes_.contains(variable))
      return refuse(unit_, variable->getLocation(),
                    "a variable of a loop's header differs between threads");
    if (Error error = carry(*variable)) return error;
  }
  return Error::success();
}

}  // namespace kernport
