#include "analysis/block/tuning.h"

#include <clang/Basic/TargetInfo.h>

#include "analysis/block/streams.h"

namespace kernport {

using namespace clang;

namespace {

// Compilers unroll this many rounds in all, and then vectorise across threads.
constexpr int64_t most_unrolled_rounds = 32;
constexpr int long_body_operations = 16;

void split(const Expr& condition, BinaryOperatorKind joint, SmallVectorImpl<const Expr*>& terms) {
  const auto* both = dyn_cast<BinaryOperator>(condition.IgnoreParenImpCasts());
  if (!both || both->getOpcode() != joint) return terms.push_back(&condition);
  split(*both->getLHS(), joint, terms);
  split(*both->getRHS(), joint, terms);
}

}  // namespace

std::optional<ThreadGuard::Comparison> Tuning::as_comparison(const Expr& condition,
                                                             bool is_first) const {
  const auto* test = dyn_cast<BinaryOperator>(condition.IgnoreParenImpCasts());
  if (!test || !test->isComparisonOp() || test->getOpcode() == BO_NE ||
      !test->getOperatorLoc().isFileID() || !test->getLHS()->getType()->isIntegerType())
    return std::nullopt;
  ThreadGuard::Comparison guard{test->getLHS()->IgnoreParenImpCasts(), test->getRHS(),
                                test->getOpcode()};
  const bool is_lane = test->getOpcode() == BO_EQ && is_lane_number(unit_, locals_, *guard.index);
  if (!is_lane && !is_linear(uniformity_.value(test->getLHS()).shape))
    guard = {test->getRHS()->IgnoreParenImpCasts(), test->getLHS(),
             BinaryOperator::reverseComparisonOp(test->getOpcode())};
  const VarDecl* variable = variable_of(guard.index);
  const bool is_index =
      builtin_index(unit_, guard.index) == "threadIdx.x" ||
      (variable && private_root(*guard.index) && is_linear(uniformity_.shape(*variable)));
  const Value bound = uniformity_.value(guard.bound);
  // An earlier term may be what makes a load or a division safe.
  const bool is_safe =
      is_first || (!bound.reads_memory && !find_node(guard.bound, [&](const Stmt* node) {
        const auto* division = dyn_cast<BinaryOperator>(node);
        if (const auto* call = dyn_cast<CallExpr>(node))
          return !unit_.locator.is_cuda(*call->getDirectCallee());
        return division && (division->getOpcode() == BO_Div || division->getOpcode() == BO_Rem) &&
               !division->getRHS()->isEvaluatable(unit_.ast);
      }));
  if (!(is_index || is_lane) || !bound.is_uniform() || bound.writes_uniform || !is_safe)
    return std::nullopt;
  const Expr& source = resolved(locals_, *guard.index);
  if (guard.index->getType()->isUnsignedIntegerType() &&
      builtin_index(unit_, &source) == "threadIdx.x")
    guard.index = source.IgnoreParenImpCasts();
  if (is_lane) guard.index = nullptr;
  return guard;
}

std::optional<ThreadGuard> Tuning::guard_from(const Expr& condition, bool is_exit) const {
  const Span text = unit_.locator.extent(condition.getSourceRange());
  if (!text ||
      unit_.dormant.any({text.file, text.begin, text.file->token_from(text.end)->span.end},
                        Dormant::Kind::code) ||
      text.file->token_from(text.end)->directive >= 0)
    return std::nullopt;
  SmallVector<const Expr*> terms;
  split(condition, is_exit ? BO_LOr : BO_LAnd, terms);
  ThreadGuard guard;
  for (const Expr* term : terms) {
    if (!term->getBeginLoc().isFileID() && !term->getEndLoc().isFileID()) return std::nullopt;
    auto comparison = as_comparison(*term, term == terms.front());
    if (!comparison || (is_exit && comparison->kind == BO_EQ)) {
      guard.other_terms.push_back(term);
      continue;
    }
    if (is_exit) comparison->kind = BinaryOperator::negateComparisonOp(comparison->kind);
    guard.picks_one_column |= comparison->kind == BO_EQ;
    guard.comparisons.push_back(*comparison);
  }
  if (guard.comparisons.empty()) return std::nullopt;
  guard.is_whole_condition = guard.other_terms.empty();
  guard.is_exit = is_exit;
  return guard;
}

std::optional<ThreadGuard> Tuning::as_guard(const Stmt& statement) const {
  const auto* branch = dyn_cast<IfStmt>(&statement);
  if (!branch || branch->getElse() || branch->getInit() || branch->getConditionVariable() ||
      jumps_out_of(branch).any() || uniformity_.value(branch->getCond()).has_effects)
    return std::nullopt;
  return guard_from(*branch->getCond(), false);
}

std::optional<ThreadGuard> Tuning::as_exit_guard(const Stmt& statement) const {
  const auto* branch = dyn_cast<IfStmt>(&statement);
  if (!branch || branch->getElse() || branch->getInit() || branch->getConditionVariable() ||
      !branch->getBeginLoc().isFileID() || uniformity_.value(branch->getCond()).has_effects)
    return std::nullopt;
  const auto* block = dyn_cast<CompoundStmt>(branch->getThen());
  const auto* exit =
      dyn_cast<ReturnStmt>(block && block->size() == 1 ? block->body_front() : branch->getThen());
  if (!exit || exit->getRetValue()) return std::nullopt;
  return guard_from(*branch->getCond(), true);
}

// A masked load is cheap, but on some processors it is not prefetched. That shows only in a loop
// that is too long for the processor to run several rounds at once.
bool Tuning::suffers_from_masks(ArrayRef<const Stmt*> code) const {
  int operations = 0;
  Effects effects = Effects::none;
  for (const Stmt* root : code) {
    effects |= effects_.of(root);
    walk(root, [&](const Stmt& node) {
      const auto* arithmetic = dyn_cast<BinaryOperator>(&node);
      if (arithmetic && arithmetic->getType()->isFloatingType()) ++operations;
      if (const auto* call = dyn_cast<CallExpr>(&node); call && call->getType()->isFloatingType())
        operations += long_body_operations / 2;
    });
  }
  return effects == Effects::none && operations >= long_body_operations;
}

// A loop that copies a tile goes outside, so that its accesses can be prefetched.
bool Tuning::copies_tile(const Stmt& loop) const {
  const Stmt* body = loop_body(loop);
  const auto is_shared = [](const Stmt* node) {
    const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(node));
    return variable && variable->hasAttr<CUDASharedAttr>();
  };
  const auto sets_private = [](const Stmt* node) {
    return assigned_by(node) && private_root(*assigned_by(node));
  };
  return find_node(body, is_shared) && !find_node(body, sets_private) &&
         !find_node(body, is_loop) &&
         !Streams(unit_, uniformity_, locals_)
              .find(body, [](const VarDecl&) { return true; })
              .empty();
}

