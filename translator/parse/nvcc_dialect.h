// Spellings that nvcc takes and Clang does not.
#pragma once

#include <string>

#include "project/source.h"

namespace kernport {

// The file's text as Clang is given it: `<< <` and `>> >` are joined, braced sizes of a launch are
// put in parentheses, and unroll hints are blanked, since nvcc ignores one that precedes no
// loop. Every other byte keeps its offset.
std::string text_for_clang(const SourceFile& file);

bool is_unroll_pragma(const Directive& directive);
// Whether the tokens start with the four of `_Pragma("unroll")` or the like.
bool is_unroll_operator(llvm::ArrayRef<Token> tokens);
// The tokens from the `#` on, if the directive is as in `#define UNROLL #pragma unroll`.
llvm::ArrayRef<Token> pragma_in_macro(const Directive& directive);

}  // namespace kernport
