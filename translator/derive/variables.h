// The names and types that block form gives to a function's per-thread variables.
#pragma once

#include "analysis/block/plan.h"
#include "rules/findings.h"

namespace kernport {

class BlockVariables {
 public:
  BlockVariables(const ParsedUnit& unit, const BlockPlan& plan, const Rewriter& rewriter)
      : unit_(unit), plan_(plan), rewriter_(rewriter) {}

  // One of our names, from a template of the variables rule; `number` tells several apart.
  Text new_name(llvm::StringRef stem, int number = 1, const Bindings& bindings = {}) const;
  // The object that holds all the threads' values.
  Text holder(const clang::VarDecl& variable) const;
  // The type of one thread's value, without array extents.
  Text element_type(const Declarator& declarator) const;
  Text printed(clang::QualType type) const;
  // The template argument that follows the type, with its comma; empty for the default.
  Text layout(Shape shape, clang::QualType type, bool is_pinned) const;
  Text layout(const clang::VarDecl& variable) const;
  Text holder_type(const clang::VarDecl& variable, const Text& layout) const;
  // As a parameter of a closure.
  Text parameter(const clang::VarDecl& variable) const;

 private:
  std::string loaded_parameter_type(const clang::VarDecl& variable) const;

  const ParsedUnit& unit_;
  const BlockPlan& plan_;
  const Rewriter& rewriter_;
};

}  // namespace kernport
