#include "analysis/kernels/module_facts.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/ODRHash.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

#include "analysis/core/host_calls.h"
#include "analysis/core/host_function.h"
#include "analysis/core/unit_index.h"

namespace kernport {

using namespace clang;

namespace {

bool is_global_device_variable(const VarDecl& variable) {
  const auto* constant = variable.getAttr<CUDAConstantAttr>();
  return variable.isFileVarDecl() && !variable.isStaticDataMember() &&
         !variable.hasAttr<CUDASharedAttr>() &&
         (variable.hasAttr<CUDADeviceAttr>() || (constant && !constant->isImplicit()));
}

bool is_in_unbraced_linkage(const Decl& declaration) {
  const auto* linkage = dyn_cast<LinkageSpecDecl>(declaration.getLexicalDeclContext());
  return linkage && !linkage->hasBraces();
}

bool can_be_static(const VarDecl& variable) {
  return variable.isExternallyVisible() && variable.getStorageClass() == SC_None &&
         !variable.isInline() && !variable.isTemplated() &&
         !isa<VarTemplateSpecializationDecl>(variable) && !is_in_unbraced_linkage(variable) &&
         std::next(variable.redecls_begin()) == variable.redecls_end();
}

bool can_be_static(const FunctionDecl& function) {
  const FunctionTemplateDecl* described = function.getDescribedFunctionTemplate();
  return !isa<CXXMethodDecl>(function) && function.getStorageClass() == SC_None &&
         !function.getQualifier() && !is_in_unbraced_linkage(function) &&
         function.getLexicalDeclContext()->getRedeclContext()->isFileContext() &&
         !isTemplateExplicitInstantiationOrSpecialization(
             function.getTemplateSpecializationKind()) &&
         (!described || llvm::none_of(described->specializations(), [](const FunctionDecl* one) {
           return isTemplateExplicitInstantiationOrSpecialization(
               one->getTemplateSpecializationKind());
         }));
}

// The declaration's first word, unless that is a macro which may stand for more.
Span first_word(const ParsedUnit& unit, const DeclaratorDecl& declaration) {
  const SourceLocation start = declaration.getInnerLocStart();
  const Span word = unit.locator.position(start);
  if (start.isFileID() || !word || word.text().starts_with("__")) return word;
  if (isa<VarDecl>(declaration)) return {};
  if (declaration.getLocation().isFileID() &&
      Lexer::isAtStartOfMacroExpansion(start, unit.ast.getSourceManager(), unit.ast.getLangOpts()))
    return word;
  return unit.locator.span_in(unit.locator.frame(declaration.getLocation()), start);
}

size_t hash_of(const Stmt* code) {
  ODRHash hash;
  if (code) hash.AddStmt(code);
  return hash.CalculateHash();
}

class ModuleReader {
 public:
  ModuleReader(const ParsedUnit& unit, ModuleFacts& facts)
      : unit_(unit),
        facts_(facts),
        main_file_(unit.locator.file(unit.ast.getSourceManager().getMainFileID())) {}

  void add(const VarDecl& variable) {
    const bool is_global = is_global_device_variable(variable);
    if (is_global && can_be_static(variable)) {
      DeviceVariable& known = facts_.variables[variable.getQualifiedNameAsString()];
      known.first_words.insert(first_word(unit_, variable));
      known.units.insert(main_file_);
    }
    const auto* owner = dyn_cast<FunctionDecl>(variable.getDeclContext());
    if ((is_global ||
         (is_changing_static_local(variable) && owner && space_of(*owner) != Space::host)) &&
        variable.isThisDeclarationADefinition() && !variable.getType().isConstant(unit_.ast) &&
        !variable.isTemplated())
      add_reset_variable(variable, owner && space_of(*owner) == Space::host_device);
  }

  void add(const FunctionDecl& function) {
    if (function.isImplicit() || function.isDefaulted() || space_of(function) == Space::host ||
        function.getParentFunctionOrMethod() || isLambdaCallOperator(&function) ||
        !unit_.locator.is_user(function.getLocation()))
      return;
    DeviceFunction& known = facts_.functions[key_of(unit_, function)];
    const bool is_written = &pattern_of(function) == &function;
    if (is_written) {
      known.first_words.insert(first_word(unit_, function));
      known.can_be_static &= can_be_static(function);
    }
    if (!function.doesThisDeclarationHaveABody()) return;
    size_t meaning = 0;
    for (const Stmt* code : code_of(function)) {
      meaning = llvm::hash_combine(meaning, is_written ? hash_of(code) : 0);
      for_each<DeclRefExpr>(code, [&](const DeclRefExpr& use) {
        meaning = llvm::hash_combine(meaning, note_use(*use.getDecl(), known));
      });
    }
    // Units may instantiate a template differently, and still mean the same by it.
    if (!is_written) return;
    known.meanings[main_file_].insert(meaning);
    known.position = unit_.locator.position(function.getLocation());
    known.is_external |= function.isExternallyVisible();
    known.is_mergeable |= function.isInlined() || function.isTemplated();
    known.is_in_main_file |= known.position.file == main_file_;
  }

