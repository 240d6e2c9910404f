#include "pipeline/macro_expansion.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

constexpr int deepest_macro_nesting = 12;

// The macro uses to blame for a place: the one that starts there, or else those beside it in its
// statement, or else the innermost one that has it in an argument.
void blame(Span place, const std::map<Span, const MacroUse*>& written, std::set<Span>& blamed) {
  const auto from = [&](unsigned offset) { return written.lower_bound({place.file, offset, 0}); };
  if (const auto use = from(place.begin);
      use != written.end() && use->first.file == place.file && use->first.begin == place.begin) {
    blamed.insert(use->first);
    return;
  }
  const auto is_boundary = [](const Token& token) {
    return token.is(clang::tok::semi) || token.is(clang::tok::l_brace) ||
           token.is(clang::tok::r_brace) || token.directive >= 0;
  };
  const auto tokens = place.file->tokens();
  const Token *first = place.file->token_from(place.begin), *last = first;
  if (!first) return;
  while (first != tokens.begin() && !is_boundary(first[-1])) --first;
  while (last != &tokens.back() && !is_boundary(*last)) ++last;
  const size_t before = blamed.size();
  for (auto use = from(first->span.begin), end = from(last->span.end); use != end; ++use)
    blamed.insert(use->first);
  if (blamed.size() > before) return;
  for (auto use = from(place.begin), begin = from(0); use != begin;)
    if ((--use)->first.contains(place)) {
      blamed.insert(use->first);
      return;
    }
}

// A #define of the same name and another text, which other flags would bring in; or empty.
Span other_definition(const MacroUse& use, llvm::ArrayRef<const PreprocessorRecord*> passes) {
  const MacroDefinition& macro = *use.definition;
  for (const PreprocessorRecord* pass : passes)
    if (const auto others = pass->inactive_definitions.find(macro.name);
        others != pass->inactive_definitions.end() && pass->files.contains(use.span.file))
      for (const Span other : others->second)
        if (!macro.where || !other.text().ends_with(macro.where.text())) return other;
  return {};
}

}  // namespace

bool MacroExpansions::expand(const std::set<Hidden>& hidden, llvm::ArrayRef<Conflict> conflicts,
                             llvm::ArrayRef<MacroUse> uses,
                             llvm::ArrayRef<const PreprocessorRecord*> passes) {
  if ((hidden.empty() && conflicts.empty()) || ++rounds_ > deepest_macro_nesting) return false;
  std::map<Span, const MacroUse*> written;
  for (const MacroUse& use : uses)
    if (use.span && !use.nested) written.emplace(use.span, &use);

  std::set<Span> blamed, optional;
  for (const Hidden& place : hidden)
    if (place.position) blame(place.position, written, place.what.empty() ? optional : blamed);
  for (const Conflict& conflict : conflicts)
    for (const MacroUse& use : uses)
      if (use.definition->where.contains(conflict.where)) blame(use.span, written, blamed);

  for (const Span use : optional)
    if (!other_definition(*written.at(use), passes)) blamed.insert(use);

  // From the back, so that offsets stay true; of nested uses, one goes in each round.
  std::map<const SourceFile*, unsigned> untouched_end;
  for (const Span span : llvm::reverse(blamed)) {
    const MacroUse& use = *written.at(span);
    const std::optional<std::string> text = expand_once(use);
    const auto limit = untouched_end.find(span.file);
    if (!text || span.file->directive_at(span.begin) ||
        (limit != untouched_end.end() && span.end > limit->second))
      continue;
    if (limit == untouched_end.end()) texts[span.file->path()] = span.file->text();
    texts[span.file->path()].replace(span.begin, span.end - span.begin, *text);
    untouched_end[span.file] = span.begin;
    if (const Span other = other_definition(use, passes);
        expanded_names_.insert(use.definition->name).second && other)
      warnings.insert(diagnose(
          other, Severity::warning, "input.inactive-arm",
          fmt::format(
              "'{}' had to be expanded in place, so this definition no longer "
              "applies there, and stops a build; translate with the flags that you build with",
              use.definition->name)));
  }
  return !untouched_end.empty();
}

std::set<Span> MacroExpansions::dead_macros(const std::set<const SourceFile*>& files,
                                            llvm::ArrayRef<MacroUse> uses) const {
  std::set<std::string> unused = expanded_names_;
  for (const MacroUse& use : uses) unused.erase(use.definition->name);
  std::multimap<std::string, Span> definitions;
  for (const SourceFile* file : files)
    for (const Directive& directive : file->directives()) {
      if (directive.name == "define" && !directive.operands.empty())
        definitions.emplace(directive.operands[0].name, directive.span);
      else if (directive.name != "undef")
        for (const Token& token : directive.operands) unused.erase(token.name.str());
    }
  std::set<Span> dead;
  for (const auto& [name, span] : definitions)
    if (unused.contains(name)) dead.insert(span);
  return dead;
}

}  // namespace kernport
