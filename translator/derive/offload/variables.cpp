#include <fmt/ranges.h>
#include <llvm/ADT/StringExtras.h>

#include "analysis/core/owned_text.h"
#include "derive/functors.h"
#include "derive/offload/device_code.h"
#include "derive/offload/offload.h"

namespace kernport {

using namespace clang;

namespace {

const VarDecl* as_shared(const NamedDecl* declaration) {
  const auto* variable = dyn_cast<VarDecl>(declaration);
  return variable && has_annotation(variable, "kernport.shared") ? variable : nullptr;
}

// What names a neighbour of the variable from wherever that can be named.
std::string scope_of(const VarDecl& variable) {
  if (!variable.isFileVarDecl()) return {};
  std::string scope = "::";
  for (const DeclContext* context = variable.getDeclContext(); context;
       context = context->getParent())
    if (const auto* space = dyn_cast<NamespaceDecl>(context);
        space && !space->isAnonymousNamespace() && !space->isInline())
      scope.insert(0, "::" + space->getNameAsString());
  return scope;
}

// The semicolon that ends the declaration, or the end of a macro that holds it.
Span end_of_declaration(const ParsedUnit& unit, const VarDecl& variable) {
  const Span extent = unit.locator.extent(variable.getSourceRange());
  const Token* token = extent ? extent.file->token_from(extent.end) : nullptr;
  if (!token) return {};
  if (variable.getLocation().isMacroID() && !token->is(tok::semi) && !token->is(tok::comma))
    return token[-1].span;
  for (int depth = 0;
       token != &extent.file->tokens().back() && (depth > 0 || !token->is(tok::semi)); ++token)
    depth += int{token->is(tok::l_brace)} - int{token->is(tok::r_brace)};
  return token->span;
}

// Its first token, which may be an attribute's.
Span start_of_declaration(const ParsedUnit& unit, const Decl& declaration) {
  Span start = unit.locator.position(declaration.getBeginLoc());
  for (const Attr* attribute : declaration.attrs())
    if (const Span word =
            attribute->isInherited() ? Span() : unit.locator.position(attribute->getLocation()))
      start = std::min(start, word);
  const Token* first = start.file->token_from(start.begin);
  while (first != start.file->tokens().begin() && first[-1].is(tok::l_square)) --first;
  return first->span;
}

bool is_in_block_form(const ParsedUnit& unit, const FunctionDecl& function) {
  const auto* outer = dyn_cast_or_null<FunctionDecl>(function.getParentFunctionOrMethod());
  return (outer && is_in_block_form(unit, *outer)) ||
         llvm::any_of(function.parameters(), [&](const ParmVarDecl* parameter) {
           const CXXRecordDecl* type =
               parameter->getType().getNonReferenceType()->getAsCXXRecordDecl();
           return name_of(type) == "Block" && is_runtimes(unit, *type);
         });
}

Span span_of_name(const ParsedUnit& unit, const DeclRefExpr& reference) {
  return own_span(unit, {reference.getBeginLoc(), reference.getLocation()});
}

class VariableDeclarer {
 public:
  VariableDeclarer(const ParsedUnit& unit, Model model, Rewriter& rewriter)
      : unit_(unit), model_(model), rewriter_(rewriter) {}

  void add_use(const VarDecl& variable, const DeclRefExpr* reference) {
    if (!variable.isFileVarDecl() || as_shared(&variable)) return;
    if (!unit_.locator.is_user(variable.getLocation())) {
      if (model_ == Model::openmp && variable.isConstexpr() && !variable.isStaticDataMember() &&
          !isa<VarTemplateSpecializationDecl>(variable))
        of_libraries_.insert(literal_of(
            rewriter_.spell({offload_rule, "on-device"}, names_of(variable, scope_of(variable)))));
    } else if (!is_plain(variable)) {
      if (model_ == Model::openmp && variable.getType().isConstant(unit_.ast)) enclose(variable);
    } else if (!is_reached_by_pointer(variable, model_)) {
      read_on_device_.insert(variable.getCanonicalDecl());
    } else if (const Span name = span_of_name(unit_, *reference)) {
      rewriter_.replace(name, {offload_rule, "use"}, names_of(variable, scope_of(variable)));
    }
  }

