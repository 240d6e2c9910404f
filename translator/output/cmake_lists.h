// The build file of a translated tree.
#pragma once

#include <string>

#include "output/tree.h"
#include "rules/rule_set.h"

namespace kernport {

// A program for each unit that has a main(), which shares the other units; a library if none has.
std::string make_cmake_lists(const TranslatedTree& tree, const RuleSet& rules);
// The folder of the tree that holds the copy of the runtime.
fs::path runtime_folder(const RuleSet& rules);

}  // namespace kernport
