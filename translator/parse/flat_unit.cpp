#include "parse/flat_unit.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <llvm/ADT/StringExtras.h>

#include "parse/flat_record.h"
#include "parse/invocation.h"

namespace kernport {
namespace {

class FlatWriter {
 public:
  FlatWriter(const clang::SourceManager& sources, const FlatRecord& record)
      : sources_(sources), record_(record) {}

  FlatUnit write() && {
    index_of(sources_.getMainFileID());
    for (const auto& [id, reading] : record_.readings) index_of(id);
    put_file(sources_.getMainFileID());
    unit_.outside_macros = record_.outside_macros;
    return std::move(unit_);
  }

 private:
  // Source text that gives way to other text, or to nothing. Its line feeds stay.
  struct Change {
    Span span;
    std::string text;
    clang::FileID header;
    std::optional<FlatUnit::SettledChain> chain;
  };

  size_t index_of(clang::FileID id) {
    const SourceFile* file = record_.readings.at(id).file;
    const auto [entry, is_new] = indices_.try_emplace(file, unit_.files.size());
    if (is_new) unit_.files.push_back({file->path(), file->text()});
    return entry->second;
  }

  static void settle(const Conditional& chain, const FileReading& reading,
                     std::vector<Change>& changes) {
    const Span lines = chain.lines;
    FlatUnit::SettledChain settled{};
    Span taken{lines.file, lines.end, lines.end};
    for (const Arm& arm : chain.arms) {
      settled.directives.push_back(arm.directive->span.text().str());
      const auto after = llvm::partition_point(
          reading.skipped, [&](Span skipped) { return skipped.begin < arm.body.begin; });
      if (after != reading.skipped.begin() && after[-1].end > arm.body.end) continue;
      settled.has_taken_arm = true;
      taken = arm.body;
      break;
    }
    changes.push_back({.span = {lines.file, lines.begin, taken.begin}, .chain = settled});
    changes.push_back({{lines.file, taken.end, lines.end}});
  }

  static std::vector<Change> changes_of(const FileReading& reading) {
    const SourceFile& file = *reading.file;
    std::vector<Change> changes;
    for (const Conditional* chain : reading.settled) settle(*chain, reading, changes);
    for (const auto& [offset, header] : reading.inclusions)
      changes.push_back({.span = file.directive_at(offset)->span, .header = header});
    for (const auto& [use, text] : reading.expansions) changes.push_back({use, text});
    for (const Directive& directive : file.directives())
      if (directive.name == "line" || (directive.name == "pragma" && !directive.operands.empty() &&
                                       directive.operands[0].name == "once"))
        changes.push_back({directive.span});
    for (const Span comment : file.comments())
      if (!file.directive_at(comment.begin)) changes.push_back({comment});
    llvm::stable_sort(changes, [](const Change& a, const Change& b) {
      return std::pair(a.span.begin, b.span.end) < std::pair(b.span.begin, a.span.end);
    });
    return changes;
  }

  // The text is on one line, and stands for that of the source at the offset.
  void put(llvm::StringRef text, clang::FileID id, unsigned offset) {
    if (text.empty()) return;
    if (unit_.text.empty() || unit_.text.ends_with('\n')) {
      const size_t file = index_of(id);
      const clang::PresumedLoc presumed =
          sources_.getPresumedLoc(sources_.getComposedLoc(id, offset));
      unit_.lines.push_back({file, record_.readings.at(id).file->line(offset),
                             presumed.getFileID().isValid() ? "" : presumed.getFilename(),
                             presumed.getLine()});
    }
    unit_.text += text;
  }

  void put_source(Span span, clang::FileID id, bool only_line_feeds) {
    for (unsigned begin = span.begin, end; begin < span.end; begin = end) {
      end = std::min(span.file->next_line_start(begin), span.end);
      const llvm::StringRef line = Span{span.file, begin, end}.text();
      put(!only_line_feeds ? line : line.ends_with('\n') ? "\n" : "", id, begin);
    }
  }

  void end_line() {
    if (!unit_.text.empty() && !unit_.text.ends_with('\n')) unit_.text += '\n';
  }

  // With a space wherever it could join the token beside it.
  void put_in_place(const Change& change, clang::FileID id) {
    const auto joins = [](char c) {
      return !llvm::isSpace(c) && !llvm::StringRef("()[]{},;").contains(c);
    };
    const bool is_close = !unit_.text.empty() && joins(unit_.text.back());
    put((is_close ? " " : "") + llvm::StringRef(change.text).ltrim().str(), id, change.span.begin);
    if (!unit_.text.empty() && joins(unit_.text.back()) &&
        joins(change.span.file->text()[change.span.end]))
      put(" ", id, change.span.begin);
  }

  void put_file(clang::FileID id) {
    const FileReading& reading = record_.readings.at(id);
    const SourceFile* file = reading.file;
    unsigned done = file->logical_line_start(0);
    for (const Change& change : changes_of(reading)) {
      if (change.span.end <= done) continue;
      const Span span{file, std::max(change.span.begin, done), change.span.end};
      put_source({file, done, span.begin}, id, false);
      if (change.chain) {
        unit_.chains.push_back(*change.chain);
        unit_.chains.back().line = unit_.lines.size();
      }
      if (change.header.isValid()) {
        end_line();
        put_file(change.header);
      }
      put_in_place(change, id);
      put_source(span, id, true);
      done = span.end;
    }
    put_source({file, done, file->whole().end}, id, false);
    end_line();
  }

  const clang::SourceManager& sources_;
  const FlatRecord& record_;
  std::map<const SourceFile*, size_t> indices_;
  FlatUnit unit_;
};

// It takes an AST, though it makes none, since only such an action reads a precompiled header.
class Flatten : public clang::ASTFrontendAction {
 public:
  std::optional<FlatUnit> unit;

 private:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance&,
                                                        llvm::StringRef) override {
    return std::make_unique<clang::ASTConsumer>();
  }

  void ExecuteAction() override {
    clang::CompilerInstance& compiler = getCompilerInstance();
    pose_as_gnu(compiler.getPreprocessor());
    compiler.getPreprocessor().setPredefines(
        compiler.getPreprocessor().getPredefines() +
        fmt::format("\n#undef KP_DETAIL_DEVICE_CODE\n#define KP_DETAIL_DEVICE_CODE {}\n",
                    device_code_mark));
    record_for_flattening(compiler.getPreprocessor(), record_);
    const clang::SourceManager& sources = compiler.getSourceManager();
    if (!record_.readings.contains(sources.getMainFileID())) return;
    unit = FlatWriter(sources, record_).write();
    unit->has_errors = record_.lacks_header || compiler.getDiagnostics().hasErrorOccurred();
  }

  FlatRecord record_;
};

}  // namespace

std::optional<FlatUnit> flatten(const CompileJob& job, const Resources& resources,
                                const Texts& texts) {
  clang::DiagnosticConsumer counter;
  Flatten action;
  return read_owned(job, resources, texts, counter, action) ? std::move(action.unit) : std::nullopt;
}

}  // namespace kernport
