// What the kinds of simplification share. A template has one text, so an edit that is made for one
// instantiation must leave the meaning of any other as it is, or else fail to compile.
#pragma once

#include "analysis/core/local_variables.h"
#include "derive/simplify/simplify.h"

namespace kernport {

// Where a function gains a copy, their common text is rendered once on each of these sides.
inline constexpr Side in_original = Side::host, in_copy = Side::device;

// With its body, or else its semicolon. Null if it is not written out.
Span text_to_copy(const ParsedUnit& unit, const clang::FunctionDecl& declaration);

class Simplifier {
 public:
  Simplifier(const ParsedUnit& unit, EffectCache& effects, const Rewriter& rewriter, int round)
      : unit_(unit), effects_(effects), rewriter_(rewriter), round_(round) {}

  void simplify_body(const clang::FunctionDecl& function);
  // callbacks.cpp and closures.cpp. Each is true if it has edited, and then needs a round to
  // itself.
  bool name_callbacks(llvm::ArrayRef<const clang::FunctionDecl*> functions);
  bool write_closures_as_classes(const UnitIndex& index,
                                 llvm::ArrayRef<const clang::FunctionDecl*> functions);
  // members.cpp
  void make_members_static(const UnitIndex& index,
                           llvm::ArrayRef<const clang::FunctionDecl*> functions);

  Findings findings;

 private:
  // simplify.cpp
  bool waits(const clang::Stmt* node) const;
  // Null unless the range is written out, with no directive in it.
  Span text_of(clang::SourceRange range) const;
  Span text_of(const clang::Stmt* node) const;
  // With its semicolon. Directives may be in it.
  Span statement_text(const clang::Stmt& statement) const;
  std::string new_name(llvm::StringRef stem, Span place) const;
  // A statement takes one edit in a round.
  bool replace(Span span, const Text& text, Side side = Side::both);
  void write_default_arguments(const clang::CallExpr& call);
  void split_vote(const clang::CallExpr& call);

  // callbacks.cpp
  bool overload_for_closure(const clang::FunctionDecl& declaration, unsigned position,
                            llvm::ArrayRef<const clang::Expr*> calls);

  // closures.cpp
  void write_closure_as_class(const clang::LambdaExpr& lambda);

  // declarations.cpp
  std::optional<std::set<Span>> uses_of(const clang::VarDecl& variable, const clang::Stmt& scope,
                                        const clang::FunctionDecl& function) const;
  void simplify_declaration(const clang::DeclStmt& statement, const LocalVariables& locals,
                            const clang::FunctionDecl& function);
  bool split_declaration(const clang::DeclStmt& statement);
  bool make_declarator_plain(const clang::VarDecl& variable);
  void make_pointer(const clang::DeclStmt& statement, const std::set<Span>& uses);

  // lambdas.cpp
  void write_lambda_at_calls(const clang::DeclStmt& statement, const clang::LambdaExpr& lambda,
                             const std::set<Span>& uses, const LocalVariables& locals);
  std::optional<Text> inlined(const clang::Expr& call, const std::string& result) const;

  // expressions.cpp
  const clang::Expr* first_to_hoist(const clang::Expr& expression,
                                    const LocalVariables& locals) const;
  std::optional<Text> as_statements(const clang::Expr& expression, const std::string& result) const;
  void hoist(const clang::Stmt& statement, const LocalVariables& locals);
  void empty_header(const clang::Stmt& loop);

  // exits.cpp
  bool flag_exits(const clang::Stmt& loop, const LocalVariables& locals,
                  const clang::FunctionDecl& function);

  const ParsedUnit& unit_;
  EffectCache& effects_;
  const Rewriter& rewriter_;  // Only spells.
  const int round_;
  std::set<std::pair<Span, Side>> replaced_;
};

// The lambda that a call makes and runs at once, or else null.
const clang::LambdaExpr* lambda_called_by(const clang::Stmt& node);

}  // namespace kernport
