// Kernels become functors, and launches become calls.
//
// A kernel that is only ever launched by name becomes a struct of that name. Any other also keeps
// an entry function with its name and parameters, so that overloads, addresses, declarations and
// linkage go on working as C++ defines them.

#include <llvm/ADT/STLExtras.h>

#include "rewrite/kernels/kernel_forms.h"
#include "rewrite/kernels/parallel_loops.h"
#include "rewrite/kernels/parameters.h"

namespace kernport {
namespace {

constexpr llvm::StringRef parts_rule = "kernel.launch-parts";
constexpr llvm::StringRef functor_rule = "kernel.functor", entry_rule = "kernel.entry",
                          launch_rule = "kernel.launch", staged_rule = "kernel.staged-launch",
                          child_rule = "child.launch", inlined_rule = "kernel.inlined";

// Each file's unnamed namespace is another one.
std::string linker_name(const KernelDefinition& kernel) {
  return llvm::StringRef(kernel.qualified_name).contains("(anonymous namespace)")
             ? kernel.position.file->path() + kernel.qualified_name
             : kernel.qualified_name;
}

class KernelRewriter {
 public:
  KernelRewriter(const ProjectFacts& facts, const SignaturePlan& plan,
                 const std::set<std::string>& per_unit, NameChooser& names, Rewriter& rewriter)
      : facts_(facts),
        per_unit_(per_unit),
        kernels_(facts.merged.kernels),
        forms_(facts, plan, rewriter),
        loops_(facts, plan, per_unit, names, rewriter),
        names_(names),
        rewriter_(rewriter) {
    std::multimap<std::string, const KernelDefinition*> by_name;
    for (const KernelDefinition& kernel : kernels_.definitions)
      if (!kernel.is_static) by_name.emplace(linker_name(kernel), &kernel);
    for (const KernelDefinition& kernel : kernels_.definitions)
      if (!needs_entry(kernel) &&
          llvm::none_of(llvm::make_range(by_name.equal_range(linker_name(kernel))),
                        [&](const auto& other) { return may_clash(kernel, *other.second); }))
        plain_.insert(kernel.key);
    for (const KernelDefinition& kernel : kernels_.definitions)
      if (needs_entry(kernel)) plain_.erase(kernel.key);
    // One text is several kernels where configurations give its parameters other types.
    for (size_t before = 0; std::exchange(before, plain_.size()) != plain_.size();) {
      std::set<Span> with_entry;
      for (const KernelDefinition& kernel : kernels_.definitions)
        if (!plain_.contains(kernel.key)) with_entry.insert(kernel.position);
      for (const KernelDefinition& kernel : kernels_.definitions)
        if (with_entry.contains(kernel.position)) plain_.erase(kernel.key);
    }
  }

  std::vector<KernelOutcome> rewrite() {
    std::vector<KernelOutcome> outcomes;
    for (const KernelDefinition& kernel : kernels_.definitions) {
      for (const Span use : kernel.own_name_uses)
        rewriter_.replace(use, {functor_rule, "own-name"}, {{"name", kernel.name}});
      if (loops_.takes(kernel.key)) {
        outcomes.push_back(loops_.rewrite(kernel, forms_));
        continue;
      }
      const KernelForm form = forms_.choose(kernel);
      outcomes.push_back(form.outcome);
      if (!kernel.whole)
        rewriter_.hidden(kernel.position, "this kernel's definition");
      else if (plain_.contains(kernel.key))
        rewrite_plain(kernel, form);
      else
        rewrite_with_entry(kernel, form);
      const auto named = functor_names_.find(&kernel);
      outcomes.back().functor = named == functor_names_.end() ? kernel.name : named->second;
    }
    for (const auto& [place, launch] : kernels_.launches) rewrite_launch(launch);
    forms_.add_twins();
    return outcomes;
  }

 private:
  // Structs of one name would be one to the linker, unless they are in different programs.
  bool may_clash(const KernelDefinition& kernel, const KernelDefinition& namesake) const {
    if (kernel.position == namesake.position && kernel.key != namesake.key) return false;
    if (&kernel == &namesake || per_unit_.contains(kernel.key)) return false;
    std::set<const SourceFile*> units = kernels_.units.at(kernel.position);
    const auto& theirs = kernels_.units.at(namesake.position);
    const size_t apart = units.size() + theirs.size();
    units.insert(theirs.begin(), theirs.end());
    return units.size() < apart || facts_.may_be_linked(units);
  }

