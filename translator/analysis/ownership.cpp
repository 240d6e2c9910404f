#include "analysis/ownership.h"

#include <clang/Basic/SourceManager.h>

#include "analysis/local_variables.h"

namespace kernport {

using namespace clang;

namespace {

const CallExpr* as_cuda_call(const ParsedUnit& unit, const Stmt* node, StringRef name = {}) {
  const auto* call = dyn_cast_or_null<CallExpr>(node);
  const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
  return callee && unit.locator.is_cuda(*callee) && (name.empty() || name_of(callee) == name)
             ? call
             : nullptr;
}

bool is_plain_text(Span span) { return span && !span.file->directive_at(span.begin); }

class OwnershipProof {
 public:
  OwnershipProof(const ParsedUnit& unit, const FunctionDecl& function)
      : unit_(unit), function_(function), locals_(function) {}

  Allocation prove(const CallExpr& call) {
    Allocation allocation{&call};
    const char* reason = find_pointer(allocation);
    if (!reason) reason = find_statement(allocation);
    if (!reason) reason = find_element(allocation);
    if (!reason) reason = find_count(allocation);
    if (!reason) reason = find_uses(allocation);
    if (reason) allocation.reason = reason;
    return allocation;
  }

  const DeclStmt* declaration_of(const VarDecl& variable) const {
    return cast_or_null<DeclStmt>(find_node(function_.getBody(), [&](const Stmt* node) {
      const auto* statement = dyn_cast<DeclStmt>(node);
      return statement && llvm::is_contained(statement->decls(), &variable);
    }));
  }

 private:
  // The statement of a block that the user wrote, outside any macro, which holds the node.
  const Stmt* written_statement(const Stmt* node) const {
    for (const Stmt* parent = locals_.parent(node); parent;
         node = parent, parent = locals_.parent(node))
      if (isa<CompoundStmt>(parent) && parent->getBeginLoc().isFileID()) return node;
    return nullptr;
  }

  bool is_before(const Stmt& first, const Stmt& second) const {
    return unit_.locator.extent(first.getSourceRange()).begin <
           unit_.locator.extent(second.getSourceRange()).begin;
  }

  const char* find_pointer(Allocation& allocation) {
    const auto* address = dyn_cast<UnaryOperator>(allocation.call->getArg(0)->IgnoreParenCasts());
    const VarDecl* pointer =
        address && address->getOpcode() == UO_AddrOf ? variable_of(address->getSubExpr()) : nullptr;
    if (!pointer || !pointer->isLocalVarDecl() || !pointer->hasLocalStorage())
      return "the pointer is not a local variable";
    allocation.pointer = pointer;
    const DeclStmt* declaration = declaration_of(*pointer);
    if (!declaration || !isa<CompoundStmt>(locals_.parent(declaration)) ||
        !pointer->getLocation().isFileID() || !declaration->getEndLoc().isFileID() ||
        !llvm::all_of(declaration->decls(), llvm::IsaPred<VarDecl>))
      return "the pointer is not declared by a plain statement";
    if (pointer->hasInit() && !pointer->getInit()->IgnoreParenCasts()->isNullPointerConstant(
                                  unit_.ast, Expr::NPC_NeverValueDependent))
      return "the pointer is also given another value";
    if (contains<GotoStmt, LabelStmt>(function_.getBody())) return "the function has a goto";
    return nullptr;
  }

