#include "output/build_files/own_build.h"

#include <llvm/ADT/STLExtras.h>

#include "output/build_files/port_cmake.h"
#include "output/build_files/port_makefile.h"
#include "output/build_files/port_setup.h"
#include "project/makefile.h"
#include "project/torch.h"

namespace kernport {
namespace {

bool is_cmake_lists(const fs::path& path) { return path.filename() == "CMakeLists.txt"; }

// A package file is read by other projects, and a find module may be a copy of CMake's own.
bool is_cmake(const fs::path& path) {
  const std::string name = llvm::StringRef(path.filename().native()).lower();
  return is_cmake_lists(path) || (name.ends_with(".cmake") && !name.ends_with("config.cmake") &&
                                  !name.starts_with("findcuda"));
}

bool is_outermost(const fs::path& path, const std::set<fs::path>& folders_of_its_kind) {
  for (fs::path folder = path.parent_path(); !folder.empty();) {
    folder = folder.parent_path();
    if (folders_of_its_kind.contains(folder)) return false;
  }
  return true;
}

}  // namespace

llvm::Expected<std::vector<TranslatedFile>> port_own_build(const TranslatedTree& tree,
                                                           const RuleSet& rules,
                                                           RuntimeSource runtime) {
  std::vector<TranslatedFile> files;
  std::set<fs::path> changed_folders, cmake_folders, make_folders;
  for (const TranslatedFile& file : tree.files)
    if (file.is_changed())
      for (fs::path folder = file.new_path; !folder.empty();)
        changed_folders.insert(folder = folder.parent_path());
  if (changed_folders.empty()) return files;

  bool has_shared_libraries = false;
  for (const fs::path& path : tree.carried_files) {
    if (!(is_cmake(path) || is_makefile(path) ||
          (rules.pack().uses_runtime && is_torch_setup(tree.root / path)) ||
          tree.make_includes.contains(path)) ||
        tree.excluded_files.contains(path) || fs::is_symlink(tree.root / path) ||
        !fs::is_regular_file(tree.root / path))
      continue;
    auto text = read_file(tree.root / path);
    if (!text) return text.takeError();
    has_shared_libraries |= is_cmake(path) && adds_shared_library(*text);
    if (is_cmake_lists(path)) cmake_folders.insert(path.parent_path());
    if (is_default_makefile(path)) make_folders.insert(path.parent_path());
    files.push_back({path, path, std::move(*text)});
  }

  const bool has_host_cxx = llvm::any_of(tree.units, [](const TranslatedUnit& unit) {
    return unit.job.language == Language::cxx && unit.reads_changed_file;
  });
  const bool uses_torch = rules.pack().uses_runtime && tree.uses_torch();
  const BuildTemplates cmake(rules, "output.own-cmake", runtime),
      make(rules, "output.own-makefile", runtime), setup(rules, "output.own-setup", runtime);
  for (TranslatedFile& file : files) {
    const fs::path &path = file.old_path, folder = path.parent_path();
    const bool outermost = is_cmake(path)
                               ? is_outermost(path, cmake_folders)
                               : is_default_makefile(path) && is_outermost(path, make_folders);
    const bool is_setup = path.extension() == ".py";
    const BuildFileContext context{
        .templates = is_cmake(path) ? cmake
                     : is_setup     ? setup
                                    : make,
        .runtime = (tree.root / runtime_folder(rules)).lexically_relative(tree.root / folder),
        .is_outermost = outermost,
        // An outermost CMake file may sit in a folder of its own, beside the sources.
        .builds_translated_code = changed_folders.contains(folder) ||
                                  (outermost && is_cmake(path) &&
                                   llvm::StringRef(file.before).contains_insensitive("cuda")),
        .host_files_need_cxx17 = has_host_cxx,
        .has_shared_libraries = has_shared_libraries,
        .uses_torch = uses_torch,
        .optional_libraries = tree.optional_libraries};
    file.after = is_cmake(path) ? port_cmake(file.before, is_cmake_lists(path), context)
                 : is_setup     ? port_setup(file.before, context)
                                : port_makefile(file.before, context);
  }
  std::erase_if(files, [](const TranslatedFile& file) { return !file.is_changed(); });
  return files;
}

}  // namespace kernport
