// Chooses each kernel's form, and the marks that go with it.
#pragma once

#include "rewrite/project_rewrite.h"

namespace kernport {

struct KernelForm {
  Text first_parameter, marks;
  Text body;        // From the closing parenthesis on.
  Text statements;  // With wrapped bodies, that from the opening brace on.
  KernelOutcome outcome;
};

inline Span after_brace(Span block) { return {block.file, block.begin + 1, block.end}; }
// A body with other text in the place of its opening brace.
Text reopened(Text body, const Text& opening);
// As template arguments.
std::vector<Text> launch_bounds_of(const KernelDefinition& kernel);

class KernelForms {
 public:
  KernelForms(const ProjectFacts& facts, const SignaturePlan& plan, Rewriter& rewriter)
      : facts_(facts), plan_(plan), rewriter_(rewriter) {}

  KernelForm choose(const KernelDefinition& kernel);
  // Adds the twins that the kernels chosen so far call.
  void add_twins();

 private:
  bool needs_ambient_thread(const KernelDefinition& kernel, const BlockForm& form) const;
  std::string objection(const KernelDefinition& kernel, const BlockForm& form) const;
  Text marks(const KernelDefinition& kernel, Effects effects, bool in_block_form) const;
  llvm::StringRef waiting_rule(const KernelDefinition& kernel, KernelOutcome& outcome);
  Text wrapped_body(const KernelDefinition& kernel, Effects effects, KernelOutcome& outcome);

  const ProjectFacts& facts_;
  const SignaturePlan& plan_;
  Rewriter& rewriter_;
  Twins twins_;
  std::set<std::string> in_block_form_;  // The kernels' keys.
};

}  // namespace kernport
