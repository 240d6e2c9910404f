// Everything that needs a unit's AST: the rewrites that one unit can decide, and the facts for
// those that wait for the whole project.
#pragma once

#include "analysis/core/function_facts.h"
#include "analysis/core/host_graph.h"
#include "analysis/core/outline.h"
#include "analysis/kernels/arch_arms.h"
#include "analysis/kernels/block_sizes.h"
#include "analysis/kernels/closure_facts.h"
#include "analysis/kernels/kernel_facts.h"
#include "analysis/kernels/module_facts.h"
#include "derive/block_form.h"
#include "rewrite/dialect/repairs.h"
#include "rewrite/memory/owners.h"
#include "rules/marks.h"

namespace kernport {

// A rewrite that is optional, and right only if every instantiation in every unit agrees on it.
struct Proposal {
  Findings findings;
  bool accepted = true;
};

enum class ProposalKind { idiom, atomic };

// A shared variable that a reference can stand for.
struct SharedVariable {
  Span name;
  Text type;
};

struct StartUpFacts {
  std::set<Span> main_braces;
  std::set<const SourceFile*> early_units;  // Those that may need a device outside main.
};

struct UnitFacts {
  Findings findings;
  std::map<std::pair<ProposalKind, Span>, Proposal> proposals;
  MarkedMatches matches;
  Outline outline;  // Only if a rule wraps.
  OwnerFacts owners;
  CallGraph graph;
  HostGraph host_graph;  // Only if CPU versions are left out.
  KernelFacts kernels;
  std::map<Span, BlockForm> block_forms;  // By the brace that opens the kernel's body.
  BlockSizes block_sizes;
  ClosureFacts closures;
  // Those whose types can be named before their kernel's body, by their declarations.
  std::map<Span, SharedVariable> scratch_variables;
  StartUpFacts start_up;
  std::set<Span> resolved_names;  // Tokens of which the AST told what they refer to.
  std::set<std::string> declared_names;
  // Those that the target has another word in: the program's own, and those of its libraries.
  std::set<std::string> names_to_respell, foreign_names;
  std::set<std::string>
      ambiguous_globals;  // Globals whose names the target's headers may add to std.
  // CUDA functions that one call may reach beside the user's own overloads of the name.
  std::set<std::string> overloaded_cuda_names;
  bool has_main = false, calls_openmp = false;
  bool uses_external_variables = false;  // Device variables that another unit defines.
  ModuleFacts module;
  std::set<ArchVariableUse> arch_variables;
  Repairs repairs;
  std::set<Span> system_macro_uses;
  bool is_one_module = false;  // No unit that was not given can reach the device code.

  void propose(ProposalKind kind, Span place, const Proposal& proposal);
  void add_block_form(Span kernel, const BlockForm& form);
  void merge(const UnitFacts& other);
};

UnitFacts rewrite_unit(const ParsedUnit& unit, const RuleSet& rules);

// The parts of rewrite_unit, a topic a file.
void rewrite_names(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter,
                   UnitFacts& facts);
void qualify_ambiguous_globals(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter,
                               UnitFacts& facts);
void rewrite_symbol_strings(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter);
void rewrite_variables(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter,
                       UnitFacts& facts);
void rewrite_lambdas(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter);
void rewrite_device_code(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter,
                         UnitFacts& facts);
void propose_idioms(const ParsedUnit& unit, const UnitIndex& index, const RuleSet& rules,
                    UnitFacts& facts);
void rewrite_library_calls(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter);
void rewrite_torch_devices(const ParsedUnit& unit, const UnitIndex& index, const RuleSet& rules,
                           MarkedMatches& matches);
void rewrite_ptx(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter);
void rewrite_allocations(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter,
                         UnitFacts& facts);

// The name with the target's word in the place of CUDA's, or empty if it has none.
std::string with_targets_word(const RuleSet& rules, llvm::StringRef name);

// Renames the token by its table entry. False if the rule passes an argument and no call follows.
bool rename(Rewriter& rewriter, const NameRule& entry, Span name, const Context& context);
void refuse_device_launch(Rewriter& rewriter, Span where);
void refuse_name(Rewriter& rewriter, const NameRule* entry, Span where, llvm::StringRef name);

}  // namespace kernport
