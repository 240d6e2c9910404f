// The PTX of an asm statement, and what running it does.
#pragma once

#include "analysis/core/ast.h"
#include "analysis/core/function_facts.h"
#include "analysis/core/ptx_text.h"

namespace kernport {

// The text of a GNU asm statement, or else empty.
std::string ptx_of(const clang::AsmStmt& statement);

Effects effects_of_ptx(const clang::AsmStmt& statement);

}  // namespace kernport