std::optional<ElementLoop> Tuning::as_elements(const Stmt& statement) const {
  const std::optional<ElementLoop> loop = as_element_loop(unit_, locals_, statement);
  if (!loop || !statement.getBeginLoc().isFileID()) return std::nullopt;
  const Value first = uniformity_.value(loop->first);
  const auto is_fixed = [&](const Expr* part) {
    const Value value = uniformity_.value(part);
    return value.is_uniform() && value.is_pure();
  };
  if (!is_linear(first.shape) || first.has_effects || first.writes_uniform ||
      !is_fixed(loop->bound) || !is_fixed(loop->stride))
    return std::nullopt;
  return loop;
}

// A bound that comes from a template argument counts as small, so that all instantiations agree.
bool Tuning::is_short(const Stmt& loop, int64_t budget) const {
  const auto* counted = dyn_cast<ForStmt>(&loop);
  const auto* test = counted && counted->getCond() && counted->getInit()
                         ? dyn_cast<BinaryOperator>(counted->getCond()->IgnoreParenImpCasts())
                         : nullptr;
  const auto* start = test ? dyn_cast<DeclStmt>(counted->getInit()) : nullptr;
  const auto* counter =
      start && start->isSingleDecl() ? dyn_cast<VarDecl>(start->getSingleDecl()) : nullptr;
  Expr::EvalResult first, last, step;
  if (!counter || !counter->hasInit() || !counter->getInit()->EvaluateAsInt(first, unit_.ast) ||
      !test->getRHS()->EvaluateAsInt(last, unit_.ast))
    return false;
  int64_t rounds = std::abs(last.Val.getInt().getExtValue() - first.Val.getInt().getExtValue());
  if (const auto* stride = dyn_cast_or_null<CompoundAssignOperator>(counted->getInc())) {
    if (!stride->getRHS()->EvaluateAsInt(step, unit_.ast)) return false;
    const bool is_additive =
        stride->getOpcode() == BO_AddAssign || stride->getOpcode() == BO_SubAssign;
    rounds = is_additive ? rounds / std::max<int64_t>(1, step.Val.getInt().getExtValue())
                         : llvm::Log2_64_Ceil(rounds + 1);
  }
  if (contains<SubstNonTypeTemplateParmExpr>(test)) rounds = 1;
  return rounds <= budget && !find_node(counted->getBody(), [&](const Stmt* inner) {
           return is_loop(inner) && !is_short(*inner, budget / std::max<int64_t>(rounds, 1));
         });
}

