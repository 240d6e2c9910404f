#include "rewrite/unit_rewrite.h"

#include "analysis/core/unit_index.h"
#include "analysis/ownership/static_objects.h"
#include "rules/pattern.h"

namespace kernport {

void UnitFacts::propose(ProposalKind kind, Span place, const Proposal& proposal) {
  const auto [entry, is_new] = proposals.try_emplace({kind, place}, proposal);
  if (is_new) return;
  Proposal& known = entry->second;
  known.accepted &= proposal.accepted && known.findings.edits == proposal.findings.edits;
  known.findings.diagnostics.insert(proposal.findings.diagnostics.begin(),
                                    proposal.findings.diagnostics.end());
}

void UnitFacts::add_block_form(Span kernel, const BlockForm& form) {
  if (const auto [entry, is_new] = block_forms.try_emplace(kernel, form); !is_new)
    entry->second.merge(form);
}

void UnitFacts::merge(const UnitFacts& other) {
  findings.merge(other.findings);
  for (const auto& [place, proposal] : other.proposals)
    propose(place.first, place.second, proposal);
  matches.merge(other.matches);
  for (const auto& [span, outer] : other.outline) outline[span].merge(outer);
  owners.merge(other.owners);
  graph.merge(other.graph);
  host_graph.merge(other.host_graph);
  names_to_respell.insert(other.names_to_respell.begin(), other.names_to_respell.end());
  foreign_names.insert(other.foreign_names.begin(), other.foreign_names.end());
  kernels.merge(other.kernels);
  for (const auto& [kernel, form] : other.block_forms) add_block_form(kernel, form);
  for (const auto& [key, sizes] : other.block_sizes)
    block_sizes[key].insert(sizes.begin(), sizes.end());
  closures.merge(other.closures);
  scratch_variables.insert(other.scratch_variables.begin(), other.scratch_variables.end());
  start_up.main_braces.insert(other.start_up.main_braces.begin(), other.start_up.main_braces.end());
  start_up.early_units.insert(other.start_up.early_units.begin(), other.start_up.early_units.end());
  resolved_names.insert(other.resolved_names.begin(), other.resolved_names.end());
  declared_names.insert(other.declared_names.begin(), other.declared_names.end());
  ambiguous_globals.insert(other.ambiguous_globals.begin(), other.ambiguous_globals.end());
  overloaded_cuda_names.insert(other.overloaded_cuda_names.begin(),
                               other.overloaded_cuda_names.end());
  module.merge(other.module);
  arch_variables.insert(other.arch_variables.begin(), other.arch_variables.end());
  repairs.insert(other.repairs.begin(), other.repairs.end());
  system_macro_uses.insert(other.system_macro_uses.begin(), other.system_macro_uses.end());
  has_main |= other.has_main;
  is_one_module |= other.is_one_module;
  calls_openmp |= other.calls_openmp;
  uses_external_variables |= other.uses_external_variables;
}

UnitFacts rewrite_unit(const ParsedUnit& unit, const RuleSet& rules) {
  UnitFacts facts;
  const UnitIndex index = index_unit(unit);
  facts.graph = find_call_graph(unit, index);
  if (rules.has(Capability::no_cpu_versions)) facts.host_graph = find_host_graph(unit, index);
  facts.kernels = find_kernels(unit, index);
  facts.block_sizes = guess_block_sizes(unit, index);
  facts.module = find_module_facts(unit, index);
  facts.arch_variables = find_arch_variable_uses(unit, index);
  facts.repairs = find_repairs(unit, index, rules);
  for (const Span use : llvm::make_first_range(unit.preprocessor.system_macro_uses))
    facts.system_macro_uses.insert(use);
  for (const clang::FunctionDecl* function : index.concrete_functions)
    if (function->isMain())
      facts.start_up.main_braces.insert(unit.locator.position(function->getBody()->getBeginLoc()));
  facts.has_main = !facts.start_up.main_braces.empty();
  if (rules.has(Capability::start_up) && may_work_outside_main(unit, index))
    facts.start_up.early_units.insert(
        unit.locator.file(unit.ast.getSourceManager().getMainFileID()));
  if (rules.has(Capability::parallel_loops)) facts.closures = find_closure_facts(unit, index);
  for (const NameUse& use : index.names)
    for (const clang::NamedDecl* target : use.targets) {
      const bool is_user = unit.locator.is_user(target->getLocation());
      const auto* variable = llvm::dyn_cast<clang::VarDecl>(target);
      facts.calls_openmp |= !is_user && name_of(target).starts_with("omp_");
      facts.uses_external_variables |= is_user && variable && !variable->getDefinition() &&
                                       !variable->hasAttr<clang::CUDASharedAttr>() &&
                                       (variable->hasAttr<clang::CUDADeviceAttr>() ||
                                        variable->hasAttr<clang::CUDAConstantAttr>());
    }

  Rewriter rewriter(rules, facts.findings);
  rewrite_names(unit, index, rewriter, facts);
  qualify_ambiguous_globals(unit, index, rewriter, facts);
  rewrite_variables(unit, index, rewriter, facts);
  if (rules.has(Capability::host_lambdas)) rewrite_lambdas(unit, index, rewriter);
  rewrite_symbol_strings(unit, index, rewriter);
  rewrite_library_calls(unit, index, rewriter);
  rewrite_ptx(unit, index, rewriter);
  rewrite_device_code(unit, index, rewriter, facts);
  propose_idioms(unit, index, rules, facts);
  rewrite_allocations(unit, index, rewriter, facts);
  rewrite_torch_devices(unit, index, rules, facts.matches);
  apply_patterns(unit, rules, facts.matches);
  facts.findings.merge(std::exchange(facts.matches.by_conditions[{}].findings, {}));
  if (llvm::any_of(rules.rules(), [](const Rule& rule) { return rule.wrap.has_value(); }))
    facts.outline = find_outline(unit);
  return facts;
}

}  // namespace kernport
