// Gives the kernel functors of a unit what lets a CPU run them fast. Their own operator() stays,
// and each gains marks and, where it can have one, a block form.
#pragma once

#include "derive/in_step.h"
#include "derive/obstacles.h"

namespace kernport {

struct DerivedFunctor {
  std::string name;
  Span position;
  bool in_block_form = false;
  std::string reason;
  bool sees_all_calls = false;
  std::vector<Span> sources;     // The functions from which its block form comes.
  std::set<std::string> at_end;  // The declarations that it needs after the rest of the unit.
};

struct Derivation {
  Findings findings;
  Findings simplification;  // Other edits of the same text, after which more may have block form.
  Findings in_step;         // And those that keep lanes in step, which come before all others.
  std::vector<InStepStore> in_step_stores;
  std::vector<DerivedFunctor> functors;
  // Those of the lowered loops that do not do what their calls did. Nothing else is then filled.
  std::set<unsigned> false_loops;
  std::set<unsigned> unguarded_lines;  // The plain lines whose arithmetic needed a guard.
  std::set<Obstacle> obstacles;
  bool has_errors = false;
};

struct FunctorOptions {
  bool thread_form_only = false;
  Model model = Model::cpu;
  bool finds_exchanges = false;
  int simplifying_round = 0;         // From 1, if a simplification is wanted.
  std::set<unsigned> lowered_loops;  // By where they start.
  // The first error of each whose block form did not compile, by its position.
  std::map<unsigned, std::string> withdrawn;
  std::map<unsigned, std::string> plain_lines;  // And of each line whose own edits did not.
};

// Of a text that copies no source.
std::string literal_of(const Text& text);

Derivation derive_functors(const ParsedUnit& unit, const RuleSet& rules,
                           const FunctorOptions& options);

}  // namespace kernport
