// Limits on how deeply code nests. Clang and the analyses recurse, so past these they would take
// minutes or run out of stack.
#pragma once

#include <clang/Basic/SourceLocation.h>

#include <cstdint>

namespace clang {
class ASTContext;
class Token;
}  // namespace clang

namespace kernport {

inline constexpr unsigned deepest_brackets = 256;
inline constexpr unsigned deepest_statement = 2048;   // Levels of one function's syntax tree.
inline constexpr unsigned longest_token_run = 65536;  // With no comma, semicolon or brace.

// Watches the tokens that the parser takes, from the thread on which it was made.
class NestingGuard {
 public:
  NestingGuard();
  // Once false, it stays so.
  bool admits(const clang::Token& token);

 private:
  uintptr_t stack_start_;
  unsigned run_ = 0, brackets_ = 0;
  bool exceeded_ = false;
};

// A statement in the traversal scope that lies deeper than the limit, if there is one.
clang::SourceLocation find_too_deep(clang::ASTContext& ast);

}  // namespace kernport
