// Which integer operations only work out an address, or count the rounds of a loop. If one of them
// overflows, the access is out of bounds on a GPU too, and nvcc widens them just as a CPU's
// compiler must in order to vectorise.
#pragma once

#include <map>

#include "analysis/core/local_variables.h"
#include "analysis/core/unit_index.h"

namespace kernport {

class AddressArithmetic {
 public:
  AddressArithmetic(const ParsedUnit& unit, const UnitIndex& index);

  bool includes(const clang::FunctionDecl& function, const clang::Expr& operation);
  const LocalVariables& locals_of(const clang::FunctionDecl& function);

 private:
  // `except` is a variable whose own assignments do not count.
  bool gives_address(const clang::FunctionDecl& function, const clang::Expr& value,
                     const clang::VarDecl* except);
  bool is_index(const clang::FunctionDecl& function, const clang::VarDecl& variable);
  bool returns_index(const clang::FunctionDecl& function);
  bool holds_index(const clang::FunctionDecl& function, const clang::Expr& sum);

  const ParsedUnit& unit_;
  std::map<const clang::FunctionDecl*, LocalVariables> locals_;
  // The calls of each function, with their callers.
  llvm::DenseMap<const clang::Decl*,
                 std::vector<std::pair<const clang::FunctionDecl*, const clang::CallExpr*>>>
      calls_;
  llvm::DenseMap<const clang::Decl*, bool> known_;
  llvm::DenseMap<const clang::Expr*, const clang::Expr*> whole_sums_;
};

}  // namespace kernport
