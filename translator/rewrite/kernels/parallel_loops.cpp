#include "rewrite/kernels/parallel_loops.h"

#include <llvm/ADT/STLExtras.h>

#include "rewrite/kernels/statement_gap.h"

namespace kernport {
namespace {

constexpr llvm::StringRef range_rule = "kernel.index-range", scratch_rule = "shared.scratch";

Text shifted(Text text, int levels) {
  for (Piece& piece : text.pieces) piece.depth += levels;
  return text;
}

}  // namespace

// Of what a kernel can do outside its memory, printing is the one thing that is known to end well.
bool may_fail(const KernelDefinition& kernel, const CallGraph& graph) {
  return llvm::any_of(graph.reached_from(kernel.key), [&](llvm::StringRef key) {
    const auto found = graph.functions.find(key.str());
    return found != graph.functions.end() && found->second.name != "printf" &&
           has(found->second.effects, Effects::external | Effects::opaque);
  });
}

// A call may reach any overload, so the kernels of one name gain their parameter together.
ParallelLoops::ParallelLoops(const ProjectFacts& facts, const SignaturePlan& plan,
                             const std::set<std::string>& per_unit, NameChooser& names,
                             Rewriter& rewriter)
    : facts_(facts), plan_(plan), names_(names), rewriter_(rewriter) {
  if (!rewriter.rules().has(Capability::parallel_loops) ||
      !rewriter.rules().has(Capability::wrapped_bodies) ||
      rewriter.rules().is_disabled(parallel_rule))
    return;
  std::set<std::string> refused = facts.named_as_cuda;
  refused.insert(facts.merged.graph.probed_names.begin(), facts.merged.graph.probed_names.end());
  for (const auto& [key, function] : facts.merged.graph.functions)
    if (function.space == Space::kernel && !function.defined) refused.insert(function.name);
  for (const KernelDefinition& kernel : facts.merged.kernels.definitions)
    if (per_unit.contains(kernel.key) || !can_take(kernel)) refused.insert(kernel.name);
  for (const KernelDefinition& kernel : facts.merged.kernels.definitions)
    if (!refused.contains(kernel.name)) taken_.insert(kernel.key);
}

const KernelClosure* ParallelLoops::closure_of(const KernelDefinition& kernel) const {
  const auto& all = facts_.merged.closures.kernels;
  const auto found = all.find({kernel.body.file, kernel.body.begin, kernel.body.begin + 1});
  return found == all.end() ? nullptr : &found->second;
}

bool ParallelLoops::can_take(const KernelDefinition& kernel) const {
  const KernelClosure* closure = kernel.whole ? closure_of(kernel) : nullptr;
  const FunctionFacts& function = facts_.merged.graph.functions.at(kernel.key);
  if (!closure || !closure->is_possible || kernel.is_specialisation || function.fixed ||
      (function.visible_to_other_units &&
       !(facts_.is_whole_program && facts_.merged.kernels.uses.at(kernel.key).launched)))
    return false;
  const auto is_named_once = [&](size_t position) {
    return llvm::count_if(kernel.head.file->tokens_in(kernel.head), [&](const Token& token) {
             return token.name == kernel.parameters[position].name;
           }) == 1;
  };
  return llvm::all_of(closure->changed_parameters, is_named_once) &&
         llvm::all_of(function.signatures, [](const Signature& signature) {
           const Span open = signature.open_paren;
           return open && !open.file->directive_at(open.begin) && !is_off(open);
         });
}

const IndexRange* ParallelLoops::range_of(const KernelDefinition& kernel) const {
  const std::optional<IndexRange>& range = closure_of(kernel)->range;
  const Effects effects = plan_.kernel_effects.at(kernel.key);
  if (!range || rewriter_.rules().is_disabled(range_rule) ||
      has(effects, Effects::waits | Effects::ambient))
    return nullptr;
  // Threads on a further axis repeat an index. With plain loads and stores they race, and one
  // outcome of that is what a single thread does.
  const auto axes = facts_.merged.closures.launched_axes.find(kernel.key);
  if (has(effects, ~Effects::local_in_memory) &&
      (axes == facts_.merged.closures.launched_axes.end() || axes->second > range->axes.size()))
    return nullptr;
  const auto needs_thread = [&](llvm::StringRef key) {
    return plan_.two_sided.contains(key.str()) || plan_.gains_acc.contains(key.str()) ||
           plan_.fetches_acc.contains(key.str());
  };
  const auto stays_in_body = [&](Span use) {
    return kernel.body.contains(use) &&
           llvm::none_of(range->declarations, [&](Span gone) { return gone.contains(use); });
  };
  return llvm::any_of(facts_.merged.graph.reached_from(kernel.key), needs_thread) ||
                 llvm::any_of(plan_.acc_spans, stays_in_body)
             ? nullptr
             : &*range;
}

void ParallelLoops::add_launch_parameter(const KernelDefinition& kernel) {
  const Text parameter = rewriter_.spell({parallel_rule, "parameter"});
  for (const Signature& signature : facts_.merged.graph.functions.at(kernel.key).signatures) {
    const Span open = signature.open_paren;
    if (signature.lone_void)
      rewriter_.add({signature.lone_void, parameter, parallel_rule.str()});
    else
      rewriter_.add({open, Text(open) + parameter + list_separator(open, signature.has_parameters),
                     parallel_rule.str()});
  }
}

Text ParallelLoops::copy_changed_parameters(const KernelDefinition& kernel) {
  Text copies;
  for (const size_t position : closure_of(kernel)->changed_parameters) {
    const KernelParameter& parameter = kernel.parameters[position];
    std::string& argument = argument_names_[parameter.name];
    if (argument.empty())
      argument = names_.choose(
          {rewriter_.spell({parallel_rule, "argument-name"}, {{"name", parameter.name}})
               .pieces.at(0)
               .text});
    rewriter_.add({parameter.position, argument, parallel_rule.str()});
    copies += rewriter_.spell({parallel_rule, "copy"},
                              {{"name", parameter.name}, {"argument", argument}});
  }
  return copies;
}

Text ParallelLoops::end_of(const RangeAxis& axis) const {
  llvm::StringRef type = axis.type ? axis.type.text() : "";
  type.consume_front("const ");
  Text bound = axis.bound ? Text(axis.bound) : Text();
  if (axis.unsigned_bits != 0)
    bound = rewriter_.spell({range_rule, axis.unsigned_bits == 32 ? "unsigned" : "wide-unsigned"},
                            {{"bound", bound}});
  if (axis.includes_bound) bound = rewriter_.spell({range_rule, "inclusive"}, {{"bound", bound}});
  if (axis.first != 0)
    bound = rewriter_.spell({range_rule, "from"},
                            {{"bound", axis.bound ? bound : rewriter_.spell({range_rule, "open"})},
                             {"first", std::to_string(axis.first)}});
  return rewriter_.spell(
      {range_rule, type == "int" ? "end" : "typed-end"},
      {{"axis", std::string(1, axis.axis)},
       {"type", axis.type ? Text(type.str()) : rewriter_.spell({range_rule, "deduced-type"})},
       {"limits", bound}});
}

void ParallelLoops::spell_range(const KernelDefinition& kernel, const IndexRange& range,
                                const Text& copies, Bindings& parts) {
  std::vector<Text> firsts, ends, indices;
  for (const RangeAxis& axis : range.axes) {
    firsts.emplace_back(std::to_string(axis.first));
    ends.push_back(end_of(axis));
    indices.push_back(
        (axis.type ? Text(axis.type.text().str()) : rewriter_.spell({range_rule, "deduced-type"})) +
        " " + axis.name);
  }
  const bool is_independent = plan_.kernel_effects.at(kernel.key) == Effects::none;
  const bool is_flat = range.axes.size() == 1;
  parts["policy"] = rewriter_.spell(
      {range_rule, is_flat ? "policy" : "nested-policy"},
      {{"traits",
        is_independent ? rewriter_.spell({range_rule, is_flat ? "simd" : "nested-simd"}) : Text()},
       {"rank", std::to_string(range.axes.size())},
       {"firsts", join(firsts, ", ")},
       {"ends", join(ends, ", ")}});

  Text body = "{" + copies + after_brace(kernel.body);
  if (range.is_only_guarded) {
    body = "{" + copies + shifted(after_brace(range.guarded), -1);
  } else {
    std::vector<Span> gone = range.declarations;
    if (range.guarded)
      rewriter_.add({range.guard, range.guarded, range_rule.str()});
    else if (range.guard)
      gone.push_back(range.guard);
    for (size_t i = 0; i < gone.size(); ++i) {
      Span run = gone[i];
      while (i + 1 < gone.size() && run.between(gone[i + 1]).text().trim().empty())
        run = run.through(gone[++i]);
      rewriter_.remove(with_gap_below(run), range_rule);
    }
  }
  parts["lambda"] =
      rewriter_.spell({range_rule, "lambda"}, {{"indices", join(indices, ", ")}, {"body", body}});
}

// Gives the statement that asks for the team's scratch memory, if it needs any.
Text ParallelLoops::declare_scratch(const KernelDefinition& kernel, bool in_block_form) {
  std::vector<Text> types;
  if (in_block_form && !rewriter_.rules().is_disabled(scratch_rule))
    for (const auto& [declaration, variable] : facts_.merged.scratch_variables) {
      if (!kernel.body.contains(declaration)) continue;
      types.push_back(variable.type);
      rewriter_.add({declaration,
                     rewriter_.spell({scratch_rule, "declaration"},
                                     {{"name", variable.name}, {"type", variable.type}}),
                     scratch_rule.str(), Side::block});
    }
  const bool has_dynamic = llvm::any_of(facts_.merged.kernels.launches, [&](const auto& entry) {
    const Launch& launch = entry.second;
    return launch.kernels.contains(kernel.key) &&
           (launch.block ? static_cast<bool>(launch.shared)
                         : launch.configuration_size > 2 || launch.has_varying_configuration);
  });
  return types.empty() && !has_dynamic
             ? Text()
             : rewriter_.spell({parallel_rule, "scratch"}, {{"types", join(types, ", ")}});
}

KernelOutcome ParallelLoops::rewrite(const KernelDefinition& kernel, KernelForms& forms) {
  add_launch_parameter(kernel);
  const Text copies = copy_changed_parameters(kernel);
  const std::vector<Text> bounds = launch_bounds_of(kernel);
  Bindings parts{{"name", kernel.name}};
  parts["check"] =
      bounds.empty() ? Text() : rewriter_.spell({parallel_rule, "check"}, {{"threads", bounds[0]}});
  KernelOutcome outcome{kernel.qualified_name, kernel.position, false,
                        "its threads only number a range, which is a plain loop on a CPU"};
  if (const IndexRange* range = range_of(kernel)) {
    spell_range(kernel, *range, copies, parts);
  } else {
    const KernelForm form = forms.choose(kernel);
    outcome = form.outcome;
    parts["policy"] = rewriter_.spell(
        {parallel_rule, "policy"},
        {{"traits", bounds.empty() ? Text()
                                   : rewriter_.spell({parallel_rule, "bounds"},
                                                     {{"bounds", join(bounds, ", ")}})},
         {"scratch", declare_scratch(kernel, outcome.in_block_form)}});
    // Only a size that all launches seem to have is worth a second copy of the kernel.
    const auto sizes = facts_.merged.block_sizes.find(kernel.key);
    const bool has_usual_size = outcome.in_block_form && sizes != facts_.merged.block_sizes.end() &&
                                sizes->second.size() == 1;
    parts["lambda"] = rewriter_.spell(
        {parallel_rule, has_usual_size          ? "sized-lambda"
                        : outcome.in_block_form ? "block-lambda"
                                                : "thread-lambda"},
        {{"extents",
          has_usual_size ? fmt::format("{}", fmt::join(*sizes->second.begin(), ", ")) : ""},
         {"team_block", rewriter_.spell({parallel_rule, "team-block"})},
         {"statements", reopened(form.statements, copies)}});
  }
  if (may_fail(kernel, facts_.merged.graph))
    parts["lambda"] = rewriter_.spell({parallel_rule, "may-fail"}, {{"lambda", parts["lambda"]}});
  // New lines are indented like the first of their edit, which a wrapped signature's last is not.
  rewriter_.add({kernel.whole,
                 Text(Span{kernel.whole.file, kernel.whole.begin, kernel.body.begin}) +
                     rewriter_.spell({parallel_rule, "body"}, parts),
                 parallel_rule.str()});
  outcome.functor = kernel.name;
  return outcome;
}

}  // namespace kernport
