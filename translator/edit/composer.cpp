#include "edit/composer.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <utility>

#include "edit/line_origins.h"

namespace kernport {
namespace {

bool overlaps_in_part(Span a, Span b) { return overlap(a, b) && !a.contains(b) && !b.contains(a); }

bool is_copied(const Edit& edit, Span span) {
  return llvm::any_of(edit.text.pieces,
                      [&](const Piece& piece) { return piece.span.contains(span); });
}

bool starts_with_directive(const Text& text) {
  const Piece& first = text.pieces[0];
  return (first.span ? first.span.text() : llvm::StringRef(first.text)).starts_with("#");
}

// Block form is device code.
bool applies_to(const Edit& edit, Side side) {
  return edit.side == Side::both || edit.side == side ||
         (edit.side == Side::device && side >= Side::block);
}

// Outer edits come first. At one span, those that wrap come before the one that replaces, and of
// several that replace, the first wins.
auto order_of(const Edit& edit) {
  return std::tuple(edit.span.begin, ~edit.span.end, !edit.wraps(), !edit.is_users,
                    edit.side == Side::both, -edit.layer);
}

class Composer {
 public:
  Composer(const Findings& findings, const std::map<std::string, std::string>& names)
      : names_(names) {
    for (const Edit& edit : findings.edits) edits_[edit.span.file].push_back(&edit);
    for (auto& [file, edits] : edits_) {
      llvm::stable_sort(edits, [](auto* a, auto* b) { return order_of(*a) < order_of(*b); });
      edits.erase(llvm::unique(edits,
                               [](auto* a, auto* b) {
                                 return std::tie(a->span, a->text, a->side) ==
                                        std::tie(b->span, b->text, b->side);
                               }),
                  edits.end());
      find_conflicts(edits);
    }
    for (const InsertedLine& line : findings.lines) {
      edits_[line.place.file];
      lines_.emplace(line.place, &line);
      numbers_lines_ |= line.order == InsertedLine::line_number;
    }
  }

  Composition compose() && {
    for (const auto& [file, edits] : edits_) {
      file_ = file;
      out_.clear();
      continued_line_.reset();
      const unsigned start = file->logical_line_start(0);
      out_ = file->text().substr(0, start);
      put_lines_at({file, start, start});
      copy({file, start, file->whole().end}, Side::both, 0);
      put_lines_in(file->whole());
      result_.texts[file] = out_;
      result_.source_lines[file] = std::exchange(origins_, {}).finish(out_);
    }
    return std::move(result_);
  }

 private:
  void conflict(const Edit& first, const Edit& second) {
    result_.conflicts.push_back(
        {second.span,
         first.rule == second.rule
             ? fmt::format("rule '{}' needs different text here for different uses", first.rule)
             : fmt::format("rules '{}' and '{}' both change this", first.rule, second.rule)});
  }

  static bool clashes(const Edit& outer, const Edit& inner) {
    if (outer.side != inner.side && outer.side != Side::both && inner.side != Side::both)
      return false;
    if (overlaps_in_part(outer.span, inner.span)) return true;
    if (inner.only_in_thread_form && outer.span != inner.span) return false;
    if (outer.span == inner.span)
      return order_of(outer) == order_of(inner) && (!outer.wraps() || outer.rule == inner.rule);
    if (inner.is_users && !outer.is_users && !outer.text.empty() && !is_copied(outer, inner.span))
      return true;
    return llvm::any_of(
               outer.text.pieces,
               [&](const Piece& piece) { return overlaps_in_part(piece.span, inner.span); }) &&
           !is_copied(outer, inner.span);
  }

  void find_conflicts(llvm::ArrayRef<const Edit*> edits) {
    std::vector<const Edit*> open;
    for (const Edit* edit : edits) {
      std::erase_if(open, [&](const Edit* outer) { return outer->span.end <= edit->span.begin; });
      for (const Edit* outer : open)
        if (clashes(*outer, *edit)) conflict(*outer, *edit);
      open.push_back(edit);
    }
  }

  void indent(int depth) {
    for (; depth > 0; --depth) out_ += file_->indent_unit();
  }

  bool at_line_start() const {
    return out_.size() <= file_->logical_line_start(0) || out_.ends_with('\n');
  }

  void put_line(const InsertedLine& line) {
    if (!at_line_start()) out_ += file_->line_end();
    put_text(line.text, {}, Side::both, 0);
    out_ += file_->line_end();
    placed_.insert(&line);
  }