  // The allocation moves to just before its statement, so it must be the first thing that the
  // statement does, as in a call that stands alone or inside an error check.
  const char* find_statement(Allocation& allocation) {
    constexpr const char* nested = "the call is part of a larger statement";
    statement_ = written_statement(allocation.call);
    if (!statement_ || isa_and_nonnull<SwitchStmt>(locals_.parent(locals_.parent(statement_))))
      return nested;
    allocation.call_text = unit_.locator.span(allocation.call->getSourceRange());
    allocation.statement = unit_.locator.extent(statement_->getSourceRange());
    if (!is_plain_text(allocation.call_text) ||
        !allocation.call_text.text().starts_with("cudaMalloc"))
      return "the call is in a macro's body";
    allocation.status_is_used = allocation.statement != allocation.call_text;
    if (statement_ == allocation.call) return nullptr;
    if (!allocation.status_is_used) return nested;
    for (const Stmt *node = allocation.call, *parent; node != statement_; node = parent) {
      parent = locals_.parent(node);
      const auto* once = dyn_cast<DoStmt>(parent);
      if (once ? !once->getCond()->isEvaluatable(unit_.ast) : is_loop(parent)) return nested;
      for (const Stmt* earlier : parent->children()) {
        if (earlier == node) break;
        const auto* expression = dyn_cast_or_null<Expr>(earlier);
        if (earlier && (!expression || expression->HasSideEffects(unit_.ast))) return nested;
        const auto* logical = dyn_cast<BinaryOperator>(parent);
        if (isa<IfStmt, AbstractConditionalOperator>(parent) || (logical && logical->isLogicalOp()))
          return nested;
      }
    }
    return nullptr;
  }

  const char* find_element(Allocation& allocation) {
    TypeLoc type = allocation.pointer->getTypeSourceInfo()->getTypeLoc();
    unsigned stars = 0;
    for (; const auto pointer = type.getAs<PointerTypeLoc>(); ++stars)
      type = pointer.getPointeeLoc();
    const QualType element = allocation.pointer->getType()->getPointeeType();
    if (stars == 0 || element->isIncompleteType() || type.getType().hasLocalQualifiers() ||
        type.getAs<ParenTypeLoc>())
      return "the pointer's declaration names no plain element type";
    allocation.element_type = unit_.locator.span(type.getSourceRange());
    allocation.element_stars = stars - 1;
    element_ = element;
    return is_plain_text(allocation.element_type) ? nullptr : "a macro hides the element type";
  }

  bool is_element_size(const Expr* expression) const {
    const auto* size = dyn_cast<UnaryExprOrTypeTraitExpr>(expression->IgnoreParenImpCasts());
    return size && size->getKind() == UETT_SizeOf &&
           unit_.ast.getTypeSize(size->getTypeOfArgument()) == unit_.ast.getTypeSize(element_);
  }

  bool is_whole_elements(const Expr* bytes) const {
    const int64_t size = unit_.ast.getTypeSizeInChars(element_).getQuantity();
    if (size == 0) return false;
    bytes = bytes->IgnoreParenImpCasts();
    if (!bytes->getType()->isIntegerType()) return false;
    if (const auto value = bytes->getIntegerConstantExpr(unit_.ast))
      return value->getExtValue() % size == 0;
    if (const auto* product = dyn_cast<BinaryOperator>(bytes))
      return product->getOpcode() == BO_Mul &&
             (is_whole_elements(product->getLHS()) || is_whole_elements(product->getRHS()));
    const VarDecl* variable = variable_of(bytes);
    return size == 1 || (variable && variable->isLocalVarDecl() && variable->hasInit() &&
                         locals_.is_constant(*variable) && is_whole_elements(variable->getInit()));
  }

  const char* find_count(Allocation& allocation) {
    const Expr* bytes = allocation.call->getArg(1)->IgnoreImpCasts();
    const auto inside = [&](const Expr* part) {
      const Span span = unit_.locator.span(part->getSourceRange());
      return allocation.call_text.contains(span) ? span : Span{};
    };
    if (is_element_size(bytes)) return nullptr;
    const Expr* count = nullptr;
    if (const auto* product = dyn_cast<BinaryOperator>(bytes);
        product && product->getOpcode() == BO_Mul)
      count = is_element_size(product->getRHS())   ? product->getLHS()
              : is_element_size(product->getLHS()) ? product->getRHS()
                                                   : nullptr;
    if (count && count->getType()->isIntegerType()) {
      const auto* inner = dyn_cast<BinaryOperator>(count->IgnoreParenImpCasts());
      if (!inner || !inner->isCommaOp()) allocation.count = inside(count->IgnoreParenImpCasts());
      if (!allocation.count) allocation.count = inside(count);
    }
    if (!allocation.count && is_whole_elements(bytes)) allocation.bytes = inside(bytes);
    const auto* binary = dyn_cast<BinaryOperator>(bytes);
    allocation.bytes_bind_loosely =
        binary ? !binary->isMultiplicativeOp() : isa<AbstractConditionalOperator>(bytes);
    const Span kept = allocation.count ? allocation.count : allocation.bytes;
    if (!kept) return "the size is not known to be a whole number of elements";
    for (const Token& token : kept.file->tokens_in(kept))
      if (token.name == allocation.pointer->getName()) return "the size refers to the pointer";
    return nullptr;
  }

