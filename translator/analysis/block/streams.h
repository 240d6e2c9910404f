// The accesses to global memory in which neighbouring threads touch neighbouring elements. A block
// makes them in short bursts that a CPU's own prefetcher does not follow, so they get hints.
#pragma once

#include "analysis/block/uniformity.h"

namespace kernport {

struct Stream {
  const clang::ArraySubscriptExpr* element;
  const clang::Expr* rows;  // The condition that picks the rows that use it; null for all.
};

class Streams {
 public:
  Streams(const ParsedUnit& unit, const Uniformity& uniformity, const LocalVariables& locals)
      : unit_(unit), uniformity_(uniformity), locals_(locals) {}

  // Those whose address can be worked out, harmlessly, before the code runs. `is_known` tells which
  // private variables have a value by then; `index` is that of the element loop round the code.
  std::vector<Stream> find(llvm::ArrayRef<const clang::Stmt*> code,
                           llvm::function_ref<bool(const clang::VarDecl&)> is_known,
                           const clang::VarDecl* index = nullptr) const;

  // Whether an int is a linear index clamped to a range, plus anything that a row has in common.
  bool is_clamped(const clang::Expr& expression) const;

 private:
  bool is_bounded_sum(const clang::Expr& expression) const;
  bool depends_on(const clang::Stmt* root, llvm::StringRef index) const;
  bool is_shared_by_blocks(const clang::ArraySubscriptExpr& element) const;
  bool follows_x(const clang::Expr& expression, const clang::VarDecl* index) const;
  llvm::StringRef leading_part(const clang::ArraySubscriptExpr& element) const;
  // Nothing if only a few threads make the access.
  std::optional<Stream> with_condition(const clang::ArraySubscriptExpr& element,
                                       const clang::Stmt* root) const;

  const ParsedUnit& unit_;
  const Uniformity& uniformity_;
  const LocalVariables& locals_;
  mutable llvm::DenseMap<std::pair<const clang::Stmt*, llvm::StringRef>, bool> dependences_;
  mutable llvm::DenseMap<const clang::Expr*, bool> clamped_;
};

}  // namespace kernport
