#include "parse/dormant_code.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringMap.h>

namespace kernport {
namespace {

namespace tok = clang::tok;
using Kind = Dormant::Kind;

bool is_jump(const Token& token) {
  return llvm::is_contained({"return", "goto", "break", "continue"}, token.name);
}

bool tests_only_toolkit(const Conditional& conditional) {
  return llvm::all_of(conditional.arms, [](const Arm& arm) {
    return llvm::all_of(arm.directive->operands, [](const Token& token) {
      return token.name.starts_with("__CUDA") ||
             llvm::is_contained(
                 {"", "defined", "__NVCC__", "CUDART_VERSION", "CUDA_VERSION", "__cplusplus",
                  "_MSC_VER", "_WIN32", "__HIPCC__", "__HIP_DEVICE_COMPILE__"},
                 token.name);
    });
  });
}

// Whether the tokens are one name, literal or bracket, with any calls and subscripts after it.
bool is_operand(llvm::ArrayRef<Token> tokens) {
  int depth = 0;
  for (const Token& token : tokens) {
    const bool opens = token.is(tok::l_paren) || token.is(tok::l_square);
    const bool continues =
        &token == tokens.begin() || opens || token.is(tok::period) || token.is(tok::coloncolon) ||
        token.is(tok::hashhash) ||
        llvm::is_contained({tok::period, tok::coloncolon, tok::hashhash}, (&token)[-1].kind);
    if (depth == 0 && !continues) return false;
    depth += opens - token.is(tok::r_paren) - token.is(tok::r_square);
  }
  return !tokens.empty() && depth == 0;
}

// What the brackets after the name hold, as far as the macro's body goes.
llvm::ArrayRef<Token> arguments_after(const Token& name, llvm::ArrayRef<Token> body) {
  if (&name == &body.back() || !(&name)[1].is(tok::l_paren)) return {};
  const Token* close = name.span.file->closing((&name)[1]);
  return {&name + 2, close && close < body.end() ? close : body.end()};
}

class Definitions {
 public:
  struct Meanings {
    bool varies = false;
    Kind kind = Kind::constant;
    llvm::SetVector<const Token*> tokens;
  };

  void add(const Directive& directive, bool is_dormant, bool is_default) {
    by_name_[MacroText(directive).name].push_back({&directive, is_dormant, is_default});
  }

  // All that a use of the name can be. `tokens` leaves out what the parser has seen.
  const Meanings& of(llvm::StringRef name) {
    const auto [entry, is_new] = known_.try_emplace(name.str());
    if (!is_new) return entry->second;
    Meanings found;
    for (const Definition& definition : by_name_.lookup(name)) {
      const MacroText text(*definition.directive);
      found.varies |= definition.is_dormant || definition.is_default;
      found.kind = std::max(found.kind, kind_of(text));
      for (const Token& token : text.body) {
        if (definition.is_dormant) add_token(token, text, found.tokens);
        if (text.has_parameter(token.name) || !by_name_.contains(token.name)) continue;
        const Meanings& inner = of(token.name);
        found.varies |= inner.varies;
        found.tokens.insert_range(inner.tokens);
        // Another definition may use or change an argument that this one drops or only reads.
        if (!inner.tokens.empty())
          for (const Token& argument : arguments_after(token, text.body))
            add_token(argument, text, found.tokens);
        if (inner.varies && !is_operand(text.body)) found.kind = std::max(found.kind, inner.kind);
      }
    }
    return entry->second = std::move(found);
  }

  // The token, or if it names a macro the tokens of all its definitions.
  void add_token(const Token& token, const std::optional<MacroText>& within,
                 llvm::SetVector<const Token*>& tokens) const {
    if (!tokens.insert(&token) || (within && within->has_parameter(token.name))) return;
    for (const Definition& definition : by_name_.lookup(token.name)) {
      const MacroText text(*definition.directive);
      for (const Token& inner : text.body) add_token(inner, text, tokens);
    }
  }

 private:
  struct Definition {
    const Directive* directive;
    bool is_dormant;
    bool is_default;  // Under an #ifndef of its own name, so that -D gives it another value.
  };

