// Rules that match with Clang's matcher language. Its headers are slow to compile, so they stay
// behind this one.
#pragma once

#include <functional>

#include "rules/marks.h"

namespace kernport {

struct ParsedUnit;

// A fault in the rule's string `near`, at a column of it counted from 1, or at 0 for the whole.
using PatternFault =
    std::function<void(const std::string& near, const std::string& message, size_t column)>;

std::shared_ptr<const Pattern> compile_pattern(const Rule& rule, const PatternFault& fault);
// Whether a template's hole is a node that the pattern binds, or a range selector over such nodes.
bool binds(const Pattern& pattern, const std::string& hole);

void apply_patterns(const ParsedUnit& unit, const RuleSet& rules, MarkedMatches& matches);

}  // namespace kernport
