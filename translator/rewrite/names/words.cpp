// Rewrites that work on tokens alone: macros, pragmas, and the names in text that no AST shows,
// which is unused macro bodies and inactive arms.

#include <llvm/ADT/STLExtras.h>

#include "parse/nvcc_dialect.h"
#include "rewrite/project_rewrite.h"

namespace kernport {
namespace {

namespace tok = clang::tok;

void stop_builds(Span lines, bool spares_cuda, Rewriter& rewriter) {
  constexpr llvm::StringRef rule = "output.marker";
  if (!is_off(lines))
    rewriter.insert_line({lines.file, lines.begin, lines.begin}, -1,
                         rewriter.spell({rule, spares_cuda && rewriter.rules().pack().uses_runtime
                                                   ? "unread-arm-off-cuda"
                                                   : "unread-arm"}),
                         rule);
}

class WordRewriter {
 public:
  WordRewriter(const ProjectFacts& facts, const SignaturePlan& plan, Rewriter& rewriter)
      : facts_(facts), rewriter_(rewriter) {
    for (const std::string& key : plan.gains_acc)
      gaining_acc_.insert(facts.merged.graph.functions.at(key).name);
    for (const auto& [key, function] : facts.merged.graph.functions)
      if (!plan.gains_acc.contains(key)) gaining_acc_.erase(function.name);
    for (const SourceFile* file : facts.active.files)
      for (const Directive& directive : file->directives()) note_macro_names(directive);
    for (const auto& [key, function] : facts.merged.graph.functions)
      for (const Signature& signature : function.signatures)
        if (function.space != Space::host && signature.body) device_bodies_.insert(signature.body);
  }

  void rewrite(const SourceFile& file, llvm::ArrayRef<Span> removed) {
    std::map<const Arm*, std::vector<const Token*>> inactive;
    const auto tokens = file.tokens();
    for (const Token* token = tokens.begin(); token < tokens.end(); ++token) {
      if (llvm::any_of(removed, [&](Span text) { return text.contains(token->span); })) continue;
      if (is_unroll_operator({token, tokens.end()})) rewrite_unroll_operator(token);
      if (calls_with_acc(*token))
        if (const Arm* arm = facts_.active.inactive_arm(token->span);
            arm && is_in_device_code(*arm))
          inactive[arm].push_back(token);
      if (names_inner_namespace(*token))
        if (const Arm* arm = facts_.active.inactive_arm(token->span))
          inactive[arm].push_back(token);
      if (!is_cuda(*token)) continue;
      if (const Arm* arm = facts_.active.inactive_arm(token->span))
        inactive[arm].push_back(token);
      else
        rewrite_word(*token, true);
    }
    for (const auto& [arm, words] : inactive) rewrite_inactive(*arm, words);
    for (const Directive& directive : file.directives()) {
      if (facts_.dead_macros.contains(directive.span))
        rewriter_.remove(file.with_blank_line(directive.span), "macros.expanded");
      if (is_unroll_pragma(directive) && !facts_.active.inactive_arm(directive.span))
        rewrite_unroll(directive);
      if (const auto pragma = pragma_in_macro(directive); !pragma.empty())
        rewrite_pragma_in_macro(pragma);
    }
  }

  std::vector<const Arm*> unread_arms;

 private:
  void note_macro_names(const Directive& directive) {
    if (directive.name != "define" || directive.operands.empty()) return;
    const auto words = directive.operands;
    macro_names_.insert(words[0].name);
    if (words.size() > 1 && words[1].is(tok::l_paren) && words[1].span.begin == words[0].span.end)
      for (const Token& word : words.drop_front(2).take_until(
               [](const Token& token) { return token.is(tok::r_paren); }))
        macro_names_.insert(word.name);
  }

  const NameRule* entry_of(const Token& token) const {
    return token.name.empty() ? nullptr : rewriter_.rules().name(token.name);
  }

  const Directive* directive_of(const Token& token) const {
    return token.directive < 0 ? nullptr : &token.span.file->directives()[token.directive];
  }

