#include "analysis/block/uniformity.h"

#include <clang/AST/ExprConcepts.h>

#include "analysis/core/library_calls.h"
#include "analysis/core/runtime_effects.h"
#include "analysis/core/self_references.h"
#include "analysis/kernels/index_idioms.h"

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

// Through its semicolon, before which an #if may add to it.
Span statement_text(const ParsedUnit& unit, SourceRange range) {
  Span text = unit.locator.extent(range);
  const Token* last = text ? text.file->token_before(text.end) : nullptr;
  while (last && last != &text.file->tokens().back() &&
         !(last->is(tok::semi) && last->directive < 0) && !last[1].is(tok::r_paren))
    text.end = (++last)->span.end;
  return text;
}

// Whether the node's value is a function of its children's alone.
bool only_combines(const Stmt& node) {
  if (const auto* temporary = dyn_cast<MaterializeTemporaryExpr>(&node))
    return !temporary->getExtendingDecl() || temporary->getType().isConstQualified();
  if (!isa<Expr>(node)) return !isa<AsmStmt>(node);
  return isa<IntegerLiteral, FloatingLiteral, CharacterLiteral, StringLiteral, CXXBoolLiteralExpr,
             CXXNullPtrLiteralExpr, GNUNullExpr, PredefinedExpr, UnaryOperator, MemberExpr,
             ArraySubscriptExpr, ConditionalOperator, InitListExpr, ImplicitValueInitExpr,
             CXXScalarValueInitExpr, UnaryExprOrTypeTraitExpr, SubstNonTypeTemplateParmExpr,
             SizeOfPackExpr, TypeTraitExpr, CXXNoexceptExpr, OffsetOfExpr, SourceLocExpr,
             ConceptSpecializationExpr, CXXRewrittenBinaryOperator>(node) ||
         (isa<CompoundLiteralExpr>(node) && cast<Expr>(node).isPRValue());
}

}  // namespace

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
    // No constructor has seen the address of a kernel's argument.
    const bool is_bytes = isa<ParmVarDecl>(variable) && space_of(function) == Space::kernel &&
                          type.isTriviallyCopyableType(unit.ast);
    if ((locals.escapes(*variable) && !type->isReferenceType()) || type.isVolatileQualified() ||
        type.isDestructedType() || (!is_bytes && may_be_pointed_to(unit, type)))
      shapes_[variable] = Shape::varying;
  }
  for (int pass = 0; pass < most_shape_passes && !is_settled_; ++pass) is_settled_ = !refine();
}

template <class Answer, class Work>
Answer Uniformity::remember(llvm::DenseMap<const Stmt*, Remembered<Answer>>& known,
                            const Stmt* node, Work work) const {
  if (const auto found = known.find(node);
      found != known.end() && found->second.version == version_)
    return found->second.answer;
  const Answer answer = work();
  known[node] = {version_, answer};
  return answer;
}

const Jumps& Uniformity::jumps(const Stmt* body) const {
  const auto [entry, is_new] = jumps_.try_emplace(body);
  if (is_new) entry->second = jumps_out_of(body);
  return entry->second;
}

Shape Uniformity::shape(const VarDecl& variable) const {
  if (!variable.hasLocalStorage()) return Shape::uniform;
  return scopes_.contains(&variable) ? shapes_.lookup(&variable) : Shape::varying;
}

bool Uniformity::raise(const VarDecl& variable, Shape shape) {
  Shape& known = shapes_[&variable];
  const Shape before = std::exchange(known, either(known, shape));
  // A variable with no shape yet reads as uniform.
  version_ += std::max(before, Shape::uniform) != known;
  return before != known;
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
  const auto note = [&](const VarDecl& variable, Value stored, SourceRange text) {
    if (is_linear(stored.shape) &&
        unit_.dormant.any(statement_text(unit_, text), Dormant::Kind::operand))
      stored.shape = Shape::varying;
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
          if (variable->hasInit() && !is_blank)
            note(*variable, value(variable->getInit()), statement->getSourceRange());
        }
    const Expr* target = target_of(&node);
    const VarDecl* variable = target ? private_root(*target) : nullptr;
    if (target && !variable) changed |= raise_indirect_writes(*target);
    if (!scopes_.contains(variable)) return;
    Value stored = value(&node);
    stored.has_effects = false;
    if (!variable_of(target)) stored.shape = any_function_of(stored.shape);
    if (!is_reached_uniformly(&node, scopes_.lookup(variable))) stored.shape = Shape::varying;
    note(*variable, stored, node.getSourceRange());
  });
  return changed;
}

