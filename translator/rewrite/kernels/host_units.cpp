// Keeps a header that holds device code fit for the plain C and C++ units that also read it. Those
// lack the runtime's first include, and on a GPU back end their compiler knows no device code.

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "rewrite/project_rewrite.h"

namespace kernport {
namespace {

constexpr llvm::StringRef host_units_rule = "includes.host-units";

// A list is a template that holds the beginnings of rules' ids.
bool is_listed(const RuleSet& rules, const std::string& list, llvm::StringRef id) {
  return llvm::any_of(
      llvm::split(rules.template_of(host_units_rule, list), '\n'),
      [&](llvm::StringRef start) { return !start.empty() && id.starts_with(start); });
}

// The header that the text of a rule needs, or else empty.
std::string header_for(const RuleSet& rules, llvm::StringRef id) {
  for (const std::string kind : {"host", "math", "device"})
    if (is_listed(rules, kind + "-rules", id)) return rules.template_of(host_units_rule, kind);
  return {};
}

bool is_read_by_cxx(const ProjectFacts& facts, const ArchSplit& split) {
  const Span test = split.conditional->arms.front().directive->span;
  return facts.active_in_cxx.contains(test) && !facts.active_in_c.contains(test) &&
         (split.function.empty() ||
          facts.merged.graph.functions.at(split.function).space != Space::host);
}

// For the names in an arm that C++ units skipped, and now compile.
std::set<std::string> headers_for(const ProjectFacts& facts, const ArchSplit& split,
                                  const RuleSet& rules) {
  std::set<std::string> headers;
  if (rules.is_disabled(host_units_rule) || !split.device_arm || !is_read_by_cxx(facts, split))
    return headers;
  const Span arm = split.device_arm->body;
  for (const Token& token : arm.file->tokens_in(arm)) {
    const NameRule* entry = token.name.empty() ? nullptr : rules.name(token.name);
    if (!entry || (entry->kind == NameRule::Kind::keep &&
                   facts.merged.declared_names.contains(token.name.str())))
      continue;
    if (std::string header = header_for(rules, entry->rule->id); !header.empty())
      headers.insert(std::move(header));
  }
  return headers;
}

bool defines_qualifier(const Directive& directive, const RuleSet& rules) {
  const bool changes_macro = directive.name == "define" || directive.name == "undef";
  const NameRule* entry = changes_macro && !directive.operands.empty()
                              ? rules.name(directive.operands.front().name)
                              : nullptr;
  if (!entry || entry->kind != NameRule::Kind::rename) return false;
  // A meaning of the program's own, such as `static const` for __constant__, stays.
  const auto words = directive.operands;
  const bool is_usual =
      words.size() == 1 || words[1].is(clang::tok::l_paren) || words[0].name.contains("inline");
  return entry->replacement.empty() ||
         (is_usual && is_listed(rules, "qualifier-rules", entry->rule->id));
}

// A program may define CUDA's qualifiers for its host units. These are the lines that do, with
// each #if that holds nothing else.
std::vector<Span> own_qualifiers(const SourceFile& file, const ProjectFacts& facts,
                                 const RuleSet& rules) {
  std::vector<Span> found;
  for (const Directive& directive : file.directives())
    if (defines_qualifier(directive, rules) && !is_off(directive.span) &&
        (facts.active_in_cxx.contains(directive.span) ||
         facts.active_in_c.contains(directive.span)))
      found.push_back(directive.span);
  // Chains are listed as they end, so outer ones come later.
  for (const Conditional& conditional : file.conditionals()) {
    const auto tokens = file.tokens_in(conditional.arms.front().body);
    const auto is_found = [&](const Token& token) {
      return llvm::any_of(found, [&](Span span) { return span.contains(token.span); });
    };
    if (conditional.arms.size() > 1 || tokens.empty() || !llvm::all_of(tokens, is_found)) continue;
    std::erase_if(found, [&](Span span) { return conditional.lines.contains(span); });
    found.push_back({&file, conditional.arms.front().directive->span.begin,
                     file.tokens_in(conditional.lines).back().span.end});
  }
  return found;
}

// The runtime's definitions take their place, since it has further ones such as KP_FN_HOST_ACC.
void replace_own_qualifiers(const ProjectFacts& facts, std::set<Edit>& edits, Rewriter& rewriter) {
  const RuleSet& rules = rewriter.rules();
  for (const SourceFile* file : facts.active.files) {
    const bool is_c = facts.active_in_c.files.contains(file);
    const std::string& header = is_c ? rules.template_of("includes.toolkit", "c")
                                     : rules.template_of(host_units_rule, "host");
    if (header.empty()) continue;
    for (const auto [i, lines] : llvm::enumerate(own_qualifiers(*file, facts, rules))) {
      const Span whole = file->with_blank_line(lines);
      std::erase_if(edits, [&](const Edit& edit) { return whole.contains(edit.span); });
      rewriter.remove(whole, host_units_rule);
      if (i == 0)
        add_include(lines, header, is_c ? facts.active_in_c : facts.active_in_cxx, rewriter);
    }
  }
}

}  // namespace

bool guard_for_host_units(const ProjectFacts& facts, const ArchSplit& split, Side side,
                          Rewriter& rewriter) {
  const RuleSet& rules = rewriter.rules();
  std::set<std::string> headers = headers_for(facts, split, rules);
  if (!headers.empty()) headers.erase(rules.template_of(host_units_rule, "host"));
  if (headers.empty() || !split.tests_arch) return false;
  for (const Arm& arm : split.conditional->arms)
    for (const Token& token : arm.directive->operands)
      if (token.name == arch_macro)
        rewriter.add({token.span, rewriter.spell({host_units_rule, "arch"}), host_units_rule.str(),
                      side, 1});
  return true;
}

void prepare_for_host_units(const ProjectFacts& facts, std::set<Edit>& edits, Rewriter& rewriter) {
  const RuleSet& rules = rewriter.rules();
  if (rules.is_disabled(host_units_rule)) return;
  replace_own_qualifiers(facts, edits, rewriter);
  std::erase_if(edits, [&](const Edit& edit) {
    return (facts.active_in_cxx.contains(edit.span) && is_listed(rules, "left-out", edit.rule)) ||
           (facts.active_in_c.contains(edit.span) && is_listed(rules, "left-out-in-c", edit.rule));
  });

  std::map<const SourceFile*, std::map<std::string, Span>> first_uses;
  const auto note = [&](Span use, const std::string& header) {
    Span& first = first_uses[use.file].try_emplace(header, use).first->second;
    first = std::min(first, use);
  };
  for (const Edit& edit : edits)
    if (facts.active_in_cxx.contains(edit.span) && !facts.active_in_c.contains(edit.span))
      if (const std::string header = header_for(rules, edit.rule); !header.empty())
        note(edit.span, header);
  for (const ArchSplit& split : facts.arch.splits)
    for (const std::string& header : headers_for(facts, split, rules))
      note(split.conditional->lines, header);
  for (const auto& uses : llvm::make_second_range(first_uses))
    for (const auto& [header, use] : uses) add_include(use, header, facts.active_in_cxx, rewriter);
}

}  // namespace kernport
