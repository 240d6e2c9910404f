#include "output/build_files/port_cmake.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace kernport {
namespace {

using llvm::StringRef;

struct CMakeCommand {
  StringRef name;
  std::vector<StringRef> arguments;
  size_t begin, end;
  size_t block_begin;  // Of the outermost if(), macro() or loop around it, or its own begin.

  bool is(StringRef wanted) const { return name.equals_insensitive(wanted); }
  StringRef first() const { return arguments.empty() ? "" : arguments[0].trim('"'); }
};

// The length of the [=[ ... ]=] that starts the text, or 0.
size_t bracket_length(StringRef text) {
  if (!text.starts_with('[')) return 0;
  const StringRef fence = text.drop_front().take_while([](char c) { return c == '='; });
  if (!text.drop_front(fence.size() + 1).starts_with('[')) return 0;
  const size_t close = text.find((']' + fence.str() + ']'));
  return close == StringRef::npos ? text.size() : close + fence.size() + 2;
}

size_t token_length(StringRef text) {
  if (text[0] == '(' || text[0] == ')') return 1;
  if (const size_t length = bracket_length(text)) return length;
  if (text[0] == '#') {
    const size_t length = bracket_length(text.drop_front());
    return length > 0 ? length + 1 : std::min(text.find('\n'), text.size());
  }
  bool is_quoted = false;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\')
      ++i;
    else if (text[i] == '"')
      is_quoted = !is_quoted;
    else if (!is_quoted && (llvm::isSpace(text[i]) || StringRef("()#").contains(text[i])))
      return i;
  }
  return text.size();
}

std::vector<CMakeCommand> parse_commands(StringRef text) {
  std::vector<CMakeCommand> commands;
  int parentheses = 0, blocks = 0;
  StringRef rest = text;
  rest.consume_front("\xEF\xBB\xBF");
  while (!(rest = rest.ltrim()).empty()) {
    const StringRef token = rest.take_front(token_length(rest));
    const size_t offset = text.size() - rest.size();
    rest = rest.drop_front(token.size());
    if (token[0] == '#') continue;
    if (token == "(") {
      ++parentheses;
    } else if (token == ")") {
      if (parentheses == 1 && !commands.empty()) commands.back().end = offset;
      parentheses = std::max(parentheses - 1, 0);
    } else if (parentheses > 0) {
      if (!commands.empty()) commands.back().arguments.push_back(token);
    } else {
      commands.push_back(
          {token, {}, offset, offset, blocks > 0 ? commands.back().block_begin : offset});
      for (const std::string block : {"if", "foreach", "while", "function", "macro", "block"})
        blocks += commands.back().is(block) - commands.back().is("end" + block);
    }
  }
  return commands;
}

bool finds_toolkit(const CMakeCommand& command) {
  if (command.is("include"))
    return command.first() == "FindCUDA" || command.first() == "FindCUDAToolkit";
  return command.is("find_package") &&
         (command.first() == "CUDA" || command.first() == "CUDAToolkit");
}

void load_runtime(llvm::ArrayRef<CMakeCommand> commands, const BuildFileContext& context,
                  TextChanges& changes) {
  const BuildTemplates& templates = context.templates;
  const std::string load = templates.spell(
      "load", {{"file", cmake_argument(templates.spell("file", {{"runtime", context.runtime}}))}});
  const std::string names = libraries_for_c(context.optional_libraries);
  std::string link = templates.spell(context.has_shared_libraries ? "link-shared" : "link");
  if (!names.empty())
    link = templates.spell(context.has_shared_libraries ? "link-shared-for-c" : "link-for-c",
                           {{"names", names}});

  const auto is_project = [](const CMakeCommand& command) { return command.is("project"); };
  if (llvm::none_of(commands, is_project)) {
    const auto* first = llvm::find_if(
        commands, [](const CMakeCommand& c) { return !c.is("cmake_minimum_required"); });
    if (!context.is_outermost || first == commands.end()) return;
    changes.add_line_before(first->begin, load);
    changes.add_line_before(first->begin, link);
    if (context.uses_torch) changes.add_line_before(first->begin, templates.spell("torch"));
    return;
  }
  const auto* first = llvm::find_if(commands, [&](const CMakeCommand& command) {
    return is_project(command) || finds_toolkit(command) || command.is("check_language");
  });
  changes.add_line_before(first->block_begin, load);
  for (const CMakeCommand& command : llvm::make_filter_range(commands, is_project)) {
    changes.add_line_after(command.end, link);
    if (context.uses_torch) changes.add_line_after(command.end, templates.spell("torch"));
  }
}

}  // namespace

std::string port_cmake(StringRef text, bool is_cmake_lists, const BuildFileContext& context) {
  const std::vector<CMakeCommand> commands = parse_commands(text);
  TextChanges changes(text);
  const std::string prefix = context.templates.spell("command-prefix");
  const bool is_ported = llvm::any_of(
      commands, [&](const CMakeCommand& command) { return command.name.starts_with(prefix); });
  if (is_cmake_lists && !is_ported && context.builds_translated_code)
    load_runtime(commands, context, changes);

  for (const CMakeCommand& command : commands) {
    if (finds_toolkit(command)) {
      changes.replace(command.name, context.templates.spell("find"));
      if (command.is("include")) changes.replace(command.first().take_front(4), "");
    }
    if (context.host_files_need_cxx17)
      for (const StringRef argument : command.arguments) changes.raise_standard(argument);
  }
  return changes.apply();
}

bool adds_shared_library(StringRef text) {
  return llvm::any_of(parse_commands(text), [](const CMakeCommand& command) {
    return command.name.ends_with_insensitive("add_library") &&
           !llvm::is_contained(command.arguments, "IMPORTED") &&
           (llvm::is_contained(command.arguments, "SHARED") ||
            llvm::is_contained(command.arguments, "MODULE"));
  });
}

}  // namespace kernport
