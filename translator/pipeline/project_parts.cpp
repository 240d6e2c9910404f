#include "pipeline/project_parts.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>

namespace kernport {
namespace {

std::set<fs::path> submodules(const Project& project) {
  std::set<fs::path> folders;
  for (const fs::path& file : project.contents) {
    if (file.filename() != ".gitmodules") continue;
    const std::string text = llvm::expectedToOptional(read_file(file)).value_or("");
    for (const llvm::StringRef line : llvm::split(text, '\n'))
      if (const auto [key, value] = line.split('='); key.trim() == "path")
        folders.insert(real_path(file.parent_path() / value.trim().str()));
  }
  return folders;
}

bool holds_libraries(const fs::path& folder) {
  std::string name = llvm::StringRef(folder.filename().native()).lower();
  std::erase_if(name, [](char letter) { return !llvm::isAlnum(letter); });
  return llvm::is_contained({"thirdparty", "3rdparty", "external", "externals", "extern", "ext",
                             "vendor", "vendored", "deps", "dependencies", "submodules", "contrib"},
                            name);
}

bool has_licence(const fs::path& folder) {
  std::error_code ignored;
  return llvm::any_of(
      fs::directory_iterator(folder, ignored), [](const fs::directory_entry& entry) {
        const std::string name = llvm::StringRef(entry.path().filename().native()).lower();
        return name.starts_with("licen") || name.starts_with("copying") || name == ".git";
      });
}

}  // namespace

void note_cuda_units(const Project& project, const FailedUnits& failed, Round& round) {
  ProjectFacts& facts = round.facts;
  llvm::SetVector<const SourceFile*> reached;
  for (const fs::path& path : llvm::concat<const fs::path>(project.excluded_sources, failed.units))
    if (const SourceFile* file = round.store.load(path);
        file && language_of(path) == Language::cuda && !facts.active.files.contains(file))
      reached.insert(file);
  if (reached.empty()) return;
  std::multimap<fs::path, fs::path> by_name;
  for (const fs::path& path : project.contents)
    if (is_code(path)) by_name.emplace(path.filename(), path);
  for (const SourceFile* file : facts.active.files)
    by_name.emplace(fs::path(file->path()).filename(), file->path());

  for (size_t i = 0; i < reached.size(); ++i) {
    const SourceFile& file = *reached[i];
    for (const Directive& directive : file.directives()) {
      if (directive.name != "include" || directive.operands.empty()) continue;
      const fs::path
          name = directive.operands.front().span.through(directive.span).text().trim("<>\"").str(),
          beside = real_path(fs::path(file.path()).parent_path() / name);
      for (const auto& [unused, path] : llvm::make_range(by_name.equal_range(name.filename())))
        if (const SourceFile* header =
                round.store.load(fs::exists(beside) ? beside : real_path(path)))
          reached.insert(header);
    }
    if (facts.active.files.contains(&file)) {
      facts.read_as_cuda.insert(&file);
      continue;
    }
    for (const Token& token : file.tokens())
      if (!token.name.empty()) facts.named_as_cuda.emplace(token.name);
  }
  if (facts.read_as_cuda.empty()) facts.named_as_cuda.clear();
  // Its calls cannot gain an argument.
  facts.merged.graph.probed_names.insert(facts.named_as_cuda.begin(), facts.named_as_cuda.end());
}

std::vector<fs::path> find_library_folders(const Project& project, const ProjectFacts& facts) {
  const std::set<fs::path> listed = submodules(project);
  std::set<fs::path> seen, found;
  for (const SourceFile* file : facts.active.files)
    for (fs::path folder = fs::path(file->path()).parent_path();
         folder != facts.root && is_within(folder, facts.root) && seen.insert(folder).second;
         folder = folder.parent_path())
      if (listed.contains(folder) || holds_libraries(folder.parent_path()) || has_licence(folder) ||
          // As in glm/glm.hpp.
          fs::exists(folder / (folder.filename().native() + ".hpp")))
        found.insert(folder);
  return {found.begin(), found.end()};
}

}  // namespace kernport
