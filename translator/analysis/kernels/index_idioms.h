// The usual ways in which a thread finds its elements.
#pragma once

#include <optional>

#include "analysis/core/local_variables.h"

namespace kernport {

// The operation, if the expression is one of that kind inside parentheses and conversions.
const clang::BinaryOperator* as_binary(const clang::Expr* expression,
                                       clang::BinaryOperatorKind kind);
// Whether the code names its function or a structured binding, which a lambda would change.
bool differs_in_lambda(const clang::Stmt* code);

// "x", "y" or "z" if the expression is blockIdx * blockDim + threadIdx on that axis, in any order.
std::optional<char> global_index_axis(const ParsedUnit& unit, const clang::Expr& expression);
// Whether such an expression reads blockIdx, blockDim and threadIdx in this order.
bool has_usual_order(const ParsedUnit& unit, const clang::Expr& global_index);
// With a macro or its parameter in it, the same text may mean something else too.
bool names_only_indices(Span text);

// The initialiser of a local that never changes and keeps its initialiser's bits, and so on back.
const clang::Expr& resolved(const LocalVariables& locals, const clang::Expr& expression);
// Whether the expression is threadIdx.x % 32, or the same with a mask.
bool is_lane_number(const ParsedUnit& unit, const LocalVariables& locals,
                    const clang::Expr& expression);
// False for a signed value, and for threadIdx.x.
bool may_wrap(const ParsedUnit& unit, const LocalVariables& locals, const clang::Expr& expression);

// for (i = first; i < bound; i += stride), where the body does not change i, is left only at its
// end, and nothing after the loop reads i.
struct ElementLoop {
  // Whether it steps from threadIdx.x by blockDim.x, or does the same over the grid.
  enum class Kind { over_block, over_grid, other };
  const clang::ForStmt* loop;
  const clang::VarDecl* index;
  const clang::Expr *first, *bound, *stride;
  Kind kind;
  bool is_spelled_out;  // The header declares the index, and names the built-in variables itself.
};

std::optional<ElementLoop> as_element_loop(const ParsedUnit& unit, const LocalVariables& locals,
                                           const clang::Stmt& statement);
// Whether the code names the variable, under any flags.
bool may_name(const ParsedUnit& unit, const clang::Stmt& code, const clang::VarDecl& variable);
bool follows_pragma(const ParsedUnit& unit, const clang::Stmt& loop);

}  // namespace kernport
