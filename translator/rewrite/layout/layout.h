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

}  // namespace kernport
