// How the lanes of a load or store lie in memory.
#pragma once

#include "vectorise/shapes.h"

namespace kernport::vectorise {

struct Access {
  enum class Kind {
    uniform,
    consecutive,
    indexed,  // The address is `base` and `scale` times a 32-bit `index`.
    scattered,
  };
  Kind kind;
  // Of a consecutive one whose index could wrap round from one lane to the next: how many bytes
  // would then lie between them. So it is right for the lanes that take part, in any smaller array.
  uint64_t wrapping_bytes = 0;
  llvm::SmallVector<Term, 2> base;
  const llvm::CastInst* index = nullptr;  // Its extension. Null if the address has a stride.
  int64_t scale = 0;
  // Of an indexed or scattered one: that its lanes will mostly prove to be uniform or consecutive.
  std::optional<Kind> hope;

  Kind usual_kind() const { return hope.value_or(kind); }
};

Access classify(const Shapes& shapes, const llvm::Instruction& access);

// The loops in which a gang goes down a column of global memory. If it lets other gangs take turns
// there, they walk along the rows together.
llvm::SmallVector<const llvm::Loop*> find_turn_loops(const Shapes& shapes);

}  // namespace kernport::vectorise
