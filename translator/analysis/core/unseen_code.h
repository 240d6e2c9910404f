// What a function's text holds and its AST does not: inactive #if arms, other definitions of
// macros, discarded branches of `if constexpr`, and names inside types. An optional rewrite must
// leave that text valid and its meaning as it is.
#pragma once

#include "analysis/core/local_variables.h"

namespace kernport {

std::vector<UnseenUse> find_unseen_uses(const ParsedUnit& unit, const clang::FunctionDecl& function,
                                        const LocalVariables& locals);

// Whether the text is shown to hold no more than arithmetic, loads, stores, jumps and printing.
bool is_plain(const ParsedUnit& unit, const Dormant& code);
// The same for all that other flags could put into the text on a CPU.
bool stays_plain(const ParsedUnit& unit, const LocalVariables& locals, Span text);
// The functions that dormant code in the text may call.
std::vector<llvm::StringRef> dormant_calls(const ParsedUnit& unit, Span text);

// Whether other flags may declare the name in another way.
bool has_other_declaration(const ParsedUnit& unit, const clang::NamedDecl& declaration);
// Whether a constant has its value under any flags.
bool is_fixed(const ParsedUnit& unit, const clang::Expr& constant);
// The macros and typedefs through which other flags may make a written type another one.
std::set<llvm::StringRef> varying_names(const ParsedUnit& unit, clang::QualType type,
                                        clang::SourceRange written);
// Whether the expression's text groups in the same way under any flags, and in each use of a macro
// that holds it. Its own operators bind at least as tightly as `+`, or it is in no macro.
bool stands_alone(const ParsedUnit& unit, const clang::Expr& expression, Span text);

}  // namespace kernport
