// A block of statements, cut into the pieces of text that block form moves about.
#pragma once

#include <llvm/Support/Error.h>

#include "analysis/core/ast.h"

namespace kernport {

// Why a kernel keeps thread form.
class Refusal : public llvm::ErrorInfo<Refusal> {
 public:
  Refusal(Span where, std::string reason, bool macro_hides = false)
      : where(where), reason(std::move(reason)), macro_hides(macro_hides) {}
  void log(llvm::raw_ostream& out) const override { out << reason; }
  std::error_code convertToErrorCode() const override { return llvm::inconvertibleErrorCode(); }
  static char ID;

  Span where;
  std::string reason;
  bool macro_hides;  // Expanding the macro used there may help.
};

llvm::Error refuse(const ParsedUnit& unit, clang::SourceLocation where, std::string reason);
llvm::Error refuse_macro(const ParsedUnit& unit, clang::SourceLocation where);

// The text of one variable's declaration, as in `const float` `*` `rows` `[4]` ` = {}`.
struct Declarator {
  const clang::VarDecl* variable = nullptr;
  Span specifiers;  // Shared with the statement's other variables.
  Span whole;       // From the first `*` or the name through the initialiser.
  Span name, extents, initialiser;

  bool sets_value() const;
};

std::optional<Declarator> declarator_of(const ParsedUnit& unit, const clang::VarDecl& variable,
                                        Span specifiers = {}, unsigned begin = 0);

// One statement, or one variable of a declaration, or all that one macro use or #if chain holds.
struct Item {
  llvm::SmallVector<const clang::Stmt*, 1> statements;
  Span lead;   // The comments and directives before it.
  Span text;   // With its semicolon, if it has one.
  Span trail;  // A comment after it on its line.
  bool after_blank_line = false;
  bool is_header = false;     // Part of a loop's header.
  bool is_plain = true;       // One statement that is written out, so it can be taken apart.
  bool is_directive = false;  // Nothing may move past it.
  std::optional<Declarator> declarator;
  bool is_split = false;  // The statement declares other variables too, which are other items.

  const clang::Stmt* statement() const { return statements.front(); }
  // What it evaluates.
  llvm::SmallVector<const clang::Stmt*, 1> code() const;
};

inline bool changes_macros(const Directive& directive) {
  return directive.name == "define" || directive.name == "undef";
}

struct Items {
  std::vector<Item> items;
  Span closing_comments;
};

// The items of a compound statement, or the one item that any other statement is.
llvm::Expected<Items> items_of(const ParsedUnit& unit, const clang::Stmt& body);
// The statement as a whole, even if it is a compound one.
Item item_of(const ParsedUnit& unit, const clang::Stmt& statement);
// An item for an expression, or a declaration, that stands in a loop's header.
llvm::Expected<std::vector<Item>> header_items(const ParsedUnit& unit, const clang::Stmt& part);

// The variable of that name that a compound statement itself declares, or else null.
const clang::VarDecl* declared_directly_in(const clang::Stmt& block, llvm::StringRef name);

// Whether the word can follow a declarator's star, in CUDA or in owned text.
inline bool is_qualifier(llvm::StringRef word) {
  return llvm::is_contained(
      {"const", "volatile", "__restrict__", "__restrict", "KP_RESTRICT", "KP_KEEP_RESTRICT"}, word);
}

}  // namespace kernport
