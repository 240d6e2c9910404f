#include "analysis/core/owned_text.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/ParentMap.h>
#include <llvm/ADT/StringSwitch.h>

#include "analysis/core/runtime_libraries.h"

namespace kernport {

using namespace clang;

namespace {

template <class Attribute>
void add_attribute(const Decl& declaration) {
  for (const Decl* one : declaration.redecls())
    if (!one->hasAttr<Attribute>())
      const_cast<Decl*>(one)->addAttr(Attribute::Create(one->getASTContext()));
}

bool takes_acc_first(const FunctionDecl& function) {
  return !function.param_empty() && is_acc(function.getParamDecl(0)->getType());
}

// The words among which the function's qualifiers are, which give no token of their own.
ArrayRef<Token> head_of(const ParsedUnit& unit, const FunctionDecl& written) {
  const Span name = unit.locator.position(written.getLocation());
  if (!name) return {};
  const Token *first = name.file->token_from(name.begin), *last = first;
  const auto is_outside = [](const Token& token) {
    return llvm::is_contained({tok::semi, tok::l_brace, tok::r_brace}, token.kind);
  };
  if (isLambdaCallOperator(&written))
    while (last != &name.file->tokens().back() && !is_outside(*last)) ++last;
  else
    while (first != name.file->tokens().begin() && !is_outside(first[-1])) --first;
  return {first, last};
}

void give_space(const ParsedUnit& unit, const FunctionDecl& function) {
  const auto is_marked = [&](StringRef mark) {
    return llvm::any_of(head_of(unit, pattern_of(function)), [&](const Token& word) {
      return word.directive < 0 && (word.name == mark || word.name == "KP_FN_HOST_ACC");
    });
  };
  const bool is_lambda = isLambdaCallOperator(&function);
  if (function.getOverloadedOperator() == OO_Call && !is_lambda && takes_acc_first(function) &&
      function.getReturnType()->isVoidType())
    add_attribute<CUDAGlobalAttr>(function);
  else if (takes_acc_first(function) || is_marked("KP_FN_ACC"))
    add_attribute<CUDADeviceAttr>(function);
  if (is_marked("KP_FN_HOST") && !takes_acc_first(function)) add_attribute<CUDAHostAttr>(function);
}

class Normaliser {
 public:
  explicit Normaliser(const ParsedUnit& unit) : unit_(unit), ast_(unit.ast) {}

  void normalise(const FunctionDecl& function) {
    if (lets_acc_out(function))
      const_cast<FunctionDecl&>(function).addAttr(
          AnnotateAttr::CreateImplicit(ast_, keeps_acc_mark, nullptr, 0));
    for (const Stmt* code : code_of(function)) normalise_children(const_cast<Stmt&>(*code));
  }

  OwnedText result;

 private:
  // The runtime's function of that name, if the node calls it.
  const CallExpr* as_call_of(const Stmt* node, StringRef name) const {
    const auto* expression = dyn_cast_or_null<Expr>(node);
    const auto* call = expression ? dyn_cast<CallExpr>(expression->IgnoreImplicit()) : nullptr;
    return call && name_of(call->getDirectCallee()) == name &&
                   is_runtimes(unit_, *call->getDirectCallee())
               ? call
               : nullptr;
  }

  // In block form an Acc lasts for one region, and only that of the running thread can be made.
  bool lets_acc_out(const FunctionDecl& function) const {
    int names =
        llvm::count_if(function.parameters(), [](auto* one) { return is_acc(one->getType()); });
    bool escapes = false;
    for (const Stmt* code : code_of(function)) {
      const ParentMap parents(const_cast<Stmt*>(code));
      walk(code, [&](const Stmt& node) {
        const auto* value = dyn_cast<Expr>(&node);
        if (!value || !is_acc(value->getType()) ||
            isa<ImplicitCastExpr, ParenExpr, CXXDefaultArgExpr>(value))
          return;
        // A lambda never outlives its region.
        if (const Stmt* copy = isa<CXXConstructExpr>(value)
                                   ? value
                                   : parents.getParentIgnoreParenImpCasts(const_cast<Expr*>(value));
            isa_and_nonnull<CXXConstructExpr>(copy) &&
            isa_and_nonnull<LambdaExpr>(parents.getParent(copy)))
          return;
        const bool is_fetched = tag_of_call(value) == Tag::ambient;
        const Stmt* user = parents.getParentIgnoreParenImpCasts(const_cast<Expr*>(value));
        const auto* call = dyn_cast_or_null<CallExpr>(user);
        const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
        const bool is_named = is_fetched && isa_and_nonnull<DeclStmt>(user);
        names += is_named;
        escapes |=
            !(is_fetched || isa<DeclRefExpr>(value)) ||
            !(is_named || isa_and_nonnull<MemberExpr, LambdaExpr>(user) ||
              (isa_and_nonnull<CastExpr>(user) && cast<Expr>(user)->getType()->isVoidType()) ||
              (callee &&
               (is_runtimes(unit_, *callee) || unit_.locator.is_user(callee->getLocation()))));
      });
    }
    return escapes || names > 1;
  }

  Expr* in_place_of(const Expr& old, Expr* inner) const {
    return new (ast_) ParenExpr(old.getBeginLoc(), old.getEndLoc(), inner);
  }

