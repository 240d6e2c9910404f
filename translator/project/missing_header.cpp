#include "project/missing_header.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

// The path below the folder as it is really spelled, or else empty.
fs::path find_in_any_case(const fs::path& folder, const fs::path& relative) {
  fs::path found;
  std::error_code ignored;
  for (fs::path part : relative) {
    if (!fs::exists(folder / found / part, ignored))
      for (const fs::directory_entry& entry : fs::directory_iterator(folder / found, ignored))
        if (llvm::StringRef(entry.path().filename().native()).equals_insensitive(part.native()))
          part = entry.path().filename();
    found /= part;
  }
  return fs::is_regular_file(folder / found, ignored) ? found : fs::path();
}

}  // namespace

std::string hint_for_missing_header(llvm::StringRef written, Span where,
                                    llvm::ArrayRef<fs::path> searched) {
  std::string name = written.str();
  llvm::replace(name, '\\', '/');
  std::vector<fs::path> folders = searched;
  if (where) folders.insert(folders.begin(), fs::path(where.file->path()).parent_path());
  for (const fs::path& folder : folders)
    if (const fs::path found = find_in_any_case(folder, fs::path(name).lexically_normal());
        !found.empty() && found != written.str())
      return fmt::format(". It probably means '{}': here {}", found.native(),
                         written.contains('\\')
                             ? "a path is written with forward slashes, and letter case counts"
                             : "letter case counts");
  return {};
}

}  // namespace kernport
