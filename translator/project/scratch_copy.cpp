#include "project/scratch_copy.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>

#include "project/cache.h"
#include "project/diagnostic.h"
#include "project/manifest.h"

namespace kernport {

bool is_passed_over(const fs::path& path) {
  std::error_code ignored;
  return llvm::is_contained({".git", ".hg", ".svn", ".cache", ".kernport", ".kp-build"},
                            path.filename().native()) ||
         (fs::exists(path / "CMakeCache.txt", ignored) &&
          !fs::exists(path / "CMakeLists.txt", ignored)) ||
         path.filename() == "CMakeFiles" || path.filename() == "CMakeCache.txt" ||
         (fs::exists(path / "include/kp/detail/config.hpp", ignored) &&
          fs::exists(path / "backends", ignored)) ||
         is_output_folder(path);
}

llvm::Expected<std::unique_ptr<ScratchCopy>> ScratchCopy::make(const fs::path& root,
                                                               uintmax_t largest_file) {
  auto scratch = std::make_unique<ScratchCopy>(root);
  llvm::SmallString<128> folder;
  if (const std::error_code error = llvm::sys::fs::createUniqueDirectory("kernport-build", folder))
    return fail("input.build", "cannot make a temporary folder: {}", error.message());
  scratch->folder_ = real_path(folder.c_str());
  if (llvm::Error error = scratch->copy_files(largest_file)) return error;
  return scratch;
}

ScratchCopy::~ScratchCopy() {
  std::error_code ignored;
  if (!folder_.empty()) fs::remove_all(folder_, ignored);
}

llvm::Error ScratchCopy::copy_files(uintmax_t largest_file) const {
  const auto now = fs::file_time_type::clock::now();
  fs::create_directories(copy());
  for (fs::recursive_directory_iterator entry(root_, fs::directory_options::skip_permission_denied),
       end;
       entry != end; ++entry) {
    const fs::path &from = entry->path(), to = copy() / from.lexically_relative(root_);
    std::error_code error;
    if (is_passed_over(from) || from == folder_) {
      entry.disable_recursion_pending();
    } else if (entry->is_symlink() && is_within(real_path(from), root_)) {
      fs::create_symlink(real_path(from).lexically_relative(from.parent_path()), to, error);
    } else if (entry->is_regular_file()) {
      if (entry->file_size() <= largest_file || is_code(from))
        fs::copy_file(from, to, error);
      else if (llvm::Error failure = write_file(to, ""))
        return failure;
      if (!error) fs::permissions(to, fs::perms::owner_write, fs::perm_options::add, error);
      if (!error) fs::last_write_time(to, is_code(from) ? now : now - std::chrono::hours(1), error);
    } else if (entry->is_symlink()) {
      fs::create_symlink(real_path(from), to, error);
    } else if (entry->is_directory()) {
      fs::create_directory(to, error);
    }
    if (error)
      return fail("input.build", "cannot copy '{}' to a temporary folder: {}", display_path(from),
                  error.message());
  }
  return llvm::Error::success();
}

llvm::Expected<fs::path> ScratchCopy::keep_generated() const {
  std::map<fs::path, std::string> made;
  std::string key = "generated";
  for (fs::recursive_directory_iterator
           entry(folder_ / "copy", fs::directory_options::skip_permission_denied),
       end;
       entry != end; ++entry) {
    const fs::path &path = entry->path(), original = root_ / path.lexically_relative(copy());
    if (path.filename() == "CMakeFiles") entry.disable_recursion_pending();
    if (!is_code(path) || entry->is_symlink() || !entry->is_regular_file()) continue;
    auto bytes = read_file(path);
    if (!bytes) return bytes.takeError();
    if (is_within(path, copy()) && fs::exists(original) &&
        !is_passed_over(original.parent_path())) {
      if (llvm::expectedToOptional(read_file(original)) != *bytes)
        return fail("input.build", "the build rewrites '{}'; run that step in the project first",
                    display_path(original));
      continue;
    }
    const fs::path name = path.lexically_relative(folder_ / "copy");
    key += content_hash(name.native()) + content_hash(*bytes);
    made[name] = std::move(*bytes);
  }
  if (made.empty()) return fs::path();
  return cached(key, "generated", [&](const fs::path& kept) -> llvm::Error {
    for (const auto& [name, bytes] : made)
      if (llvm::Error error = write_file(kept / name, bytes)) return error;
    return llvm::Error::success();
  });
}

Flags ScratchCopy::in_original(Flags flags, const fs::path& source,
                               const fs::path& generated) const {
  const auto kept = [&](const fs::path& path) {
    const fs::path place = generated / path.lexically_relative(folder_ / "copy");
    return !generated.empty() && is_within(path, folder_) && fs::exists(place) ? place : fs::path();
  };
  std::vector<fs::path> made = {kept(source.parent_path())};
  for (const fs::path& dir :
       llvm::concat<const fs::path>(flags.include_dirs, flags.system_include_dirs))
    made.push_back(kept(dir));
  for (auto* paths : {&flags.include_dirs, &flags.system_include_dirs, &flags.library_dirs,
                      &flags.forced_includes})
    for (fs::path& path : *paths) {
      if (!is_within(path, folder_)) continue;
      const fs::path original = real_path(root_ / path.lexically_relative(copy()));
      path = fs::exists(original) && !is_passed_over(original) ? original
             : paths == &flags.forced_includes                 ? kept(path)
                                                               : "";
    }
  llvm::append_range(flags.system_include_dirs, made);
  for (auto* paths : {&flags.include_dirs, &flags.system_include_dirs, &flags.library_dirs,
                      &flags.forced_includes})
    std::erase(*paths, fs::path());
  for (std::string& macro : flags.macros)
    macro = llvm::join(llvm::split(macro, copy().native()), root_.native());
  return flags;
}

llvm::Expected<CompileDatabase> ScratchCopy::in_original(const CompileDatabase& database) const {
  auto generated = keep_generated();
  if (!generated) return generated.takeError();
  CompileDatabase result;
  for (const auto& [file, ways] : database.units) {
    const fs::path original =
        is_within(file, copy()) ? real_path(root_ / file.lexically_relative(copy())) : file;
    if (!is_within(original, folder_) && fs::exists(original))
      for (const Flags& flags : ways)
        add_way(in_original(flags, file, *generated), result.units[original]);
    // CMake's trials of the compiler are gone, or in its own folders.
    else if (language_of(file) == Language::cuda && fs::exists(file) &&
             !llvm::is_contained(file, "CMakeFiles"))
      result.generated_units.insert(original);
  }
  return result;
}

}  // namespace kernport
