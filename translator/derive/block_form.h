// Spells a kernel's block plan.
#pragma once

#include <set>

#include "rules/findings.h"

namespace clang {
class FunctionDecl;
}

namespace kernport {

class BlockPlanner;

inline constexpr llvm::StringRef members_rule = "derive.members";

// CUDA's name for one of the runtime's functions, or else the function's own.
llvm::StringRef cuda_name_of(const clang::FunctionDecl& function, const RuleSet& rules,
                             llvm::StringRef among_templates_of);

// The block-form overload of a function, which follows the function's own text.
struct Twin {
  Span function;
  size_t depth;  // One more than that of any twin which it calls, and so follows.
  Text parameters, definition;

  auto operator<=>(const Twin&) const = default;
};

struct BlockForm {
  Text body;  // Empty if the kernel keeps thread form.
  std::set<Twin> twins;
  std::set<Text> at_end;          // What it needs after the rest of the unit.
  std::set<std::string> twinned;  // The keys of the functions that it calls only as twins.
  std::string reason;
  std::set<Span> macros_in_the_way;

  // Instantiations and units must agree, since they share one text.
  void merge(const BlockForm& other);
};

// Those of the kernels that have block form.
class Twins {
 public:
  // Instantiations of one function share a twin's text, so they must agree on it.
  bool conflict_with(const BlockForm& form) const;
  void adopt(const BlockForm& form) { twins_.insert(form.twins.begin(), form.twins.end()); }
  void add_to(Rewriter& rewriter) const;

 private:
  std::set<Twin> twins_;
};

// With `is_needed` there is one even if it gains nothing.
BlockForm make_block_form(BlockPlanner& planner, const clang::FunctionDecl& kernel,
                          const Rewriter& rewriter, bool is_needed = false);

}  // namespace kernport