  // The template parameters that launches write go on the struct, and the rest on its operator().
  size_t struct_parameter_count(const KernelDefinition& kernel) const {
    const auto& counts = kernels_.uses.at(kernel.key).written_template_arguments;
    return counts.empty() ? kernel.template_parameters.size() : *counts.begin();
  }

  bool needs_entry(const KernelDefinition& kernel) const {
    const KernelUses& uses = kernels_.uses.at(kernel.key);
    const bool is_visible = facts_.merged.graph.functions.at(kernel.key).visible_to_other_units;
    const size_t on_struct = struct_parameter_count(kernel),
                 all = kernel.template_parameters.size();
    const bool has_pack = llvm::any_of(kernel.template_parameters,
                                       [](const KernelParameter& p) { return p.is_pack; });
    return uses.needs_function || facts_.named_as_cuda.contains(kernel.name) ||
           uses.written_template_arguments.size() > 1 || kernel.is_specialisation ||
           !uses.bitwise_parameters.empty() ||
           (uses.has_awkward_arguments && rewriter_.rules().has(Capability::plain_arguments)) ||
           (is_visible &&
            (!uses.launched ||
             !(facts_.is_whole_program || rewriter_.rules().has(Capability::all_launches_seen)))) ||
           (has_pack && on_struct > 0) ||
           (on_struct < all && (kernel.has_dependent_bounds ||
                                needs_declared_parameters(kernel, uses, rewriter_.rules())));
  }

  // Whether each unit must have its own functor, and its own entry function if it has one.
  bool has_own_copies(const KernelDefinition& kernel) const {
    if (!per_unit_.contains(kernel.key)) return false;
    const DeviceFunction& function = facts_.merged.module.functions.at(kernel.key);
    return function.can_be_static && !function.first_words.contains({}) &&
           (plain_.contains(kernel.key) || !facts_.merged.is_one_module ||
            !function.is_in_main_file);
  }

  Text template_header(llvm::ArrayRef<KernelParameter> parameters, bool with_defaults) const {
    std::vector<Text> items;
    for (const KernelParameter& parameter : parameters)
      items.emplace_back(with_defaults ? parameter.whole : parameter.without_default);
    return items.empty()
               ? Text()
               : rewriter_.spell({functor_rule, "template"}, {{"parameters", join(items, ", ")}});
  }

  Text inlining() const {
    return facts_.is_separable && !rewriter_.rules().is_disabled(inlined_rule)
               ? rewriter_.spell({inlined_rule, "prefix"})
               : Text();
  }

  Text functor(const KernelDefinition& kernel, const KernelForm& form, const Text& name,
               const Text& struct_header, llvm::ArrayRef<KernelParameter> deduced) const {
    Text member_parameters;
    for (const KernelParameter& parameter : deduced)
      member_parameters += Text(", ") + parameter.whole;
    const Text parameters =
        kernel.parameters.empty()
            ? Text()
            : list_separator(kernel.open_paren, true) +
                  functor_parameters(kernel, kernels_.uses.at(kernel.key), rewriter_);
    Text text = rewriter_.spell({functor_rule, "struct"},
                                {{"template", struct_header},
                                 {"name", name},
                                 {"marks", form.marks},
                                 {"member_template", template_header(deduced, true) + inlining()},
                                 {"member_parameters", member_parameters},
                                 {"first_parameter", form.first_parameter},
                                 {"parameters", parameters},
                                 {"body", form.body}});
    if (kernel.is_in_c_block)
      text = rewriter_.spell({functor_rule, "in-c-block"}, {{"functor", text}});
    return kernel.is_static || has_own_copies(kernel)
               ? rewriter_.spell({functor_rule, "static"}, {{"functor", text}})
               : text;
  }

  void rewrite_plain(const KernelDefinition& kernel, const KernelForm& form) {
    const llvm::ArrayRef<KernelParameter> parameters = kernel.template_parameters;
    const size_t on_struct = struct_parameter_count(kernel);
    rewriter_.add({kernel.whole,
                   functor(kernel, form, kernel.written_name,
                           template_header(parameters.take_front(on_struct), false),
                           parameters.drop_front(on_struct)),
                   functor_rule.str()});
  }

  // The parameters' names as arguments. One that has no name is given one.
  Text forwarded(llvm::ArrayRef<KernelParameter> parameters, llvm::StringRef new_name) {
    std::vector<Text> arguments;
    for (const KernelParameter& parameter : parameters) {
      std::string name = parameter.name;
      if (name.empty()) {
        std::string& chosen = names_by_place_[{parameter.before_name, {}}];
        if (chosen.empty())
          chosen = names_.choose({rewriter_.rules().template_of(entry_rule, new_name)});
        name = chosen;
        rewriter_.add(
            {parameter.before_name, Text(parameter.before_name) + " " + name, entry_rule.str()});
      }
      arguments.emplace_back(parameter.is_pack ? name + "..." : name);
    }
    return join(arguments, ", ");
  }