  Kind kind_of(const MacroText& text) {
    const auto is_number = [&](const Token& token) {
      if (token.name.empty()) return !token.is(tok::semi) && !token.is(tok::l_brace);
      return !text.has_parameter(token.name) &&
             (by_name_.contains(token.name) ? of(token.name).kind == Kind::constant
                                            : token.name == "true" || token.name == "false");
    };
    llvm::ArrayRef<Token> body = text.body;
    if (!body.empty() && body[0].is(tok::minus)) body = body.drop_front();
    if (text.parameters.empty() && is_operand(body) && llvm::all_of(body, is_number))
      return Kind::constant;
    body = text.body;
    if (body.size() == 3 && body[0].is(tok::l_paren)) body = body.slice(1, 1);
    if (!body.empty() && (body[0].is(tok::hash) || body[0].name == "_Pragma")) return Kind::words;
    // An empty definition drops its arguments, and with them whatever they do.
    const bool is_words =
        text.parameters.empty()
            ? llvm::all_of(
                  body, [](const Token& token) { return !token.name.empty() && !is_jump(token); })
            : body.size() == 1 && text.parameters.size() == 1 && text.has_parameter(body[0].name);
    return is_words ? Kind::words : is_operand(text.body) ? Kind::operand : Kind::code;
  }

