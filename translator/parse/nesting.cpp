#include "parse/nesting.h"

#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/Lex/Token.h>

namespace kernport {
namespace {

// Far more than the parser needs for `deepest_statement` levels, and far less than it has.
constexpr uintptr_t most_stack_bytes = 32 << 20;

uintptr_t stack_position() { return reinterpret_cast<uintptr_t>(__builtin_frame_address(0)); }

class DepthFinder : public clang::DynamicRecursiveASTVisitor {
 public:
  bool dataTraverseStmtPre(clang::Stmt* statement) override {
    if (found.isValid()) return false;
    if (depth_ == 0) outermost_ = statement;
    if (++depth_ <= deepest_statement) return true;
    found =
        statement->getBeginLoc().isValid() ? statement->getBeginLoc() : outermost_->getBeginLoc();
    return false;
  }
  bool dataTraverseStmtPost(clang::Stmt*) override {
    --depth_;
    return true;
  }

  clang::SourceLocation found;

 private:
  const clang::Stmt* outermost_ = nullptr;
  unsigned depth_ = 0;
};

}  // namespace

NestingGuard::NestingGuard() : stack_start_(stack_position()) {}

bool NestingGuard::admits(const clang::Token& token) {
  namespace tok = clang::tok;
  run_ = token.isOneOf(tok::comma, tok::semi, tok::l_brace, tok::r_brace) ? 0 : run_ + 1;
  brackets_ += token.isOneOf(tok::l_paren, tok::l_square, tok::l_brace);
  brackets_ -= brackets_ > 0 && token.isOneOf(tok::r_paren, tok::r_square, tok::r_brace);
  const uintptr_t here = stack_position();
  exceeded_ |= run_ > longest_token_run || brackets_ > deepest_brackets ||
               (here < stack_start_ && stack_start_ - here > most_stack_bytes);
  return !exceeded_;
}

clang::SourceLocation find_too_deep(clang::ASTContext& ast) {
  DepthFinder finder;
  finder.TraverseAST(ast);
  return finder.found;
}

}  // namespace kernport