  void rewrite_with_entry(const KernelDefinition& kernel, const KernelForm& form) {
    const auto spelled = [&](llvm::StringRef pattern) {
      return rewriter_.spell({entry_rule, pattern}, {{"name", kernel.name}}).pieces.at(0).text;
    };
    const bool would_stutter = llvm::StringRef(kernel.name).contains_insensitive("kernel");
    std::string& name = names_by_place_[{kernel.position, kernel.name}];
    if (name.empty())
      name = names_.choose({spelled(would_stutter ? "kernel-functor-name" : "functor-name")});
    functor_names_[&kernel] = name;
    if (has_own_copies(kernel))
      for (const Span word : facts_.merged.module.functions.at(kernel.key).first_words)
        prefix_declaration(word, {"functions.per-unit", "static"}, Side::both, rewriter_);
    Text text = functor(kernel, form, name, template_header(kernel.template_parameters, false), {});
    for (const auto& [declaration, header] : kernels_.uses.at(kernel.key).friendships)
      rewriter_.replace(declaration, {entry_rule, "friend"},
                        {{"declaration", declaration}, {"template", header}, {"name", name}});
    Text own_name = kernel.specialisation, functor_name = name;
    if (kernel.qualifier) {
      const std::string scope = llvm::StringRef(kernel.qualifier.text()).trim(": \t").str();
      text = rewriter_.spell({entry_rule, "in-namespace"}, {{"scope", scope}, {"functor", text}});
      functor_name = Text(kernel.qualifier) + name;
    }
    if (!kernel.template_parameters.empty()) {
      const Text arguments =
          "<" + forwarded(kernel.template_parameters, "template-parameter") + ">";
      functor_name += arguments;
      own_name += arguments;
    }
    // A parameter of the kernel's own name would hide it, and a name in std may make it ambiguous.
    if (llvm::any_of(kernel.parameters, [&](const auto& p) { return p.name == kernel.name; }) ||
        facts_.merged.ambiguous_globals.contains(kernel.qualified_name))
      own_name =
          "::" +
          kernel.qualified_name.substr(0, kernel.qualified_name.size() - kernel.name.size()) +
          own_name;
    rewriter_.replace(kernel.whole, {entry_rule, "definition"},
                      {{"functor", text},
                       {"head", kernel.whole.through(kernel.signature_end)},
                       {"functor_name", functor_name},
                       {"name", own_name},
                       {"arguments", forwarded(kernel.parameters, "parameter")}});
  }

  // Device code cannot call an entry function on a GPU, so it names the functor if that is in sight
  // and needs no deduction. Otherwise the launch is as the host's, which serves on a CPU.
  std::optional<Text> child_functor(const Launch& launch) const {
    for (const auto& [kernel, name] : functor_names_) {
      const Span at = kernel->position, callee = launch.bare_callee;
      const bool is_in_sight =
          at.file == callee.file ? at.begin < callee.begin : !facts_.kernel_units.contains(at.file);
      if (!is_in_sight || !launch.kernels.contains(kernel->key)) continue;
      const KernelUses& uses = kernels_.uses.at(kernel->key);
      const bool is_template = !kernel->template_parameters.empty();
      if (is_template ? !callee.text().ends_with(">") || kernel->is_specialisation
                      : uses.is_overloaded)
        continue;
      for (const Token& token : callee.file->tokens_in(callee))
        if (token.name == kernel->name)
          return Text(Span{callee.file, callee.begin, token.span.begin}) + name +
                 Span{callee.file, token.span.end, callee.end};
    }
    return std::nullopt;
  }

