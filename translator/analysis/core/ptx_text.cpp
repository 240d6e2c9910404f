#include "analysis/core/ptx_text.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Regex.h>

namespace kernport {

using llvm::SmallVector;
using llvm::StringRef;

namespace {

constexpr StringRef blanks = " \t\r\n";

void blank_comments(std::string& text) {
  const llvm::Regex comment("//[^\n]*|/\\*([^*]|\\*+[^*/])*\\*+/");
  while (comment.match(text)) text = comment.sub(" ", text);
}

// At commas outside brackets, and at the bar between two results.
SmallVector<StringRef> split_operands(StringRef text) {
  SmallVector<StringRef> operands;
  size_t start = 0;
  int depth = 0;
  for (const auto [i, letter] : llvm::enumerate(text)) {
    depth += (letter == '{' || letter == '[') - (letter == '}' || letter == ']');
    if (depth > 0 || (letter != ',' && letter != '|')) continue;
    operands.push_back(text.slice(start, i).trim());
    start = i + (letter == ',');
  }
  if (!text.trim().empty()) operands.push_back(text.substr(start).trim());
  return operands;
}

StringRef take_word(StringRef& text) {
  const StringRef word = text.substr(0, text.find_first_of(" \t\r\n%{["));
  text = text.substr(word.size()).ltrim();
  return word;
}

PtxInstruction read_instruction(StringRef text) {
  PtxInstruction instruction;
  if (text.consume_front("@")) {
    instruction.guard = text.substr(0, text.find_first_of(blanks));
    text = text.substr(instruction.guard.size()).ltrim();
  }
  const char* const start = text.data();
  do take_word(text).split(instruction.words, '.', -1, false);
  while (text.starts_with("."));
  instruction.opcode = StringRef(start, text.data() - start).rtrim();
  if (instruction.words.empty()) instruction.words.push_back(text);
  if (*start == '.') instruction.words[0] = {start, instruction.words[0].size() + 1};
  instruction.operands = split_operands(text);
  return instruction;
}

}  // namespace

std::vector<PtxInstruction> read_ptx(std::string& text) {
  blank_comments(text);
  std::vector<PtxInstruction> instructions;
  for (StringRef rest = text; !(rest = rest.ltrim(" \t\r\n;")).empty();) {
    if (rest.front() == '{' || rest.front() == '}') {
      instructions.push_back({{}, rest.take_front(), {rest.take_front()}});
      rest = rest.drop_front();
      continue;
    }
    const auto [line, others] = rest.split(';');
    instructions.push_back(read_instruction(line));
    rest = others;
  }
  return instructions;
}

}  // namespace kernport
