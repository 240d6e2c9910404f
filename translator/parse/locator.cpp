#include "parse/locator.h"

#include <clang/AST/DeclBase.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

#include "project/paths.h"

namespace kernport {

using clang::SourceLocation;

const SourceFile* Locator::file(clang::FileID id) const {
  if (id.isInvalid()) return nullptr;
  const auto [entry, is_new] = files_.try_emplace(id, nullptr);
  if (is_new && !sources_.isInSystemHeader(sources_.getLocForStartOfFile(id)))
    if (const auto on_disk = sources_.getFileEntryRefForID(id))
      entry->second = file(on_disk->getName());
  return entry->second;
}

const SourceFile* Locator::file(llvm::StringRef path) const {
  const fs::path real = real_path(path.str());
  return is_within(real, declarations_dir_) ? nullptr : store_.load(real);
}

bool Locator::is_user(SourceLocation location) const {
  return location.isValid() && file(sources_.getFileID(sources_.getExpansionLoc(location)));
}

bool Locator::is_cuda(const clang::Decl& declaration) const {
  return sources_.getFilename(sources_.getExpansionLoc(declaration.getLocation()))
      .starts_with(declarations_dir_);
}

bool Locator::is_from_runtime(SourceLocation location) const {
  for (; location.isValid() && !runtime_dir_.empty();
       location = sources_.getImmediateMacroCallerLoc(location)) {
    if (sources_.getFilename(sources_.getSpellingLoc(location)).starts_with(runtime_dir_))
      return true;
    if (location.isFileID()) break;
  }
  return false;
}

bool Locator::is_spelled_by_system(SourceLocation location) const {
  const clang::FileID id = sources_.getFileID(sources_.getSpellingLoc(location));
  return sources_.getFileEntryRefForID(id) && !file(id);
}

Span Locator::spelled(SourceLocation spelling) const {
  if (spelling.isInvalid()) return {};
  const auto [id, offset] = sources_.getDecomposedLoc(spelling);
  const SourceFile* source = file(id);
  if (!source) return {};
  return {source, offset, offset + clang::Lexer::MeasureTokenLength(spelling, sources_, language_)};
}

Span Locator::token(SourceLocation location) const {
  // A `>` split off `>>` or `>>>` has an expansion location of its own, over the same bytes.
  if (location.isMacroID() && sources_.isWrittenInScratchSpace(sources_.getSpellingLoc(location))) {
    const clang::CharSourceRange split = sources_.getImmediateExpansionRange(location);
    if (split.isCharRange()) {
      const Span whole = token(split.getBegin());
      return whole ? Span{whole.file, whole.begin, whole.begin + 1} : whole;
    }
  }
  return spelled(sources_.getSpellingLoc(location));
}

Locator::Frame Locator::frame(SourceLocation token) const {
  while (token.isMacroID() && sources_.isMacroArgExpansion(token))
    token = sources_.getImmediateSpellingLoc(token);
  return sources_.getFileID(token);
}

// Lists, innermost first, the written tokens that begin or end with the token at `location`.
void Locator::views(SourceLocation location, End end, llvm::SmallVectorImpl<View>& found) const {
  if (location.isInvalid()) return;
  if (location.isFileID()) {
    if (const Span span = spelled(location)) found.push_back({frame(location), span});
    return;
  }
  const clang::CharSourceRange use = sources_.getImmediateExpansionRange(location);
  if (use.isCharRange()) {
    const size_t first_new = found.size();
    views(use.getBegin(), end, found);
    for (View& view : llvm::drop_begin(found, first_new))
      if (view.token.text().starts_with(">")) view.token.end = view.token.begin + 1;
    return;
  }
  const bool is_argument = sources_.isMacroArgExpansion(location);
  if (!is_argument)
    if (const Span span = token(location)) found.push_back({frame(location), span});

  const unsigned length =
      clang::Lexer::MeasureTokenLength(sources_.getSpellingLoc(location), sources_, language_);
  if (end == End::first
          ? sources_.isAtStartOfImmediateMacroExpansion(location)
          : sources_.isAtEndOfImmediateMacroExpansion(location.getLocWithOffset(length)))
    views(end == End::first ? use.getBegin() : use.getEnd(), end, found);
  if (is_argument) views(sources_.getImmediateSpellingLoc(location), end, found);
}

Span Locator::span_in(Frame frame, clang::SourceRange range) const {
  llvm::SmallVector<View> firsts, lasts;
  views(range.getBegin(), End::first, firsts);
  views(range.getEnd(), End::last, lasts);
  // One frame can show a token twice: as a macro argument, and as the whole macro use. The two ends
  // belong together if the text between them is balanced and stays within one argument.
  for (const View& first : firsts)
    for (const View& last : lasts) {
      if (first.frame != frame || last.frame != frame || last.token.end < first.token.begin)
        continue;
      const Span span = first.token.through(last.token);
      if (range.getBegin().isFileID() && range.getEnd().isFileID()) return span;
      int depth = 0;
      for (const Token& token : span.file->tokens_in(span)) {
        depth += token.is(clang::tok::l_paren) - token.is(clang::tok::r_paren);
        if (depth < 0) break;
      }
      if (depth == 0 || first.token == last.token) return span;
    }
  return {};
}

Span Locator::span(clang::SourceRange range) const {
  llvm::SmallVector<View> firsts;
  views(range.getBegin(), End::first, firsts);
  std::stable_sort(firsts.begin(), firsts.end(), [&](const View& a, const View& b) {
    return sources_.getSLocEntry(a.frame).getOffset() < sources_.getSLocEntry(b.frame).getOffset();
  });
  for (const View& first : firsts)
    if (const Span found = span_in(first.frame, range)) return found;
  return {};
}

Span Locator::position(SourceLocation location) const {
  return spelled(sources_.getFileLoc(location));
}

Span Locator::extent(clang::SourceRange range) const {
  const clang::CharSourceRange outer = sources_.getExpansionRange(range);
  const Span first = spelled(outer.getBegin()), last = spelled(outer.getEnd());
  return first && first.file == last.file ? first.through(last) : Span{};
}

Span Locator::in_assertion(clang::SourceRange range) const {
  if (range.getBegin().isFileID() || range.getEnd().isFileID()) return {};
  const Span whole = extent(range), part = span(range);
  return part && part != whole && whole.contains(part) &&
                 whole.file->token_from(whole.begin)->name.ends_with_insensitive("assert")
             ? part
             : Span{};
}

}  // namespace kernport
