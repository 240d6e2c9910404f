#include "derive/lowering.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSet.h>

namespace kernport {
namespace {

using Tokens = llvm::ArrayRef<Token>;

// Whether the tokens start with these words, of which an empty one is any.
bool starts_with_words(Tokens tokens, std::initializer_list<llvm::StringRef> words) {
  return tokens.size() >= words.size() &&
         llvm::all_of(llvm::zip(words, tokens), [](const auto& pair) {
           const auto& [word, token] = pair;
           return token.directive < 0 && (word.empty() || token.span.text() == word);
         });
}

bool holds_word(Tokens tokens, llvm::StringRef word) {
  return llvm::any_of(tokens, [&](const Token& token) { return token.span.text() == word; });
}

std::string global_index(llvm::StringRef acc, llvm::StringRef axis) {
  return fmt::format("{0}.block().{1} * {0}.block_size().{1} + {0}.thread().{1}", acc, axis);
}

// `kp::name(acc, bound, [&](type index) { body });`
struct LambdaCall {
  Tokens all, bound, body;  // The body has its braces.
  std::string acc, type, index;

  Span head() const { return all.front().span.through(bound.begin()[-1].span); }
  Span middle() const { return bound.end()->span.through(body.begin()[-1].span); }
  Span tail() const { return body.end()->span.through(all.back().span); }
};

class Lowering {
 public:
  Lowering(const SourceFile& file, const std::set<unsigned>& kept) : file_(file), kept_(kept) {
    for (Tokens rest = file.tokens(); !rest.empty(); rest = rest.drop_front())
      if (starts_with_words(rest, {"Acc", "&", ""})) acc_names_.insert(rest[2].name);
    acc_names_.erase("");
  }

  Lowered lower() {
    const Tokens tokens = file_.tokens();
    for (size_t i = 1; i < tokens.size(); ++i)
      if (!tokens[i].name.empty() &&
          !llvm::is_contained({".", "->", "::"}, tokens[i - 1].span.text()))
        lower_at(tokens.drop_front(i));
    Lowered result;
    unsigned done = 0;
    for (const auto& [span, text] : replacements_) {
      result.text += Span{&file_, done, span.begin}.text();
      if (llvm::StringRef(text).starts_with("for (")) result.loops[result.text.size()] = span.begin;
      result.text += text + std::string(span.text().count('\n'), '\n');
      done = span.end;
    }
    result.text += file_.text().substr(done);
    return result;
  }

 private:
  void lower_at(Tokens rest) {
    const auto replace = [&](size_t count, const std::string& text) {
      replacements_[rest[0].span.through(rest[count - 1].span)] = '(' + text + ')';
    };
    if (acc_names_.contains(rest[0].name) &&
        starts_with_words(rest, {"", ".", "global", "(", ")", ".", ""}))
      return replace(7, global_index(rest[0].name, rest[6].name));
    if (!starts_with_words(rest, {"kp", "::", "", "(", "", ""}) ||
        !acc_names_.contains(rest[4].name))
      return;
    const llvm::StringRef name = rest[2].name, acc = rest[4].name;
    if (name == "is_first_thread" && rest[5].is(clang::tok::r_paren))
      return replace(6, fmt::format("{}.thread().x == 0", acc));
    if (name == "is_first_in_grid" && rest[5].is(clang::tok::r_paren))
      return replace(6, fmt::format("{0}.block().x == 0 && {0}.thread().x == 0", acc));
    const bool is_over_block = name == "for_each_element_in_block_strided";
    if (!is_over_block && name != "for_each_element_in_grid_strided" && name != "with_global_index")
      return;
    const std::optional<LambdaCall> call = as_lambda_call(rest);
    if (!call || kept_.contains(rest[0].span.begin)) return;
    name == "with_global_index" ? lower_bounds_check(*call) : lower_loop(*call, is_over_block);
  }