  llvm::StringMap<llvm::SmallVector<Definition, 1>> by_name_;
  std::map<std::string, Meanings> known_;
};

// What the arms round each token of a file say of it.
struct ArmState {
  const Arm* inactive = nullptr;  // The outermost.
  bool is_dead = false;
  bool is_for_other_gpus = false;
  const Directive* innermost = nullptr;
};

std::vector<ArmState> arm_states(const SourceFile& file, const PreprocessorRecord& record) {
  std::vector<ArmState> states(file.tokens().size());
  // Chains are listed as they end, so outer ones come later.
  for (const Conditional& conditional : llvm::reverse(file.conditionals()))
    for (const Arm& arm : conditional.arms) {
      const bool is_taken = record.taken_arms.contains(arm.directive);
      const bool by_toolkit = tests_only_toolkit(conditional);
      const bool is_never_taken = is_dead(conditional, arm, record);
      for (const Token& token : file.tokens_in(arm.body)) {
        ArmState& state = states[&token - file.tokens().begin()];
        state.innermost = arm.directive;
        state.is_dead |= is_never_taken;
        if (is_taken || state.inactive) continue;
        state.inactive = &arm;
        state.is_for_other_gpus = by_toolkit;
      }
    }
  return states;
}

bool is_default_for(const Directive* test, llvm::StringRef name) {
  return test && (test->name == "ifndef" || test->span.text().contains('!')) &&
         llvm::any_of(test->operands, [&](const Token& token) { return token.name == name; });
}

}  // namespace

bool is_if_zero(const Arm& arm) {
  const auto operands = arm.directive->operands;
  return arm.directive->name == "if" && operands.size() == 1 && operands[0].span.text() == "0";
}

bool tests_only_definition(const Conditional& conditional, llvm::StringRef macro) {
  const Directive& test = *conditional.arms.front().directive;
  std::string words;
  for (const Token& token : test.operands)
    if (!token.is(tok::l_paren) && !token.is(tok::r_paren) && !token.is(tok::exclaim))
      words += token.span.text();
  return words == (test.name == "if" ? "defined" : "") + macro.str() &&
         (conditional.arms.size() == 1 || conditional.arms[1].directive->name == "else");
}

bool is_dead(const Conditional& conditional, const Arm& arm, const PreprocessorRecord& record) {
  if (!tests_only_definition(conditional, "__CUDA_ARCH__")) return is_if_zero(arm);
  const Directive& test = *conditional.arms.front().directive;
  const bool starts_with_host = test.name == "ifndef" || test.span.text().count('!') % 2 == 1;
  return (arm.directive == &test) == starts_with_host && !record.taken_arms.contains(arm.directive);
}

MacroText::MacroText(const Directive& definition)
    : name(definition.operands[0].name), body(definition.operands.drop_front()) {
  if (body.empty() || !body[0].is(tok::l_paren) ||
      body[0].span.begin != definition.operands[0].span.end)
    return;
  parameters = body.drop_front().take_until([](const Token& t) { return t.is(tok::r_paren); });
  body = body.drop_front(std::min(body.size(), parameters.size() + 2));
}

bool MacroText::has_parameter(llvm::StringRef word) const {
  return !word.empty() && llvm::any_of(parameters, [&](const Token& token) {
    return token.name == word || (token.is(tok::ellipsis) && word == "__VA_ARGS__");
  });
}

// A break or continue after a loop's own keyword is taken to be that loop's, and a return in a
// lambda the lambda's, as long as their braces are open.
bool Dormant::may_jump() const {
  struct Scope {
    bool is_loop, is_lambda;
  };
  std::vector<Scope> scopes = {{false, false}};
  Scope next = scopes.back();
  int parentheses = 0;
  for (const Token* token : tokens) {
    parentheses += token->is(tok::l_paren) - token->is(tok::r_paren);
    next.is_loop |= llvm::is_contained({"for", "while", "do"}, token->name) && !is_macro;
    next.is_lambda |= token->is(tok::l_square) &&
                      llvm::is_contained({tok::equal, tok::l_paren, tok::comma}, token[-1].kind);
    if (token->is(tok::l_brace)) scopes.push_back(next);
    if (token->is(tok::r_brace) && scopes.size() > 1) scopes.pop_back();
    if (token->is(tok::r_brace) || (token->is(tok::semi) && parentheses <= 0)) next = scopes.back();
    if (is_jump(*token) && !next.is_lambda &&
        (!next.is_loop || token->name == "return" || token->name == "goto"))
      return true;
  }
  return false;
}

DormantCode::DormantCode(const PreprocessorRecord& record) {
  Definitions definitions;
  std::map<std::pair<const Arm*, bool>, std::vector<const Token*>> arms;
  for (const SourceFile* file : record.files) {
    const std::vector<ArmState> states = arm_states(*file, record);
    for (const auto [token, state] : llvm::zip(file->tokens(), states)) {
      if (state.is_dead) continue;
      if (token.directive < 0) {
        if (state.inactive) arms[{state.inactive, state.is_for_other_gpus}].push_back(&token);
        if (state.inactive && !state.is_for_other_gpus && !token.name.empty())
          names_.insert(token.name);
        continue;
      }
      const Directive& directive = file->directives()[token.directive];
      if (!is_definition(directive) || &token != directive.operands.begin()) continue;
      macros_.insert(token.name);
      if (state.inactive && !state.is_for_other_gpus &&
          !is_default_for(state.innermost, token.name))
        inactive_definitions_[token.name].push_back(directive.span);
      // The other pass is parsed too, and another GPU runs thread for thread what is written.
      if (!state.is_for_other_gpus || llvm::any_of(directive.operands, is_jump))
        definitions.add(directive, state.inactive, is_default_for(state.innermost, token.name));
    }
  }

  for (const auto& [arm, own] : arms) {
    llvm::SetVector<const Token*> tokens;
    for (const Token* token : own) definitions.add_token(*token, std::nullopt, tokens);
    all_.push_back(
        {arm.first->body, Kind::code, false, arm.second, {tokens.begin(), tokens.end()}});
  }
  std::set<Span> seen;
  for (const MacroUse& use : record.macro_uses) {
    if (!use.span || use.nested || use.span.file->directive_at(use.span.begin)) continue;
    const Definitions::Meanings& meanings = definitions.of(use.definition->name);
    if ((meanings.varies || !use.definition->where) && seen.insert(use.span).second)
      all_.push_back(
          {use.span, meanings.kind, true, false, {meanings.tokens.begin(), meanings.tokens.end()}});
  }
  llvm::sort(all_, [](const Dormant& a, const Dormant& b) { return a.place < b.place; });
  for (const Dormant& each : all_) {
    const bool goes_on = &each != all_.data() && (&each)[-1].place.file == each.place.file;
    furthest_ends_.push_back(
        std::max(goes_on ? furthest_ends_.back() : 0, each.is_macro ? each.place.end : 0));
  }
}

llvm::ArrayRef<Dormant> DormantCode::in(Span text) const {
  if (!text) return {};
  const auto from = [&](unsigned offset) {
    const Span place{text.file, offset, 0};
    return llvm::partition_point(llvm::ArrayRef(all_),
                                 [&](const Dormant& each) { return each.place < place; });
  };
  return {from(text.begin), from(text.end)};
}

bool DormantCode::any(Span text, Kind least) const {
  return llvm::any_of(in(text), [&](const Dormant& each) { return each.kind >= least; });
}

bool DormantCode::holds(Span token, Kind least) const {
  if (!token) return false;
  for (const Dormant& each : llvm::reverse(in({token.file, 0, token.begin + 1}))) {
    if (furthest_ends_[&each - all_.data()] < token.end) break;
    if (each.is_macro && each.kind >= least && each.place.contains(token)) return true;
  }
  return false;
}

}  // namespace kernport
