#include "rules/findings.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace kernport {

namespace {

// An edit may hold a whole region only if it copies it.
bool crosses_off_region(const Edit& edit) {
  return llvm::any_of(edit.span.file->off_regions(), [&](Span region) {
    return region.begin < edit.span.end && edit.span.begin < region.end &&
           llvm::none_of(
               edit.text.pieces, [&](const Piece& piece) { return piece.span.contains(region); });
  });
}

}  // namespace

bool Edit::wraps() const {
  return llvm::any_of(text.pieces, [&](const Piece& piece) { return piece.span == span; });
}

void Findings::merge(const Findings& other) {
  edits.insert(other.edits.begin(), other.edits.end());
  lines.insert(other.lines.begin(), other.lines.end());
  diagnostics.insert(other.diagnostics.begin(), other.diagnostics.end());
  hidden.insert(other.hidden.begin(), other.hidden.end());
}

Text Rewriter::spell(Spelling spelling, const Bindings& bindings) const {
  const Rule* rule = rules_.find(spelling.rule);
  if (!rule || !rule->text.templates.contains(spelling.name.str()))
    llvm::report_fatal_error("the rule pack lacks " + spelling.rule + "/" + spelling.name, false);
  return fill(rule->text.templates.at(spelling.name.str()), bindings);
}

Text Rewriter::fill(llvm::StringRef pattern, Bindings bindings) const {
  if (pattern.contains("${queue}") && !bindings.contains("queue"))
    bindings["queue"] = spell({"kernel.launch", "default-queue"});
  return expand(pattern, bindings);
}

void Rewriter::add(Edit edit) {
  if (!edit.span || edit.span.empty()) return;
  if (rules_.is_disabled(edit.rule)) {
    findings_.is_partial = true;
    return;
  }
  if (const Rule* rule = rules_.find(edit.rule); rule && rule->is_withheld) {
    findings_.is_partial = true;
    return refuse(edit.span, "unsupported.target",
                  fmt::format("the target '{}' has nothing in the place of the rule '{}'",
                              rules_.pack().name, rule->id));
  }
  if (crosses_off_region(edit)) {
    findings_.is_partial = true;
    if (!is_off(edit.span))
      report(edit.span, Severity::warning, "input.off-region",
             "this is left as CUDA, since translation is turned off in a part of it");
    return;
  }
  if (!edit.text.uses_name("acc")) edit.context = {};
  findings_.edits.insert(std::move(edit));
}

void Rewriter::replace(Span span, Spelling spelling, const Bindings& bindings, Context context) {
  add({.span = span,
       .text = spell(spelling, bindings),
       .rule = spelling.rule.str(),
       .context = std::move(context)});
}

void Rewriter::remove(Span span, llvm::StringRef rule, Side side) {
  add({span, {}, rule.str(), side});
}

void Rewriter::remove_words(Span span, llvm::StringRef rule, Side side) {
  // The line's indentation is left for what follows, so that the edit stays inside any that starts
  // with the same word.
  const SourceFile& file = *span.file;
  const llvm::StringRef rest = llvm::StringRef(file.text()).drop_front(span.end);
  const bool is_alone = file.with_blank_line(span) != span;
  span.end += rest.size() - rest.ltrim(is_alone ? " \t\r\n" : " \t").size();
  remove(span, rule, side);
}

void Rewriter::insert_line(Span place, int order, Text text, llvm::StringRef rule) {
  const unsigned start = place.file->logical_line_start(place.begin);
  findings_.lines.insert({{place.file, start, start}, order, std::move(text), rule.str()});
}

void Rewriter::report(Span where, Severity severity, std::string id, std::string message) {
  if (is_off(where)) return;
  findings_.diagnostics.insert(diagnose(where, severity, std::move(id), std::move(message)));
}

void Rewriter::refuse(Span where, const std::string& id, const std::string& message) {
  constexpr int after_includes = 100;
  if (is_off(where)) return;
  report(where, Severity::error, id, message);
  std::string text = fmt::format("{} [{}]", message, id);
  std::replace_if(
      text.begin(), text.end(), [](char c) { return !llvm::isPrint(c) || c == '"' || c == '\\'; },
      ' ');
  if (where)
    insert_line(where, after_includes, spell({"output.marker", "line"}, {{"message", text}}),
                "output.marker");
}

void Rewriter::hidden(Span position, std::string what) {
  if (!is_off(position)) findings_.hidden.insert({position, std::move(what)});
}

}  // namespace kernport
