#include "analysis/arch_arms.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

const Arm* taken_arm(const Conditional& conditional, const PreprocessorRecord& record) {
  for (const Arm& arm : conditional.arms)
    if (record.taken_arms.contains(arm.directive)) return &arm;
  return nullptr;
}

// Whether the pass got as far as the chain, rather than skipping an arm around it.
bool reaches(const Conditional& conditional, const PreprocessorRecord& record) {
  const SourceFile& file = *conditional.lines.file;
  if (!record.files.contains(&file)) return false;
  for (const Conditional& outer : file.conditionals())
    for (const Arm& arm : outer.arms)
      if (arm.body.contains(conditional.lines) && !record.taken_arms.contains(arm.directive))
        return false;
  return true;
}

const std::pair<const std::string, FunctionFacts>* innermost_function(const CallGraph& graph,
                                                                      Span place) {
  const std::pair<const std::string, FunctionFacts>* found = nullptr;
  Span smallest = place.file->whole();
  for (const auto& entry : graph.functions)
    for (const Signature& signature : entry.second.signatures)
      if (signature.body.contains(place) && smallest.contains(signature.body)) {
        found = &entry;
        smallest = signature.body;
      }
  return found;
}

void classify_tests(ArchSplit& split) {
  for (const Arm& arm : split.conditional->arms)
    for (const Token& token : arm.directive->operands) {
      const bool is_arch = token.name == arch_macro;
      split.tests_arch |= is_arch;
      split.tests_other_macros |= !is_arch && !token.name.empty() && token.name != "defined";
      split.tests_value |= token.is(clang::tok::numeric_constant);
    }
}

}  // namespace

bool mentions_arch(const PreprocessorRecord& record) {
  return llvm::any_of(record.files, [](const SourceFile* file) {
    return llvm::any_of(file->tokens(),
                        [](const Token& token) { return token.name == arch_macro; });
  });
}

ArchArms compare_passes(const PreprocessorRecord& host, const PreprocessorRecord& device,
                        const CallGraph& graph) {
  ArchArms arms;
  for (const SourceFile* file : host.files)
    for (const Conditional& conditional : file->conditionals()) {
      ArchSplit split{&conditional, taken_arm(conditional, host), taken_arm(conditional, device)};
      if (split.host_arm == split.device_arm || !reaches(conditional, host) ||
          !reaches(conditional, device))
        continue;
      if (const auto* function = innermost_function(graph, conditional.lines))
        split.function = function->first;
      classify_tests(split);
      arms.splits.push_back(std::move(split));
    }

  const auto is_host_only = [&](Span declaration) {
    return llvm::any_of(arms.splits, [&](const ArchSplit& split) {
      return split.function.empty() && split.host_arm && split.host_arm->body.contains(declaration);
    });
  };
  for (const CallSite& call : graph.calls)
    if (call.caller.space == Space::host && !is_host_only(call.position) &&
        llvm::any_of(graph.functions.at(call.callee).signatures, [&](const Signature& signature) {
          return signature.has_body && is_host_only(signature.name);
        }))
      arms.two_sided_function_uses.push_back(call.position);
  for (const MacroUse& use : host.macro_uses) {
    if (!is_host_only(use.definition->where) || is_host_only(use.span) ||
        use.span.file->directive_at(use.span.begin))
      continue;
    const auto* function = innermost_function(graph, use.span);
    if (function &&
        (function->second.space == Space::host || function->second.space == Space::host_device))
      arms.two_sided_macro_uses.push_back(use);
  }
  return arms;
}

}  // namespace kernport
