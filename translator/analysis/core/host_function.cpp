#include "analysis/core/host_function.h"

#include <clang/Analysis/CFG.h>
#include <llvm/ADT/DenseSet.h>

namespace kernport {

using namespace clang;

namespace {

// Innermost first.
SmallVector<const Arm*> arms_round(Span span) {
  SmallVector<const Arm*> arms;
  for (const Conditional& conditional : span.file->conditionals())
    for (const Arm& arm : conditional.arms)
      if (arm.body.contains(span)) arms.push_back(&arm);
  return arms;
}

bool holds_as_statement(const Stmt* parent, const Stmt* child) {
  if (const auto* branch = dyn_cast<IfStmt>(parent))
    return child == branch->getThen() || child == branch->getElse();
  if (is_loop(parent)) return child == loop_body(*parent);
  return isa<CompoundStmt, SwitchCase, LabelStmt>(parent);
}

}  // namespace

bool is_plain_text(Span span) { return span && !span.file->directive_at(span.begin); }

bool is_compiled_with(Span needed, Span place) {
  const auto given = arms_round(place);
  return llvm::all_of(arms_round(needed), [&](const Arm* arm) {
    return llvm::any_of(given, [&](const Arm* other) {
      return other == arm || (arm->directive->name.starts_with("if") &&
                              arm->directive->span.text() == other->directive->span.text());
    });
  });
}

Span trailing_comment(Span span) {
  const auto comments = span.file->comments();
  const Span* next = llvm::lower_bound(comments, Span{span.file, span.end, 0});
  if (next == comments.end() || !span.between(*next).text().trim(" \t").empty()) return {};
  return {span.file, next->begin,
          next->begin + static_cast<unsigned>(next->text().rtrim("\r").size())};
}

Activity activity_of(const ParsedUnit& unit, Span span) {
  Activity activity = Activity::active;
  for (const Arm* arm : arms_round(span)) {
    const auto operands = arm->directive->operands;
    if (operands.size() == 1 && operands[0].span.text() == "0") return Activity::never;
    if (!unit.preprocessor.taken_arms.contains(arm->directive)) activity = Activity::inactive;
  }
  return activity;
}

HostFunction::HostFunction(const ParsedUnit& unit, const FunctionDecl& declaration)
    : unit(unit),
      declaration(declaration),
      locals(unit, declaration),
      body(extent(declaration.getBody())),
      has_labels(contains<LabelStmt>(declaration.getBody())) {
  for_each<DeclStmt>(declaration.getBody(), [&](const DeclStmt& statement) {
    for (const Decl* declared : statement.decls()) declarations_[declared] = &statement;
  });
}

HostFunction::~HostFunction() = default;

const Stmt* HostFunction::user_of(const Stmt* node) const {
  do node = parent(node);
  while (isa_and_nonnull<ParenExpr, CastExpr>(node));
  return node;
}

const LambdaExpr* HostFunction::lambda_round(const Stmt* node) const {
  do node = parent(node);
  while (node && !isa<LambdaExpr>(node));
  return cast_or_null<LambdaExpr>(node);
}

const DeclStmt* HostFunction::declaration_of(const VarDecl& variable) const {
  return declarations_.lookup(&variable);
}

Span HostFunction::text(const Stmt* node) const {
  const Span span = unit.locator.span(node->getSourceRange());
  return is_plain_text(span) ? span : Span{};
}

Span HostFunction::extent(const Stmt* node) const {
  return unit.locator.extent(node->getSourceRange());
}

unsigned HostFunction::offset(const Stmt* node) const {
  return unit.locator.position(node->getBeginLoc()).begin;
}

const Stmt* HostFunction::written_statement(const Stmt* node) const {
  for (; const Stmt* above = parent(node); node = above)
    if (above->getBeginLoc().isFileID() && holds_as_statement(above, node)) break;
  return node;
}

Span HostFunction::statement_text(const Stmt* statement) const {
  const Span span = extent(statement);
  if (!span || !parent(statement)) return {};
  if (statement->getBeginLoc().isMacroID() || statement->getEndLoc().isMacroID())
    for (const Stmt* other : parent(statement)->children())
      if (other && other != statement && !isa<NullStmt>(other))
        if (const Span near = extent(other); near.begin < span.end && span.begin < near.end)
          return {};
  for (const Token& token : span.file->tokens_in(span))
    if (token.directive >= 0) return {};
  const Token* next = span.file->token_from(span.end);
  return next && next->is(tok::semi) && !span.text().ends_with(";") ? span.through(next->span)
                                                                    : span;
}

const CompoundStmt* HostFunction::block_of(const Stmt* statement) const {
  const auto* block = dyn_cast_or_null<CompoundStmt>(parent(statement));
  return block && block->getBeginLoc().isFileID() ? block : nullptr;
}

bool HostFunction::is_jumped_over(const Stmt* statement) const {
  const Span rest{body.file, extent(statement).begin, extent(parent(statement)).end};
  const auto is_inside = [&](const Stmt* node) { return node && rest.contains(extent(node)); };
  return find_node(declaration.getBody(), [&](const Stmt* node) {
    if (const auto* jump = dyn_cast<GotoStmt>(node))
      return !is_inside(jump) && is_inside(jump->getLabel()->getStmt());
    if (const auto* choice = dyn_cast<SwitchStmt>(node); choice && !is_inside(choice))
      for (const SwitchCase* label = choice->getSwitchCaseList(); label;
           label = label->getNextSwitchCase())
        if (is_inside(label)) return true;
    return isa<IndirectGotoStmt>(node);
  });
}

void HostFunction::build_graph() const {
  CFG::BuildOptions options;
  options.setAllAlwaysAdd();
  // A condition that is constant under these flags may not be so under others.
  options.PruneTriviallyFalseEdges = false;
  graph_ = CFG::buildCFG(&declaration, declaration.getBody(), &unit.ast, options);
  if (!graph_) return;
  for (const CFGBlock* block : *graph_)
    for (size_t i = 0; i < block->size(); ++i)
      if (const auto element = (*block)[i].getAs<CFGStmt>())
        places_[element->getStmt()] = {block, i + 1};
}

bool HostFunction::reaches(const Stmt* start, llvm::function_ref<Step(const Stmt*)> judge) const {
  if (!graph_) build_graph();
  while (start && !places_.contains(start)) start = parent(start);
  if (!start) return true;
  std::vector<Place> open{places_[start]};
  llvm::DenseSet<const CFGBlock*> seen;
  while (!open.empty()) {
    auto [block, next] = open.back();
    open.pop_back();
    Step step = block == &graph_->getExit() ? judge(nullptr) : Step::go_on;
    for (; step == Step::go_on && next < block->size(); ++next)
      if (const auto element = (*block)[next].getAs<CFGStmt>()) step = judge(element->getStmt());
    if (step == Step::found) return true;
    if (step == Step::stop || block->hasNoReturnElement()) continue;
    // The body of `do { ... } while (0)` runs once.
    const auto* once = dyn_cast_or_null<DoStmt>(block->getTerminatorStmt());
    const bool runs_once =
        once && isa<IntegerLiteral, CXXBoolLiteralExpr>(once->getCond()->IgnoreParenImpCasts()) &&
        once->getCond()->EvaluateKnownConstInt(unit.ast) == 0;
    for (const CFGBlock* successor : llvm::drop_begin(block->succs(), runs_once ? 1 : 0))
      if (successor && seen.insert(successor).second) open.push_back({successor, 0});
  }
  return false;
}

const HostFunction& HostFunctions::operator[](const FunctionDecl& definition) {
  return known_.try_emplace(&definition, unit_, definition).first->second;
}

}  // namespace kernport
