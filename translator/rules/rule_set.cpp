#include "rules/rule_set.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/GlobPattern.h>

#include "rules/rule_file.h"

namespace kernport {

llvm::StringRef Rule::summary() const {
  const llvm::StringRef text = doc;
  return text.take_front(std::min(text.find(". "), text.find('\n'))).rtrim('.');
}

// Without a rule's templates the output would not build, and an error is never silenced.
bool Rule::can_be_disabled() const {
  return optional ||
         (templates.empty() &&
          (pattern || !moves.empty() || provided_texts || !renames.empty() || !headers.empty() ||
           (is_users && !(kept.empty() && unsupported.empty() && unsupported_headers.empty()))));
}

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
    rule.optional |= slot->optional;
    *slot = std::move(rule);
  }
  return llvm::Error::success();
}

llvm::Error RuleSet::disable(const std::string& pattern) {
  auto glob = llvm::GlobPattern::create(pattern);
  if (!glob) return fail("usage", "'--disable {}': {}", pattern, llvm::toString(glob.takeError()));
  bool is_known = false, has_effect = false;
  for (Rule& rule : rules_) {
    if (!glob->match(rule.id)) continue;
    is_known = true;
    if (!rule.can_be_disabled()) continue;
    has_effect = rule.disabled = true;
  }
  if (!is_known) return fail("usage", "no rule is called '{}'; see 'kernport rules list'", pattern);
  if (!has_effect)
    return fail("usage", "'{}' cannot be switched off, since the output would be wrong without it",
                pattern);
  return llvm::Error::success();
}

// The names of a built-in rule that is switched off are left to a person, unless they work as
// they are.
void RuleSet::add_tables(const Rule& rule) {
  using Kind = NameRule::Kind;
  if (rule.disabled && rule.is_users) return;
  const Kind renamed = !rule.disabled  ? Kind::rename
                       : rule.optional ? Kind::keep
                                       : Kind::unsupported;
  for (const auto& [from, to] : rule.renames) names_.add(from, {renamed, &rule, to});
  for (const std::string& name : rule.kept) names_.keep(name, rule);
  for (const std::string& name : rule.unsupported) names_.add(name, {Kind::unsupported, &rule});
  for (const std::string& name :
       llvm::concat<const std::string>(llvm::make_first_range(rule.renames), rule.unsupported))
    if (const llvm::StringRef last = llvm::StringRef(name).rsplit("::").second; !last.empty())
      last_parts_.insert(last);
  for (const auto& [from, to] : rule.headers)
    headers_.add(from, {rule.disabled ? Kind::unsupported : Kind::rename, &rule, to});
  for (const std::string& name : rule.unsupported_headers)
    headers_.add(name, {Kind::unsupported, &rule});
}

llvm::Expected<RuleSet> RuleSet::load(const fs::path& packs, llvm::StringRef target,
                                      llvm::ArrayRef<fs::path> user_files,
                                      const RuleSwitches& switches) {
  RuleSet set;
  const std::vector<fs::path> files = files_below(packs / target.str());
  if (files.empty()) return fail("usage", "there is no rule pack for the target '{}'", target);
  for (const fs::path& file : files)
    if (llvm::Error error = set.add_file(file, false)) return error;
  for (const fs::path& file : user_files)
    if (llvm::Error error = set.add_file(file, true)) return error;

  for (const std::string& pattern : switches.disabled)
    if (llvm::Error error = set.disable(pattern)) return error;
  set.keeps_cuda_only_ = switches.keeps_cuda_only;

  for (const bool users : {false, true})
    for (const Rule& rule : set.rules_)
      if (rule.is_users == users) set.add_tables(rule);
  return set;
}

// A glob is for as many of a path's last parts as it has itself.
const Rule* RuleSet::provider_of(const fs::path& file) const {
  for (const Rule& rule : rules_)
    for (const auto [i, glob] : llvm::enumerate(rule.provided)) {
      llvm::StringRef folder = file.native();
      for (auto parts = llvm::count((*rule.provided_texts)[i], '/') + 1; parts > 0; --parts)
        folder = folder.rsplit('/').first;
      if (!rule.disabled && glob.match(llvm::StringRef(file.native()).substr(folder.size() + 1)))
        return &rule;
    }
  return nullptr;
}

bool RuleSet::is_our_name(llvm::StringRef name) const {
  return name == "queue" || name == "wrap" ||
         llvm::any_of(rules_, [&](const Rule& rule) { return rule.names.contains(name.str()); });
}

}  // namespace kernport
