// The build file of a translated tree that has no CMakeLists.txt of its own.
#pragma once

#include <string>

#include "output/build_files/build_text.h"
#include "output/tree.h"

namespace kernport {

struct CMakeLists {
  struct Link {
    fs::path text;    // What it points at.
    fs::path source;  // The input that this is, or comes from.
  };
  std::string text;
  // Symbolic links, by their paths in the tree, that give plain names to files and folders. CMake,
  // make, Ninja and nvcc each fail at some characters, however those are escaped.
  std::map<fs::path, Link> links;
};

// No link helps where the tree's own folder has such a name.
bool can_hold_cmake_project(const fs::path& folder);

// CMake's Makefiles fail on the second build if an #include spells a name with ';', ':' or '|'.
bool suits_cmake_makefiles(const TranslatedFile& file);

// A program for each unit that has a main(), which shares the other units; a library if none has.
CMakeLists make_cmake_lists(const TranslatedTree& tree, const RuleSet& rules,
                            RuntimeSource runtime);

}  // namespace kernport
