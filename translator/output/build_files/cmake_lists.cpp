#include "output/build_files/cmake_lists.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <functional>
#include <set>

namespace kernport {
namespace {

using Words = std::vector<std::string>;

// A bracket argument, in which nothing is special.
std::string bracketed(const std::string& text) {
  std::string fence = "=";
  while (text.find(']' + fence) != std::string::npos) fence += '=';
  return '[' + fence + '[' + text + ']' + fence + ']';
}

std::string arguments(const Words& words) {
  return llvm::join(llvm::map_range(words, cmake_argument), " ");
}

bool is_plain(char c) {
  return llvm::isAlnum(c) || !llvm::isASCII(c) || llvm::StringRef("/._-+ ").contains(c);
}

// Hidden, so that the link is no unit if the tree is translated again.
std::string plain_name(const fs::path& path) {
  std::string name = path.filename();
  std::ranges::replace_if(name, std::not_fn(is_plain), '_');
  return fmt::format(".kp-{}-{}", content_hash(path.native()).substr(0, 6), name);
}

class Writer {
 public:
  Writer(const TranslatedTree& tree, const RuleSet& rules, RuntimeSource runtime)
      : tree_(tree), templates_(rules, "output.cmake", runtime) {
    for (const TranslatedFile& file : tree.files)
      for (fs::path path = tree.root / file.new_path; used_.insert(path).second;)
        path = path.parent_path();
  }

  CMakeLists write() && {
    std::vector<const TranslatedUnit*> mains, others;
    int standard = 17;
    unsigned architecture = 0;
    for (const TranslatedUnit& unit : tree_.units) {
      (unit.has_main ? mains : others).push_back(&unit);
      architecture = std::max(architecture, unit.job.flags.architecture);
      int asked = 0;
      if (!llvm::StringRef(unit.job.standard()).split("++").second.getAsInteger(10, asked) &&
          asked < 98)
        standard = std::max(standard, asked);
    }
    const std::string project =
        target_name(mains.size() == 1 ? mains[0]->path.stem() : tree_.root.filename());
    const Bindings runtime = {{"runtime", templates_.spell("runtime-folder")}};
    put("head", {{"project", project},
                 {"standard", std::to_string(standard)},
                 {"compiler", templates_.spell("compiler", runtime)}});
    if (architecture != 0) put("architecture", {{"number", std::to_string(architecture / 10)}});
    put("runtime", runtime);
    if (mains.size() == 1) {
      llvm::append_range(mains, others);
      add_target("program", project, mains, {});
      return {std::move(text_), std::move(links_)};
    }
    if (!others.empty()) add_target("library", project, others, {});
    for (const TranslatedUnit* unit : mains)
      add_target("program", target_name(unit->path.stem()), {unit},
                 others.empty() ? Words() : Words{project});
    return {std::move(text_), std::move(links_)};
  }

 private:
  void put(const std::string& name, const Bindings& bindings) {
    text_ += templates_.spell(name, bindings) + '\n';
  }

  void put_list(const std::string& name, const std::string& owner, const Words& items) {
    if (!items.empty()) put(name, {{"owner", owner}, {"items", arguments(items)}});
  }

  std::string target_name(std::string name) {
    std::replace_if(
        name.begin(), name.end(), [](char c) { return !llvm::isAlnum(c) && c != '-'; }, '_');
    while (!targets_.insert(name).second) name += "_app";
    return name;
  }

  // The name in the build file of a path, which is absolute or in the tree. A link lies beside what
  // it stands for, so that an #include finds the same neighbours.
  std::string nameable(const fs::path& path, const fs::path& source) {
    if (llvm::all_of(path.native(), is_plain)) return path;
    if (path.is_absolute()) return links_.insert({plain_name(path), {path, source}}).first->first;
    const fs::path folder = path.parent_path(), name = path.filename();
    const fs::path nameable_folder = nameable(folder, tree_.root / folder);
    if (llvm::all_of(name.native(), is_plain)) return nameable_folder / name;
    links_[folder / plain_name(name)] = {name, source};
    return nameable_folder / plain_name(name);
  }

  std::string nameable(const TranslatedUnit& unit) { return nameable(unit.path, unit.job.file); }

  Words paths(const std::vector<fs::path>& absolute, bool in_tree_only) {
    Words words;
    for (const fs::path& path : absolute) {
      const fs::path relative = path.lexically_relative(tree_.root);
      if (used_.contains(path) && in_tree_only)
        words.push_back(nameable(is_within(path, tree_.root) ? relative : path, path));
      else if (!in_tree_only)
        words.push_back(nameable(path, path));
    }
    return words;
  }

