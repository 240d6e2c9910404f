// One file of the HTML report: both texts side by side, with the rules and remarks on each line.
#pragma once

#include <map>

#include "output/tree.h"
#include "rules/rule_set.h"

namespace kernport {

struct Remark {
  std::string kind;  // A severity, "kernel" or "left".
  std::string rule, text, remedy;
};

using Remarks = std::multimap<unsigned, Remark>;  // By the line of the original.

// A row that changes or has a remark gets the id ANCHOR-LINE. Adds the ids of the rules that it
// names to `named`.
void print_side_by_side(const TranslatedFile& file, const Remarks& remarks, llvm::StringRef anchor,
                        const RuleSet& rules, std::set<std::string>& named, llvm::raw_ostream& out);
std::string rule_chip(llvm::StringRef id, const RuleSet& rules);

}  // namespace kernport
