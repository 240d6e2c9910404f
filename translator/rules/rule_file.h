// Reads one rule file, and places each fault in it.
#pragma once

#include <vector>

#include "rules/rule_set.h"

namespace kernport {

// `known` holds the rules loaded so far, whose names and templates the file may use or replace.
llvm::Expected<std::vector<Rule>> read_rule_file(const fs::path& path, bool is_users,
                                                 const RuleSet& known);

}  // namespace kernport
