// The build file of a translated tree that has no CMakeLists.txt of its own.
#pragma once

#include <string>

#include "output/build_text.h"
#include "output/tree.h"

namespace kernport {

// A program for each unit that has a main(), which shares the other units; a library if none has.
std::string make_cmake_lists(const TranslatedTree& tree, const RuleSet& rules,
                             RuntimeSource runtime);

}  // namespace kernport
