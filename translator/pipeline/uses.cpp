#include "pipeline/uses.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

namespace tok = clang::tok;

struct Use {
  std::string api;
  const NameRule* entry = nullptr;
  bool may_be_users = false;  // It counts only if an edit or an error shows it to be CUDA's.
  bool is_written = false;    // The output has it as it was.
  const Edit* edit = nullptr;
  std::string error;
};

class UseFinder {
 public:
  UseFinder(const StockedFiles& files, const Round& round, const RuleSet& rules)
      : round_(round), rules_(rules) {
    for (const Inclusion& inclusion : round.facts.inclusions)
      if (inclusion.is_user_file) own_headers_.insert(inclusion.name);
    for (const auto& [file, cause] : files) {
      files_[file->path()] = {file, cause};
      for (const Directive& directive : file->directives())
        if (directive.name == "define" && !directive.operands.empty())
          macros_.insert(directive.operands[0].name);
    }
    for (const auto& [file, cause] : files) {
      for (const Directive& directive : file->directives()) note_header(directive);
      for (const Token& token : file->tokens()) note_token(token, !cause.empty());
    }
  }

  std::vector<CudaUse> find() {
    for (const Span span : round_.composition.unchanged)
      for (auto& [place, use] : uses_in(span)) use.is_written = true;
    for (const Edit* edit : round_.composition.applied) note_edit(*edit);
    for (const Diagnostic& diagnostic : round_.rewrite.findings.diagnostics)
      if (diagnostic.severity == Severity::error) note_error(diagnostic);

    std::vector<CudaUse> found;
    for (const auto& [place, use] : uses_) {
      const SourceFile& file = *place.file;
      const bool is_replaced = use.edit && !use.is_written;
      if (use.may_be_users && !is_replaced && use.error.empty()) continue;
      const bool is_done =
          is_replaced && use.error.empty() && files_.at(file.path()).second.empty();
      found.push_back({file.path(), file.line(place.begin), file.column(place.begin), use.api,
                       is_done, is_done ? use.edit->rule : cause_of(place, use)});
    }
    return found;
  }

 private:
  // Those that start in the span.
  llvm::iterator_range<std::map<Span, Use>::iterator> uses_in(Span span) {
    return {uses_.lower_bound({span.file, span.begin, 0}),
            uses_.lower_bound({span.file, span.end, 0})};
  }

  void note_header(const Directive& directive) {
    if (directive.name != "include" || directive.operands.empty()) return;
    const Span name = directive.operands.front().span.through(directive.span);
    const llvm::StringRef header = name.text().trim("<>\"");
    if (const NameRule* entry = rules_.header(header); entry && !own_headers_.contains(name))
      uses_[name] = {header.str(), entry};
  }

  // As a member, or in a namespace, a name is not the one that the tables mean.
  static bool is_qualified(const Token& token) {
    const Token* previous = token.span.file->token_before(token.span.begin);
    if (!previous || !previous->is(tok::coloncolon))
      return previous && (previous->is(tok::period) || previous->is(tok::arrow));
    const Token* scope = token.span.file->token_before(previous->span.begin);
    return scope && scope->span.end == previous->span.begin &&
           (!scope->name.empty() || scope->is(tok::greater));
  }

  void note_token(const Token& token, bool is_left_whole) {
    const SourceFile& file = *token.span.file;
    const Token* previous = file.token_before(token.span.begin);
    if (token.directive >= 0 &&
        !llvm::is_contained({"define", "undef", "if", "ifdef", "ifndef", "elif"},
                            file.directives()[token.directive].name))
      return;
    const auto is_seen = [&] {
      return !is_left_whole && !is_off(token.span) && round_.facts.active.contains(token.span);
    };
    if (token.is(tok::lesslessless) || opens_spaced_launch(token)) {
      if (!previous || previous->name != "operator") uses_[token.span] = {"<<<>>>"};
    } else if (llvm::is_contained({"asm", "__asm", "__asm__"}, token.name)) {
      uses_[token.span] = {"inline PTX", nullptr,
                           is_seen() || !llvm::StringRef(fs::path(file.path()).extension().native())
                                             .starts_with_insensitive(".cu")};
    } else if (const NameRule* space = namespace_entry(token)) {
      const bool has_member = (&token)[1].is(tok::coloncolon);
      uses_[token.span] = {token.name.str() + (has_member ? "::" + (&token)[2].name.str() : ""),
                           space, is_seen() && token.directive < 0};
    } else if (const NameRule* entry = token.name.empty() ? nullptr : rules_.name(token.name);
               entry && entry->kind != NameRule::Kind::keep && !entry->rule->table.only_in_device) {
      // Such as a test of a build's own CUDNN_FOUND.
      if (entry->rule->table.cuda_only && token.directive >= 0 &&
          file.directives()[token.directive].name != "define")
        return;
      const bool is_attribute = token.name == "__noinline__" && previous &&
                                (previous->is(tok::l_paren) || previous->is(tok::comma));
      const bool is_declared = round_.facts.merged.declared_names.contains(token.name.str()) ||
                               macros_.contains(token.name);
      // An overload of the user's does not make an unparsed use theirs.
      uses_[token.span] = {token.name.str(), entry,
                           is_qualified(token) || is_attribute ||
                               (is_declared && is_seen() && !entry->rule->table.everywhere)};
    }
  }

