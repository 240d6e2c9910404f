#include "derive/in_step.h"

#include "derive/sides.h"

namespace kernport {

using namespace clang;

namespace {

bool is_branching(const Stmt* node) { return isa<IfStmt, SwitchStmt>(node) || is_loop(node); }

class InStepWriter {
 public:
  InStepWriter(const ParsedUnit& unit, Rewriter& rewriter) : unit_(unit), rewriter_(rewriter) {}

  // Gives the place in the user's code, which for a library's store is the call that leads to it.
  Span add(CallPath path, bool updates_one_address) {
    const Expr* store = path.back().expression;
    while (!unit_.locator.is_user(path.back().function->getLocation())) path.pop_back();
    const Site& site = path.back();
    const bool is_marked = unit_.in_step.contains(store);
    if (!is_marked && (site.expression != store || !split_at_value(site, updates_one_address)))
      cut_round(site);
    unsigned depth = 0;
    for (const Site& level : path) {
      SmallVector<const Stmt*> branches;
      for (const Stmt* node = level.expression; node && !isa<LambdaExpr>(node);
           node = parent(level, node))
        if (is_branching(node)) {
          branches.push_back(node);
          if (isa_and_nonnull<CompoundStmt>(parent(level, node))) in_lists_.insert(span_of(node));
        }
      if (!unit_.locator.is_user(level.function->getLocation())) continue;
      // A function that some lanes leave early is a branch too.
      if (&level != &site) branches.insert(branches.begin(), statement_of(level));
      for (const Stmt* branch : llvm::reverse(branches))
        if (const Span span = span_of(branch); span && !(is_marked && &level == &site))
          meetings_[span] = std::max(meetings_[span], ++depth);
    }
    return unit_.locator.position(site.expression->getExprLoc());
  }

  void finish() {
    std::set<Span> statements = cuts_;
    for (const Span span : llvm::make_first_range(meetings_)) statements.insert(span);
    for (const Span span : statements) {
      Text text = span;
      if (cuts_.contains(span)) text = spell("cut") + text + spell("cut");
      if (meetings_.contains(span))
        text += spell("meet", {{"depth", std::to_string(meetings_[span])}});
      rewriter_.add(
          {span, in_lists_.contains(span) ? text : "{ " + text + " }", in_step_rule.str()});
    }
  }

 private:
  Text spell(StringRef name, const Bindings& bindings = {}) const {
    return rewriter_.spell({in_step_rule, name}, bindings);
  }

  const Stmt* parent(const Site& site, const Stmt* node) {
    return locals_.try_emplace(site.function, unit_, *site.function).first->second.parent(node);
  }

  const Stmt* statement_of(const Site& site) {
    const Stmt* node = site.expression;
    for (const Stmt* outer; (outer = parent(site, node)); node = outer) {
      const auto* test = dyn_cast<IfStmt>(outer);
      if (isa<CompoundStmt>(outer)) in_lists_.insert(span_of(node));
      if (isa<CompoundStmt, SwitchCase, LabelStmt>(outer) ||
          (test && (test->getThen() == node || test->getElse() == node)) ||
          (is_loop(outer) && loop_body(*outer) == node))
        return node;
    }
    return nullptr;
  }

  Span span_of(const Stmt* statement) const {
    return statement && statement->getBeginLoc().isFileID() && !isa<ReturnStmt>(statement)
               ? statement_span(unit_, *statement)
               : Span();
  }

  void cut_round(const Site& site) {
    if (const Span span = span_of(statement_of(site))) cuts_.insert(span);
  }

  // So that every lane has worked out what it stores before any does store.
  bool split_at_value(const Site& site, bool updates_one_address) {
    const Expr& store = *site.expression;
    const Expr* target = target_of(&store);
    const Span whole = own_span(unit_, store.getSourceRange());
    const Span object = target ? own_span(unit_, target->getSourceRange()) : Span();
    if (!whole || !object) return false;
    const bool is_statement = statement_of(site) && isa<Expr>(statement_of(site)) &&
                              cast<Expr>(statement_of(site))->IgnoreImplicit() == &store;
    const bool can_repeat = !target->HasSideEffects(unit_.ast, false);
    if (const auto* step = dyn_cast<UnaryOperator>(&store)) {
      if (!can_repeat || (step->isPostfix() && !is_statement)) return false;
      const Text value = Text(object) + (step->isIncrementOp() ? " + 1" : " - 1");
      rewriter_.add(
          {whole, spell("store", {{"object", object}, {"value", value}}), in_step_rule.str()});
      return true;
    }
    const auto* assignment = dyn_cast<BinaryOperator>(&store);
    const Expr& source = assignment ? *assignment->getRHS() : *cast<CallExpr>(store).getArg(1);
    const Span value = own_span(unit_, source.getSourceRange());
    if (!value || value.text().starts_with("{") ||
        (source.getType()->isPointerType() && source.isEvaluatable(unit_.ast)))
      return false;
    if (!assignment) {
      if (is_statement)
        rewriter_.add(
            {span_of(statement_of(site)),
             spell("object", {{"object", object}, {"value", value}, {"cut", spell("cut")}}),
             in_step_rule.str()});
      return is_statement;
    }
    if (updates_one_address && can_repeat && assignment->isCompoundAssignmentOp()) {
      const Text updated =
          Text(object) + " " + assignment->getOpcodeStr().drop_back().str() + " (" + value + ")";
      rewriter_.add(
          {whole, spell("store", {{"object", object}, {"value", updated}}), in_step_rule.str()});
    } else {
      rewriter_.replace(value, {"wait.lockstep", "value"}, {{"code", value}});
    }
    return true;
  }

  const ParsedUnit& unit_;
  Rewriter& rewriter_;
  std::map<const FunctionDecl*, LocalVariables> locals_;
  std::set<Span> cuts_, in_lists_;
  // The statements after which lanes that have parted meet again, with how deep each is nested.
  std::map<Span, unsigned> meetings_;
};

}  // namespace

std::vector<InStepStore> keep_lanes_in_step(const ParsedUnit& unit, const Exchanges& exchanges,
                                            Rewriter& rewriter) {
  InStepWriter writer(unit, rewriter);
  std::vector<InStepStore> stores;
  for (const auto& [store, exchange] : exchanges)
    for (const CallPath& path : exchange.paths) {
      const Span place = writer.add(path, exchange.updates_one_address);
      const Span other = unit.locator.position(exchange.other->getExprLoc());
      if (place) stores.push_back({place, other ? other : place, exchange.is_store_first});
    }
  writer.finish();
  return stores;
}

}  // namespace kernport
