#include "analysis/core/effects.h"

#include <clang/AST/ASTLambda.h>
#include <llvm/ADT/SetVector.h>

#include "analysis/core/ptx.h"
#include "analysis/core/runtime_effects.h"
#include "analysis/core/self_references.h"
#include "analysis/core/unseen_code.h"
#include "analysis/core/waiting.h"

namespace kernport {

using namespace clang;

namespace {

Effects effects_of(Tag tag) {
  switch (tag) {
    case Tag::barrier: return Effects::barrier;
    case Tag::warp: return Effects::warp;
    case Tag::atomic: return Effects::atomic;
    case Tag::fence: return Effects::fence;
    case Tag::wait: return Effects::spin;
    case Tag::effect: return Effects::external;
    case Tag::ambient: return Effects::ambient;
    case Tag::pure:
    case Tag::none: break;
  }
  return Effects::none;
}

void add_destructor(QualType type, Behaviour& behaviour, bool may_be_derived = false) {
  const CXXRecordDecl* record =
      type.isNull() ? nullptr : type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition() || record->hasTrivialDestructor()) return;
  if (const CXXDestructorDecl* destructor = record->getDestructor()) {
    behaviour.callees.push_back(destructor);
    if (may_be_derived && destructor->isVirtual()) behaviour.effects |= Effects::opaque;
  }
}

// Libraries such as Eigen pass their own functions to each other by address. What is called through
// such a parameter, or through a template's, is counted where its argument is given.
bool is_library_callback(const ParsedUnit& unit, const VarDecl* variable) {
  return isa_and_nonnull<ParmVarDecl>(variable) && variable->getType()->isFunctionPointerType() &&
         !unit.locator.is_user(variable->getLocation());
}

bool is_callback(const ParsedUnit& unit, const VarDecl* variable) {
  return is_library_callback(unit, variable) || is_template_callback(unit, variable);
}

template <class Call>
void add_callbacks(const ParsedUnit& unit, const Call& call, const FunctionDecl& callee,
                   Behaviour& behaviour) {
  if (llvm::none_of(callee.parameters(), [&](auto* one) { return is_callback(unit, one); })) return;
  const bool is_users = unit.locator.is_user(callee.getLocation());
  for (const Expr* argument : call.arguments()) {
    if (!argument->getType()->isFunctionPointerType()) continue;
    const FunctionDecl* function = function_named_by(*argument);
    if (function && (is_users || !unit.locator.is_user(function->getLocation())))
      behaviour.callees.push_back(function);
    else if (!is_library_callback(unit, variable_of(argument->IgnoreParenImpCasts())))
      behaviour.effects |= Effects::opaque;
  }
}

void scan(const ParsedUnit& unit, const Stmt* node, Behaviour& behaviour) {
  if (!node || isa<UnaryExprOrTypeTraitExpr>(node)) return;
  if (const auto* lambda = dyn_cast<LambdaExpr>(node)) {
    // Counted as called where it is made, which also covers calls that no body here shows.
    behaviour.callees.push_back(lambda->getCallOperator());
    for (const Expr* capture : lambda->capture_inits()) scan(unit, capture, behaviour);
    return;
  }
  if (const auto* call = dyn_cast<CallExpr>(node)) {
    const FunctionDecl* callee = call->getDirectCallee();
    const auto* method = dyn_cast_or_null<CXXMethodDecl>(callee);
    if (callee) behaviour.callees.push_back(callee);
    if (callee) add_callbacks(unit, *call, *callee, behaviour);
    // `pointer->~T()` does nothing where T is a number.
    const bool is_indirect = !callee && !call->isInstantiationDependent() &&
                             !isa<CXXPseudoDestructorExpr>(call->getCallee()->IgnoreParens()) &&
                             !is_callback(unit, variable_of(call->getCallee()));
    if (is_template_callback(unit, variable_of(call->getCallee())))
      behaviour.effects |= Effects::external;
    if (method ? method->isVirtual() : is_indirect) behaviour.effects |= Effects::opaque;
  } else if (const auto* construction = dyn_cast<CXXConstructExpr>(node)) {
    behaviour.callees.push_back(construction->getConstructor());
    add_callbacks(unit, *construction, *construction->getConstructor(), behaviour);
    add_destructor(construction->getType(), behaviour);
  } else if (const auto* inherited = dyn_cast<CXXInheritedCtorInitExpr>(node)) {
    behaviour.callees.push_back(inherited->getConstructor());
  } else if (const auto* temporary = dyn_cast<CXXBindTemporaryExpr>(node)) {
    add_destructor(temporary->getType(), behaviour);
  } else if (const auto* declarations = dyn_cast<DeclStmt>(node)) {
    for (const Decl* declaration : declarations->decls())
      if (const auto* variable = dyn_cast<VarDecl>(declaration))
        add_destructor(variable->getType(), behaviour);
  } else if (const auto* allocation = dyn_cast<CXXNewExpr>(node)) {
    behaviour.effects |= Effects::external;
    if (allocation->getOperatorNew()) behaviour.callees.push_back(allocation->getOperatorNew());
  } else if (const auto* deletion = dyn_cast<CXXDeleteExpr>(node)) {
    behaviour.effects |= Effects::external;
    if (!deletion->getArgument()->isTypeDependent())
      add_destructor(deletion->getDestroyedType(), behaviour, true);
  } else if (const auto* argument = dyn_cast<CXXDefaultArgExpr>(node)) {
    scan(unit, argument->getExpr(), behaviour);
  } else if (const auto* initialiser = dyn_cast<CXXDefaultInitExpr>(node)) {
    behaviour.initialised_fields.push_back(initialiser->getField());
    if (contains<CXXThisExpr>(initialiser->getExpr()) && contains<CallExpr>(initialiser->getExpr()))
      behaviour.effects |= Effects::local_in_memory;
    scan(unit, initialiser->getExpr(), behaviour);
  } else if (const auto* list = dyn_cast<InitListExpr>(node)) {
    scan(unit, list->getArrayFiller(), behaviour);
  } else if (isa<AtomicExpr>(node)) {
    behaviour.effects |= Effects::atomic;
  } else if (const auto* assembly = dyn_cast<AsmStmt>(node)) {
    behaviour.effects |= unit.is_owned ? Effects::external : effects_of_ptx(*assembly);
  }
  if (is_volatile_load(node)) behaviour.effects |= Effects::volatile_access;
  if (const Expr* target = assigned_by(node)) {
    if (target->getType().isVolatileQualified()) behaviour.effects |= Effects::volatile_access;
    if (is_callback(unit, variable_of(target))) behaviour.effects |= Effects::opaque;
  }
  for (const Stmt* child : node->children()) scan(unit, child, behaviour);
}

bool keeps_local_in_memory(const ParsedUnit& unit, const LocalVariables& locals,
                           const FunctionDecl& function) {
  if (isa<CXXConstructorDecl, CXXDestructorDecl>(function) && exposes_this(unit, function))
    return true;
  const auto needs_memory = [&](const Stmt* node) {
    if (const auto* reference = dyn_cast<DeclRefExpr>(node)) {
      // Calling a closure, or capturing by reference, leaves nothing in memory once it is inlined.
      const CXXRecordDecl* record = reference->getType()->getAsCXXRecordDecl();
      if (!holds_array(reference->getType()) &&
          ((record && record->isLambda()) || (isa_and_nonnull<LambdaExpr>(locals.parent(node)) &&
                                              locals.access_of(*reference) <= Access::borrow)))
        return false;
    }
    return needs_address(locals, *node);
  };
  return llvm::any_of(code_of(function),
                      [&](const Stmt* code) { return find_node(code, needs_memory); });
}

// Whether a copy constructor gives each field the value of the same field, and does no more.
bool copies_fields(const CXXConstructorDecl& declaration) {
  const auto* constructor = cast_or_null<CXXConstructorDecl>(declaration.getDefinition());
  const auto* body = constructor ? dyn_cast_or_null<CompoundStmt>(constructor->getBody()) : nullptr;
  // That of a template which nothing copies yet is not instantiated.
  if (!body) return false;
  const auto field_of = [&](const Expr* value, bool is_source) -> const ValueDecl* {
    const auto* member =
        dyn_cast<MemberExpr>(value->IgnoreUnlessSpelledInSource()->IgnoreParenImpCasts());
    const Expr* base = member ? member->getBase()->IgnoreParenImpCasts() : nullptr;
    return base && (is_source ? variable_of(base) == constructor->getParamDecl(0)
                              : isa<CXXThisExpr>(base))
               ? member->getMemberDecl()
               : nullptr;
  };
  llvm::DenseSet<const ValueDecl*> copied;
  for (const CXXCtorInitializer* initialiser : constructor->inits()) {
    if (!initialiser->getMember() ||
        field_of(initialiser->getInit(), true) != initialiser->getMember())
      return false;
    copied.insert(initialiser->getMember());
  }
  for (const Stmt* statement : body->body()) {
    const auto* store = dyn_cast<BinaryOperator>(statement);
    const ValueDecl* field =
        store && store->getOpcode() == BO_Assign ? field_of(store->getLHS(), false) : nullptr;
    if (!field || field != field_of(store->getRHS(), true)) return false;
    copied.insert(field);
  }
  return copied.size() == constructor->getParent()->getNumFields();
}

bool acts_on_bytes_alone(const CXXMethodDecl& method) {
  const auto* constructor = dyn_cast<CXXConstructorDecl>(&method);
  if (constructor ? !constructor->isCopyConstructor() : !isa<CXXDestructorDecl>(method))
    return true;
  if (method.isDeleted()) return false;
  if (!method.isUserProvided()) return true;
  if (space_of(method) == Space::host) return false;
  const auto* body = dyn_cast_or_null<CompoundStmt>(pattern_of(method).getBody());
  return constructor ? copies_fields(*constructor) : body && body->body_empty();
}

}  // namespace

