// Paths and whole-file reads and writes.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <filesystem>
#include <string>
#include <vector>

namespace kernport {

namespace fs = std::filesystem;

// Absolute, with symbolic links resolved as far as the path exists.
fs::path real_path(const fs::path& path);
bool is_within(const fs::path& path, const fs::path& folder);
// Relative to the working directory if it is below it.
std::string display_path(const fs::path& path);
// The regular files below a folder, sorted, without hidden folders and CMake build folders.
std::vector<fs::path> files_below(const fs::path& folder);

llvm::Expected<std::string> read_file(const fs::path& path);
// The file is replaced whole or not at all. Missing folders are made.
llvm::Error write_file(const fs::path& path, llvm::StringRef bytes);
// A path is bytes and JSON is not, so those outside ASCII are written as in a URL.
std::string percent_encoded(const fs::path& path);
fs::path percent_decoded(llvm::StringRef text);

std::string content_hash(llvm::StringRef bytes);

// Where the rule packs, the parser's CUDA declarations and the runtime are.
struct Resources {
  fs::path rules, declarations, runtime, clang;
  fs::path share;  // The folder that holds the first three, or links to them.
};

Resources find_resources(const char* argv0);

}  // namespace kernport
