// The variables and tables that a vector form reaches by address.
#pragma once

#include <llvm/ADT/MapVector.h>
#include <llvm/IR/GlobalVariable.h>

namespace kernport::vectorise {

class Statics {
 public:
  // As an expression. Shared variables get their places as they are asked for.
  std::string address_of(const llvm::GlobalVariable& variable);

  uint64_t shared_bytes() const { return shared_bytes_; }
  // The definitions of the constant tables that have no name of their own.
  llvm::ArrayRef<std::string> tables() const { return tables_; }

 private:
  llvm::DenseMap<const llvm::GlobalVariable*, std::string> addresses_;
  uint64_t shared_bytes_ = 0;
  std::vector<std::string> tables_;
};

}  // namespace kernport::vectorise