bool is_template_callback(const ParsedUnit& unit, const VarDecl* variable) {
  const auto* function = isa_and_nonnull<ParmVarDecl>(variable)
                             ? dyn_cast<FunctionDecl>(variable->getDeclContext())
                             : nullptr;
  return function && !unit.is_owned && variable->getType()->isFunctionPointerType() &&
         isa<SubstTemplateTypeParmType>(variable->getType()) && function->getPrimaryTemplate() &&
         space_of(*function) != Space::kernel && unit.locator.is_user(variable->getLocation());
}

const FunctionDecl* function_named_by(const Expr& argument) {
  const Expr* named = argument.IgnoreParenImpCasts();
  if (const auto* address = dyn_cast<UnaryOperator>(named);
      address && address->getOpcode() == UO_AddrOf)
    named = address->getSubExpr()->IgnoreParens();
  const auto* reference = dyn_cast<DeclRefExpr>(named);
  return reference ? dyn_cast<FunctionDecl>(reference->getDecl()) : nullptr;
}

bool has_part(QualType type, llvm::function_ref<bool(QualType)> predicate) {
  if (predicate(type)) return true;
  if (const ArrayType* array = type->getAsArrayTypeUnsafe())
    return has_part(array->getElementType(), predicate);
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition()) return false;
  return llvm::any_of(record->fields(),
                      [&](auto* field) { return has_part(field->getType(), predicate); }) ||
         llvm::any_of(record->bases(),
                      [&](auto& base) { return has_part(base.getType(), predicate); });
}