  // Whether the value only reaches a kernel or a CUDA call, after casts and offsets.
  bool stays_with_device(const Stmt* node) const {
    while (isa_and_nonnull<ParenExpr, CastExpr>(locals_.parent(node)) ||
           (isa_and_nonnull<BinaryOperator>(locals_.parent(node)) &&
            cast<BinaryOperator>(locals_.parent(node))->isAdditiveOp()))
      node = locals_.parent(node);
    const Stmt* user = locals_.parent(node);
    return isa<CUDAKernelCallExpr>(user) || as_cuda_call(unit_, user);
  }

  const char* find_uses(Allocation& allocation) {
    const auto* scope = cast<CompoundStmt>(locals_.parent(statement_));
    const CallExpr* release = nullptr;
    bool escapes = false;
    for (const auto& [reference, access] : locals_.uses(*allocation.pointer)) {
      const Span span = unit_.locator.token(reference->getLocation());
      if (locals_.is_within(reference, allocation.call)) continue;
      if (allocation.call_text.contains(span)) return "a macro makes the call twice";
      if (access > Access::read) return "the pointer is changed, or its address is taken";
      if (access == Access::none && !isa<CastExpr>(locals_.parent(reference)))
        return "the pointer's type is used";
      if (!locals_.is_within(reference, scope) || !is_before(*statement_, *reference))
        return "the pointer is used outside the scope of the allocation";
      if (reference->refersToEnclosingVariableOrCapture()) return "a lambda captures the pointer";
      if (!is_plain_text(span)) return "a macro's body names the pointer";
      const Stmt* user = reference;
      while (isa<ParenExpr, CastExpr>(locals_.parent(user))) user = locals_.parent(user);
      if (const CallExpr* call = as_cuda_call(unit_, locals_.parent(user), "cudaFree")) {
        if (release) return "the memory is freed in more than one place";
        release = call;
        continue;
      }
      escapes |= !stays_with_device(reference);
      allocation.uses.push_back(span);
    }
    if (const char* reason = check_mentions(allocation, release)) return reason;
    if (release) return check_release(allocation, *release, *scope, escapes);
    if (escapes || !function_.isMain() || scope != function_.getBody())
      return "the memory is not freed in the scope that allocates it";
    return nullptr;
  }

  // The name may also stand where the AST does not show it: in decltype, or in an inactive arm.
  const char* check_mentions(const Allocation& allocation, const CallExpr* release) const {
    const Span scope =
        unit_.locator.extent(locals_.parent(declaration_of(*allocation.pointer))->getSourceRange());
    const Span freed = release ? unit_.locator.span(release->getSourceRange()) : Span{};
    const Span declared = unit_.locator.token(allocation.pointer->getLocation());
    if (!scope) return "a macro holds the scope";
    for (const Token& token : scope.file->tokens_in({scope.file, declared.end, scope.end}))
      if (token.name == allocation.pointer->getName() && !(&token)[-1].is(tok::period) &&
          !(&token)[-1].is(tok::arrow) && !allocation.call_text.contains(token.span) &&
          !freed.contains(token.span) && !llvm::is_contained(allocation.uses, token.span))
        return "the pointer's name is also used in inactive code, or for something else";
    return nullptr;
  }

  // After an error check's jump or throw the memory was only leaked, unless a copy of the pointer
  // lives on.
  bool leaves_early(const Stmt* statement, bool escapes) const {
    if (escapes && contains<CXXThrowExpr>(statement)) return true;
    Jumps jumps = jumps_out_of(statement);
    if (function_.isMain()) jumps.returns.clear();
    return llvm::any_of(
        llvm::concat<const Stmt* const>(jumps.breaks, jumps.continues, jumps.returns),
        [&](const Stmt* jump) { return escapes || jump->getBeginLoc().isFileID(); });
  }

