#include "vectorise/merging.h"

#include "vectorise/arithmetic.h"
#include "vectorise/primitives.h"

namespace kernport::vectorise {

using namespace llvm;

namespace {

// A value's multiples of threadIdx.x, of blockIdx.x * blockDim.x, and of blockIdx.x alone.
struct Multiples {
  int64_t thread = 0, start = 0, block = 0;
  bool is_small = false;  // It is below 2^31 with merged blocks and without, so it widens exactly.
};

class MergeFinder {
 public:
  std::optional<Merging> run(const ThreadCode& code) {
    for (const BasicBlock* block : code.order)
      for (const Instruction& instruction : *block)
        if (const std::optional<Multiples> found = multiples_of(instruction)) {
          if (!is_global(*found)) parts_[&instruction] = *found;
          sums_.insert(&instruction);
        }
    for (const Value* part : make_first_range(parts_))
      if (!all_of(part->users(), [&](const User* user) {
            return sums_.contains(user) || code.is_end(cast<Instruction>(user)->getParent());
          }))
        return std::nullopt;
    return merging_;
  }

 private:
  bool is_global(const Multiples& value) {
    constexpr int64_t most_threads = 1024;
    if (value.block == 0) return value.thread == value.start;
    if (value.start != 0 || value.thread <= 0 || value.block % value.thread != 0) return false;
    const int64_t width = value.block / value.thread;
    if (merging_.block_width == 0 && width > 0 && width <= most_threads)
      merging_.block_width = width;
    return width == merging_.block_width;
  }

  static bool is_block_width(const Value* value) {
    return index_of(extended_index(*value) ? extended_index(*value) : value) == Index::size_x;
  }

  std::optional<Multiples> multiples_of(const Instruction& instruction) const {
    if (index_of(&instruction) == Index::x) return Multiples{1, 0, 0, true};
    if (index_of(&instruction) == Index::block_x) return Multiples{0, 0, 1, true};
    if (const Value* index = extended_index(instruction); index && parts_.lookup(index).is_small)
      return parts_.lookup(index);
    if (instruction.getOpcode() == Instruction::Mul)
      for (const unsigned side : {0, 1})
        if (const Multiples other = parts_.lookup(instruction.getOperand(1 - side));
            is_block_width(instruction.getOperand(side)) && other.thread == 0 && other.start == 0)
          return Multiples{0, other.block, 0, other.is_small && other.block == 1};
    const SmallVector<Term, 2> terms = terms_of(instruction);
    if (terms.empty()) return std::nullopt;
    Multiples sum;
    for (const Term& term : terms) {
      const Multiples part = parts_.lookup(term.value);
      if (!isInt<24>(term.factor) || !isInt<32>(part.thread) || !isInt<32>(part.start) ||
          !isInt<32>(part.block)) {
        if (parts_.contains(term.value)) return std::nullopt;
        continue;
      }
      sum = {sum.thread + part.thread * term.factor, sum.start + part.start * term.factor,
             sum.block + part.block * term.factor};
    }
    sum.is_small = terms.size() == 1 && index_of(terms[0].value) == Index::block_x &&
                   sum.block > 0 && sum.block <= 1024;
    return sum;
  }

  DenseMap<const Value*, Multiples> parts_;  // The values that merging would change.
  DenseSet<const Value*> sums_;
  Merging merging_;
};

}  // namespace

std::optional<Merging> find_merging(const ThreadCode& code) {
  return code.has_block_state() ? std::nullopt : MergeFinder().run(code);
}

}  // namespace kernport::vectorise
