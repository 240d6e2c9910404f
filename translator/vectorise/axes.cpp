#include "vectorise/axes.h"

#include <llvm/IR/InstIterator.h>

#include "vectorise/cost.h"
#include "vectorise/legalise.h"
#include "vectorise/merging.h"

namespace kernport::vectorise {

using namespace llvm;

namespace {

bool reads(const Function& function, Index index) {
  return any_of(instructions(function),
                [&](const Instruction& one) { return index_of(&one) == index; });
}

bool knows_its_lane(const Function& function) {
  return any_of(instructions(function), [](const Instruction& one) {
    return primitive_of(&one) == Primitive::lane || is_warp_operation(primitive_of(&one));
  });
}

void swap_indices(Function& function) {
  for (Instruction& call : instructions(function))
    if (const std::optional<Index> index = index_of(&call)) {
      const int number = to_underlying(*index), axis = number % 3;
      if (axis != 2)
        call.setOperand(0, ConstantInt::get(call.getOperand(0)->getType(), number + 1 - 2 * axis));
    }
}

// The sums of blockIdx.x and threadIdx.x, each in the place of the first alone.
SmallVector<Instruction*> span_blocks(Function& function) {
  SmallVector<Instruction*> sums;
  for (Instruction* block : all_instructions(function)) {
    if (index_of(block) != Index::block_x) continue;
    Instruction* thread = block->clone();
    thread->setOperand(0,
                       ConstantInt::get(block->getOperand(0)->getType(), to_underlying(Index::x)));
    thread->insertAfter(block);
    Instruction* sum = sums.emplace_back(
        BinaryOperator::CreateAdd(thread, thread, "", std::next(thread->getIterator())));
    block->replaceAllUsesWith(sum);
    sum->setOperand(0, block);
  }
  return sums;
}

void undo_spanning(ArrayRef<Instruction*> sums) {
  for (Instruction* sum : sums) {
    auto* thread = cast<Instruction>(sum->getOperand(1));
    sum->replaceAllUsesWith(sum->getOperand(0));
    sum->eraseFromParent();
    thread->eraseFromParent();
  }
}

bool should_span(Function& function, const SizeSet& sizes) {
  return !reads(function, Index::x) && !reads(function, Index::size_x) &&
         reads(function, Index::block_x) &&
         all_of(sizes, [](const auto& size) { return size[0] == 1; }) &&
         !ThreadCode(function).has_block_state();
}

Cost cost_of(Function& function, const SizeSet& sizes) {
  const SmallVector<Instruction*> sums =
      should_span(function, sizes) ? span_blocks(function) : SmallVector<Instruction*>();
  const ThreadCode code(function);
  const Cost cost = estimate(Shapes(code, {8, true, code.has_barriers}));
  undo_spanning(sums);
  return cost;
}

// Lanes along y must pay clearly, and there must be enough of them.
bool swap_if_better(Function& function, SizeSet& sizes) {
  constexpr double least_gathers = 0.25, highest_cost_ratio = 0.7;
  constexpr unsigned fewest_lanes = 8;
  if (!reads(function, Index::y) && !reads(function, Index::block_y)) return false;
  const Cost along_x = cost_of(function, sizes);
  if (along_x.gathers < least_gathers) return false;
  SizeSet swapped;
  for (const auto& size : sizes) swapped.insert({size[1], size[0], size[2]});
  swap_indices(function);
  const bool has_lanes =
      should_span(function, swapped) ||
      (reads(function, Index::x) &&
       ((!swapped.empty() &&
         all_of(swapped, [](const auto& size) { return size[0] >= fewest_lanes; })) ||
        find_merging(ThreadCode(function)).has_value()));
  const bool is_better =
      has_lanes && cost_of(function, swapped).vector < highest_cost_ratio * along_x.vector;
  if (is_better)
    sizes = swapped;
  else
    swap_indices(function);
  return is_better;
}

bool has_effect_for_each_thread(const Instruction& instruction) {
  return instruction.isVolatile() || instruction.isAtomic() ||
         primitive_of(&instruction) == Primitive::vote || is_opaque_call(instruction);
}

}  // namespace

Axes choose_axes(Function& function, const KernelInstance& kernel) {
  Axes axes{.usual_sizes = kernel.usual_sizes};
  if (knows_its_lane(function)) return axes;
  axes.are_swapped = swap_if_better(function, axes.usual_sizes);
  axes.spans_blocks = should_span(function, axes.usual_sizes);
  if (axes.spans_blocks) span_blocks(function);
  axes.ignores_rows = !reads(function, Index::y) && !reads(function, Index::z) &&
                      none_of(instructions(function), has_effect_for_each_thread);
  return axes;
}

}  // namespace kernport::vectorise
