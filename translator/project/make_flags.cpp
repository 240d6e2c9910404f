#include "project/make_flags.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

bool is_compiler(const fs::path& word) {
  const std::string name = word.filename();
  return llvm::any_of(std::array{"cc", "++", "clang", "cxx"},
                      [&](const char* part) { return name.find(part) != std::string::npos; });
}

struct CompilerCall {
  ParsedFlags parsed;
  bool is_nvcc, links;
};

std::vector<CompilerCall> compiler_calls(const MakefileFacts& makefile) {
  std::vector<CompilerCall> calls;
  for (const std::vector<std::string>& words : makefile.commands) {
    if (words.empty() || !is_compiler(words.front())) continue;
    auto parsed = parse_flags(words, makefile.folder);
    if (!parsed) {
      llvm::consumeError(parsed.takeError());
      continue;
    }
    const bool compiles_only = llvm::is_contained(words, "-c") || llvm::is_contained(words, "-dc");
    calls.push_back({std::move(*parsed), words.front().ends_with("nvcc"), !compiles_only});
  }
  return calls;
}

}  // namespace

void MakeFlags::add(const MakefileFacts& makefile) {
  std::error_code ignored;
  std::vector<CompilerCall> calls = compiler_calls(makefile);
  const auto link = llvm::find_if(calls, [](const CompilerCall& call) { return call.links; });
  // A library in a folder of its own may be one that only this Makefile can build.
  std::vector<std::string> libraries;
  if (link != calls.end() && llvm::none_of(link->parsed.flags.library_dirs,
                                           [&](auto& dir) { return fs::exists(dir, ignored); }))
    libraries = link->parsed.flags.libraries;

  for (CompilerCall& call : calls) {
    Flags& flags = call.parsed.flags;
    flags.libraries = libraries;
    flags.library_dirs.clear();
    std::erase_if(flags.include_dirs, [&](auto& dir) { return !fs::exists(dir, ignored); });
    std::vector<fs::path> sources;
    for (const fs::path word : call.parsed.unknown) {
      if (!language_of(word)) continue;
      const fs::path path = real_path(makefile.folder / word);
      if (word.native().find('%') != std::string::npos)
        by_folder_and_extension_.try_emplace({makefile.folder, word.extension()}, flags);
      else if (fs::is_regular_file(path, ignored))
        sources.push_back(path);
    }
    // A later command for the same file is another configuration, such as a debug build.
    if (llvm::none_of(sources, [&](const fs::path& path) { return by_file_.contains(path); }))
      default_sources_.insert(sources.begin(), sources.end());
    for (const fs::path& path : sources) by_file_.try_emplace(path, flags);
  }
  for (const CompilerCall& call : calls)
    if (call.is_nvcc)
      by_folder_and_extension_.try_emplace({makefile.folder, ".cu"}, call.parsed.flags);
}

Flags MakeFlags::flags_for(const fs::path& source) const {
  if (const auto found = by_file_.find(source); found != by_file_.end()) return found->second;
  for (fs::path folder = source; folder.has_relative_path();) {
    folder = folder.parent_path();
    auto found = by_folder_and_extension_.find({folder, source.extension()});
    if (found == by_folder_and_extension_.end() && language_of(source) == Language::cuda)
      found = by_folder_and_extension_.find({folder, ".cu"});
    if (found != by_folder_and_extension_.end()) return found->second;
  }
  return {};
}

}  // namespace kernport
