// How the lanes of a load or store lie in memory.
#pragma once

#include <deque>

#include "vectorise/shapes.h"

namespace kernport::vectorise {

struct Record;

struct Access {
  enum class Kind {
    uniform,
    consecutive,
    strided,
    indexed,  // The address is `base` and `scale` times a 32-bit `index`.
    scattered,
  };
  Kind kind;
  // If what is said here fails where a 32-bit index wraps round: how large an allocation must be
  // to have elements on both sides of the wrap.
  uint64_t wrapping_bytes = 0;
  int64_t stride = 0;  // In bytes.
  llvm::SmallVector<Term, 2> base;
  const llvm::CastInst* index = nullptr;  // Its extension.
  int64_t scale = 0;
  // Of an indexed or scattered one: that its lanes will mostly prove to be uniform or consecutive.
  std::optional<Kind> hope;
  const Record* record = nullptr;
  unsigned field = 0;

  Kind usual_kind() const { return hope.value_or(kind); }
};

// Accesses in one block to neighbouring elements of one size, which a gang makes all at once.
struct Record {
  const llvm::Instruction* carrier;                    // The first load, or the last store.
  llvm::SmallVector<const llvm::Instruction*> fields;  // Null where none is accessed.
  bool is_dense;  // One lane's follows the other's. Otherwise it has 16 bytes, anywhere.
};

class Accesses {
 public:
  explicit Accesses(const Shapes& shapes);
  Accesses(const Accesses&) = delete;

  // For a load, a store or an atomic function.
  const Access& operator[](const llvm::Instruction& access) const { return all_.at(&access); }
  // The least `wrapping_bytes`, or else 0.
  uint64_t allocation_limit() const;

 private:
  llvm::DenseMap<const llvm::Instruction*, Access> all_;
  std::deque<Record> records_;
};

// The `wrapping_bytes` of an index that is multiplied by this, less a margin for short distances.
inline uint64_t wrapping_bytes_for(int64_t scale) { return llvm::AbsoluteValue(scale) * 3 << 30; }

// The lower of two limits, of which 0 means none.
inline uint64_t least_limit(uint64_t one, uint64_t other) {
  return std::min(one - 1, other - 1) + 1;
}

// Whether it is an atomic addition to global memory, at one address for all lanes.
bool is_added_together(const Shapes& shapes, const llvm::Instruction& instruction);

// By how many bytes the address moves in each round of the loop.
Slope step_in(const llvm::Loop& loop, const llvm::Value& address);

// The loops in which a gang goes down a column of global memory.
llvm::SmallVector<const llvm::Loop*> find_column_loops(const Shapes& shapes);
// Those with no barrier. If a gang lets others take turns there, they walk along the rows together.
llvm::SmallVector<const llvm::Loop*> find_turn_loops(const Shapes& shapes);

}  // namespace kernport::vectorise
