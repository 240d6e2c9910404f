#include "analysis/core/ast.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/ParentMapContext.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/StringSwitch.h>

namespace kernport {

using namespace clang;

namespace {

template <class Attribute>
bool has_written(const Decl& declaration) {
  return llvm::any_of(declaration.specific_attrs<Attribute>(),
                      [](const Attribute* attribute) { return !attribute->isImplicit(); });
}

const FunctionDecl* enclosing_function(const FunctionDecl& lambda) {
  return dyn_cast_or_null<FunctionDecl>(lambda.getParentFunctionOrMethod());
}

// Whether a lambda can use the names of the device function around it, if need be with one more
// capture.
bool shares_scope(const FunctionDecl& lambda) {
  const FunctionDecl* outer = enclosing_function(lambda);
  if (!outer || space_of(*outer) == Space::host) return false;
  const auto* closure = cast<CXXRecordDecl>(lambda.getParent());
  // A template as written does not show whether its lambda becomes a function pointer.
  if ((outer->isTemplated() || outer->isTemplateInstantiation()) && closure->isCapturelessLambda())
    return false;
  return llvm::none_of(closure->methods(), [](const CXXMethodDecl* method) {
    return isa<CXXConversionDecl>(method) && method->isReferenced();
  });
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

void find_jumps(const Stmt* node, bool in_loop, bool in_switch, Jumps& jumps) {
  if (!node || isa<LambdaExpr>(node)) return;
  if (isa<BreakStmt>(node) && !in_loop && !in_switch) jumps.breaks.push_back(node);
  if (isa<ContinueStmt>(node) && !in_loop) jumps.continues.push_back(node);
  if (isa<ReturnStmt>(node)) jumps.returns.push_back(node);
  if (isa<GotoStmt, IndirectGotoStmt, LabelStmt>(node)) jumps.gotos.push_back(node);
  for (const Stmt* child : node->children())
    find_jumps(child, in_loop || is_loop(node), in_switch || isa<SwitchStmt>(node), jumps);
}

}  // namespace

Tag tag_of(const FunctionDecl* function) {
  if (!function) return Tag::none;
  Tag tag = Tag::none;
  for (const AnnotateAttr* annotation : function->specific_attrs<AnnotateAttr>())
    tag = llvm::StringSwitch<Tag>(annotation->getAnnotation())
              .Case("kernport.barrier", Tag::barrier)
              .Case("kernport.warp", Tag::warp)
              .Case("kernport.atomic", Tag::atomic)
              .Case("kernport.fence", Tag::fence)
              .Case("kernport.wait", Tag::wait)
              .Case("kernport.effect", Tag::effect)
              .Case("kernport.pure", Tag::pure)
              .Case("kernport.ambient", Tag::ambient)
              .Default(tag);
  return tag;
}

SmallVector<const Stmt*> sequenced_parts(const Stmt& node) {
  SmallVector<const Stmt*> parts(node.children());
  OverloadedOperatorKind sign = OO_None;
  if (const auto* binary = dyn_cast<BinaryOperator>(&node))
    sign = BinaryOperator::getOverloadedOperator(binary->getOpcode());
  if (const auto* call = dyn_cast<CXXOperatorCallExpr>(&node)) sign = call->getOperator();
  if (CXXOperatorCallExpr::isAssignmentOp(sign)) return llvm::to_vector(llvm::reverse(parts));
  const auto* construction = dyn_cast<CXXConstructExpr>(&node);
  if (isa<InitListExpr, ArraySubscriptExpr>(node) ||
      (construction && construction->isListInitialization()) ||
      llvm::is_contained({OO_LessLess, OO_GreaterGreater, OO_Subscript}, sign))
    return parts;
  return {};
}

bool declares_static_variable(const FunctionDecl& function) {
  return llvm::any_of(function.decls(), [](const Decl* declaration) {
    const auto* variable = dyn_cast<VarDecl>(declaration);
    return variable && variable->isStaticLocal() &&
           !variable->getType().isConstant(variable->getASTContext());
  });
}

bool has_annotation(const Decl* declaration, StringRef annotation) {
  return declaration &&
         llvm::any_of(declaration->specific_attrs<AnnotateAttr>(), [&](const AnnotateAttr* mark) {
           return mark->getAnnotation() == annotation;
         });
}

bool is_acc(QualType type) {
  const CXXRecordDecl* record =
      type.isNull() ? nullptr : type.getNonReferenceType()->getAsCXXRecordDecl();
  return name_of(record) == "Acc" && has_annotation(record, "kernport.handle");
}

bool is_runtimes(const ParsedUnit& unit, const Decl& declaration) {
  return unit.is_owned && unit.locator.is_cuda(declaration);
}

Tag tag_of_call(const Stmt* statement) {
  const auto* call = dyn_cast_or_null<CallExpr>(statement);
  return call ? tag_of(call->getDirectCallee()) : Tag::none;
}

Space space_of(const FunctionDecl& function) {
  const FunctionDecl& latest = *function.getMostRecentDecl();
  if (latest.hasAttr<CUDAGlobalAttr>()) return Space::kernel;
  if (isLambdaCallOperator(&latest) && !has_written<CUDADeviceAttr>(latest)) {
    const FunctionDecl* outer = enclosing_function(latest);
    const Space space = outer ? space_of(*outer) : Space::host_device;
    return space == Space::kernel ? Space::device : space;
  }
  if (!latest.hasAttr<CUDADeviceAttr>()) return Space::host;
  // Clang adds __host__ to the lambdas of an instantiation.
  if (isLambdaCallOperator(&latest) && !has_written<CUDAHostAttr>(latest)) return Space::device;
  return latest.hasAttr<CUDAHostAttr>() ? Space::host_device : Space::device;
}

const FunctionDecl& pattern_of(const FunctionDecl& function) {
  const FunctionDecl* pattern = function.getTemplateInstantiationPattern(false);
  if (!pattern || function.getTemplateSpecializationKind() == TSK_ExplicitSpecialization)
    pattern = &function;
  return *pattern;
}

bool needs_definition(const ParsedUnit& unit, const FunctionDecl& function) {
  const FunctionDecl& first = *function.getCanonicalDecl();
  return !first.isImplicit() && !first.isDefaulted() && unit.locator.is_user(first.getLocation());
}

std::string full_name(const FunctionDecl& function) {
  std::string name;
  llvm::raw_string_ostream out(name);
  function.getNameForDiagnostic(out, function.getASTContext().getPrintingPolicy(), true);
  return name + function.getType().getCanonicalType().getAsString();
}

std::string key_of(const ParsedUnit& unit, const FunctionDecl& function) {
  // A specialisation shares its template's key, since callers cannot tell the two apart.
  const FunctionDecl* pattern = &pattern_of(function);
  if (const FunctionTemplateDecl* primary = pattern->getPrimaryTemplate())
    pattern = &pattern_of(*primary->getTemplatedDecl());
  if (const FunctionDecl* member = pattern->getInstantiatedFromMemberFunction()) pattern = member;
  pattern = pattern->getCanonicalDecl();

  if (pattern->isExternC()) return pattern->getNameAsString();
  const Span place = unit.locator.position(pattern->getLocation());
  const bool is_local = pattern->getParentFunctionOrMethod() != nullptr;
  // A closure's constructors and destructor have the place of its lambda.
  if (is_local && place)
    return fmt::format("{}:{}{}", place.file->path(), place.begin,
                       isa<CXXConstructorDecl, CXXDestructorDecl>(pattern) && pattern->isImplicit()
                           ? " implicit"
                           : "");
  std::string key =
      pattern->getQualifiedNameAsString() + pattern->getType().getCanonicalType().getAsString();
  if (const FunctionTemplateDecl* described = pattern->getDescribedFunctionTemplate()) {
    key += fmt::format("<{}>", described->getTemplateParameters()->size());
    // Overloads may differ in an enable_if alone.
    for (const NamedDecl* parameter : *described->getTemplateParameters())
      if (const auto* value = dyn_cast<NonTypeTemplateParmDecl>(parameter))
        key += value->getType().getCanonicalType().getAsString();
  }
  if (place && !pattern->isExternallyVisible()) key += place.file->path();
  return key;
}

std::string initialisers_key(const FieldDecl& field) {
  return "initialisers of " + field.getParent()->getNameAsString();
}

Context context_of(const ParsedUnit& unit, const DynTypedNode& start) {
  Context context;
  const Stmt* top = nullptr;
  bool detached = false;
  for (DynTypedNode node = start;;) {
    const auto* default_init = node.get<CXXDefaultInitExpr>();
    if (const auto* field = default_init ? default_init->getField() : node.get<FieldDecl>())
      return {initialisers_key(*field), Space::host_device};

    const auto* function = node.get<FunctionDecl>();
    if (const auto* argument = node.get<CXXDefaultArgExpr>()) {
      function = dyn_cast<FunctionDecl>(argument->getParam()->getDeclContext());
      detached = true;
    }
    const auto* lambda = node.get<LambdaExpr>();
    if (lambda && top && top == lambda->getBody()) function = lambda->getCallOperator();

    if (function && isLambdaCallOperator(function) && !detached && shares_scope(*function)) {
      const auto* closure = cast<CXXRecordDecl>(function->getParent());
      const Span open = unit.locator.token(closure->getLocation());
      if (closure->getLambdaCaptureDefault() == LCD_None &&
          !llvm::is_contained(context.closed_lambdas, open))
        context.closed_lambdas.push_back(open);
    } else if (function) {
      context.function = key_of(unit, *function);
      context.space = space_of(*function);
      context.in_body = !detached && isa_and_nonnull<CompoundStmt>(top);
      return context;
    }
    if (const auto* statement = node.get<Stmt>()) top = statement;
    const DynTypedNodeList parents = unit.ast.getParents(node);
    if (parents.empty()) return {};
    node = parents[0];
  }
}

StringRef name_of(const NamedDecl* declaration) {
  return declaration && declaration->getIdentifier() ? declaration->getName() : "";
}

const VarDecl* variable_of(const Expr* expression) {
  const auto* reference =
      expression ? dyn_cast<DeclRefExpr>(expression->IgnoreParenImpCasts()) : nullptr;
  return reference ? dyn_cast<VarDecl>(reference->getDecl()) : nullptr;
}

bool is_builtin_variable(const ParsedUnit& unit, const ValueDecl& declaration) {
  const StringRef name = name_of(&declaration);
  return (name == "threadIdx" || name == "blockIdx" || name == "blockDim" || name == "gridDim") &&
         unit.locator.is_cuda(declaration);
}

std::string builtin_index(const ParsedUnit& unit, const Expr* expression) {
  const auto* member = dyn_cast<MemberExpr>(expression->IgnoreParenImpCasts());
  const VarDecl* base = member ? variable_of(member->getBase()) : nullptr;
  if (!base || !is_builtin_variable(unit, *base) ||
      unit.dormant.holds(unit.locator.position(member->getMemberLoc()), Dormant::Kind::words))
    return {};
  return fmt::format("{}.{}", name_of(base), name_of(member->getMemberDecl()));
}

bool is_loop(const Stmt* statement) {
  return isa_and_nonnull<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(statement);
}

const Expr* loop_condition(const Stmt& loop) {
  if (const auto* counted = dyn_cast<ForStmt>(&loop)) return counted->getCond();
  if (const auto* leading = dyn_cast<WhileStmt>(&loop)) return leading->getCond();
  if (const auto* trailing = dyn_cast<DoStmt>(&loop)) return trailing->getCond();
  return cast<CXXForRangeStmt>(loop).getCond();
}

const Stmt* loop_body(const Stmt& loop) {
  if (const auto* counted = dyn_cast<ForStmt>(&loop)) return counted->getBody();
  if (const auto* leading = dyn_cast<WhileStmt>(&loop)) return leading->getBody();
  if (const auto* trailing = dyn_cast<DoStmt>(&loop)) return trailing->getBody();
  return cast<CXXForRangeStmt>(loop).getBody();
}

const Expr* assigned_by(const Stmt* statement) {
  if (const auto* binary = dyn_cast<BinaryOperator>(statement); binary && binary->isAssignmentOp())
    return binary->getLHS();
  const auto* unary = dyn_cast<UnaryOperator>(statement);
  return unary && unary->isIncrementDecrementOp() ? unary->getSubExpr() : nullptr;
}

const CXXOperatorCallExpr* as_trivial_assignment(const Stmt* statement) {
  const auto* call = dyn_cast<CXXOperatorCallExpr>(statement);
  return call && call->getOperator() == OO_Equal && call->getDirectCallee() &&
                 call->getDirectCallee()->isTrivial()
             ? call
             : nullptr;
}

const Expr* target_of(const Stmt* statement) {
  const CXXOperatorCallExpr* assignment = as_trivial_assignment(statement);
  return assignment ? assignment->getArg(0) : assigned_by(statement);
}

const Expr* whole_object(const Expr& object) {
  const Expr* whole = object_of_part(object);
  return whole ? whole_object(*whole) : object.IgnoreParenImpCasts();
}

const VarDecl* private_root(const Expr& object) {
  const VarDecl* variable = variable_of(whole_object(object));
  return variable && variable->hasLocalStorage() && !variable->getType()->isReferenceType()
             ? variable
             : nullptr;
}

bool is_own_object(const Expr& object, const FunctionDecl& function) {
  const auto* member = dyn_cast<MemberExpr>(whole_object(object));
  return private_root(object) ||
         (isa<CXXConstructorDecl>(function) && member && isa<FieldDecl>(member->getMemberDecl()) &&
          !member->getMemberDecl()->getType()->isReferenceType() &&
          isa<CXXThisExpr>(member->getBase()->IgnoreParenImpCasts()));
}

bool is_changing_static_local(const VarDecl& variable) {
  return variable.isStaticLocal() && !variable.hasAttr<CUDASharedAttr>() &&
         !variable.getType().isConstant(variable.getASTContext());
}

SmallVector<const Stmt*, 2> code_of(const FunctionDecl& function) {
  SmallVector<const Stmt*, 2> code;
  if (const auto* constructor = dyn_cast_or_null<CXXConstructorDecl>(function.getDefinition()))
    for (const CXXCtorInitializer* initialiser : constructor->inits()) {
      const auto* by_default = dyn_cast<CXXDefaultInitExpr>(initialiser->getInit());
      code.push_back(by_default ? by_default->getExpr() : initialiser->getInit());
    }
  if (function.getBody()) code.push_back(function.getBody());
  return code;
}

bool is_volatile_load(const Stmt* statement) {
  const Expr* object = nullptr;
  if (const auto* cast = dyn_cast<CastExpr>(statement))
    object = cast->getCastKind() == CK_LValueToRValue ? cast->getSubExpr() : nullptr;
  else if (const auto* binary = dyn_cast<BinaryOperator>(statement);
           !binary || binary->getOpcode() != BO_Assign)
    object = assigned_by(statement);
  if (!object || !object->getType().isVolatileQualified()) return false;
  const VarDecl* variable = variable_of(object);
  return !variable || !variable->hasLocalStorage() || variable->getType()->isReferenceType();
}

Span statement_span(const ParsedUnit& unit, const Stmt& statement) {
  const Span span = unit.locator.span(statement.getSourceRange());
  if (!span) return span;
  const Stmt* last = &statement;
  while (true) {
    if (const auto* branch = dyn_cast<IfStmt>(last))
      last = branch->getElse() ? branch->getElse() : branch->getThen();
    else if (is_loop(last) && !isa<DoStmt>(last))
      last = loop_body(*last);
    else if (const auto* choice = dyn_cast<SwitchStmt>(last))
      last = choice->getBody();
    else if (const auto* label = dyn_cast<SwitchCase>(last))
      last = label->getSubStmt();
    else
      break;
  }
  if (isa<CompoundStmt, DeclStmt, NullStmt>(last)) return span;
  const Token* next = span.file->token_from(span.end);
  return next && next->is(tok::semi) ? span.through(next->span) : Span{};
}

SourceRange full_range(const ParsedUnit& unit, const FunctionDecl& function) {
  SourceLocation begin = function.getOuterLocStart();
  const auto extend = [&](SourceLocation other) {
    if (other.isValid() && unit.ast.getSourceManager().isBeforeInTranslationUnit(other, begin))
      begin = other;
  };
  if (const FunctionTemplateDecl* described = function.getDescribedFunctionTemplate())
    extend(described->getBeginLoc());
  if (const auto* linkage = dyn_cast<LinkageSpecDecl>(function.getLexicalDeclContext()))
    if (!linkage->hasBraces()) extend(linkage->getBeginLoc());
  return {begin, function.getEndLoc()};
}

void walk(const Stmt* root, llvm::function_ref<void(const Stmt&)> visit) {
  find_node(root, [&](const Stmt* node) {
    visit(*node);
    return false;
  });
}

const Stmt* find_node(const Stmt* root, llvm::function_ref<bool(const Stmt*)> predicate) {
  if (!root || predicate(root)) return root;
  for (const Stmt* child : root->children())
    if (const Stmt* found = find_node(child, predicate)) return found;
  return nullptr;
}

Jumps jumps_out_of(const Stmt* root) {
  Jumps jumps;
  find_jumps(root, false, false, jumps);
  return jumps;
}

}  // namespace kernport
