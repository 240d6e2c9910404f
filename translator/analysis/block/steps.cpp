#include "analysis/block/steps.h"

namespace kernport {

using namespace clang;
using llvm::Error;

namespace {

constexpr const char* guard_benefit = "its bounds check becomes the end of a loop on a CPU";

Jumps jumps(const Item& item) {
  Jumps all;
  for (const Stmt* statement : item.statements) {
    const Jumps found = jumps_out_of(statement);
    llvm::append_range(all.breaks, found.breaks);
    llvm::append_range(all.continues, found.continues);
    llvm::append_range(all.returns, found.returns);
  }
  return all;
}

bool mentions(const Step& region, StringRef name) {
  return llvm::any_of(region.items, [&](const Item& item) {
    const Span text = item.is_split ? item.declarator->whole : item.text;
    return llvm::any_of(text.file->tokens_in(text),
                        [&](const Token& t) { return t.name == name; }) ||
           llvm::any_of(item.code(), [&](const Stmt* root) {
             return find_node(root, [&](const Stmt* node) {
               const auto* reference = dyn_cast<DeclRefExpr>(node);
               return reference && name_of(reference->getDecl()) == name;
             });
           });
  });
}

// A declaration that reads no memory goes before the open region, rather than cutting it.
void add_once(const Item& item, Value found, std::vector<Step>& steps) {
  const auto* statement = item.is_plain ? dyn_cast<DeclStmt>(item.statement()) : nullptr;
  const bool moves_up =
      statement && found.is_pure() && !steps.empty() && steps.back().kind == Step::Kind::region &&
      !steps.back().is_sealed && llvm::none_of(statement->decls(), [&](const Decl* declaration) {
        const bool is_ours = !item.declarator || item.declarator->variable == declaration;
        return is_ours && mentions(steps.back(), name_of(dyn_cast<NamedDecl>(declaration)));
      });
  steps.insert(steps.end() - moves_up, Step{Step::Kind::once, {item}});
}

}  // namespace

Error ListCutter::cut_body(const Stmt& body, ListPlace place, std::vector<Step>& steps,
                           Span* closing) {
  auto items = items_of(unit_, body);
  if (!items) return items.takeError();
  if (closing) *closing = items->closing_comments;
  return cut(items->items, place, steps);
}

Value ListCutter::value(const Item& item) const {
  Value all;
  for (const Stmt* node : item.code()) {
    const Value part = uniformity_.value(node);
    all = {std::max(all.shape, part.shape), all.reads_memory || part.reads_memory,
           all.writes_uniform || part.writes_uniform, all.has_effects || part.has_effects};
  }
  if (item.declarator)
    all.shape = std::max(all.shape, uniformity_.shape(*item.declarator->variable));
  if (holds_unseen_code(item)) all.shape = Shape::varying;
  return all;
}

bool ListCutter::holds_unseen_code(const Item& item) const {
  const auto may_do_more = [&](const Dormant& code) {
    return code.kind == Dormant::Kind::code || !is_plain(unit_, code);
  };
  if (item.declarator)
    return names_unseen_variable(item.declarator->specifiers) ||
           names_unseen_variable(item.declarator->whole) ||
           llvm::any_of(unit_.dormant.in(item.declarator->whole),
                        [&](const Dormant& code) { return !is_plain(unit_, code); });
  if (names_unseen_variable(item.text)) return true;
  if (isa<DeclStmt>(item.statement()) && item.is_plain) return false;
  return llvm::any_of(unit_.dormant.in(item.text), may_do_more) ||
         find_node(item.statement(), [&](const Stmt* node) { return discards_branch(node); });
}

void ListCutter::add_to_region(const Item& item, std::vector<Step>& steps,
                               std::vector<const Expr*> collectives) {
  if (!collectives.empty() || steps.empty() || steps.back().kind != Kind::region ||
      steps.back().is_sealed)
    steps.push_back({Kind::region, {}, std::move(collectives)});
  steps.back().items.push_back(item);
  steps.back().is_sealed = llvm::any_of(steps.back().collectives, [&](const Expr* collective) {
    return lockstep_values_.contains(collective);
  });
}

Error ListCutter::cut_simple(const Item& item, std::vector<Step>& steps) {
  if (item.is_directive) {
    steps.push_back({Kind::once, {item}});
    return Error::success();
  }
  const Value found = value(item);
  const bool is_waiting = waits(item);
  const Expr* expression = item.is_plain ? dyn_cast<Expr>(item.statement()) : nullptr;
  if (is_waiting && !expression && !item.declarator) {
    const Stmt* first = *llvm::find_if(item.statements, [&](auto* node) { return waits(node); });
    return first->getBeginLoc().isMacroID() || !item.is_plain
               ? refuse_macro(unit_, first->getBeginLoc())
               : refusal(first, "a statement of this kind holds a barrier or warp operation");
  }
  const bool is_in_step =
      is_waiting && llvm::any_of(item.code(), [&](const Stmt* code) {
        return find_node(code, [&](const Stmt* node) { return lockstep_values_.contains(node); });
      });
  if (found.is_uniform() && !is_in_step && !jumps(item).any() &&
      !item.text.text().starts_with("#")) {
    for (const Stmt* node : item.code())
      if (Error error = collectives_.keep_in_place(node)) return error;
    add_once(item, found, steps);
    return Error::success();
  }
  if (const ConditionalOperator* choice = collectives_.as_choice_of_barriers(expression)) {
    for (const Expr* arm : {choice->getTrueExpr(), choice->getFalseExpr()}) {
      if (Error error = collectives_.plan_collective(*arm->IgnoreParens())) return error;
      plan_.collectives.back().second.is_in_place = true;
    }
    steps.push_back({Kind::once, {item}});
    return Error::success();
  }
  std::vector<const Expr*> collectives;
  for (const Stmt* node : is_waiting ? item.code() : SmallVector<const Stmt*, 1>())
    if (Error error = collectives_.take_collectives(node, collectives)) return error;
  if (expression && !collectives.empty() && expression->IgnoreImplicit() == collectives.back()) {
    plan_.collectives[collectives.back()].is_in_place = true;
    collectives.pop_back();
    steps.push_back({Kind::once, {item}, collectives});
    return Error::success();
  }
  demote_leaf(item);
  add_to_region(item, steps, collectives);
  return Error::success();
}

void ListCutter::demote_leaf(const Item& item) {
  demote_writes(item.code());
  for (const Stmt* statement : item.statements)
    if (const auto* declarations = dyn_cast<DeclStmt>(statement))
      for (const Decl* declaration : declarations->decls())
        if (const auto* variable = dyn_cast<VarDecl>(declaration))
          if ((!item.declarator || item.declarator->variable == variable) &&
              variable->hasLocalStorage() && uniformity_.shape(*variable) <= Shape::uniform)
            demoted_.push_back(variable);
}

// In the function's last region a return only ends the thread's own call of that region.
bool ListCutter::can_be_last_region(ArrayRef<Item> rest, ListPlace place) const {
  const bool returns_nothing = plan_.function->getReturnType()->isVoidType();
  const bool has_gain =
      llvm::any_of(rest, [&](const Item& item) { return tuning_.holds_gain(item.statement()); });
  const auto* branch = rest.front().is_plain ? dyn_cast<IfStmt>(rest.front().statement()) : nullptr;
  const bool can_leave =
      branch && (uniformity_.is_uniform_control(*branch) || (place.is_top && final_jump(*branch)));
  return place.is_tail && returns_nothing && !(has_gain && can_leave) &&
         llvm::none_of(rest, [&](const Item& item) { return waits(item) || item.is_directive; });
}

// Returns that only some threads take, in a statement that is not a plain `if (...) return;`.
bool ListCutter::can_shed_threads(const Item& item, ListPlace place) const {
  const auto* branch = item.is_plain ? dyn_cast<IfStmt>(item.statement()) : nullptr;
  return place.is_top && plan_.function->getReturnType()->isVoidType() && !waits(item) &&
         !(branch && final_jump(*branch)) &&
         llvm::any_of(jumps(item).returns, [&](const Stmt* exit) {
           return !uniformity_.is_reached_uniformly(exit, plan_.function->getBody());
         });
}

void ListCutter::add_last_region(ArrayRef<Item> items, std::vector<Step>& steps) {
  SmallVector<const Stmt*> code;
  for (const Item& item : items) llvm::append_range(code, item.code());
  const Item& first = items.front();
  const auto guard =
      first.is_plain && items.size() > 1 ? tuning_.as_exit_guard(*first.statement()) : std::nullopt;
  if (guard) {
    steps.push_back({.kind = Kind::region, .guard = guard});
    if (tuning_.suffers_from_masks(code)) note_benefit(guard_benefit);
    if (guard->is_whole_condition && (!first.lead || first.lead.empty()) &&
        (!first.trail || first.trail.empty()))
      items = items.drop_front();
  }
  for (const Item& item : items) {
    demote_leaf(item);
    add_to_region(item, steps);
  }
}

Error ListCutter::cut(ArrayRef<Item> items, ListPlace list, std::vector<Step>& steps) {
  for (; !items.empty(); items = items.drop_front()) {
    const Item& item = items.front();
    const Stmt& statement = *item.statement();
    ListPlace place = list;
    place.is_tail &= items.size() == 1;
    if (!jumps(item).returns.empty() && can_be_last_region(items, list)) {
      add_last_region(items, steps);
      break;
    }
    if (can_shed_threads(item, list)) {
      demote_leaf(item);
      add_to_region(item, steps);
      steps.back().sheds_threads = steps.back().is_sealed = true;
      continue;
    }
    const bool is_compound = item.is_plain && !isa<Expr, DeclStmt, NullStmt>(statement);
    const bool must_cut = waits(item) || jumps(item).any() || isa<SwitchCase>(statement);
    if (!is_compound && jumps(item).any()) return refuse_macro(unit_, statement.getBeginLoc());
    if (!is_compound || (!must_cut && value(item).is_uniform())) {
      if (Error error = cut_simple(item, steps)) return error;
      continue;
    }
    if (!must_cut && try_faster_region(item, steps)) continue;
    if (!must_cut && try_optional_cut(item, place, steps)) continue;
    if (Error error =
            must_cut ? control_.cut_structure(item, place, steps) : cut_simple(item, steps))
      return error;
  }
  return Error::success();
}

// A cut that helps a CPU, or keeps a variable uniform, is left out if it cannot be made.
bool ListCutter::try_optional_cut(const Item& item, ListPlace place, std::vector<Step>& steps) {
  const Stmt& statement = *item.statement();
  const bool is_uniform =
      isa<CompoundStmt>(statement) ||
      (isa<IfStmt, ForStmt, WhileStmt>(statement) && uniformity_.is_uniform_control(statement));
  const bool has_gain = tuning_.holds_gain(&statement);
  if (!has_gain && (!is_uniform || uniform_writes({&statement}).empty() ||
                    contains<BreakStmt, ContinueStmt>(&statement)))
    return false;
  const size_t demoted_before = demoted_.size();
  const std::string benefit_before = plan_.benefit;
  if (has_gain) note_benefit("its loops are arranged so that a CPU can vectorise them");
  if (!llvm::errorToBool(control_.cut_structure(item, place, steps))) return true;
  steps.pop_back();
  demoted_.resize(demoted_before);
  plan_.benefit = benefit_before;
  return false;
}

bool ListCutter::try_faster_region(const Item& item, std::vector<Step>& steps) {
  Step step{Kind::region, {item}};
  step.is_sealed = true;
  step.elements = tuning_.as_elements(*item.statement());
  if (!tuning_.holds_gain(item.statement())) step.guard = tuning_.as_guard(*item.statement());
  if (step.elements) {
    note_benefit("its strided loops walk memory in order on a CPU");
    step.kind = Kind::elements;
    const VarDecl* start = variable_of(step.elements->first);
    if (step.elements->kind == ElementLoop::Kind::other)
      step.operand =
          collectives_.operand(*step.elements->first, start && locals_.is_constant(*start));
  } else if (step.guard) {
    demote_writes(item.code());
    if (tuning_.suffers_from_masks(item.code())) note_benefit(guard_benefit);
  } else {
    return false;
  }
  steps.push_back(std::move(step));
  return true;
}

Error cut_into_steps(BlockPlanner& planner, const Uniformity& uniformity, BlockPlan& plan,
                     std::vector<const VarDecl*>& demoted) {
  return ListCutter({planner, uniformity, plan, demoted})
      .cut_body(*plan.function->getBody(), {true, true}, plan.root.body,
                &plan.root.closing_comments);
}

}  // namespace kernport
