// The report as one page. All of it is there without the script, which only filters and unfolds.

#include <llvm/ADT/STLExtras.h>

#include "output/review/assessment.h"
#include "output/review/html_diff.h"
#include "output/review/html_text.h"
#include "output/review/unified_diff.h"

namespace kernport {
namespace {

struct PageFile {
  const TranslatedFile* file;
  Remarks remarks;
  std::string anchor;
};

struct Share {
  size_t count;
  const char *colour, *label;
};

// The label has a ~ where its plural has an s.
std::string bold_count(size_t count, llvm::StringRef label) {
  const auto [noun, rest] = label.split('~');
  return fmt::format("<b>{}</b> {}{}{}", count, noun, count != 1 && noun != label ? "s" : "", rest);
}

class Page {
 public:
  Page(const Assessment& report, llvm::ArrayRef<TranslatedFile> build_files, llvm::raw_ostream& out)
      : report_(report), translation_(report.translation), out_(out) {
    for (const TranslatedFile& file : llvm::concat<const TranslatedFile>(
             translation_.tree.files, translation_.untouched_files, build_files))
      if (!file.is_alias) files_[file.old_path] = {&file};
    add_remarks();
    std::erase_if(files_, [](const auto& entry) {
      return !entry.second.file->is_changed() && entry.second.remarks.empty();
    });
    size_t number = 0;
    for (auto& [path, file] : files_) file.anchor = fmt::format("f{}", ++number);
  }

  void print(llvm::StringRef style, llvm::StringRef script) {
    // The filter lists the rules that the files name, and comes before them.
    std::string changes;
    llvm::raw_string_ostream changes_out(changes);
    for (const auto& [path, file] : files_) print_file(file, changes_out);

    const std::string name = html(common_folder().filename().native());
    out_ << "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
            "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
            "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
            "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
         << "<title>" << name << ": kernport report</title>\n<style>\n"
         << style << "</style>\n<body>\n<nav>\n";
    print_filters();
    print_tree();
    out_ << "</nav>\n<main>\n<h1>" << name
         << " <small>kernport " KERNPORT_VERSION "</small></h1>\n";
    print_summary();
    print_caveats();
    print_left();
    print_lists();
    out_ << "<h2>Changes <small>Yellow lines change only in indentation. Click a rule to filter by "
            "it.</small></h2>\n<p id=nothing"
         << (files_.empty() ? "" : " hidden") << ">Nothing to show.</p>\n"
         << changes << "</main>\n<script>\n"
         << script << "</script>\n</html>\n";
  }

 private:
  fs::path common_folder() const {
    fs::path folder = files_.empty() ? "" : files_.begin()->first.parent_path();
    while (!folder.empty() && !is_within(files_.rbegin()->first, folder))
      folder = folder.parent_path();
    return folder.empty() ? translation_.tree.root : folder;
  }

  void add_remark(const std::string& file, unsigned line, Remark remark) {
    const auto found = files_.find(report_.path(file));
    if (found == files_.end()) return;
    found->second.remarks.emplace(line, std::move(remark));
  }

  void add_remarks() {
    for (const KernelReport& kernel : translation_.kernels)
      add_remark(
          kernel.file, kernel.line,
          {"kernel", kernel.in_block_form ? "block.regions" : "kernel.marks",
           fmt::format("{} takes {} form: {}", kernel.name, kernel.form(), kernel.explanation())});
    std::set<std::tuple<std::string, unsigned, std::string>> said;
    for (const Diagnostic& caveat : translation_.diagnostics) {
      said.emplace(caveat.file, caveat.line, caveat.id);
      add_remark(caveat.file, caveat.line,
                 {to_string(caveat.severity).str(), caveat.id, report_.finding(caveat).str(),
                  caveat.severity == Severity::note ? "" : report_.remedy(caveat.id).str()});
    }
    std::map<std::tuple<std::string, unsigned, std::string>, std::vector<std::string>> left;
    for (const CudaUse& use : translation_.uses)
      if (!use.is_translated && !said.contains({use.file, use.line, use.rule}))
        left[{use.file, use.line, use.rule}].push_back(use.api);
    for (const auto& [place, apis] : left) {
      const auto& [file, line, cause] = place;
      add_remark(file, line, {"left", cause, fmt::format("{}", fmt::join(apis, ", "))});
    }
  }

  std::string link(const std::string& file, unsigned line) const {
    const std::string path = report_.path(file);
    std::string text = file.empty() ? "" : fmt::format("{}:{}", html(path), line);
    const auto found = files_.find(path);
    if (found == files_.end()) return text;
    return fmt::format("<a href=#{}-{}>{}</a>", found->second.anchor, line, text);
  }

