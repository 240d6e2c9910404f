#include "derive/derived_text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Process.h>

#include "vectorise/code_lines.h"

namespace kernport {

std::string file_macro(size_t index) {
  return vectorise::file_macro_start.str() + std::to_string(index);
}

std::vector<std::string> file_macro_options(const DerivedUnit& unit) {
  std::vector<std::string> options(unit.files.size());
  for (auto [index, option] : llvm::enumerate(options))
    option = fmt::format("-D{0}=\"{0}\"", file_macro(index));
  return options;
}

std::string string_literal(llvm::StringRef text) {
  std::string literal = "\"";
  llvm::raw_string_ostream(literal).write_escaped(text) << '"';
  return literal;
}

bool DerivedUnit::Refusal::stops(const std::string& backend) const {
  return stopped == Stopped::always || (stopped == Stopped::on_stdpar && backend == "stdpar") ||
         (stopped == Stopped::on_gpu &&
          !llvm::sys::Process::GetEnv("KP_GPU_ARCH").value_or("").empty());
}

namespace {

// A missing header stops a compiler at once, as an #error does not.
std::string guard_of(const FlatUnit::SettledChain& chain) {
  const std::string stop = "#include <this derived text is for other macros>\n";
  std::string text;
  for (const std::string& directive : chain.directives)
    text += directive + '\n' +
            (chain.has_taken_arm && &directive == &chain.directives.back() ? "" : stop);
  const bool ends_in_else =
      llvm::StringRef(chain.directives.back()).drop_front().ltrim().starts_with("else");
  return text + (chain.has_taken_arm && !ends_in_else ? "#else\n" + stop : "") + "#endif\n";
}

}  // namespace

std::string with_lines_and_guards(const std::string& text, llvm::ArrayRef<unsigned> flat_lines,
                                  const FlatUnit& flat) {
  const SourceFile file({}, text, text);
  std::string result, name;
  unsigned number = 0;  // What a compiler takes the next line for; 0 if that is not known.
  llvm::ArrayRef<FlatUnit::SettledChain> chains = flat.chains;
  for (unsigned begin = 0, end, index = 0; begin < text.size(); begin = end, ++index) {
    end = file.next_line_start(begin);
    const llvm::StringRef line = Span{&file, begin, end}.text();
    const size_t origin =
        std::min<size_t>(flat_lines.empty() ? index : flat_lines[index] - 1, flat.lines.size() - 1);
    const bool is_continued = file.splits_token(begin) || file.logical_line_start(begin) != begin;
    if (!is_continued) {
      for (; !chains.empty() && chains.front().line <= origin;
           chains = chains.drop_front(), number = 0)
        result += guard_of(chains.front());
      if (line.trim().empty()) continue;
      const FlatUnit::Line& place = flat.lines[origin];
      const std::string wanted = place.presumed_name.empty() ? file_macro(place.file)
                                                             : string_literal(place.presumed_name);
      if (number == 0 || wanted != name)
        result += fmt::format("#line {} {}\n", place.presumed_number, name = wanted);
      else if (number != place.presumed_number)
        result += fmt::format("#line {}\n", place.presumed_number);
      number = place.presumed_number;
    }
    result += line;
    // A compiler counts the lines of an arm that it skips, and does not read its #line directives.
    const Token* first = file.token_from(begin);
    const Directive* directive =
        first && first->span.begin < end ? file.directive_at(first->span.begin) : nullptr;
    const bool ends_arm =
        directive && (directive->name.starts_with("el") || directive->name == "endif");
    number = ends_arm || number == 0 ? 0 : number + 1;
  }
  return result;
}

std::string text_to_compile(const DerivedUnit& unit,
                            llvm::function_ref<std::string(const fs::path&)> name_of) {
  std::string text;
  for (const auto [index, file] : llvm::enumerate(unit.files))
    text += fmt::format("#define {} {}\n", file_macro(index), string_literal(name_of(file.path)));
  return text + unit.text;
}

std::string text_to_store(const DerivedUnit& unit, const fs::path& source) {
  std::string text = fmt::format("//! kernport derived text {}\n", derived_text_version);
  // The full stop keeps a backslash from continuing the comment.
  for (const DerivedUnit::File& file : unit.files)
    text += fmt::format("//! file {} {} .\n", file.hash,
                        file.path.lexically_relative(source.parent_path()).native());
  for (const std::string& macro : unit.outside_macros)
    text += fmt::format("//! macro {} .\n", macro);
  return text + (unit.text.empty() ? "//! unchanged\n" : "") +
         "// Generated, and never to be edited. A build uses it only for the files and macros "
         "above.\n" +
         unit.text;
}

}  // namespace kernport
