#include "pipeline/adapted_files.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace kernport {
namespace {

bool applies(const Rule& rule, const TextStep& step, const fs::path& path) {
  return !rule.disabled && llvm::Regex(step.in).match(path.native());
}

// Every match is replaced.
std::string after_step(const TextStep& step, llvm::StringRef text, llvm::StringRef line_end) {
  const llvm::Regex from(step.from);
  const std::string to = llvm::join(llvm::split(step.to, '\n'), line_end);
  std::string result;
  for (llvm::SmallVector<llvm::StringRef> groups;
       from.match(text, &groups) && !groups[0].empty();) {
    const size_t end = groups[0].end() - text.begin();
    result += from.sub(to, text.take_front(end));
    text = text.drop_front(end);
  }
  return result + text.str();
}

}  // namespace

bool is_adapted(const RuleSet& rules, const fs::path& path) {
  return llvm::any_of(rules.rules(), [&](const Rule& rule) {
    return llvm::any_of(rule.files.steps,
                        [&](const TextStep& step) { return applies(rule, step, path); });
  });
}

std::string adapted_text(const RuleSet& rules, const fs::path& path, const SourceFile& file) {
  std::string text = file.original();
  for (const Rule& rule : rules.rules())
    for (const TextStep& step : rule.files.steps)
      if (applies(rule, step, path)) text = after_step(step, text, file.line_end());
  return text;
}

}  // namespace kernport
