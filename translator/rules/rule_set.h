// Rule files, loaded and checked. docs/rule-files.md gives the format.
#pragma once

#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/GlobPattern.h>

#include <deque>
#include <map>
#include <memory>
#include <optional>

#include "project/diagnostic.h"
#include "project/paths.h"
#include "rules/pack.h"

namespace kernport {

inline constexpr int rule_format_version = 1;

struct Pattern;  // A compiled `match`, with its conditions and selectors.

struct EditRule {
  enum class Action { replace, insert_before, insert_after, remove };
  Action action;
  std::string selector, with;
};

struct MoveRule {
  std::string from;             // A regular expression, for a path from the root.
  std::vector<std::string> to;  // The first that is free is taken.
  bool only_if_wrapped = false;
};

struct Wrapping {
  std::string name, nested_name;
  std::vector<std::string> words;             // The namespace's members.
  std::map<std::string, std::string> macros;  // Their uses stay outside it, under a new name.
  // Names that mean something else for each namespace, each with its header. Device code that uses
  // one stays outside, but its file counts as wrapped.
  std::map<std::string, std::string> host_words;
};

struct Rule {
  std::string id, doc;
  fs::path file;
  Diagnostic place;  // An error at the rule's id, lacking only the message.
  bool is_users = false;
  size_t pack = 0;           // How many packs lie below the one that has it.
  bool is_withheld = false;  // A pack above does not inherit it, so its text must not be written.
  bool optional = false;     // The output is right without its rewrite, or its notes and warnings.
  bool disabled = false;
  std::map<std::string, std::string> backends;  // What a back end lacks or needs, by its name.

  std::map<std::string, std::string> renames, headers;
  std::vector<std::string> kept, unsupported, unsupported_headers;
  bool cuda_only = false;  // The unsupported names go on working on the CUDA back end.
  std::string first_argument, first_template_argument;
  bool only_in_device = false;
  bool everywhere = false;  // The names are renamed even where the user defines them as macros.

  std::string match;
  std::vector<std::string> where;
  std::vector<EditRule> edits;
  std::optional<Severity> severity;
  std::string message;
  std::map<std::string, std::string> marks;  // The node that gets each.
  int priority = 0;
  std::shared_ptr<const Pattern> pattern;

  std::vector<MoveRule> moves;
  std::optional<Wrapping> wrap;
  std::vector<llvm::GlobPattern> provided;
  std::shared_ptr<const std::vector<std::string>> provided_texts;  // The globs point into them.

  std::map<std::string, std::string> templates;
  // For each name that templates introduce, the spellings to try in turn.
  std::map<std::string, std::vector<std::string>> names;
  std::vector<std::string> reserved;  // A user's global of such a name is renamed.
  std::vector<std::string> includes;
  std::string example_before, example_after;

  llvm::StringRef summary() const;  // The first sentence of `doc`, without its full stop.
  bool can_be_disabled() const;
};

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
};

class RuleSet {
 public:
  // The packs that `target` builds on, its own, then the users' files, of which later ones win.
  static llvm::Expected<RuleSet> load(const fs::path& packs, llvm::StringRef target,
                                      llvm::ArrayRef<fs::path> user_files,
                                      const RuleSwitches& switches = {});
  RuleSet(RuleSet&&) noexcept = default;

  const Pack& pack() const { return pack_; }
  const std::deque<Rule>& rules() const { return rules_; }
  const Rule* find(llvm::StringRef id) const { return by_id_.lookup(id); }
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
    return keeps_cuda_only_ && entry.kind == NameRule::Kind::unsupported && entry.rule->cuda_only;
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
