#include "rewrite/kernels/kernel_forms.h"

#include <llvm/ADT/STLExtras.h>

#include "derive/marks.h"
#include "rewrite/kernels/parameters.h"
#include "rewrite/kernels/thread_forms.h"

namespace kernport {
namespace {

constexpr llvm::StringRef fibers_rule = "kernel.fibers", gpu_only_rule = "kernel.gpu-only";
constexpr llvm::StringRef registers_rule = "kernel.max-registers";
// A pack has this rule if its functors are passed an accelerator that is no thread and no block.
constexpr llvm::StringRef bodies_rule = "kernel.bodies";

bool is_block_variable(Span span) {
  return llvm::is_contained({"blockIdx", "blockDim", "gridDim"}, span.text());
}

std::string why_threads_wait(const std::string& kernel, const CallGraph& graph) {
  for (const llvm::StringRef key : graph.reached_from(kernel)) {
    const auto found = graph.functions.find(key.str());
    if (found == graph.functions.end()) continue;
    const FunctionFacts& function = found->second;
    if (!function.defined)
      return fmt::format("its threads may wait in '{}', which no input defines", function.name);
    if (has(function.effects, Effects::opaque))
      return fmt::format("its threads may wait in code that '{}' calls and that cannot be seen",
                         function.name);
    if (has(function.effects, Effects::waits))
      return fmt::format("its threads may wait in '{}'", function.name);
  }
  return "its threads may wait";
}

Text as_template_argument(Span limit) {
  return limit.text().contains('>') ? "(" + Text(limit) + ")" : Text(limit);
}

}  // namespace

Text reopened(Text body, const Text& opening) {
  if (std::string& first = body.pieces.front().text; first.size() > 1)
    first.erase(0, 1);
  else
    body.pieces.erase(body.pieces.begin());
  return opening + body;
}

std::vector<Text> launch_bounds_of(const KernelDefinition& kernel) {
  std::vector<Text> bounds;
  llvm::transform(kernel.launch_bounds, std::back_inserter(bounds), as_template_argument);
  return bounds;
}

// A twin's regions have an `acc` of their own, even where the function itself must fetch one.
bool KernelForms::needs_ambient_thread(const KernelDefinition& kernel,
                                       const BlockForm& form) const {
  return llvm::any_of(facts_.merged.graph.reached_from(kernel.key), [&](llvm::StringRef reached) {
    const std::string key = reached.str();
    return plan_.names_ambient.contains(key) ||
           (plan_.fetches_acc.contains(key) && !form.twinned.contains(key));
  });
}

// What only the whole project shows to be wrong with a unit's block form.
std::string KernelForms::objection(const KernelDefinition& kernel, const BlockForm& form) const {
  if (needs_ambient_thread(kernel, form))
    return "it reaches a function that reads its thread's indices and cannot be passed them";
  if (has(plan_.kernel_effects.at(kernel.key), Effects::spin))
    return "its lanes exchange data with no barrier between";
  if (facts_.is_withdrawn(kernel.body) || llvm::any_of(form.twins, [&](const Twin& twin) {
        return facts_.is_withdrawn(twin.function);
      }))
    return "its block form, or an optional rewrite near it, did not compile";
  if (llvm::any_of(form.twins, [&](const Twin& twin) {
        return plan_.two_sided.contains(twin.key) && !plan_.gains_acc.contains(twin.key);
      }))
    return "it calls a function that waits, and that chooses its side at run time";
  if (twins_.conflict_with(form))
    return "the instantiations of a function that it calls would need different regions";
  std::vector<const Text*> texts = {&form.body};
  for (const Twin& twin : form.twins) texts.push_back(&twin.definition);
  for (const Text* text : texts)
    for (const Piece& piece : text->pieces) {
      if (piece.side != Side::block) continue;
      for (auto use = plan_.acc_spans.lower_bound({piece.span.file, piece.span.begin, 0});
           use != plan_.acc_spans.end() && piece.span.contains(*use); ++use)
        if (!is_block_variable(*use))
          return fmt::format("line {}: a call in uniform code needs a thread",
                             use->file->line(use->begin));
    }
  return {};
}

Text KernelForms::marks(const KernelDefinition& kernel, Effects effects, bool in_block_form) const {
  const auto sizes = facts_.merged.block_sizes.find(kernel.key);
  std::vector<Text> marks;
  if (!rewriter_.rules().derives())
    marks = proved_marks(effects, in_block_form,
                         sizes == facts_.merged.block_sizes.end() ? SizeSet() : sizes->second,
                         rewriter_);
  if (kernel.max_registers && !rewriter_.rules().is_disabled(registers_rule))
    marks.push_back(rewriter_.spell({registers_rule, "mark"},
                                    {{"count", as_template_argument(kernel.max_registers)}}));
  if (const std::vector<Text> bounds = launch_bounds_of(kernel); !bounds.empty())
    if (Text text = rewriter_.spell({marks_rule, "bounds"}, {{"bounds", join(bounds, ", ")}});
        !text.empty())
      marks.push_back(std::move(text));
  return list_of_marks(marks, rewriter_);
}

// Such a target's CPU back ends run one thread a block, so nothing there can wait for another.
llvm::StringRef KernelForms::waiting_rule(const KernelDefinition& kernel, KernelOutcome& outcome) {
  const bool has_fibers =
      rewriter_.rules().has(Capability::fibers) && !rewriter_.rules().is_disabled(fibers_rule);
  const llvm::StringRef rule = has_fibers ? fibers_rule : gpu_only_rule;
  const std::string why =
      outcome.reason.empty() ? why_threads_wait(kernel.key, facts_.merged.graph) : outcome.reason;
  outcome.reason = why + (has_fibers ? "; it runs slowly on a CPU" : "; it needs a GPU");
  // No launch reaches a template that nothing instantiates.
  if (facts_.merged.graph.functions.at(kernel.key).analysed)
    rewriter_.report(kernel.position, has_fibers ? Severity::warning : Severity::error, rule.str(),
                     fmt::format("'{}' has no block form: {}", kernel.name, outcome.reason));
  return rule;
}

// The body as it is written, in a call that runs it for each thread.
Text KernelForms::wrapped_body(const KernelDefinition& kernel, Effects effects,
                               KernelOutcome& outcome) {
  constexpr llvm::StringRef bytes_rule = "kernel.captured-bytes";
  Text references, own_copies;
  const KernelUses& uses = facts_.merged.kernels.uses.at(kernel.key);
  for (const auto [i, parameter] : llvm::enumerate(kernel.parameters)) {
    if (parameter.name.empty()) continue;
    if (parameter.is_reference) {
      references += ", &" + parameter.name + (parameter.is_pack ? "..." : "");
    } else if (uses.bitwise_parameters.contains(i) &&
               can_pass_bytes(parameter, rewriter_.rules()) &&
               rewriter_.rules().has(Capability::captured_bytes)) {
      references += rewriter_.spell({bytes_rule, "capture"}, {{"name", parameter.name}});
      own_copies += rewriter_.spell({bytes_rule, "own-copy"}, {{"name", parameter.name}});
    }
  }
  const Spelling spelling =
      has(effects, Effects::waits)
          ? Spelling{waiting_rule(kernel, outcome), "body"}
          : Spelling{bodies_rule, has(effects, Effects::ambient) ? "ambient-loop" : "loop"};
  const bool is_independent = effects == Effects::none && own_copies.empty() &&
                              rewriter_.rules().has_template(bodies_rule, "simd");
  return rewriter_.spell(
      spelling, {{"options", is_independent ? rewriter_.spell({bodies_rule, "simd"}) : Text()},
                 {"references", references},
                 {"parameter", acc_parameter(false)},
                 {"body", own_copies.empty() ? Text(kernel.body)
                                             : "{" + own_copies + after_brace(kernel.body)}});
}

// Code that was not given may call any function in thread form.
void KernelForms::add_twins() {
  std::set<std::string> replaced, overloaded;
  if (facts_.is_whole_program || rewriter_.rules().has(Capability::all_launches_seen))
    replaced = find_unused_thread_forms(facts_.merged.graph, plan_, twins_, in_block_form_);
  for (const Twin& twin : twins_.all())
    if (plan_.has_device_overload(twin.key)) overloaded.insert(twin.key);
  twins_.add_to(rewriter_, replaced, overloaded);
  // A function with a twin is overloaded, so its name is no longer an argument of a certain type.
  for (const BlockForm& form : llvm::make_second_range(facts_.merged.block_forms))
    for (const auto& [key, name] : form.callbacks)
      if (llvm::is_contained(llvm::map_range(twins_.all(), std::mem_fn(&Twin::key)), key))
        rewriter_.add({.span = name,
                       .text = rewriter_.spell({"block.twins", "closure"}, {{"function", name}}),
                       .rule = "block.twins",
                       .only_in_thread_form = true});
}

KernelForm KernelForms::choose(const KernelDefinition& kernel) {
  const Effects effects = plan_.kernel_effects.at(kernel.key);
  const auto found =
      facts_.merged.block_forms.find({kernel.body.file, kernel.body.begin, kernel.body.begin + 1});
  const BlockForm none{.reason = facts_.merged.graph.functions.at(kernel.key).analysed
                                     ? rewriter_.rules().derives() ? "nothing was derived for it"
                                                                   : "a macro defines it"
                                     : "nothing instantiates it"};
  const BlockForm& form = found == facts_.merged.block_forms.end() ? none : found->second;

  KernelOutcome outcome{kernel.qualified_name, kernel.position, false, form.reason};
  if (facts_.thread_form_only) {
    outcome.reason = "thread form was asked for";
  } else if (form.body.empty()) {
    for (const Span macro : form.macros_in_the_way) rewriter_.hidden(macro, {});
  } else if (std::string reason = objection(kernel, form); !reason.empty()) {
    outcome.reason = std::move(reason);
  } else {
    outcome.in_block_form = static_cast<bool>(kernel.whole);
  }
  if (outcome.in_block_form) {
    twins_.adopt(form);
    in_block_form_.insert(kernel.key);
  }

  const Span gap = kernel.signature_end.between(kernel.body);
  KernelForm result{.marks = marks(kernel, effects, outcome.in_block_form)};
  if (rewriter_.rules().has(Capability::wrapped_bodies)) {
    result.first_parameter = rewriter_.spell({bodies_rule, "parameter"});
    result.statements = outcome.in_block_form
                            ? reopened(form.body, rewriter_.spell({bodies_rule, "block"}))
                            : wrapped_body(kernel, effects, outcome);
    result.body = Text(gap) + result.statements;
  } else if (outcome.in_block_form) {
    result.first_parameter = rewriter_.spell({"block.regions", "parameter"});
    result.body = Text(gap) + form.body;
  } else {
    result.first_parameter = acc_parameter(false);
    result.body = gap.through(kernel.body);
  }
  if (outcome.reason.empty())
    outcome.reason =
        describe_thread_form(effects, why_threads_wait(kernel.key, facts_.merged.graph));
  result.outcome = std::move(outcome);
  return result;
}

}  // namespace kernport
