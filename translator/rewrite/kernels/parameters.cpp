#include "rewrite/kernels/parameters.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

constexpr llvm::StringRef native_rule = "kernel.native-parameters";

// A suffix for a parameter's type.
struct Suffix {
  Text text;
  bool replaces_last_word = false;
};

Suffix qualifier_suffix(const KernelParameter& parameter, const Rewriter& rewriter) {
  if (rewriter.rules().is_disabled(native_rule) || !parameter.type_end || parameter.is_pack)
    return {};
  if (parameter.is_grid_constant) return {" " + rewriter.spell({native_rule, "grid-constant"})};
  if (!parameter.is_restricted) return {};
  if (llvm::is_contained({"__restrict__", "__restrict"}, parameter.type_end.text()))
    return {rewriter.spell({native_rule, "restrict"}), true};
  return {" " + rewriter.spell({native_rule, "keep-restrict"})};
}

// The entry function holds the host's copy of such an argument until the launch is queued.
Suffix bitwise_suffix(const KernelDefinition& kernel, size_t index, Span list, Rewriter& rewriter) {
  const KernelParameter& parameter = kernel.parameters[index];
  const Text suffix = can_pass_bytes(parameter, rewriter.rules())
                          ? rewriter.spell({bitwise_rule, "suffix"})
                          : Text();
  if (suffix.empty())
    rewriter.report(kernel.position, Severity::warning, bitwise_rule.str(),
                    fmt::format("threads will copy and destroy argument {} of '{}', where CUDA "
                                "passes its bytes",
                                index + 1, kernel.name));
  else if (!list.contains(parameter.type_end))
    rewriter.hidden(parameter.position, "this parameter, whose bytes CUDA passes,");
  return {suffix};
}

}  // namespace

// A lambda cannot give the members of a pack captures of their own.
bool can_pass_bytes(const KernelParameter& parameter, const RuleSet& rules) {
  return !rules.is_disabled(bitwise_rule) &&
         !(parameter.is_pack && rules.has(Capability::captured_bytes));
}

Text functor_parameters(const KernelDefinition& kernel, const KernelUses& uses,
                        Rewriter& rewriter) {
  Span rest = kernel.open_paren.between(kernel.close_paren);
  Text text;
  for (const auto [i, parameter] : llvm::enumerate(kernel.parameters)) {
    const Suffix suffix = uses.bitwise_parameters.contains(i)
                              ? bitwise_suffix(kernel, i, rest, rewriter)
                              : qualifier_suffix(parameter, rewriter);
    const Span last = parameter.type_end;
    if (suffix.text.empty() || !rest.contains(last)) continue;
    const Span before{rest.file, rest.begin, last.begin};
    // A copy of the token would bring the name that the entry gives to an unnamed parameter.
    text += suffix.replaces_last_word ? Text(before)
            : parameter.name.empty()  ? Text(before) + last.text().str()
                                      : Text(before.through(last));
    text += suffix.text;
    rest.begin = last.end;
  }
  return text + rest;
}

bool needs_declared_parameters(const KernelDefinition& kernel, const KernelUses& uses,
                               const RuleSet& rules) {
  // g++ cannot take the address of an entry function whose pack is constant.
  return !rules.is_disabled(native_rule) &&
         llvm::none_of(kernel.parameters, std::mem_fn(&KernelParameter::is_pack)) &&
         (uses.converts_arguments ||
          llvm::any_of(kernel.parameters, [](const KernelParameter& one) {
            return one.is_restricted || one.is_grid_constant;
          }));
}

}  // namespace kernport
