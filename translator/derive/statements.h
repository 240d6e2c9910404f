// Spells simple statements, and the declarations of variables that move out of their regions.
#pragma once

#include "derive/expressions.h"

namespace kernport {

// Adds the comments before the item. A pragma among them stays only with a loop that stays.
void add_lead(const Item& item, Lines& lines, bool with_directives = true);
// The comment that followed a statement which is gone.
Span bare_comment(Span trail);

class StatementSpeller : SpellingContext {
 public:
  StatementSpeller(const SpellingContext& context, ExpressionSpeller& expressions)
      : SpellingContext(context), expressions_(expressions) {
    note_replaced_variables();
  }

  Text statement(const Item& item, Side side, bool is_whole);
  // Gives how many of the items the statement holds.
  size_t add_statement(llvm::ArrayRef<const Item*> items, Side side, Lines& lines);
  bool is_moved(const Item& item) const;
  void add_moved(const Item& item, bool sets_numbers, Lines& before, Lines& inner);
  bool only_sets_numbers(const Step& step) const;
  Text named_index(const clang::Expr& expression, const Text& type) const;
  Text formula(const clang::Expr& expression, Span rest, const clang::VarDecl* own = nullptr);

 private:
  size_t whole_statement(llvm::ArrayRef<const Item*> items) const;
  void note_replaced_variables();
  llvm::StringRef derived_kind(const Carried& carried) const;
  Text derived(const Declarator& declarator);
  Text initialisation(const Declarator& declarator);
  bool starts_as_number(const Item& item) const;

  ExpressionSpeller& expressions_;
  // Only the headers of element loops needed these.
  llvm::DenseSet<const clang::VarDecl*> replaced_;
};

}  // namespace kernport
