// The folder of a tree that holds its derived texts, with a record of how they were derived.
#pragma once

#include "derive/derived_text.h"

namespace kernport {

inline constexpr int derived_store_version = 1;
inline constexpr const char* derived_folder = ".kernport/derived";

// Both paths are from the tree's root.
fs::path stored_text_path(const fs::path& unit, Model model = Model::cpu);

struct DerivedStore {
  bool thread_form_only = false;
  std::vector<std::string> disabled;  // Ids of rules, or globs of them.
  std::map<fs::path, Flags> units;    // By their paths from the root. Their flags have whole paths.
};

// Empty if the tree has none.
llvm::Expected<DerivedStore> read_derived_store(const fs::path& root);
// The nearest folder at or above `path` that has a store, or else empty.
fs::path root_of_store(const fs::path& path);

// The texts are of the units at `from`, and the store is written below `to`. Those of other units
// stay as long as their sources do.
llvm::Error write_derived_store(DerivedStore store,
                                const std::map<fs::path, const DerivedUnit*>& texts,
                                const fs::path& from, const fs::path& to, Model model = Model::cpu);

}  // namespace kernport
