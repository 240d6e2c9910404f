// Works out, for the runtime's device libraries, the properties that CUDA's declarations state.
#pragma once

#include "analysis/core/ast.h"

namespace kernport {

// Each leaves alone what is not the runtime's.
void describe_library_function(const ParsedUnit& unit, const clang::FunctionDecl& function);
void describe_library_class(const ParsedUnit& unit, clang::QualType type);

}  // namespace kernport
