// A header may turn assertions off for the device alone, by defining NDEBUG in an arm that only the
// device reads. Both sides get that arm, so the device gets a macro of its own.

#include <llvm/ADT/STLExtras.h>

#include "rewrite/project_rewrite.h"

namespace kernport {
namespace {

constexpr llvm::StringRef assertions_rule = "device.assertions";

// Gives the files that hold such an arm, or include one that does.
std::set<const SourceFile*> rename_in_device_arms(const ProjectFacts& facts, Rewriter& rewriter) {
  std::set<const SourceFile*> files;
  for (const ArchSplit& split : facts.arch.splits) {
    if (!split.function.empty() || !split.device_arm || !sets_ndebug(*split.device_arm)) continue;
    const Span body = split.device_arm->body;
    files.insert(body.file);
    for (const Token& token : body.file->tokens_in(body))
      if (token.name == ndebug_macro) rewriter.replace(token.span, {assertions_rule, "macro"});
  }
  for (size_t before = 0; std::exchange(before, files.size()) != files.size();)
    for (const Inclusion& inclusion : facts.inclusions)
      if (files.contains(inclusion.file)) files.insert(inclusion.name.file);
  return files;
}

}  // namespace

void rewrite_device_assertions(const ProjectFacts& facts, const SignaturePlan& plan,
                               Findings& findings, Rewriter& rewriter) {
  const std::set<const SourceFile*> includers = rename_in_device_arms(facts, rewriter);
  if (includers.empty()) return;
  const CallGraph& graph = facts.merged.graph;
  std::set<Span> renamed;
  std::erase_if(findings.edits, [&](const Edit& edit) {
    if (edit.is_users || edit.span.text() != "assert") return false;
    renamed.insert(edit.span);
    return true;
  });
  for (const SourceFile* file : facts.active.files)
    for (const Token& token : file->tokens()) {
      if (token.name != "assert" && token.name != ndebug_macro) continue;
      const auto* function = innermost_function(graph, token.span);
      const Space space = function ? function->second.space : Space::host;
      const bool has_overloads = function && plan.has_device_overload(function->first);
      const bool is_device = space == Space::device || space == Space::kernel;
      const auto write = [&](llvm::StringRef name) {
        rewriter.add({token.span, rewriter.spell({assertions_rule, name}), assertions_rule.str(),
                      has_overloads ? Side::device : Side::both});
      };
      // A constexpr function runs on both sides, with no qualifier that says so.
      const bool is_assertion = renamed.contains(token.span) ||
                                (space == Space::host_device && includers.contains(file) &&
                                 facts.merged.system_macro_uses.contains(token.span));
      if (token.name == ndebug_macro) {
        if (is_device || has_overloads) write("macro");
      } else if (is_assertion) {
        write(is_device || has_overloads ? "device" : "either-side");
      }
    }
}

}  // namespace kernport