 private:
  // Gives a hash of what the name means, if each unit has its own.
  size_t note_use(const ValueDecl& used, DeviceFunction& function) {
    const auto* variable = dyn_cast<VarDecl>(&used);
    if (!unit_.locator.is_user(used.getLocation()) || (variable && variable->hasLocalStorage()))
      return 0;
    if (variable && is_global_device_variable(*variable)) {
      if (can_be_static(*variable)) function.variables.insert(variable->getQualifiedNameAsString());
      function.names_own_variable |=
          !variable->isExternallyVisible() && !variable->getType().isConstant(unit_.ast);
    }
    function.has_static_local |= variable && is_changing_static_local(*variable);
    if (const auto* enumerator = dyn_cast<EnumConstantDecl>(&used))
      return llvm::hash_value(enumerator->getInitVal());
    if (used.isExternallyVisible()) return 0;
    if (variable && variable->isUsableInConstantExpressions(unit_.ast) && variable->hasInit() &&
        !variable->getInit()->isValueDependent())
      if (const APValue* value = variable->evaluateValue(); value && value->isInt())
        return llvm::hash_value(value->getInt());
    const auto [entry, is_new] = hashes_.try_emplace(&used);
    if (is_new) entry->second = hash_of(variable ? variable->getInit() : used.getBody());
    return entry->second;
  }

  void add_reset_variable(const VarDecl& variable, bool has_host_copy) {
    const Locator& locator = unit_.locator;
    const auto* construction = dyn_cast_or_null<CXXConstructExpr>(variable.getInit());
    ResetVariable found{locator.position(variable.getLocation()),
                        {},
                        {},
                        !variable.hasInit() || (construction && construction->getNumArgs() == 0 &&
                                                construction->getConstructor()->isTrivial()),
                        has_host_copy};
    const Span text = locator.span(variable.getSourceRange());
    if (text && !variable.getQualifier() && !isa<VarTemplateSpecializationDecl>(variable)) {
      found.name = locator.span_in(locator.frame(variable.getLocation()), variable.getLocation());
      const Directive* directive = text.file->directive_at(text.begin);
      const unsigned end = directive ? directive->span.end : text.file->whole().end;
      const auto rest = text.file->tokens_in({text.file, text.end, end});
      const Token* last = llvm::find_if(rest, [](const Token& t) { return t.is(tok::semi); });
      if (last != rest.end() && text.contains(found.name)) found.semicolon = last->span;
    }
    facts_.reset_variables.insert(found);
  }

  const ParsedUnit& unit_;
  ModuleFacts& facts_;
  const SourceFile* main_file_;
  llvm::DenseMap<const ValueDecl*, size_t> hashes_;
};

bool works_after_reset(const ParsedUnit& unit, const FunctionDecl& definition) {
  using Step = HostFunction::Step;
  return find_node(definition.getBody(), [&](const Stmt* reset) {
    if (!llvm::is_contained({"cudaDeviceReset", "cudaThreadExit"}, api_name(unit, reset)))
      return false;
    HostEffects effects(unit);
    return HostFunction(unit, definition).reaches(reset, [&](const Stmt* node) {
      const bool works = node
                             ? isa<CallExpr, CXXConstructExpr>(node) && effects.of(node).queues_work
                             : !definition.isMain();
      return works ? Step::found : Step::go_on;
    });
  });
}

}  // namespace

void ModuleFacts::merge(const ModuleFacts& other) {
  for (const auto& [name, theirs] : other.variables) {
    DeviceVariable& ours = variables[name];
    ours.units.insert(theirs.units.begin(), theirs.units.end());
    ours.first_words.insert(theirs.first_words.begin(), theirs.first_words.end());
  }
  for (const auto& [key, theirs] : other.functions) {
    DeviceFunction& ours = functions[key];
    for (const auto& [unit, hashes] : theirs.meanings)
      ours.meanings[unit].insert(hashes.begin(), hashes.end());
    ours.variables.insert(theirs.variables.begin(), theirs.variables.end());
    ours.first_words.insert(theirs.first_words.begin(), theirs.first_words.end());
    ours.names_own_variable |= theirs.names_own_variable;
    ours.has_static_local |= theirs.has_static_local;
    ours.is_external |= theirs.is_external;
    ours.is_mergeable |= theirs.is_mergeable;
    ours.can_be_static &= theirs.can_be_static;
    ours.is_in_main_file |= theirs.is_in_main_file;
    if (theirs.position) ours.position = theirs.position;
  }
  reset_variables.insert(other.reset_variables.begin(), other.reset_variables.end());
  works_after_reset |= other.works_after_reset;
}

ModuleFacts find_module_facts(const ParsedUnit& unit, const UnitIndex& index) {
  ModuleFacts facts;
  ModuleReader reader(unit, facts);
  for (const NamedDecl* declaration : index.declarations)
    if (const auto* variable = dyn_cast<VarDecl>(declaration)) reader.add(*variable);
  if (unit.ast.getLangOpts().CUDA)
    for (const FunctionDecl* function : index.functions) reader.add(*function);
  facts.works_after_reset = llvm::any_of(
      index.concrete_functions,
      [&](const FunctionDecl* function) { return works_after_reset(unit, *function); });
  return facts;
}

}  // namespace kernport
