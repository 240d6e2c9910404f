#include "derive/arithmetic.h"

#include "analysis/arithmetic/addresses.h"
#include "analysis/arithmetic/ranges.h"
#include "derive/conversions.h"
#include "derive/evaluation_order.h"

namespace kernport {

using namespace clang;

namespace {

bool is_object(const Expr& operand) {
  return operand.IgnoreUnlessSpelledInSource()->getType()->isRecordType();
}

// No reference can bind to it.
bool is_packed(const Expr& target) {
  return target.refersToBitField() || find_node(&target, [](const Stmt* node) {
           const auto* member = dyn_cast<MemberExpr>(node);
           const auto* field = member ? dyn_cast<FieldDecl>(member->getMemberDecl()) : nullptr;
           return field &&
                  (field->hasAttr<PackedAttr>() || field->getParent()->hasAttr<PackedAttr>());
         });
}

class OperatorGuards {
 public:
  OperatorGuards(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter)
      : unit_(unit), rewriter_(rewriter), addresses_(unit, index) {}

  const LocalVariables& locals_of(const FunctionDecl& function) {
    return addresses_.locals_of(function);
  }

  void read(const FunctionDecl& function) {
    Ranges ranges(unit_, locals_of(function));
    walk_own_code(unit_, function, [&](const Stmt& node) {
      if (!isa<BinaryOperator, UnaryOperator, CXXOperatorCallExpr>(node)) return;
      const auto& operation = cast<Expr>(node);
      const bool is_needed = needs_guard(function, ranges, operation);
      if (!is_needed && !function.isTemplateInstantiation()) return;
      const Span span = own_span(unit_, operation.getSourceRange());
      if (span && is_needed) sites_.try_emplace(span, &function, &operation);
      if (const auto* call = dyn_cast<CXXOperatorCallExpr>(&node);
          span && call && call->getNumArgs() > 0 && is_object(*call->getArg(0)))
        overloaded_.insert(span);
    });
  }

  void add_edits(const EvaluationOrder& order) {
    for (const auto& [span, site] : sites_) {
      const auto* binary = dyn_cast<BinaryOperator>(site.second);
      const Text side = side_of(*site.first, rewriter_);
      const Text text = binary ? guarded(*binary, span, side, order)
                               : guarded(*cast<UnaryOperator>(site.second), span, side);
      if (text.empty()) continue;
      rewriter_.add({span, text, arithmetic_rule.str()});
      guarded_.insert(span);
    }
  }

  bool has_guard(Span span) const { return guarded_.contains(span); }

 private:
  bool needs_guard(const FunctionDecl& function, Ranges& ranges, const Expr& operation) {
    const QualType type = computation_type(operation);
    // An assertion prints its text, in which only what would trap or change is worth a guard.
    const auto may_wrap = [&] {
      return type->isSignedIntegerType() && !unit_.ast.isPromotableIntegerType(type) &&
             unit_.ast.getIntWidth(type) <= 64 && operation.getExprLoc().isFileID() &&
             ranges.may_overflow(operation) && !addresses_.includes(function, operation);
    };
    if (const auto* unary = dyn_cast<UnaryOperator>(&operation))
      return (unary->getOpcode() == UO_Minus || unary->isIncrementDecrementOp()) && may_wrap();
    const auto* binary = dyn_cast<BinaryOperator>(&operation);
    if (!binary || binary->getLHS()->getType()->isPointerType()) return false;
    BinaryOperatorKind kind = binary->getOpcode();
    if (binary->isCompoundAssignmentOp()) {
      if (type->isRealFloatingType()) return binary->getType()->isIntegerType();
      kind = BinaryOperator::getOpForCompoundAssignment(kind);
    }
    if (!type->isIntegerType()) return false;
    const Expr &lhs = *binary->getLHS(), &rhs = *binary->getRHS();
    if (BinaryOperator::isShiftOp(kind))
      return !ranges.is_within(rhs, 0, unit_.ast.getIntWidth(type) - 1);
    if (kind == BO_Div || kind == BO_Rem)
      return ranges.may_be(rhs, 0) ||
             (ranges.may_be(rhs, -1) && !ranges.is_within(lhs, -INT32_MAX, INT32_MAX));
    return (BinaryOperator::isAdditiveOp(kind) || kind == BO_Mul) && may_wrap();
  }

  Text spell(StringRef name, const Bindings& bindings) const {
    return rewriter_.spell({arithmetic_rule, name}, bindings);
  }

  Text guarded(const BinaryOperator& operation, Span span, const Text& side,
               const EvaluationOrder& order) const {
    const Span lhs = own_span(unit_, operation.getLHS()->getSourceRange()),
               rhs = own_span(unit_, operation.getRHS()->getSourceRange());
    if (!lhs || !rhs || lhs.end > rhs.begin || lhs.begin != span.begin || rhs.end != span.end ||
        lhs.between(rhs).text().trim() != operation.getOpcodeStr())
      return {};
    const auto as_number = [&](const Expr& operand, Span text) {
      return is_object(operand) ? spell("number", {{"value", order.value_of(span, text)}})
                                : order.value_of(span, text);
    };
    const Text guard =
        spell(overloaded_.contains(span) ? "operand-beside" : "operand",
              {{"side", side}, {"other", lhs}, {"value", as_number(*operation.getRHS(), rhs)}});
    if (operation.isCompoundAssignmentOp() && is_packed(*operation.getLHS()))
      return operation.getLHS()->HasSideEffects(unit_.ast)
                 ? Text()
                 : Text(lhs) + " = " + lhs + " " + operation.getOpcodeStr().drop_back().str() +
                       guard;
    return order.around(span, as_number(*operation.getLHS(), lhs) + lhs.between(rhs) + guard);
  }

  Text guarded(const UnaryOperator& operation, Span span, const Text& side) const {
    const Span operand = own_span(unit_, operation.getSubExpr()->getSourceRange());
    if (!operand || operand == span || !span.contains(operand)) return {};
    if (operation.getOpcode() == UO_Minus)
      return "-" + spell("operand", {{"side", side}, {"value", operand}});
    if (overloaded_.contains(span) || is_packed(*operation.getSubExpr())) return {};
    return spell(operation.isPostfix() ? "step-after" : "step-before",
                 {{"object", operand}, {"step", operation.isIncrementOp() ? "1" : "-1"}});
  }

  const ParsedUnit& unit_;
  Rewriter& rewriter_;
  AddressArithmetic addresses_;
  // The instantiations of a template share its text, so it has the guards that any of them needs.
  std::map<Span, std::pair<const FunctionDecl*, const Expr*>> sites_;
  std::set<Span> guarded_;
  std::set<Span> overloaded_;  // In some instantiation the first operand is of a class.
};

}  // namespace

void guard_arithmetic(const ParsedUnit& unit, const UnitIndex& index, const Sides& sides,
                      Rewriter& rewriter) {
  OperatorGuards operators(unit, index, rewriter);
  EvaluationOrder order(unit, rewriter);
  Conversions conversions(unit, rewriter);
  for (const FunctionDecl* function : index.concrete_functions) {
    if (!sides.may_run_on_device(*function)) continue;
    operators.read(*function);
    order.read(*function, operators.locals_of(*function));
    conversions.read(*function, operators.locals_of(*function));
  }
  operators.add_edits(order);
  order.add_edits([&](Span span) { return !operators.has_guard(span); });
  conversions.add_edits();
}

}  // namespace kernport
