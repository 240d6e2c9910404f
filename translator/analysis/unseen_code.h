// What a function's text holds and its AST does not: inactive #if arms, discarded branches of
// `if constexpr`, and names inside types. Block form moves that text too, so it must stay valid.
#pragma once

#include "analysis/local_variables.h"

namespace kernport {

struct UnseenUse {
  Span token;
  const clang::VarDecl* variable;
  bool may_write;  // Judged by the tokens beside it.
};

std::vector<UnseenUse> find_unseen_uses(const ParsedUnit& unit, const clang::FunctionDecl& function,
                                        const LocalVariables& locals);

// The tokens of the chain's arms that other flags could make active.
std::vector<Token> dormant_code(const ParsedUnit& unit, const Conditional& conditional);
// The same for all the chains within the text.
std::vector<Token> dormant_code(const ParsedUnit& unit, Span text);

}  // namespace kernport
