// The PTX of an asm statement, and what running it does.
#pragma once

#include "analysis/ast.h"
#include "analysis/function_facts.h"
#include "analysis/ptx_text.h"

namespace kernport {

// The text of a GNU asm statement, or else empty.
std::string ptx_of(const clang::AsmStmt& statement);

Effects effects_of_ptx(const clang::AsmStmt& statement);

}  // namespace kernport
