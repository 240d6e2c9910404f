// A lambda is first written where it is called. If it waits, its body then takes the call's place.

#include "derive/simplify/simplifier.h"

namespace kernport {

using namespace clang;

const LambdaExpr* lambda_called_by(const Stmt& node) {
  const auto* call = dyn_cast<CXXOperatorCallExpr>(&node);
  if (!call || call->getOperator() != OO_Call) return nullptr;
  return dyn_cast<LambdaExpr>(call->getArg(0)->IgnoreImplicit()->IgnoreParens());
}

namespace {

// Whether its body means the same if it names the variables themselves, at any later time.
bool captures_alike(const LambdaExpr& lambda, const LocalVariables& locals) {
  const auto has_own_state = [](const Stmt* node) {
    const auto* statement = dyn_cast<DeclStmt>(node);
    return statement && llvm::any_of(statement->decls(), [](const Decl* declaration) {
             return isa<VarDecl>(declaration) && cast<VarDecl>(declaration)->isStaticLocal();
           });
  };
  return !lambda.isMutable() && !find_node(lambda.getBody(), has_own_state) &&
         llvm::all_of(lambda.captures(), [&](const LambdaCapture& capture) {
           if (capture.getCaptureKind() == LCK_This) return true;
           const auto* variable =
               capture.capturesVariable() ? dyn_cast<VarDecl>(capture.getCapturedVar()) : nullptr;
           return variable && !variable->isInitCapture() &&
                  (capture.getCaptureKind() == LCK_ByRef || is_acc(variable->getType()) ||
                   (variable->getType()->isScalarType() && locals.is_constant(*variable)));
         });
}

}  // namespace

void Simplifier::write_lambda_at_calls(const DeclStmt& statement, const LambdaExpr& lambda,
                                       const std::set<Span>& uses, const LocalVariables& locals) {
  const Span whole = text_of(&statement), text = text_of(&lambda);
  const auto is_call = [](Span use) { return use.file->token_from(use.end)->is(tok::l_paren); };
  if (!whole || !text || !captures_alike(lambda, locals) || !llvm::all_of(uses, is_call)) return;
  // No declaration that a call sees may hide a name from the lambda.
  bool hides_name = false;
  const auto see = [&](const Decl* declaration, const Stmt& scope) {
    const StringRef name = name_of(dyn_cast<NamedDecl>(declaration));
    const Span place = unit_.locator.position(declaration->getLocation());
    const auto seen = uses.upper_bound(place);
    if (place.begin < whole.end || seen == uses.end() ||
        seen->begin > unit_.locator.position(scope.getEndLoc()).begin)
      return;
    const auto is_own = [&](const ParmVarDecl* parameter) { return name_of(parameter) == name; };
    hides_name |= isa<UsingDirectiveDecl, EnumDecl, DecompositionDecl>(declaration) ||
                  (!name.empty() && llvm::none_of(lambda.getCallOperator()->parameters(), is_own) &&
                   llvm::any_of(text.file->tokens_in(text), [&](const Token& token) {
                     return token.name == name &&
                            !llvm::is_contained({tok::period, tok::arrow}, (&token)[-1].kind);
                   }));
  };
  walk(locals.parent(&statement), [&](const Stmt& node) {
    if (const auto* other = dyn_cast<DeclStmt>(&node))
      for (const Decl* declaration : other->decls()) see(declaration, *locals.parent(other));
    if (const auto* other = dyn_cast<LambdaExpr>(&node)) {
      for (const Decl* parameter : other->getCallOperator()->parameters()) see(parameter, *other);
      for (const LambdaCapture& capture : other->explicit_captures())
        if (other->isInitCapture(&capture)) see(capture.getCapturedVar(), *other);
    }
  });
  if (hides_name || !replace(whole, ";")) return;
  const Span introducer = text_of(lambda.getIntroducerRange());
  for (const Span use : uses)
    replace(use, "([&]" + Text({text.file, introducer.end, text.end}) + ")");
}

// A block that does what the call does, and gives its value to `result` if that is not empty.
std::optional<Text> Simplifier::inlined(const Expr& call, const std::string& result) const {
  const LambdaExpr& lambda = *lambda_called_by(call);
  const auto arguments = llvm::drop_begin(cast<CallExpr>(call).arguments());
  const FunctionDecl& written = *lambda.getCallOperator();
  const CompoundStmt& body = *lambda.getCompoundStmtBody();
  const auto* exit = dyn_cast_or_null<ReturnStmt>(body.body_back());
  const Span text = text_of(&body), value = exit ? text_of(exit->getRetValue()) : Span();
  if (!text || lambda.getCaptureDefault() != LCD_ByRef || !lambda.explicit_captures().empty() ||
      !lambda.getExplicitTemplateParameters().empty() ||
      written.param_size() != llvm::range_size(arguments) ||
      jumps_out_of(&body).returns.size() != (exit ? 1 : 0) || (exit && !value) ||
      contains<LabelStmt>(&body))
    return std::nullopt;

  // An argument is worked out before any parameter can hide a name from it.
  Text outer, inner;
  for (const auto [argument, parameter] : llvm::zip(arguments, written.parameters())) {
    const Span given = text_of(argument), declared = text_of(parameter->getSourceRange());
    const Span name = text_of(parameter->getLocation());
    const QualType type = parameter->getType();
    if (!given || !declared || name.end != declared.end || name_of(parameter).empty() ||
        parameter->isParameterPack() || type->isRValueReferenceType() ||
        !argument->getType().isTriviallyCopyableType(unit_.ast))
      return std::nullopt;
    const std::string copy = new_name("argument", given);
    outer += Text({name.file, declared.begin, name.begin}) + " " + copy + " = " + given + "; ";
    inner += Text(declared) + " = " + copy + "; ";
  }
  const Text rest = !exit ? Text(text)
                          : Text({text.file, text.begin, text_of(exit->getReturnLoc()).begin}) +
                                (result.empty() ? "(" : result + " = (") + value + ")" +
                                Text({text.file, value.end, text.end});
  return "{ " + outer + "{ " + inner + rest + " } }";
}

}  // namespace kernport
