#include "output/review/origins.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

Origin origin_of(Span span, Origin::Kind kind, const std::string& rule) {
  const SourceFile& file = *span.file;
  return {file.line(span.begin) - 1, file.line(std::max(span.begin + 1, span.end) - 1), kind, rule};
}

// An edit's own text goes between the spans that it copies, in the place of what lies there.
void add_gap(Span gap, const std::string& rule, std::set<Origin>& origins) {
  const llvm::StringRef text = gap.text();
  if (text.trim().empty() && text.contains('\n')) {
    const size_t below = gap.file->line(gap.end) - 1;
    origins.insert({below, below, Origin::Kind::inserts, rule});
    return;
  }
  gap.begin += text.size() - text.ltrim().size();
  gap.end = gap.begin + text.trim().size();
  origins.insert(origin_of(gap, Origin::Kind::rewrites, rule));
}

// Block form is part of the edit of its kernel or twin, and is told by the sides of its copies.
void add_edit(const Edit& edit, std::set<Origin>& origins) {
  const std::string block_rule = "block.regions";
  std::set<Span> copies, in_block_form;
  for (const Piece& piece : edit.text.pieces) {
    if (piece.kind != Piece::Kind::copy || !edit.span.contains(piece.span)) continue;
    copies.insert(piece.span);
    if (piece.side >= Side::block) in_block_form.insert(piece.span);
  }
  if (copies.empty()) {
    origins.insert(origin_of(edit.span, Origin::Kind::rewrites, edit.rule));
    return;
  }
  const Span body =
      in_block_form.empty() ? Span{} : in_block_form.begin()->through(*in_block_form.rbegin());
  unsigned done = edit.span.begin;
  for (const Span copy : copies) {
    const Span gap{copy.file, done, copy.begin};
    if (done <= copy.begin) add_gap(gap, body.contains(gap) ? block_rule : edit.rule, origins);
    done = std::max(done, copy.end);
  }
  add_gap({edit.span.file, std::min(done, edit.span.end - 1), edit.span.end}, edit.rule, origins);
  origins.insert(origin_of(edit.span, Origin::Kind::encloses, edit.rule));
  if (body) origins.insert(origin_of(body, Origin::Kind::encloses, block_rule));
}

}  // namespace

std::map<const SourceFile*, std::set<Origin>> find_origins(const Findings& findings,
                                                           const Composition& composition) {
  std::map<const SourceFile*, std::set<Origin>> origins;
  for (const Edit* edit : composition.applied) add_edit(*edit, origins[edit->span.file]);
  for (const InsertedLine& line : findings.lines) {
    const size_t below = line.place.file->line(line.place.begin) - 1;
    origins[line.place.file].insert({below, below, Origin::Kind::inserts, line.rule});
  }
  return origins;
}

void add_expansions(const SourceFile& file, const RepairedLines& repaired,
                    std::set<Origin>& origins) {
  if (file.text() == file.original()) return;
  const auto before = split_lines(file.original()), after = split_lines(file.text());
  for (size_t line = 0; line < std::min(before.size(), after.size()); ++line)
    if (before[line] != after[line])
      origins.insert({line, line + 1, Origin::Kind::rewrites,
                      repaired.contains(line + 1) ? repaired.at(line + 1) : "macros.expanded"});
}

std::set<std::string> rules_of(const TranslatedFile& file, const LineChange& change) {
  const size_t begin = change.old_begin, end = change.old_end;
  const bool adds_lines = change.new_end - change.new_begin > end - begin;
  std::set<std::string> rules;
  const Origin* fallback = nullptr;
  std::pair<size_t, size_t> best;
  for (const Origin& origin : file.origins) {
    const size_t distance =
        origin.begin > end ? origin.begin - end : begin - std::min(begin, origin.end);
    const bool overlaps = origin.begin < end && begin < origin.end;
    if (origin.kind == Origin::Kind::inserts ? distance == 0 && adds_lines
                                             : origin.kind == Origin::Kind::rewrites && overlaps)
      rules.insert(origin.rule);
    const std::pair rank(overlaps ? 0 : distance + 1, origin.end - origin.begin);
    if (!fallback || rank < best) std::tie(fallback, best) = std::pair(&origin, rank);
  }
  if (rules.empty() && fallback) rules.insert(fallback->rule);
  return rules;
}

}  // namespace kernport
