// The input is the string of an asm statement.
#include "analysis/core/ptx_text.h"
#include "target.h"

namespace kernport {

void test_input(llvm::StringRef input) {
  std::string text = input.str();
  const std::vector<PtxInstruction> instructions = read_ptx(text);
  const llvm::StringRef all = text;
  expect(input.contains('/') || all == input, "only comments are removed");
  expect(instructions.empty() == all.trim(" \t\r\n;").empty(), "no instruction is passed over");

  const auto check = [&](llvm::StringRef part) {
    expect(part.empty() || (all.begin() <= part.begin() && part.end() <= all.end()),
           "each part lies in the text");
    expect(!part.contains(';'), "no part reaches into the next instruction");
  };
  for (const PtxInstruction& instruction : instructions) {
    expect(!instruction.words.empty(), "an instruction has a first word");
    check(instruction.guard);
    check(instruction.opcode);
    for (const llvm::StringRef word : instruction.words) check(word);
    for (const llvm::StringRef operand : instruction.operands) check(operand);
  }
}

}  // namespace kernport
