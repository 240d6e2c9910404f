// A target's headers may declare more of the standard library than the program has seen. After
// `using namespace std`, a global of such a name would become ambiguous.

#include <clang/Tooling/Inclusions/StandardLibrary.h>

#include "analysis/core/unit_index.h"
#include "rewrite/unit_rewrite.h"

namespace kernport {

using namespace clang;

namespace {

const NamespaceDecl* opened_standard_namespace(const UnitIndex& index) {
  for (const NamedDecl* declaration : index.declarations)
    if (const auto* directive = dyn_cast<UsingDirectiveDecl>(declaration);
        directive && directive->getNominatedNamespace()->isStdNamespace())
      return directive->getNominatedNamespace();
  return nullptr;
}

bool would_be_ambiguous(const ParsedUnit& unit, const NamespaceDecl& standard,
                        const NamedDecl* global) {
  return global->getDeclContext()->getRedeclContext()->isTranslationUnit() &&
         unit.locator.is_user(global->getCanonicalDecl()->getLocation()) &&
         tooling::stdlib::Symbol::named("std::", name_of(global)) &&
         standard.lookup(global->getDeclName()).empty();
}

// In `Result name::member()` a `::` would join the name to the type before it.
bool takes_qualifier(Span name) {
  const Token *before = name.file->token_before(name.begin),
              *after = name.file->token_from(name.end);
  return !name.file->directive_at(name.begin) && !(after && after->is(tok::coloncolon)) &&
         !(before && (before->is(tok::coloncolon) || before->is(tok::tilde) ||
                      (before->is(tok::colon) && before->span.end == name.begin)));
}

}  // namespace

void qualify_ambiguous_globals(const ParsedUnit& unit, const UnitIndex& index, Rewriter& rewriter,
                               UnitFacts& facts) {
  constexpr StringRef rule = "names.standard";
  const NamespaceDecl* standard = rewriter.rules().has(Capability::qualified_globals)
                                      ? opened_standard_namespace(index)
                                      : nullptr;
  if (!standard) return;
  const auto is_global = [&](const NamedDecl* named) {
    return would_be_ambiguous(unit, *standard, named);
  };
  for (const NamedDecl* declaration : index.declarations)
    if (is_global(declaration)) facts.ambiguous_globals.insert(name_of(declaration).str());
  for (const NameUse& use : index.names) {
    if (!use.resolved || use.targets.size() != 1 || !is_global(use.targets[0])) continue;
    // Within a class template its bare name stands for the whole type, and a qualified one does
    // not.
    if (isa<TagDecl>(use.targets[0]) && use.targets[0]->isTemplated()) continue;
    const Span name = unit.locator.token(use.name);
    if (name && name.text() == name_of(use.targets[0]) && takes_qualifier(name))
      rewriter.replace(name, {rule, "use"}, {{"name", name}});
  }
}

}  // namespace kernport
