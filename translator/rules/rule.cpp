#include "rules/rule.h"

namespace kernport {

llvm::StringRef Rule::summary() const {
  const llvm::StringRef all = doc;
  return all.take_front(std::min(all.find(". "), all.find('\n'))).rtrim('.');
}

// Without a rule's templates the output would not build, and an error is never silenced.
bool Rule::can_be_disabled() const {
  const bool rewrites = match.pattern || !files.moves.empty() || !files.steps.empty() ||
                        files.provided_texts || !table.renames.empty() || !table.headers.empty();
  const bool lists_names =
      !table.kept.empty() || !table.unsupported.empty() || !table.unsupported_headers.empty();
  return optional || (text.templates.empty() && (rewrites || (is_users && lists_names)));
}

void Rule::inherit(Rule base) {
  const auto fill = [](auto& ours, auto& theirs) {
    if (ours.empty()) ours = std::move(theirs);
  };
  fill(doc, base.doc);
  table.everywhere |= base.table.everywhere;
  table.only_in_device |= base.table.only_in_device;
  if (base.is_withheld) return;
  fill(includes, base.includes);
  fill(table.first_argument, base.table.first_argument);
  fill(table.kept, base.table.kept);
  fill(table.unsupported, base.table.unsupported);
  fill(table.unsupported_headers, base.table.unsupported_headers);
  fill(table.reserved, base.table.reserved);
  table.renames.merge(base.table.renames);
  table.headers.merge(base.table.headers);
  if (match.pattern) return;
  base.match.marks = std::move(match.marks);
  base.match.priority = match.priority;
  match = std::move(base.match);
}

}  // namespace kernport
