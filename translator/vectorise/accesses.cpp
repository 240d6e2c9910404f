#include "vectorise/accesses.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>

#include "vectorise/primitives.h"
#include "vectorise/records.h"

namespace kernport::vectorise {

using namespace llvm;

namespace {

// Adds the value to the base or makes it the index. False if it is neither.
bool take_apart(const Shapes& shapes, Term term, Access& access, int depth) {
  if (shapes[term.value].is_uniform()) {
    access.base.push_back(term);
    return true;
  }
  if (isa<SExtInst, ZExtInst>(term.value) &&
      bits_of(*cast<CastInst>(term.value)->getOperand(0)) <= 32) {
    access.scale = term.factor;
    return !std::exchange(access.index, cast<CastInst>(term.value));
  }
  const SmallVector<Term, 2> terms = terms_of(*term.value);
  return depth > 0 && !terms.empty() &&
         cast<Instruction>(term.value)->getOpcode() != Instruction::Xor &&
         all_of(terms, [&](Term inner) {
           return take_apart(shapes, {inner.value, wrapped_product(inner.factor, term.factor)},
                             access, depth - 1);
         });
}

bool is_only_stepped(const Shapes& shapes, const PHINode& phi, const Loop& loop) {
  const SmallVector<Term, 2> terms = terms_of(*phi.getIncomingValueForBlock(loop.getLoopLatch()));
  return terms.size() == 2 && all_of(terms, [&](Term term) {
           return term.value == &phi ? term.factor == 1 : shapes[term.value].is_uniform();
         });
}

// The stride that a value has away from the edges and multiples where it jumps.
Slope usual_stride(const Shapes& shapes, const Value& value, int& budget) {
  return slope_of(value, [&](const Value& part) -> Slope {
    const auto* instruction = dyn_cast<Instruction>(&part);
    if (!shapes[&part].is_varying() || --budget < 0) return shapes[&part].stride;
    const auto of = [&](unsigned operand) {
      return usual_stride(shapes, *instruction->getOperand(operand), budget);
    };
    if (isa<MinMaxIntrinsic, SelectInst>(part) ||
        (isa<PHINode>(part) && instruction->getNumOperands() == 2)) {
      const unsigned first = isa<SelectInst>(part);
      if (const Loop* loop = shapes.code.loops.getLoopFor(instruction->getParent());
          isa<PHINode>(part) && shapes.code.loops.isLoopHeader(instruction->getParent()))
        return is_only_stepped(shapes, cast<PHINode>(part), *loop)
                   ? of(loop->contains(cast<PHINode>(part).getIncomingBlock(0)))
                   : Slope();
      const Slope one = of(first), other = of(first + 1);
      return !one || !other ? Slope()
             : one == other ? (one == 0 ? Slope() : one)
             : one == 0     ? other
             : other == 0   ? one
                            : Slope();
    }
    // As in a butterfly, where the partner is mostly further away than the gang is wide.
    if (instruction->getOpcode() == Instruction::Xor && terms_of(part).empty())
      for (const unsigned side : {0, 1})
        if (!isa<Constant>(instruction->getOperand(side)) &&
            shapes[instruction->getOperand(side)].is_uniform())
          return of(1 - side);
    const std::optional<Division> division = as_division(*instruction);
    const std::optional<BitDivision> by_bits = as_bit_division(*instruction);
    if (division || by_bits) {
      const auto* divisor = dyn_cast<ConstantInt>(instruction->getOperand(1));
      const Slope stride = of(0);
      if (!stride || !shapes[instruction->getOperand(1)].is_uniform() ||
          (stride != 0 && divisor &&
           (by_bits ? by_bits->power < Log2_32(shapes.kind.width)
                    : divisor->getValue().ult(shapes.kind.width))))
        return std::nullopt;
      return (by_bits ? by_bits->result == BitDivision::remainder : division->is_remainder) ? stride
                                                                                            : 0;
    }
    if (isa<LoadInst>(part) && !shapes.code.interleaved_array(*instruction))
      return of(0) == 0 ? 0 : Slope();
    if (instruction->getOpcode() == Instruction::Mul && terms_of(part).empty())
      return of(0) == 0 && of(1) == 0 ? 0 : Slope();
    return std::nullopt;
  });
}

Access classify(const Shapes& shapes, const Instruction& access, const Value& address) {
  const LaneShape shape = shapes[&address];
  if (shapes.code.interleaved_array(access))
    return {shape.is_uniform() ? Access::Kind::consecutive : Access::Kind::indexed};
  if (shape.is_uniform()) return {Access::Kind::uniform};
  const int64_t bytes = accessed_bytes(access);
  Access indexed{Access::Kind::indexed};
  constexpr int most_depth = 8;
  const bool has_index = take_apart(shapes, {&address, 1}, indexed, most_depth) && indexed.index;
  if (const Slope stride =
          slope_of(address, [&](const Value& value) { return shapes[&value].stride; });
      stride && stride != 0 && isInt<24>(*stride))
    return {stride == bytes ? Access::Kind::consecutive : Access::Kind::strided,
            shape.is_linear() ? 0 : wrapping_bytes_for(has_index ? indexed.scale : 1), *stride};
  Access spread = has_index && isInt<24>(indexed.scale) && indexed.scale > 0
                      ? indexed
                      : Access{.kind = Access::Kind::scattered, .scale = 1};
  int most_guesses = 32;
  const Slope usual = usual_stride(shapes, address, most_guesses);
  if (usual == 0 && isa<LoadInst>(access)) spread.hope = Access::Kind::uniform;
  if (usual == bytes && bytes % spread.scale == 0) {
    spread.hope = Access::Kind::consecutive;
    spread.wrapping_bytes = spread.index ? wrapping_bytes_for(spread.scale) : 0;
  }
  return spread;
}

}  // namespace

Accesses::Accesses(const Shapes& shapes) {
  for (const BasicBlock* block : shapes.code.order) {
    for (const Instruction& instruction : *block)
      if (const Value* address = address_of(instruction))
        all_[&instruction] = classify(shapes, instruction, *address);
    for (const FoundRecord& found : find_records(shapes.code, *this, *block)) {
      const Record& record = records_.emplace_back(found.record);
      for (const auto [member, field] : found.members) {
        Access& access = all_[member];
        std::tie(access.record, access.field) = std::pair(&record, field);
        access.wrapping_bytes = least_limit(access.wrapping_bytes, found.wrapping_bytes);
      }
    }
  }
}

uint64_t Accesses::allocation_limit() const {
  uint64_t limit = 0;
  for (const Access& access : make_second_range(all_))
    limit = least_limit(limit, access.wrapping_bytes);
  return limit;
}

bool is_added_together(const Shapes& shapes, const Instruction& instruction) {
  return atomic_of(&instruction) == "atomic_add" && shapes[address_of(instruction)].is_uniform() &&
         !is_in_shared_memory(address_of(instruction));
}

Slope step_in(const Loop& loop, const Value& address) {
  return slope_of(address, [&](const Value& value) -> Slope {
    if (loop.isLoopInvariant(&value)) return 0;
    const auto* phi = dyn_cast<PHINode>(&value);
    if (!phi || phi->getParent() != loop.getHeader()) return std::nullopt;
    const SmallVector<Term, 2> terms =
        terms_of(*phi->getIncomingValueForBlock(loop.getLoopLatch()));
    if (terms.size() != 2 || terms[0].value != phi || !isa<ConstantInt>(terms[1].value))
      return std::nullopt;
    return wrapped_product(cast<ConstantInt>(terms[1].value)->getSExtValue(), terms[1].factor);
  });
}

SmallVector<const Loop*> find_column_loops(const Shapes& shapes) {
  // Within this distance, one round uses the cache lines of the last.
  constexpr uint64_t near_bytes = 256;
  const ThreadCode& code = shapes.code;
  const Accesses accesses(shapes);
  SmallVector<const Loop*> found;
  for (const BasicBlock* block : code.order)
    for (const Instruction& access : *block) {
      const Value* address = getLoadStorePointerOperand(&access);
      if (!address || isa<AllocaInst>(getUnderlyingObject(address)) ||
          is_in_shared_memory(address) ||
          accesses[access].usual_kind() != Access::Kind::consecutive)
        continue;
      const Loop* loop = code.loops.getLoopFor(block);
      while (loop && AbsoluteValue(step_in(*loop, *address).value_or(INT_MAX)) <= near_bytes)
        loop = loop->getParentLoop();
      if (loop && !is_contained(found, loop)) found.push_back(loop);
    }
  return found;
}

SmallVector<const Loop*> find_turn_loops(const Shapes& shapes) {
  SmallVector<const Loop*> loops = find_column_loops(shapes);
  erase_if(loops, [](const Loop* loop) { return has_barrier(*loop); });
  return loops;
}

}  // namespace kernport::vectorise