  std::optional<LambdaCall> as_lambda_call(Tokens rest) const {
    using namespace clang::tok;
    const Token* close = file_.closing(rest[3]);
    if (!close || close == &rest.back() || !close[1].is(semi) || !close[-1].is(r_brace) ||
        !rest[5].is(comma))
      return std::nullopt;
    const Token* open = close - 1;
    for (int depth = 1; depth > 0 && open > &rest[6];) {
      --open;
      depth += open->is(r_brace) - open->is(l_brace);
    }
    const Token* lambda = open;
    while (lambda > &rest[6] && !starts_with_words({lambda, open}, {",", "[", "&", "]", "("}))
      --lambda;
    if (lambda <= &rest[6] || file_.closing(lambda[4]) != open - 1) return std::nullopt;

    LambdaCall call{
        {rest.begin(), close + 2}, {&rest[6], lambda}, {open, close}, rest[4].name.str()};
    Tokens type(lambda + 5, open - 1);
    call.index = "kp_index";
    if (type.size() > 1 && !type.back().name.empty() && !type.end()[-2].is(coloncolon) &&
        !llvm::is_contained({"int", "long", "short", "char", "unsigned", "const"},
                            type.back().name)) {
      call.index = type.back().name;
      type = type.drop_back();
    }
    const auto is_directive = [](const Token& token) { return token.directive >= 0; };
    if (type.empty() || holds_word(type, "&") || holds_word(type, "auto") ||
        holds_word(call.bound, call.index) ||
        llvm::any_of(Tokens(rest.begin(), open), is_directive))
      return std::nullopt;
    for (const Token& word : type) call.type += word.span.text().str() + ' ';
    return call;
  }

  void lower_loop(const LambdaCall& call, bool is_over_block) {
    if (holds_word(call.body, "return") || llvm::StringRef(call.type).contains("const ")) return;
    replacements_[call.head()] =
        fmt::format("for ({0}{1} = {2}; {1} < (", call.type, call.index,
                    is_over_block ? call.acc + ".thread().x" : global_index(call.acc, "x"));
    replacements_[call.middle()] =
        fmt::format("); {0} += {1}.block_size().x{2})", call.index, call.acc,
                    is_over_block ? "" : " * " + call.acc + ".grid_size().x");
    replacements_[call.tail()] = "";
  }

  // Whether the call is the last statement of a const member function.
  bool ends_function(const LambdaCall& call) const {
    if (call.all.end() == file_.tokens().end() || !call.all.end()->is(clang::tok::r_brace) ||
        !llvm::is_contained({";", "{", "}"}, call.all.begin()[-1].span.text()))
      return false;
    const Token* open = call.all.begin();
    for (int depth = 1; depth > 0 && open > file_.tokens().begin() + 1;) {
      --open;
      depth += open->is(clang::tok::r_brace) - open->is(clang::tok::l_brace);
    }
    return open[-1].name == "const";
  }

  void lower_bounds_check(const LambdaCall& call) {
    const bool is_last = ends_function(call), returns = holds_word(call.body, "return");
    if (returns && !is_last) return;
    replacements_[call.head()] =
        fmt::format("{0}{1}{2} = {3}; if ({2} {4} (", is_last ? "" : "{ ", call.type, call.index,
                    global_index(call.acc, "x"), returns ? ">=" : "<");
    replacements_[call.middle()] = returns ? ")) return;" : "))";
    replacements_[call.tail()] = is_last ? "" : " }";
    if (returns) replacements_[call.body.front().span] = replacements_[call.body.back().span] = " ";
  }

  const SourceFile& file_;
  const std::set<unsigned>& kept_;
  llvm::StringSet<> acc_names_;
  std::map<Span, std::string> replacements_;
};

}  // namespace

Lowered lower_idioms(const SourceFile& file, const std::set<unsigned>& kept) {
  return Lowering(file, kept).lower();
}

}  // namespace kernport
