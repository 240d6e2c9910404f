#include "output/derived_store.h"

#include <llvm/ADT/StringExtras.h>

#include <nlohmann/json.hpp>

#include "project/diagnostic.h"

namespace kernport {
namespace {

fs::path record_of(const fs::path& root) { return root / derived_folder / "units.json"; }

// As a host compiler takes them, with the paths that lie in the tree from its root.
std::vector<std::string> words_of(const Flags& flags, const fs::path& root) {
  std::vector<std::string> words = flags.macros;
  const auto add_paths = [&](const char* option, llvm::ArrayRef<fs::path> paths) {
    for (const fs::path& path : paths)
      words.insert(words.end(),
                   {option, is_within(path, root) ? path.lexically_relative(root) : path});
  };
  add_paths("-I", flags.include_dirs);
  add_paths("-isystem", flags.system_include_dirs);
  add_paths("-include", flags.forced_includes);
  if (!flags.standard.empty()) words.push_back("-std=" + flags.standard);
  if (flags.openmp) words.emplace_back("-fopenmp");
  llvm::append_range(words, flags.common_options());
  llvm::append_range(words, flags.parser_only);
  return words;
}

llvm::Error write_changed(const fs::path& path, const std::string& text) {
  return llvm::expectedToOptional(read_file(path)) == text ? llvm::Error::success()
                                                           : write_file(path, text);
}

llvm::Error remove_stored(const fs::path& root, const fs::path& unit) {
  std::error_code error;
  for (const Model model : {Model::cpu, Model::openmp, Model::sycl})
    if (!error) fs::remove(root / stored_text_path(unit, model), error);
  return llvm::errorCodeToError(error);
}

}  // namespace

fs::path stored_text_path(const fs::path& unit, Model model) {
  return derived_folder / unit += model == Model::cpu    ? ".derived"
                                  : model == Model::sycl ? ".sycl.derived"
                                                         : ".openmp.derived";
}

fs::path root_of_store(const fs::path& path) {
  std::error_code ignored;
  for (fs::path folder = path;; folder = folder.parent_path()) {
    if (fs::exists(record_of(folder), ignored)) return folder;
    if (folder == folder.parent_path()) return {};
  }
}

llvm::Expected<DerivedStore> read_derived_store(const fs::path& root) {
  DerivedStore store;
  if (!fs::exists(record_of(root))) return store;
  auto bytes = read_file(record_of(root));
  if (!bytes) return bytes.takeError();
  const auto refuse = [&](llvm::StringRef why) {
    return fail("input.unreadable", "cannot read '{}': {}; delete it to derive with guessed flags",
                display_path(record_of(root)), why);
  };
  try {
    const auto json = nlohmann::json::parse(*bytes);
    if (json.at("version") != derived_store_version) return refuse("it has another version");
    store.thread_form_only = json.at("form") == "thread";
    store.disabled = json.at("disable");
    for (const auto& [key, value] : json.at("units").items()) {
      const fs::path unit = percent_decoded(key);
      if (!unit.is_relative() || llvm::is_contained(unit, ".."))
        return refuse("a unit is outside the tree");
      std::vector<std::string> words = value;
      llvm::transform(words, words.begin(), percent_decoded);
      auto parsed = parse_flags(words, root, Syntax::host);
      if (!parsed) return parsed.takeError();
      store.units[unit] = parsed->flags;
      store.units[unit].parser_only = parsed->unknown;
    }
  } catch (const nlohmann::json::exception& error) {
    return refuse(error.what());
  }
  return store;
}

llvm::Error write_derived_store(DerivedStore store,
                                const std::map<fs::path, const DerivedUnit*>& texts,
                                const fs::path& from, const fs::path& to, Model model) {
  nlohmann::json units = nlohmann::json::object();
  const auto add_unit = [&](const fs::path& unit, const Flags& flags, const fs::path& root) {
    std::vector<std::string> words = words_of(flags, root);
    llvm::transform(words, words.begin(), percent_encoded);
    units[percent_encoded(unit)] = words;
  };
  const auto leads_out = [&](const fs::path& path) {
    return !is_within(real_path(to / path.parent_path()), to);
  };
  const DerivedStore earlier =
      llvm::expectedToOptional(read_derived_store(to)).value_or(DerivedStore());
  for (const auto& [unit, flags] : earlier.units) {
    if (fs::exists(to / unit))
      add_unit(unit, flags, to);
    else if (!leads_out(stored_text_path(unit)))
      if (llvm::Error error = remove_stored(to, unit)) return error;
  }
  for (const auto& [unit, text] : texts) {
    if (leads_out(stored_text_path(unit)))
      return fail("output.unwritable", "a symbolic link leads '{}' out of the output folder",
                  display_path(to / stored_text_path(unit)));
    add_unit(unit, store.units.at(unit), from);
    if (llvm::Error error = text->has_errors ? remove_stored(to, unit)
                                             : write_changed(to / stored_text_path(unit, model),
                                                             text_to_store(*text, from / unit)))
      return error;
  }
  const nlohmann::json record = {{"version", derived_store_version},
                                 {"form", store.thread_form_only ? "thread" : "auto"},
                                 {"disable", store.disabled},
                                 {"units", units}};
  if (llvm::Error error = write_changed(record_of(to), record.dump(2) + '\n')) return error;
  return write_changed(to / derived_folder / ".gitattributes",
                       "* linguist-generated gitlab-generated -text\n");
}

}  // namespace kernport
