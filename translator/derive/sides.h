// Whether each function of a unit runs in kernels, on the host, or in both places.
#pragma once

#include "analysis/core/effects.h"
#include "analysis/core/unit_index.h"
#include "rules/findings.h"

namespace kernport {

class Sides {
 public:
  Sides(const ParsedUnit& unit, const UnitIndex& index, EffectCache& effects);

  bool may_run_on_device(const clang::FunctionDecl& function) const {
    return reached_.contains(&function);
  }
  // Both are false for a function of which only a library or another unit knows.
  bool runs_only_on_host(const clang::FunctionDecl& function) const;

 private:
  llvm::DenseSet<const clang::FunctionDecl*> reached_;
  llvm::DenseSet<const clang::CXXRecordDecl*> given_to_libraries_;
};

inline constexpr llvm::StringRef arithmetic_rule = "derive.arithmetic";

// The runtime's name for where a function that may run on the device does run.
Text side_of(const clang::FunctionDecl& function, const Rewriter& rewriter);

// Calls `visit` on what the function itself evaluates at run time, parents first.
void walk_own_code(const ParsedUnit& unit, const clang::FunctionDecl& function,
                   llvm::function_ref<void(const clang::Stmt&)> visit);

// Empty if the text is a macro's body, which other code may use too.
Span own_span(const ParsedUnit& unit, clang::SourceRange range);

}  // namespace kernport
