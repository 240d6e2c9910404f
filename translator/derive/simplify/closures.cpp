// A lambda that host code passes to a kernel, and that waits, becomes an object of a local class.
// Its operator() can then be made static, and gain a twin. Vector form cannot name such a class.

#include <clang/AST/ASTLambda.h>

#include "derive/simplify/simplifier.h"

namespace kernport {

using namespace clang;

void Simplifier::write_closure_as_class(const LambdaExpr& lambda) {
  const CXXMethodDecl& call = *lambda.getCallOperator();
  const FunctionTypeLoc type = call.getFunctionTypeLoc();
  const Span whole = unit_.locator.span(lambda.getSourceRange());
  const Span introducer = text_of(lambda.getIntroducerRange());
  const Span parameters = type ? text_of(type.getParensRange()) : Span();
  if (!whole || !introducer || !parameters || lambda.isMutable() || lambda.isGenericLambda() ||
      !lambda.hasExplicitParameters())
    return;

  // The lambda's own introducer still captures, so each member starts as its capture did.
  std::string types, members;
  std::vector<Text> values;
  for (const auto [capture, field] :
       llvm::zip(lambda.captures(), lambda.getLambdaClass()->fields())) {
    if (!capture.capturesVariable() || capture.getCaptureKind() != LCK_ByCopy ||
        capture.getCapturedVar()->isParameterPack() || field->getType()->isArrayType() ||
        !field->getType().isTriviallyCopyableType(unit_.ast))
      return;
    const std::string name = capture.getCapturedVar()->getNameAsString();
    types += fmt::format("using kp_type_of_{0} = std::remove_reference_t<decltype({0})>; ", name);
    members += fmt::format("kp_type_of_{0} {0}; ", name);
    values.emplace_back(name);
  }
  const bool is_void = call.getReturnType()->isVoidType() && !lambda.hasExplicitResultType();
  replace(whole, rewriter_.spell({"derive.members", "closure"},
                                 {{"introducer", introducer},
                                  {"types", types},
                                  {"name", new_name("closure", whole)},
                                  {"members", members},
                                  {"result", is_void ? "void" : "auto"},
                                  {"parameters", parameters},
                                  {"rest", Span{whole.file, parameters.end, whole.end}},
                                  {"values", join(values, ", ")}}));
}

bool Simplifier::write_closures_as_classes(const UnitIndex& index,
                                           ArrayRef<const FunctionDecl*> functions) {
  for (const FunctionDecl* host : index.concrete_functions)
    if (space_of(*host) == Space::host)
      for_each<LambdaExpr>(host->getBody(), [&](const LambdaExpr& lambda) {
        if (llvm::is_contained(functions, lambda.getCallOperator()) &&
            space_of(*lambda.getCallOperator()) != Space::kernel)
          write_closure_as_class(lambda);
      });
  return !findings.edits.empty();
}

}  // namespace kernport
