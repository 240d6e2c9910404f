#pragma once

#include "analysis/kernels/index_idioms.h"
#include "rules/rule_set.h"

namespace kernport {

// Whether the rules let a helper stand for this expression of a thread's index in the grid.
inline bool may_name_global_index(const ParsedUnit& unit, const RuleSet& rules,
                                  const clang::Expr& index) {
  return !rules.pack().uses_runtime || rules.is_disabled("index.read-order") ||
         has_usual_order(unit, index);
}

}  // namespace kernport
