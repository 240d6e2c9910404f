// Reads the project and plans its edits, again each time that a macro in the way was expanded.
#pragma once

#include "edit/composer.h"
#include "pipeline/macro_expansion.h"
#include "pipeline/read_unit.h"
#include "pipeline/translate_options.h"
#include "rewrite/project_rewrite.h"

namespace kernport {

// For each unit.
constexpr size_t most_errors_shown = 20;

// One reading of the project, with the macros that earlier rounds found in the way expanded.
struct Round {
  Round(const MacroExpansions& expansions, const RuleSet& rules)
      : store(expansions.texts,
              [&rules](const std::string& path) { return rules.provider_of(path) != nullptr; }),
        repaired_lines(expansions.repaired_lines) {}

  SourceStore store;
  std::map<std::string, RepairedLines> repaired_lines;  // By path.
  std::vector<std::pair<const CompileJob*, UnitReading>> units;
  ProjectFacts facts;
  std::vector<MacroUse> macro_uses;
  ProjectRewrite rewrite;
  Composition composition;
};

// The units that do not parse. The others are translated without them.
struct FailedUnits {
  std::vector<Diagnostic> errors;
  std::vector<fs::path> units;
  std::set<fs::path> files;  // All that they read.
  // Those that the default build does not use, each with its first error. They are no failure.
  std::map<fs::path, Diagnostic> unused;
};

// The last round. If no unit parses, it has no units and no edits.
std::unique_ptr<Round> run_rounds(Project& project, const TranslateOptions& given,
                                  const TranslationSetup& setup, FailedUnits& failed);

}  // namespace kernport
