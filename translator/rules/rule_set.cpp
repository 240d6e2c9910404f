#include "rules/rule_set.h"

#include <llvm/ADT/STLExtras.h>

#include "rules/rule_file.h"

namespace kernport {

void RuleSet::Table::add(llvm::StringRef key, NameRule entry) {
  if (key.consume_back("*"))
    prefixes_.emplace_back(key.str(), std::move(entry));
  else
    exact_.insert_or_assign(key, std::move(entry));
}

void RuleSet::Table::keep(llvm::StringRef key, const Rule& rule) {
  const NameRule kept{NameRule::Kind::keep, &rule};
  if (!key.consume_back("*")) return add(key, kept);
  for (auto& [name, entry] : exact_)
    if (name.starts_with(key) && entry.kind == NameRule::Kind::rename) entry = kept;
}

const NameRule* RuleSet::Table::find(llvm::StringRef key) const {
  if (const auto found = exact_.find(key); found != exact_.end()) return &found->second;
  for (const auto& [prefix, entry] : llvm::reverse(prefixes_))
    if (key.starts_with(prefix)) return &entry;
  return nullptr;
}

llvm::Error RuleSet::add_file(const fs::path& path, bool is_users) {
  auto rules = read_rule_file(path, is_users, *this);
  if (!rules) return rules.takeError();
  for (Rule& rule : *rules) {
    Rule*& slot = by_id_[rule.id];
    if (!slot) {
      slot = &rules_.emplace_back(std::move(rule));
      continue;
    }
    if (!is_users) {
      rule.place.message = fmt::format("the id '{}' is already used in '{}'", rule.id,
                                       slot->file.filename().native());
      return fail(rule.place);
    }
    // The translator asks for templates and names by id, so those that are not replaced stay.
    rule.templates.merge(slot->templates);
    rule.names.merge(slot->names);
    *slot = std::move(rule);
  }
  return llvm::Error::success();
}

llvm::Expected<RuleSet> RuleSet::load(const fs::path& packs, llvm::StringRef target,
                                      llvm::ArrayRef<fs::path> user_files) {
  RuleSet set;
  const std::vector<fs::path> files = files_below(packs / target.str());
  if (files.empty()) return fail("usage", "there is no rule pack for the target '{}'", target);
  for (const fs::path& file : files)
    if (llvm::Error error = set.add_file(file, false)) return error;
  for (const fs::path& file : user_files)
    if (llvm::Error error = set.add_file(file, true)) return error;

  using Kind = NameRule::Kind;
  for (const bool users : {false, true})
    for (const Rule& rule : set.rules_) {
      if (rule.is_users != users) continue;
      for (const auto& [from, to] : rule.renames) set.names_.add(from, {Kind::rename, &rule, to});
      for (const std::string& name : rule.kept) set.names_.keep(name, rule);
      for (const std::string& name : rule.unsupported)
        set.names_.add(name, {Kind::unsupported, &rule});
      for (const auto& [from, to] : rule.headers) set.headers_.add(from, {Kind::rename, &rule, to});
      for (const std::string& name : rule.unsupported_headers)
        set.headers_.add(name, {Kind::unsupported, &rule});
    }
  return set;
}

bool RuleSet::is_our_name(llvm::StringRef name) const {
  return name == "queue" ||
         llvm::any_of(rules_, [&](const Rule& rule) { return rule.names.contains(name.str()); });
}

}  // namespace kernport
