// One function's body as a rewrite of host code sees it: its statements as they are written, and
// the paths between them.
#pragma once

#include <map>
#include <memory>

#include "analysis/core/local_variables.h"

namespace clang {
class CFG;
class CFGBlock;
}  // namespace clang

namespace kernport {

// Whether the span is in a file's own text, outside any macro's body.
bool is_plain_text(Span span);
// Whether `needed` is compiled, under any flags, whenever `place` is.
bool is_compiled_with(Span needed, Span place);

// The comment that follows the span on its line, if one does.
Span trailing_comment(Span span);

enum class Activity { active, inactive, never };  // `#if 0` is never active.
Activity activity_of(const ParsedUnit& unit, Span span);

class HostFunction {
 public:
  HostFunction(const ParsedUnit& unit, const clang::FunctionDecl& declaration);
  ~HostFunction();

  const ParsedUnit& unit;
  const clang::FunctionDecl& declaration;
  const LocalVariables locals;
  const Span body;
  const bool has_labels;

  const clang::Stmt* parent(const clang::Stmt* node) const { return locals.parent(node); }
  // The first node above that is neither parentheses nor a cast.
  const clang::Stmt* user_of(const clang::Stmt* node) const;
  const clang::LambdaExpr* lambda_round(const clang::Stmt* node) const;
  const clang::DeclStmt* declaration_of(const clang::VarDecl& variable) const;

  // The node's text if it is plain, and otherwise nothing.
  Span text(const clang::Stmt* node) const;
  // With the whole of each macro use that the node starts or ends in.
  Span extent(const clang::Stmt* node) const;
  // Where the node starts in the function's file.
  unsigned offset(const clang::Stmt* node) const;

  // The smallest statement round the node that is not a part of a macro's expansion.
  const clang::Stmt* written_statement(const clang::Stmt* node) const;
  // With its semicolon. Nothing if a macro makes it together with another, or a directive cuts it.
  Span statement_text(const clang::Stmt* statement) const;
  // The block that holds the statement directly, if one does.
  const clang::CompoundStmt* block_of(const clang::Stmt* statement) const;
  // Whether a goto or a switch enters the rest of the statement's block from outside it.
  bool is_jumped_over(const clang::Stmt* statement) const;

  // Whether some path from `start` reaches a node for which `judge` says `found` before one for
  // which it says `stop`. Returning from the function is shown to it as null.
  enum class Step { go_on, stop, found };
  bool reaches(const clang::Stmt* start, llvm::function_ref<Step(const clang::Stmt*)> judge) const;

 private:
  struct Place {
    const clang::CFGBlock* block;
    size_t next;
  };
  void build_graph() const;

  mutable std::unique_ptr<clang::CFG> graph_;
  mutable llvm::DenseMap<const clang::Stmt*, Place> places_;
  llvm::DenseMap<const clang::Decl*, const clang::DeclStmt*> declarations_;
};

// Makes each once.
class HostFunctions {
 public:
  explicit HostFunctions(const ParsedUnit& unit) : unit_(unit) {}
  const HostFunction& operator[](const clang::FunctionDecl& definition);

 private:
  const ParsedUnit& unit_;
  std::map<const clang::FunctionDecl*, HostFunction> known_;
};

}  // namespace kernport