  const char* check_release(Allocation& allocation, const CallExpr& release,
                            const CompoundStmt& scope, bool escapes) const {
    const Stmt* statement = written_statement(&release);
    allocation.release_call = unit_.locator.span(release.getSourceRange());
    if (!is_plain_text(allocation.release_call) ||
        !allocation.release_call.text().starts_with("cudaFree"))
      return "the memory is freed in a macro's body";
    const bool is_checked = statement->getBeginLoc().isMacroID() || isa<Expr, DeclStmt>(statement);
    if (locals_.parent(statement) != &scope || !is_checked)
      return "the memory is freed only on some paths";
    bool is_last = true;
    for (const Stmt* other : scope.body()) {
      if (is_before(*statement, *other)) {
        const auto* exit = dyn_cast<ReturnStmt>(other);
        is_last &= as_cuda_call(unit_, other, "cudaFree") ||
                   (exit && !find_node(exit, llvm::IsaPred<CallExpr>));
      } else if (is_before(*statement_, *other) && leaves_early(other, escapes)) {
        return "the scope can be left before the free";
      }
    }
    if (is_last && statement == &release && release.getBeginLoc().isFileID())
      allocation.release_statement = statement_span(unit_, release);
    return nullptr;
  }

  const ParsedUnit& unit_;
  const FunctionDecl& function_;
  LocalVariables locals_;
  const Stmt* statement_ = nullptr;
  QualType element_;
};

void remove_declarators(const ParsedUnit& unit, const DeclStmt& statement,
                        const llvm::DenseSet<const Decl*>& dead, Ownership& ownership) {
  const Span whole = unit.locator.extent(statement.getSourceRange());
  const SourceFile& file = *whole.file;
  const SmallVector<const Decl*> declarations(statement.decls());
  const auto end_of = [&](size_t i) {
    return unit.locator.extent(declarations[i]->getEndLoc()).end;
  };
  size_t kept_end = declarations.size();
  while (kept_end > 0 && dead.contains(declarations[kept_end - 1])) --kept_end;
  if (kept_end == 0) {
    ownership.dead_declarators.emplace_back(file.with_blank_line(whole), false);
    return;
  }
  if (kept_end < declarations.size())
    ownership.dead_declarators.emplace_back(Span{&file, end_of(kept_end - 1), whole.end - 1},
                                            false);
  for (size_t i = 0; i < kept_end; ++i) {
    if (!dead.contains(declarations[i])) continue;
    const Token* first = file.token_from(unit.locator.token(declarations[i]->getLocation()).begin);
    while (first[-1].is(tok::star)) --first;
    const Token* next = file.token_from(end_of(i)) + 1;
    ownership.dead_declarators.emplace_back(Span{&file, first->span.begin, next->span.begin},
                                            i == 0 && first[-1].span.end == first->span.begin);
  }
}

}  // namespace

Ownership find_ownership(const ParsedUnit& unit, const FunctionDecl& function) {
  Ownership ownership;
  std::vector<const CallExpr*> calls;
  walk(function.getBody(), [&](const Stmt& node) {
    if (const CallExpr* call = as_cuda_call(unit, &node, "cudaMalloc")) calls.push_back(call);
  });
  if (calls.empty()) return ownership;

  OwnershipProof proof(unit, function);
  llvm::DenseSet<const Decl*> dead;
  llvm::SetVector<const DeclStmt*> statements;
  for (const CallExpr* call : calls) {
    Allocation& allocation = ownership.allocations.emplace_back(proof.prove(*call));
    if (!unit.ast.getLangOpts().CPlusPlus) allocation.reason = "C has no buffers";
    if (space_of(function) != Space::host) allocation.reason = "the function can run on the device";
    if (!allocation.reason.empty()) continue;
    dead.insert(allocation.pointer);
    statements.insert(proof.declaration_of(*allocation.pointer));
  }
  for (const DeclStmt* statement : statements)
    remove_declarators(unit, *statement, dead, ownership);
  return ownership;
}

}  // namespace kernport