  void print_filters() {
    out_ << "<form id=filters>\n<input type=search name=path placeholder=\"Filter by path\" "
            "aria-label=Path>\n<select name=rule aria-label=Rule><option value=\"\">All rules";
    for (const std::string& id : named_rules_)
      out_ << fmt::format("<option value=\"{0}\">{0}", html(id));
    out_
        << "</select>\n<label><input type=checkbox name=attention> Only what needs a look</label>\n"
           "<label><input type=checkbox name=reasons checked> Show reasons</label>\n</form>\n";
  }

  std::string counts_of(const TranslatedFile& file) const {
    const LineCounts lines = count_changed_lines(file);
    const auto tally = report_.by_file.find(file.old_path);
    std::string text = "<span class=counts>";
    if (tally != report_.by_file.end() && tally->second.left > 0)
      text += fmt::format("<b class=badge>{} left</b> ", tally->second.left);
    if (file.is_changed())
      text += fmt::format("<ins>+{}</ins> <del>&minus;{}</del>", lines.added, lines.removed);
    return text + "</span>";
  }

  // Paths sort by their parts, so the files of a folder are together.
  void print_tree() {
    out_ << "<div id=tree>\n";
    fs::path open;
    for (const auto& [path, shown] : files_) {
      for (; !open.empty() && !is_within(path, open); open = open.parent_path())
        out_ << "</details>\n";
      const fs::path parent = path.parent_path();
      for (const fs::path& folder :
           llvm::drop_begin(parent, std::distance(open.begin(), open.end()))) {
        out_ << "<details open><summary>" << html(folder.native()) << "</summary>\n";
        open /= folder;
      }
      out_ << fmt::format("<a href=#{} title=\"{}\"><span>{}</span>{}</a>\n", shown.anchor,
                          html(path.native()), html(path.filename().native()),
                          counts_of(*shown.file));
    }
    for (; !open.empty(); open = open.parent_path()) out_ << "</details>\n";
    out_ << "</div>\n";
  }

  void print_card(llvm::StringRef id, llvm::StringRef title, llvm::ArrayRef<Share> shares) {
    size_t total = 0;
    std::string bar, legend;
    for (const auto& [count, colour, label] : shares) {
      total += count;
      if (count > 0) bar += fmt::format("<i class={} style=\"flex:{}\"></i>", colour, count);
      legend +=
          fmt::format("<li class={}>{}", count > 0 ? colour : "zero", bold_count(count, label));
    }
    out_ << fmt::format(
        "<a class=card href=#{}><h3>{}</h3><div class=bar>{}</div><ul>{}</ul></a>\n", id,
        bold_count(total, title), bar, legend);
  }

  void print_summary() {
    const char* verdict =
        !translation_.parsed        ? "bad>Some input does not parse, and is left as it is."
        : translation_.has_errors() ? "bad>The port needs a person: markers stop its build."
        : report_.uses.left > 0     ? "fair>There are no markers, but some CUDA is left."
                                    : "good>Every use of CUDA that was found is translated.";
    out_ << fmt::format(
        "<p id=verdict class={} Source files changed: {} of {}.</p>\n<div class=cards>\n", verdict,
        report_.changed_files, translation_.tree.files.size());
    print_card("apis", "use~ of CUDA",
               {{report_.uses.translated, "good", "translated"},
                {report_.uses.left, "bad", "left to a person"}});
    print_card("kernels", "kernel~",
               {{report_.block_kernels, "good", "in block form"},
                {translation_.kernels.size() - report_.block_kernels, "plain", "in thread form"},
                {report_.left_kernels, "bad", "left as CUDA"}});
    print_card("allocations", "allocation~",
               {{report_.count_allocations("buffer"), "good", "buffer~"},
                {report_.count_allocations("explicit"), "plain", "explicit"},
                {report_.count_allocations("left"), "bad", "left as CUDA"}});
    print_card("caveats", "caveat~",
               {{report_.count(Severity::error), "bad", "error~"},
                {report_.count(Severity::warning), "fair", "warning~"},
                {report_.count(Severity::note), "plain", "note~"}});
    out_ << "</div>\n";
  }

  void open_group(llvm::StringRef kind, llvm::StringRef id, size_t count, bool is_open) {
    out_ << fmt::format(
        "<details class=\"group {0}\"{3}><summary><b>{0}</b> <code>{1}</code> "
        "<small>{2}</small></summary>\n"
        "<p class=remedy>{4}</p>\n<table class=list>\n",
        kind, html(id), count, is_open ? " open" : "", html(report_.remedy(id)));
  }

