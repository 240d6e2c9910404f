#include "rules/kernel_forms.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>

namespace kernport {
namespace {

constexpr llvm::StringRef marks_rule = "kernel.marks";
// Each size is another copy of the kernel to compile.
constexpr size_t most_usual_sizes = 3;

bool is_block_variable(Span span) {
  return llvm::is_contained({"blockIdx", "blockDim", "gridDim"}, span.text());
}

std::string describe_thread_form(Effects effects) {
  if (has(effects, Effects::barrier)) return "it has barriers, so its threads are fibers on a CPU";
  if (has(effects, Effects::waits)) return "its threads may wait, so they are fibers on a CPU";
  return "its threads never wait, so they are a plain loop on a CPU";
}

}  // namespace

// A twin's regions have an `acc` of their own, even where the function itself must fetch one.
bool KernelForms::needs_ambient_thread(const KernelDefinition& kernel,
                                       const BlockForm& form) const {
  const auto& functions = facts_.merged.graph.functions;
  llvm::SetVector<llvm::StringRef> reached;
  reached.insert(kernel.key);
  for (size_t i = 0; i < reached.size(); ++i) {
    const std::string key = reached[i].str();
    if (plan_.names_ambient.contains(key) ||
        (plan_.fetches_acc.contains(key) && !form.twinned.contains(key)))
      return true;
    if (const auto found = functions.find(key); found != functions.end())
      for (const std::string& callee : found->second.callees) reached.insert(callee);
  }
  return false;
}

// Instantiations of one function share a twin's text, so they must agree on it.
bool KernelForms::has_rival_twins(const BlockForm& form) const {
  return llvm::any_of(form.twins, [&](const Twin& twin) {
    const auto is_rival = [&](const Twin& other) {
      return other.function == twin.function && other.parameters == twin.parameters &&
             other.definition != twin.definition;
    };
    return llvm::any_of(form.twins, is_rival) || llvm::any_of(twins_, is_rival);
  });
}

// What only the whole project shows to be wrong with a unit's block form.
std::string KernelForms::objection(const KernelDefinition& kernel, const BlockForm& form) const {
  if (needs_ambient_thread(kernel, form))
    return "it reaches a function that reads its thread's indices and cannot be passed them";
  if (has_rival_twins(form))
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
  std::vector<Text> marks;
  const auto mark = [&](llvm::StringRef name, const Bindings& bindings = {}) {
    marks.push_back(rewriter_.spell({marks_rule, name}, bindings));
  };
  const bool is_a_loop = in_block_form || !has(effects, Effects::waits);
  if (in_block_form)
    mark("block-form");
  else if (is_a_loop)
    mark(effects == Effects::none ? "vectorizable" : "never-waits");
  if (is_a_loop && !in_block_form && has(effects, Effects::ambient)) mark("ambient");

  const auto sizes = facts_.merged.block_sizes.find(kernel.key);
  if (is_a_loop && sizes != facts_.merged.block_sizes.end() &&
      sizes->second.size() <= most_usual_sizes) {
    std::vector<Text> extents;
    for (const auto& size : sizes->second)
      extents.emplace_back(fmt::format("{}", fmt::join(size, ", ")));
    mark("sizes", {{"extents", join(extents, ", ")}});
  }
  std::vector<Text> bounds;
  bounds.reserve(kernel.launch_bounds.size());
  for (const Span bound : kernel.launch_bounds)
    bounds.push_back(bound.text().contains('>') ? "(" + Text(bound) + ")" : Text(bound));
  if (!bounds.empty()) mark("bounds", {{"bounds", join(bounds, ", ")}});
  return marks.empty() ? Text()
                       : rewriter_.spell({marks_rule, "list"}, {{"marks", join(marks, ", ")}});
}

KernelForm KernelForms::choose(const KernelDefinition& kernel) {
  const Effects effects = plan_.kernel_effects.at(kernel.key);
  const auto found =
      facts_.merged.block_forms.find({kernel.body.file, kernel.body.begin, kernel.body.begin + 1});
  const BlockForm none{.reason = facts_.merged.graph.functions.at(kernel.key).analysed
                                     ? "a macro defines it"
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
  if (outcome.reason.empty()) outcome.reason = describe_thread_form(effects);

  const Span gap = kernel.signature_end.between(kernel.body);
  if (!outcome.in_block_form)
    return {acc_parameter(false), marks(kernel, effects, false), gap.through(kernel.body), outcome};
  twins_.insert(form.twins.begin(), form.twins.end());
  return {rewriter_.spell({"block.regions", "parameter"}), marks(kernel, effects, true),
          Text(gap) + form.body, outcome};
}

void KernelForms::add_twins() {
  std::map<Span, Text> texts;
  for (const Twin& twin : twins_)
    texts.try_emplace(twin.function, twin.function).first->second +=
        expand("\n\n", {}) + twin.definition;
  for (const auto& [function, text] : texts) rewriter_.add({function, text, "block.twins"});
}

}  // namespace kernport
