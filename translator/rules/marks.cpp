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

// A rule that sets a mark sees another as absent unless a rule that asks for no marks sets it. So
// the order of setting does not matter.
Findings MarkedMatches::settle() const {
  const auto unconditional = by_conditions.find({});
  const std::set<Mark> first =
      unconditional == by_conditions.end() ? std::set<Mark>() : unconditional->second.sets;
  std::set<Mark> marks = first;
  const auto hold = [&](const MarkConditions& conditions, const std::set<Mark>& known) {
    return llvm::all_of(conditions.present, [&](auto& mark) { return marks.contains(mark); }) &&
           llvm::none_of(conditions.absent, [&](auto& mark) { return known.contains(mark); });
  };
  for (bool has_grown = true; std::exchange(has_grown, false);)
    for (const auto& [conditions, match] : by_conditions)
      if (hold(conditions, first))
        for (const Mark& mark : match.sets) has_grown |= marks.insert(mark).second;
  Findings findings;
  for (const auto& [conditions, match] : by_conditions)
    if (hold(conditions, marks)) findings.merge(match.findings);
  return findings;
}

}  // namespace kernport
