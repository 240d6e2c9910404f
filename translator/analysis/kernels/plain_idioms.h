// Expressions and statements that most CUDA programs write out, and that have plain names.
#pragma once

#include <optional>

#include "analysis/core/local_variables.h"

namespace kernport {

// `return;`, with or without braces.
bool is_bare_return(const clang::Stmt* statement);

// A kernel's global index, of which only the rest of the kernel after its bounds check makes use:
// `if (i < n) ...` as the last statement, or `if (i >= n) return;`.
struct CheckedIndex {
  const clang::DeclStmt* declaration;
  const clang::VarDecl* index;
  const clang::IfStmt* check;
  const clang::Expr* bound;
  bool is_exit;
};
std::optional<CheckedIndex> find_checked_index(const ParsedUnit& unit, const LocalVariables& locals,
                                               const clang::FunctionDecl& kernel);

enum class FirstThread { no, of_block, of_grid };
// `threadIdx.x == 0`, alone or joined with `blockIdx.x == 0`.
FirstThread tests_for_first_thread(const ParsedUnit& unit, const clang::Expr& condition);
// Whether the function's own text takes its blocks to have one row.
bool ignores_rows(const ParsedUnit& unit, const clang::FunctionDecl& function);

// `(total + part - 1) / part`, also with the subtraction done, as in `(total + 255) / 256`.
struct RoundedUp {
  const clang::BinaryOperator* division;
  const clang::Expr *total, *part;
};
// Those from which the function works out the grid of a launch.
std::vector<RoundedUp> find_grid_roundings(const ParsedUnit& unit,
                                           const clang::FunctionDecl& function);

}  // namespace kernport
