// Files that are not parsed, and that rules edit as text.
#pragma once

#include "output/tree.h"
#include "rules/rule_set.h"

namespace kernport {

bool is_adapted(const RuleSet& rules, const fs::path& path);
std::string adapted_text(const RuleSet& rules, const fs::path& path, const SourceFile& file);

}  // namespace kernport
