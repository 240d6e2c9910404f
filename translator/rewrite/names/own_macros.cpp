// A program's macros know no namespaces. One that has the name of something in the runtime's
// headers is hidden while those are read, and one that our own text would expand is renamed.

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>

#include "parse/macro_shield.h"
#include "rewrite/project_rewrite.h"

namespace kernport {
namespace {

namespace tok = clang::tok;
using Names = std::set<std::string, std::less<>>;

constexpr llvm::StringRef hidden_rule = "macros.hidden", renamed_rule = "macros.renamed";

// The program's macros as the pass first comes to the place.
Names macros_at(const PreprocessorRecord& pass, Span place) {
  const auto is_before = [&](const MacroEvent& event) {
    return event.place.file == place.file && event.place.begin <= place.begin;
  };
  auto end = pass.events.begin();
  for (auto event = end; event != pass.events.end(); ++event) {
    const bool is_next_visit =
        end != pass.events.begin() && event->kind == MacroEvent::Kind::enters;
    if (event->place.file == place.file && (!is_before(*event) || is_next_visit)) break;
    if (is_before(*event)) end = event + 1;
  }
  Names names;
  for (const MacroEvent& event : llvm::make_range(pass.events.begin(), end))
    if (event.kind == MacroEvent::Kind::defines)
      names.insert(event.name);
    else if (event.kind == MacroEvent::Kind::undefines)
      names.erase(event.name);
  return names;
}

class RuntimeHeaders {
 public:
  explicit RuntimeHeaders(fs::path runtime) : runtime_(std::move(runtime)) {}

  // The header that is written so, for each family of back ends, and all that those include.
  llvm::SetVector<const SourceFile*> read_with(llvm::StringRef written) {
    llvm::SetVector<const SourceFile*> files;
    add(written, files);
    for (size_t i = 0; i < files.size(); ++i)
      for (const Directive& directive : files[i]->directives())
        if (directive.name == "include" && !directive.operands.empty())
          add(directive.operands.front().span.through(directive.span).text(), files);
    return files;
  }

 private:
  void add(llvm::StringRef written, llvm::SetVector<const SourceFile*>& files) {
    std::error_code ignored;
    for (const char* folder : {"include", "backends/cpu/include", "backends/gpu/include"})
      if (const fs::path path = runtime_ / folder / written.trim("<>").str();
          fs::is_regular_file(path, ignored))
        if (const SourceFile* file = store_.load(path)) files.insert(file);
  }

  fs::path runtime_;
  SourceStore store_;
};

class MacroHider {
 public:
  MacroHider(const ProjectFacts& facts, const Names& renamed, Rewriter& rewriter)
      : facts_(facts),
        renamed_(renamed),
        rewriter_(rewriter),
        headers_(facts.runtime),
        first_header_(last_header_in(rewriter.spell({"includes.toolkit", "kernel-unit"}))) {}

  void hide(Findings& findings) {
    std::set<InsertedLine> lines;
    for (InsertedLine line : findings.lines) {
      for (const std::string& name : clashes(line.place, line.text))
        line.text = spell("hide", name) + expand("\n", {}) + line.text + expand("\n", {}) +
                    spell("restore", name);
      lines.insert(std::move(line));
    }
    findings.lines = std::move(lines);
    for (const Edit& edit : findings.edits) {
      const Directive* directive = edit.span.file->directive_at(edit.span.begin);
      if (!directive || directive->name != "include") continue;
      constexpr int after_other_includes = 90, before_other_lines = -2;
      const unsigned next = edit.span.file->next_line_start(directive->span.end);
      for (const std::string& name : clashes(edit.span, edit.text)) {
        rewriter_.insert_line(edit.span, after_other_includes, spell("hide", name), hidden_rule);
        findings.lines.insert({{edit.span.file, next, next},
                               before_other_lines,
                               spell("restore", name),
                               hidden_rule.str()});
      }
    }
  }

 private:
  Text spell(llvm::StringRef part, const std::string& name) const {
    return rewriter_.spell({hidden_rule, part}, {{"name", name}});
  }

  static std::string last_header_in(const Text& text) {
    std::string words;
    for (const Piece& piece : text.pieces) words += piece.text;
    const size_t open = words.rfind('<'), close = words.rfind('>');
    return open < close && close != std::string::npos ? words.substr(open, close + 1 - open) : "";
  }

  Names clashes(Span place, const Text& text) {
    const std::string header = last_header_in(text);
    Names found;
    for (const auto& [pass, language] : facts_.passes) {
      if (header.empty() || !pass->files.contains(place.file)) continue;
      const bool follows_first = language == Language::cuda && header != first_header_;
      for (const std::string& name : macros_at(*pass, place))
        if (!is_meant_for_headers(name) && !renamed_.contains(name) &&
            names_in(header, follows_first).contains(name))
          found.insert(name);
    }
    return found;
  }

