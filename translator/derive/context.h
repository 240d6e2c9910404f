// What the classes that spell one function's block plan share.
#pragma once

#include "derive/block_form.h"
#include "derive/lines.h"
#include "derive/variables.h"

namespace kernport {

// What changes as the steps are spelled, from first to last.
struct SpellingState {
  Text threads;   // The name of the threads that the current step runs on.
  int parts = 0;  // How many such names are in scope.
  std::map<const clang::Expr*, Text> results;  // The names of the results of collectives.
  std::map<llvm::StringRef, int> counts;       // Of the names made so far, by their template.
  std::optional<Diagnostic> failure;
};

// The block form of a kernel, with the plans of the twins that it has so far.
struct FormInProgress {
  BlockPlanner& planner;
  BlockForm form;
  struct Named {
    std::string name;
    size_t depth = 0;
  };
  std::map<const BlockPlan*, Named> twins;
  size_t depth = 0;  // Of the twin that is being spelled.
};

// Copies refer to the same state.
class SpellingContext {
 public:
  SpellingContext(const ParsedUnit& unit, const BlockPlan& plan, const Rewriter& rewriter,
                  FormInProgress& kernel, SpellingState& state)
      : unit_(unit),
        plan_(plan),
        rewriter_(rewriter),
        variables_(unit, plan, rewriter),
        kernel_(kernel),
        state_(state) {}

 protected:
  using Kind = Step::Kind;
  static constexpr llvm::StringRef region_rule = "block.regions",
                                   variables_rule = "block.variables",
                                   collectives_rule = "block.collectives",
                                   branches_rule = "block.branches", twins_rule = "block.twins",
                                   prefetch_rule = "block.prefetch";

  Text spell(llvm::StringRef rule, llvm::StringRef name, Bindings bindings = {}) const;
  Span span_of(const clang::Stmt& node);
  Span exact_span(const clang::Expr& part);
  void fail(const clang::Stmt& where, const std::string& reason, bool macro_hides = false);
  // What a lambda is run with, and what it takes.
  Text options(const Closure& closure, const Text& guard = {}) const;
  Text parameters(const Closure& closure, const Text& index = {}) const;
  // A closure's body, and the value that it returns, with the thread made known if they need that.
  Text body_of(const Closure& closure, const Text& body) const;
  Text value_of(const Closure& closure, const Text& value) const;
  void go_on_with(llvm::StringRef test, const Text& condition, const Text& jump, Lines& lines);

  const ParsedUnit& unit_;
  const BlockPlan& plan_;
  const Rewriter& rewriter_;
  BlockVariables variables_;
  FormInProgress& kernel_;
  SpellingState& state_;
};

}  // namespace kernport
