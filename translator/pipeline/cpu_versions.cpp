#include "pipeline/cpu_versions.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

bool have_same_tokens(const SourceFile& a, const SourceFile& b) {
  return !a.tokens().empty() &&
         llvm::equal(a.tokens(), b.tokens(),
                     [](const Token& x, const Token& y) { return x.span.text() == y.span.text(); });
}

}  // namespace

std::set<std::string> drop_cpu_versions(Round& round, Project& project) {
  std::set<std::string> kernels;
  std::vector<const SourceFile*> cuda_units;
  for (const auto& [job, unit] : round.units) {
    if (job->language == Language::cuda) cuda_units.push_back(round.store.load(job->file));
    for (const auto& [key, function] : unit.facts.graph.functions)
      if (function.space == Space::kernel) kernels.insert(key);
  }
  // One that only includes what a CUDA unit does is that unit's text under other macros.
  std::set<fs::path> files;
  for (const auto& [job, unit] : round.units)
    if (job->language == Language::cxx &&
        (llvm::any_of(unit.facts.host_graph.called_keys,
                      [&](const std::string& key) { return kernels.contains(key); }) ||
         llvm::any_of(cuda_units, [&, path = job->file](const SourceFile* other) {
           return other->path() != path && have_same_tokens(*other, *round.store.load(path));
         })))
      files.insert(job->file);

  HostGraph kept, dropped;
  for (const auto& [job, unit] : round.units)
    (files.contains(job->file) ? dropped : kept).merge(unit.facts.host_graph);
  std::set<std::string> lost;
  for (const auto& [name, function] : dropped.functions)
    if (function.is_defined && !function.is_inline && !kept.functions[name].is_defined)
      lost.insert(name);

  std::erase_if(round.units, [&](const auto& entry) { return files.contains(entry.first->file); });
  std::erase_if(project.contents, [&](const fs::path& path) { return files.contains(path); });
  for (const fs::path& file : files)
    project.diagnostics.push_back(
        diagnose({}, Severity::note, cpu_versions_rule.str(),
                 fmt::format("'{}' runs kernels as plain functions, so it is left out",
                             display_path(file))));
  return lost;
}

}  // namespace kernport
