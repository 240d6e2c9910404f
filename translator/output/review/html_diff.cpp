#include "output/review/html_diff.h"

#include <llvm/ADT/STLExtras.h>

#include "edit/alignment.h"
#include "output/review/html_text.h"
#include "output/review/origins.h"

namespace kernport {
namespace {

constexpr size_t context_rows = 3;

std::string marked(llvm::ArrayRef<Word> words) {
  std::string text;
  while (!words.empty()) {
    const bool is_changed = words.front().is_changed;
    const auto run = words.take_while([&](const Word& w) { return w.is_changed == is_changed; });
    const llvm::StringRef all(run.front().text.begin(),
                              run.back().text.end() - run.front().text.begin());
    const llvm::StringRef core = all.rtrim();
    text += is_changed && !core.empty()
                ? "<mark>" + html(core) + "</mark>" + html(all.drop_front(core.size()))
                : html(all);
    words = words.drop_front(run.size());
  }
  return text;
}

class SideBySide {
 public:
  SideBySide(const TranslatedFile& file, const Remarks& remarks, llvm::StringRef anchor,
             const RuleSet& rules, llvm::raw_ostream& out)
      : file_(file),
        before_(split_lines(file.before)),
        after_(split_lines(file.after)),
        remarks_(remarks),
        anchor_(anchor),
        rules_(rules),
        out_(out) {}

  void print(std::set<std::string>& named) {
    const std::vector<AlignedRow> rows = align_lines(before_, after_);
    std::vector<bool> is_shown(rows.size());
    for (size_t i = 0; i < rows.size(); ++i)
      if (rows[i].is_changed || has_remark(rows[i]))
        std::fill(is_shown.begin() + (i - std::min(i, context_rows)),
                  is_shown.begin() + std::min(rows.size(), i + context_rows + 1), true);
    // A fold of so few lines would save nothing.
    for (size_t i = 0; i + context_rows + 1 < rows.size(); ++i)
      if (is_shown[i] && is_shown[i + context_rows + 1])
        std::fill_n(is_shown.begin() + i, context_rows + 1, true);

    out_ << "<table class=diff><colgroup><col class=number><col><col class=number><col>"
            "<col class=rules></colgroup>\n";
    for (size_t begin = 0, end = 0; begin < rows.size(); begin = end) {
      while (end < rows.size() && is_shown[end] == is_shown[begin]) ++end;
      const auto run = llvm::ArrayRef(rows).slice(begin, end - begin);
      if (is_shown[begin])
        print_hunk(run, named);
      else
        print_fold(run);
    }
    out_ << "</table>\n";
  }

 private:
  bool has_remark(const AlignedRow& row) const {
    return row.old_line && remarks_.contains(*row.old_line + 1);
  }

  static llvm::StringRef text_of(llvm::ArrayRef<llvm::StringRef> lines,
                                 std::optional<size_t> line) {
    llvm::StringRef text = line ? lines[*line].rtrim("\r\n") : "";
    if (line == 0) text.consume_front("\xEF\xBB\xBF");
    return text;
  }

  void print_fold(llvm::ArrayRef<AlignedRow> rows) {
    out_ << fmt::format(
        "<tbody class=fold><tr><td colspan=5><button>{} unchanged line{}</button></tbody>"
        "<tbody class=folded>\n",
        rows.size(), rows.size() == 1 ? "" : "s");
    for (const AlignedRow& row : rows) print_row(row);
    out_ << "</tbody>\n";
  }

