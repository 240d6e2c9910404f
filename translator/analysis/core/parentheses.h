// The parentheses that a rewritten expression no longer needs.
#pragma once

#include "analysis/core/ast.h"

namespace kernport {

// `text` is the expression's, which becomes a call or a member access. It grows over the written
// parentheses round it.
Span with_parentheses(const ParsedUnit& unit, const clang::Expr& expression, Span text);

// The expression without its written parentheses, to be a call's argument.
const clang::Expr* as_argument(const clang::Expr* expression);

}  // namespace kernport
