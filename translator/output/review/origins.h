// Which rules made a change to a file.
#pragma once

#include "edit/composer.h"
#include "edit/line_diff.h"
#include "output/tree.h"
#include "rewrite/dialect/repairs.h"

namespace kernport {

std::map<const SourceFile*, std::set<Origin>> find_origins(const Findings& findings,
                                                           const Composition& composition);
// Adds the lines on which a macro was expanded before any edit was made.
void add_expansions(const SourceFile& file, const RepairedLines& repaired,
                    std::set<Origin>& origins);

// The rules that rewrote the changed lines, or else the one that moved them, or else the nearest:
// a diff may place an insertion on the other side of equal lines.
std::set<std::string> rules_of(const TranslatedFile& file, const LineChange& change);

}  // namespace kernport
