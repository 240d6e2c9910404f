// What the declarations of CUDA's device libraries say about their functions and classes.
// kernport_prelude.h explains each property.
#pragma once

#include "analysis/core/ast.h"

namespace kernport {

enum class Property { of_thread, of_block, block_form, stateless, handle };

llvm::StringRef annotation_of(Property property);
bool has_property(const clang::Decl* declaration, Property property);
// Whether a call of the function is given the thread's acc.
bool takes_acc(const clang::FunctionDecl* function);
// A group or the like, which no use of it changes.
bool is_handle(clang::QualType type);

// The `Type(storage)` on which a member is called, if the member has no use for the storage.
const clang::CXXFunctionalCastExpr* stateless_object(const clang::CallExpr& call);

}  // namespace kernport
