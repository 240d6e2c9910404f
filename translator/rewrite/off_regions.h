// Keeps the rest of the code consistent with what lies between `// kernport off` and
// `// kernport on`, which no edit touches.
#pragma once

#include "rewrite/unit_rewrite.h"

namespace kernport {

// A function that is declared or called in such a region keeps its signature, and a kernel that is
// declared there keeps its launches.
void respect_off_regions(const RuleSet& rules, UnitFacts& facts);

}  // namespace kernport
