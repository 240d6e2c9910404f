// What functions of the C and C++ libraries are known to do with a pointer. Of any other, nothing
// is.
#pragma once

#include "analysis/core/ast.h"

namespace kernport {

// Whether it is in namespace std, or a member of a class there.
bool is_standard(const clang::FunctionDecl& function);
bool only_prints(const clang::CallExpr& call);
// Whether the call copies, compares or sets an object that it is passed by reference, and forgets
// where it is.
bool takes_value_alone(const clang::CallExpr& call, const clang::Expr& argument);
// Whether a pointer that is passed can afterwards be found nowhere but in the call's result.
bool keeps_only_in_result(const clang::CallExpr& call, const clang::Expr& argument);

}  // namespace kernport
