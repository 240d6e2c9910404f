// Names for types and functions that no text of the unit spells out.
#pragma once

#include <llvm/ADT/SetVector.h>

#include "analysis/core/ast.h"

namespace kernport {

// Without its qualifiers, as it stands among template arguments.
std::string printed_argument(const clang::ASTContext& ast, clang::QualType type);
// The same in a form that a variable's name can follow.
std::string printed_type(const clang::ASTContext& ast, clang::QualType type);

using LambdaSet = llvm::SmallSetVector<const clang::CXXRecordDecl*, 2>;

// Whether that text names the type at the end of the unit, but for the `lambdas` that it collects.
bool has_global_name(clang::QualType type, LambdaSet* lambdas = nullptr);

// In angle brackets. Nothing if a type among them has no such name.
std::optional<std::string> global_arguments(const clang::ASTContext& ast,
                                            llvm::ArrayRef<clang::TemplateArgument> arguments);

// What names a function that is declared beside this one, at the end of the unit, with the same
// template arguments or with none. Nothing if a type in it has no such name.
std::optional<std::string> global_name(const clang::FunctionDecl& beside, const std::string& name,
                                       bool with_arguments);

}  // namespace kernport