  void put_macros(const std::string& scope, const std::string& owner, const Words& macros) {
    Words options, definitions;
    for (const auto [i, macro] : llvm::enumerate(macros)) {
      const auto [name, value] = llvm::StringRef(macro).drop_front(2).split('=');
      const auto has_name = [wanted = name](llvm::StringRef later) {
        return later.drop_front(2).split('=').first == wanted;
      };
      if (llvm::any_of(llvm::drop_begin(macros, i + 1), has_name)) continue;
      if (macro.find_first_of(",;\\$`[]") == std::string::npos)
        options.push_back(macro);
      else
        definitions.push_back((name + " " + value).str());
    }
    put_list(scope + "-options", owner, options);
    for (const std::string& definition : definitions)
      put(scope + "-macro", {{"owner", owner}, {"definition", bracketed(definition)}});
  }

  // Options for one target or, with `scope` "source", for one file.
  void put_flags(const std::string& scope, const std::string& owner, const Flags& flags) {
    put_list(scope + "-includes", owner, paths(flags.include_dirs, true));
    put_macros(scope, owner, flags.macros);
    put_list(scope + "-options", owner, flags.common_options());
    for (const std::string& header : paths(flags.forced_includes, true))
      put_list(scope + "-forced-include", owner, {header});
  }

  void add_target(const std::string& kind, const std::string& target,
                  llvm::ArrayRef<const TranslatedUnit*> units, Words libraries) {
    Words sources, kernel_sources;
    std::map<std::string, Words> sources_by_setting;
    Flags all;
    for (const TranslatedUnit* unit : units) {
      const bool has_kernels = unit->job.language == Language::cuda;
      (has_kernels ? kernel_sources : sources).push_back(nameable(*unit));
      all.append(unit->job.flags);
      if (has_kernels)
        for (const std::string& setting : unit->job.flags.arithmetic_settings())
          sources_by_setting[setting].push_back(kernel_sources.back());
    }
    put(kind, {{"target", target}, {"sources", sources.empty() ? "" : " " + arguments(sources)}});
    put_list("kernel-sources", target, kernel_sources);
    for (const auto& [setting, files] : sources_by_setting) put_list("arithmetic", setting, files);
    if (llvm::all_of(units, [&](auto* unit) { return unit->job.flags == units[0]->job.flags; }))
      put_flags("target", target, units[0]->job.flags);
    else
      for (const TranslatedUnit* unit : units)
        put_flags("source", cmake_argument(nameable(*unit)), unit->job.flags);

    const auto unique = [](Words words) {
      std::set<std::string> seen;
      std::erase_if(words, [&](const std::string& word) { return !seen.insert(word).second; });
      return words;
    };
    put_list("system-includes", target, unique(paths(all.system_include_dirs, false)));
    put_list("library-dirs", target, unique(paths(all.library_dirs, false)));
    for (const std::string& library : all.libraries) libraries.push_back("-l" + library);
    put_list("libraries", target, unique(libraries));
    Words optional;
    for (const OptionalLibrary& library : tree_.optional_libraries)
      if (library.is_used) optional.push_back(library.name);
    put_list("optional-libraries", target, optional);
    if (const std::string names = libraries_for_c(tree_.optional_libraries); !names.empty())
      put("for-c", {{"names", names}});
    if (tree_.uses_openmp) put("openmp", {{"target", target}});
    if (!tree_.uses_openmp && tree_.names_openmp) put_list("no-openmp", target, kernel_sources);
    if (tree_.needs_device_linking || all.separable) put("separable", {{"target", target}});
    put_list("machine", target, unique(all.machine));
    if (!all.optimises_host()) put("plain-host", {{"target", target}});
    if (all.fast_math) put("fast-math", {{"target", target}});
  }

  const TranslatedTree& tree_;
  BuildTemplates templates_;
  std::set<fs::path> used_;  // The files of the tree, and the folders above them.
  std::set<std::string> targets_ = {"",   "all",     "clean",      "help", "install",
                                    "kp", "package", "kp_runtime", "test", "m"};
  std::string text_;
  std::map<fs::path, CMakeLists::Link> links_;
};

}  // namespace

bool can_hold_cmake_project(const fs::path& folder) {
  const llvm::StringRef text = folder.native();
  return text.find_first_of(";\\\n") == llvm::StringRef::npos && !text.contains("$(") &&
         !text.contains("${") && !text.contains("$<");
}

bool suits_cmake_makefiles(const TranslatedFile& file) {
  return llvm::none_of(llvm::split(file.after, '\n'), [](llvm::StringRef line) {
    line = line.ltrim();
    if (!line.consume_front("#")) return false;
    line = line.ltrim();
    if (!line.consume_front("include")) return false;
    line = line.ltrim().substr(1);
    return line.take_front(line.find_first_of("\">")).find_first_of(";:|") != llvm::StringRef::npos;
  });
}

CMakeLists make_cmake_lists(const TranslatedTree& tree, const RuleSet& rules,
                            RuntimeSource runtime) {
  return Writer(tree, rules, runtime).write();
}

}  // namespace kernport
