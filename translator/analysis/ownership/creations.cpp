#include "analysis/ownership/creations.h"

namespace kernport {

using namespace clang;

namespace {

// Whether the call is the first thing that the statement does, and is made just once.
bool comes_first(const HostFunction& function, const Stmt* call, const Stmt* statement) {
  const ASTContext& ast = function.unit.ast;
  for (const Stmt *node = call, *parent; node != statement; node = parent) {
    parent = function.parent(node);
    const auto* once = dyn_cast<DoStmt>(parent);
    const auto* declaration = dyn_cast<DeclStmt>(parent);
    const auto* logical = dyn_cast<BinaryOperator>(parent);
    const bool chooses = isa<IfStmt, SwitchStmt, AbstractConditionalOperator>(parent) ||
                         (logical && logical->isLogicalOp());
    if ((once ? !once->getCond()->isEvaluatable(ast) : is_loop(parent)) ||
        (declaration && !declaration->isSingleDecl()) || isa<LambdaExpr>(parent))
      return false;
    for (const Stmt* earlier : parent->children()) {
      if (earlier == node) break;
      if (!earlier || (isa<DeclStmt>(earlier) && earlier->children().empty())) continue;
      const auto* expression = dyn_cast<Expr>(earlier);
      if (chooses || !expression || expression->HasSideEffects(ast)) return false;
    }
  }
  return true;
}

bool has_default_flags(const ParsedUnit& unit, const CallExpr& call, Resource resource) {
  constexpr unsigned attach_global = 1;
  Expr::EvalResult flags;
  return call.getNumArgs() < 3 ||
         (call.getArg(2)->EvaluateAsInt(flags, unit.ast) &&
          flags.Val.getInt() == (resource == Resource::managed ? attach_global : 0));
}

}  // namespace

const char* describe_creation(Creation& creation, const QualType& element,
                              const DeclaratorDecl& holder) {
  const HostFunction& function = *creation.mention->function;
  const CallExpr& call = creation.mention->call();
  creation.resource = *made_by(function.unit, &call);
  creation.call = function.text(&call);
  creation.holder = function.text(creation.mention->expression);
  if (!creation.call || !creation.call.text().starts_with(api_name(function.unit, &call)) ||
      !creation.call.contains(creation.holder))
    return "the call is in a macro's body";
  if (function.unit.dormant.any(creation.call, Dormant::Kind::code))
    return "other flags give the call other arguments";
  if (is_memory(creation.resource) == element.isNull()) return "its variable has another type";

  const Stmt* statement = function.written_statement(&call);
  const Span whole = function.extent(statement);
  creation.status_is_used = whole != creation.call;
  const auto* branch = dyn_cast<IfStmt>(statement);
  if (function.block_of(statement) && comes_first(function, &call, statement) &&
      !function.unit.dormant.holds(creation.call, Dormant::Kind::operand) &&
      !creation.mention->expression->HasSideEffects(function.unit.ast) &&
      (function.statement_text(statement) || (branch && branch->getBeginLoc().isFileID())))
    creation.statement = whole;

  if (is_memory(creation.resource)) {
    if (!has_default_flags(function.unit, call, creation.resource))
      return "a buffer does not take these flags";
    creation.count = count_elements(function, *call.getArg(1), element, holder);
    if (creation.count.kind == ElementCount::Kind::unknown) return "a macro hides its size";
  } else if (call.getNumArgs() > 1) {
    creation.flags = function.unit.locator.span(
        {call.getArg(1)->getBeginLoc(), call.getArg(call.getNumArgs() - 1)->getEndLoc()});
    if (!creation.call.contains(creation.flags)) return "a macro hides its flags";
  }
  return nullptr;
}

const Stmt* filling_loop(const Owner& owner) {
  const Creation& creation = owner.creations.front();
  const HostFunction& function = *creation.mention->function;
  const Stmt* loop = function.parent(function.written_statement(creation.mention->user));
  if (isa_and_nonnull<CompoundStmt>(loop)) loop = function.parent(loop);
  if (owner.creations.size() > 1 || creation.flags || owner.holder->variable->hasInit() ||
      !isa_and_nonnull<ForStmt>(loop) || !function.block_of(loop) ||
      loop->getBeginLoc().isMacroID() || !function.statement_text(loop) ||
      !isa_and_nonnull<DeclStmt>(cast<ForStmt>(loop)->getInit()) ||
      !function.statement_text(function.written_statement(creation.mention->user)) ||
      creation.mention->expression->HasSideEffects(function.unit.ast))
    return nullptr;
  // Each belongs to the device that is current when it is made.
  const bool changes_device = find_node(loop, [&](const Stmt* node) {
    const auto* call = dyn_cast<CallExpr>(node);
    return call &&
           (api_name(function.unit, node) == "cudaSetDevice" ||
            (api_name(function.unit, node).empty() &&
             !function.locals.is_within(node, function.written_statement(creation.mention->user)) &&
             call->getBeginLoc().isFileID()));
  });
  const bool is_released_inside = llvm::any_of(owner.releases, [&](const Release& release) {
    return function.locals.is_within(release.mention->user, loop);
  });
  return changes_device || is_released_inside ? nullptr : loop;
}

void describe_filling(Creation& creation, const Stmt& loop) {
  const HostFunction& function = *creation.mention->function;
  const Stmt* statement = function.written_statement(creation.mention->user);
  const Stmt* body = loop_body(loop);
  creation.statement = function.statement_text(statement);
  creation.loop = function.statement_text(&loop);
  creation.only_fills =
      !creation.status_is_used && (body == statement || cast<CompoundStmt>(body)->size() == 1);
}

}  // namespace kernport
