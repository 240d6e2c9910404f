#include "rules/marks.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {

void MarkedMatches::merge(const MarkedMatches& other) {
  for (const auto& [conditions, theirs] : other.by_conditions) {
    MarkedMatch& ours = by_conditions[conditions];
    ours.sets.insert(theirs.sets.begin(), theirs.sets.end());
    ours.findings.merge(theirs.findings);
  }
}

// A rule that sets a mark cannot ask for one to be absent, so the order of setting does not matter.
Findings MarkedMatches::settle() const {
  std::set<Mark> marks;
  const auto is_set = [&](const Mark& mark) { return marks.contains(mark); };
  const auto hold = [&](const MarkConditions& conditions) {
    return llvm::all_of(conditions.present, is_set) && llvm::none_of(conditions.absent, is_set);
  };
  for (bool has_grown = true; std::exchange(has_grown, false);)
    for (const auto& [conditions, match] : by_conditions)
      if (hold(conditions))
        for (const Mark& mark : match.sets) has_grown |= marks.insert(mark).second;
  Findings findings;
  for (const auto& [conditions, match] : by_conditions)
    if (hold(conditions)) findings.merge(match.findings);
  return findings;
}

}  // namespace kernport
