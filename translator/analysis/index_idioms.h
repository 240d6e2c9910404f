// The usual ways in which a thread finds its elements.
#pragma once

#include <optional>

#include "analysis/local_variables.h"

namespace kernport {

// "x", "y" or "z" if the expression is blockIdx * blockDim + threadIdx on that axis, in any order.
std::optional<char> global_index_axis(const ParsedUnit& unit, const clang::Expr& expression);

// for (T i = threadIdx.x; i < bound; i += blockDim.x), or the same over the grid, where the body
// changes neither i nor the bound and is left only at its end.
struct StridedLoop {
  const clang::ForStmt* loop;
  const clang::VarDecl* index;
  const clang::Expr* bound;
  bool over_grid;
};

std::optional<StridedLoop> as_strided_loop(const ParsedUnit& unit, const LocalVariables& locals,
                                           const clang::Stmt& statement);

}  // namespace kernport
