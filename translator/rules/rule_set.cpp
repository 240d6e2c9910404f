#include "rules/rule_set.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/GlobPattern.h>

#include <utility>

#include "rules/rule_file.h"

namespace kernport {
namespace {

// A header that a pack replaces is also replaced where the rules that it inherits write it.
void redirect_headers(std::deque<Rule>& rules) {
  for (const Rule& above : rules)
    for (Rule& below : rules) {
      if (above.is_users || above.pack == 0 || below.pack > above.pack) continue;
      const auto redirect = [&](std::string& header) {
        const auto found = above.table.headers.find(llvm::StringRef(header).trim("<>\"").str());
        if (found != above.table.headers.end() && !found->second.empty()) header = found->second;
      };
      llvm::for_each(below.includes, redirect);
      llvm::for_each(llvm::make_second_range(below.table.headers), redirect);
    }
}

}  // namespace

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
    rule.pack = layers_read_;
    if (!is_users && pack_.layers[layers_read_].version == 1)
      if (const auto capability = capability_in_version_1(rule.id))
        pack_.capabilities.insert(*capability);
    Rule*& slot = by_id_[rule.id];
    if (!slot) {
      slot = &rules_.emplace_back(std::move(rule));
      continue;
    }
    if (!is_users && slot->pack == rule.pack) {
      rule.place.message = fmt::format("the id '{}' is already used in '{}'", rule.id,
                                       slot->file.filename().native());
      return fail(rule.place);
    }
    // The translator asks for templates and names by id, so those that are not replaced stay.
    rule.text.templates.merge(slot->text.templates);
    rule.text.names.merge(slot->text.names);
    rule.optional |= slot->optional;
    if (!is_users) rule.inherit(*slot);
    *slot = std::move(rule);
  }
  return llvm::Error::success();
}

// A rule that writes no text suits every target.
void RuleSet::withhold_all_but(llvm::ArrayRef<std::string> globs) {
  for (Rule& rule : rules_) {
    if (llvm::any_of(globs, [&](const std::string& glob) {
          return llvm::cantFail(llvm::GlobPattern::create(glob)).match(rule.id);
        }))
      continue;
    rule.table.cuda_only = false;
    if (rule.table.renames.empty() && rule.table.headers.empty() && rule.table.kept.empty() &&
        rule.text.templates.empty() && rule.match.edits.empty())
      continue;
    rule.is_withheld = true;
    if (rule.disabled = rule.optional; rule.disabled) continue;
    llvm::append_range(withheld_names_,
                       llvm::make_first_range(std::exchange(rule.table.renames, {})));
    llvm::append_range(withheld_names_, std::exchange(rule.table.kept, {}));
    llvm::append_range(withheld_headers_,
                       llvm::make_first_range(std::exchange(rule.table.headers, {})));
  }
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
  for (const auto& [from, to] : rule.table.renames) names_.add(from, {renamed, &rule, to});
  for (const std::string& name : rule.table.kept) names_.keep(name, rule);
  for (const std::string& name : rule.table.unsupported)
    names_.add(name, {Kind::unsupported, &rule});
  for (const std::string& name : llvm::concat<const std::string>(
           llvm::make_first_range(rule.table.renames), rule.table.unsupported))
    if (const llvm::StringRef last = llvm::StringRef(name).rsplit("::").second; !last.empty())
      last_parts_.insert(last);
  for (const auto& [from, to] : rule.table.headers)
    headers_.add(from, {rule.disabled ? Kind::unsupported : Kind::rename, &rule, to});
  for (const std::string& name : rule.table.unsupported_headers)
    headers_.add(name, {Kind::unsupported, &rule});
}

llvm::Expected<RuleSet> RuleSet::load(const fs::path& packs, llvm::StringRef target,
                                      llvm::ArrayRef<fs::path> user_files,
                                      const RuleSwitches& switches) {
  RuleSet set;
  if (llvm::Error error = read_pack(packs, target).moveInto(set.pack_)) return error;
  for (const PackLayer& layer : set.pack_.layers) {
    set.withhold_all_but(layer.inherited);
    for (const fs::path& file : layer.rule_files)
      if (llvm::Error error = set.add_file(file, false)) return error;
    ++set.layers_read_;
  }
  for (const Capability capability : set.pack_.capabilities)
    for (const llvm::StringRef id : rules_needed_by(capability))
      if (!set.find(id))
        return fail("rules.invalid", "a capability of the pack '{}' needs a rule '{}'",
                    set.pack_.name, id);
  set.pack_.capabilities.insert(switches.capabilities.begin(), switches.capabilities.end());
  for (const fs::path& file : user_files)
    if (llvm::Error error = set.add_file(file, true)) return error;

  for (const std::string& pattern :
       llvm::concat<const std::string>(set.pack_.disabled, switches.disabled))
    if (llvm::Error error = set.disable(pattern)) return error;
  redirect_headers(set.rules_);
  set.keeps_cuda_only_ = switches.keeps_cuda_only;

  const NameRule lacking{NameRule::Kind::unsupported, set.find("unsupported.target")};
  for (const std::string& name : set.withheld_names_) set.names_.add(name, lacking);
  for (const std::string& name : set.withheld_headers_) set.headers_.add(name, lacking);
  for (size_t pack = 0; pack <= set.layers_read_; ++pack)
    for (const Rule& rule : set.rules_)
      if (rule.pack == pack) set.add_tables(rule);
  return set;
}

// A glob is for as many of a path's last parts as it has itself.
const Rule* RuleSet::provider_of(const fs::path& file) const {
  for (const Rule& rule : rules_)
    for (const auto [i, glob] : llvm::enumerate(rule.files.provided)) {
      llvm::StringRef folder = file.native();
      for (auto parts = llvm::count((*rule.files.provided_texts)[i], '/') + 1; parts > 0; --parts)
        folder = folder.rsplit('/').first;
      if (!rule.disabled && glob.match(llvm::StringRef(file.native()).substr(folder.size() + 1)))
        return &rule;
    }
  return nullptr;
}

bool RuleSet::is_our_name(llvm::StringRef name) const {
  return name == "queue" || name == "wrap" || llvm::any_of(rules_, [&](const Rule& rule) {
           return rule.text.names.contains(name.str());
         });
}

}  // namespace kernport
