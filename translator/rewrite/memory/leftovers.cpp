#include "rewrite/memory/leftovers.h"

#include <llvm/ADT/STLExtras.h>

#include "analysis/core/host_function.h"

namespace kernport {
namespace {

constexpr llvm::StringRef spare_rule = "memory.spare-variable";

bool is_blank(Span span) { return span.text().trim().empty(); }

// Whole lines go with a blank line that would be left doubled, or against a brace.
Span with_space_round(Span removed) {
  const SourceFile& file = *removed.file;
  Span lines = file.with_blank_line(removed);
  if (lines == removed) {
    const llvm::StringRef rest = Span{&file, removed.end, file.next_line_start(removed.end)}.text();
    const llvm::StringRef start = Span{&file, file.line_start(removed.begin), removed.begin}.text();
    if (rest.trim().empty())
      removed.begin -= start.size() - start.rtrim(" \t").size();
    else
      removed.end += rest.size() - rest.ltrim(" \t").size();
    return removed;
  }
  if (lines.begin == file.logical_line_start(0)) return lines;
  const Span above{&file, file.line_start(lines.begin - 1), lines.begin};
  const Span below{&file, lines.end, file.next_line_start(lines.end)};
  if (is_blank(above) && (is_blank(below) || below.text().ltrim().starts_with("}")))
    lines.begin = above.begin;
  else if (is_blank(below) && above.text().rtrim().ends_with("{"))
    lines.end = below.end;
  return lines;
}

// The comments that have the lines directly above to themselves, with their indentation.
Span heading_of(Span statement) {
  const SourceFile& file = *statement.file;
  const unsigned start = file.line_start(statement.begin);
  Span heading{&file, start, start};
  for (const Span comment : llvm::reverse(file.comments()))
    if (const Span lines = file.with_blank_line(comment);
        comment.end <= heading.begin && lines != comment && lines.end == heading.begin)
      heading.begin = lines.begin;
  return heading;
}

}  // namespace

// A comment over declarations that go would be left with nothing beneath it. It follows them to the
// first of their objects. The result is what is removed, with that comment.
Span Leftovers::move_heading(const Edit& removal, Rewriter& rewriter) const {
  const SourceFile& file = *removal.span.file;
  const Span lines = file.with_blank_line(removal.span), heading = heading_of(removal.span);
  Span successor;
  for (const auto& [declaration, statement] : successors_)
    if (removal.span.contains(declaration) && (!successor || statement < successor))
      successor = statement;
  if (!successor || lines == removal.span || heading.empty() ||
      !is_blank({&file, lines.end, file.next_line_start(lines.end)}) ||
      !is_blank({&file, file.line_start(successor.begin), successor.begin}) ||
      heading.text().contains("kernport o") ||
      file.indentation(successor.begin) != file.indentation(removal.span.begin))
    return removal.span;
  rewriter.insert_line(heading_of(successor), 0, heading.text().rtrim("\r\n").str(), removal.rule);
  return {&file, heading.begin + static_cast<unsigned>(file.indentation(heading.begin).size()),
          removal.span.end};
}

void Leftovers::replace(const WrittenDeclarator& declarator, const Text& type, const Text& text,
                        const std::string& rule) {
  Declaration& declaration = declarations_[declarator.declaration];
  declaration.declarators = declarator.all;
  declaration.changes[declarator.index] = {type, text};
  declaration.rule = rule;
  dropped_declarators_.push_back(declarator.all[declarator.index]);
}

// The smallest thing round the span decides: an edit drops it, and a copy keeps it.
bool Leftovers::is_dropped(Span span) const {
  constexpr unsigned none = ~0U;
  unsigned dropped = none, copied = none;
  const auto weigh = [&](unsigned& smallest, Span round) {
    if (round.contains(span)) smallest = std::min(smallest, round.end - round.begin);
  };
  for (const Span declarator : dropped_declarators_) weigh(dropped, declarator);
  for (const Edit& edit : edits_) {
    weigh(dropped, edit.span);
    for (const Piece& piece : edit.text.pieces) weigh(copied, piece.span);
  }
  return dropped < copied;
}

void Leftovers::remove_unread(const std::map<Span, SpareVariable>& variables) {
  // A variable is only read by those that come after it.
  for (const auto& [name, variable] : llvm::reverse(variables)) {
    const auto is_gone = [&](Span span) { return is_dropped(span); };
    if (is_off(name) || !llvm::all_of(variable.reads, is_gone)) continue;
    if (!is_gone(name)) replace(variable.declarator, {}, {}, spare_rule.str());
    for (const Span assignment : variable.assignments)
      if (!is_gone(assignment)) add({assignment, {}, spare_rule.str()});
  }
}

void Leftovers::remove_declarators(Span whole, const Declaration& declaration, Rewriter& rewriter) {
  const std::vector<Span>& all = declaration.declarators;
  size_t kept_end = all.size();
  while (kept_end > 0 && declaration.changes.contains(kept_end - 1)) --kept_end;
  if (kept_end == 0) return add({whole, {}, declaration.rule});
  if (kept_end < all.size()) {
    const Span comma = whole.file->token_from(all[kept_end - 1].end)->span;
    const Span comment = trailing_comment(comma);
    if (comment) rewriter.add({comma, ";", declaration.rule});
    rewriter.remove(comment ? Span{whole.file, comment.end, whole.end}
                            : Span{whole.file, all[kept_end - 1].end, all.back().end},
                    declaration.rule);
  }
  for (size_t i = 0; i < kept_end; ++i) {
    // In `float* a, *b` the star touches the type.
    const bool needs_space =
        i == 0 && whole.file->token_before(all[0].begin)->span.end == all[0].begin;
    if (declaration.changes.contains(i))
      rewriter.add(
          {{whole.file, all[i].begin, all[i + 1].begin}, needs_space ? " " : "", declaration.rule});
  }
}

// A declaration for each run of declarators of one type, in their order, on which the order of a
// class's members depends.
Text Leftovers::split(Span whole, const Declaration& declaration, const Rewriter& rewriter) {
  const Span old_type = Span{whole.file, whole.begin, whole.begin}.through(
      whole.file->token_before(declaration.declarators[0].begin)->span);
  std::vector<Replacement> runs;
  for (const auto [i, declarator] : llvm::enumerate(declaration.declarators)) {
    const auto change = declaration.changes.find(i);
    const Replacement next =
        change == declaration.changes.end() ? Replacement{old_type, declarator} : change->second;
    if (next.type.empty()) continue;
    if (!runs.empty() && runs.back().type == next.type)
      runs.back().text += ", " + next.text;
    else
      runs.push_back(next);
  }
  std::vector<Text> lines;
  lines.reserve(runs.size());
  for (const auto& [type, text] : runs)
    lines.push_back(
        rewriter.spell({spare_rule, "declaration"}, {{"type", type}, {"declarators", text}}));
  return join(lines, expand("\n", {}));
}

void Leftovers::write(Rewriter& rewriter) {
  for (const auto& [whole, declaration] : declarations_) {
    if (llvm::all_of(declaration.changes,
                     [](const auto& change) { return change.second.type.empty(); }))
      remove_declarators(whole, declaration, rewriter);
    else
      rewriter.add({whole, split(whole, declaration, rewriter), declaration.rule});
  }
  llvm::sort(edits_);
  std::vector<Edit> removals;
  for (const Edit& edit : edits_) {
    Edit* last = removals.empty() ? nullptr : &removals.back();
    if (!edit.text.empty())
      rewriter.add(edit);
    else if (last && last->span.file == edit.span.file &&
             (edit.span.begin < last->span.end || is_blank(last->span.between(edit.span))))
      last->span.end = std::max(last->span.end, edit.span.end);
    else
      removals.push_back(edit);
  }
  for (const Edit& removal : removals)
    rewriter.remove(with_space_round(move_heading(removal, rewriter)), removal.rule);
}

}  // namespace kernport
