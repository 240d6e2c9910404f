// Spells a kernel's block plan.
#pragma once

#include <set>

#include "rules/findings.h"

namespace clang {
class FunctionDecl;
}

namespace kernport {

class BlockPlanner;

// The block-form overload of a function, which follows the function's own text.
struct Twin {
  Span function;
  Text parameters, definition;

  auto operator<=>(const Twin&) const = default;
};

struct BlockForm {
  Text body;  // Empty if the kernel keeps thread form.
  std::set<Twin> twins;
  std::set<std::string> twinned;  // The keys of the functions that it calls only as twins.
  std::string reason;
  std::set<Span> macros_in_the_way;

  // Instantiations and units must agree, since they share one text.
  void merge(const BlockForm& other);
};

BlockForm make_block_form(BlockPlanner& planner, const clang::FunctionDecl& kernel,
                          const Rewriter& rewriter);

}  // namespace kernport
