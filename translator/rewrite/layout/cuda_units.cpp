// A unit that stays CUDA reads the translation of the headers that it shares with other units.

#include <llvm/ADT/STLExtras.h>

#include "rewrite/project_rewrite.h"

namespace kernport {
namespace {

// Another unit may hold the same instantiation, as a host function.
bool needs_own_copy(const ProjectFacts& facts, Span qualifier) {
  return llvm::any_of(facts.merged.kernels.definitions, [&](const KernelDefinition& kernel) {
    return kernel.whole.contains(qualifier) && !kernel.is_static &&
           !kernel.template_parameters.empty();
  });
}

}  // namespace

void prepare_for_cuda_units(const ProjectFacts& facts, Findings& findings, Rewriter& rewriter) {
  constexpr llvm::StringRef rule = "includes.cuda-units";
  if (!rewriter.rules().pack().uses_runtime || rewriter.rules().is_disabled(rule)) return;
  std::set<const SourceFile*> changed;
  std::vector<Span> qualifiers;
  std::erase_if(findings.edits, [&](const Edit& edit) {
    if (!facts.read_as_cuda.contains(edit.span.file)) return false;
    changed.insert(edit.span.file);
    const llvm::ArrayRef<Token> words = edit.span.file->tokens_in(edit.span);
    const bool drops_qualifier =
        edit.text.empty() && words.size() == 1 && words[0].name == "__global__";
    if (drops_qualifier) qualifiers.push_back(words[0].span);
    return drops_qualifier;
  });
  for (const Span word : qualifiers)
    rewriter.replace(word, {rule, needs_own_copy(facts, word) ? "own-entry" : "entry"});
  for (const SourceFile* file : changed)
    rewriter.insert_line(top_of(*file), -1, rewriter.spell({rule, "include"}), rule);
}

}  // namespace kernport
