// Recovers a number of elements from a number of bytes.
#pragma once

#include "analysis/core/host_function.h"

namespace kernport {

struct Factor {
  const clang::Expr* expression;
  Span text;
  bool needs_parentheses = false;  // As an operand of a product.
  std::optional<int64_t>
      quotient;  // What stands for a number of bytes that was written as a literal.
};

struct ElementCount {
  enum class Kind {
    unknown,  // A macro hides the text.
    product,  // Of the factors, and so one if there are none.
    exact,    // The one factor is a number of bytes that the element's size divides.
    rounded,  // The one factor is any number of bytes.
  };
  Kind kind = Kind::unknown;
  std::vector<Factor> factors;
  bool widens_first = false;  // The product was formed in size_t, and would not be as it stands.
  bool is_constant = false;   // It can be the bound of an array type.
  const clang::Expr* bytes = nullptr;
  // The variables that were seen through, of which some may be left with no use.
  std::vector<const clang::VarDecl*> size_variables;
};

ElementCount count_elements(const HostFunction& function, const clang::Expr& bytes,
                            clang::QualType element, const clang::DeclaratorDecl& holder);

// Whether `later` is known to have the value that `earlier` had, which is worked out before it.
bool is_same_count(const HostFunction& function, const ElementCount& earlier,
                   const ElementCount& later);

// The statements that give a variable its values, if they and its declaration could all go once
// nothing reads it.
std::optional<std::vector<const clang::Stmt*>> removable_assignments(
    const HostFunction& function, const clang::VarDecl& variable);

}  // namespace kernport
