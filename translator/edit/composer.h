// Turns edits into new files. Edits nest, equal ones merge, and the rest conflict.
#pragma once

#include <map>

#include "rules/findings.h"

namespace kernport {

struct Conflict {
  Span where;
  std::string message;
};

struct Composition {
  std::map<const SourceFile*, std::string> texts;  // Of the files that have edits.
  // For each line of such a text, the source line that it stands for.
  std::map<const SourceFile*, std::vector<unsigned>> source_lines;
  // In a conflict the first edit is applied, so the caller must mark the place or try again.
  std::vector<Conflict> conflicts;
  // The edits that were applied, which point into the findings, and the source that was written as
  // it is. Text that is written twice is listed twice.
  std::vector<const Edit*> applied;
  std::vector<Span> unchanged;
};

// Text that an edit replaces and does not copy is dropped with the edits inside it, but its
// comments and inserted lines are kept.
Composition compose(const Findings& findings, const std::map<std::string, std::string>& names);

}  // namespace kernport
