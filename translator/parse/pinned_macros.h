// Holds macros at given values, so that a parse can enter an arm that a #define keeps shut.
#pragma once

#include "project/project.h"

namespace clang {
class Preprocessor;
}

namespace kernport {

void pin_macros(clang::Preprocessor& preprocessor, const CompileJob& job);

}  // namespace kernport
