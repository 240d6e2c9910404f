// Starts a target's library before the program first needs it, and so ends it after the last use.

#include "rewrite/project_rewrite.h"

namespace kernport {

void rewrite_start_up(const ProjectFacts& facts, Rewriter& rewriter) {
  constexpr llvm::StringRef rule = "program.start-up";
  if (!rewriter.rules().has(Capability::start_up) || rewriter.rules().is_disabled(rule)) return;
  const auto include = [&](const SourceFile& file, llvm::StringRef header) {
    rewriter.insert_line(top_of(file), 1, rewriter.spell({rule, header}), rule);
  };
  const auto can_start = [&](Span brace) {
    return brace.text() == "{" && !is_off(brace) && !facts.active_in_c.contains(brace);
  };
  const StartUpFacts& found = facts.merged.start_up;
  if (found.early_units.empty() && llvm::all_of(found.main_braces, can_start)) {
    for (const Span brace : found.main_braces) {
      rewriter.replace(brace, {rule, "main"}, {{"brace", brace}});
      if (!facts.kernel_units.contains(brace.file)) include(*brace.file, "include");
    }
    return;
  }
  // Units are initialised in any order, so each that may be the first asks for the library.
  std::set<const SourceFile*> units = found.early_units;
  for (const auto& [file, overloaded] : facts.kernel_units) units.insert(file);
  for (const SourceFile* file : units) include(*file, "include-early");
}

}  // namespace kernport
