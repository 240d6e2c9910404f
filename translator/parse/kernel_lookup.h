// nvcc finds a launch's kernel through the namespaces of its arguments, as for a call. Clang does
// not.
#pragma once

#include "parse/locator.h"

namespace clang {
class CompilerInstance;
class NamedDecl;
}  // namespace clang

namespace kernport {

// Where the name in a launch is unknown, and just one namespace has kernels of that name, it
// stands for those. To be called once the compiler has its Sema.
void find_kernels_in_namespaces(clang::CompilerInstance& compiler, const Locator& locator);

// Whether this is a launch's name for a kernel that was found in that way.
bool lacks_qualifier(const clang::NamedDecl& kernel, Span name);

}  // namespace kernport
