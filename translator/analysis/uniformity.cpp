#include "analysis/uniformity.h"

#include "analysis/index_idioms.h"
#include "analysis/library_calls.h"

namespace kernport {

using namespace clang;

namespace {

// Of a variable that may hold either.
Shape either(Shape a, Shape b) {
  if (a > b) std::swap(a, b);
  return a == Shape::unset || is_linear(a) == is_linear(b) ? b : Shape::varying;
}

Shape any_function_of(Shape shape) { return is_linear(shape) ? Shape::varying : shape; }

Shape sum(Shape a, Shape b) {
  return is_linear(a) && is_linear(b) ? Shape::varying : std::max(a, b);
}

Value merged(Value a, Value b, Shape shape) {
  return {shape, a.reads_memory || b.reads_memory, a.writes_uniform || b.writes_uniform,
          a.has_effects || b.has_effects};
}

const CXXOperatorCallExpr* as_trivial_assignment(const Stmt* node) {
  const auto* call = dyn_cast<CXXOperatorCallExpr>(node);
  return call && call->getOperator() == OO_Equal && call->getDirectCallee() &&
                 call->getDirectCallee()->isTrivial()
             ? call
             : nullptr;
}

const Expr* target_of(const Stmt* node) {
  const CXXOperatorCallExpr* assignment = as_trivial_assignment(node);
  return assignment ? assignment->getArg(0) : assigned_by(node);
}

const Expr* object_of_part(const Expr& object) {
  const Expr* part = object.IgnoreParenImpCasts();
  if (const auto* member = dyn_cast<MemberExpr>(part))
    return member->isArrow() || member->getMemberDecl()->getType()->isReferenceType() ||
                   !isa<FieldDecl>(member->getMemberDecl())
               ? nullptr
               : member->getBase();
  const auto* element = dyn_cast<ArraySubscriptExpr>(part);
  return element && element->getBase()->IgnoreParenImpCasts()->getType()->isArrayType()
             ? element->getBase()
             : nullptr;
}

const Expr* whole_object(const Expr& object) {
  const Expr* whole = object_of_part(object);
  return whole ? whole_object(*whole) : object.IgnoreParenImpCasts();
}

}  // namespace

const VarDecl* private_root(const Expr& object) {
  const VarDecl* variable = variable_of(whole_object(object));
  return variable && variable->hasLocalStorage() && !variable->getType()->isReferenceType()
             ? variable
             : nullptr;
}

bool may_point_to_itself(const VarDecl& variable) {
  const auto is_address = [](QualType part) { return part->isPointerOrReferenceType(); };
  const auto is_own_part = [](const Expr* object) {
    const auto* member = dyn_cast<MemberExpr>(whole_object(*object));
    return member && isa<CXXThisExpr>(member->getBase()->IgnoreParenImpCasts());
  };
  const auto takes_address = [&](const Stmt* node) {
    if (const auto* address = dyn_cast<UnaryOperator>(node))
      return address->getOpcode() == UO_AddrOf && is_own_part(address->getSubExpr());
    if (const auto* decay = dyn_cast<CastExpr>(node))
      return decay->getCastKind() == CK_ArrayToPointerDecay && is_own_part(decay->getSubExpr());
    const auto* self = dyn_cast<CXXThisExpr>(node);
    const auto* field = dyn_cast<CXXDefaultInitExpr>(node);
    return (self && !self->isImplicit()) || (field && contains<CXXThisExpr>(field->getExpr()));
  };
  return variable.getType()->getBaseElementTypeUnsafe()->isRecordType() &&
         has_part(variable.getType(), is_address) &&
         find_node(variable.getInit(), [&](const Stmt* node) {
           const auto* made = dyn_cast<CXXConstructExpr>(node);
           if (!made) return isa<CXXDefaultInitExpr>(node) && takes_address(node);
           const auto* constructor =
               cast_or_null<CXXConstructorDecl>(made->getConstructor()->getDefinition());
           return constructor &&
                  (find_node(constructor->getBody(), takes_address) ||
                   llvm::any_of(constructor->inits(), [&](const CXXCtorInitializer* part) {
                     return find_node(part->getInit(), takes_address);
                   }));
         });
}

Uniformity::Uniformity(const ParsedUnit& unit, const FunctionDecl& function,
                       const LocalVariables& locals, EffectCache& effects, Shapes least)
    : unit_(unit),
      function_(function),
      locals_(locals),
      effects_(effects),
      shapes_(std::move(least)) {
  for (const ParmVarDecl* parameter : function.parameters()) {
    scopes_[parameter] = function.getBody();
    shapes_.try_emplace(parameter, Shape::uniform);
  }
  for_each<DeclStmt>(function.getBody(), [&](const DeclStmt& statement) {
    // A loop's own variable lives outside the rounds, which threads may leave at different times.
    const Stmt* scope = locals.parent(&statement);
    if (is_loop(scope)) scope = locals.parent(scope);
    for (const Decl* declaration : statement.decls())
      if (const auto* variable = dyn_cast<VarDecl>(declaration);
          variable && variable->hasLocalStorage())
        scopes_[variable] = scope;
  });
  for (const auto& [variable, scope] : scopes_) {
    const QualType type = variable->getType();
    if ((locals.escapes(*variable) && !type->isReferenceType()) || type.isVolatileQualified() ||
        type.isDestructedType() || may_point_to_itself(*variable))
      shapes_[variable] = Shape::varying;
  }
  while (refine()) {
  }
}

Shape Uniformity::shape(const VarDecl& variable) const {
  if (!variable.hasLocalStorage()) return Shape::uniform;
  return scopes_.contains(&variable) ? shapes_.lookup(&variable) : Shape::varying;
}

bool Uniformity::raise(const VarDecl& variable, Shape shape) {
  Shape& known = shapes_[&variable];
  return std::exchange(known, either(known, shape)) != known;
}

// As in `(c ? a : b) += 1` and `(a += 1) *= 2`.
bool Uniformity::raise_indirect_writes(const Expr& target) {
  const Expr* whole = whole_object(target);
  if (!isa<ConditionalOperator, BinaryOperator>(whole) && !target_of(whole)) return false;
  bool changed = false;
  for_each<DeclRefExpr>(whole, [&](const DeclRefExpr& reference) {
    if (private_root(reference) && locals_.access_of(reference) == Access::write)
      changed |= raise(*private_root(reference), Shape::varying);
  });
  return changed;
}

bool Uniformity::refine() {
  bool changed = false;
  const auto note = [&](const VarDecl& variable, Value stored) {
    // A value with effects is made in a region, from where it cannot reach the block's variables.
    changed |= raise(variable,
                     stored.has_effects ? Shape::varying : std::max(stored.shape, Shape::uniform));
  };
  walk(function_.getBody(), [&](const Stmt& node) {
    if (const auto* statement = dyn_cast<DeclStmt>(&node))
      for (const Decl* declaration : statement->decls())
        if (const auto* variable = dyn_cast<VarDecl>(declaration); scopes_.contains(variable)) {
          const auto* construction = dyn_cast_or_null<CXXConstructExpr>(variable->getInit());
          const bool is_blank = construction && construction->getNumArgs() == 0 &&
                                construction->getConstructor()->isTrivial();
          if (variable->hasInit() && !is_blank) note(*variable, value(variable->getInit()));
        }
    const Expr* target = target_of(&node);
    const VarDecl* variable = target ? private_root(*target) : nullptr;
    if (target && !variable) changed |= raise_indirect_writes(*target);
    if (!scopes_.contains(variable)) return;
    Value stored = value(&node);
    stored.has_effects = false;
    if (!variable_of(target)) stored.shape = any_function_of(stored.shape);
    if (!is_reached_uniformly(&node, scopes_.lookup(variable))) stored.shape = Shape::varying;
    note(*variable, stored);
  });
  return changed;
}

bool Uniformity::is_uniform_control(const Stmt& statement) const {
  if (const auto* branch = dyn_cast<IfStmt>(&statement))
    return value(branch->getCond()).is_uniform();
  const auto* choice = dyn_cast<SwitchStmt>(&statement);
  if (isa<CXXForRangeStmt>(statement) ||
      !value(choice ? choice->getCond() : loop_condition(statement)).is_uniform())
    return false;
  const Stmt* body = choice ? choice->getBody() : loop_body(statement);
  // Threads that skip the rest of a round also skip its break.
  const Jumps jumps = jumps_out_of(body);
  return jumps.breaks.empty() ||
         llvm::all_of(llvm::concat<const Stmt* const>(jumps.breaks, jumps.continues),
                      [&](const Stmt* jump) { return is_reached_uniformly(jump, body); });
}

bool Uniformity::is_reached_uniformly(const Stmt* node, const Stmt* scope) const {
  const auto is_skipped_by_some = [&](const Stmt* body) {
    return !isa<ContinueStmt>(node) &&
           llvm::any_of(jumps_out_of(body).continues,
                        [&](const Stmt* jump) { return !is_reached_uniformly(jump, body); });
  };
  for (const Stmt *child = node, *parent; child != scope; child = parent) {
    parent = locals_.parent(child);
    if (!parent || isa<LambdaExpr>(parent)) return false;
    const auto* counted = dyn_cast<ForStmt>(parent);
    const auto* logical = dyn_cast<BinaryOperator>(parent);
    if (counted && child == counted->getInit()) continue;
    if (isa<IfStmt, SwitchStmt>(parent) || is_loop(parent)) {
      if (!is_uniform_control(*parent)) return false;
      if (is_loop(parent) && child == loop_body(*parent) && is_skipped_by_some(child)) return false;
    } else if (isa<AbstractConditionalOperator>(parent) || (logical && logical->isLogicalOp())) {
      const Stmt* condition = *parent->child_begin();
      if (child != condition && !value(condition).is_uniform()) return false;
    }
  }
  return true;
}

Value Uniformity::combined(const Stmt& node) const {
  Value result;
  for (const Stmt* child : node.children()) {
    const Value part = value(child);
    result = merged(result, part, std::max(result.shape, any_function_of(part.shape)));
  }
  return result;
}

Value Uniformity::load(const Expr& object) const {
  Value loaded = value(&object);
  const Expr* whole = whole_object(object);
  const VarDecl* variable = variable_of(whole);
  if (private_root(object) || !whole->isGLValue() || isa<MaterializeTemporaryExpr>(whole) ||
      (variable && (is_builtin_variable(unit_, *variable) ||
                    variable->isUsableInConstantExpressions(unit_.ast))))
    return loaded;
  // Choosing between variables, or assigning to one, reaches no further than they do.
  const bool is_private = isa<AbstractConditionalOperator>(whole) || target_of(whole);
  if (const auto* choice = dyn_cast<ConditionalOperator>(whole))
    return merged(merged(load(*choice->getTrueExpr()), load(*choice->getFalseExpr()), {}), loaded,
                  std::max({loaded.shape, any_function_of(load(*choice->getTrueExpr()).shape),
                            any_function_of(load(*choice->getFalseExpr()).shape)}));
  if (is_private) return loaded;
  loaded.reads_memory = true;
  loaded.has_effects |= object.getType().isVolatileQualified();
  if (loaded.shape > Shape::uniform || loaded.has_effects) loaded.shape = Shape::varying;
  return loaded;
}

Value Uniformity::store(const Expr& target, Value stored) const {
  const VarDecl* variable = private_root(target);
  if (!variable_of(&target) || !variable) {
    const Value place = value(&target);
    stored = merged(stored, place, std::max(stored.shape, any_function_of(place.shape)));
  }
  // A value that comes with effects of its own is never kept in a uniform variable.
  if (stored.has_effects) stored.shape = Shape::varying;
  (variable && shape(*variable) <= Shape::uniform ? stored.writes_uniform : stored.has_effects) =
      true;
  return stored;
}

Value Uniformity::value_of_cast(const CastExpr& cast) const {
  const Expr& operand = *cast.getSubExpr();
  if (cast.getCastKind() == CK_LValueToRValue) return load(operand);
  if (cast.getCastKind() == CK_LValueToRValueBitCast) {
    const Value loaded = load(operand);
    return merged(loaded, {}, any_function_of(loaded.shape));
  }
  Value result = value(&operand);
  if (!is_linear(result.shape) || cast.getCastKind() == CK_NoOp) return result;
  if (cast.getCastKind() != CK_IntegralCast || unit_.ast.getTypeSize(cast.getType()) < 32)
    result.shape = Shape::varying;
  else if (unit_.ast.getTypeSize(cast.getType()) > unit_.ast.getTypeSize(operand.getType()) &&
           // Even a signed value may have wrapped round, as it was converted from an unsigned one.
           builtin_index(unit_, resolved(locals_, operand).IgnoreParenImpCasts()) != "threadIdx.x")
    result.shape = Shape::wrapping;
  return result;
}

Value Uniformity::value_of_binary(const BinaryOperator& binary) const {
  const Expr &left = *binary.getLHS(), &right = *binary.getRHS();
  const Value second = value(&right);
  if (binary.getOpcode() == BO_Assign) return store(left, second);
  const Value first = binary.isCompoundAssignmentOp() ? load(left) : value(&left);
  const BinaryOperatorKind kind =
      binary.isCompoundAssignmentOp()
          ? BinaryOperator::getOpForCompoundAssignment(binary.getOpcode())
          : binary.getOpcode();
  Shape shape = std::max(any_function_of(first.shape), any_function_of(second.shape));
  const bool is_exact = !left.getType()->isFloatingType() && !right.getType()->isFloatingType();
  if (is_exact && (kind == BO_Add || (kind == BO_Sub && !is_linear(second.shape))))
    shape = sum(first.shape, second.shape);
  // An offset is widened as it is added to a pointer or to a wider variable.
  const Expr& offset = is_linear(first.shape) ? left : right;
  if (shape == Shape::linear &&
      unit_.ast.getTypeSize(binary.getType()) > unit_.ast.getTypeSize(offset.getType()) &&
      may_wrap(unit_, locals_, offset))
    shape = Shape::wrapping;
  if (is_linear(shape) && unit_.ast.getTypeSize(binary.getType()) < 32) shape = Shape::varying;
  const Value result = merged(first, second, shape);
  return binary.isCompoundAssignmentOp() ? store(left, result) : result;
}

Uniformity::Summary Uniformity::summary(const FunctionDecl& function) const {
  if (const auto known = summaries_.find(&function); known != summaries_.end())
    return known->second;
  summaries_[&function] = {true, true, true};  // What a recursive call is taken to do.
  Summary found;
  found.reads_indices = takes_acc(&function);
  found.has_effects = (effects_.of(function) & ~Effects::local_in_memory) != Effects::none;
  if (!function.hasBody())
    for (const ParmVarDecl* parameter : function.parameters()) {
      const QualType pointee = parameter->getType()->getPointeeType();
      found.reads_memory |= !pointee.isNull();
      found.has_effects |= !pointee.isNull() && !pointee.isConstQualified();
    }
  const auto is_own = [&](const Expr& object) {
    const auto* member = dyn_cast<MemberExpr>(whole_object(object));
    return private_root(object) || (isa<CXXConstructorDecl>(function) && member &&
                                    isa<CXXThisExpr>(member->getBase()->IgnoreParenImpCasts()));
  };
  const auto inspect = [&](const Stmt& node) {
    if (const auto* reference = dyn_cast<DeclRefExpr>(&node))
      found.reads_indices |= is_builtin_variable(unit_, *reference->getDecl());
    if (const Expr* target = target_of(&node)) found.has_effects |= !is_own(*target);
    const auto* object = dyn_cast<Expr>(&node);
    const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(&node));
    if (variable ? !private_root(*object) && !is_builtin_variable(unit_, *variable) &&
                       !variable->isUsableInConstantExpressions(unit_.ast)
                 : isa<ArraySubscriptExpr, MemberExpr, UnaryOperator>(node) &&
                       object->isGLValue() && !variable_of(whole_object(*object)))
      found.reads_memory = true;
    found.reads_indices |=
        isa<CXXDefaultArgExpr, CXXDefaultInitExpr>(node) && !object->isEvaluatable(unit_.ast);
  };
  walk(function.getBody(), inspect);
  if (const auto* constructor = dyn_cast_or_null<CXXConstructorDecl>(function.getDefinition()))
    for (const CXXCtorInitializer* initialiser : constructor->inits())
      walk(initialiser->getInit(), inspect);
  for (const FunctionDecl* callee : behaviour_of(unit_, function).callees) {
    if (callee->isTrivial()) continue;
    const Summary inner = summary(*callee);
    found.reads_indices |= inner.reads_indices;
    found.reads_memory |= inner.reads_memory;
    found.has_effects |= inner.has_effects;
  }
  return summaries_[&function] = found;
}

