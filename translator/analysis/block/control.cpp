#include "analysis/block/control.h"

#include "analysis/block/steps.h"

namespace kernport {

using namespace clang;
using llvm::Error;

namespace {

bool hides_name_in(const Stmt& body, const Stmt* code) {
  return find_node(code, [&](const Stmt* node) {
    const auto* reference = dyn_cast<DeclRefExpr>(node);
    return reference && declared_directly_in(body, name_of(reference->getDecl()));
  });
}

// Those of the arm's warp operations that name their lanes. A null stands for any other wait.
SmallVector<const Expr*> masks_in(EffectCache& effects, const Stmt* arm) {
  if (has(effects.of(arm), Effects::barrier | Effects::lockstep)) return {nullptr};
  SmallVector<const Expr*> masks;
  for_each<CallExpr>(arm, [&](const CallExpr& call) {
    const FunctionDecl* callee = call.getDirectCallee();
    if (!callee || !has(effects.of(*callee), synchronises)) return;
    const auto* mask =
        llvm::find_if(callee->parameters(), [](auto* one) { return name_of(one) == "mask"; });
    if (tag_of(callee) == Tag::warp && mask != callee->param_end())
      masks.push_back(call.getArg(mask - callee->param_begin())->IgnoreParenImpCasts());
    else if (tag_of(callee) != Tag::warp || !name_of(callee).starts_with("active_"))
      masks.push_back(nullptr);
  });
  return masks;
}

// The ballot that each of the masks is, or is the inverse of; null if there is none.
const VarDecl* only_ballot(ArrayRef<const Expr*> masks, bool is_inverted) {
  llvm::SmallSetVector<const VarDecl*, 2> variables;
  for (const Expr* mask : masks) {
    const auto* inverse = dyn_cast_or_null<UnaryOperator>(mask);
    if (is_inverted)
      mask = inverse && inverse->getOpcode() == UO_Not ? inverse->getSubExpr() : nullptr;
    variables.insert(mask ? variable_of(mask) : nullptr);
  }
  const VarDecl* variable = variables.size() == 1 ? variables[0] : nullptr;
  const auto* ballot = variable && variable->hasInit()
                           ? dyn_cast<CallExpr>(variable->getInit()->IgnoreParenImpCasts())
                           : nullptr;
  return ballot && tag_of_call(ballot) == Tag::warp &&
                 name_of(ballot->getDirectCallee()).contains("ballot")
             ? variable
             : nullptr;
}

// Lanes meet only under equal masks, and no ballot is the inverse of another lane's.
bool arms_never_meet(EffectCache& effects, const LocalVariables& locals, const IfStmt& branch) {
  const auto first = masks_in(effects, branch.getThen()),
             second = masks_in(effects, branch.getElse());
  if (llvm::is_contained(first, nullptr) || llvm::is_contained(second, nullptr)) return false;
  return first.empty() || second.empty() ||
         llvm::any_of(std::array{false, true}, [&](bool is_inverted) {
           const VarDecl* ballot = only_ballot(first, is_inverted);
           return ballot && ballot == only_ballot(second, !is_inverted) &&
                  locals.is_constant(*ballot);
         });
}

}  // namespace

const Stmt* final_jump(const IfStmt& branch) {
  const auto* block = dyn_cast<CompoundStmt>(branch.getThen());
  const Stmt* last = block ? block->body_back() : branch.getThen();
  const Jumps all = jumps_out_of(&branch);
  const auto* exit = dyn_cast_or_null<ReturnStmt>(last);
  const bool is_only = all.breaks.size() + all.continues.size() + all.returns.size() == 1;
  return is_only && !branch.getElse() &&
                 (exit ? !exit->getRetValue() : isa_and_nonnull<ContinueStmt>(last))
             ? last
             : nullptr;
}

Error ControlCutter::check_header(const Stmt& statement, SourceLocation close) const {
  if (!close.isFileID()) return refuse_macro(unit_, close);
  const auto* branch = dyn_cast<IfStmt>(&statement);
  const auto* leading = dyn_cast<WhileStmt>(&statement);
  const auto* counted = dyn_cast<ForStmt>(&statement);
  if ((branch && (branch->getInit() || branch->getConditionVariable())) ||
      (leading && leading->getConditionVariable()) || (counted && counted->getConditionVariable()))
    return refusal(&statement, "a declaration in a condition");
  const Span whole = unit_.locator.extent(statement.getSourceRange());
  const Span header = whole.through(unit_.locator.token(close));
  const auto is_directive = [](const Token& token) { return token.directive >= 0; };
  if (!isa<DoStmt>(statement) && llvm::any_of(whole.file->tokens_in(header), is_directive))
    return refusal(&statement, "an #if in a statement's header");
  if (!isa<DoStmt>(statement) && names_unseen_variable(header))
    return refusal(&statement,
                   "a type or a macro in a statement's header names a thread's variable");
  return Error::success();
}

Error ControlCutter::cut_if(const IfStmt& branch, Step& step, ListPlace place) {
  if (Error error = check_header(branch, branch.getRParenLoc())) return error;
  if (discards_branch(&branch) && unit_.is_owned) {
    const Stmt* kept = *branch.getNondiscardedCase(unit_.ast);
    step.settled = kept == branch.getThen();
    return kept ? lists_.cut_body(*kept, {place.is_tail, false, false, place.is_partial}, step.body)
                : Error::success();
  }
  if (discards_branch(&branch))
    return refusal(&branch, "an `if constexpr` whose other branch is not instantiated");
  const bool is_uniform = uniformity_.is_uniform_control(branch);
  if (Error error = is_uniform ? collectives_.keep_in_place(branch.getCond())
                               : collectives_.take_collectives(branch.getCond(), step.collectives))
    return error;
  ListPlace inner{place.is_tail, false, false, place.is_partial || !is_uniform};
  if (!is_uniform) {
    step.kind = Kind::branch;
    step.operand = collectives_.operand(*branch.getCond(), !branch.getElse());
    // Lanes in the two arms could meet at their warp operations.
    if (waits(branch.getThen()) && waits(branch.getElse()) &&
        !arms_never_meet(planner_.effects(), locals_, branch))
      return refusal(&branch, "both arms of a branch that divides the threads wait");
    step.other_goes_first = has(planner_.effects().of(branch.getThen()), Effects::barrier);
    step.jump = final_jump(branch);
    if (step.jump && (isa<ReturnStmt>(step.jump) ? place.is_top : place.is_loop_body)) {
      step.kind = Kind::leave;
      auto items = items_of(unit_, *branch.getThen());
      if (!items) return items.takeError();
      if (items->items.back().statement() != step.jump)
        return refuse_macro(unit_, step.jump->getBeginLoc());
      items->items.pop_back();
      step.operand = collectives_.operand(*branch.getCond(), items->items.empty());
      return lists_.cut(items->items, {false, false, false, true}, step.body);
    }
  }
  if (Error error = lists_.cut_body(*branch.getThen(), inner, step.body, &step.closing_comments))
    return error;
  return branch.getElse() ? lists_.cut_body(*branch.getElse(), inner, step.other)
                          : Error::success();
}

Error ControlCutter::cut_header_part(const Stmt* part, std::vector<Step>& steps) {
  if (!part) return Error::success();
  auto items = header_items(unit_, *part);
  return items ? lists_.cut(*items, {false, false, false, true}, steps) : items.takeError();
}

Error ControlCutter::cut_loop(const Stmt& loop, Step& step, ListPlace place) {
  const auto* counted = dyn_cast<ForStmt>(&loop);
  const auto* leading = dyn_cast<WhileStmt>(&loop);
  if (isa<CXXForRangeStmt>(loop)) return refusal(&loop, "a range-based loop that waits");
  if (Error error = check_header(loop, counted   ? counted->getRParenLoc()
                                       : leading ? leading->getRParenLoc()
                                                 : cast<DoStmt>(loop).getRParenLoc()))
    return error;
  const Stmt *start = counted ? counted->getInit() : nullptr,
             *next = counted ? counted->getInc() : nullptr;
  const Expr* condition = loop_condition(loop);
  const bool is_uniform = uniformity_.is_uniform_control(loop);
  const bool has_uniform_header =
      uniformity_.value(start).is_uniform() && uniformity_.value(next).is_uniform();
  const Jumps inner = jumps_out_of(loop_body(loop));
  if (is_uniform) {
    if (Error error = collectives_.keep_in_place(condition)) return error;
    if (has_uniform_header) {
      if (waits(start) || waits(next)) return refusal(&loop, "a barrier in a loop's header");
      return lists_.cut_body(*loop_body(loop), {false, false, true, place.is_partial}, step.body,
                             &step.closing_comments);
    }
  } else {
    if (waits(condition))
      return refusal(condition, "a warp operation decides whether a loop goes on");
    for (const Stmt* jump : inner.breaks)
      if (!uniformity_.is_reached_uniformly(jump, loop_body(loop)))
        return refusal(jump, "a break that only some threads take, in a loop that waits");
    step.remembers_exit = isa<DoStmt>(loop) || !uniformity_.value(condition).is_pure();
  }
  const bool needs_round = !inner.continues.empty() || hides_name_in(*loop_body(loop), next) ||
                           (step.remembers_exit && hides_name_in(*loop_body(loop), condition));
  if (!inner.continues.empty() && !inner.breaks.empty())
    return refusal(inner.continues[0],
                   "a continue and a break in a loop whose threads count for themselves");
  if (!condition) return refusal(&loop, "an endless loop whose threads count for themselves");
  step.kind = Kind::loop;
  step.operand = collectives_.operand(*condition, false);
  if (is_uniform) step.operand.kind = Operand::Kind::uniform;
  if (step.remembers_exit) step.operand.kind = Operand::Kind::computed;
  if (Error error = cut_header_part(start, step.other)) return error;
  if (needs_round) step.body.push_back({Kind::round, {item_of(unit_, *loop_body(loop))}});
  if (Error error = lists_.cut_body(*loop_body(loop),
                                    {false, false, needs_round, place.is_partial || !is_uniform},
                                    needs_round ? step.body.back().body : step.body))
    return error;
  if (!step.body.empty()) step.body.back().is_sealed = true;
  return cut_header_part(next, step.body);
}

Error ControlCutter::cut_switch(const SwitchStmt& choice, Step& step, ListPlace place) {
  if (Error error = check_header(choice, choice.getRParenLoc())) return error;
  if (!uniformity_.is_uniform_control(choice) || choice.getInit() || waits(choice.getCond()))
    return refusal(&choice, "a switch that divides the threads and waits");
  if (Error error = lists_.cut_body(*choice.getBody(), {false, false, false, place.is_partial},
                                    step.body, &step.closing_comments))
    return error;
  for (const SwitchCase* label = choice.getSwitchCaseList(); label;
       label = label->getNextSwitchCase())
    if (const Stmt* holder = locals_.parent(label);
        holder != choice.getBody() && !isa<SwitchCase>(holder))
      return refusal(label, "a case label inside another statement");
  // These steps declare names, which a jump to a later label must not pass.
  for (const Step& inner : step.body)
    if (!inner.collectives.empty() || (inner.kind == Kind::branch && !inner.other.empty()) ||
        (inner.kind == Kind::region && llvm::any_of(inner.items, [](const Item& item) {
           return isa<DeclStmt>(item.statement());
         })))
      return refusal(inner.items[0].statement(), "a case needs braces round it");
  return Error::success();
}

Error ControlCutter::cut_label(const Item& item, const SwitchCase& label, ListPlace place,
                               std::vector<Step>& steps) {
  Item head = item;
  head.text = item.text.through(unit_.locator.extent(label.getColonLoc()));
  head.trail = {};
  steps.push_back({Kind::label, {head}});
  const Stmt& first = *label.getSubStmt();
  return isa<CompoundStmt>(first) ? lists_.cut(item_of(unit_, first), place, steps)
                                  : lists_.cut_body(first, place, steps);
}

Error ControlCutter::cut_jump(const Item& item, ListPlace place, std::vector<Step>& steps) {
  const auto* exit = dyn_cast<ReturnStmt>(item.statement());
  const Stmt* scope = item.statement();
  while (scope != plan_.function->getBody() &&
         (exit || !(is_loop(locals_.parent(scope)) ||
                    (isa<BreakStmt>(item.statement()) && isa<SwitchStmt>(locals_.parent(scope))))))
    scope = locals_.parent(scope);
  if (!uniformity_.is_reached_uniformly(item.statement(), scope) || (exit && place.is_partial))
    return refusal(item.statement(),
                   "a jump that only some threads take, before a barrier or warp operation");
  Step step{Kind::once, {item}};
  if (exit && exit->getRetValue()) {
    if (exit->getRetValue()->getType()->isVoidType())
      return refusal(exit, "a return of a call's void result");
    if (Error error = collectives_.take_collectives(exit->getRetValue(), step.collectives))
      return error;
    step.kind = Kind::result;
    step.operand = {exit->getRetValue()};
    demote_writes({exit});
  }
  steps.push_back(std::move(step));
  return Error::success();
}

Error ControlCutter::cut_structure(const Item& item, ListPlace place, std::vector<Step>& steps) {
  const Stmt& statement = *item.statement();
  if (const auto* label = dyn_cast<SwitchCase>(&statement))
    return cut_label(item, *label, place, steps);
  if (isa<BreakStmt, ContinueStmt, ReturnStmt>(statement)) return cut_jump(item, place, steps);
  Step step{Kind::control, {item}};
  place.is_top &= isa<IfStmt>(statement);
  Error error =
      isa<IfStmt>(statement)       ? cut_if(cast<IfStmt>(statement), step, place)
      : isa<SwitchStmt>(statement) ? cut_switch(cast<SwitchStmt>(statement), step, place)
      : is_loop(&statement)        ? cut_loop(statement, step, place)
      : isa<CompoundStmt>(statement)
          ? lists_.cut_body(statement, {place.is_tail, false, false, place.is_partial}, step.body,
                            &step.closing_comments)
          : refusal(&statement, "a statement of this kind holds a barrier or warp operation");
  steps.push_back(std::move(step));
  return error;
}

}  // namespace kernport