  void rewrite_launch(const Launch& launch) {
    if (!launch.whole) return rewriter_.hidden(launch.position, "this launch");
    if (!launch.is_child && !launch.kernels.empty() && loops_.takes(*launch.kernels.begin()))
      return rewrite_loop_call(launch);
    const bool is_plain = !launch.kernels.empty() && plain_.contains(*launch.kernels.begin());
    const std::optional<Text> child = !launch.is_child ? std::nullopt
                                      : is_plain       ? Text(launch.bare_callee)
                                                       : child_functor(launch);
    const bool is_call =
        !is_plain && !child && (launch.needs_call || llvm::any_of(launch.kernels, [&](auto& key) {
                                  return kernels_.uses.at(key).is_overloaded;
                                }));
    Bindings bindings{{"sizes", launch.sizes},
                      {"kernel", is_plain ? launch.bare_callee : launch.callee},
                      {"arguments", launch.arguments}};
    if (launch.stream)
      bindings["queue"] = rewriter_.spell({"kernel.stream", "queue"}, {{"stream", launch.stream}});
    if (!is_call) {
      bindings["arguments"] = later_arguments(launch);
      for (const Span null : launch.null_arguments) rewriter_.replace(null, {launch_rule, "null"});
    }
    const bool is_staged = launch.is_ordered || launch.has_varying_configuration;
    const Text parameters = is_staged ? stage(launch, bindings) : Text();
    Spelling spelling{launch_rule, is_plain ? "functor" : is_call ? "call" : "entry"};
    if (child) {
      bindings["kernel"] = *child;
      spelling = {child_rule, "functor"};
    } else if (is_plain && launch.grid && !is_staged &&
               rewriter_.rules().has(Capability::launch_parts)) {
      bindings.insert({{"grid", launch.grid}, {"threads", launch.block}, {"bytes", launch.shared}});
      bindings["functor"] =
          rewriter_.spell({parts_rule, launch.shared ? "shared" : "functor"}, bindings);
      spelling = {parts_rule, launch.is_flat ? "flat" : "shaped"};
    }
    replace_launch(launch, spelling, bindings, parameters);
  }

  void rewrite_loop_call(const Launch& launch) {
    Bindings bindings{
        {"sizes", launch.sizes}, {"kernel", launch.callee}, {"arguments", later_arguments(launch)}};
    if (launch.stream)
      bindings["queue"] = rewriter_.spell({"kernel.stream", "queue"}, {{"stream", launch.stream}});
    const bool is_staged = launch.is_ordered || launch.has_varying_configuration;
    const Text parameters = is_staged ? stage(launch, bindings) : Text();
    replace_launch(launch, {parallel_rule, bindings.contains("queue") ? "queued-call" : "call"},
                   bindings, parameters);
  }

  // The launch's arguments, to follow another.
  static Text later_arguments(const Launch& launch) {
    return launch.has_arguments
               ? list_separator({launch.arguments.file, 0, launch.arguments.begin}, true) +
                     launch.arguments
               : Text();
  }

  // `parameters` are those of the lambda round a staged launch.
  void replace_launch(const Launch& launch, Spelling spelling, const Bindings& bindings,
                      const Text& parameters) {
    if (parameters.empty()) return rewriter_.replace(launch.whole, spelling, bindings);
    rewriter_.replace(launch.whole, {staged_rule, "call"},
                      {{"parameters", parameters},
                       {"launch", rewriter_.spell(spelling, bindings)},
                       {"configuration", launch.configuration}});
  }

  // The configuration becomes the arguments of a lambda round the launch. Gives its parameters.
  Text stage(const Launch& launch, Bindings& bindings) const {
    const bool has_stream = launch.has_varying_configuration || launch.configuration_size > 3;
    const llvm::StringRef count = has_stream                      ? "stream"
                                  : launch.configuration_size > 2 ? "bytes"
                                                                  : "shape";
    bindings["sizes"] =
        rewriter_.spell({staged_rule, count == "shape" ? "shape-arguments" : "bytes-arguments"});
    if (has_stream)
      bindings["queue"] =
          rewriter_.spell({"kernel.stream", "queue"},
                          {{"stream", rewriter_.spell({staged_rule, "stream-argument"})}});
    const NameRule* type = rewriter_.rules().name("cudaStream_t");
    return rewriter_.spell(
        {staged_rule, count},
        {{"stream_type",
          type->kind == NameRule::Kind::rename ? type->replacement : "cudaStream_t"}});
  }

  const ProjectFacts& facts_;
  const std::set<std::string>& per_unit_;
  const KernelFacts& kernels_;
  KernelForms forms_;
  ParallelLoops loops_;
  NameChooser& names_;
  Rewriter& rewriter_;
  std::map<const KernelDefinition*, std::string> functor_names_;  // Of those with an entry.
  std::map<std::pair<Span, std::string>, std::string> names_by_place_;
  std::set<std::string> plain_;  // The keys of the kernels that need no entry function.
};

}  // namespace

std::vector<KernelOutcome> rewrite_kernels(const ProjectFacts& facts, const SignaturePlan& plan,
                                           const std::set<std::string>& per_unit,
                                           NameChooser& names, Rewriter& rewriter) {
  return KernelRewriter(facts, plan, per_unit, names, rewriter).rewrite();
}

}  // namespace kernport
