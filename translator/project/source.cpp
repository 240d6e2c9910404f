#include "project/source.h"

#include <clang/Lex/Lexer.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MemoryBuffer.h>

namespace kernport {

namespace tok = clang::tok;

llvm::StringRef Span::text() const { return llvm::StringRef(file->text()).slice(begin, end); }

std::strong_ordering Span::operator<=>(const Span& other) const {
  if (file != other.file) {
    if (!file || !other.file) return (file != nullptr) <=> (other.file != nullptr);
    return file->path() <=> other.file->path();
  }
  return std::tie(begin, end) <=> std::tie(other.begin, other.end);
}

SourceFile::SourceFile(std::string path, std::string original, std::string text)
    : path_(std::move(path)), original_(std::move(original)), text_(std::move(text)) {
  line_starts_.push_back(0);
  for (unsigned i = 0; i < text_.size(); ++i)
    if (text_[i] == '\n') line_starts_.push_back(i + 1);
  lex();
  find_conditionals();
  find_style();
  find_off_regions();
}

void SourceFile::find_off_regions() {
  bool is_open = false;
  for (const Span comment : comments_) {
    llvm::StringRef words = comment.text().drop_front(2).ltrim();
    if (!words.consume_front("kernport ")) continue;
    // A reason may follow a colon.
    const llvm::StringRef word = words.split(':').first.trim(" \t\r*/");
    if (word == "off" && !is_open) off_regions_.push_back(comment.through(whole()));
    if (word == "on" && is_open) off_regions_.back().end = comment.end;
    if (word == "off" || word == "on") is_open = word == "off";
  }
}

bool is_off(Span span) {
  return span && llvm::any_of(span.file->off_regions(), [&](Span region) {
           return region.begin <= span.begin && span.begin < region.end;
         });
}

void SourceFile::lex() {
  clang::LangOptions language;
  language.CPlusPlus = language.CPlusPlus11 = language.CPlusPlus14 = language.CPlusPlus17 = true;
  language.CUDA = language.LineComment = language.RawStringLiterals = true;
  const char* start = text_.c_str();
  clang::Lexer lexer(clang::SourceLocation(), language, start, start, start + text_.size());
  lexer.SetCommentRetentionState(true);

  std::vector<size_t> directive_starts;
  bool in_directive = false, line_is_new = true;
  clang::Token raw;
  for (lexer.LexFromRawLexer(raw); raw.isNot(tok::eof); lexer.LexFromRawLexer(raw)) {
    const auto end = static_cast<unsigned>(lexer.getBufferLocation() - start);
    Token token{{this, end - raw.getLength(), end}, raw.getKind(), {}};
    line_is_new |= raw.isAtStartOfLine();
    if (raw.is(tok::comment)) {
      comments_.push_back(token.span);
      continue;
    }
    if (std::exchange(line_is_new, false)) {
      in_directive = raw.is(tok::hash);
      if (in_directive) directive_starts.push_back(tokens_.size());
    }
    if (in_directive) token.directive = static_cast<int>(directive_starts.size()) - 1;
    if (raw.is(tok::raw_identifier)) {
      token.name = token.span.text();
      if (raw.needsCleaning()) {
        auto name = std::make_unique<std::string>(token.name);
        std::erase_if(*name, [](char c) { return c == '\\' || llvm::isSpace(c); });
        token.name = *spliced_names_.emplace_back(std::move(name));
      }
    }
    tokens_.push_back(token);
  }
  for (const size_t first : directive_starts) {
    const auto held = tokens().drop_front(first).take_while(
        [&](const Token& token) { return token.directive == tokens_[first].directive; });
    directives_.push_back({held.front().span.through(held.back().span),
                           held.size() > 1 ? held[1].name : "",
                           held.drop_front(std::min<size_t>(2, held.size()))});
  }
}

void SourceFile::find_conditionals() {
  const auto line_after = [&](const Directive& directive) {
    unsigned next = next_line_start(directive.span.end);
    while (next < text_.size() && logical_line_start(next) != next) next = next_line_start(next);
    return next;
  };
  std::vector<Conditional> open;
  for (const Directive& directive : directives_) {
    const unsigned start = logical_line_start(directive.span.begin);
    const bool opens = directive.name.starts_with("if"), closes = directive.name == "endif";
    if (opens) {
      open.push_back({{}, {this, start, start}});
    } else if (!open.empty() && (closes || directive.name.starts_with("el"))) {
      open.back().arms.back().body.end = start;
    } else {
      continue;
    }
    const unsigned after = line_after(directive);
    if (closes) {
      open.back().lines.end = after;
      conditionals_.push_back(std::move(open.back()));
      open.pop_back();
    } else {
      open.back().arms.push_back({&directive, {this, after, after}});
    }
  }
}

void SourceFile::find_style() {
  if (line_starts_.size() > 1 && Span{this, 0, line_starts_[1]}.text().ends_with("\r\n"))
    line_end_ = "\r\n";
  std::map<llvm::StringRef, unsigned> votes;
  for (size_t i = 0; i + 1 < tokens_.size(); ++i) {
    if (!tokens_[i].is(tok::l_brace) || tokens_[i].directive >= 0) continue;
    llvm::StringRef inner = indentation(tokens_[i + 1].span.begin);
    if (inner.consume_front(indentation(tokens_[i].span.begin)) && !inner.empty()) ++votes[inner];
  }
  if (!votes.empty()) indent_unit_ = llvm::max_element(votes, llvm::less_second())->first;
}

llvm::ArrayRef<Span> SourceFile::comments_in(Span span) const {
  const Span* first =
      llvm::partition_point(comments(), [&](Span one) { return one.begin < span.begin; });
  return {first, std::partition_point(first, comments().end(),
                                      [&](Span one) { return one.end <= span.end; })};
}

const Token* SourceFile::token_from(unsigned offset) const {
  const auto found =
      llvm::partition_point(tokens_, [&](const Token& token) { return token.span.begin < offset; });
  return found == tokens_.end() ? nullptr : &*found;
}

const Token* SourceFile::token_before(unsigned offset) const {
  const auto found =
      llvm::partition_point(tokens_, [&](const Token& token) { return token.span.end <= offset; });
  return found == tokens_.begin() ? nullptr : &*std::prev(found);
}

llvm::ArrayRef<Token> SourceFile::tokens_in(Span span) const {
  const Token *first = token_from(span.begin), *last = token_before(span.end);
  if (!first || !last || last < first) return {};
  return {first, last + 1};
}

const Token* SourceFile::closing(const Token& open) const {
  int depth = 0;
  for (const Token& token : tokens().drop_front(&open - tokens_.data())) {
    if (token.directive != open.directive) continue;
    depth += token.is(tok::l_paren) - token.is(tok::r_paren);
    if (depth == 0) return open.is(tok::l_paren) ? &token : nullptr;
  }
  return nullptr;
}

const Directive* SourceFile::directive_at(unsigned offset) const {
  const auto found = llvm::partition_point(
      directives_, [&](const Directive& directive) { return directive.span.end <= offset; });
  return found != directives_.end() && found->span.begin <= offset ? &*found : nullptr;
}

bool SourceFile::splits_token(unsigned offset) const {
  const auto found =
      llvm::partition_point(tokens_, [&](const Token& token) { return token.span.end <= offset; });
  return found != tokens_.end() && found->span.begin < offset;
}

unsigned SourceFile::line(unsigned offset) const {
  return llvm::upper_bound(line_starts_, offset) - line_starts_.begin();
}

unsigned SourceFile::next_line_start(unsigned offset) const {
  const unsigned number = line(offset);
  return number < line_starts_.size() ? line_starts_[number] : text_.size();
}

unsigned SourceFile::logical_line_start(unsigned offset) const {
  for (unsigned start = line_start(offset);; start = line_start(start - 1)) {
    if (start == 0) return llvm::StringRef(text_).starts_with("\xEF\xBB\xBF") ? 3 : 0;
    const auto comment =
        llvm::partition_point(comments_, [&](const Span& span) { return span.end <= start; });
    const llvm::StringRef before = Span{this, 0, start}.text();
    if (!before.ends_with("\\\n") && !before.ends_with("\\\r\n") && !splits_token(start) &&
        (comment == comments_.end() || comment->begin >= start))
      return start;
  }
}

llvm::StringRef SourceFile::indentation(unsigned offset) const {
  return llvm::StringRef(text_).drop_front(line_start(offset)).take_while([](char c) {
    return c == ' ' || c == '\t';
  });
}

Span SourceFile::with_blank_line(Span span) const {
  const Span lines{this, logical_line_start(span.begin), next_line_start(span.end)};
  const bool alone = Span{this, lines.begin, span.begin}.text().trim().empty() &&
                     Span{this, span.end, lines.end}.text().trim().empty();
  return alone ? lines : span;
}

const SourceFile* SourceStore::load(const std::string& real_path) {
  if (is_foreign_ && is_foreign_(real_path)) return nullptr;
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const SourceFile>& file = files_[real_path];
  if (file) return file.get();
  const auto buffer = llvm::MemoryBuffer::getFile(real_path);
  const auto replaced = replaced_texts_.find(real_path);
  if (!buffer && replaced == replaced_texts_.end()) return nullptr;
  const std::string bytes = buffer ? (*buffer)->getBuffer().str() : "";
  file = std::make_shared<SourceFile>(real_path, bytes,
                                      replaced == replaced_texts_.end() ? bytes : replaced->second);
  return file.get();
}

void SourceStore::share_files_of(const SourceStore& earlier) {
  for (const auto& [path, file] : earlier.files_)
    if (const auto replaced = replaced_texts_.find(path);
        file &&
        file->text() == (replaced == replaced_texts_.end() ? file->original() : replaced->second))
      files_.emplace(path, file);
}

}  // namespace kernport
