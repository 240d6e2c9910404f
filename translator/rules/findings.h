// What the rules make of the code: edits, whole lines to insert, and diagnostics.
#pragma once

#include <optional>
#include <set>

#include "analysis/core/context.h"
#include "rules/rule_set.h"
#include "rules/text.h"

namespace kernport {

// An edit never has an empty span: text is inserted by replacing a neighbour with a text that
// copies it. So it is always clear which edit lies inside which.
struct Edit {
  Span span;
  Text text;
  std::string rule;
  Side side = Side::both;
  int layer = 0;  // Of edits that wrap the same span, the highest is outermost.
  bool is_users = false;
  bool only_in_thread_form = false;
  Context context;  // Set where the text uses `acc`.

  bool wraps() const;
  auto operator<=>(const Edit&) const = default;
};

// A directive that goes on a line of its own.
struct InsertedLine {
  Span place;  // Empty, at the start of a line.
  int order;
  Text text;
  std::string rule;

  // Lines of this order number the source line below them, wherever its first token is copied to.
  static constexpr int line_number = 1000;

  auto operator<=>(const InsertedLine&) const = default;
};

// Something that could be rewritten if the macro used at `position` were expanded.
struct Hidden {
  Span position;
  std::string what;  // Empty if the code is right without the expansion, only slower.

  auto operator<=>(const Hidden&) const = default;
};

struct Findings {
  std::set<Edit> edits;
  std::set<InsertedLine> lines;
  std::set<Diagnostic> diagnostics;
  std::set<Hidden> hidden;
  bool is_partial = false;  // An edit was dropped, since its place or its rule is turned off.

  void merge(const Findings& other);
  bool operator==(const Findings&) const = default;
};

// One of a rule's templates.
struct Spelling {
  llvm::StringRef rule, name;
};

// Adds to findings, with text from the rules.
class Rewriter {
 public:
  Rewriter(const RuleSet& rules, Findings& findings) : rules_(rules), findings_(findings) {}

  const RuleSet& rules() const { return rules_; }
  const Findings& findings() const { return findings_; }
  Text spell(Spelling spelling, const Bindings& bindings = {}) const;
  Text fill(llvm::StringRef pattern, Bindings bindings = {}) const;

  void add(Edit edit);
  void replace(Span span, Spelling spelling, const Bindings& bindings = {}, Context context = {});
  void remove(Span span, llvm::StringRef rule, Side side = Side::both);
  // Removes the words with the space that follows, and the line if they are alone on it.
  void remove_words(Span span, llvm::StringRef rule, Side side = Side::both);
  void insert_line(Span place, int order, Text text, llvm::StringRef rule = "includes.toolkit");

  void report(Span where, Severity severity, std::string id, std::string message);
  // An error, with a marker in the code that stops the build there.
  void refuse(Span where, const std::string& id, const std::string& message);
  void hidden(Span position, std::string what);

 private:
  const RuleSet& rules_;
  Findings& findings_;
};

}  // namespace kernport
