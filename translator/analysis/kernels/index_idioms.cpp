#include "analysis/kernels/index_idioms.h"

#include "analysis/core/unseen_code.h"
#include "analysis/kernels/items.h"

namespace kernport {

using namespace clang;

namespace {

bool is_product(const ParsedUnit& unit, const Expr* expression, const std::string& first,
                const std::string& second) {
  const BinaryOperator* product = as_binary(expression, BO_Mul);
  if (!product) return false;
  const std::string left = builtin_index(unit, product->getLHS()),
                    right = builtin_index(unit, product->getRHS());
  return (left == first && right == second) || (left == second && right == first);
}

bool is_named_value(const LocalVariables& locals, const VarDecl& variable) {
  return variable.isLocalVarDecl() && variable.hasLocalStorage() && variable.hasInit() &&
         variable.getType()->isIntegerType() && locals.is_constant(variable) &&
         variable_of(variable.getInit()) != &variable && locals.is_declared_once(variable);
}

// The value that a loop's header gives the variable first, if it does.
const Expr* start_of(const ForStmt& loop, const VarDecl& index) {
  const auto* declaration = dyn_cast_or_null<DeclStmt>(loop.getInit());
  if (declaration && declaration->isSingleDecl() && declaration->getSingleDecl() == &index)
    return index.getInit();
  const BinaryOperator* assignment = as_binary(dyn_cast_or_null<Expr>(loop.getInit()), BO_Assign);
  return assignment && variable_of(assignment->getLHS()) == &index ? assignment->getRHS() : nullptr;
}

// Whether each use of the variable is in a loop that starts by setting it.
bool is_only_a_counter(const LocalVariables& locals, const VarDecl& index) {
  return llvm::all_of(locals.uses(index), [&](const LocalVariables::Use& use) {
    int loops = 0;
    for (const Stmt* node = use.reference; node; node = locals.parent(node))
      if (const auto* loop = dyn_cast<ForStmt>(node))
        if (const Expr* start = start_of(*loop, index))
          loops += locals.is_within(use.reference, start) ? 2 : 1;
    return loops == 1;
  });
}

// `T i = first; for (; ...)`, with no other use of i.
const Expr* start_before(const LocalVariables& locals, const ForStmt& loop, const VarDecl& index) {
  const auto* block = dyn_cast<CompoundStmt>(locals.parent(&loop));
  const bool is_sibling = block && llvm::any_of(block->body(), [&](const Stmt* statement) {
                            const auto* declaration = dyn_cast<DeclStmt>(statement);
                            return declaration && llvm::is_contained(declaration->decls(), &index);
                          });
  const bool is_private = llvm::all_of(locals.uses(index), [&](const LocalVariables::Use& use) {
    return locals.is_within(use.reference, &loop);
  });
  if (loop.getInit() || !is_sibling || !is_private || !index.hasInit()) return nullptr;
  // The start is worked out at the loop instead, where it must mean the same.
  const auto may_differ = [&](const Stmt* node) {
    if (const auto* member = dyn_cast<MemberExpr>(node))
      return member->isArrow() || member->getMemberDecl()->getType()->isReferenceType() ||
             !isa<FieldDecl>(member->getMemberDecl());
    const VarDecl* input = variable_of(dyn_cast<DeclRefExpr>(node));
    if (!input) return isa<CallExpr, ArraySubscriptExpr, UnaryOperator>(node);
    const VarDecl* namesake = declared_directly_in(*block, name_of(input));
    return input->getType()->isReferenceType() || (namesake && namesake != input) ||
           (input->hasLocalStorage() ? !locals.is_constant(*input)
                                     : !input->getType().isConstQualified());
  };
  return find_node(index.getInit(), may_differ) ? nullptr : index.getInit();
}

// Under other flags too the header has these parts, the body is left only at its end, and nothing
// after the loop reads the index.
bool keeps_its_form(const ParsedUnit& unit, const LocalVariables& locals, const ForStmt& loop,
                    const VarDecl& index) {
  Span whole = statement_span(unit, loop);
  if (!whole) whole = unit.locator.extent(loop.getSourceRange());
  return !unit.dormant.any(unit.locator.extent({loop.getBeginLoc(), loop.getRParenLoc()}),
                           Dormant::Kind::code) &&
         !unit.dormant.any(unit.locator.extent(loop.getInc()->getSourceRange()),
                           Dormant::Kind::operand) &&
         llvm::none_of(unit.dormant.in(whole),
                       [](const Dormant& code) { return code.may_jump(); }) &&
         llvm::none_of(locals.dormant_uses(), [&](const UnseenUse& use) {
           return use.variable == &index && (use.may_write || !whole.contains(use.token));
         });
}

}  // namespace

const BinaryOperator* as_binary(const Expr* expression, BinaryOperatorKind kind) {
  const auto* binary =
      expression ? dyn_cast<BinaryOperator>(expression->IgnoreParenImpCasts()) : nullptr;
  return binary && binary->getOpcode() == kind ? binary : nullptr;
}

bool differs_in_lambda(const Stmt* code) {
  return find_node(code, [](const Stmt* node) {
    const auto* reference = dyn_cast<DeclRefExpr>(node);
    return isa<PredefinedExpr>(node) || (reference && isa<BindingDecl>(reference->getDecl()));
  });
}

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

bool has_usual_order(const ParsedUnit& unit, const Expr& global_index) {
  const BinaryOperator* sum = as_binary(&global_index, BO_Add);
  const BinaryOperator* product = sum ? as_binary(sum->getLHS(), BO_Mul) : nullptr;
  return product && builtin_index(unit, product->getLHS()).starts_with("blockIdx");
}

bool names_only_indices(Span text) {
  return text && llvm::all_of(text.file->tokens_in(text), [](const Token& token) {
           return token.name.empty() ||
                  (llvm::is_contained({"threadIdx", "blockIdx", "blockDim"}, token.name) ||
                   (&token)[-1].is(tok::period));
         });
}

bool may_name(const ParsedUnit& unit, const Stmt& code, const VarDecl& variable) {
  const Span text = unit.locator.extent(code.getSourceRange());
  const auto is_use = [&](const Stmt* node) {
    return variable_of(dyn_cast<DeclRefExpr>(node)) == &variable;
  };
  return !text || find_node(&code, is_use) ||
         llvm::any_of(text.file->tokens_in(text),
                      [&](const Token& token) { return token.name == name_of(&variable); });
}

bool follows_pragma(const ParsedUnit& unit, const Stmt& loop) {
  const Span start = unit.locator.token(loop.getBeginLoc());
  const Token* previous = start ? start.file->token_before(start.begin) : nullptr;
  return previous && previous->directive >= 0 &&
         start.file->directives()[previous->directive].name == "pragma";
}

const Expr& resolved(const LocalVariables& locals, const Expr& expression) {
  const VarDecl* variable = variable_of(&expression);
  const bool is_alias = variable && is_named_value(locals, *variable) &&
                        variable->getASTContext().getTypeSize(variable->getType()) == 32;
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): an AST node is never a temporary.
  return is_alias ? resolved(locals, *variable->getInit()) : expression;
}

