#include "derive/evaluation_order.h"

#include "derive/printing.h"

namespace kernport {

using namespace clang;

namespace {

bool has_order(OverloadedOperatorKind kind) {
  return CXXOperatorCallExpr::isAssignmentOp(kind) ||
         llvm::is_contained({OO_LessLess, OO_GreaterGreater, OO_AmpAmp, OO_PipePipe, OO_Comma,
                             OO_Subscript, OO_ArrowStar},
                            kind);
}

// Those among which C++ fixes no order.
SmallVector<const Expr*> unordered_operands(const Expr& whole) {
  if (const auto* operation = dyn_cast<BinaryOperator>(&whole)) {
    if (operation->isPtrMemOp() ||
        has_order(BinaryOperator::getOverloadedOperator(operation->getOpcode())))
      return {};
    return {operation->getLHS(), operation->getRHS()};
  }
  if (const auto* made = dyn_cast<CXXConstructExpr>(&whole))
    return made->isListInitialization() ? SmallVector<const Expr*>()
                                        : SmallVector<const Expr*>(made->arguments());
  const auto* call = dyn_cast<CallExpr>(&whole);
  const auto* overloaded = dyn_cast<CXXOperatorCallExpr>(&whole);
  if (!call || (overloaded && has_order(overloaded->getOperator()))) return {};
  return SmallVector<const Expr*>(
      llvm::drop_begin(call->arguments(), overloaded && overloaded->getOperator() == OO_Call));
}

// A variable that is passed by reference or by address, which reads nothing.
bool only_names_object(const Expr& operand) {
  const Expr* named = operand.IgnoreParenImpCasts();
  const auto* address = dyn_cast<UnaryOperator>(named);
  const bool is_address = address && address->getOpcode() == UO_AddrOf;
  if (is_address) named = address->getSubExpr()->IgnoreParens();
  return isa<CXXThisExpr, StringLiteral, LambdaExpr>(named) ||
         (isa<DeclRefExpr>(named) && (is_address || named->getType()->isArrayType() ||
                                      named->getType()->isFunctionType() || operand.isGLValue()));
}

// An operand that is kept for later is copied or moved once more. That shows if the constructor
// does more than assign, so such an object is made in place, after the operands that are ordered.
bool must_be_made_in_place(const Expr& operand) {
  const CXXRecordDecl* type =
      operand.isPRValue() ? operand.getType()->getAsCXXRecordDecl() : nullptr;
  const auto does_more = [](const Stmt* node) {
    const auto* step = dyn_cast<UnaryOperator>(node);
    return isa<CallExpr, CXXNewExpr, CompoundAssignOperator>(node) ||
           (step && step->isIncrementDecrementOp() && !variable_of(step->getSubExpr()));
  };
  return type && llvm::any_of(type->ctors(), [&](const CXXConstructorDecl* constructor) {
           return constructor->isCopyOrMoveConstructor() && constructor->getBody() &&
                  constructor->isUserProvided() && find_node(constructor->getBody(), does_more);
         });
}

std::string name_at(size_t place) { return fmt::format("kp_operand_{}", place); }

}  // namespace

std::vector<EvaluationOrder::Operand> EvaluationOrder::operands_to_order(
    const Expr& whole, const LocalVariables& locals) {
  SmallVector<const Expr*> all = unordered_operands(whole);
  if (all.size() < 2 ||
      llvm::none_of(all, [&](const Expr* one) { return side_effects_.may_write(*one); }))
    return {};
  llvm::erase_if(all, [&](const Expr* one) {
    return isa<CXXDefaultArgExpr>(one) || only_names_object(*one) || must_be_made_in_place(*one) ||
           locals.is_invariant(unit_, *one->IgnoreUnlessSpelledInSource(), &whole);
  });
  if (all.size() < 2) return {};

  std::vector<Operand> operands;
  for (const Expr* one : all) {
    Span span = own_span(unit_, one->getSourceRange());
    if (!span || span.text().starts_with("{")) return {};
    const Token* next = span.file->token_from(span.end);
    const bool is_pack = next && next->is(tok::ellipsis);
    if (is_pack) span = span.through(next->span);
    if (!operands.empty() && operands.back().span == span) continue;
    if (!operands.empty() && (operands.back().is_pack || operands.back().span.end > span.begin))
      return {};
    const Expr* written = one->IgnoreUnlessSpelledInSource();
    const bool is_copied = !is_pack && written->isGLValue() && written->getType()->isScalarType() &&
                           (one->isPRValue() || written->refersToBitField());
    operands.push_back({span, is_copied, is_pack});
  }
  return operands;
}

void EvaluationOrder::read(const FunctionDecl& function, const LocalVariables& locals) {
  walk_own_code(unit_, function, [&](const Stmt& node) {
    const auto* whole = dyn_cast<Expr>(&node);
    if (!whole || !whole->getExprLoc().isFileID()) return;
    Site site{operands_to_order(*whole, locals)};
    if (site.operands.empty()) return;
    Span span = own_span(unit_, whole->getSourceRange());
    if (const auto* made = dyn_cast<CXXConstructExpr>(whole);
        made && !isa<CXXTemporaryObjectExpr>(made)) {
      const Span parentheses = own_span(unit_, made->getParenOrBraceRange());
      if (!parentheses || made->getConstructionKind() != CXXConstructionKind::Complete) return;
      span = {parentheses.file, parentheses.begin + 1, parentheses.end - 1};
      site.constructed = constructed_type(function, locals, *made);
    }
    if (!span.contains(site.operands.front().span) || !span.contains(site.operands.back().span))
      return;
    if (space_of(function) == Space::host || space_of(function) == Space::host_device)
      site.side = side_of(function, rewriter_);
    site.may_refer_to_temporary = whole->isGLValue() && whole->getType().isConstQualified() &&
                                  whole->getType()->isScalarType();
    sites_.try_emplace(span, std::move(site));
  });
}

// As it is written, if the instantiations of a template may differ in it.
Text EvaluationOrder::constructed_type(const FunctionDecl& function, const LocalVariables& locals,
                                       const CXXConstructExpr& made) const {
  const TypeSourceInfo* written = nullptr;
  const Stmt* user = locals.parent(&made);
  if (isa_and_nonnull<ExprWithCleanups>(user)) user = locals.parent(user);
  if (const auto* allocation = dyn_cast_or_null<CXXNewExpr>(user))
    written = allocation->getAllocatedTypeSourceInfo();
  if (const auto* statement = dyn_cast_or_null<DeclStmt>(user))
    for (const Decl* declaration : statement->decls())
      if (const auto* variable = dyn_cast<VarDecl>(declaration);
          variable && variable->hasInit() && locals.is_within(&made, variable->getInit()))
        written = variable->getTypeSourceInfo();
  if (const auto* constructor = dyn_cast<CXXConstructorDecl>(&function))
    for (const CXXCtorInitializer* initialiser : constructor->inits())
      if (initialiser->getMember() && initialiser->getInit()->IgnoreImplicit() == &made)
        return fmt::format("std::remove_cv_t<decltype(this->{})>",
                           name_of(initialiser->getMember()));
  const Span span = written ? own_span(unit_, written->getTypeLoc().getSourceRange()) : Span();
  return span ? Text(span) : Text(printed_type(unit_.ast, made.getType()));
}

Text EvaluationOrder::value_of(Span whole, Span operand) const {
  if (const auto site = sites_.find(whole); site != sites_.end())
    for (const auto [place, one] : llvm::enumerate(site->second.operands))
      if (one.span == operand)
        return rewriter_.spell({arithmetic_rule, "passed"}, {{"name", name_at(place)}}) +
               (one.is_pack ? "..." : "");
  return operand;
}

Text EvaluationOrder::with_values(Span whole) const {
  Text text;
  unsigned done = whole.begin;
  for (const Operand& operand : sites_.at(whole).operands) {
    text += Text(Span{whole.file, done, operand.span.begin}) + value_of(whole, operand.span);
    done = operand.span.end;
  }
  return text + Span{whole.file, done, whole.end};
}

Text EvaluationOrder::around(Span whole, const Text& text) const {
  const auto found = sites_.find(whole);
  if (found == sites_.end()) return text;
  const Site& site = found->second;
  const auto spell = [&](StringRef name, const Bindings& bindings) {
    return rewriter_.spell({arithmetic_rule, name}, bindings);
  };
  std::vector<Text> values, parameters;
  for (const auto [place, operand] : llvm::enumerate(site.operands)) {
    values.push_back(operand.is_copied ? spell("copy", {{"value", operand.span}}) : operand.span);
    parameters.emplace_back((operand.is_pack ? "auto&&... " : "auto&& ") + name_at(place));
  }
  const auto complete = [&](const Text& part) {
    return site.constructed.empty() ? part : site.constructed + "(" + part + ")";
  };
  const Text result = site.may_refer_to_temporary ? "auto" : "decltype(auto)";
  const Text ordered = spell("in-order", {{"values", join(values, ", ")},
                                          {"parameters", join(parameters, ", ")},
                                          {"result", result},
                                          {"code", complete(text)}});
  return site.side.empty()
             ? ordered
             : spell("by-side", {{"device", ordered}, {"host", complete(with_gaps(whole))}});
}

// The expression as it is written, in pieces, so that its own edit does not apply again.
Text EvaluationOrder::with_gaps(Span whole) const {
  const unsigned middle = sites_.at(whole).operands.front().span.end;
  return Text(Span{whole.file, whole.begin, middle}) + Span{whole.file, middle, whole.end};
}

void EvaluationOrder::add_edits(llvm::function_ref<bool(Span)> is_wanted) const {
  for (const Span span : llvm::make_first_range(sites_))
    if (is_wanted(span))
      rewriter_.add({span, around(span, with_values(span)), arithmetic_rule.str()});
}

}  // namespace kernport
