// Takes what waits out of expressions and loop headers, into statements of its own.

#include "derive/simplify/simplifier.h"

namespace kernport {

using namespace clang;

namespace {

// Its later operands run after the first, if they run at all.
bool is_branching(const Stmt& node) {
  const auto* binary = dyn_cast<BinaryOperator>(&node);
  return isa<ConditionalOperator>(node) ||
         (binary && (binary->isLogicalOp() || binary->isCommaOp()));
}

const Expr* value_of_statement(const Stmt& statement) {
  if (const auto* branch = dyn_cast<IfStmt>(&statement))
    return branch->getInit() || branch->getConditionVariable() || branch->isConstexpr()
               ? nullptr
               : branch->getCond();
  if (const auto* exit = dyn_cast<ReturnStmt>(&statement)) return exit->getRetValue();
  const auto* declaration = dyn_cast<DeclStmt>(&statement);
  if (!declaration) return dyn_cast<Expr>(&statement);
  const auto* variable =
      declaration->isSingleDecl() ? dyn_cast<VarDecl>(declaration->getSingleDecl()) : nullptr;
  return variable && variable->hasLocalStorage() ? variable->getInit() : nullptr;
}

}  // namespace

// The part that may be worked out before all the rest, and has to be. Where C++ leaves the order of
// operands open, it is nvcc's: from left to right.
const Expr* Simplifier::first_to_hoist(const Expr& expression, const LocalVariables& locals) const {
  if (isa<LambdaExpr, StmtExpr, BinaryConditionalOperator, CXXDefaultArgExpr>(expression))
    return nullptr;
  const auto is_waiting = [&](const Stmt* part) { return part && waits(part); };
  if (lambda_called_by(expression) && is_waiting(lambda_called_by(expression))) return &expression;
  if (is_branching(expression))
    return expression.getType()->isVoidType() ||
                   (isa<BinaryOperator>(expression) &&
                    cast<BinaryOperator>(expression).isCommaOp()) ||
                   llvm::any_of(llvm::drop_begin(expression.children()), is_waiting)
               ? &expression
               : first_to_hoist(*cast<Expr>(*expression.child_begin()), locals);

  SmallVector<const Stmt*> parts = sequenced_parts(expression);
  const bool is_sequenced = !parts.empty();
  if (!is_sequenced) llvm::append_range(parts, expression.children());
  auto* const first = llvm::find_if(parts, is_waiting);
  if (first == parts.end()) return nullptr;
  const auto as_number = [](const Stmt* part) {
    const Expr* written = cast<Expr>(part)->IgnoreUnlessSpelledInSource();
    return cast<Expr>(part)->isPRValue() && written->getType()->isArithmeticType() &&
                   !isa<InitListExpr>(part)
               ? cast<Expr>(part)
               : nullptr;
  };
  const auto has_effects = [&](const Stmt* part) {
    return part && (cast<Expr>(part)->HasSideEffects(unit_.ast, false) ||
                    has(effects_.of(part), Effects::atomic | Effects::external));
  };
  for (const Stmt* earlier : ArrayRef(parts.begin(), first)) {
    const VarDecl* variable = variable_of(cast<Expr>(earlier));
    const bool is_fixed =
        cast<Expr>(earlier)->isEvaluatable(unit_.ast) ||
        (variable && (variable->getType()->isArrayType() ||
                      (variable->hasLocalStorage() && !locals.may_change(*variable, &expression))));
    if (has_effects(earlier) || (is_sequenced && !is_fixed)) return as_number(earlier);
  }
  if (const Expr* inner = first_to_hoist(*cast<Expr>(*first), locals)) return inner;
  const bool holds_back_others = std::any_of(first + 1, parts.end(), [&](const Stmt* later) {
    return is_waiting(later) ? is_sequenced || first_to_hoist(*cast<Expr>(later), locals)
                             : has_effects(later);
  });
  return holds_back_others ? as_number(*first) : nullptr;
}

// They declare `result` with the expression's value, unless that name is empty.
std::optional<Text> Simplifier::as_statements(const Expr& expression,
                                              const std::string& result) const {
  const Span whole = text_of(&expression);
  if (!whole || (!result.empty() && !expression.getType()->isArithmeticType())) return std::nullopt;
  const auto part = [&](const Stmt* node) { return "(" + Text(text_of(node)) + ")"; };
  const auto giving = [&](const Stmt* node) {
    return (result.empty() ? "" : result + " = ") +
           (result.empty() ? Text(text_of(node)) : part(node)) + ";";
  };
  const Text blank = result.empty() ? Text()
                                    : rewriter_.spell({"derive.members", "blank"},
                                                      {{"name", result}, {"like", whole}});
  if (lambda_called_by(expression) && waits(lambda_called_by(expression))) {
    const std::optional<Text> block = inlined(expression, result);
    // A lambda cannot be in a decltype.
    const Text type = expression.getType().getCanonicalType().getUnqualifiedType().getAsString(
        unit_.ast.getPrintingPolicy());
    if (!block ||
        (!result.empty() && (expression.isGLValue() || !expression.getType()->isBuiltinType())))
      return std::nullopt;
    return result.empty() ? *block : type + " " + result + " = 0; " + *block;
  }
  if (!is_branching(expression))
    return result.empty() ? Text(whole) + ";" : "auto " + result + " = " + part(&expression) + ";";
  if (!llvm::all_of(expression.children(),
                    [&](const Stmt* child) { return bool(text_of(child)); }) ||
      (!result.empty() && contains<LambdaExpr>(&expression)))
    return std::nullopt;
  if (const auto* choice = dyn_cast<ConditionalOperator>(&expression)) {
    if (!result.empty() && choice->isGLValue()) return std::nullopt;
    return blank + "if " + part(choice->getCond()) + " { " + giving(choice->getTrueExpr()) +
           " } else { " + giving(choice->getFalseExpr()) + " }";
  }
  const auto& both = cast<BinaryOperator>(expression);
  if (both.isCommaOp()) {
    if (!result.empty() && both.isGLValue()) return std::nullopt;
    return Text(text_of(both.getLHS())) + "; " + (result.empty() ? "" : "auto ") +
           giving(both.getRHS());
  }
  const std::string truth = result.empty() ? new_name("value", whole) : result;
  return "bool " + truth + " = static_cast<bool>" + part(both.getLHS()) + "; if (" +
         (both.getOpcode() == BO_LOr ? "!" : "") + truth + ") { " + truth + " = static_cast<bool>" +
         part(both.getRHS()) + "; }";
}

void Simplifier::hoist(const Stmt& statement, const LocalVariables& locals) {
  const Expr* value = value_of_statement(statement);
  const Expr* found = value && waits(value) ? first_to_hoist(*value, locals) : nullptr;
  const Span whole = statement_text(statement), place = text_of(found);
  if (!whole || !place) return;
  if (found == dyn_cast<Expr>(&statement) ||
      (isa<Expr>(statement) && found == value->IgnoreImplicit()->IgnoreParens())) {
    if (const std::optional<Text> text = as_statements(*found, ""))
      replace(whole, "{ " + *text + " }");
    return;
  }
  const std::string result = new_name("value", place);
  const std::optional<Text> before = as_statements(*found, result);
  if (!before) return;
  const Text text = *before + " " + Text({whole.file, whole.begin, place.begin}) + " " + result +
                    Text({whole.file, place.end, whole.end});
  replace(whole, isa<DeclStmt>(statement) ? text : "{ " + text + " }");
}

// `for (start; test; next) body` becomes `start; go = test; while (go) { body next; go = test; }`.
void Simplifier::empty_header(const Stmt& loop) {
  const auto* counted = dyn_cast<ForStmt>(&loop);
  const auto* leading = dyn_cast<WhileStmt>(&loop);
  const Stmt *start = counted ? counted->getInit() : nullptr,
             *next = counted ? counted->getInc() : nullptr;
  const Expr* test = isa<CXXForRangeStmt>(loop) ? nullptr : loop_condition(loop);
  const auto is_waiting = [&](const Stmt* part) { return part && waits(part); };
  const auto is_unwritten = [&](const Stmt* part) { return part && !text_of(part); };
  // A barrier's vote is the same in all threads, so it can stay.
  const bool test_waits = test && has(effects_.of(test), Effects::warp | Effects::lockstep);
  if (!test || !(is_waiting(start) || is_waiting(next) || test_waits)) return;
  const Span whole = statement_text(loop), body = statement_text(*loop_body(loop));
  const Jumps jumps = jumps_out_of(loop_body(loop));
  if (!whole || !body || is_unwritten(start) || is_unwritten(test) || is_unwritten(next) ||
      (counted && counted->getConditionVariable()) ||
      (leading && leading->getConditionVariable()) ||
      (!jumps.continues.empty() && !jumps.breaks.empty()))
    return;
  const std::string going = new_name("going", whole);
  const Text tested = "static_cast<bool>(" + Text(text_of(test)) + ")";
  const Text round = jumps.continues.empty() ? "{ " + Text(body) + " }"
                                             : "do { " + Text(body) + " } while (false);";
  replace(whole, "{ " + Text(text_of(start)) + "; bool " + going + " = " +
                     (isa<DoStmt>(loop) ? "true" : tested) + "; while (" + going + ") { " + round +
                     " " + Text(text_of(next)) + "; " + going + " = " + tested + "; } }");
}

}  // namespace kernport
