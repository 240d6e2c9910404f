// Appends the vector forms to a derived text. Each was compiled from one reading of the text, so a
// build takes it only if it reads what the kernel depends on in the same way.
#pragma once

#include "rules/findings.h"
#include "vectorise/vector_forms.h"

namespace kernport {

inline constexpr llvm::StringRef vector_rule = "derive.vectors";

// The line that names the closure of a form.
std::string closure_alias(const vectorise::VectorForm& form, size_t number, const RuleSet& rules);

// `macros` are the names that the command line defines.
std::string with_vector_forms(const std::string& text, const vectorise::VectorForms& forms,
                              llvm::ArrayRef<std::string> macros, const RuleSet& rules);

std::string with_lambda_names(std::string text, llvm::ArrayRef<LambdaEdit> edits,
                              const RuleSet& rules);

}  // namespace kernport
