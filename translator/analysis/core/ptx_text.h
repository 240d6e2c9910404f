// Reads the text of inline PTX. What each instruction becomes is in the rules.
#pragma once

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace kernport {

// `@!p ld.global.u32 %0, [%1];` has the guard "!p", the words ld, global and u32, and two operands.
// A brace is an instruction of one word, and a directive's first word keeps its dot.
struct PtxInstruction {
  llvm::StringRef guard, opcode;
  llvm::SmallVector<llvm::StringRef> words, operands;
};

// The result points into `text`, which loses its comments.
std::vector<PtxInstruction> read_ptx(std::string& text);

}  // namespace kernport
