#include "analysis/kernels/plain_idioms.h"

#include <llvm/ADT/SetVector.h>

#include "analysis/core/unseen_code.h"
#include "analysis/kernels/index_idioms.h"
#include "analysis/kernels/items.h"

namespace kernport {

using namespace clang;

namespace {

bool is_literal(const Expr* expression, int value) {
  const auto* literal = dyn_cast<IntegerLiteral>(expression->IgnoreParenImpCasts());
  return literal && literal->getLocation().isFileID() && literal->getValue() == value;
}

// Passed to a function template, it is promoted as it would be in place.
bool is_plain_integer(const Expr* expression) {
  expression = expression->IgnoreParenImpCasts();
  return expression->getType()->isIntegerType() && !expression->refersToBitField();
}

std::optional<CheckedIndex> as_check(const IfStmt& check, const CompoundStmt& body,
                                     const DeclStmt& declaration, const VarDecl& index) {
  const auto* test = dyn_cast<BinaryOperator>(check.getCond()->IgnoreParenImpCasts());
  if (!test || !test->isRelationalOp() || check.getElse() || check.getInit() ||
      check.getConditionVariable())
    return std::nullopt;
  const bool is_left = variable_of(test->getLHS()) == &index;
  if (!is_left && variable_of(test->getRHS()) != &index) return std::nullopt;
  const BinaryOperatorKind kind =
      is_left ? test->getOpcode() : BinaryOperator::reverseComparisonOp(test->getOpcode());
  const Expr* bound = (is_left ? test->getRHS() : test->getLHS())->IgnoreImpCasts();
  const bool is_last = &check == body.body_back();
  const bool is_exit = kind == BO_GE && !is_last && is_bare_return(check.getThen());
  if (!is_plain_integer(bound) || !(is_exit || (kind == BO_LT && is_last))) return std::nullopt;
  return CheckedIndex{&declaration, &index, &check, bound, is_exit};
}

// Whether the text after the check can be the body of a lambda that is passed the index.
bool can_be_lambda(const ParsedUnit& unit, const LocalVariables& locals, const FunctionDecl& kernel,
                   const CheckedIndex& found) {
  const Stmt* body = kernel.getBody();
  const Span check = unit.locator.extent(found.check->getSourceRange());
  const Span rest = unit.locator.position(found.check->getRParenLoc())
                        .between(unit.locator.position(body->getEndLoc()));
  const auto is_in_rest = [&](const LocalVariables::Use& use) {
    return rest.contains(unit.locator.position(use.reference->getLocation()));
  };
  const auto is_unseen_outside = [&](const UnseenUse& use) {
    return use.variable == found.index && !rest.contains(use.token);
  };
  const Span parts = unit.locator.extent(found.declaration->getSourceRange()).through(rest);
  const Span header = check.through(found.is_exit ? check : Span{rest.file, 0, rest.begin});
  const auto is_in_the_way = [&](const Conditional& conditional) {
    const Span lines = conditional.lines;
    return lines.begin < parts.end && parts.begin < lines.end && !lines.contains(parts) &&
           (lines.end > header.begin ? lines.begin < header.end || !rest.contains(lines)
                                     : lines.begin < parts.begin);
  };
  const auto parts_them = [&](const Conditional& conditional) {
    return conditional.lines.contains(parts) &&
           llvm::none_of(conditional.arms,
                         [&](const Arm& arm) { return arm.body.contains(parts); });
  };
  const auto uses = locals.uses(*found.index);
  return llvm::count_if(uses, is_in_rest) + 1 == static_cast<ptrdiff_t>(uses.size()) &&
         uses.size() > 1 &&
         llvm::none_of(find_unseen_uses(unit, kernel, locals), is_unseen_outside) &&
         llvm::none_of(rest.file->conditionals(), is_in_the_way) &&
         llvm::none_of(rest.file->conditionals(), parts_them) &&
         llvm::none_of(rest.file->tokens_in(header),
                       [](const Token& token) { return token.directive >= 0; }) &&
         !unit.dormant.any(header, Dormant::Kind::code) && locals.is_declared_once(*found.index) &&
         !declared_directly_in(*found.check->getThen(), name_of(found.index)) &&
         !contains<LabelStmt>(body) && !differs_in_lambda(body);
}

bool is_zero_test(const ParsedUnit& unit, const Expr* condition, StringRef index) {
  const BinaryOperator* test = as_binary(condition, BO_EQ);
  return test && ((builtin_index(unit, test->getLHS()) == index && is_literal(test->getRHS(), 0)) ||
                  (builtin_index(unit, test->getRHS()) == index && is_literal(test->getLHS(), 0)));
}

bool is_same_value(const ParsedUnit& unit, const Expr* first, const Expr* second) {
  const auto words = [&](const Expr* part) {
    const Span span = unit.locator.span(part->IgnoreParenImpCasts()->getSourceRange());
    std::string text = span ? span.text().str() : "";
    std::erase_if(text, llvm::isSpace);
    return text;
  };
  return !words(first).empty() && words(first) == words(second) && !first->HasSideEffects(unit.ast);
}

bool is_one_less(const ParsedUnit& unit, const Expr* less, const Expr* part) {
  if (const BinaryOperator* difference = as_binary(less, BO_Sub))
    return is_literal(difference->getRHS(), 1) && is_same_value(unit, difference->getLHS(), part) &&
           difference->getRHS()->IgnoreParenImpCasts()->getType() == unit.ast.IntTy;
  const auto* literal = dyn_cast<IntegerLiteral>(part->IgnoreParenImpCasts());
  return literal && literal->getValue().getActiveBits() < 31 &&
         is_literal(part, static_cast<int>(literal->getValue().getZExtValue())) &&
         is_literal(less, static_cast<int>(literal->getValue().getZExtValue()) - 1) &&
         less->IgnoreParenImpCasts()->getType() == literal->getType();
}

const Expr* rounded_total(const ParsedUnit& unit, const BinaryOperator& division) {
  const Expr* part = division.getRHS();
  if (const BinaryOperator* sum = as_binary(division.getLHS(), BO_Add))
    return is_one_less(unit, sum->getRHS(), part) ? sum->getLHS() : nullptr;
  const BinaryOperator* difference = as_binary(division.getLHS(), BO_Sub);
  const BinaryOperator* sum = difference ? as_binary(difference->getLHS(), BO_Add) : nullptr;
  return sum && is_literal(difference->getRHS(), 1) &&
                 difference->getRHS()->IgnoreParenImpCasts()->getType() == unit.ast.IntTy &&
                 is_same_value(unit, sum->getRHS(), part)
             ? sum->getLHS()
             : nullptr;
}

// The grids of the function's launches, and all that is assigned to the variables in them.
llvm::SetVector<const Expr*> grid_expressions(const FunctionDecl& function) {
  llvm::SetVector<const Expr*> found;
  for_each<CUDAKernelCallExpr>(function.getBody(), [&](const CUDAKernelCallExpr& launch) {
    if (launch.getConfig()->getNumArgs() > 0) found.insert(launch.getConfig()->getArg(0));
  });
  if (found.empty()) return found;
  llvm::DenseMap<const VarDecl*, SmallVector<const Expr*, 1>> assigned;
  walk(function.getBody(), [&](const Stmt& node) {
    const auto note = [&](const Expr* target, const Expr* value) {
      const auto* member = dyn_cast<MemberExpr>(target->IgnoreParenImpCasts());
      assigned[variable_of(member ? member->getBase() : target)].push_back(value);
    };
    if (const BinaryOperator* assignment = as_binary(dyn_cast<Expr>(&node), BO_Assign))
      note(assignment->getLHS(), assignment->getRHS());
    if (const auto* call = dyn_cast<CXXOperatorCallExpr>(&node))
      if (call->getOperator() == OO_Equal) note(call->getArg(0), call->getArg(1));
  });
  for (size_t i = 0; i < found.size(); ++i)
    for_each<DeclRefExpr>(found[i], [&](const DeclRefExpr& reference) {
      const VarDecl* variable = variable_of(&reference);
      if (!variable || !variable->isLocalVarDecl()) return;
      if (variable->hasInit()) found.insert(variable->getInit());
      found.insert_range(assigned.lookup(variable));
    });
  return found;
}

}  // namespace

bool is_bare_return(const Stmt* statement) {
  const auto* block = dyn_cast<CompoundStmt>(statement);
  const auto* exit =
      dyn_cast<ReturnStmt>(block && block->size() == 1 ? block->body_front() : statement);
  return exit && !exit->getRetValue();
}

std::optional<CheckedIndex> find_checked_index(const ParsedUnit& unit, const LocalVariables& locals,
                                               const FunctionDecl& kernel) {
  const auto* body = dyn_cast<CompoundStmt>(kernel.getBody());
  if (!body || !body->getBeginLoc().isFileID() || !body->getEndLoc().isFileID())
    return std::nullopt;
  const DeclStmt* declaration = nullptr;
  for (const Stmt* statement : body->body()) {
    if (!statement->getBeginLoc().isFileID()) continue;
    const auto* candidate = dyn_cast<DeclStmt>(statement);
    const auto* variable = candidate && candidate->isSingleDecl()
                               ? dyn_cast<VarDecl>(candidate->getSingleDecl())
                               : nullptr;
    if (variable && variable->hasInit() && variable->hasLocalStorage() &&
        variable->getType()->isIntegerType() && !variable->getType().isVolatileQualified() &&
        global_index_axis(unit, *variable->getInit()) == 'x')
      declaration = candidate;
    const auto* check = dyn_cast<IfStmt>(statement);
    if (!declaration || !check || !check->getRParenLoc().isFileID()) continue;
    const auto found =
        as_check(*check, *body, *declaration, *cast<VarDecl>(declaration->getSingleDecl()));
    if (found && can_be_lambda(unit, locals, kernel, *found)) return found;
  }
  return std::nullopt;
}

FirstThread tests_for_first_thread(const ParsedUnit& unit, const Expr& condition) {
  if (is_zero_test(unit, &condition, "threadIdx.x")) return FirstThread::of_block;
  if (const BinaryOperator* both = as_binary(&condition, BO_LAnd))
    for (const auto& [thread, block] :
         {std::pair(both->getLHS(), both->getRHS()), std::pair(both->getRHS(), both->getLHS())})
      if (is_zero_test(unit, thread, "threadIdx.x") && is_zero_test(unit, block, "blockIdx.x"))
        return FirstThread::of_grid;
  return FirstThread::no;
}

bool ignores_rows(const ParsedUnit& unit, const FunctionDecl& function) {
  return !find_node(function.getBody(), [&](const Stmt* node) {
    const std::string index = isa<MemberExpr>(node) ? builtin_index(unit, cast<Expr>(node)) : "";
    return index.ends_with(".y") || index.ends_with(".z");
  });
}

std::vector<RoundedUp> find_grid_roundings(const ParsedUnit& unit, const FunctionDecl& function) {
  std::vector<RoundedUp> found;
  for (const Expr* root : grid_expressions(function))
    for_each<BinaryOperator>(root, [&](const BinaryOperator& division) {
      const Expr* total = division.getOpcode() == BO_Div ? rounded_total(unit, division) : nullptr;
      if (total && is_plain_integer(total) && is_plain_integer(division.getRHS()))
        found.push_back({&division, total->IgnoreImpCasts(), division.getRHS()->IgnoreImpCasts()});
    });
  return found;
}

}  // namespace kernport
