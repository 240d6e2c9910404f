// One rule of a rule file. It has a part for each kind of thing that a rule can do, and most rules
// fill in one of them. docs/reference/rule-files.md gives the format.
#pragma once

#include <llvm/Support/GlobPattern.h>

#include <map>
#include <memory>
#include <optional>

#include "project/diagnostic.h"
#include "project/paths.h"

namespace kernport {

// Names and headers that are renamed, kept or refused.
struct NameTable {
  std::map<std::string, std::string> renames, headers;
  std::vector<std::string> kept, unsupported, unsupported_headers;
  std::vector<std::string> reserved;  // A user's global of such a name is renamed.
  std::string first_argument, first_template_argument;
  bool cuda_only = false;  // The unsupported names go on working on the CUDA back end.
  bool only_in_device = false;
  bool only_cuda_names = false;  // Said by a user's rule; it always holds for a built-in one.
  bool everywhere = false;  // The names are renamed even where the user defines them as macros.
};

struct Pattern;  // A compiled matcher, with its conditions and selectors.

struct EditRule {
  enum class Action { replace, insert_before, insert_after, remove, initialise };
  Action action;
  std::string selector, with;
};

// An AST matcher, and what is done where it matches.
struct MatchRule {
  std::string matcher;
  std::vector<std::string> where;
  std::vector<EditRule> edits;
  std::optional<Severity> severity;
  std::string message;
  std::map<std::string, std::string> marks;  // The node that gets each.
  int priority = 0;
  std::shared_ptr<const Pattern> pattern;  // Null if the rule has no matcher.
};

// The text of a rewrite that the translator's C++ plans.
struct RuleText {
  std::map<std::string, std::string> templates;
  // For each name that templates introduce, the spellings to try in turn.
  std::map<std::string, std::vector<std::string>> names;
};

struct MoveRule {
  std::string from;             // A regular expression, for a path from the root.
  std::vector<std::string> to;  // The first that is free is taken.
  bool only_if_wrapped = false;
};

// Regular expressions: for a file's path, and for the text in it that is replaced.
struct TextStep {
  std::string in, from, to;
};

// Files that get new paths or are edited as text, and those that the target has its own versions
// of.
struct FileRule {
  std::vector<TextStep> steps;
  std::vector<MoveRule> moves;
  std::vector<llvm::GlobPattern> provided;
  std::shared_ptr<const std::vector<std::string>> provided_texts;  // The globs point into them.
};

// A namespace that the declarations which use its members are put into.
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
  std::vector<std::string> includes;
  std::string example_before, example_after;

  NameTable table;
  MatchRule match;
  RuleText text;
  FileRule files;
  std::optional<Wrapping> wrap;

  llvm::StringRef summary() const;  // The first sentence of `doc`, without its full stop.
  bool can_be_disabled() const;
  // Takes what this rule of a pack leaves out from the rule of its id in the pack below.
  void inherit(Rule base);
};

}  // namespace kernport