bool Uniformity::is_uniform_control(const Stmt& statement) const {
  return remember(controls_, &statement, [&] { return takes_one_way(statement); });
}

bool Uniformity::takes_one_way(const Stmt& statement) const {
  if (const auto* branch = dyn_cast<IfStmt>(&statement))
    return value(branch->getCond()).is_uniform();
  const auto* choice = dyn_cast<SwitchStmt>(&statement);
  if (isa<CXXForRangeStmt>(statement) ||
      !value(choice ? choice->getCond() : loop_condition(statement)).is_uniform())
    return false;
  const Stmt* body = choice ? choice->getBody() : loop_body(statement);
  // Threads that skip the rest of a round also skip its break.
  const Jumps& exits = jumps(body);
  return exits.breaks.empty() ||
         llvm::all_of(llvm::concat<const Stmt* const>(exits.breaks, exits.continues),
                      [&](const Stmt* jump) { return is_reached_uniformly(jump, body); });
}

bool Uniformity::is_skipped_by_some(const Stmt* body) const {
  return remember(skips_, body, [&] {
    return llvm::any_of(jumps(body).continues,
                        [&](const Stmt* jump) { return !is_reached_uniformly(jump, body); });
  });
}

bool Uniformity::is_reached_uniformly(const Stmt* node, const Stmt* scope) const {
  for (const Stmt *child = node, *parent; child != scope; child = parent) {
    parent = locals_.parent(child);
    if (!parent || isa<LambdaExpr>(parent)) return false;
    const auto* counted = dyn_cast<ForStmt>(parent);
    const auto* logical = dyn_cast<BinaryOperator>(parent);
    if (counted && child == counted->getInit()) continue;
    if (isa<IfStmt, SwitchStmt>(parent) || is_loop(parent)) {
      if (!is_uniform_control(*parent)) return false;
      if (is_loop(parent) && child == loop_body(*parent) && !isa<ContinueStmt>(node) &&
          is_skipped_by_some(child))
        return false;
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
  return remember(loads_, &object, [&] { return load_anew(object); });
}

Value Uniformity::load_anew(const Expr& object) const {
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

bool Uniformity::calls_users_code(const FunctionDecl& function) const {
  llvm::SetVector<const FunctionDecl*> reached;
  reached.insert(&function);
  for (size_t i = 0; i < reached.size(); ++i) {
    if (!reached[i]->isTrivial() && unit_.locator.is_user(reached[i]->getLocation())) return true;
    reached.insert_range(effects_.behaviour(*reached[i]).callees);
  }
  return false;
}

Uniformity::Summary Uniformity::summary(const FunctionDecl& function) const {
  if (const auto known = summaries_.find(&function); known != summaries_.end())
    return known->second;
  summaries_[&function] = {true, true, true};  // What a recursive call is taken to do.
  Summary found;
  found.reads_indices = takes_acc(&function);
  found.has_effects =
      (effects_.of(function) & ~(Effects::local_in_memory | Effects::ambient)) != Effects::none;
  if (is_runtimes(unit_, function)) {
    found.reads_indices |= uses_its_acc(function);
    // What it stores, it stores in its own variables. Only functions of the user's could do more.
    if (tag_of(&function) != Tag::none ||
        (is_given_only_values(function) && !calls_users_code(function))) {
      found.reads_memory =
          llvm::any_of(function.parameters(),
                       [](auto* one) {
                         return one->getType()->isReferenceType() &&
                                !is_handle(one->getType().getNonReferenceType());
                       }) ||
          (isa<CXXMethodDecl>(function) &&
           !is_handle(unit_.ast.getCanonicalTagType(cast<CXXMethodDecl>(function).getParent())));
      return summaries_[&function] = found;
    }
  }
  if (!function.hasBody())
    for (const ParmVarDecl* parameter : function.parameters()) {
      const QualType pointee = parameter->getType()->getPointeeType();
      found.reads_memory |= !pointee.isNull();
      found.has_effects |= !pointee.isNull() && !pointee.isConstQualified();
    }
  const auto inspect = [&](const Stmt& node) {
    if (const auto* reference = dyn_cast<DeclRefExpr>(&node))
      // In derived text the block's own code has an Acc too.
      found.reads_indices |= is_builtin_variable(unit_, *reference->getDecl()) &&
                             (!unit_.is_owned || name_of(reference->getDecl()) == "threadIdx");
    if (const Expr* target = target_of(&node))
      found.has_effects |= !is_own_object(*target, function);
    const auto* object = dyn_cast<Expr>(&node);
    const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(&node));
    if (variable ? !private_root(*object) && !is_builtin_variable(unit_, *variable) &&
                       !is_acc(variable->getType()) &&
                       !variable->isUsableInConstantExpressions(unit_.ast)
                 : isa<ArraySubscriptExpr, MemberExpr, UnaryOperator>(node) &&
                       object->isGLValue() && !variable_of(whole_object(*object)))
      found.reads_memory = true;
    found.reads_indices |=
        isa<CXXDefaultArgExpr, CXXDefaultInitExpr>(node) && !object->isEvaluatable(unit_.ast);
  };
  for (const Stmt* code : code_of(function)) {
    walk(code, inspect);
    found.reads_memory |=
        unit_.dormant.any(unit_.locator.extent(code->getSourceRange()), Dormant::Kind::operand);
  }
  for (const FunctionDecl* callee : effects_.behaviour(function).callees) {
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
  // Where the block's own code asks, it gets the block's Acc.
  if (tag_of(callee) == Tag::ambient) return {};
  if (has_property(callee, Property::of_block) && call.getEndLoc().isFileID())
    return combined(call);
  if (const CXXOperatorCallExpr* assignment = as_trivial_assignment(&call))
    return store(*assignment->getArg(0), load(*assignment->getArg(1)));
  if (const auto* copy = dyn_cast<CXXConstructExpr>(&call); copy && callee->isTrivial())
    return copy->getNumArgs() == 0 ? Value() : load(*copy->getArg(0));
  if (callee->isConstexpr() && call.isPRValue() && call.getType()->isArithmeticType() &&
      call.isCXX11ConstantExpr(unit_.ast))
    return {};
  const Summary does = summary(*callee);
  Value result = combined(call);
  result.reads_memory |= does.reads_memory;
  result.has_effects |= does.has_effects;
  if (does.reads_indices || does.has_effects ||
      (does.reads_memory && result.shape > Shape::uniform))
    result.shape = Shape::varying;
  return result;
}

// Whether it only works something out from its arguments and from the values that it has copied.
// Derived text writes lambdas out instead.
bool Uniformity::is_formula(const LambdaExpr& lambda) const {
  if (unit_.is_owned || lambda.isMutable() || lambda.isGenericLambda() ||
      llvm::any_of(lambda.captures(),
                   [](const LambdaCapture& one) { return one.getCaptureKind() != LCK_ByCopy; }))
    return false;
  const Summary does = summary(*lambda.getCallOperator());
  return !does.reads_indices && !does.has_effects;
}

Value Uniformity::value(const Stmt* node) const {
  if (!node) return {};
  return remember(values_, node, [&] {
    Value found = evaluate(node);
    // Another definition of a macro may do anything with its argument.
    if (isa<DeclRefExpr>(node) && node->getBeginLoc().isMacroID() &&
        unit_.dormant.holds(unit_.locator.position(node->getBeginLoc()), Dormant::Kind::words))
      found.shape = any_function_of(found.shape);
    return found;
  });
}

Value Uniformity::evaluate(const Stmt* node) const {
  // A simplified callback holds nothing.
  if (const auto* made = dyn_cast<CXXFunctionalCastExpr>(node))
    if (const CXXRecordDecl* record = made->getType()->getAsCXXRecordDecl();
        name_of(record) == "Callback" && is_runtimes(unit_, *record))
      return {};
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
  // No thread has a functor of its own, nor the object of a member's twin.
  if (isa<CXXThisExpr>(node) && (space_of(function_) == Space::kernel || !unit_.is_owned))
    return {};
  if (const auto* lambda = dyn_cast<LambdaExpr>(node); lambda && is_formula(*lambda)) {
    Value captured;
    for (const Expr* capture : lambda->capture_inits())
      captured = merged(captured, value(capture),
                        std::max(captured.shape, any_function_of(value(capture).shape)));
    return captured;
  }
  if (!only_combines(*node)) return {Shape::varying, true, false, true};
  Value result = combined(*node);
  if (const auto* list = dyn_cast<InitListExpr>(node)) {
    const Value filler = value(list->getArrayFiller());
    result = merged(result, filler, std::max(result.shape, filler.shape));
  }
  if (const auto* statement = dyn_cast<DeclStmt>(node))
    for (const Decl* declaration : statement->decls())
      if (const auto* variable = dyn_cast<VarDecl>(declaration))
        result.shape = std::max(result.shape, any_function_of(shape(*variable)));
  return result;
}

}  // namespace kernport
