#include "project/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/BLAKE3.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

#include <algorithm>

#include "project/diagnostic.h"

namespace kernport {

fs::path real_path(const fs::path& path) {
  std::error_code error;
  const fs::path absolute = fs::absolute(path, error);
  fs::path real = fs::weakly_canonical(absolute, error);
  if (error) real = absolute.lexically_normal();
  return real.has_filename() ? real : real.parent_path();
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

std::string display_path(const fs::path& path) {
  const fs::path here = real_path(".");
  return is_within(path, here) ? path.lexically_relative(here) : path;
}

std::vector<fs::path> files_below(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error, ignored;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::skip_permission_denied, error),
       end;
       !error && entry != end; entry.increment(error)) {
    const fs::path& path = entry->path();
    if (entry->is_regular_file(ignored))
      files.push_back(path);
    else if (path.filename().native().starts_with('.') ||
             fs::exists(path / "CMakeCache.txt", ignored))
      entry.disable_recursion_pending();
  }
  std::sort(files.begin(), files.end());
  return files;
}

llvm::Expected<std::string> read_file(const fs::path& path) {
  const auto buffer = llvm::MemoryBuffer::getFile(path.native());
  if (!buffer)
    return fail("input.unreadable", "cannot read '{}': {}", display_path(path),
                buffer.getError().message());
  return (*buffer)->getBuffer().str();
}

llvm::Error write_file(const fs::path& path, llvm::StringRef bytes) {
  const auto failed = [&](const std::string& cause) {
    return fail("output.unwritable", "cannot write '{}': {}", display_path(path), cause);
  };
  std::error_code error;
  fs::create_directories(fs::absolute(path).parent_path(), error);
  if (error) return failed(error.message());
  llvm::Error result = llvm::writeToOutput(path.native(), [&](llvm::raw_ostream& out) {
    auto& file = static_cast<llvm::raw_fd_ostream&>(out << bytes);
    file.flush();
    const std::error_code cause = file.error();
    file.clear_error();
    return llvm::errorCodeToError(cause);
  });
  return result ? failed(llvm::toString(std::move(result))) : llvm::Error::success();
}

std::string percent_encoded(const fs::path& path) {
  std::string text;
  for (const char c : path.native())
    text += llvm::isPrint(c) && c != '%' ? std::string(1, c)
                                         : '%' + llvm::toHex(llvm::StringRef(&c, 1));
  return text;
}

fs::path percent_decoded(llvm::StringRef text) {
  std::string bytes;
  for (size_t i = 0; i < text.size(); ++i) {
    std::string byte;
    const bool is_escape = text[i] == '%' && llvm::tryGetFromHex(text.substr(i + 1, 2), byte);
    bytes += is_escape ? byte : std::string(1, text[i]);
    if (is_escape) i += 2;
  }
  return bytes;
}

std::string content_hash(llvm::StringRef bytes) {
  return llvm::toHex(llvm::BLAKE3::hash<16>(llvm::arrayRefFromStringRef(bytes)), true);
}

Resources find_resources(const char* argv0) {
  const fs::path program =
      llvm::sys::fs::getMainExecutable(argv0, reinterpret_cast<void*>(&find_resources));
  const fs::path share = program.parent_path().parent_path() / "share" / "kernport";
  return {real_path(share / "rules"), real_path(share / "cuda"), real_path(share / "runtime"),
          KERNPORT_CLANG_RESOURCE_DIR, share};
}

}  // namespace kernport