  // Where the token names a namespace: before a member, or in a using-directive or an alias.
  const NameRule* namespace_entry(const Token& token) const {
    const auto tokens = token.span.file->tokens();
    const auto before = llvm::ArrayRef(tokens.begin(), &token).take_back(3);
    const bool is_named =
        tokens.end() - &token > 1 && (&token)[1].is(tok::semi) &&
        llvm::any_of(before, [](const Token& t) { return t.name == "namespace"; });
    const bool has_member = tokens.end() - &token > 2 && (&token)[1].is(tok::coloncolon);
    if (token.name.empty() || !(is_named || has_member)) return nullptr;
    const std::string scope = is_qualified(token) && before.size() > 1
                                  ? before[before.size() - 2].span.text().str() + "::"
                                  : "";
    const NameRule* entry = rules_.name("namespace " + scope + token.name.str());
    return entry && entry->kind != NameRule::Kind::keep ? entry : nullptr;
  }

  static bool opens_spaced_launch(const Token& token) {
    const Token* next =
        token.is(tok::lessless) ? token.span.file->token_from(token.span.end) : nullptr;
    return next && next->is(tok::less);
  }

  // Of the edits that hold a use, the innermost that does not copy it replaced it.
  void note_edit(const Edit& edit) {
    for (auto& [place, use] : uses_in(edit.span)) {
      const auto copies_it = [use = place](const Piece& piece) { return piece.span.contains(use); };
      if (llvm::none_of(edit.text.pieces, copies_it) &&
          (!use.edit || use.edit->span.contains(edit.span)))
        use.edit = &edit;
    }
  }

  // An error that stands on no use is about a larger construct, so nothing on its line is done.
  void note_error(const Diagnostic& error) {
    const auto known = files_.find(error.file);
    if (known == files_.end()) return;
    const SourceFile& file = *known->second.first;
    const auto tokens = file.tokens();
    const Token* token = llvm::partition_point(tokens, [&](const Token& t) {
      return std::pair(file.line(t.span.begin), file.column(t.span.begin)) <
             std::pair(error.line, error.column);
    });
    if (token == tokens.end()) return;
    auto blamed = uses_in(token->span);
    if (blamed.empty() && macros_.contains(token->name) && is_about_a_name(error)) return;
    if (blamed.empty() && error.id != "unsupported.name")
      blamed = uses_in(
          {&file, file.line_start(token->span.begin), file.next_line_start(token->span.begin)});
    for (auto& [place, use] : blamed)
      if (use.error.empty()) use.error = error.id;
    if (blamed.empty())
      uses_[token->span] = {.api = error.id == "unsupported.name" ? token->name.str() : error.id,
                            .error = error.id};
  }

  // Such an error at a macro's use is counted at the name, in the macro's body.
  bool is_about_a_name(const Diagnostic& error) const {
    const Rule* rule = rules_.find(error.id);
    return rule && (rule->disabled || !rule->table.unsupported.empty());
  }

  std::string cause_of(Span place, const Use& use) const {
    if (const std::string& cause = files_.at(place.file->path()).second; !cause.empty())
      return cause;
    if (!use.error.empty()) return use.error;
    if (is_off(place)) return "input.off-region";
    if (const Arm* arm = round_.facts.active.inactive_arm(place))
      return is_if_zero(*arm) ? "input.if-zero" : "input.inactive-arm";
    if (use.entry && rules_.keeps_for_cuda(*use.entry)) return "cuda-only.kept";
    if (use.entry && use.entry->kind == NameRule::Kind::unsupported) return use.entry->rule->id;
    return place.file->off_regions().empty() ? "edit.hidden" : "input.off-region";
  }

  const Round& round_;
  const RuleSet& rules_;
  std::map<std::string, std::pair<const SourceFile*, std::string>> files_;
  std::set<llvm::StringRef> macros_;
  std::set<Span> own_headers_;
  std::map<Span, Use> uses_;
};

}  // namespace

std::vector<CudaUse> find_uses(const StockedFiles& files, const Round& round,
                               const RuleSet& rules) {
  return UseFinder(files, round, rules).find();
}

}  // namespace kernport