  void put_lines_at(Span place) {
    for (const auto& [unused, line] : llvm::make_range(lines_.equal_range(place))) put_line(*line);
  }

  void put_line_number(Span copied) {
    const SourceFile& file = *copied.file;
    const unsigned start = file.line_start(copied.begin);
    const auto in_directive = [](const Edit* e) {
      return e->span.file->directive_at(e->span.begin);
    };
    for (const auto& [unused, line] : llvm::make_range(lines_.equal_range({&file, start, start})))
      if (line->order == InsertedLine::line_number &&
          Span{&file, start, copied.begin}.text().trim().empty() &&
          llvm::none_of(open_, in_directive))
        put_line(*line);
  }

  // The lines whose own place was dropped.
  void put_lines_in(Span span) {
    for (auto entry = lines_.lower_bound({span.file, span.begin, span.begin});
         entry != lines_.end() && span.contains(entry->first); ++entry)
      if (!placed_.contains(entry->second)) put_line(*entry->second);
  }

  // Source text, with `depth` more levels on each line that starts in it.
  void put_source(Span span, int depth) {
    const SourceFile& file = *span.file;
    if (!span.empty()) result_.unchanged.push_back(span);
    for (unsigned begin = span.begin, end; begin < span.end; begin = end) {
      end = std::min(file.next_line_start(begin), span.end);
      if (&file == file_) origins_.note_copy(out_, {&file, begin, end});
      out_ += Span{&file, begin, end}.text();
      if (!out_.ends_with('\n')) break;
      put_lines_at({&file, end, end});
      const llvm::StringRef line = Span{&file, end, file.next_line_start(end)}.text();
      if (!line.trim().empty() && !line.starts_with("#") && !file.splits_token(end)) indent(depth);
    }
  }

  void copy(Span span, Side side, int depth) {
    static const std::vector<const Edit*> none;
    const auto found = edits_.find(span.file);
    const auto& edits = found == edits_.end() ? none : found->second;
    unsigned done = span.begin;
    for (auto next =
             llvm::partition_point(edits, [&](auto* e) { return e->span.begin < span.begin; });
         next != edits.end() && (*next)->span.begin < span.end; ++next) {
      const Edit& edit = **next;
      if (edit.span.begin < done || edit.span.end > span.end || llvm::is_contained(open_, &edit) ||
          !applies_to(edit, side) || (edit.only_in_thread_form && side >= Side::block))
        continue;
      put_source({span.file, done, edit.span.begin}, depth);
      apply(edit, side, depth);
      done = edit.span.end;
    }
    put_source({span.file, done, span.end}, depth);
  }

  // Whole lines bring their own indentation, so that of the line before them is taken back.
  void apply(const Edit& edit, Side side, int depth) {
    const SourceFile& file = *edit.span.file;
    const bool is_whole_lines = file.logical_line_start(edit.span.begin) == edit.span.begin &&
                                edit.span.text().ends_with('\n');
    if (is_whole_lines) out_.resize(llvm::StringRef(out_).rtrim(" \t").size());
    if (is_whole_lines && !edit.text.empty() && !starts_with_directive(edit.text)) indent(depth);
    if (!is_whole_lines && !edit.text.empty()) put_dropped_comments(edit, depth);
    result_.applied.push_back(&edit);
    open_.push_back(&edit);
    put_text(edit.text, edit.span, side, depth);
    open_.pop_back();
    if (!is_whole_lines) return;
    out_.resize(llvm::StringRef(out_).rtrim(" \t").size());
    const Span after{&file, edit.span.end, edit.span.end};
    if (!is_copied(edit, {&file, after.end - 1, after.end})) put_lines_at(after);
    const llvm::StringRef line = Span{&file, after.end, file.next_line_start(after.end)}.text();
    if (!line.trim().empty() && !line.starts_with("#")) indent(depth);
  }

  void put_dropped_comments(const Edit& edit, int depth) {
    const auto comments = edit.span.file->comments();
    for (const auto* comment =
             llvm::lower_bound(comments, Span{edit.span.file, edit.span.begin, 0});
         comment != comments.end() && edit.span.contains(*comment); ++comment) {
      if (is_copied(edit, *comment) || !kept_comments_.insert(*comment).second) continue;
      out_ += comment->text().rtrim("\r");
      if (comment->text().starts_with("//"))
        break_line(edit.span, depth);
      else
        out_ += ' ';
    }
  }

