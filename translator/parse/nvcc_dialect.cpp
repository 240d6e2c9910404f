#include "parse/nvcc_dialect.h"

#include <algorithm>

namespace kernport {
namespace {

// The number of tokens at the front that spell three of `bracket`, or 0.
size_t chevron_length(llvm::ArrayRef<Token> tokens, char bracket) {
  size_t brackets = 0, count = 0;
  for (; count < tokens.size() && brackets < 3; ++count) {
    const llvm::StringRef text = tokens[count].span.text();
    if (text.find_first_not_of(bracket) != llvm::StringRef::npos) return 0;
    brackets += text.size();
  }
  return brackets == 3 ? count : 0;
}

// Gathers the brackets on the side of the configuration, which so keeps its offsets.
void join(std::string& text, llvm::ArrayRef<Token> chevron, char bracket) {
  std::stable_partition(text.begin() + chevron.front().span.begin,
                        text.begin() + chevron.back().span.end,
                        [&](char c) { return (c == bracket) == (bracket == '>'); });
}

// Clang takes no braced list in a configuration. In parentheses, its last item stands for it.
void unbrace_sizes(std::string& text, llvm::ArrayRef<Token> configuration) {
  namespace tok = clang::tok;
  int depth = 0;
  bool in_list = false;
  for (const Token& token : configuration) {
    if (depth == 0 && token.is(tok::l_brace))
      in_list = &token == configuration.begin() || (&token)[-1].is(tok::comma);
    const int before = depth;
    depth += token.is(tok::l_brace) + token.is(tok::l_paren);
    depth -= token.is(tok::r_brace) + token.is(tok::r_paren);
    if (in_list && (before == 0 || depth == 0)) text[token.span.begin] = depth ? '(' : ')';
    in_list &= depth > 0;
  }
}

void blank(std::string& text, Span span) {
  std::replace_if(
      text.begin() + span.begin, text.begin() + span.end,
      [](char c) { return c != '\n' && c != '\r' && c != '\\'; }, ' ');
}

}  // namespace

llvm::ArrayRef<Token> pragma_in_macro(const Directive& directive) {
  const auto words = directive.operands;
  return directive.name == "define" && words.size() > 3 && words[1].is(clang::tok::hash) &&
                 words[2].name == "pragma"
             ? words.drop_front()
             : llvm::ArrayRef<Token>();
}

bool is_unroll_operator(llvm::ArrayRef<Token> tokens) {
  return tokens.size() >= 4 && tokens[0].name == "_Pragma" && tokens[3].is(clang::tok::r_paren) &&
         (tokens[2].span.text().starts_with("\"unroll") ||
          tokens[2].span.text().starts_with("\"nounroll"));
}

bool is_unroll_pragma(const Directive& directive) {
  return directive.name == "pragma" && !directive.operands.empty() &&
         (directive.operands[0].name == "unroll" || directive.operands[0].name == "nounroll");
}

std::string text_for_clang(const SourceFile& file) {
  std::string text = file.text();
  const llvm::ArrayRef<Token> tokens = file.tokens();
  bool in_configuration = false;
  size_t start = 0;
  for (size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i].is(clang::tok::semi)) in_configuration = false;
    const char bracket = in_configuration ? '>' : '<';
    const size_t length = chevron_length(tokens.drop_front(i), bracket);
    if (length == 0 || tokens[i - 1].name == "operator") continue;
    if (in_configuration &&
        (i + length == tokens.size() || !tokens[i + length].is(clang::tok::l_paren)))
      continue;
    join(text, tokens.slice(i, length), bracket);
    if (in_configuration) unbrace_sizes(text, tokens.slice(start, i - start));
    start = i + length;
    in_configuration = !in_configuration;
    i += length - 1;
  }
  for (const Directive& directive : file.directives()) {
    if (is_unroll_pragma(directive)) blank(text, directive.span);
    if (const auto pragma = pragma_in_macro(directive); !pragma.empty())
      blank(text, pragma.front().span.through(pragma.back().span));
  }
  for (size_t i = 0; i < tokens.size(); ++i)
    if (is_unroll_operator(tokens.drop_front(i)))
      blank(text, tokens[i].span.through(tokens[i + 3].span));
  return text;
}

}  // namespace kernport
