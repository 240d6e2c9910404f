// `kernport translate`: what becomes of each file of the tree.
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/GlobPattern.h>

#include "cli/commands.h"
#include "output/build_files/cmake_lists.h"
#include "output/build_files/own_build.h"
#include "output/bundled_runtime.h"
#include "output/derived_store.h"
#include "output/line_map.h"
#include "output/safe_write.h"

namespace kernport {
namespace {

using Kind = OutputEntry::Kind;

constexpr const char* cmake_lists = "CMakeLists.txt";

RuntimeSource runtime_source(const Options& options) {
  return options.runtime == "package" ? RuntimeSource::package : RuntimeSource::copy;
}

void warn(std::string message) {
  print(diagnose({}, Severity::warning, "output.cmake", std::move(message)), llvm::errs());
}

// Only these are the built-in pack's, whatever other rules the translation had.
std::vector<std::string> rules_of_derived_text(llvm::ArrayRef<std::string> disabled) {
  std::vector<std::string> ids;
  for (const char* id : {"atomics.shared", "block.regions", "math.exp-log"})
    if (llvm::any_of(disabled, [&](const std::string& glob) {
          return llvm::cantFail(llvm::GlobPattern::create(glob)).match(id);
        }))
      ids.emplace_back(id);
  return ids;
}

llvm::Expected<int> write_and_warn(const fs::path& folder, const TranslatedTree& tree,
                                   const OutputEntries& entries, const Options& options) {
  auto problems = write_entries(folder, tree.root, entries,
                                options.merge   ? OnEdit::merge
                                : options.force ? OnEdit::overwrite
                                                : OnEdit::stop);
  if (!problems) return problems.takeError();
  int status = done;
  for (const Diagnostic& problem : *problems) {
    print(problem, llvm::errs());
    if (problem.severity == Severity::error) status = has_conflicts;
  }
  DerivedStore store{options.translate.thread_form_only,
                     rules_of_derived_text(options.switches.disabled)};
  std::map<fs::path, const DerivedUnit*> texts;
  for (const TranslatedUnit& unit : tree.units)
    if (unit.derived) {
      store.units[unit.path] = unit.job.flags;
      texts[unit.path] = &*unit.derived;
    }
  if (!texts.empty())
    if (llvm::Error error = write_derived_store(store, texts, tree.root, folder)) return error;
  return status;
}

void warn_of_odd_names(const TranslatedTree& tree, const fs::path& folder) {
  if (!can_hold_cmake_project(folder))
    warn(fmt::format("CMake cannot build in '{}'; move the tree to a plainer path first",
                     folder.native()));
  for (const TranslatedFile& file : tree.files)
    if (!suits_cmake_makefiles(file))
      warn(fmt::format("'{}' includes a file whose name make cannot hold; use cmake -G Ninja",
                       file.new_path.native()));
}

llvm::Error add_runtime(const TranslatedTree& tree, const Options& options,
                        const TranslationSetup& setup, OutputEntries& entries) {
  const fs::path &runtime = setup.resources.runtime, folder = runtime_folder(setup.rules);
  // What an earlier run copied must stay in step with the rest.
  const fs::path earlier = (options.in_place ? tree.root : options.output) / folder;
  auto files = bundled_runtime(runtime, tree, [&](const fs::path& path) {
    std::error_code ignored;
    return options.runtime == "whole" || fs::exists(earlier / path, ignored);
  });
  if (!files) return files.takeError();
  // As text, so that a newer runtime is newer than the objects built from the last one.
  for (auto& [path, text] : *files)
    entries[folder / path] = {.text = std::move(text), .origin = runtime / path};
  // A tree that is translated again in place has no kernels left to name.
  const fs::path names = fs::path("include") / kernel_names_header;
  entries[folder / names] = {
      .text = tree.kernel_names.empty() && options.in_place
                  ? llvm::expectedToOptional(read_file(earlier / names)).value_or("")
                  : kernel_names_text(tree.kernel_names)};
  entries[folder / ".gitattributes"] = {.text = "* linguist-vendored gitlab-generated\n",
                                        .folder_is_whole = true};
  return llvm::Error::success();
}

// A target without the runtime has to spell the edits for itself.
bool ports_own_build(const RuleSet& rules) {
  return rules.pack().uses_runtime ||
         (rules.pack().has_build && rules.find("output.own-cmake")->pack > 0);
}

llvm::Error add_pack_files(const RuleSet& rules, OutputEntries& entries) {
  for (const auto& [name, parts] : rules.pack().files) {
    OutputEntry& entry = entries[(runtime_folder(rules) / name).lexically_normal()];
    std::string& text = entry.text;
    for (const fs::path& part : parts) {
      auto bytes = read_file(part);
      if (!bytes) return bytes.takeError();
      text += (text.empty() ? "" : "\n") + *bytes;
    }
    entry.is_executable = text.starts_with("#!");
  }
  return llvm::Error::success();
}

// A link to a folder stays a link, and still leads to the same files or to their translations.
OutputEntry carried_entry(const fs::path& root, const fs::path& relative) {
  const fs::path path = root / relative;
  std::error_code ignored;
  if (fs::is_regular_file(path, ignored)) return {.kind = Kind::copy, .origin = path};
  if (!fs::is_symlink(path)) return {Kind::folder};
  if (!fs::exists(path, ignored)) return {Kind::link, fs::read_symlink(path)};
  const fs::path target = real_path(path);
  return {Kind::link,
          is_within(target, root) ? target.lexically_relative(path.parent_path()) : target};
}

void add_carried_files(const TranslatedTree& tree, bool has_new_build, OutputEntries& entries) {
  for (const fs::path& path : tree.carried_files) {
    const bool steps_aside = path == cmake_lists && has_new_build;
    const fs::path name = steps_aside ? "CMakeLists.cuda.txt" : path;
    // What a unit reads through a link is written in the link's place.
    const auto next = entries.lower_bound(name);
    if (next != entries.end() && is_within(next->first, name)) continue;
    entries[name] = carried_entry(tree.root, path);
    entries[name].source = tree.root / path;
  }
}

llvm::Expected<int> write_copy(const TranslatedTree& tree,
                               llvm::ArrayRef<TranslatedFile> build_files, const Options& options,
                               OutputEntries entries) {
  std::set<fs::path> inputs;
  const bool has_new_build = entries.contains(cmake_lists);
  for (const TranslatedFile& file : llvm::concat<const TranslatedFile>(tree.files, build_files)) {
    const fs::path source = tree.root / file.old_path;
    entries[file.new_path] = {.text = file.after, .origin = source, .source = source};
    inputs.insert(source);
  }
  for (const fs::path& path : tree.carried_files) inputs.insert(tree.root / path);
  add_carried_files(tree, has_new_build, entries);

  const fs::path folder = real_path(options.output);
  for (const auto& [name, entry] : entries)
    if (folder == tree.root ||
        inputs.contains(real_path((folder / name).parent_path()) / name.filename()))
      return fail("usage", "writing to '{}' would change the input; use --in-place for that",
                  options.output.native());
  return write_and_warn(folder, tree, entries, options);
}

llvm::Expected<int> write_in_place(const TranslatedTree& tree,
                                   llvm::ArrayRef<TranslatedFile> build_files,
                                   const Options& options, OutputEntries entries) {
  std::vector<fs::path> changed, renamed;
  for (const TranslatedFile& file : llvm::concat<const TranslatedFile>(tree.files, build_files)) {
    if (file.is_alias || !file.is_changed()) continue;
    entries[file.new_path] = {Kind::text, file.after, tree.root / file.old_path, true};
    changed.push_back(file.old_path);
    if (file.old_path != file.new_path) renamed.push_back(file.old_path);
  }
  if (!options.force)
    if (llvm::Error error = check_committed(tree.root, changed)) return error;
  auto status = write_and_warn(tree.root, tree, entries, options);
  if (status)
    for (const fs::path& path : renamed) fs::remove(tree.root / path);
  return status;
}

}  // namespace

// A build names its kernel files by their extension, so it cannot follow --rename.
llvm::Expected<std::vector<TranslatedFile>> changed_build_files(const TranslatedTree& tree,
                                                                const Options& options,
                                                                const RuleSet& rules) {
  if (!ports_own_build(rules)) return std::vector<TranslatedFile>();
  auto files = port_own_build(
      tree, rules, rules.pack().uses_runtime ? runtime_source(options) : RuntimeSource::copy);
  if (!files || !options.translate.rename || files->empty()) return files;
  warn("with --rename the project's own build files are not edited; use the new CMake build");
  return std::vector<TranslatedFile>();
}

llvm::Expected<int> translate_command(const TranslatedTree& tree, const Options& options,
                                      const TranslationSetup& setup) {
  auto build_files = changed_build_files(tree, options, setup.rules);
  if (!build_files) return build_files.takeError();

  OutputEntries entries;
  const Pack& pack = setup.rules.pack();
  // Translating a tree again in place changes nothing, and must not forget the original lines.
  const auto is_changed = [](const TranslatedFile& file) { return file.is_changed(); };
  if (pack.uses_runtime && (!options.in_place || llvm::any_of(tree.files, is_changed)))
    entries[line_map_path] = {.text = line_map_text(tree.files)};
  if (pack.uses_runtime && runtime_source(options) == RuntimeSource::copy)
    if (llvm::Error error = add_runtime(tree, options, setup, entries)) return error;
  if (llvm::Error error = add_pack_files(setup.rules, entries)) return error;
  const bool has_own_build = llvm::is_contained(tree.carried_files, cmake_lists);
  if (pack.has_build && (options.translate.rename || !ports_own_build(setup.rules) ||
                         !(has_own_build || (pack.uses_runtime && tree.has_setup())))) {
    if (has_own_build && !ports_own_build(setup.rules) && !options.in_place)
      warn("the project's own build is not ported, and is kept as CMakeLists.cuda.txt");
    const bool is_taken = options.in_place && fs::exists(tree.root / cmake_lists);
    if (is_taken) warn("CMakeLists.txt is kept; the portable build is in CMakeLists.kp.txt");
    const CMakeLists build = make_cmake_lists(tree, setup.rules, runtime_source(options));
    entries[is_taken ? "CMakeLists.kp.txt" : cmake_lists] = {.text = build.text,
                                                             .is_editable = true};
    for (const auto& [link, target] : build.links)
      entries[link] = {.kind = Kind::link, .text = target.text, .source = target.source};
    warn_of_odd_names(tree, options.in_place ? tree.root : real_path(options.output));
  }
  return (options.in_place ? write_in_place : write_copy)(tree, *build_files, options,
                                                          std::move(entries));
}

}  // namespace kernport
