// Spellings that nvcc takes and Clang does not.
#pragma once

#include <string>

#include "project/source.h"

namespace kernport {

// The file's text as Clang is given it: `<< <` and `>> >` are joined, braced sizes of a launch are
// put in parentheses, and `#pragma unroll` is blanked, since nvcc ignores one that precedes no
// loop. Every other byte keeps its offset.
std::string text_for_clang(const SourceFile& file);

bool is_unroll_pragma(const Directive& directive);

}  // namespace kernport
