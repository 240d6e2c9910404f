// A library such as GLM names CUDA only to mark its functions for nvcc, and is plain C++ for any
// other compiler. So it needs no translation, and stays as its makers have published it.

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "rewrite/project_rewrite.h"

namespace kernport {
namespace {

constexpr llvm::StringRef library_rule = "input.library";

bool is_in_function(const ProjectFacts& facts, Span place) {
  return llvm::any_of(
      llvm::make_second_range(facts.merged.graph.functions), [&](const FunctionFacts& function) {
        return llvm::any_of(function.signatures,
                            [&](const Signature& one) { return one.body.contains(place); });
      });
}

// What is outside every #if would not compile as it is. The check of the output finds the rest.
bool is_conditional(Span place) {
  return llvm::any_of(place.file->conditionals(),
                      [&](const Conditional& chain) { return chain.lines.contains(place); });
}

}  // namespace

bool leave_libraries_alone(const ProjectFacts& facts, Findings& findings, Rewriter& rewriter) {
  if (!rewriter.rules().pack().uses_runtime || rewriter.rules().is_disabled(library_rule))
    return false;
  const auto is_listed = [&](llvm::StringRef list, llvm::StringRef id) {
    return llvm::any_of(llvm::split(rewriter.rules().template_of(library_rule, list), '\n'),
                        [&](llvm::StringRef start) { return id.starts_with(start); });
  };
  const auto can_go = [&](const Edit& edit) {
    return is_listed("hints", edit.rule) ||
           (is_listed("guarded", edit.rule) && is_conditional(edit.span) &&
            !is_in_function(facts, edit.span));
  };
  bool leaves_any = false;
  for (const fs::path& folder : facts.library_folders) {
    const auto holds = [&](const SourceFile* file) {
      return file && is_within(file->path(), folder);
    };
    const auto is_inside = [&](const Edit& edit) { return holds(edit.span.file); };
    if (llvm::any_of(llvm::make_first_range(facts.kernel_units), holds) ||
        !llvm::all_of(llvm::make_filter_range(findings.edits, is_inside), can_go) ||
        llvm::any_of(findings.hidden,
                     [&](const Hidden& one) { return holds(one.position.file); }) ||
        llvm::any_of(findings.diagnostics, [&](const Diagnostic& one) {
          return one.severity == Severity::error && is_within(one.file, folder);
        }))
      continue;
    std::erase_if(findings.lines, [&](const InsertedLine& line) { return holds(line.place.file); });
    std::erase_if(findings.diagnostics,
                  [&](const Diagnostic& one) { return is_within(one.file, folder); });
    if (std::erase_if(findings.edits, is_inside) == 0) continue;
    leaves_any = true;
    rewriter.report({}, Severity::note, library_rule.str(),
                    fmt::format("the library in '{}' works as it is, so it is left alone",
                                display_path(folder)));
  }
  return leaves_any;
}

}  // namespace kernport
