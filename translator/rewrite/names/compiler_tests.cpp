// Tests for the compiler and for what its headers define keep the truth that they have under nvcc.

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "parse/invocation.h"
#include "rewrite/project_rewrite.h"

namespace kernport {
namespace {

bool holds_only_pragmas(const Conditional& conditional) {
  const SourceFile& file = *conditional.lines.file;
  return llvm::all_of(file.tokens_in(conditional.lines), [&](const Token& token) {
    const llvm::StringRef name = token.directive < 0 ? "" : file.directives()[token.directive].name;
    return name == "pragma" || name == "endif" || name.starts_with("if") || name.starts_with("el");
  });
}

// Visits each token of the conditions that the preprocessor reached.
void for_each_tested(const ActiveCode& pass,
                     llvm::function_ref<void(const Token&, const Conditional&)> visit) {
  for (const SourceFile* file : pass.files)
    for (const Conditional& conditional : file->conditionals())
      for (const Arm& arm : conditional.arms)
        for (const Token& token : arm.directive->operands)
          if (!pass.inactive_arm(token.span)) visit(token, conditional);
}

// The arms for Clang were not analysed, and may be meant for Clang as a CUDA compiler.
void keep_clang_arms_off(const ProjectFacts& facts, Rewriter& rewriter) {
  for_each_tested(facts.active_in_cuda, [&](const Token& token, const Conditional& conditional) {
    if (llvm::is_contained(clang_macros, token.name) && token.name != "__CUDA__" &&
        !holds_only_pragmas(conditional))
      rewriter.replace(token.span, {"toolkit.clang-tests", "macro"});
  });
}

bool is_ever_undefined(const ProjectFacts& facts, llvm::StringRef macro) {
  return llvm::any_of(llvm::make_first_range(facts.passes), [&](const PreprocessorRecord* pass) {
    return pass->tested_while_undefined.contains(macro.str());
  });
}

bool is_defined_by_project(const ProjectFacts& facts, llvm::StringRef macro) {
  return llvm::any_of(facts.active.files, [&](const SourceFile* file) {
    return llvm::any_of(file->directives(), [&](const Directive& directive) {
      return directive.name == "define" && !directive.operands.empty() &&
             directive.operands[0].name == macro &&
             !facts.active.inactive_arm(directive.operands[0].span);
    });
  });
}

// The project's arms for HIP expect HIP's names and vector types, which the runtime hides.
void keep_hip_arms_off(const ProjectFacts& facts, Rewriter& rewriter) {
  constexpr llvm::StringRef rule = "toolkit.hip-tests";
  if (rewriter.rules().is_disabled(rule)) return;
  std::set<llvm::StringRef> macros;
  for (const llvm::StringRef macro :
       llvm::split(rewriter.rules().template_of(rule, "tested"), '\n'))
    if (is_ever_undefined(facts, macro) && !is_defined_by_project(facts, macro))
      macros.insert(macro);
  for_each_tested(facts.active, [&](const Token& token, const Conditional&) {
    if (macros.contains(token.name)) rewriter.replace(token.span, {rule, "macro"});
  });
}

bool asks_if_defined(Span name) {
  const Directive* directive = name.file->directive_at(name.begin);
  if (!directive) return false;
  const Token* before = name.file->token_before(name.begin);
  return directive->name.ends_with("ifdef") || directive->name.ends_with("ifndef") ||
         before[before->is(clang::tok::l_paren) ? -1 : 0].name == "defined";
}

// A macro of CUDA's may become a constant, so a test for it asks for the runtime's header instead.
void keep_tests_of_constants(const ProjectFacts& facts, Findings& findings, Rewriter& rewriter) {
  std::vector<Span> tests;
  std::erase_if(findings.edits, [&](const Edit& edit) {
    const bool is_test = !edit.is_users && !edit.text.empty() &&
                         llvm::StringRef(edit.text.pieces[0].text).contains("::") &&
                         asks_if_defined(edit.span);
    if (is_test && !is_ever_undefined(facts, edit.span.text())) tests.push_back(edit.span);
    return is_test;
  });
  const auto rename_as = [&](Span test, llvm::StringRef model) {
    if (const NameRule* entry = rewriter.rules().name(model);
        entry && entry->kind == NameRule::Kind::rename)
      rewriter.add({test, entry->replacement, entry->rule->id});
  };
  for (const Span test : tests) rename_as(test, "__CUDA_RUNTIME_H__");
  // No compiler for a CPU defines this one.
  constexpr llvm::StringRef linked = "__CUDACC_RDC__";
  if (!facts.is_separable || is_ever_undefined(facts, linked)) return;
  for (const SourceFile* file : facts.active_in_cuda.files)
    for (const Directive& directive : file->directives())
      for (const Token& token : directive.operands)
        if (token.name == linked) rename_as(token.span, "__CUDACC__");
}

// The runtime's version is always defined, so it will not do where the driver's was not.
void follow_driver_header(const ProjectFacts& facts, Findings& findings, Rewriter& rewriter) {
  constexpr llvm::StringRef rule = "toolkit.driver-version";
  const std::string macro = "CUDA_VERSION";
  const NameRule* entry = rewriter.rules().name(macro);
  if (!entry || entry->kind != NameRule::Kind::rename || entry->rule->is_users ||
      !is_ever_undefined(facts, macro))
    return;
  std::vector<Span> uses;
  std::erase_if(findings.edits, [&](const Edit& edit) {
    const bool is_use = edit.rule == entry->rule->id && edit.span.text() == macro;
    if (is_use) uses.push_back(edit.span);
    return is_use;
  });
  for (const Span use : uses) rewriter.replace(use, {rule, "macro"});
  const std::string& headers = rewriter.rules().template_of(rule, "headers");
  for (const Inclusion& inclusion : facts.inclusions)
    if (!inclusion.is_user_file &&
        llvm::is_contained(llvm::split(headers, '\n'), inclusion.written))
      rewriter.insert_line(inclusion.name, 0,
                           rewriter.spell({rule, "definition"}, {{"version", entry->replacement}}),
                           rule);
}

}  // namespace

void rewrite_compiler_tests(const ProjectFacts& facts, Findings& findings, Rewriter& rewriter) {
  keep_clang_arms_off(facts, rewriter);
  keep_hip_arms_off(facts, rewriter);
  keep_tests_of_constants(facts, findings, rewriter);
  follow_driver_header(facts, findings, rewriter);
}

}  // namespace kernport
