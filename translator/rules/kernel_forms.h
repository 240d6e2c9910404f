// Chooses each kernel's form, and the marks that go with it.
#pragma once

#include "rules/project_rewrite.h"

namespace kernport {

struct KernelForm {
  Text first_parameter, marks;
  Text body;  // From the closing parenthesis on.
  KernelOutcome outcome;
};

class KernelForms {
 public:
  KernelForms(const ProjectFacts& facts, const SignaturePlan& plan, Rewriter& rewriter)
      : facts_(facts), plan_(plan), rewriter_(rewriter) {}

  KernelForm choose(const KernelDefinition& kernel);
  // Adds the twins that the kernels chosen so far call.
  void add_twins();

 private:
  std::string objection(const BlockForm& form, Effects effects) const;
  Text marks(const KernelDefinition& kernel, Effects effects, bool in_block_form) const;

  const ProjectFacts& facts_;
  const SignaturePlan& plan_;
  Rewriter& rewriter_;
  std::map<Span, std::set<Text>> twins_;
};

}  // namespace kernport