Value Uniformity::value_of_call(const Expr& call, const FunctionDecl* callee) const {
  if (!callee) return {Shape::varying, true, false, true};
  // All threads get the same result from a barrier, whatever each puts in.
  if (tag_of(callee) == Tag::barrier) return {Shape::uniform, true};
  if (has_property(callee, Property::of_block) && call.getEndLoc().isFileID())
    return combined(call);
  if (const CXXOperatorCallExpr* assignment = as_trivial_assignment(&call))
    return store(*assignment->getArg(0), load(*assignment->getArg(1)));
  if (const auto* copy = dyn_cast<CXXConstructExpr>(&call); copy && callee->isTrivial())
    return copy->getNumArgs() == 0 ? Value() : load(*copy->getArg(0));
  const Summary does = summary(*callee);
  Value result = combined(call);
  result.reads_memory |= does.reads_memory;
  result.has_effects |= does.has_effects;
  if (does.reads_indices || does.has_effects ||
      (does.reads_memory && result.shape > Shape::uniform))
    result.shape = Shape::varying;
  return result;
}

Value Uniformity::value(const Stmt* node) const {
  if (!node) return {};
  if (const auto* member = dyn_cast<MemberExpr>(node))
    if (const std::string index = builtin_index(unit_, member); index.starts_with("threadIdx"))
      return {index.back() == 'x' ? Shape::linear : Shape::row};
  if (const auto* reference = dyn_cast<DeclRefExpr>(node)) {
    if (isa<BindingDecl>(reference->getDecl())) return {Shape::varying};
    const auto* variable = dyn_cast<VarDecl>(reference->getDecl());
    if (!variable || !is_builtin_variable(unit_, *variable))
      return {variable ? std::max(shape(*variable), Shape::uniform) : Shape::uniform};
    if (variable->getName() == "threadIdx") return {Shape::varying};
    // In a macro's body the name is read from `acc`, which only a region has.
    const Span token = unit_.locator.token(reference->getLocation());
    return {token && !token.file->directive_at(token.begin) ? Shape::uniform : Shape::row};
  }
  if (const auto* parentheses = dyn_cast<ParenExpr>(node)) return value(parentheses->getSubExpr());
  if (const auto* full = dyn_cast<FullExpr>(node)) return value(full->getSubExpr());
  if (const auto* conversion = dyn_cast<CastExpr>(node)) return value_of_cast(*conversion);
  if (const auto* binary = dyn_cast<BinaryOperator>(node)) return value_of_binary(*binary);
  if (const Expr* counter = assigned_by(node)) return store(*counter, load(*counter));
  if (const auto* call = dyn_cast<CallExpr>(node))
    return value_of_call(*call, call->getDirectCallee());
  if (const auto* construction = dyn_cast<CXXConstructExpr>(node))
    return value_of_call(*construction, construction->getConstructor());
  if (const auto* argument = dyn_cast<CXXDefaultArgExpr>(node))
    return {argument->isEvaluatable(unit_.ast) ? Shape::uniform : Shape::varying, false, false,
            argument->HasSideEffects(unit_.ast)};
  if (isa<LambdaExpr, CXXNewExpr, CXXDeleteExpr, AsmStmt, StmtExpr, CXXDefaultInitExpr,
          CXXBindTemporaryExpr, AtomicExpr, CXXThisExpr>(node))
    return {Shape::varying, true, false, true};
  Value result = combined(*node);
  if (const auto* statement = dyn_cast<DeclStmt>(node))
    for (const Decl* declaration : statement->decls())
      if (const auto* variable = dyn_cast<VarDecl>(declaration))
        result.shape = std::max(result.shape, any_function_of(shape(*variable)));
  return result;
}

}  // namespace kernport
