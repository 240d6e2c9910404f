#include "output/review/assessment.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

bool allocates(llvm::StringRef api) {
  return (api.starts_with("cudaMalloc") && !api.ends_with("Array")) || api == "cudaHostAlloc";
}

// The outcome is read off the edit that was applied, so a buffer that was only planned is none.
std::vector<AllocationReport> find_allocations(const Assessment& assessment) {
  std::multimap<std::pair<llvm::StringRef, unsigned>, const Diagnostic*> notes;
  for (const Diagnostic& note : assessment.translation.diagnostics)
    if (note.id == "memory.explicit") notes.insert({{note.file, note.line}, &note});

  std::vector<AllocationReport> allocations;
  for (const CudaUse& use : assessment.translation.uses) {
    if (!allocates(use.api)) continue;
    const Rule* rule = assessment.rules.find(use.rule);
    if (!use.is_translated) {
      allocations.push_back({&use, "left", fmt::format("it is not translated [{}]", use.rule)});
    } else if (rule && !rule->text.templates.empty() && !rule->table.renames.contains(use.api)) {
      allocations.push_back({&use, "buffer", rule->summary().str()});
    } else {
      std::string reason = assessment.rules.is_disabled("memory.explicit")
                               ? "the notes that say why are switched off"
                               : "no rule makes a buffer of it where it is written";
      for (const auto& [line, note] : llvm::make_range(notes.equal_range({use.file, use.line})))
        if (note->column <= use.column) reason = llvm::StringRef(note->message).split(": ").second;
      allocations.push_back({&use, "explicit", reason});
    }
  }
  return allocations;
}

}  // namespace

Assessment::Assessment(const Translation& translation, const RuleSet& rules)
    : translation(translation), rules(rules) {
  changed_files = llvm::count_if(translation.tree.files, [](const TranslatedFile& file) {
    return !file.is_alias && file.is_changed();
  });
  block_kernels = llvm::count_if(translation.kernels, std::mem_fn(&KernelReport::in_block_form));
  std::map<std::string, Tally> apis;
  for (const CudaUse& use : translation.uses) {
    for (Tally* tally : {&uses, &by_file[path(use.file)], &apis[use.api]})
      ++(use.is_translated ? tally->translated : tally->left);
    if (!use.is_translated) left_by_cause[use.rule].push_back(&use);
    left_kernels += !use.is_translated && use.api == "__global__";
  }
  untouched_files = llvm::count_if(translation.untouched_files, [&](const TranslatedFile& file) {
    return by_file.contains(file.old_path);
  });
  by_api.assign(apis.begin(), apis.end());
  llvm::stable_sort(by_api, [](const auto& a, const auto& b) {
    return std::pair(a.second.left, a.second.found()) > std::pair(b.second.left, b.second.found());
  });
  allocations = find_allocations(*this);

  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    std::map<llvm::StringRef, std::vector<const Diagnostic*>> by_id;
    for (const Diagnostic& diagnostic : translation.diagnostics)
      if (diagnostic.severity == severity) by_id[diagnostic.id].push_back(&diagnostic);
    llvm::append_range(caveats, llvm::make_second_range(by_id));
  }
}

std::string Assessment::path(const fs::path& file) const {
  const fs::path& root = translation.tree.root;
  return !root.empty() && is_within(file, root) ? file.lexically_relative(root) : file;
}

llvm::StringRef Assessment::remedy(llvm::StringRef id) const {
  const Rule* rule = rules.find(id);
  return rule ? llvm::StringRef(rule->doc) : "";
}

llvm::StringRef Assessment::finding(const Diagnostic& diagnostic) const {
  llvm::StringRef message = diagnostic.message;
  const llvm::StringRef advice = remedy(diagnostic.id);
  return !advice.empty() && message != advice && message.consume_back(advice) ? message.rtrim(". ")
                                                                              : message;
}

size_t Assessment::count(Severity severity) const {
  return llvm::count_if(translation.diagnostics,
                        [&](const Diagnostic& d) { return d.severity == severity; });
}

size_t Assessment::count_allocations(llvm::StringRef outcome) const {
  return llvm::count_if(allocations, [&](const auto& one) { return one.outcome == outcome; });
}

const char* heading_of(Severity severity) {
  switch (severity) {
    case Severity::error: return "Needs a person";
    case Severity::warning: return "Worth a look";
    case Severity::note: break;
  }
  return "Notes";
}

}  // namespace kernport
