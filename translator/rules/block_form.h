// Spells a kernel's block plan.
#pragma once

#include <set>

#include "rules/findings.h"

namespace clang {
class FunctionDecl;
}

namespace kernport {

class BlockPlanner;

struct BlockForm {
  Text body;  // Empty if the kernel keeps thread form.
  // Block-form overloads of the functions that it calls, each to follow the function's own text.
  std::set<std::pair<Span, Text>> twins;
  std::string reason;
  std::set<Span> macros_in_the_way;

  // Instantiations and units must agree, since they share one text.
  void merge(const BlockForm& other);
};

BlockForm make_block_form(BlockPlanner& planner, const clang::FunctionDecl& kernel,
                          const Rewriter& rewriter);

}  // namespace kernport
