// Tidies what a set of edits leaves behind: declarators that went, variables that nothing reads any
// more, and the comments and blank lines round statements that were removed.
#pragma once

#include "rewrite/memory/owners.h"

namespace kernport {

class Leftovers {
 public:
  void add(const Edit& edit) { edits_.push_back(edit); }
  // With no `type` the declarator just goes.
  void replace(const WrittenDeclarator& declarator, const Text& type, const Text& text,
               const std::string& rule);
  // What the declaration declared is now declared by the statement.
  void note_successor(Span declaration, Span statement) {
    successors_.emplace(declaration, statement);
  }
  void remove_unread(const std::map<Span, SpareVariable>& variables);
  void write(Rewriter& rewriter);

 private:
  struct Replacement {
    Text type, text;
  };
  struct Declaration {
    std::vector<Span> declarators;
    std::map<size_t, Replacement> changes;
    std::string rule;
  };

  bool is_dropped(Span span) const;
  void remove_declarators(Span whole, const Declaration& declaration, Rewriter& rewriter);
  Span move_heading(const Edit& removal, Rewriter& rewriter) const;
  static Text split(Span whole, const Declaration& declaration, const Rewriter& rewriter);

  std::vector<Edit> edits_;
  std::map<Span, Declaration> declarations_;
  std::vector<Span> dropped_declarators_;
  std::multimap<Span, Span> successors_;
};

}  // namespace kernport
