// Spells a kernel's block plan.
#pragma once

#include <set>

#include "derive/reading.h"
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
  std::string key;  // The function's, if the twin is its overload.

  using Overload = std::pair<Span, Text>;
  Overload overload() const { return {function, parameters}; }
  auto operator<=>(const Twin&) const = default;
};

struct BlockForm {
  Text body;  // Empty if the kernel keeps thread form.
  std::set<Twin> twins;
  std::set<Text> at_end;          // What it needs after the rest of the unit.
  std::set<std::string> twinned;  // The keys of the functions that it calls only as twins.
  std::set<Span> twin_calls;      // The parenthesis of each, or the name of a callback.
  std::set<std::pair<std::string, Span>> callbacks;  // Each one's key, and where it is named.
  Reading reading;
  std::map<Twin::Overload, Reading> twin_readings;
  std::string reason;
  std::set<Span> macros_in_the_way;

  // Instantiations and units must agree, since they share one text, unless one has read more.
  void merge(const BlockForm& other);
};

// Those of the kernels that have block form.
class Twins {
 public:
  // Instantiations of one function share a twin's text, so they must agree on it, unless
  // one has read more.
  bool conflict_with(const BlockForm& form) const;
  void adopt(const BlockForm& form);
  const std::set<Twin>& all() const { return twins_; }
  bool is_called_at(Span place) const { return calls_.contains(place); }
  // They take the place of the functions whose keys are in `replaced`, and follow the others. With
  // a key in `overloaded`, that holds for the device's overload.
  void add_to(Rewriter& rewriter, const std::set<std::string>& replaced = {},
              const std::set<std::string>& overloaded = {}) const;

 private:
  bool sees_more_than(const BlockForm& form, const Twin& twin) const;
  bool sees_less_than(const BlockForm& form, const Twin& twin) const;

  std::set<Twin> twins_;
  std::map<Twin::Overload, Reading> readings_;
  std::set<Span> calls_;
};

// With `is_needed` there is one even if it gains nothing.
BlockForm make_block_form(BlockPlanner& planner, const clang::FunctionDecl& kernel,
                          const Rewriter& rewriter, bool is_needed = false);

}  // namespace kernport
