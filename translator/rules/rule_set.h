// Rule files, loaded and checked. docs/reference/rule-files.md gives the format.
#pragma once

#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>

#include <deque>

#include "rules/pack.h"
#include "rules/rule.h"

namespace kernport {

inline constexpr int rule_format_version = 1;

// What the tables say about one name or header.
struct NameRule {
  enum class Kind { rename, keep, unsupported };
  Kind kind;
  const Rule* rule;
  std::string replacement;
};

struct RuleSwitches {
  std::vector<std::string> disabled;  // Ids, or globs of them.
  bool keeps_cuda_only = false;
  std::vector<Capability> capabilities;  // Beyond those of the pack.
};

class RuleSet {
 public:
  // The packs that `target` builds on, its own, then the users' files, of which later ones win.
  static llvm::Expected<RuleSet> load(const fs::path& packs, llvm::StringRef target,
                                      llvm::ArrayRef<fs::path> user_files,
                                      const RuleSwitches& switches = {});
  RuleSet(RuleSet&&) noexcept = default;

  const Pack& pack() const { return pack_; }
  bool has(Capability capability) const { return pack_.capabilities.contains(capability); }
  // Whether all that only makes a CPU faster is left out of the translation, for derived text.
  bool derives() const { return pack_.uses_runtime && find("derive.members"); }
  const std::deque<Rule>& rules() const { return rules_; }
  const Rule* find(llvm::StringRef id) const { return by_id_.lookup(id); }
  // A template of a rule that every pack has.
  const std::string& template_of(llvm::StringRef id, llvm::StringRef name) const {
    return find(id)->text.templates.at(name.str());
  }
  bool has_template(llvm::StringRef id, llvm::StringRef name) const {
    return find(id)->text.templates.contains(name.str());
  }
  const NameRule* name(llvm::StringRef name) const { return names_.find(name); }
  const NameRule* header(llvm::StringRef name) const { return headers_.find(name); }
  // Whether a table has the name as the last part of a qualified one.
  bool ends_qualified_name(llvm::StringRef name) const { return last_parts_.contains(name); }
  // The rule by which the target has a file of its own in the place of this one, or null.
  const Rule* provider_of(const fs::path& file) const;
  bool is_our_name(llvm::StringRef name) const;
  bool is_disabled(llvm::StringRef id) const { return find(id) && find(id)->disabled; }
  // Whether what the entry names stays as it is, for the CUDA back end alone.
  bool keeps_for_cuda(const NameRule& entry) const {
    return keeps_cuda_only_ && entry.kind == NameRule::Kind::unsupported &&
           entry.rule->table.cuda_only;
  }
  bool keeps_cuda_only() const { return keeps_cuda_only_; }

 private:
  class Table {
   public:
    void add(llvm::StringRef key, NameRule entry);  // A trailing * makes the key a prefix.
    // A prefix undoes the renames that it matches, and leaves unsupported names unsupported.
    void keep(llvm::StringRef key, const Rule& rule);
    const NameRule* find(llvm::StringRef key) const;

   private:
    llvm::StringMap<NameRule> exact_;
    std::vector<std::pair<std::string, NameRule>> prefixes_;
  };

  RuleSet() = default;
  llvm::Error add_file(const fs::path& path, bool is_users);
  void withhold_all_but(llvm::ArrayRef<std::string> globs);
  llvm::Error disable(const std::string& pattern);
  void add_tables(const Rule& rule);

  Pack pack_;
  size_t layers_read_ = 0;
  std::vector<std::string> withheld_names_, withheld_headers_;
  std::deque<Rule> rules_;
  llvm::StringMap<Rule*> by_id_;
  Table names_, headers_;
  llvm::StringSet<> last_parts_;
  bool keeps_cuda_only_ = false;
};

}  // namespace kernport