  void add_declaration(const VarDecl& variable) {
    if (!is_plain(variable)) return;
    const bool is_device = is_device_variable(variable) && !variable.isConstexpr();
    const bool is_constant = variable.getType().isConstant(unit_.ast) &&
                             read_on_device_.contains(variable.getCanonicalDecl());
    const Span end = is_device || is_constant ? end_of_declaration(unit_, variable) : Span();
    if (!end) return;
    Bindings names = names_of(variable, "");
    names["number"] = std::to_string(count_++);
    const auto add = [&](StringRef name) {
      added_[end] += rewriter_.spell({offload_rule, name}, names);
    };
    if (variable.isFirstDecl() && is_reached_by_pointer(variable, model_))
      add("pointer");
    else if (variable.isFirstDecl() && model_ == Model::openmp)
      add("on-device");
    if (is_managed(variable)) {
      rewriter_.add({unit_.locator.token(variable.getLocation()), names.at("first_value"),
                     offload_rule.str()});
      if (variable.isFirstDecl()) add("managed");
    } else if (is_device && variable.isThisDeclarationADefinition()) {
      add("variable");
    }
  }

  // Gives the lines for the end of the unit.
  std::string finish() {
    for (const auto& [end, text] : added_)
      rewriter_.add({end, Text(end) + text, offload_rule.str()});
    return llvm::join(of_libraries_, "\n") + '\n';
  }

 private:
  // Whether its name alone is one object.
  bool is_plain(const VarDecl& variable) const {
    return variable.isFileVarDecl() && !variable.isStaticDataMember() && !variable.isTemplated() &&
           !isa<VarTemplateSpecializationDecl>(variable) && !as_shared(&variable) &&
           unit_.locator.is_user(variable.getLocation());
  }

  void enclose(const VarDecl& variable) {
    const VarDecl* pattern = variable.getTemplateInstantiationPattern();
    const VarDecl& written = *(pattern ? pattern : &variable)->getFirstDecl();
    const Decl* whole = written.getDescribedVarTemplate();
    const Span end = end_of_declaration(unit_, written);
    if (!end || added_.contains(end)) return;
    const Span start = start_of_declaration(unit_, whole ? *whole : written);
    rewriter_.add(
        {start, rewriter_.spell({offload_rule, "begin-device"}) + start, offload_rule.str()});
    added_[end] = rewriter_.spell({offload_rule, "end-device"});
  }

  Bindings names_of(const VarDecl& variable, const Text& scope) const {
    const Text name = variable.getNameAsString();
    const auto beside = [&](StringRef stem) {
      return scope + rewriter_.spell({offload_rule, stem}, {{"name", name}});
    };
    return {{"name", scope + name},
            {"pointer", beside("pointer-name")},
            {"first_value", is_managed(variable) ? beside("first-value-name") : scope + name}};
  }

