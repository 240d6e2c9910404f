// Gathers the closures of a plan, and what their code names.

#include "analysis/block/carried.h"

namespace kernport {

using namespace clang;
using llvm::Error;

Error CarriedFinder::find() {
  gather(plan_.root);
  for (auto& [expression, collective] : plan_.collectives)
    for (Operand& operand : collective.operands) add(operand, collective.is_lockstep);
  for (const Body& body : bodies_) find_streams(body);
  if (Error error = choose_carried()) return error;
  for (Body& body : bodies_)
    if (Error error = fill(body)) return error;
  return Error::success();
}

void CarriedFinder::add(Operand& operand, bool is_collective) {
  if (!operand.expression) return;
  if (operand.kind == Operand::Kind::variable)
    needed_.insert(variable_of(operand.expression->IgnoreUnlessSpelledInSource()));
  if (operand.kind == Operand::Kind::computed)
    bodies_.push_back({&operand.closure, {operand.expression}, nullptr, nullptr, is_collective});
}

void CarriedFinder::gather(Step& step, bool is_last) {
  add(step.operand);
  if (step.guard)
    for (const ThreadGuard::Comparison& comparison : step.guard->comparisons)
      if (const VarDecl* index = variable_of(comparison.index)) needed_.insert(index);
  if (step.kind == Step::Kind::elements)
    bodies_.push_back(
        {&step.closure, {step.elements->loop->getBody()}, nullptr, step.elements->index});
  if (step.kind == Step::Kind::once) block_items_.push_back(&step.items[0]);
  if (step.kind == Step::Kind::region) {
    Body& body = bodies_.emplace_back(Body{&step.closure, {}, &step});
    for (const Item& item : step.items) {
      llvm::append_range(body.code, item.code());
      for (const Stmt* statement : item.statements)
        if (const auto* declarations = dyn_cast<DeclStmt>(statement))
          for (const Decl* declaration : declarations->decls())
            if ((!item.declarator || item.declarator->variable == declaration) &&
                homes_.insert({declaration, {&step, &item, is_last}}).second)
              body.declared.push_back(declaration);
    }
    if (step.guard && step.guard->is_whole_condition && !step.guard->is_exit)
      body.code = {cast<IfStmt>(step.items[0].statement())->getThen()};
  }
  for (Step& inner : step.other)
    gather(inner, step.kind != Step::Kind::loop && &inner == &step.other.back());
  for (Step& inner : step.body) gather(inner, &inner == &step.body.back());
}

// Visits what a closure's own text holds, which is not the inside of the collectives in it.
void CarriedFinder::visit(const Stmt* node, bool enters,
                          llvm::function_ref<void(const Stmt&)> see) const {
  if (!node) return;
  const auto* expression = dyn_cast<Expr>(node);
  if (enters || !plan_.collectives.contains(expression)) {
    if (!enters || !plan_.collectives.contains(expression)) see(*node);
    for (const Stmt* child : node->children()) visit(child, false, see);
  } else {
    see(*node);
  }
}

void CarriedFinder::for_each_reference(const Body& body,
                                       llvm::function_ref<void(const ValueDecl&)> see) const {
  for (const Stmt* root : body.code)
    visit(root, body.skips_root, [&](const Stmt& node) {
      const auto* reference = dyn_cast<DeclRefExpr>(&node);
      if (reference && reference->getDecl() != body.own_index) see(*reference->getDecl());
    });
  for (const VarDecl* variable : unseen_in(body)) see(*variable);
}

SmallVector<Span> CarriedFinder::texts_of(const Body& body) const {
  SmallVector<Span> texts;
  if (body.region)
    for (const Item& item : body.region->items) texts.push_back(item.text);
  else
    texts.push_back(unit_.locator.extent(body.code.front()->getSourceRange()));
  return texts;
}

SmallVector<const VarDecl*> CarriedFinder::unseen_in(const Body& body) const {
  SmallVector<const VarDecl*> variables;
  for (const UnseenUse& use : plan_.unseen_uses)
    if (use.variable != body.own_index &&
        llvm::any_of(texts_of(body), [&](Span text) { return text.contains(use.token); }))
      variables.push_back(use.variable);
  return variables;
}

Error find_carried(BlockPlanner& planner, const Uniformity& uniformity, BlockPlan& plan) {
  return CarriedFinder(planner, uniformity, plan).find();
}

}  // namespace kernport
