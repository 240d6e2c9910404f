// The user's files as bytes and raw tokens, and spans of them. Spans outlive every AST, which lets
// facts from many units meet.
#pragma once

#include <clang/Basic/TokenKinds.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <compare>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

namespace kernport {

class SourceFile;

// The bytes [begin, end) of a file.
struct Span {
  const SourceFile* file = nullptr;
  unsigned begin = 0, end = 0;

  explicit operator bool() const { return file != nullptr; }
  bool empty() const { return begin == end; }
  bool contains(const Span& other) const {
    return file == other.file && begin <= other.begin && other.end <= end;
  }
  Span through(const Span& last) const { return {file, begin, last.end}; }
  Span between(const Span& next) const { return {file, end, next.begin}; }
  llvm::StringRef text() const;
  bool operator==(const Span&) const = default;
  // Orders by path, never by address, so that output does not depend on scheduling.
  std::strong_ordering operator<=>(const Span& other) const;
};

inline bool overlap(Span a, Span b) {
  return a.file == b.file && a.begin < b.end && b.begin < a.end;
}

struct Token {
  Span span;
  clang::tok::TokenKind kind;
  llvm::StringRef name;  // Of an identifier or keyword, with line splices removed.
  int directive = -1;    // Index of the directive that holds the token.

  bool is(clang::tok::TokenKind other) const { return kind == other; }
};

struct Directive {
  Span span;  // From `#` to the last token.
  llvm::StringRef name;
  llvm::ArrayRef<Token> operands;
};

// One arm of an #if chain.
struct Arm {
  const Directive* directive;
  Span body;  // Whole lines.
};

struct Conditional {
  std::vector<Arm> arms;
  Span lines;  // Whole lines, from the #if through the #endif.
};

class SourceFile {
 public:
  SourceFile(std::string path, std::string original, std::string text);
  SourceFile(const SourceFile&) = delete;

  const std::string& path() const { return path_; }
  // The bytes on disk.
  const std::string& original() const { return original_; }
  // The bytes that spans refer to. They differ from the original only where a macro was expanded in
  // place, which keeps every line number.
  const std::string& text() const { return text_; }

  llvm::ArrayRef<Token> tokens() const { return tokens_; }
  llvm::ArrayRef<Span> comments() const { return comments_; }
  // From each `kernport off` comment through the next `kernport on`, or to the end of the file.
  llvm::ArrayRef<Span> off_regions() const { return off_regions_; }
  llvm::ArrayRef<Directive> directives() const { return directives_; }
  llvm::ArrayRef<Conditional> conditionals() const { return conditionals_; }

  llvm::ArrayRef<Token> tokens_in(Span span) const;
  llvm::ArrayRef<Span> comments_in(Span span) const;
  // The first token that starts at or after the offset, or the last that ends at or before it.
  const Token* token_from(unsigned offset) const;
  const Token* token_before(unsigned offset) const;
  // The parenthesis that closes `open`, within the same directive if it is in one.
  const Token* closing(const Token& open) const;
  const Directive* directive_at(unsigned offset) const;
  // Whether the offset is strictly inside a token, such as a raw string of several lines.
  bool splits_token(unsigned offset) const;

  unsigned line(unsigned offset) const;
  unsigned column(unsigned offset) const { return offset - line_start(offset) + 1; }
  unsigned line_start(unsigned offset) const { return line_starts_[line(offset) - 1]; }
  unsigned next_line_start(unsigned offset) const;
  // The nearest line start, at or before the offset, where a directive can be put.
  unsigned logical_line_start(unsigned offset) const;
  llvm::StringRef indentation(unsigned offset) const;
  // The span's whole lines if nothing else is on them, and otherwise the span itself.
  Span with_blank_line(Span span) const;
  Span whole() const { return {this, 0, static_cast<unsigned>(text_.size())}; }

  llvm::StringRef line_end() const { return line_end_; }
  llvm::StringRef indent_unit() const { return indent_unit_; }

 private:
  void lex();
  void find_conditionals();
  void find_style();
  void find_off_regions();

  std::string path_, original_, text_;
  std::vector<unsigned> line_starts_;
  std::vector<Token> tokens_;
  std::vector<Span> comments_, off_regions_;
  std::vector<Directive> directives_;
  std::vector<Conditional> conditionals_;
  std::vector<std::unique_ptr<std::string>> spliced_names_;
  std::string line_end_ = "\n", indent_unit_ = "  ";
};

// Whether the span starts in a region where translation is turned off.
bool is_off(Span span);

// Holds each file once, by real path, for all the threads that parse.
class SourceStore {
 public:
  using PathTest = std::function<bool(const std::string&)>;

  explicit SourceStore(std::map<std::string, std::string> replaced_texts = {},
                       PathTest is_foreign = {})
      : replaced_texts_(std::move(replaced_texts)), is_foreign_(std::move(is_foreign)) {}

  // Null if the file cannot be read or is foreign, which makes it a system header.
  const SourceFile* load(const std::string& real_path);
  // Takes over the files whose text is the same here, so that spans into them stay good.
  void share_files_of(const SourceStore& earlier);

 private:
  std::mutex mutex_;
  std::map<std::string, std::string> replaced_texts_;
  PathTest is_foreign_;
  std::map<std::string, std::shared_ptr<const SourceFile>> files_;
};

}  // namespace kernport
