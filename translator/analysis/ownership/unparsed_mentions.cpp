#include "analysis/ownership/unparsed_mentions.h"

namespace kernport {
namespace {

namespace tok = clang::tok;

// The token before the parenthesis that the given one stands in, within its statement.
const Token* callee_round(const Token* token) {
  for (int depth = 0; !token->is(tok::semi) && !token->is(tok::l_brace); --token) {
    depth += token->is(tok::r_paren) - token->is(tok::l_paren);
    if (depth < 0) return token - 1;
  }
  return nullptr;
}

bool looks_like_change(const Token& token) {
  const Token &before = (&token)[-1], &after = (&token)[1];
  const Token* callee = callee_round(&token);
  const bool is_declared = before.is(tok::star) && (&token)[-2].name != "return" &&
                           (!(&token)[-2].name.empty() || (&token)[-2].is(tok::star) ||
                            ((&token)[-2].is(tok::comma) && !callee));
  const bool is_element = after.is(tok::l_square) || after.is(tok::arrow);
  const bool is_assigned = llvm::is_contained(
      {tok::equal, tok::plusequal, tok::minusequal, tok::plusplus, tok::minusminus}, after.kind);
  return is_declared || !before.name.empty() || (is_assigned && !before.is(tok::star)) ||
         (!is_element &&
          llvm::is_contained({tok::amp, tok::plusplus, tok::minusminus}, before.kind)) ||
         (callee &&
          llvm::any_of(
              llvm::ArrayRef<llvm::StringRef>{"free", "destroy", "swap", "alloc", "create"},
              [&](llvm::StringRef word) { return callee->name.contains_insensitive(word); }));
}

Reach reach_of(const Token& token) {
  const Token* callee = callee_round(&token);
  if (callee && callee->span.text().ends_with(">")) return Reach::device;
  const bool is_copy =
      callee && (callee->name.starts_with("cudaMem") || callee->name.starts_with("cudaEvent"));
  return is_copy || ((&token)[1].is(tok::l_square) && !(&token)[-1].is(tok::amp)) ? Reach::contained
                                                                                  : Reach::host;
}

bool is_unparsed(const ParsedUnit& unit, const Holders& holders, const Token& token,
                 llvm::StringRef name) {
  return token.name == name && !holders.resolved.contains(token.span) &&
         activity_of(unit, token.span) != Activity::never;
}

}  // namespace

UnparsedMentions find_unparsed_mentions(const ParsedUnit& unit, const Holders& holders,
                                        llvm::StringRef name, Span text) {
  UnparsedMentions found;
  for (const Token& token : text.file->tokens_in(text)) {
    if (!is_unparsed(unit, holders, token, name) ||
        llvm::is_contained({tok::period, tok::arrow, tok::coloncolon}, (&token)[-1].kind))
      continue;
    found.may_change |= token.directive < 0 && looks_like_change(token);
    found.reach = std::max(found.reach, reach_of(token));
    if (token.directive < 0 && activity_of(unit, token.span) == Activity::inactive)
      found.inactive.push_back(token.span);
    else
      found.has_active = true;
  }
  return found;
}

bool has_unparsed_mentions(const ParsedUnit& unit, const Holders& holders, llvm::StringRef name) {
  return llvm::any_of(unit.preprocessor.files, [&](const SourceFile* file) {
    return llvm::any_of(file->tokens(), [&](const Token& token) {
      return is_unparsed(unit, holders, token, name) &&
             (token.directive < 0 || file->directives()[token.directive].name != "include");
    });
  });
}

}  // namespace kernport