bool holds_array(QualType type) {
  return has_part(type, [](QualType part) { return part->isArrayType(); });
}

bool holds_pointer(QualType type) {
  return has_part(type, [](QualType part) { return part->isPointerOrReferenceType(); });
}

bool needs_address(const LocalVariables& locals, const Stmt& node) {
  if (const auto* call = dyn_cast<CallExpr>(&node))
    return name_of(call->getDirectCallee()).contains("alloca");
  // A store to one of two variables goes through an address.
  if (const Expr* target = target_of(&node))
    return isa<AbstractConditionalOperator>(whole_object(*target)) &&
           find_node(target, [](const Stmt* part) {
             return isa<DeclRefExpr, MemberExpr>(part) &&
                    (private_root(*cast<Expr>(part)) || isa<MemberExpr>(part));
           });
  const auto* reference = dyn_cast<DeclRefExpr>(&node);
  const bool is_local = reference
                            ? private_root(*reference) || isa<BindingDecl>(reference->getDecl())
                            : isa<MaterializeTemporaryExpr, CompoundLiteralExpr>(node);
  if (!is_local) return false;
  const auto& object = cast<Expr>(node);
  return holds_array(object.getType()) ||
         (object.isGLValue() && locals.access_of(object) > Access::write);
}

bool is_bitwise_parameter(const VarDecl* variable) {
  const auto* kernel = isa_and_nonnull<ParmVarDecl>(variable)
                           ? dyn_cast<FunctionDecl>(variable->getDeclContext())
                           : nullptr;
  if (!kernel || space_of(*kernel) != Space::kernel || variable->getType()->isDependentType())
    return false;
  return has_part(variable->getType(), [&](QualType part) {
    const CXXRecordDecl* record = part->getAsCXXRecordDecl();
    return record && record->hasDefinition() &&
           !llvm::all_of(record->methods(),
                         [](const CXXMethodDecl* method) { return acts_on_bytes_alone(*method); });
  });
}

Behaviour behaviour_of(const ParsedUnit& unit, const Stmt* statement) {
  Behaviour behaviour{};
  scan(unit, statement, behaviour);
  return behaviour;
}

