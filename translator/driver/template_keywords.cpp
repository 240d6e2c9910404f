#include "driver/template_keywords.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

namespace tok = clang::tok;

// The `f` of the `A<T>::f<` that starts at the error.
Span member_template(Span error) {
  const llvm::ArrayRef<Token> tokens = error.file->tokens();
  for (const Token* token = error.file->token_from(error.begin);
       token && tokens.end() - token > 3 && !token->is(tok::semi) && !token->is(tok::l_brace);
       ++token)
    if ((token->is(tok::greater) || token->is(tok::greatergreater)) &&
        token[1].is(tok::coloncolon) && !token[2].name.empty() && token[3].is(tok::less))
      return token[2].span;
  return {};
}

}  // namespace

std::map<std::string, std::string> add_template_keywords(const std::set<Span>& errors,
                                                         llvm::StringRef keyword) {
  std::set<Span> names;
  for (const Span error : errors)
    if (const Span name = member_template(error)) names.insert(name);
  std::map<std::string, std::string> texts;
  // From the back, so that offsets stay true.
  for (const Span name : llvm::reverse(names))
    texts.try_emplace(name.file->path(), name.file->text())
        .first->second.insert(name.begin, keyword);
  return texts;
}

}  // namespace kernport
