#include "derive/variables.h"

#include "derive/printing.h"

namespace kernport {

using namespace clang;

namespace {
constexpr StringRef rule = "block.variables";
}

Text BlockVariables::new_name(StringRef stem, int number, const Bindings& bindings) const {
  const std::string name = rewriter_.spell({rule, stem}, bindings).pieces.at(0).text;
  return expand(fmt::format("${{{}{}}}", name, number > 1 ? std::to_string(number) : ""), {});
}

Text BlockVariables::holder(const VarDecl& variable) const {
  const std::string name = variable.getNameAsString();
  return plan_.carried.lookup(&variable).kind == Carried::Kind::parameter
             ? new_name("copy-name", 1, {{"name", name}})
             : name;
}

Text BlockVariables::printed(QualType type) const {
  // A template parameter's own name suits every instantiation.
  if (const auto* parameter = type->getAs<SubstTemplateTypeParmType>())
    if (parameter->getAssociatedDecl() == plan_.function->getPrimaryTemplate() &&
        !parameter->getPackIndex())
      return parameter->getReplacedParameter()->getNameAsString();
  return printed_type(unit_.ast, type);
}

// `T`, for `auto x = values[i]` in a template on the values' type; otherwise empty. Derived text
// spells each instantiation for itself.
std::string BlockVariables::loaded_parameter_type(const VarDecl& variable) const {
  if (unit_.is_owned || !isa<AutoType>(variable.getType()) || !variable.hasInit()) return {};
  const Expr& source = *variable.getInit()->IgnoreParenImpCasts();
  const auto* type = source.getType()->getAs<SubstTemplateTypeParmType>();
  const FunctionTemplateDecl* generic = plan_.function->getPrimaryTemplate();
  if (!type || !generic || type->getPackIndex() || !source.isGLValue() ||
      !unit_.ast.hasSameUnqualifiedType(source.getType(), variable.getType()))
    return {};
  const Decl* owner = type->getAssociatedDecl();
  return owner == plan_.function || owner->getCanonicalDecl() == generic->getCanonicalDecl()
             ? type->getReplacedParameter()->getNameAsString()
             : "";
}

Text BlockVariables::element_type(const Declarator& declarator) const {
  const VarDecl& variable = *declarator.variable;
  const QualType element = unit_.ast.getBaseElementType(variable.getType().getNonReferenceType());
  const SourceFile& file = *declarator.name.file;
  std::vector<Token> words = file.tokens_in(declarator.specifiers);
  llvm::append_range(words, file.tokens_in({&file, declarator.whole.begin, declarator.name.begin}));
  const auto last_star =
      std::find_if(words.rbegin(), words.rend(), [](auto& w) { return w.is(tok::star); });

  Text text;
  bool is_constant = element.isConstQualified();
  int nesting = 0;
  Span run;
  for (const auto [index, word] : llvm::enumerate(words)) {
    nesting += word.span.text().count('<') - word.span.text().count('>');
    const bool is_outermost =
        nesting == 0 && static_cast<ptrdiff_t>(index) >= words.rend() - last_star;
    const bool is_dropped =
        word.name == "register" || (is_outermost && (word.is(tok::amp) || is_qualifier(word.name)));
    if (is_dropped && word.name == "const") is_constant = false;
    if (!is_dropped && run && file.token_from(run.end)->span == word.span) {
      run = run.through(word.span);
    } else if (!is_dropped) {
      text += Text(run) + (run && !word.is(tok::star) ? " " : "");
      run = word.span;
    }
  }
  if (const std::string parameter = loaded_parameter_type(variable); !parameter.empty())
    return "std::remove_cv_t<" + parameter + ">";
  const bool is_decayed = isa<ParmVarDecl>(variable) && !declarator.extents.empty();
  if (variable.getType()->getContainedAutoType() || is_constant || is_decayed ||
      variable.getType()->getAs<DecltypeType>())
    return printed(element);
  return text + run;
}

Text BlockVariables::layout(Shape shape, QualType type, bool is_pinned) const {
  const bool is_exact =
      (type->isIntegerType() && !type->isBooleanType() && !type->isEnumeralType()) ||
      type->isPointerType();
  const char* name = is_pinned ? type->isScalarType() ? nullptr : "in-place"
                     : is_exact && shape == Shape::linear ? "consecutive"
                     : is_exact && shape == Shape::row    ? "same-in-row"
                                                          : nullptr;
  return name ? ", " + rewriter_.spell({rule, name}) : Text();
}

Text BlockVariables::layout(const VarDecl& variable) const {
  const Carried carried = plan_.carried.lookup(&variable);
  const Shape shape =
      carried.kind == Carried::Kind::passed
          ? plan_.parameter_shapes[cast<ParmVarDecl>(variable).getFunctionScopeIndex()]
          : carried.shape;
  return layout(shape, variable.getType().getNonReferenceType(), carried.is_pinned);
}

Text BlockVariables::holder_type(const VarDecl& variable, const Text& layout) const {
  const Declarator declarator = plan_.carried.lookup(&variable).declarator;
  const Text extents = variable.getType()->isArrayType() ? Text(declarator.extents) : Text();
  return rewriter_.spell({rule, "type"},
                         {{"type", element_type(declarator) + extents}, {"layout", layout}});
}

Text BlockVariables::parameter(const VarDecl& variable) const {
  const Carried carried = plan_.carried.lookup(&variable);
  const Text type = element_type(carried.declarator), name = variable.getNameAsString();
  const QualType pointee = variable.getType().getNonReferenceType();
  if (variable.getType()->isArrayType())
    return type + " (&" + name + ")" + carried.declarator.extents;
  if (carried.kind == Carried::Kind::derived) return type + " " + name;
  const bool is_constant = carried.kind == Carried::Kind::passed &&
                           (!variable.getType()->isReferenceType() || pointee.isConstQualified());
  if (is_constant)
    return pointee->isScalarType() ? type + " " + name : "const " + type + "& " + name;
  return type + "& " + name;
}

}  // namespace kernport
