// Marks let one rule's match decide another's, in any unit: a rule marks a declaration, and others
// apply only where it is marked, or is not.
#pragma once

#include "rules/findings.h"

namespace kernport {

struct Mark {
  std::string name;
  std::string declaration;  // The same in every unit. Empty where the node names none.

  auto operator<=>(const Mark&) const = default;
};

// What a match comes to if some marks are set and others are not.
struct MarkedMatch {
  std::set<Mark> sets;
  Findings findings;
};

struct MarkConditions {
  std::set<Mark> present, absent;

  auto operator<=>(const MarkConditions&) const = default;
};

struct MarkedMatches {
  std::map<MarkConditions, MarkedMatch> by_conditions;

  void merge(const MarkedMatches& other);
  // The findings whose conditions hold once all marks are set.
  Findings settle() const;
};

}  // namespace kernport
