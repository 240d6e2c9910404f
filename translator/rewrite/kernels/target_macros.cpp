// NV_IF_TARGET and its kin give way to the statements that they choose for each side.

#include <llvm/ADT/STLExtras.h>

#include "rewrite/project_rewrite.h"

namespace kernport {
namespace {

namespace tok = clang::tok;

constexpr llvm::StringRef target_macros_rule = "arch.target-macros";

struct Choice {
  llvm::StringRef condition;
  Span statements;
};

std::vector<llvm::ArrayRef<Token>> arguments_in(const Token& open, const Token& close) {
  std::vector<llvm::ArrayRef<Token>> arguments;
  const Token* first = &open + 1;
  for (const Token* token = first; token <= &close; ++token) {
    if (token->is(tok::l_paren)) {
      token = open.span.file->closing(*token);
    } else if (token->is(tok::comma) || token == &close) {
      arguments.emplace_back(std::exchange(first, token + 1), token);
    }
  }
  return arguments;
}

Span statements_of(llvm::ArrayRef<Token> argument) {
  if (argument.empty()) return {};
  const bool is_wrapped = argument[0].span.file->closing(argument[0]) == &argument.back();
  return is_wrapped ? argument[0].span.between(argument.back().span)
                    : argument[0].span.through(argument.back().span);
}

// Empty if a condition is not written out.
std::vector<Choice> choices_of(llvm::StringRef macro,
                               llvm::ArrayRef<llvm::ArrayRef<Token>> arguments) {
  std::vector<Choice> choices;
  for (; arguments.size() >= 2; arguments = arguments.drop_front(2)) {
    if (arguments[0].size() != 1 || !arguments[0][0].name.starts_with("NV_")) return {};
    choices.push_back({arguments[0][0].name, statements_of(arguments[1])});
  }
  if (macro != "NV_DISPATCH_TARGET" && !arguments.empty())
    choices.push_back({"NV_ANY_TARGET", statements_of(arguments[0])});
  return choices;
}

Text for_host(llvm::ArrayRef<Choice> choices, const Rewriter& rewriter) {
  const Choice* taken = llvm::find_if(choices, [](const Choice& choice) {
    return choice.condition == "NV_IS_HOST" || choice.condition == "NV_ANY_TARGET";
  });
  return rewriter.spell({target_macros_rule, "block"},
                        {{"code", taken == choices.end() ? Span() : taken->statements}});
}

// A test of the capability stays, so that a real GPU's still decides it.
Text for_device(llvm::ArrayRef<Choice> choices, const Rewriter& rewriter) {
  const Text arch = rewriter.rules().name(arch_macro)->replacement;
  Text chain;
  Span otherwise;
  for (auto [condition, statements] : choices) {
    if (condition == "NV_IS_DEVICE" || condition == "NV_ANY_TARGET") {
      otherwise = statements;
      break;
    }
    const bool is_least = condition.consume_front("NV_PROVIDES_SM_");
    if (is_least || condition.consume_front("NV_IS_EXACTLY_SM_"))
      chain += rewriter.spell(
          {target_macros_rule, chain.empty() ? "first" : "next"},
          {{"test", rewriter.spell({target_macros_rule, is_least ? "at-least" : "exactly"},
                                   {{"arch", arch}, {"capability", condition.str()}})},
           {"code", statements}});
  }
  return rewriter.spell({target_macros_rule, chain.empty() ? "block" : "chain"},
                        {{"arms", chain}, {"code", otherwise}});
}

}  // namespace

void rewrite_target_macros(const ProjectFacts& facts, Rewriter& rewriter) {
  for (const auto& [name, function] : facts.arch.target_macros) {
    const Token& open = *name.file->token_from(name.end);
    const Token* close = name.file->closing(open);
    const std::vector<Choice> choices =
        close ? choices_of(name.text(), arguments_in(open, *close)) : std::vector<Choice>();
    if (const Directive* definition = name.file->directive_at(name.begin)) {
      for (const PreprocessorRecord* pass : llvm::make_first_range(facts.passes))
        for (const MacroUse& use : pass->macro_uses)
          if (use.definition->where == definition->span)
            rewriter.hidden(use.span, "this choice by target");
      continue;
    }
    if (choices.empty() || function.empty()) {
      rewriter.hidden(name, "this choice by target");
      continue;
    }
    const Span whole = name.through(close->span);
    const Space space = facts.merged.graph.functions.at(function).space;
    const bool has_both = space == Space::host_device;
    if (has_both || space == Space::host)
      rewriter.add({whole, for_host(choices, rewriter), target_macros_rule.str(),
                    has_both ? Side::host : Side::both});
    if (space != Space::host)
      rewriter.add({whole, for_device(choices, rewriter), target_macros_rule.str(),
                    has_both ? Side::device : Side::both});
  }
}

}  // namespace kernport
