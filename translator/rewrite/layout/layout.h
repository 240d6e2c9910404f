// Where code lives in the output: which namespace a declaration is in, and which path a file has.
#pragma once

#include "rewrite/project_rewrite.h"

namespace kernport {

// Puts the namespace of each `wrap` rule round the declarations that need it. Gives the files that
// then hold such a declaration, or include one that does.
std::set<const SourceFile*> wrap_declarations(const ProjectFacts& facts,
                                              const std::set<Edit>& edits, Rewriter& rewriter);

// Applies the `move` rules, and makes includes and include guards follow.
Moves move_files(const ProjectFacts& facts, const std::set<const SourceFile*>& wrapped,
                 Rewriter& rewriter);

// Removes what only the units that are left out could use. Gives the lines of the #if chains that
// it has settled.
std::vector<Span> remove_cpu_versions(const ProjectFacts& facts, Rewriter& rewriter);

inline constexpr llvm::StringRef own_names_rule = "names.target-word";

// These two also change the text that the findings have so far.
void respell_own_names(const ProjectFacts& facts, NameChooser& names, Findings& findings,
                       Rewriter& rewriter);
void choose_header_names(const ProjectFacts& facts, const RuleSet& rules, Findings& findings);

}  // namespace kernport
