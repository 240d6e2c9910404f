// Names for types and functions that no text of the unit spells out.
#pragma once

#include "analysis/core/ast.h"

namespace kernport {

// Without its qualifiers, and in a form that a variable's name can follow.
std::string printed_type(const clang::ASTContext& ast, clang::QualType type);
// Whether that text names the type at the end of the unit.
bool has_global_name(clang::QualType type);

// In angle brackets. Nothing if a type among them has no such name.
std::optional<std::string> global_arguments(const clang::ASTContext& ast,
                                            llvm::ArrayRef<clang::TemplateArgument> arguments);

// What names a function that is declared beside this one, at the end of the unit, with the same
// template arguments or with none. Nothing if a type in it has no such name.
std::optional<std::string> global_name(const clang::FunctionDecl& beside, const std::string& name,
                                       bool with_arguments);

}  // namespace kernport
