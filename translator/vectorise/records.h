// Groups the loads and the stores of a block that reach neighbouring elements in each lane.
#pragma once

#include "vectorise/accesses.h"

namespace kernport::vectorise {

// The bytes of a record that is not dense.
inline constexpr unsigned row_bytes = 16;

struct FoundRecord {
  Record record;
  llvm::SmallVector<std::pair<const llvm::Instruction*, unsigned>> members;  // With their fields.
  uint64_t wrapping_bytes;
};

std::vector<FoundRecord> find_records(const ThreadCode& code, const Accesses& accesses,
                                      const llvm::BasicBlock& block);

}  // namespace kernport::vectorise