  // Ends the line, and starts one that is indented like the line on which `origin` starts.
  void break_line(Span origin, int depth) {
    const Directive* directive = origin ? origin.file->directive_at(origin.begin) : nullptr;
    out_.resize(llvm::StringRef(out_).rtrim(" \t").size());
    if (directive && directive->span.begin < origin.begin) out_ += " \\";
    out_ += file_->line_end();
    if (origin) out_ += origin.file->indentation(origin.begin);
    indent(depth);
  }

  // Up to the first place where the line ends or may end. Edits inside copies are not counted.
  size_t first_line_width(llvm::ArrayRef<Piece> pieces) const {
    size_t width = 0;
    for (const Piece& piece : pieces) {
      if (piece.kind == Piece::Kind::line_break || piece.kind == Piece::Kind::soft_break) break;
      const llvm::StringRef words = piece.kind == Piece::Kind::copy   ? piece.span.text()
                                    : piece.kind == Piece::Kind::name ? names_.at(piece.text)
                                                                      : llvm::StringRef(piece.text);
      const size_t end = words.find_first_of("\r\n");
      width += std::min(end, words.size());
      if (end != llvm::StringRef::npos) break;
    }
    return width;
  }

  // Indentation is not counted, so tabs and spaces wrap alike. Numbered lines are never wrapped.
  void put_soft_break(llvm::ArrayRef<Piece> rest, Span origin) {
    constexpr size_t most_columns = 94;
    const size_t line_start = out_.rfind('\n') + 1;
    const llvm::StringRef line = llvm::StringRef(out_).substr(line_start);
    const llvm::StringRef words = line.ltrim(" \t");
    if (numbers_lines_ || !origin || origin.file->directive_at(origin.begin) ||
        words.size() + first_line_width(rest) < most_columns) {
      out_ += ' ';
      return;
    }
    const bool is_continued = continued_line_ == line_start;
    continued_line_ = out_.size() + file_->line_end().size();
    out_ += file_->line_end().str() + line.drop_back(words.size()).str();
    if (!is_continued) indent(2);
  }

  // A comment at the end of an edit's line would swallow the rest of a macro, or the code after it.
  static bool has_room_for_comment(Span origin) {
    if (!origin) return true;
    const Token* next = origin.file->token_from(origin.end);
    return !origin.file->directive_at(origin.begin) &&
           (!next || origin.file->line(next->span.begin) > origin.file->line(origin.end));
  }

  void put_text(const Text& text, Span origin, Side side, int depth) {
    Span rest = origin;
    for (const auto [index, piece] : llvm::enumerate(text.pieces)) {
      if (origin && piece.kind == Piece::Kind::literal) origins_.note_replacement(out_, rest);
      if (piece.kind == Piece::Kind::copy && origin.contains(piece.span))
        rest.begin = piece.span.end;
      switch (piece.kind) {
        case Piece::Kind::literal:
          if (piece.text.starts_with('#')) out_.resize(llvm::StringRef(out_).rtrim(" \t").size());
          out_ +=
              piece.text.starts_with("}  // ") && !has_room_for_comment(origin) ? "}" : piece.text;
          break;
        case Piece::Kind::name: out_ += names_.at(piece.text); break;
        case Piece::Kind::acc_parameter: llvm_unreachable("rewrite_project spells these");
        case Piece::Kind::soft_break:
          put_soft_break(llvm::ArrayRef(text.pieces).drop_front(index + 1), origin);
          break;
        case Piece::Kind::line_break: break_line(origin, depth + piece.depth); break;
        case Piece::Kind::copy:
          put_line_number(piece.span);
          copy(piece.span, piece.side == Side::both ? side : piece.side, depth + piece.depth);
          break;
      }
    }
  }

  const std::map<std::string, std::string>& names_;
  std::map<const SourceFile*, std::vector<const Edit*>> edits_;
  std::multimap<Span, const InsertedLine*> lines_;
  std::set<const InsertedLine*> placed_;
  std::set<Span> kept_comments_;
  std::vector<const Edit*> open_;
  const SourceFile* file_ = nullptr;
  bool numbers_lines_ = false;
  std::string out_;
  std::optional<size_t> continued_line_;  // Where the line after the last soft break starts.
  LineOrigins origins_;
  Composition result_;
};

}  // namespace

Composition compose(const Findings& findings, const std::map<std::string, std::string>& names) {
  return Composer(findings, names).compose();
}

}  // namespace kernport