Behaviour behaviour_of(const ParsedUnit& unit, const FunctionDecl& function) {
  Behaviour behaviour{effects_of(tag_of(&function))};
  // The runtime is read as on a GPU, which says nothing of what it needs on a CPU.
  if (unit.locator.is_from_runtime(function.getLocation())) return {Effects::opaque};
  if (is_runtimes(unit, function) && tag_of(&function) != Tag::none) return behaviour;
  const FunctionDecl* definition = nullptr;
  if (!function.hasBody(definition) || !definition->getBody()) {
    const StringRef name = name_of(&function);
    if (name.starts_with("__sync_") || name.starts_with("__atomic_"))
      behaviour.effects |= Effects::atomic;
    else if (function.isNoReturn())
      behaviour.effects |= Effects::external;
    else if (unit.is_owned && !needs_definition(unit, function))
      behaviour.effects |= effects_without_body(unit, function);
    return behaviour;
  }
  scan(unit, definition->getBody(), behaviour);
  if (const auto* constructor = dyn_cast<CXXConstructorDecl>(definition))
    for (const CXXCtorInitializer* initialiser : constructor->inits())
      scan(unit, initialiser->getInit(), behaviour);
  if (const auto* destructor = dyn_cast<CXXDestructorDecl>(definition)) {
    for (const FieldDecl* field : destructor->getParent()->fields())
      add_destructor(field->getType(), behaviour);
    for (const CXXBaseSpecifier& base : destructor->getParent()->bases())
      add_destructor(base.getType(), behaviour);
  }
  if (definition->isDependentContext()) return behaviour;
  if (is_runtimes(unit, function)) {
    behaviour.effects = effects_in_runtime(*definition, behaviour.effects);
    return behaviour;
  }
  const LocalVariables locals(unit, *definition);
  if (keeps_local_in_memory(unit, locals, *definition))
    behaviour.effects |= Effects::local_in_memory;
  if (unit.locator.is_user(definition->getLocation())) {
    const Span text = unit.locator.extent(definition->getBody()->getSourceRange());
    if (!stays_plain(unit, locals, text) ||
        (space_of(function) != Space::kernel && has_other_declaration(unit, *definition)))
      behaviour.effects |= Effects::dormant;
    behaviour.dormant_calls = dormant_calls(unit, text);
    const Waits waits = find_waits(unit, *definition);
    if (!waits.spin_loops.empty() || !waits.spin_jumps.empty()) behaviour.effects |= Effects::spin;
    if (!waits.lockstep_stores.empty()) behaviour.effects |= Effects::lockstep;
  }
  return behaviour;
}

Effects EffectCache::of(const FunctionDecl& root) {
  if (const auto found = known_.find(&root); found != known_.end()) return found->second;
  // All that it reaches are settled together, as effects spread from callees to callers.
  llvm::DenseMap<const FunctionDecl*, SmallVector<const FunctionDecl*, 2>> callers;
  std::vector<const FunctionDecl*> unread = {&root}, changed;
  while (!unread.empty()) {
    const FunctionDecl* function = unread.back();
    unread.pop_back();
    changed.push_back(function);
    if (known_.contains(function)) continue;
    const bool is_unseen = needs_definition(unit_, *function) && !function->hasBody();
    known_[function] = behaviour(*function).effects | (is_unseen ? Effects::opaque : Effects::none);
    for (const FunctionDecl* callee : behaviour(*function).callees) {
      callers[callee].push_back(function);
      unread.push_back(callee);
    }
  }
  while (!changed.empty()) {
    const FunctionDecl* callee = changed.back();
    changed.pop_back();
    for (const FunctionDecl* caller : callers[callee]) {
      const Effects all = known_[caller] | known_[callee];
      if (std::exchange(known_[caller], all) != all) changed.push_back(caller);
    }
  }
  return known_[&root];
}

Effects EffectCache::of(const Stmt* statement) {
  if (const auto found = statements_.find(statement); found != statements_.end())
    return found->second;
  const Behaviour own = behaviour_of(unit_, statement);
  Effects effects = own.effects;
  for (const FunctionDecl* callee : own.callees) effects |= of(*callee);
  return statements_[statement] = effects;
}

const Behaviour& EffectCache::behaviour(const FunctionDecl& function) {
  const auto [entry, is_new] = behaviours_.try_emplace(&function);
  if (is_new) entry->second = behaviour_of(unit_, function);
  return entry->second;
}

std::vector<const FunctionDecl*> EffectCache::reached_from(
    ArrayRef<const FunctionDecl*> roots, llvm::function_ref<bool(const FunctionDecl&)> is_wanted) {
  llvm::SetVector<const FunctionDecl*> reached(roots.begin(), roots.end());
  for (size_t i = 0; i < reached.size(); ++i)
    for (const FunctionDecl* callee : behaviour(*reached[i]).callees)
      if (callee->hasBody() && unit_.locator.is_user(callee->getLocation()) && is_wanted(*callee))
        reached.insert(callee->getDefinition());
  return {reached.begin(), reached.end()};
}

}  // namespace kernport