  // A kernel unit has read its first header before any of its own macros.
  const Names& names_in(const std::string& header, bool follows_first) {
    const auto [entry, is_new] = names_.try_emplace({header, follows_first});
    if (!is_new) return entry->second;
    llvm::SetVector<const SourceFile*> files = headers_.read_with(header);
    if (follows_first) files.set_subtract(headers_.read_with(first_header_));
    for (const SourceFile* file : files)
      for (const Token& token : file->tokens())
        if (!token.name.empty() &&
            (token.directive < 0 || file->directives()[token.directive].name == "define"))
          entry->second.emplace(token.name);
    return entry->second;
  }

  const ProjectFacts& facts_;
  const Names& renamed_;
  Rewriter& rewriter_;
  RuntimeHeaders headers_;
  std::string first_header_;
  std::map<std::pair<std::string, bool>, Names> names_;
};

// Whether the text has the name as a member or as part of a qualified name. Any other may be the
// user's own word.
bool writes_name(llvm::StringRef text, llvm::StringRef name) {
  const auto is_letter = [](char c) { return llvm::isAlnum(c) || c == '_'; };
  for (size_t at = text.find(name); at != llvm::StringRef::npos; at = text.find(name, at + 1)) {
    const llvm::StringRef before = text.take_front(at), after = text.drop_front(at + name.size());
    if ((before.empty() || !is_letter(before.back())) &&
        (after.empty() || !is_letter(after.front())) &&
        (before.ends_with("::") || before.ends_with(".") || after.starts_with("::")))
      return true;
  }
  return false;
}

// The macros of the user's files that the edits' text would expand.
Names expanded_by(const ProjectFacts& facts, const std::set<Edit>& edits) {
  Names defined, found;
  for (const PreprocessorRecord* pass : llvm::make_first_range(facts.passes))
    for (const MacroEvent& event : pass->events)
      if (event.kind == MacroEvent::Kind::defines && event.place &&
          !is_meant_for_headers(event.name))
        defined.insert(event.name);
  std::map<llvm::StringRef, std::vector<Span>> places;  // By the literal text.
  for (const Edit& edit : edits)
    for (const Piece& piece : edit.text.pieces)
      if (piece.kind == Piece::Kind::literal && !edit.is_users && !piece.text.starts_with('<') &&
          !piece.text.starts_with('"'))
        places[piece.text].push_back(edit.span);
  for (const std::string& name : defined)
    for (const auto& [text, spans] : places) {
      const auto is_defined_at = [&](Span span) {
        return span.file->directive_at(span.begin) ||
               llvm::any_of(
                   llvm::make_first_range(facts.passes), [&](const PreprocessorRecord* pass) {
                     return macros_at(*pass, {span.file, span.end, span.end}).contains(name) ||
                            macros_at(*pass, span).contains(name);
                   });
      };
      if (!found.contains(name) && writes_name(text, name) && llvm::any_of(spans, is_defined_at))
        found.insert(name);
    }
  return found;
}

void rename_macro(const ProjectFacts& facts, const std::string& name, const std::string& new_name,
                  Rewriter& rewriter) {
  std::set<Span> uses;
  bool takes_arguments = false;
  for (const PreprocessorRecord* pass : llvm::make_first_range(facts.passes))
    for (const MacroUse& use : pass->macro_uses)
      if (use.definition->name == name && use.span) {
        uses.insert(
            {use.span.file, use.span.begin, use.span.begin + static_cast<unsigned>(name.size())});
        takes_arguments |= use.definition->takes_arguments;
      }
  for (const SourceFile* file : facts.active.files)
    for (const Token& token : file->tokens()) {
      if (token.name != name) continue;
      const Directive* directive = file->directive_at(token.span.begin);
      const bool is_called = &token != &file->tokens().back() && (&token)[1].is(tok::l_paren);
      const bool may_expand = !takes_arguments || is_called;
      const bool is_macro = !directive ? uses.contains(token.span) ||
                                             (may_expand && facts.active.inactive_arm(token.span))
                            : is_definition(*directive)
                                ? &token == directive->operands.begin() ||
                                      (may_expand && !MacroText(*directive).has_parameter(name))
                                : directive->name != "include" && directive->name != "pragma";
      if (is_macro) rewriter.add({token.span, new_name, renamed_rule.str()});
    }
}

}  // namespace

void keep_macros_apart(const ProjectFacts& facts, NameChooser& names, Findings& findings,
                       Rewriter& rewriter) {
  const Names renamed = expanded_by(facts, findings.edits);
  for (const std::string& name : renamed)
    rename_macro(facts, name, names.choose({name + '_'}), rewriter);
  if (rewriter.rules().pack().uses_runtime) MacroHider(facts, renamed, rewriter).hide(findings);
}

}  // namespace kernport
