// Maps Clang's source locations to spans of the user's files, through macro bodies and arguments.
#pragma once

#include <clang/Basic/SourceLocation.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallVector.h>

#include <string>

#include "project/source.h"

namespace clang {
class Decl;
class LangOptions;
class SourceManager;
}  // namespace clang

namespace kernport {

// Every function gives an empty span where the text cannot be edited: it is in a system header, was
// pasted with ##, or starts and ends in different macros.
class Locator {
 public:
  // A stretch of text that the user wrote in one piece: a file, or one expansion of a macro body.
  using Frame = clang::FileID;

  Locator(const clang::SourceManager& sources, const clang::LangOptions& language,
          SourceStore& store, std::string declarations_dir, std::string runtime_dir)
      : sources_(sources),
        language_(language),
        store_(store),
        declarations_dir_(std::move(declarations_dir)),
        runtime_dir_(std::move(runtime_dir)) {}

  // Null for system headers and for buffers that are not files.
  const SourceFile* file(clang::FileID id) const;
  const SourceFile* file(llvm::StringRef path) const;
  // Whether the location is in the user's code, or in a macro used there.
  bool is_user(clang::SourceLocation location) const;
  bool is_cuda(const clang::Decl& declaration) const;
  bool is_declaration_file(llvm::StringRef path) const {
    return path.starts_with(declarations_dir_);
  }
  // Whether the location is in the runtime's headers, or was reached through one of their macros.
  // Only code that is already translated has such.
  bool is_from_runtime(clang::SourceLocation location) const;
  // Whether the token's letters come from a system header's macro.
  bool is_spelled_by_system(clang::SourceLocation location) const;

  Span token(clang::SourceLocation location) const;
  Frame frame(clang::SourceLocation token) const;
  Span span_in(Frame frame, clang::SourceRange range) const;
  // In the outermost frame that holds the whole range and nothing more.
  Span span(clang::SourceRange range) const;
  // The token in plain file text that a location comes from: itself, or the macro that made it.
  Span position(clang::SourceLocation location) const;
  // From the start of the outermost macro use at one end to the end of that at the other.
  Span extent(clang::SourceRange range) const;
  // Null unless the range is written out in the argument of a macro such as assert.
  Span in_assertion(clang::SourceRange range) const;

 private:
  enum class End { first, last };
  struct View {
    Frame frame;
    Span token;
  };

  void views(clang::SourceLocation location, End end, llvm::SmallVectorImpl<View>& found) const;
  Span spelled(clang::SourceLocation spelling) const;

  const clang::SourceManager& sources_;
  const clang::LangOptions& language_;
  SourceStore& store_;
  std::string declarations_dir_, runtime_dir_;
  mutable llvm::DenseMap<clang::FileID, const SourceFile*> files_;
};

}  // namespace kernport