  void print_caveats() {
    constexpr size_t longest_open = 12;
    if (!report_.caveats.empty()) out_ << "<h2 id=caveats>Caveats</h2>\n";
    for (const auto& group : report_.caveats) {
      const Diagnostic& first = *group.front();
      open_group(to_string(first.severity), first.id, group.size(),
                 first.severity != Severity::note && group.size() <= longest_open);
      for (const Diagnostic* caveat : group)
        out_ << "<tr><td>" << link(caveat->file, caveat->line) << "<td>"
             << html(report_.finding(*caveat)) << '\n';
      out_ << "</table></details>\n";
    }
  }

  void print_left() {
    if (!report_.left_by_cause.empty()) out_ << "<h2>Left as CUDA</h2>\n";
    for (const auto& [cause, uses] : report_.left_by_cause) {
      open_group("left", cause, uses.size(), false);
      for (const CudaUse* use : uses)
        out_ << "<tr><td>" << link(use->file, use->line) << "<td><code>" << html(use->api)
             << "</code>\n";
      out_ << "</table></details>\n";
    }
  }

  void open_list(llvm::StringRef id, llvm::StringRef title, size_t count, llvm::StringRef head) {
    out_ << fmt::format(
        "<details class=group id={}><summary>{} <small>{}</small></summary>\n"
        "<table class=list><thead><tr>{}<tbody>\n",
        id, title, count, head);
  }

  template <class Rows>
  void print_tallies(llvm::StringRef id, llvm::StringRef what, const Rows& rows) {
    open_list(id, "Uses by " + what.str(), rows.size(),
              fmt::format("<th>{}<th class=n>found<th class=n>translated<th class=n>left", what));
    for (const auto& [name, tally] : rows)
      out_ << fmt::format("<tr><td><code>{}</code><td class=n>{}<td class=n>{}<td class=n>{}\n",
                          html(name), tally.found(), tally.translated,
                          tally.left > 0 ? fmt::format("<b class=badge>{}</b>", tally.left) : "0");
    out_ << "</table></details>\n";
  }

  void print_lists() {
    out_ << "<h2>Inventory</h2>\n";
    print_tallies("apis", "API", report_.by_api);
    print_tallies("files", "file", report_.by_file);
    open_list("kernels", "Kernels", translation_.kernels.size(),
              "<th>place<th>kernel<th>form<th>reason");
    for (const KernelReport& kernel : translation_.kernels)
      out_ << fmt::format("<tr><td>{}<td><code>{}</code><td>{}<td>{}\n",
                          link(kernel.file, kernel.line), html(kernel.name), kernel.form(),
                          html(kernel.explanation()));
    out_ << "</table></details>\n";
    open_list("allocations", "Allocations", report_.allocations.size(),
              "<th>place<th>call<th>outcome<th>reason");
    for (const auto& [use, outcome, reason] : report_.allocations)
      out_ << fmt::format("<tr><td>{}<td><code>{}</code><td>{}<td>{}\n", link(use->file, use->line),
                          html(use->api), outcome, html(reason));
    out_ << "</table></details>\n";
  }

  void print_file(const PageFile& shown, llvm::raw_ostream& out) {
    const TranslatedFile& file = *shown.file;
    std::string name = html(file.old_path.native());
    if (file.new_path != file.old_path) name += " &rarr; " + html(file.new_path.native());
    out << fmt::format("<details class=file id={} open><summary><code>{}</code>{}</summary>\n",
                       shown.anchor, name, counts_of(file));
    print_side_by_side(file, shown.remarks, shown.anchor, report_.rules, named_rules_, out);
    out << "</details>\n";
  }

  const Assessment& report_;
  const Translation& translation_;
  llvm::raw_ostream& out_;
  std::map<fs::path, PageFile> files_;
  std::set<std::string> named_rules_;
};

}  // namespace

llvm::Error print_html_report(const Translation& translation,
                              llvm::ArrayRef<TranslatedFile> build_files, const RuleSet& rules,
                              const fs::path& assets, llvm::raw_ostream& out) {
  std::string style, script;
  if (llvm::Error error = read_file(assets / "report.css").moveInto(style)) return error;
  if (llvm::Error error = read_file(assets / "report.js").moveInto(script)) return error;
  const Assessment report(translation, rules);
  Page(report, build_files, out).print(style, script);
  return llvm::Error::success();
}

}  // namespace kernport
