#include "output/merge.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/Support/FileSystem.h>

#include "project/process.h"

namespace kernport {
namespace {

constexpr const char* edited_label = "your edit";

}  // namespace

bool can_be_merged(llvm::StringRef bytes) { return !bytes.contains('\0'); }

llvm::Expected<std::string> merge_texts(llvm::StringRef edited, llvm::StringRef base,
                                        llvm::StringRef translated) {
  llvm::SmallString<128> name;
  if (const std::error_code error = llvm::sys::fs::createUniqueDirectory("kernport-merge", name))
    return fail("output.unwritable", "cannot make a temporary folder: {}", error.message());
  const fs::path folder = name.c_str();
  const llvm::scope_exit clean_up([&] {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
  });
  for (const auto& [file, text] :
       {std::pair("edited", edited), {"base", base}, {"new", translated}})
    if (llvm::Error error = write_file(folder / file, text)) return error;
  // Its status is the number of conflicts, and it prints only when it fails.
  const Outcome outcome =
      run_command({"git", "merge-file", "-L", edited_label, "-L", "last translation", "-L",
                   "new translation", folder / "edited", folder / "base", folder / "new"});
  auto merged = read_file(folder / "edited");
  if (merged && !outcome.succeeded && (*merged == edited || !find_conflict({}, *merged)))
    return fail("output.conflict", "'--merge' needs git, which says: {}",
                llvm::StringRef(outcome.output).trim());
  return merged;
}

std::optional<Diagnostic> find_conflict(const fs::path& path, const std::string& text) {
  const size_t at = ('\n' + text).find(fmt::format("\n<<<<<<< {}", edited_label));
  if (at == std::string::npos) return std::nullopt;
  const SourceFile file(path, text, text);
  return diagnose({&file, static_cast<unsigned>(at), static_cast<unsigned>(at)}, Severity::error,
                  "output.conflict",
                  "your edit and the new translation change the same lines; choose between them");
}

}  // namespace kernport
