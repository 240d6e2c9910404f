// Small changes that make CUDA which only nvcc takes into CUDA that other compilers take too. They
// are made in the input, which is then read again, and they keep every line's number.
#pragma once

#include "rules/rule_set.h"
#include "rules/text.h"

namespace kernport {

struct ParsedUnit;
struct UnitIndex;

struct Repair {
  std::string text, rule;
};
// By the bytes that each replaces, which are none for an insertion.
using Repairs = std::map<Span, Repair>;

// The rule that repaired each line of a file.
using RepairedLines = std::map<unsigned, std::string>;

class Repairer {
 public:
  Repairer(const RuleSet& rules, Repairs& repairs) : rules_(rules), repairs_(repairs) {}

  Text spell(llvm::StringRef rule, llvm::StringRef name, const Bindings& bindings) const {
    return expand(rules_.template_of(rule, name), bindings);
  }
  // The text is one of the rule's templates, or nothing if `name` is empty.
  void replace(Span span, llvm::StringRef rule, llvm::StringRef name,
               const Bindings& bindings = {});
  void insert_before(Span span, llvm::StringRef rule, llvm::StringRef name,
                     const Bindings& bindings = {}) {
    replace({span.file, span.begin, span.begin}, rule, name, bindings);
  }
  void insert_after(Span span, llvm::StringRef rule, llvm::StringRef name,
                    const Bindings& bindings = {}) {
    replace({span.file, span.end, span.end}, rule, name, bindings);
  }

 private:
  const RuleSet& rules_;
  Repairs& repairs_;
};

// The tokens round the place, between the nearest semicolons or braces.
llvm::ArrayRef<Token> statement_round(Span place);

Repairs find_repairs(const ParsedUnit& unit, const UnitIndex& index, const RuleSet& rules);

// The parts of find_repairs, a topic a file.
void repair_spaces(const ParsedUnit& unit, const UnitIndex& index, Repairer& repairer);
void repair_shared_variables(const ParsedUnit& unit, const UnitIndex& index, Repairer& repairer);
void repair_templates(const ParsedUnit& unit, const UnitIndex& index, Repairer& repairer);
void repair_gnu_extensions(const ParsedUnit& unit, const UnitIndex& index, Repairer& repairer);
void repair_launch_functions(const ParsedUnit& unit, const UnitIndex& index, const RuleSet& rules,
                             Repairer& repairer);
void repair_warp_size(const ParsedUnit& unit, const UnitIndex& index, Repairer& repairer);

}  // namespace kernport
