#include "derive/lambda_names.h"

#include <clang/Lex/Lexer.h>
#include <llvm/ADT/StringExtras.h>

#include <map>

#include "derive/printing.h"

namespace kernport {

using namespace clang;

namespace {

// Those whose captures are among the bytes of the type.
void add_held(QualType type, LambdaSet& found) {
  const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition()) return;
  if (record->isLambda()) found.insert(record);
  for (const CXXBaseSpecifier& base : record->bases()) add_held(base.getType(), found);
  for (const FieldDecl* field : record->fields()) add_held(field->getType(), found);
}

LambdaSet lambdas_of(QualType closure) {
  LambdaSet found;
  has_global_name(closure, &found);
  add_held(closure, found);
  return found;
}

// `this` comes last if it is the only one that is not listed.
bool has_known_layout(const CXXRecordDecl& lambda) {
  return llvm::all_of(lambda.captures(), [](const LambdaCapture& one) {
    return one.isExplicit() || one.capturesThis();
  });
}

std::optional<std::vector<TemplateParameter>> find_context(const CXXRecordDecl& lambda) {
  std::vector<TemplateParameter> context;
  SmallVector<const TemplateParameterList*> lists;
  for (const DeclContext* scope = lambda.getParent(); !scope->isFileContext();
       scope = scope->getParent()) {
    if (const auto* record = dyn_cast<CXXRecordDecl>(scope);
        record && record->getTemplateInstantiationPattern())
      lists.push_back(record->getTemplateInstantiationPattern()->getDescribedTemplateParams());
    const auto* function = dyn_cast<FunctionDecl>(scope);
    if (!function) continue;
    const FunctionDecl* written = pattern_of(*function).getDefinition();
    if (!written || written->getFriendObjectKind()) return std::nullopt;
    lists.push_back(written->getDescribedTemplateParams());
    // Outside its class, a definition names that class's parameters anew.
    for (unsigned at = 0; at < written->getNumTemplateParameterLists(); ++at)
      lists.push_back(written->getTemplateParameterList(at));
    if (written->getQualifier()) break;
  }
  for (const TemplateParameterList* list : lists)
    for (const NamedDecl* parameter : list ? list->asArray() : ArrayRef<const NamedDecl*>()) {
      if (parameter->isImplicit() || !parameter->getIdentifier() ||
          isa<TemplateTemplateParmDecl>(parameter))
        return std::nullopt;
      context.push_back({parameter->getNameAsString(), isa<TemplateTypeParmDecl>(parameter),
                         parameter->isParameterPack()});
    }
  return context;
}

// What `[=]` captures, as a list that means the same.
std::optional<std::string> spell_captures(const CXXRecordDecl& lambda) {
  std::string text;
  for (const auto [capture, field] : llvm::zip(lambda.captures(), lambda.fields())) {
    if (capture.isExplicit() || capture.capturesThis()) continue;
    const auto* variable =
        capture.capturesVariable() ? dyn_cast<VarDecl>(capture.getCapturedVar()) : nullptr;
    const QualType type = field->getType();
    if (!variable || variable->isUsableInConstantExpressions(lambda.getASTContext()) ||
        type->isArrayType() || type->isReferenceType() || type.isVolatileQualified() ||
        !lambda.getLambdaCallOperator()->isConst())
      return std::nullopt;
    const std::string item = fmt::format(", {0} = {0}", variable->getName().str());
    // The elements of a pack have one name.
    if (StringRef(text).contains(item + ',') || text.ends_with(item)) return std::nullopt;
    text += item;
  }
  return text;
}

std::optional<LambdaEdit> edit_for(const CXXRecordDecl& lambda) {
  const ASTContext& ast = lambda.getASTContext();
  const SourceManager& sources = ast.getSourceManager();
  const CXXMethodDecl& call = *lambda.getLambdaCallOperator();
  SourceRange introducer;
  if (const auto* function = dyn_cast<FunctionDecl>(lambda.getParent()))
    for_each<LambdaExpr>(function->getBody(), [&](const LambdaExpr& one) {
      if (one.getLambdaClass() == &lambda) introducer = one.getIntroducerRange();
    });
  const auto is_written = [&](SourceLocation place) {
    return place.isValid() && place.isFileID() && sources.isWrittenInMainFile(place);
  };
  const auto context = find_context(lambda);
  const auto captures = spell_captures(lambda);
  if (!context || !captures || !is_written(introducer.getBegin()) ||
      !is_written(introducer.getEnd()) || !lambda.isTriviallyCopyable())
    return std::nullopt;
  const StringRef text = Lexer::getSourceText(
      sources.getExpansionRange(SourceRange(introducer.getBegin(), call.getEndLoc())), sources,
      ast.getLangOpts());
  // The declared type of a listed capture is not the variable's.
  if (!captures->empty() && text.contains("decltype")) return std::nullopt;
  return LambdaEdit{sources.getFileOffset(introducer.getBegin()),
                    sources.getFileOffset(introducer.getEnd()), *context, *captures};
}

}  // namespace

void Lambdas::add_naming(const FunctionDecl& function) {
  names_[function.getParamDecl(0)->getType()->getAsCXXRecordDecl()] =
      ast_.getCanonicalTagType(cast<CXXMethodDecl>(function).getParent());
}

ClosureName Lambdas::name(QualType closure) const {
  LambdaSet named;
  if (!has_global_name(closure, &named) ||
      !llvm::all_of(lambdas_of(closure), [](auto* one) { return has_known_layout(*one); }))
    return {};
  ClosureName result{printed_type(ast_, closure)};
  for (const auto [number, lambda] : llvm::enumerate(named)) {
    const std::string printed = printed_argument(ast_, ast_.getCanonicalTagType(lambda));
    if (!names_.contains(lambda) || !has_global_name(names_.at(lambda)) ||
        !StringRef(result.type).contains(printed))
      return {};
    result.type = llvm::join(llvm::split(result.type, printed), lambda_parameter(number));
    result.lambdas.push_back(printed_type(ast_, names_.at(lambda)));
  }
  return result;
}

SmallVector<const Decl*> Lambdas::functions_round(QualType closure) const {
  SmallVector<const Decl*> functions;
  for (const DeclContext* scope : lambdas_of(closure))
    for (; scope; scope = scope->getParent())
      if (const auto* function = dyn_cast<FunctionDecl>(scope))
        functions.push_back(&pattern_of(*function));
  return functions;
}

std::vector<LambdaEdit> Lambdas::edits_for(ArrayRef<QualType> closures) const {
  // All instantiations of a lambda must agree.
  std::map<SourceLocation, std::optional<LambdaEdit>> edits;
  for (const QualType closure : closures)
    for (const CXXRecordDecl* lambda : lambdas_of(closure)) {
      const std::optional<LambdaEdit> edit =
          names_.contains(lambda) ? std::nullopt : edit_for(*lambda);
      if (const auto known = edits.try_emplace(lambda->getLocation(), edit).first;
          known->second != edit)
        known->second.reset();
    }
  std::vector<LambdaEdit> agreed;
  for (const std::optional<LambdaEdit>& edit : llvm::make_second_range(edits))
    if (edit) agreed.push_back(*edit);
  return agreed;
}

}  // namespace kernport
