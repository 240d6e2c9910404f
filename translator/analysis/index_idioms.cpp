#include "analysis/index_idioms.h"

#include "parse/nvcc_dialect.h"

namespace kernport {

using namespace clang;

namespace {

const BinaryOperator* as_binary(const Expr* expression, BinaryOperatorKind kind) {
  const auto* binary =
      expression ? dyn_cast<BinaryOperator>(expression->IgnoreParenImpCasts()) : nullptr;
  return binary && binary->getOpcode() == kind ? binary : nullptr;
}

bool is_product(const ParsedUnit& unit, const Expr* expression, const std::string& first,
                const std::string& second) {
  const BinaryOperator* product = as_binary(expression, BO_Mul);
  if (!product) return false;
  const std::string left = builtin_index(unit, product->getLHS()),
                    right = builtin_index(unit, product->getRHS());
  return (left == first && right == second) || (left == second && right == first);
}

bool follows_pragma(const ParsedUnit& unit, const Stmt& loop) {
  const Span start = unit.locator.token(loop.getBeginLoc());
  const Token* previous = start ? start.file->token_before(start.begin) : nullptr;
  return previous && previous->directive >= 0 &&
         start.file->directives()[previous->directive].name == "pragma";
}

}  // namespace

std::optional<char> global_index_axis(const ParsedUnit& unit, const Expr& expression) {
  const BinaryOperator* sum = as_binary(&expression, BO_Add);
  if (!sum) return std::nullopt;
  for (const auto& [thread, offset] :
       {std::pair(sum->getLHS(), sum->getRHS()), std::pair(sum->getRHS(), sum->getLHS())}) {
    const std::string index = builtin_index(unit, thread);
    if (!index.starts_with("threadIdx")) continue;
    const char axis = index.back();
    if (is_product(unit, offset, fmt::format("blockIdx.{}", axis),
                   fmt::format("blockDim.{}", axis)))
      return axis;
  }
  return std::nullopt;
}

std::optional<StridedLoop> as_strided_loop(const ParsedUnit& unit, const LocalVariables& locals,
                                           const Stmt& statement) {
  const auto* loop = dyn_cast<ForStmt>(&statement);
  const auto* start = loop ? dyn_cast_or_null<DeclStmt>(loop->getInit()) : nullptr;
  const auto* index =
      start && start->isSingleDecl() ? dyn_cast<VarDecl>(start->getSingleDecl()) : nullptr;
  if (!index || !index->hasInit() || !index->getType()->isIntegerType()) return std::nullopt;
  const BinaryOperator *test = as_binary(loop->getCond(), BO_LT),
                       *step = as_binary(loop->getInc(), BO_AddAssign);
  if (!test || !step || variable_of(test->getLHS()) != index ||
      variable_of(step->getLHS()) != index)
    return std::nullopt;

  const bool over_block = builtin_index(unit, index->getInit()) == "threadIdx.x" &&
                          builtin_index(unit, step->getRHS()) == "blockDim.x";
  const bool over_grid = global_index_axis(unit, *index->getInit()) == 'x' &&
                         is_product(unit, step->getRHS(), "blockDim.x", "gridDim.x");
  const Expr* bound = test->getRHS()->IgnoreImpCasts();
  if ((!over_block && !over_grid) || !bound->getType()->isIntegerType() ||
      locals.may_change(*index, loop->getBody()) || !locals.is_invariant(unit, *bound, loop) ||
      jumps_out_of(loop->getBody()).any() || contains<PredefinedExpr>(loop->getBody()) ||
      follows_pragma(unit, *loop))
    return std::nullopt;
  return StridedLoop{loop, index, bound, over_grid};
}

}  // namespace kernport
