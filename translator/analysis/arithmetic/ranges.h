// The least and the greatest value that an integer expression of device code can have.
#pragma once

#include <llvm/IR/ConstantRange.h>

#include "analysis/core/local_variables.h"

namespace kernport {

class Ranges {
 public:
  // Wide enough for the exact product of any two values.
  using Range = llvm::ConstantRange;

  Ranges(const ParsedUnit& unit, const LocalVariables& locals) : unit_(unit), locals_(locals) {}

  Range of(const clang::Expr& expression);
  // Whether all its values are from `least` to `most`.
  bool is_within(const clang::Expr& expression, int64_t least, int64_t most);
  bool may_be(const clang::Expr& expression, int64_t value);
  // For +, - and * with their assignments, and for negation and steps.
  bool may_overflow(const clang::Expr& operation);

 private:
  Range of_type(clang::QualType type) const;
  // As if its type had no limits.
  Range exact(const clang::Expr& expression);
  Range of_operation(const clang::BinaryOperator& operation);
  Range of_variable(const clang::VarDecl& variable, const clang::Expr& use);

  const ParsedUnit& unit_;
  const LocalVariables& locals_;
  llvm::DenseMap<const clang::Expr*, Range> known_;
};

// The type in which an operation computes, which for `c += 1` is not that of its result.
clang::QualType computation_type(const clang::Expr& operation);

}  // namespace kernport
