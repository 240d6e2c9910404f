// The three-way merge of a new translation with the user's edits of the last one.
#pragma once

#include "project/diagnostic.h"
#include "project/paths.h"

namespace kernport {

// Holds what the last run wrote to each file that people edit, under its hash.
inline constexpr const char* base_folder = ".kernport/base";

// Git merges nothing that has a null byte.
bool can_be_merged(llvm::StringRef bytes);
// By `git merge-file`. Conflicts are marked in the result.
llvm::Expected<std::string> merge_texts(llvm::StringRef edited, llvm::StringRef base,
                                        llvm::StringRef translated);
// An error at the first conflict that a merge has marked in the text, if there is one.
std::optional<Diagnostic> find_conflict(const fs::path& path, const std::string& text);

}  // namespace kernport
