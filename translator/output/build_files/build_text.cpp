#include "output/build_files/build_text.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace kernport {

std::string BuildTemplates::spell(const std::string& name, const Bindings& bindings) const {
  auto found = rule_.text.templates.find(name + "-package");
  if (runtime_ == RuntimeSource::copy || found == rule_.text.templates.end())
    found = rule_.text.templates.find(name);
  if (found == rule_.text.templates.end()) return {};
  std::string text;
  for (const Piece& piece : expand(found->second, bindings).pieces)
    text += piece.kind == Piece::Kind::line_break ? "\n" + std::string(2 * piece.depth, ' ')
                                                  : piece.text;
  return text;
}

fs::path runtime_folder(const RuleSet& rules) {
  return rules.template_of("output.cmake", "runtime-folder");
}

std::string libraries_for_c(llvm::ArrayRef<OptionalLibrary> libraries) {
  std::string names;
  for (const OptionalLibrary& library : libraries)
    if (library.is_used_from_c) names += (names.empty() ? "" : " ") + library.name;
  return names;
}

std::string cmake_argument(llvm::StringRef text) {
  const auto is_plain = [](char c) {
    return llvm::isAlnum(c) || llvm::StringRef("_-./=+").contains(c);
  };
  if (!text.empty() && llvm::all_of(text, is_plain) && text != text.upper()) return text.str();
  std::string quoted = "\"";
  for (const auto [i, c] : llvm::enumerate(text)) {
    if (c == '$' && text.substr(i).starts_with("$<")) {
      quoted += "$<1:$>";
      continue;
    }
    if (llvm::StringRef("\\\"$;").contains(c)) quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

void TextChanges::replace(llvm::StringRef part, std::string with) {
  changes_.insert({{part.data() - text_.data(), !part.empty()}, {part.size(), std::move(with)}});
}

size_t TextChanges::line_start(size_t offset) const {
  constexpr llvm::StringRef byte_order_mark = "\xEF\xBB\xBF";
  const size_t start = text_.rfind('\n', offset) + 1;
  return start == 0 && text_.starts_with(byte_order_mark) ? byte_order_mark.size() : start;
}

void TextChanges::add_line_before(size_t offset, const std::string& line) {
  const llvm::StringRef rest = text_.substr(line_start(offset));
  const llvm::StringRef indentation = text_.slice(line_start(offset), offset);
  replace(rest.take_front(0), indentation.take_while(llvm::isSpace).str() + line + line_end());
}

void TextChanges::add_line_after(size_t offset, const std::string& line) {
  const std::string indentation =
      text_.slice(line_start(offset), offset).take_while(llvm::isSpace).str();
  const size_t end = text_.find('\n', offset);
  if (end == llvm::StringRef::npos)
    replace(text_.take_back(0), line_end() + indentation + line);
  else
    replace(text_.substr(end + 1, 0), indentation + line + line_end());
}

void TextChanges::raise_standard(llvm::StringRef part) {
  for (size_t at; (at = part.find("-std=")) != llvm::StringRef::npos;) {
    part = part.drop_front(at).split('=').second;
    if ((part.consume_front("c++") || part.consume_front("gnu++")) &&
        llvm::is_contained({"98", "03", "0x", "11", "1y", "14"}, part.take_front(2)))
      replace(part.take_front(2), "17");
  }
}

std::string TextChanges::apply() const {
  std::string result;
  size_t done = 0;
  for (const auto& [place, change] : changes_) {
    result += text_.slice(done, place.first);
    result += change.with;
    done = place.first + change.length;
  }
  return result + text_.substr(done).str();
}

}  // namespace kernport
