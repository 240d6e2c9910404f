#include "analysis/ownership/releases.h"

namespace kernport {

using namespace clang;

namespace {

ArrayRef<const Stmt*> statements_of(const CompoundStmt& block) {
  return {block.body_begin(), block.size()};
}

size_t index_in(const CompoundStmt& block, const Stmt* statement) {
  return llvm::find(block.body(), statement) - block.body_begin();
}

bool is_same(const ParsedUnit& unit, const Expr* first, const Expr* second) {
  llvm::FoldingSetNodeID a, b;
  first->IgnoreParenCasts()->Profile(a, unit.ast, true);
  second->IgnoreParenCasts()->Profile(b, unit.ast, true);
  return a == b;
}

const Expr* cleared_by(const ParsedUnit& unit, const Stmt* statement) {
  const auto* store = dyn_cast<BinaryOperator>(statement);
  return store && store->getOpcode() == BO_Assign && store->getType()->isPointerType() &&
                 is_null(unit, store->getRHS())
             ? store->getLHS()
             : nullptr;
}

// The operand of `p` or `p != nullptr`.
const Expr* tested_for_null(const ParsedUnit& unit, const Expr* condition) {
  const auto* test = dyn_cast<BinaryOperator>(condition->IgnoreParenImpCasts());
  if (test && test->getOpcode() == BO_NE && is_null(unit, test->getRHS()))
    condition = test->getLHS();
  else if (test && test->getOpcode() == BO_NE && is_null(unit, test->getLHS()))
    condition = test->getRHS();
  return condition->IgnoreParenImpCasts();
}

// Whether `outer` adds to `inner` no more than a test for null, a clearing, or a counted loop.
bool only_wraps(const ParsedUnit& unit, const Stmt* outer, const Stmt* inner, const Expr* holder,
                const Expr*& null_test) {
  if (const auto* branch = dyn_cast<IfStmt>(outer)) {
    const Expr* tested = tested_for_null(unit, branch->getCond());
    if (branch->getElse() || branch->getInit() || !is_same(unit, tested, holder)) return false;
    null_test = tested;
    return true;
  }
  if (const auto* once = dyn_cast<DoStmt>(outer))
    return outer->getBeginLoc().isMacroID() && once->getCond()->isEvaluatable(unit.ast);
  if (const auto* loop = dyn_cast<ForStmt>(outer))
    return isa<ArraySubscriptExpr>(holder) && isa_and_nonnull<DeclStmt>(loop->getInit()) &&
           loop->getCond() && !loop->getCond()->HasSideEffects(unit.ast) &&
           isa_and_nonnull<UnaryOperator>(loop->getInc()) && inner == loop->getBody();
  const auto* comma = dyn_cast<BinaryOperator>(outer);
  if (!isa<CompoundStmt, ParenExpr>(outer) && !(comma && comma->isCommaOp())) return false;
  bool is_after = false;
  return llvm::all_of(outer->children(), [&](const Stmt* child) {
    is_after |= child == inner;
    const Expr* cleared = cleared_by(unit, child);
    return child == inner || isa<NullStmt>(child) ||
           (is_after && cleared && is_same(unit, cleared, holder));
  });
}

// The largest statement round the call, up to the written one, that only makes and checks it.
const Stmt* check_round(const HostFunction& function, const CallExpr& call) {
  const Stmt *found = &call, *written = function.written_statement(&call);
  for (const Stmt* node = &call; node != written;) {
    node = function.parent(node);
    if (only_checks(function.unit, *node, call)) found = node;
  }
  return found;
}

const Stmt* wrapping_round(const HostFunction& function, const CallExpr& call,
                           const Expr*& null_test, bool with_loop = true) {
  const Expr* holder = call.getArg(0)->IgnoreParenCasts();
  const Stmt* found = nullptr;
  for (const Stmt* node = check_round(function, call);; node = function.parent(node)) {
    if (function.written_statement(node) == node && !(isa<CompoundStmt>(node) && found))
      found = node;
    const Stmt* outer = function.parent(node);
    if (!outer || !function.parent(outer) || (!with_loop && isa<ForStmt>(outer)) ||
        !only_wraps(function.unit, outer, node, holder, null_test))
      return found;
  }
}

// Whether the statement only releases things, whoever owns them.
bool only_releases(const HostFunction& function, const Stmt* statement) {
  if (isa<NullStmt>(statement) || cleared_by(function.unit, statement)) return true;
  const auto* call = cast_or_null<CallExpr>(find_node(
      statement, [&](const Stmt* node) { return released_by(function.unit, node).has_value(); }));
  const Expr* null_test = nullptr;
  return call && wrapping_round(function, *call, null_test) == statement;
}

// Whether the statement returns a value that the device cannot have written.
bool is_plain_return(const Stmt* statement) {
  const auto* exit = dyn_cast<ReturnStmt>(statement);
  return exit && !find_node(exit, [](const Stmt* node) {
           const auto* unary = dyn_cast<UnaryOperator>(node);
           const auto* reference = dyn_cast<DeclRefExpr>(node);
           const auto* variable = reference ? dyn_cast<VarDecl>(reference->getDecl()) : nullptr;
           return isa<CallExpr, ArraySubscriptExpr, MemberExpr>(node) ||
                  (unary && unary->getOpcode() == UO_Deref) ||
                  (variable &&
                   (!variable->hasLocalStorage() || variable->getType()->isReferenceType()));
         });
}

bool has_later_destructor(const HostFunction& function, const CompoundStmt& scope,
                          const Stmt* start) {
  return start && find_node(&scope, [&](const Stmt* node) {
           const auto* statement = dyn_cast<DeclStmt>(node);
           return statement && function.offset(node) > function.offset(start) &&
                  llvm::any_of(statement->decls(), [](const Decl* declared) {
                    const auto* variable = dyn_cast<VarDecl>(declared);
                    return variable && variable->getType().isDestructedType();
                  });
         });
}

bool holds_inactive_code(const ParsedUnit& unit, Span text) {
  return llvm::any_of(text.file->tokens_in(text), [&](const Token& token) {
    return token.directive < 0 && token.is(tok::l_paren) &&
           activity_of(unit, token.span) == Activity::inactive;
  });
}

}  // namespace

Release describe_release(const Mention& mention) {
  const HostFunction& function = *mention.function;
  const CallExpr& call = mention.call();
  Release release{&mention};
  release.call = function.text(&call);
  if (release.call && !release.call.text().starts_with(api_name(function.unit, &call)))
    release.call = {};
  release.holder = function.text(mention.expression);
  const Stmt* check = check_round(function, call);
  release.statement = wrapping_round(function, call, release.null_test);
  if (release.statement) release.whole = function.statement_text(release.statement);
  if (!release.whole || mention.expression->HasSideEffects(function.unit.ast)) {
    release.statement = nullptr;
    release.whole = {};
    return release;
  }
  if (!function.locals.is_within(release.null_test, release.statement)) release.null_test = nullptr;
  if (const Stmt* single = wrapping_round(function, call, release.null_test, false))
    release.single = function.statement_text(single);
  release.status_is_used = !isa<Expr>(check) || cast<Expr>(check)->IgnoreParenCasts() != &call;
  if (function.written_statement(check) == check) release.checked = function.statement_text(check);
  return release;
}

void ReleasePlanner::plan(Release& release, const CompoundStmt& scope, const Stmt* start) {
  const HostFunction& function = *release.mention->function;
  const CompoundStmt* block = release.statement ? function.block_of(release.statement) : nullptr;
  if (!block) return;
  const size_t index = index_in(*block, release.statement);
  ArrayRef<const Stmt*> rest = statements_of(*block).drop_front(index + 1);
  const auto* exit = llvm::find_if(rest, llvm::IsaPred<ReturnStmt>);
  if (exit != rest.end())
    rest = rest.take_front(exit - rest.begin() + 1);
  else if (block != &scope)
    return;

  bool is_plain = !has_later_destructor(function, scope, start), may_allocate = false;
  for (const Stmt* statement : rest) {
    if (only_releases(function, statement)) continue;
    const Jumps jumps = jumps_out_of(statement);
    if (!jumps.gotos.empty() ||
        (block != &scope && !(jumps.breaks.empty() && jumps.continues.empty())))
      return;
    is_plain &= is_plain_return(statement) || isa<BreakStmt, ContinueStmt>(statement);
    may_allocate |= effects_.of(statement).allocates;
  }
  // Any member function that a destructor calls may look at the member.
  if (!start && !is_plain) return;
  if (!is_memory(*released_by(function.unit, &release.mention->call()))) {
    release.action = Release::Action::vanish;
    return;
  }
  if (may_allocate || holds_inactive_code(function.unit, {release.whole.file, release.whole.end,
                                                          function.extent(block).end}))
    return;
  if ((is_plain && !release.status_is_used) ||
      is_idle(function, *block, index, release.status_is_used)) {
    release.action = Release::Action::vanish;
    return;
  }
  // The wait is for the current device, which may no longer be the memory's.
  const bool changes_device = find_node(&scope, [&](const Stmt* node) {
    return api_name(function.unit, node) == "cudaSetDevice" &&
           (!start || function.offset(node) > function.offset(start));
  });
  if (changes_device || !start || (release.status_is_used && !release.checked)) return;
  release.action = Release::Action::wait;
  waits_[release.statement] = release.status_is_used;
}

bool ReleasePlanner::is_idle(const HostFunction& function, const CompoundStmt& block, size_t count,
                             bool was_checked) {
  const ParsedUnit& unit = function.unit;
  const auto is_wait = [&](const Stmt* node) {
    const StringRef name = api_name(unit, node);
    return name == "cudaDeviceSynchronize" || name == "cudaThreadSynchronize" ||
           (name == "cudaMemcpy" && !has_free_queues_ &&
            direction_of(*cast<CallExpr>(node)) == "cudaMemcpyDeviceToHost");
  };
  const unsigned end = count < block.size() ? function.extent(statements_of(block)[count]).begin + 1
                                            : function.extent(&block).end;
  for (const Stmt* statement : llvm::reverse(statements_of(block).take_front(count))) {
    const auto* wait = cast_or_null<CallExpr>(find_node(statement, is_wait));
    const auto planned = waits_.find(statement);
    if (planned != waits_.end() || (wait && only_checks(unit, *statement, *wait))) {
      const Span since{function.body.file, function.extent(statement).begin, end};
      const bool checks = planned != waits_.end() ? planned->second : statement != wait;
      return (checks || !was_checked) &&
             is_compiled_with(function.extent(statement), {since.file, end - 1, end}) &&
             !holds_inactive_code(unit, since);
    }
    if (effects_.of(statement).queues_work || contains<LabelStmt>(statement) ||
        isa<SwitchCase>(statement))
      return false;
  }
  return false;
}

}  // namespace kernport