  // The built-in variable that the node gives, if it is a call such as `acc.thread()`.
  Expr* as_builtin(Stmt* node) {
    const auto* call = dyn_cast<CXXMemberCallExpr>(node);
    if (!call || !is_acc(call->getObjectType()) || !variable_of(call->getImplicitObjectArgument()))
      return nullptr;
    const StringRef name = llvm::StringSwitch<StringRef>(name_of(call->getDirectCallee()))
                               .Case("thread", "threadIdx")
                               .Case("block", "blockIdx")
                               .Case("block_size", "blockDim")
                               .Case("grid_size", "gridDim")
                               .Default("");
    if (name.empty()) return nullptr;
    VarDecl*& variable = builtins_[name];
    const SourceLocation home = call->getDirectCallee()->getLocation();
    if (!variable)
      variable =
          VarDecl::Create(ast_, ast_.getTranslationUnitDecl(), home, home, &ast_.Idents.get(name),
                          call->getType().withConst(), nullptr, SC_Extern);
    return in_place_of(*call,
                       DeclRefExpr::Create(ast_, {}, {}, variable, false, call->getBeginLoc(),
                                           variable->getType(), VK_LValue));
  }

  Span callee_of(const CallExpr& call) const {
    const SourceRange range = call.getCallee()->getSourceRange();
    return range.getBegin().isFileID() && call.getEndLoc().isFileID() ? unit_.locator.span(range)
                                                                      : Span();
  }

  void note_in_step(BinaryOperator& store) {
    const CallExpr* call =
        store.isAssignmentOp() ? as_call_of(store.getRHS(), "lockstep") : nullptr;
    if (!call || !callee_of(*call) || !isa<CXXDefaultArgExpr>(call->getArg(1))) return;
    result.in_step_values.insert(callee_of(*call));
    unit_.in_step.insert(&store);
    Stmt* holder = &store;
    Stmt** slot = &*std::next(holder->child_begin());
    while (*slot != call) slot = &*(*slot)->child_begin();
    *slot = in_place_of(*call, const_cast<Expr*>(call->getArg(0)));
  }

  bool holds_in_step_store(const Stmt* statement) const {
    return find_node(statement, [&](const Stmt* node) { return unit_.in_step.contains(node); });
  }

  // Block form has cut the statement before, after which the warp is together again.
  const CallExpr* as_meeting(const Stmt* statement, const Stmt* previous) const {
    const CallExpr* call = as_call_of(statement, "converge_warp");
    return call && isa<CXXDefaultArgExpr>(call->getArg(0)) && holds_in_step_store(previous)
               ? call
               : as_call_of(statement, "meet_after_branch");
  }

  void mark_shared(const DeclStmt& statement) const {
    for (const Decl* declaration : statement.decls())
      if (const auto* variable = dyn_cast<VarDecl>(declaration);
          variable && variable->getType()->isReferenceType() &&
          as_call_of(variable->getInit(), "dynamic_shared"))
        add_attribute<CUDASharedAttr>(*variable);
  }

  void normalise_children(Stmt& node) {
    if (auto* store = dyn_cast<BinaryOperator>(&node)) note_in_step(*store);
    if (const auto* statement = dyn_cast<DeclStmt>(&node)) mark_shared(*statement);
    if (const auto* call = dyn_cast<CallExpr>(&node); call && call->getDirectCallee())
      describe_library_function(unit_, *call->getDirectCallee());
    if (const auto* value = dyn_cast<Expr>(&node)) describe_library_class(unit_, value->getType());
    const Stmt* previous = nullptr;
    for (Stmt*& child : node.children()) {
      if (!child) continue;
      auto* temporary = isa<MemberExpr>(node) ? dyn_cast<MaterializeTemporaryExpr>(child) : nullptr;
      if (Expr* builtin = as_builtin(temporary ? temporary->getSubExpr() : child)) {
        child = temporary
                    ? builtin
                    : ImplicitCastExpr::Create(ast_, builtin->getType().getUnqualifiedType(),
                                               CK_LValueToRValue, builtin, nullptr, VK_PRValue, {});
        continue;
      }
      if (const CallExpr* call = isa<CompoundStmt>(node) ? as_meeting(child, previous) : nullptr;
          call && callee_of(*call)) {
        result.convergences.insert(callee_of(*call));
        child = in_place_of(
            *call, new (ast_) CXXScalarValueInitExpr(ast_.VoidTy, nullptr, call->getEndLoc()));
      }
      normalise_children(*child);
      if (auto* full = dyn_cast<ExprWithCleanups>(child);
          full &&
          !contains<MaterializeTemporaryExpr, CXXBindTemporaryExpr, CXXDefaultArgExpr>(full))
        child = full->getSubExpr();
      previous = child;
    }
  }

  const ParsedUnit& unit_;
  ASTContext& ast_;
  llvm::StringMap<VarDecl*> builtins_;
};

}  // namespace

OwnedText read_as_cuda(const ParsedUnit& unit, const UnitIndex& index) {
  for (const NamedDecl* declaration : index.declarations)
    if (has_annotation(declaration, "kernport.shared") && isa<VarDecl>(declaration))
      add_attribute<CUDASharedAttr>(*declaration);
  for (const FunctionDecl* function : index.functions) give_space(unit, *function);
  Normaliser normaliser(unit);
  for (const FunctionDecl* function : index.concrete_functions) normaliser.normalise(*function);
  return std::move(normaliser.result);
}

StringRef acc_name_of(const FunctionDecl& function) {
  for (const ParmVarDecl* parameter : function.parameters())
    if (is_acc(parameter->getType())) return name_of(parameter);
  StringRef name;
  for_each<DeclStmt>(function.getBody(), [&](const DeclStmt& statement) {
    for (const Decl* declaration : statement.decls())
      if (const auto* variable = dyn_cast<VarDecl>(declaration);
          variable && is_acc(variable->getType()))
        name = name_of(variable);
  });
  return name;
}

bool is_shared_qualifier(StringRef word) { return word == "KP_SHARED"; }

bool includes_runtime(const Directive& directive) {
  return directive.name == "include" && directive.span.text().contains("<kp/");
}

}  // namespace kernport
