#include "parse/macro_expander.h"

#include <clang/Lex/Preprocessor.h>

namespace kernport {

MacroExpander::MacroExpander(clang::Preprocessor& preprocessor, FlatRecord& record)
    : preprocessor_(preprocessor),
      sources_(preprocessor.getSourceManager()),
      concatenation_(preprocessor),
      record_(record) {}

bool MacroExpander::is_in_use(clang::SourceLocation location) const {
  const auto [file, offset] = sources_.getDecomposedExpansionLoc(location);
  return use_.reading && file == use_.file && use_.text.begin <= offset && offset < use_.text.end;
}

void MacroExpander::note_use(const clang::Token& name, const clang::MacroInfo& macro,
                             clang::SourceRange range, bool may_expand) {
  const auto [id, offset] = sources_.getDecomposedExpansionLoc(name.getLocation());
  const auto reading = record_.readings.find(id);
  if (reading == record_.readings.end()) return;
  const SourceFile& file = *reading->second.file;
  if (file.directive_at(offset)) return;
  if (!is_in_use(name.getLocation())) {
    finish();
    use_ = {&reading->second, id, {&file, offset, offset}, device_depth_.has_value(), !may_expand};
  }
  const auto [last_id, last] =
      sources_.getDecomposedLoc(sources_.getExpansionRange(range).getEnd());
  use_.is_kept |= last_id != id;
  if (last_id == id) use_.text.end = std::max(use_.text.end, file.token_from(last)->span.end);

  const llvm::StringRef word = name.getIdentifierInfo()->getName();
  if (may_expand) {
    use_.quotes_or_pastes |= llvm::any_of(macro.tokens(), [](const clang::Token& token) {
      return token.isOneOf(clang::tok::hash, clang::tok::hashhash);
    });
  } else if (!word.starts_with("KP_UNROLL") &&
             !sources_.isInSystemHeader(sources_.getSpellingLoc(name.getLocation()))) {
    use_.is_kept |= macro.isFunctionLike();
    use_.kept_names[name.getLocation()] = word;
  }
}

void MacroExpander::follow_device_code(const clang::Token& token) {
  using namespace clang::tok;
  if (!device_depth_ && token.is(identifier) &&
      token.getIdentifierInfo()->getName() == device_code_mark)
    device_depth_ = 0;
  if (!device_depth_) return;
  *device_depth_ += token.isOneOf(l_paren, l_brace) - token.isOneOf(r_paren, r_brace);
  if (*device_depth_ < 0 || (*device_depth_ == 0 && token.isOneOf(r_brace, semi)))
    device_depth_.reset();
}

void MacroExpander::take(const clang::Token& token) {
  if (token.isAnnotation()) return keep_current_use();
  follow_device_code(token);
  if (!is_in_use(token.getLocation())) return;
  use_.is_in_device_code |= device_depth_.has_value();
  // A macro that names itself would be expanded once more.
  use_.is_kept |= token.is(clang::tok::identifier) && token.isExpandDisabled() &&
                  !sources_.isInSystemMacro(token.getLocation());
  use_.tokens.push_back(token);
}

std::optional<std::string> MacroExpander::spell_use() const {
  std::string text;
  std::set<clang::SourceLocation> written_names;
  std::vector<clang::SourceLocation> last_way;
  bool is_kept_name_passed = false;
  clang::Token previous, before_previous;
  previous.startToken();
  before_previous.startToken();
  for (const clang::Token& token : use_.tokens) {
    // The parameters that brought the token here, then the outermost kept name that it comes from.
    std::vector<clang::SourceLocation> parameters, way;
    for (clang::SourceLocation at = token.getLocation(); at.isMacroID();) {
      const clang::SourceLocation use = sources_.getImmediateExpansionRange(at).getBegin();
      if (sources_.isMacroArgExpansion(at)) {
        if (way.empty() && !sources_.isInSystemHeader(sources_.getSpellingLoc(use)))
          parameters.push_back(use);
        at = sources_.getImmediateSpellingLoc(at);
        continue;
      }
      if (use_.kept_names.contains(use)) (way = parameters).push_back(use);
      at = use;
    }
    if (way.empty()) {
      if (token.hasLeadingSpace() || token.isAtStartOfLine() || !last_way.empty() ||
          concatenation_.AvoidConcat(before_previous, previous, token))
        text += ' ';
      text += preprocessor_.getSpelling(token);
    } else if (way != last_way) {
      text += ' ' + use_.kept_names.at(way.back()).str();
      written_names.insert(way.back());
      is_kept_name_passed |= way.size() > 1;
    }
    last_way = way;
    before_previous = std::exchange(previous, token);
  }
  // A kept name may have given no token, or have been quoted after it was expanded.
  if (written_names.size() != use_.kept_names.size() || text.find('\n') != std::string::npos ||
      (use_.quotes_or_pastes && is_kept_name_passed))
    return std::nullopt;
  return text;
}

void MacroExpander::finish() {
  const auto is_directive = [](const Token& token) {
    return token.directive >= 0 && token.span.file->directives()[token.directive].name != "line";
  };
  if (use_.reading && use_.is_in_device_code && !use_.is_kept &&
      llvm::none_of(use_.text.file->tokens_in(use_.text), is_directive))
    if (std::optional<std::string> text = spell_use())
      use_.reading->expansions[use_.text] = std::move(*text);
  use_ = {};
}

}  // namespace kernport