bool is_lane_number(const ParsedUnit& unit, const LocalVariables& locals, const Expr& expression) {
  constexpr int lanes = 32;
  const Expr& source = resolved(locals, expression);
  const BinaryOperator *remainder = as_binary(&source, BO_Rem),
                       *masked = as_binary(&source, BO_And);
  const BinaryOperator* operation = remainder ? remainder : masked;
  Expr::EvalResult operand;
  if (!operation || !operation->getRHS()->EvaluateAsInt(operand, unit.ast) ||
      operand.Val.getInt() != (remainder ? lanes : lanes - 1) ||
      !is_fixed(unit, *operation->getRHS()))
    return false;
  return builtin_index(unit, &resolved(locals, *operation->getLHS())) == "threadIdx.x";
}

bool may_wrap(const ParsedUnit& unit, const LocalVariables& locals, const Expr& expression) {
  const Expr& source = resolved(locals, expression);
  return !expression.getType()->isSignedIntegerType() &&
         builtin_index(unit, &source) != "threadIdx.x";
}

std::optional<ElementLoop> as_element_loop(const ParsedUnit& unit, const LocalVariables& locals,
                                           const Stmt& statement) {
  const auto* loop = dyn_cast<ForStmt>(&statement);
  const BinaryOperator* test = loop ? as_binary(loop->getCond(), BO_LT) : nullptr;
  const BinaryOperator* step = test ? as_binary(loop->getInc(), BO_AddAssign) : nullptr;
  const VarDecl* index = step ? variable_of(step->getLHS()) : nullptr;
  if (!index || variable_of(test->getLHS()) != index || !index->isLocalVarDecl() ||
      !index->hasLocalStorage() || !index->getType()->isIntegerType() ||
      unit.ast.getTypeSize(index->getType()) < 32 || locals.may_change(*index, loop->getBody()) ||
      jumps_out_of(loop->getBody()).any() || differs_in_lambda(loop->getBody()))
    return std::nullopt;
  if (!keeps_its_form(unit, locals, *loop, *index)) return std::nullopt;
  const Expr* first = start_of(*loop, *index);
  if (first && !isa<DeclStmt>(loop->getInit()) && !is_only_a_counter(locals, *index))
    return std::nullopt;
  if (!first) first = start_before(locals, *loop, *index);
  const Expr *bound = test->getRHS()->IgnoreImpCasts(), *stride = step->getRHS()->IgnoreImpCasts();
  if (!first || isa<InitListExpr>(first) || !bound->getType()->isIntegerType() ||
      !stride->getType()->isIntegerType())
    return std::nullopt;

  // A variable in between could have converted the value, unless all have the index's own type.
  const auto source = [&](const Expr* part) {
    if (!unit.ast.hasSameUnqualifiedType(part->IgnoreParenImpCasts()->getType(), index->getType()))
      return part;
    const VarDecl* variable = variable_of(part);
    const bool is_wide_copy = variable && unit.ast.getTypeSize(variable->getType()) == 64 &&
                              is_named_value(locals, *variable);
    return is_wide_copy ? variable->getInit() : &resolved(locals, *part);
  };
  ElementLoop found{
      loop,
      index,
      first,
      bound,
      stride,
      ElementLoop::Kind::other,
      isa_and_nonnull<DeclStmt>(loop->getInit()) && !variable_of(first) && !variable_of(stride)};
  if (builtin_index(unit, source(first)) == "threadIdx.x" &&
      builtin_index(unit, source(stride)) == "blockDim.x")
    found.kind = ElementLoop::Kind::over_block;
  if (global_index_axis(unit, *source(first)) == 'x' &&
      is_product(unit, source(stride), "blockDim.x", "gridDim.x"))
    found.kind = ElementLoop::Kind::over_grid;
  return found;
}

}  // namespace kernport
