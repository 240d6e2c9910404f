#include "project/make_flags.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {

void MakeFlags::add(const MakefileFacts& makefile) {
  std::error_code ignored;
  std::vector<CompilerCall> calls;
  for (const BuildCommand& command : makefile.commands)
    if (std::optional<CompilerCall> call = compiler_call(command))
      calls.push_back(std::move(*call));
  const auto link = llvm::find_if(calls, [](const CompilerCall& call) { return call.links; });
  // A library in a folder of its own may be one that only this Makefile can build.
  std::vector<std::string> libraries;
  if (link != calls.end() &&
      llvm::none_of(link->flags.library_dirs, [&](auto& dir) { return fs::exists(dir, ignored); }))
    libraries = link->flags.libraries;

  for (CompilerCall& call : calls) {
    Flags& flags = call.flags;
    flags.libraries = libraries;
    flags.library_dirs.clear();
    std::erase_if(flags.include_dirs, [&](auto& dir) { return !fs::exists(dir, ignored); });
    // The runtime's own lines run commands, for options that change no source's meaning.
    call.is_unsure &= !makefile.is_ported();
    std::vector<fs::path> sources;
    for (const fs::path& path : call.sources) {
      if (path.lexically_relative(makefile.folder).native().find('%') != std::string::npos)
        by_folder_and_extension_.try_emplace({makefile.folder, path.extension()}, flags,
                                             call.is_unsure);
      else if (fs::is_regular_file(path, ignored))
        sources.push_back(path);
    }
    // A later command for the same file is another configuration, such as a debug build.
    if (llvm::none_of(sources, [&](const fs::path& path) { return by_file_.contains(path); }))
      default_sources_.insert(sources.begin(), sources.end());
    for (const fs::path& path : sources) by_file_.try_emplace(path, flags, call.is_unsure);
  }
  for (const CompilerCall& call : calls)
    if (call.is_nvcc)
      by_folder_and_extension_.try_emplace({makefile.folder, ".cu"}, call.flags, call.is_unsure);
}

RuleFlags MakeFlags::flags_for(const fs::path& source) const {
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
