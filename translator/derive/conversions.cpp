#include "derive/conversions.h"

#include "derive/printing.h"

namespace kernport {

using namespace clang;

void Conversions::read(const FunctionDecl& function, const LocalVariables& locals) {
  const bool shares_text = function.isTemplateInstantiation();
  // Those that are converted, and the nodes below them that stand for the same text.
  std::set<Span> seen;
  walk_own_code(unit_, function, [&](const Stmt& node) {
    const auto* conversion = dyn_cast<CastExpr>(&node);
    const bool is_conversion = conversion && conversion->getCastKind() == CK_FloatingToIntegral;
    const Expr* value = is_conversion ? conversion->getSubExpr() : dyn_cast<Expr>(&node);
    if (!value || !value->getType()->isRealFloatingType() || !(is_conversion || shares_text))
      return;
    const Span span = own_span(unit_, value->getSourceRange());
    if (!span || !seen.insert(span).second) return;
    if (!is_conversion) return void(sites_[span].types.emplace());
    if (Expr::EvalResult result; conversion->EvaluateAsInt(result, unit_.ast)) return;

    QualType type = conversion->getType().getCanonicalType();
    if (const EnumDecl* enumeration = type->getAsEnumDecl())
      type = enumeration->getIntegerType().getCanonicalType();
    Site& site = sites_[span];
    site.side = side_of(function, rewriter_);
    site.types.insert(printed_type(unit_.ast, type));
    if (shares_text) site.written_type = written_type(function, locals, *conversion);
  });
}

Text Conversions::written_type(const FunctionDecl& function, const LocalVariables& locals,
                               const Expr& conversion) const {
  const auto text_of = [&](const TypeSourceInfo* type) {
    const Span span = type ? own_span(unit_, type->getTypeLoc().getSourceRange()) : Span();
    return span ? Text(span) : Text();
  };
  const Stmt* user = isa<ExplicitCastExpr>(conversion) ? &conversion : locals.parent(&conversion);
  while (isa_and_nonnull<ExprWithCleanups>(user)) user = locals.parent(user);
  if (const auto* written = dyn_cast_or_null<ExplicitCastExpr>(user))
    return text_of(written->getTypeInfoAsWritten());
  if (const auto* statement = dyn_cast_or_null<DeclStmt>(user))
    for (const Decl* declaration : statement->decls())
      if (const auto* variable = dyn_cast<VarDecl>(declaration);
          variable && variable->hasInit() && locals.is_within(&conversion, variable->getInit()))
        return text_of(variable->getTypeSourceInfo());
  if (const Expr* target = assigned_by(user))
    if (const Span span = own_span(unit_, target->getSourceRange()))
      return "decltype(" + Text(span) + ")";
  const Span result = isa_and_nonnull<ReturnStmt>(user)
                          ? own_span(unit_, function.getReturnTypeSourceRange())
                          : Span();
  return result ? Text(result) : Text();
}

void Conversions::add_edits() const {
  for (const auto& [span, site] : sites_) {
    if (site.side.empty()) continue;
    const Text type = site.types.size() == 1 ? Text(*site.types.begin()) : site.written_type;
    const Text text =
        rewriter_.spell({arithmetic_rule, type.empty() ? "deduced-conversion" : "conversion"},
                        {{"side", site.side}, {"type", type}, {"value", span}});
    rewriter_.add({span, text, arithmetic_rule.str()});
  }
}

}  // namespace kernport
