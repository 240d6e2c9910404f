#include "analysis/core/ptx.h"

namespace kernport {

using namespace clang;

std::string ptx_of(const AsmStmt& statement) {
  const auto* gnu = dyn_cast<GCCAsmStmt>(&statement);
  return gnu ? gnu->getAsmString() : "";
}

Effects effects_of_ptx(const AsmStmt& statement) {
  std::string text = ptx_of(statement);
  Effects effects = Effects::external;
  for (const PtxInstruction& instruction : read_ptx(text)) {
    const auto has_word = [&](std::initializer_list<StringRef> wanted) {
      return llvm::any_of(instruction.words,
                          [&](StringRef word) { return llvm::is_contained(wanted, word); });
    };
    if (has_word({"shfl", "vote", "match", "redux", "activemask", "warp", "mma", "ldmatrix",
                  "stmatrix", "movmatrix"}))
      effects |= Effects::warp;
    else if (has_word({"bar", "barrier"}))
      effects |= Effects::barrier;
    // No other thread may run between a carry's making and its use, as one would after a cut.
    if (has_word({"nanosleep", "cc", "addc", "subc", "madc"})) effects |= Effects::spin;
    if (has_word({"membar", "fence"})) effects |= Effects::fence;
    if (has_word({"atom"}) ||
        (has_word({"ld"}) && has_word({"volatile", "acquire", "relaxed", "cv", "cg"})))
      effects |= Effects::volatile_access;
  }
  return effects;
}

}  // namespace kernport
