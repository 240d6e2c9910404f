#include "derive/names.h"

#include <llvm/ADT/StringExtras.h>

#include "analysis/core/owned_text.h"
#include "analysis/kernels/items.h"
#include "derive/block_form.h"

namespace kernport {

DerivedNames::DerivedNames(const ParsedUnit& unit, const UnitIndex& index, const Rewriter& rewriter)
    : unit_(unit), rewriter_(rewriter) {
  for (const SourceFile* file : unit.preprocessor.files)
    for (const Token& token : file->tokens())
      if (token.name.starts_with("kp_")) taken_.insert(token.name);
  for (const clang::FunctionDecl* function : index.concrete_functions)
    if (const llvm::StringRef name = acc_name_of(*function); !name.empty())
      acc_names_[unit.locator.extent(function->getBody()->getSourceRange()).end] = name;
}

std::string DerivedNames::unused_name(llvm::StringRef stem) const {
  std::string name = "kp_" + stem.str();
  while (taken_.contains(name)) name += '_';
  return name;
}

Text DerivedNames::settled(const Text& text, Span function) const {
  const auto own = acc_names_.find(function.end);
  const std::string acc = own == acc_names_.end() ? unused_name("acc") : own->second.str();
  const Text declaration = rewriter_.spell({"acc.parameter", "declaration"}, {{"acc", acc}});
  Text result;
  std::set<std::string> macros;
  for (const Piece& piece : text.pieces) {
    if (piece.kind == Piece::Kind::acc_parameter)
      result += declaration;
    else if (piece.kind == Piece::Kind::name)
      result += piece.text == "acc" ? acc : unused_name(piece.text);
    else if (piece.kind == Piece::Kind::soft_break)
      result += " ";
    else
      result.pieces.push_back(piece);
    if (piece.kind != Piece::Kind::literal) continue;
    const auto is_word = [](char c) { return llvm::isAlnum(c) || c == '_'; };
    for (llvm::StringRef rest = piece.text; !(rest = rest.drop_until(is_word)).empty();
         rest = rest.drop_while(is_word))
      if (unit_.dormant.is_macro(rest.take_while(is_word)))
        macros.emplace(rest.take_while(is_word));
  }
  for (const std::string& macro : macros)
    result = rewriter_.spell({members_rule, "without-macro"}, {{"name", macro}, {"text", result}});
  // The text follows the function's own, and repeats some of its directives.
  for (const Directive& directive : function.file->directives())
    if (function.contains(directive.span) && changes_macros(directive))
      result = rewriter_.spell({members_rule, "keeping-macro"},
                               {{"name", directive.operands[0].span}, {"text", result}});
  return result;
}

}  // namespace kernport
