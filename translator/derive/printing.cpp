#include "derive/printing.h"

namespace kernport {

using namespace clang;

namespace {

PrintingPolicy policy_of(const ASTContext& ast) {
  PrintingPolicy policy = ast.getPrintingPolicy();
  policy.SuppressUnwrittenScope = true;
  policy.SuppressInlineNamespace =
      llvm::to_underlying(PrintingPolicy::SuppressInlineNamespaceMode::All);
  return policy;
}

bool have_global_names(ArrayRef<TemplateArgument> arguments, LambdaSet* lambdas = nullptr) {
  return llvm::all_of(arguments, [&](const TemplateArgument& argument) {
    if (argument.getKind() == TemplateArgument::Pack)
      return have_global_names(argument.pack_elements(), lambdas);
    return argument.getKind() != TemplateArgument::Type ||
           has_global_name(argument.getAsType(), lambdas);
  });
}

}  // namespace

std::string printed_argument(const ASTContext& ast, QualType type) {
  return type.getCanonicalType().getUnqualifiedType().getAsString(policy_of(ast));
}

std::string printed_type(const ASTContext& ast, QualType type) {
  const std::string text = printed_argument(ast, type);
  return text.ends_with(']') || text.ends_with(')')
             ? fmt::format("std::enable_if_t<true, {}>", text)
             : text;
}

bool has_global_name(QualType type, LambdaSet* lambdas) {
  if (const CXXRecordDecl* record = type->getAsCXXRecordDecl();
      lambdas && record && record->isLambda()) {
    lambdas->insert(record);
    return true;
  }
  if (type->hasUnnamedOrLocalType()) return false;
  if (!type->getPointeeType().isNull()) return has_global_name(type->getPointeeType(), lambdas);
  for (const DeclContext* scope = type->getBaseElementTypeUnsafe()->getAsTagDecl(); scope;
       scope = scope->getParent()) {
    const auto* instance = dyn_cast<ClassTemplateSpecializationDecl>(scope);
    if (scope->isFunctionOrMethod() ||
        (instance && !have_global_names(instance->getTemplateArgs().asArray(), lambdas)))
      return false;
  }
  return true;
}

std::optional<std::string> global_arguments(const ASTContext& ast,
                                            ArrayRef<TemplateArgument> arguments) {
  if (!have_global_names(arguments)) return std::nullopt;
  std::string text;
  llvm::raw_string_ostream out(text);
  printTemplateArgumentList(out, arguments, policy_of(ast));
  return text;
}

std::optional<std::string> global_name(const FunctionDecl& beside, const std::string& name,
                                       bool with_arguments) {
  const ASTContext& ast = beside.getASTContext();
  const auto* method = dyn_cast<CXXMethodDecl>(&beside);
  const TemplateArgumentList* list =
      with_arguments ? beside.getTemplateSpecializationArgs() : nullptr;
  const auto arguments = list ? global_arguments(ast, list->asArray()) : std::string();
  if (!arguments || (method && !has_global_name(ast.getCanonicalTagType(method->getParent()))))
    return std::nullopt;
  std::string text = "::";
  llvm::raw_string_ostream out(text);
  beside.printNestedNameSpecifier(out, policy_of(ast));
  return text + name + *arguments;
}

}  // namespace kernport
