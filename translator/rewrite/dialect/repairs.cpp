#include "rewrite/dialect/repairs.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {

void Repairer::replace(Span span, llvm::StringRef rule, llvm::StringRef name,
                       const Bindings& bindings) {
  if (!span || is_off(span)) return;
  std::string text;
  if (!name.empty())
    for (const Piece& piece : spell(rule, name, bindings).pieces)
      text += piece.kind == Piece::Kind::copy ? piece.span.text() : llvm::StringRef(piece.text);
  if (llvm::StringRef(text).count('\n') == span.text().count('\n'))
    repairs_.insert({span, {std::move(text), rule.str()}});
}

llvm::ArrayRef<Token> statement_round(Span place) {
  const Token* first = place ? place.file->token_from(place.begin) : nullptr;
  if (!first) return {};
  const auto ends_it = [directive = first->directive](const Token& token) {
    return token.is(clang::tok::semi) || token.is(clang::tok::l_brace) ||
           token.is(clang::tok::r_brace) || token.directive != directive;
  };
  const auto tokens = place.file->tokens();
  const Token* last = std::find_if(first, tokens.end(), ends_it);
  while (first != tokens.begin() && !ends_it(first[-1])) --first;
  return {first, last};
}

Repairs find_repairs(const ParsedUnit& unit, const UnitIndex& index, const RuleSet& rules) {
  Repairs repairs;
  Repairer repairer(rules, repairs);
  repair_spaces(unit, index, repairer);
  repair_shared_variables(unit, index, repairer);
  repair_templates(unit, index, repairer);
  repair_gnu_extensions(unit, index, repairer);
  repair_warp_size(unit, index, repairer);
  repair_launch_functions(unit, index, rules, repairer);
  return repairs;
}

}  // namespace kernport