bool Tuning::is_worth_hoisting(const Stmt& statement) const {
  if (!isa<ForStmt>(statement) || !statement.getBeginLoc().isFileID() ||
      !uniformity_.is_uniform_control(statement) || jumps_out_of(loop_body(statement)).any() ||
      uniformity_.value(&statement).is_uniform())
    return false;
  if (copies_tile(statement)) return true;
  if (is_short(statement, most_unrolled_rounds)) return false;
  const Stmt* body = loop_body(statement);
  if (holds_gain(body)) return true;
  // Whether a compiler then vectorises it is a guess, which costs much if it is wrong. Where there
  // is vector form, that has the kernels which would gain.
  if (unit_.is_owned && unit_.ast.getTargetInfo().getTriple().isX86() &&
      !has(effects_.of(function_), Effects::waits))
    return false;
  if ((effects_.of(body) & ~Effects::local_in_memory) != Effects::none) return false;
  // The loop over threads must then be innermost, and walk memory in order.
  return !find_node(body, [&](const Stmt* node) {
    if (is_loop(node)) return !is_short(*node, most_unrolled_rounds);
    const auto* element = dyn_cast<ArraySubscriptExpr>(node);
    if (!element || private_root(*element)) return false;
    const Shape index = uniformity_.value(element->getIdx()).shape;
    return index == Shape::varying || (is_linear(index) && element->getType()->isArrayType()) ||
           (element->getBase()->IgnoreParenImpCasts()->getType()->isPointerType() &&
            uniformity_.value(element->getBase()).shape == Shape::varying);
  });
}

bool Tuning::holds_gain(const Stmt* statement) const {
  if (!statement || !statement->getBeginLoc().isFileID()) return false;
  if (const auto* block = dyn_cast<CompoundStmt>(statement))
    return llvm::any_of(block->body(), [&](const Stmt* inner) { return holds_gain(inner); });
  if (const auto* branch = dyn_cast<IfStmt>(statement))
    return !branch->getElse() && !branch->isConstexpr() && !jumps_out_of(branch).any() &&
           holds_gain(branch->getThen());
  return as_elements(*statement) || is_worth_hoisting(*statement);
}

}  // namespace kernport
