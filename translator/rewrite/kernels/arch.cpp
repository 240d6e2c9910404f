// Settles each #if that __CUDA_ARCH__ decides, for the side on which its code runs.

#include <llvm/ADT/STLExtras.h>

#include "rewrite/project_rewrite.h"

namespace kernport {
namespace {

constexpr llvm::StringRef arms_rule = "arch.arms";

void keep_only(const Conditional& conditional, const Arm* arm, Side side, Rewriter& rewriter) {
  rewriter.add({conditional.lines, arm ? Text(arm->body) : Text(), arms_rule.str(), side});
}

void settle_for_host(const ArchSplit& split, Side side, Rewriter& rewriter) {
  if (!split.tests_other_macros || !split.tests_arch)
    return keep_only(*split.conditional, split.host_arm, side, rewriter);
  for (const Arm& arm : split.conditional->arms)
    for (const Token& token : arm.directive->operands)
      if (token.name == arch_macro)
        rewriter.add(
            {token.span, rewriter.spell({arms_rule, "undefined"}), arms_rule.str(), side, 1});
}

// A test of the value stays, so that a real GPU's architecture still decides it.
void settle_for_device(const ProjectFacts& facts, const ArchSplit& split, Side side,
                       Rewriter& rewriter) {
  if (!guard_for_host_units(facts, split, side, rewriter) && !split.tests_value &&
      !split.tests_other_macros)
    keep_only(*split.conditional, split.device_arm, side, rewriter);
}

// Device code is none the worse for the libraries that only the host's arm includes.
bool only_includes_for_host(const ArchSplit& split) {
  if (!split.host_arm || split.conditional->arms.size() > 1 || split.tests_other_macros)
    return false;
  const SourceFile& file = *split.host_arm->body.file;
  return llvm::all_of(file.tokens_in(split.host_arm->body), [&](const Token& token) {
    const Directive* directive = file.directive_at(token.span.begin);
    return directive && directive->name == "include" && directive->span.text().ends_with(">");
  });
}

Side host_side_of(const ProjectFacts& facts, const std::string& function) {
  return !function.empty() && facts.merged.graph.functions.at(function).space == Space::host
             ? Side::both
             : Side::host;
}

// The device's arm stands for both sides, so the host's declaration is copied under another name.
void rewrite_host_meanings(const ProjectFacts& facts, NameChooser& names, Rewriter& rewriter) {
  constexpr llvm::StringRef copy_rule = "arch.host-meaning";
  std::map<llvm::StringRef, std::string> new_names;
  for (const HostMeaning& meaning : facts.arch.host_meanings) {
    const llvm::StringRef name = meaning.name.text();
    if (!meaning.declaration) {
      rewriter.refuse(meaning.position, "arch.declarations",
                      fmt::format("'{}' is defined differently for host and device; move the test "
                                  "of the architecture into the function",
                                  name));
      continue;
    }
    if (!meaning.use) {
      rewriter.hidden(
          meaning.position,
          fmt::format("this use of '{}', which differs between host and device,", name));
      continue;
    }
    std::string& new_name = new_names[name];
    if (new_name.empty())
      new_name = names.choose(
          {name.str() + rewriter.rules().template_of(
                            copy_rule, name.upper() == name ? "upper-suffix" : "suffix")});
    rewriter.add({meaning.use, new_name, copy_rule.str(), host_side_of(facts, meaning.function)});
    rewriter.add({meaning.name, new_name, copy_rule.str(), Side::host});
    const Span lines = meaning.conditional->lines;
    rewriter.insert_line({lines.file, lines.end, lines.end}, 0,
                         Text(meaning.declaration, Side::host), copy_rule);
  }
}

}  // namespace

void rewrite_arch_arms(const ProjectFacts& facts, NameChooser& names, Rewriter& rewriter) {
  for (const ArchSplit& split : facts.arch.splits) {
    if (split.function.empty() && only_includes_for_host(split)) {
      keep_only(*split.conditional, split.host_arm, Side::both, rewriter);
      continue;
    }
    if (split.function.empty()) {
      guard_for_host_units(facts, split, Side::both, rewriter);
      if (split.shares_declarations)
        rewriter.report(
            split.conditional->arms.front().directive->span, Severity::warning, "arch.declarations",
            "host and device share one set of declarations, so both get the device's arm");
      continue;
    }
    switch (facts.merged.graph.functions.at(split.function).space) {
      case Space::host: settle_for_host(split, Side::both, rewriter); break;
      case Space::host_device:
        settle_for_host(split, Side::host, rewriter);
        settle_for_device(facts, split, Side::device, rewriter);
        break;
      case Space::device:
      case Space::kernel: settle_for_device(facts, split, Side::both, rewriter); break;
    }
  }
  for (const auto& [test, function] : facts.arch.host_tests)
    rewriter.add({test, rewriter.spell({arms_rule, "undefined"}), arms_rule.str(),
                  host_side_of(facts, function), 1});
  rewrite_host_meanings(facts, names, rewriter);
  for (const Span use : facts.arch.two_sided_function_uses)
    rewriter.refuse(
        use, "arch.declarations",
        "this calls a function that is defined only in the host's arm; move the test of "
        "the architecture into that function");
}

}  // namespace kernport