  const ParsedUnit& unit_;
  Model model_;
  Rewriter& rewriter_;
  llvm::DenseSet<const VarDecl*> read_on_device_;
  std::map<Span, Text> added_;
  std::set<std::string> of_libraries_;
  int count_ = 0;
};

}  // namespace

void wrap_shared_variables(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter) {
  std::map<Span, Text> types;  // By the ends of their declarations.
  for (const NamedDecl* declaration : index.declarations) {
    const VarDecl* variable = as_shared(declaration);
    const Span end = variable ? end_of_declaration(unit, *variable) : Span();
    if (!end || types.contains(end)) continue;
    const Span whole = start_of_declaration(unit, *variable).through(end);
    const ArrayRef<Token> tokens = end.file->tokens_in(whole);
    const Token* qualifier =
        llvm::find_if(tokens, [](const Token& token) { return is_shared_qualifier(token.name); });
    if (qualifier == tokens.end()) continue;
    const Text type =
        rewriter.spell({offload_rule, "shared-type"}, {{"number", std::to_string(types.size())}});
    types[end] = type;
    rewriter.remove(qualifier->span, offload_rule);
    rewriter.replace(whole, {offload_rule, "shared"}, {{"type", type}, {"declaration", whole}});
  }
  for (const NameUse& use : index.names) {
    const auto* reference = use.node.get<DeclRefExpr>();
    const VarDecl* variable = reference ? as_shared(reference->getDecl()) : nullptr;
    const auto type = variable ? types.find(end_of_declaration(unit, *variable)) : types.end();
    // The name as it is written, which may be that of an anonymous union's member.
    const Span name = type == types.end() ? Span() : own_span(unit, use.name);
    if (name && name.text() != "union" && !is_shared_qualifier(name.text()))
      rewriter.replace(span_of_name(unit, *reference), {offload_rule, "shared-use"},
                       {{"type", scope_of(*variable) + type->second}, {"name", name.text().str()}});
  }
}

std::string declare_device_variables(const ParsedUnit& unit, const UnitIndex& index,
                                     const Sides& sides, Model model, Rewriter& rewriter) {
  VariableDeclarer declarer(unit, model, rewriter);
  for (const FunctionDecl* function : index.concrete_functions)
    if (!sides.runs_only_on_host(*function) || is_in_block_form(unit, *function))
      for (const Stmt* node : DeviceCode(unit, *function).nodes) {
        const auto* reference = dyn_cast<DeclRefExpr>(node);
        const auto* member = dyn_cast<MemberExpr>(node);
        const ValueDecl* used = reference && !reference->isNonOdrUse() ? reference->getDecl()
                                : member                               ? member->getMemberDecl()
                                                                       : nullptr;
        if (const auto* variable = dyn_cast_or_null<VarDecl>(used))
          declarer.add_use(*variable, reference);
      }
  for (const NamedDecl* declaration : index.declarations)
    if (const auto* variable = dyn_cast<VarDecl>(declaration)) declarer.add_declaration(*variable);
  return declarer.finish();
}

std::string move_static_locals(const ParsedUnit& unit, const UnitIndex& index, const Sides& sides,
                               Rewriter& rewriter) {
  std::string lines;
  llvm::DenseMap<const VarDecl*, std::string> numbers;
  for (const NamedDecl* declaration : index.declarations) {
    const auto* variable = dyn_cast<VarDecl>(declaration);
    const auto* owner = variable && is_changing_static_local(*variable)
                            ? dyn_cast<FunctionDecl>(variable->getDeclContext())
                            : nullptr;
    const auto bytes =
        owner && sides.may_run_on_device(*owner) ? first_bytes_of(*variable) : std::nullopt;
    const Span head =
        bytes ? unit.locator.extent({variable->getBeginLoc(), variable->getLocation()}) : Span();
    if (!head) continue;
    for (const Token& word : head.file->tokens_in(head))
      if (word.name == "static") rewriter.replace(word.span, {offload_rule, "static-on-host"});
    const std::string& number =
        numbers.try_emplace(variable, std::to_string(numbers.size())).first->second;
    const auto size = unit.ast.getTypeSizeInChars(variable->getType()).getQuantity();
    lines += literal_of(rewriter.spell({offload_rule, "static"},
                                       {{"number", number},
                                        {"size", std::to_string(size)},
                                        {"bytes", fmt::format("{}", fmt::join(*bytes, ", "))}})) +
             '\n';
  }
  for (const NameUse& use : index.names) {
    const auto* reference = use.node.get<DeclRefExpr>();
    const auto number = reference && !reference->isNonOdrUse()
                            ? numbers.find(dyn_cast<VarDecl>(reference->getDecl()))
                            : numbers.end();
    if (const Span name = number == numbers.end() ? Span() : span_of_name(unit, *reference))
      rewriter.replace(name, {offload_rule, "static-use"},
                       {{"name", name.text().str()}, {"number", number->second}});
  }
  return lines;
}

bool replaces_global_names(const UnitIndex& index) {
  return llvm::any_of(index.declarations, [](const NamedDecl* declaration) {
    const auto* variable = dyn_cast<VarDecl>(declaration);
    return variable && variable->isFileVarDecl() && (is_managed(*variable) || as_shared(variable));
  });
}

}  // namespace kernport
