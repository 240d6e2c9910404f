// To nvcc a function's execution space is what all its declarations say together. Clang takes
// declarations that differ for overloads, so each is made to say the same.

#include <clang/AST/ASTLambda.h>
#include <clang/Basic/DiagnosticSema.h>

#include "analysis/core/unit_index.h"
#include "rewrite/dialect/repairs.h"

namespace kernport {

using namespace clang;

namespace {

constexpr StringRef spaces_rule = "dialect.spaces", lambdas_rule = "dialect.lambda-traits";

template <class Attribute>
const Attribute* written(const Decl& declaration) {
  for (const Attribute* attribute : declaration.specific_attrs<Attribute>())
    if (!attribute->isImplicit() && !attribute->isInherited()) return attribute;
  return nullptr;
}

struct Spaces {
  bool host = false, device = false;

  Spaces() = default;
  explicit Spaces(const FunctionDecl& function)
      : host(written<CUDAHostAttr>(function)), device(written<CUDADeviceAttr>(function)) {}
  void operator|=(Spaces other) {
    host |= other.host;
    device |= other.device;
  }
};

void complete(Span start, Spaces given, Spaces wanted, Repairer& repairer) {
  const bool lacks_host = wanted.host && !given.host, lacks_device = !given.device;
  if (wanted.device && (lacks_host || lacks_device))
    repairer.insert_before(start, spaces_rule,
                           !lacks_device ? "host"
                           : lacks_host  ? "host-device"
                                         : "device");
}

Span start_of(const ParsedUnit& unit, const FunctionDecl& function) {
  const Locator& locator = unit.locator;
  const Span start =
      locator.span_in(locator.frame(function.getLocation()), function.getInnerLocStart());
  return start ? start : locator.position(function.getInnerLocStart());
}

// Equal for the declarations of one function, also where Clang has not joined them.
std::string identity_of(const ParsedUnit& unit, const FunctionDecl& function) {
  const Decl* scope = cast<Decl>(function.getDeclContext()->getRedeclContext())->getCanonicalDecl();
  const QualType type = unit.ast.getFunctionTypeWithExceptionSpec(function.getType(), {});
  std::string key = fmt::format("{} {} {}", fmt::ptr(scope),
                                isa<CXXConstructorDecl, CXXDestructorDecl>(function)
                                    ? function.Decl::getDeclKindName()
                                    : function.getNameAsString(),
                                type.getCanonicalType().getAsString());
  if (const TemplateParameterList* parameters = function.getDescribedTemplateParams())
    for (const NamedDecl* parameter : *parameters) {
      const auto* value = dyn_cast<ValueDecl>(parameter);
      key += value ? value->getType().getCanonicalType().getAsString() : "type";
    }
  return key;
}

void unite(const ParsedUnit& unit, ArrayRef<const FunctionDecl*> declarations, Repairer& repairer) {
  const auto has_body = [](const FunctionDecl* one) { return one->isThisDeclarationADefinition(); };
  if (llvm::count_if(declarations, has_body) > 1) return;
  Spaces all;
  for (const FunctionDecl* declaration : declarations) all |= Spaces(*declaration);
  // What is first declared with no space is for the host, unless that is as a friend.
  const FunctionDecl& first = *declarations.front();
  all.host |= !Spaces(first).device && first.getFriendObjectKind() == Decl::FOK_None;
  // nvcc ignores the space of a defaulted member, and works out where it can run.
  if (first.isExplicitlyDefaulted() && (Spaces(first).host || Spaces(first).device) &&
      !unit.errors.empty())
    all.host = all.device = true;
  else if (llvm::all_of(declarations, [&](const FunctionDecl* one) {
             return !one->isInvalidDecl() && one->getCanonicalDecl() == first.getCanonicalDecl();
           }))
    return;
  for (const FunctionDecl* declaration : declarations)
    complete(start_of(unit, *declaration), Spaces(*declaration), all, repairer);
}

// A specialisation or an instantiation whose space is not its template's leaves no declaration.
void follow_template(const ParsedUnit& unit, const UnitIndex& index, Span name,
                     Repairer& repairer) {
  Spaces wanted, given;
  for (const FunctionDecl* function : index.functions)
    if (function->isTemplated() && name_of(function) == name.text()) wanted |= Spaces(*function);
  const ArrayRef<Token> words = statement_round(name);
  const Token* start = llvm::find_if(words, [](const Token& t) { return t.name == "template"; });
  while (start != words.end() &&
         (start->name == "template" || start->is(tok::less) || start->is(tok::greater)))
    ++start;
  for (const Token& word : words) {
    given.host |= word.name == "__host__";
    given.device |= word.name == "__device__";
  }
  if (start != words.end() && !unit.dormant.is_macro(start->name))
    complete(start->span, given, wanted, repairer);
}

// As in `__attribute__((shared))`, which any other compiler would ignore.
void spell_attributes(const SourceFile& file, Repairer& repairer) {
  for (const Token& token : file.tokens()) {
    const bool is_attribute = token.name == "__attribute__";
    if ((!is_attribute && token.name != "__location__") || &token == &file.tokens().back())
      continue;
    const Token* close = file.closing((&token)[1]);
    if (!close || close - &token != (is_attribute ? 5 : 3)) continue;
    const StringRef word = (&token)[is_attribute ? 3 : 2].name.trim('_');
    const Directive* directive = file.directive_at(token.span.begin);
    // A header may define the qualifier itself so, for Clang.
    if (llvm::is_contained({"host", "device", "global", "shared", "constant", "managed"}, word) &&
        !(directive && !directive->operands.empty() &&
          directive->operands[0].name.trim('_') == word))
      repairer.replace(token.span.through(close->span), spaces_rule, "qualifier",
                       {{"word", word.str()}});
  }
}

// The traits need the space in the lambda's type.
void mark_lambdas(const ParsedUnit& unit, const UnitIndex& index, Repairer& repairer) {
  const auto is_trait = [](const Token& token) {
    return token.name.starts_with("__nv_is_extended_");
  };
  if (llvm::none_of(unit.preprocessor.files,
                    [&](const SourceFile* file) { return llvm::any_of(file->tokens(), is_trait); }))
    return;
  for (const FunctionDecl* function : index.functions) {
    if (space_of(*function) != Space::host) continue;
    for_each<LambdaExpr>(function->getBody(), [&](const LambdaExpr& lambda) {
      const Spaces spaces(*lambda.getCallOperator());
      const Span text = unit.locator.span(lambda.getSourceRange());
      if (!spaces.device || !text) return;
      const Token* before = text.file->token_before(text.begin);
      if (before[-1].name.starts_with("__kernport_")) return;
      repairer.insert_before(text, lambdas_rule,
                             spaces.host                      ? "host-device"
                             : lambda.hasExplicitResultType() ? "typed-device"
                                                              : "device");
      repairer.insert_after(text, lambdas_rule, "end");
    });
  }
}

}  // namespace

void repair_spaces(const ParsedUnit& unit, const UnitIndex& index, Repairer& repairer) {
  if (!unit.ast.getLangOpts().CUDA) return;
  std::map<std::string, SmallVector<const FunctionDecl*, 2>> functions;
  for (const FunctionDecl* function : index.functions) {
    if (function->isImplicit() || function->isTemplateInstantiation() ||
        function->getParentFunctionOrMethod() || isLambdaCallOperator(function) ||
        function->hasAttr<CUDAGlobalAttr>() || function->isFunctionTemplateSpecialization() ||
        !unit.locator.is_user(function->getLocation()) || &pattern_of(*function) != function)
      continue;
    functions[identity_of(unit, *function)].push_back(function);
  }
  for (const auto& declarations : llvm::make_second_range(functions))
    unite(unit, declarations, repairer);
  for (const ParseError& error : unit.errors)
    if (error.where && (error.id == diag::err_function_template_spec_no_match ||
                        error.id == diag::err_explicit_instantiation_not_known))
      follow_template(unit, index, error.where, repairer);
  for (const SourceFile* file : unit.preprocessor.files) spell_attributes(*file, repairer);
  mark_lambdas(unit, index, repairer);
}

}  // namespace kernport
