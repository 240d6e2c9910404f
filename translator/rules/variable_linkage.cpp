// Without -rdc each unit has its own device variables, even where their names are the same. On a
// CPU only `static` gives that.

#include <clang/Basic/SourceManager.h>

#include "analysis/unit_index.h"
#include "rules/project_rewrite.h"

namespace kernport {

using namespace clang;

namespace {

bool is_global_device_variable(const VarDecl& variable) {
  const auto* constant = variable.getAttr<CUDAConstantAttr>();
  return variable.isFileVarDecl() && !variable.isStaticDataMember() &&
         (variable.hasAttr<CUDADeviceAttr>() || (constant && !constant->isImplicit()));
}

bool can_be_static(const VarDecl& variable) {
  const auto* linkage = dyn_cast<LinkageSpecDecl>(variable.getLexicalDeclContext());
  return variable.isExternallyVisible() && variable.getStorageClass() == SC_None &&
         !variable.isInline() && !variable.isTemplated() &&
         !isa<VarTemplateSpecializationDecl>(variable) && (!linkage || linkage->hasBraces()) &&
         std::next(variable.redecls_begin()) == variable.redecls_end();
}

// The declaration's first word, unless that is a macro which may stand for more.
Span first_word(const ParsedUnit& unit, const VarDecl& variable) {
  const Span word = unit.locator.position(variable.getBeginLoc());
  return word && (variable.getBeginLoc().isFileID() || word.text().starts_with("__")) ? word
                                                                                      : Span{};
}

// A linker keeps one copy of such a function, which sees the variable of one unit.
bool is_merged_across_units(const ParsedUnit& unit, const FunctionDecl& function) {
  return space_of(function) == Space::device && function.isExternallyVisible() &&
         (function.isInlined() || function.isTemplateInstantiation()) &&
         !function.hasAttr<AlwaysInlineAttr>() &&
         !unit.ast.getSourceManager().isInMainFile(function.getLocation());
}

}  // namespace

void find_device_variables(const ParsedUnit& unit, const UnitIndex& index, UnitFacts& facts) {
  const SourceManager& sources = unit.ast.getSourceManager();
  const SourceFile* main_file = unit.locator.file(sources.getMainFileID());
  for (const NamedDecl* declaration : index.declarations)
    if (const auto* variable = dyn_cast<VarDecl>(declaration);
        variable && is_global_device_variable(*variable) && can_be_static(*variable)) {
      DeviceVariable& known = facts.device_variables[variable->getQualifiedNameAsString()];
      known.first_words.insert(first_word(unit, *variable));
      known.units.insert(main_file);
    }

  for (const FunctionDecl* function : index.concrete_functions)
    if (is_merged_across_units(unit, *function))
      for_each<DeclRefExpr>(function->getBody(), [&](const DeclRefExpr& use) {
        const VarDecl* variable = variable_of(&use);
        if (!variable || !is_global_device_variable(*variable) ||
            variable->getType().isConstant(unit.ast) ||
            sources.isInMainFile(variable->getLocation()) ||
            (variable->isExternallyVisible() && !can_be_static(*variable)))
          return;
        DeviceVariable& known = facts.device_variables[variable->getQualifiedNameAsString()];
        known.merged_uses.insert(unit.locator.position(use.getLocation()));
        known.units.insert(main_file);
      });
}

void rewrite_variable_linkage(const ProjectFacts& facts, Rewriter& rewriter) {
  constexpr StringRef rule = "variables.per-unit";
  for (const auto& [name, variable] : facts.merged.device_variables) {
    if (variable.units.size() < 2 && !facts.merged.is_one_module) continue;
    for (const Span word : variable.first_words)
      if (word)
        rewriter.add({.span = word,
                      .text = rewriter.spell({rule, "static"}, {{"word", word}}),
                      .rule = rule.str()});
    for (const Span use : variable.merged_uses)
      rewriter.report(use, Severity::warning, rule.str(),
                      fmt::format("each unit has its own '{}', but on a CPU they may share one "
                                  "copy of this function; make the function static",
                                  name));
  }
}

}  // namespace kernport
