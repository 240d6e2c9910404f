#include "output/build_files/port_makefile.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "project/makefile.h"

#include "project/runtime_data.h"

namespace kernport {
namespace {

using llvm::StringRef;

constexpr StringRef word_ends = " \t\r\n\\\"'`;&|,()=@";

// The part of the line that can hold a command: not a comment, a variable's name or a target.
StringRef command_part(const MakeLine& line, bool in_rule) {
  const StringRef text = line.without_comment();
  if (line.starts_with_tab() && in_rule) return text;
  const auto [keyword, rest] = llvm::getToken(text, " \t(");
  if (keyword == "ifeq" || keyword == "ifneq") return rest;
  const size_t at = find_outside_references(text, "=;");
  return at != StringRef::npos ? text.drop_front(at + 1) : line.starts_with_tab() ? text : "";
}

bool starts_rule(const MakeLine& line) {
  const StringRef text = line.without_comment();
  const size_t at = find_outside_references(text, ":=");
  return at != StringRef::npos && !text.drop_front(at).ltrim(':').starts_with('=');
}

class Porter {
 public:
  Porter(const BuildFileContext& context, TextChanges& changes)
      : templates_(context.templates), optional_(context.optional_libraries), changes_(changes) {}

  void port_words(StringRef text) {
    StringRef libraries;  // Neighbours in the list become one variable.
    const auto flush = [&] {
      if (!libraries.empty()) changes_.replace(libraries, templates_.spell("libraries"));
      libraries = {};
    };
    while (!text.empty()) {
      const StringRef word = text.take_front(find_outside_references(text, word_ends));
      const bool is_spaced = text.drop_front(word.size()).starts_with(' ');
      text = text.substr(word.size() + 1);
      if ((word.starts_with("-l") && is_replaced_by_core(word.drop_front(2)))) {
        const char* begin = libraries.empty() ? word.begin() : libraries.begin();
        libraries = StringRef(begin, word.end() - begin);
        if (is_spaced) continue;
      } else if (word.starts_with("-l") && replacement_of(word.drop_front(2), optional_)) {
        changes_.replace(word,
                         templates_.spell("optional-library", {{"name", word.substr(2).str()}}));
      } else if (word == "nvcc" || (word.ends_with("/nvcc") && !word.starts_with('-'))) {
        changes_.replace(word, templates_.spell("compiler"));
      } else {
        port_function_operands(word);
      }
      flush();
    }
    flush();
  }

 private:
  // As in $(shell which nvcc). A reference with no space in it is a variable's name.
  void port_function_operands(StringRef word) {
    for (size_t at; (at = std::min(word.find("$("), word.find("${"))) != StringRef::npos;) {
      word = word.drop_front(at + 2);
      const StringRef reference = word.take_front(find_outside_references(word, ")}"));
      port_words(reference.substr(find_outside_references(reference, " ")));
      word = word.drop_front(reference.size());
    }
  }

  const BuildTemplates& templates_;
  llvm::ArrayRef<OptionalLibrary> optional_;
  TextChanges& changes_;
};

// The runtime's folder as one word of an include line.
std::string escaped(StringRef path) {
  std::string text;
  for (const char c : path) {
    if (c == ' ' || c == '#') text += '\\';
    text += c == '$' ? "$$" : std::string(1, c);
  }
  return text;
}

}  // namespace

std::string port_makefile(StringRef text, const BuildFileContext& context) {
  const BuildTemplates& templates = context.templates;
  if (text.contains(templates.spell("mark"))) return text.str();
  const std::vector<MakeLine> lines = make_lines(text);
  TextChanges changes(text);
  Porter porter(context, changes);
  bool in_rule = false;
  for (const MakeLine& line : lines) {
    const StringRef part = command_part(line, in_rule);
    porter.port_words(part);
    if (context.host_files_need_cxx17) changes.raise_standard(part);
    if (!line.starts_with_tab() &&
        find_outside_references(line.without_comment(), ":=") != StringRef::npos)
      in_rule = starts_rule(line);
  }
  // Even with no nvcc in it, the outermost file tells the host compiler where the headers are.
  if (changes.empty() && !(context.is_outermost && context.builds_translated_code))
    return text.str();

  // The line goes below a licence or title, and above a comment on the first statement.
  size_t place = 0;
  for (const MakeLine& line : lines) {
    if (!line.without_comment().trim().empty()) break;
    if (line.text.trim().empty()) place = line.offset + line.text.size() + 1;
  }
  if (const std::string names = libraries_for_c(context.optional_libraries); !names.empty())
    changes.add_line_before(std::min(place, text.size()),
                            templates.spell("for-c", {{"names", names}}));
  changes.add_line_before(std::min(place, text.size()),
                          templates.spell("load", {{"runtime", escaped(context.runtime)}}));
  return changes.apply();
}

}  // namespace kernport