  void print_hunk(llvm::ArrayRef<AlignedRow> rows, std::set<std::string>& named) {
    hunk_rules_.clear();
    std::set<llvm::StringRef> remedied;
    out_ << "<tbody class=hunk>\n";
    for (const AlignedRow& row : rows) {
      print_row(row);
      if (!has_remark(row)) continue;
      for (const auto& [line, remark] : llvm::make_range(remarks_.equal_range(*row.old_line + 1))) {
        print_remark(remark, remedied.insert(remark.rule).second);
        named.insert(remark.rule);
      }
    }
    named.insert(hunk_rules_.begin(), hunk_rules_.end());
    if (!hunk_rules_.empty()) {
      out_ << "<tr class=reasons><td colspan=5><dl>";
      for (const std::string& id : hunk_rules_)
        if (const Rule* rule = rules_.find(id); rule && !rule->doc.empty())
          out_ << fmt::format("<dt>{}<dd>{}.", html(id), html(rule->summary()));
      out_ << "</dl>\n";
    }
    out_ << "</tbody>\n";
  }

  void print_remark(const Remark& remark, bool with_remedy) {
    out_ << fmt::format("<tr class=\"remark {0}\"><td colspan=4><b>{0}</b> {1}", remark.kind,
                        html(remark.text));
    if (with_remedy && !remark.remedy.empty())
      out_ << "<div class=remedy>" << html(remark.remedy) << "</div>";
    out_ << "<td>" << rule_chip(remark.rule, rules_) << '\n';
  }

  void print_side(std::optional<size_t> line, llvm::StringRef kind, const std::string& text) {
    if (line)
      out_ << fmt::format("<th>{}<td{}>{}", *line + 1, kind.empty() ? "" : " class=" + kind.str(),
                          text);
    else
      out_ << "<th class=none><td class=none>";
  }

  void print_row(const AlignedRow& row) {
    const llvm::StringRef old_text = text_of(before_, row.old_line),
                          new_text = text_of(after_, row.new_line);
    const bool is_pair = row.old_line && row.new_line;
    const bool is_moved = row.is_changed && is_pair && old_text.trim() == new_text.trim();
    const bool is_edited = row.is_changed && !is_moved;
    out_ << (row.old_line && (row.is_changed || has_remark(row))
                 ? fmt::format("<tr id={}-{}>", anchor_, *row.old_line + 1)
                 : "<tr>");
    if (is_edited && is_pair) {
      const auto [old_words, new_words] = compare_words(old_text, new_text);
      print_side(row.old_line, "old", marked(old_words));
      print_side(row.new_line, "new", marked(new_words));
    } else {
      const llvm::StringRef same = is_moved ? "moved" : "";
      print_side(row.old_line, is_edited ? "old" : same, html(old_text));
      print_side(row.new_line, is_edited ? "new" : same, html(new_text));
    }
    out_ << "<td class=why>";
    const size_t begin = row.old_line.value_or(old_end_);
    old_end_ = begin + row.old_line.has_value();
    // Lines that only the new text has are labelled once for each run of them.
    std::set<std::string> rules;
    if (is_edited && !(old_text.trim().empty() && new_text.trim().empty()))
      rules = rules_of(file_, {begin, old_end_, 0, row.new_line.has_value()});
    if (row.old_line || rules != last_rules_)
      for (const std::string& id : rules) out_ << rule_chip(id, rules_);
    hunk_rules_.insert(rules.begin(), rules.end());
    if (row.old_line || !rules.empty()) last_rules_ = std::move(rules);
    out_ << '\n';
  }

  const TranslatedFile& file_;
  std::vector<llvm::StringRef> before_, after_;
  const Remarks& remarks_;
  llvm::StringRef anchor_;
  const RuleSet& rules_;
  llvm::raw_ostream& out_;
  size_t old_end_ = 0;
  std::set<std::string> hunk_rules_, last_rules_;
};

}  // namespace

std::string rule_chip(llvm::StringRef id, const RuleSet& rules) {
  const Rule* rule = rules.find(id);
  return fmt::format("<button class=rule title=\"{}\">{}</button>",
                     rule ? html(rule->summary()) : "", html(id));
}

void print_side_by_side(const TranslatedFile& file, const Remarks& remarks, llvm::StringRef anchor,
                        const RuleSet& rules, std::set<std::string>& named,
                        llvm::raw_ostream& out) {
  SideBySide(file, remarks, anchor, rules, out).print(named);
}

}  // namespace kernport