  bool is_cuda(const Token& token) const {
    const Directive* directive = directive_of(token);
    if (directive && !directive->name.starts_with("if") && directive->name != "elif" &&
        directive->name != "define" && directive->name != "undef")
      return false;
    if (token.is(tok::lesslessless))
      return facts_.active.inactive_arm(token.span) && (&token)[-1].name != "operator";
    const NameRule* entry = entry_of(token);
    if (!entry || entry->kind == NameRule::Kind::keep || entry->rule->table.only_in_device)
      return false;
    if (entry->rule->table.everywhere) return true;
    if (facts_.merged.system_macro_uses.contains(token.span)) return true;
    const Token* previous = token.span.file->token_before(token.span.begin);
    // A macro can stand where a member would, as in `Class::CUDART_CB method`.
    if (previous && previous->is(tok::coloncolon) && token.name.upper() == token.name)
      previous = nullptr;
    return !facts_.merged.resolved_names.contains(token.span) &&
           !facts_.merged.declared_names.contains(token.name.str()) &&
           !macro_names_.contains(token.name) &&
           !(previous && (previous->is(tok::period) || previous->is(tok::arrow) ||
                          previous->is(tok::coloncolon) || previous->is(tok::hashhash)));
  }

  // A qualifier with no counterpart goes, together with its arguments or the user's #define of it.
  void remove_qualifier(const Token& token, const Rule& rule) {
    const SourceFile& file = *token.span.file;
    const Directive* directive = directive_of(token);
    if (directive && directive->name != "define" && directive->name != "undef") return;
    if (directive && directive->operands.begin() == &token)
      return rewriter_.remove(file.with_blank_line(directive->span), rule.id);
    const Token* next = file.token_from(token.span.end);
    const bool takes_arguments = token.name.contains_insensitive("launch_bounds") ||
                                 token.name == "__maxnreg__" || rule.is_users;
    const Token* close = next && takes_arguments ? file.closing(*next) : nullptr;
    rewriter_.remove_words(close ? token.span.through(close->span) : token.span, rule.id);
  }

  void rewrite_word(const Token& token, bool is_active) {
    const NameRule& entry = *entry_of(token);
    if (entry.kind == NameRule::Kind::unsupported) {
      if (is_active && token.directive < 0) refuse_name(rewriter_, &entry, token.span, token.name);
    } else if (entry.replacement.empty()) {
      if (!ends_replaced_pair(token)) remove_qualifier(token, *entry.rule);
    } else if (const Span pair = host_device_pair(token)) {
      rewriter_.replace(pair, {"qualifiers.functions", "host-device"});
    } else if (!is_noinline_attribute(token)) {
      rename(rewriter_, entry, token.span, {});
    }
  }

  bool ends_replaced_pair(const Token& token) const {
    const Token* first = token.span.file->token_before(token.span.begin);
    const NameRule* entry = first && host_device_pair(*first) ? entry_of(*first) : nullptr;
    return entry && !entry->replacement.empty();
  }

  // As in __attribute__((__noinline__)), which is GCC's word rather than CUDA's.
  static bool is_noinline_attribute(const Token& token) {
    const Token* previous = token.span.file->token_before(token.span.begin);
    return token.name == "__noinline__" && previous &&
           (previous->is(tok::l_paren) || previous->is(tok::comma));
  }

  bool calls_with_acc(const Token& token) const {
    return gaining_acc_.contains(token.name) && token.directive < 0 &&
           &token != &token.span.file->tokens().back() &&
           ((&token)[1].is(tok::l_paren) || (&token)[1].is(tok::less));
  }

  // As in cms::cuda. No word tells which rule its members need.
  bool names_inner_namespace(const Token& token) const {
    return &token - token.span.file->tokens().begin() >= 2 && (&token)[-1].is(tok::coloncolon) &&
           token.directive < 0 &&
           rewriter_.rules().name(
               fmt::format("namespace {}::{}", (&token)[-2].name.str(), token.name.str()));
  }

  bool is_in_device_code(const Arm& arm) const {
    // Bodies nest, as those of lambdas do.
    for (auto body = std::make_reverse_iterator(device_bodies_.upper_bound(arm.body));
         body != device_bodies_.rend() && body->file == arm.body.file; ++body)
      if (body->contains(arm.body)) return true;
    return false;
  }

  // Renaming is all that host code needs. Device code needs analysis, and would be wrong if it
  // were renamed without.
  void rewrite_inactive(const Arm& arm, llvm::ArrayRef<const Token*> words) {
    if (is_if_zero(arm)) return;
    const bool in_device_code = is_in_device_code(arm);
    const auto needs_person = [&](const Token* word) {
      const NameRule* entry = entry_of(*word);
      if (!entry || entry->kind == NameRule::Kind::unsupported) return true;
      if (entry->rule->table.everywhere && word->directive >= 0) return false;
      return in_device_code || !entry->rule->table.first_argument.empty() ||
             entry->replacement.find("${") != std::string::npos || word->name == "__global__" ||
             word->name == "__shared__";
    };
    const auto* blocker = llvm::find_if(words, needs_person);
    if (blocker == words.end()) {
      for (const Token* word : words) rewrite_word(*word, false);
      return;
    }
    unread_arms.push_back(&arm);
    rewriter_.report((*blocker)->span, Severity::warning, "input.inactive-arm",
                     fmt::format("the arm at line {} is not read under these flags, so it is left "
                                 "as CUDA; name its flags with --also",
                                 arm.body.file->line(arm.directive->span.begin)));
    // Device code and its macros are still what nvcc takes, unless they call what has changed.
    const bool suits_nvcc = llvm::none_of(words, [&](const Token* word) {
      const NameRule* entry = entry_of(*word);
      return !entry || word->name == "__global__" ||
             (entry->kind == NameRule::Kind::unsupported && !in_device_code &&
              !rewriter_.rules().keeps_for_cuda(*entry));
    });
    stop_builds(arm.body, suits_nvcc, rewriter_);
  }

  void rewrite_unroll(const Directive& pragma) {
    const SourceFile& file = *pragma.span.file;
    const Token* next = file.token_from(pragma.span.end);
    if (!next || !llvm::is_contained({"for", "while", "do"}, next->name)) {
      // Block form copies the directive without its line.
      rewriter_.remove(pragma.span, "pragma.unroll");
      if (const Span line = file.with_blank_line(pragma.span); line != pragma.span)
        rewriter_.remove(line, "pragma.unroll");
      return;
    }
    auto count = pragma.operands.drop_front();
    if (!count.empty() && file.closing(count.front()) == &count.back())
      count = count.drop_front().drop_back();
    const Text text = count.empty() ? Text() : Text(count.front().span.through(count.back().span));
    const bool never = pragma.operands[0].name == "nounroll";
    rewriter_.replace(pragma.span, {"pragma.unroll", count.empty() && !never ? "full" : "counted"},
                      {{"count", never ? Text("1") : text}});
  }

  // Gives false if the hint is no unroll, or is to stay as it is.
  bool rewrite_hint(Span whole, llvm::StringRef hint) {
    const bool never = hint.consume_front("no");
    if (!hint.consume_front("unroll") || rewriter_.rules().is_disabled("pragma.unroll") ||
        facts_.active.inactive_arm(whole))
      return false;
    const llvm::StringRef count = never ? "1" : hint.trim();
    rewriter_.replace(whole, {"pragma.unroll", count.empty() ? "full" : "counted"},
                      {{"count", count.str()}});
    return true;
  }

  void rewrite_unroll_operator(const Token* words) {
    const Span whole = words[0].span.through(words[3].span);
    const Token* next = whole.file->token_from(whole.end);
    if (next && words->directive < 0 && !llvm::is_contained({"for", "while", "do"}, next->name))
      rewriter_.remove_words(whole, "pragma.unroll");
    else
      rewrite_hint(whole, words[2].span.text().trim('"'));
  }

  // Only nvcc's preprocessor makes a directive of a macro's `#pragma`.
  void rewrite_pragma_in_macro(llvm::ArrayRef<Token> pragma) {
    const Span words = pragma[2].span.through(pragma.back().span),
               whole = pragma[0].span.through(words);
    if (!rewrite_hint(whole, words.text()))
      rewriter_.replace(whole, {"pragma.in-macro", "operator"}, {{"words", words.text().str()}});
  }

  const ProjectFacts& facts_;
  Rewriter& rewriter_;
  std::set<llvm::StringRef> macro_names_;  // The user's macros and their parameters.
  std::set<Span> device_bodies_;
  std::set<llvm::StringRef> gaining_acc_;  // The names whose functions all do.
};

}  // namespace

Span host_device_pair(const Token& token) {
  const Token* next = token.span.file->token_from(token.span.end);
  if (!next || next->directive != token.directive) return {};
  const bool is_pair = (token.name == "__host__" && next->name == "__device__") ||
                       (token.name == "__device__" && next->name == "__host__");
  const bool is_defined = token.directive >= 0 && (&token)[-1].name == "define";
  return is_pair && !is_defined ? token.span.through(next->span) : Span{};
}

std::vector<const Arm*> rewrite_words(const ProjectFacts& facts, const SignaturePlan& plan,
                                      llvm::ArrayRef<Span> removed, Rewriter& rewriter) {
  WordRewriter words(facts, plan, rewriter);
  for (const SourceFile* file : facts.active.files) words.rewrite(*file, removed);
  for (const Span definition : facts.lost_definitions)
    if (facts.active.inactive_arm(definition)) stop_builds(definition, false, rewriter);
  return std::move(words.unread_arms);
}

}  // namespace kernport
