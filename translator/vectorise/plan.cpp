#include "vectorise/plan.h"

#include <llvm/ADT/DepthFirstIterator.h>
#include <llvm/IR/InstIterator.h>

#include "vectorise/cost.h"
#include "vectorise/primitives.h"

namespace kernport::vectorise {

using namespace llvm;

namespace {

constexpr unsigned warp_lanes = 32, narrow_lanes = 8, most_registers = 32;
// The estimates are rough, so a gain must be clear.
constexpr double highest_cost_ratio = 0.7, most_gathers = 0.5;
constexpr uint64_t few_private_bytes = 512, most_private_bytes = 8 << 10;

bool parts_lanes_at_barrier(const Shapes& shapes) {
  return any_of(enumerate(shapes.code.order), [&](const auto& block) {
    return primitive_of_last(*block.value()) == Primitive::barrier &&
           !shapes.divergence().pending[block.index()].empty();
  });
}

// Whether lanes that are left out of a warp operation could go on to one that matches it.
bool may_meet_from_elsewhere(const Shapes& shapes) {
  const auto names_lanes = [](const BasicBlock* block) {
    return any_of(*block, [](const Instruction& one) {
      return is_warp_operation(primitive_of(&one)) && primitive_of(&one) != Primitive::converge;
    });
  };
  for (const auto [block, pending] : zip(shapes.code.order, shapes.divergence().pending))
    if (names_lanes(block) && any_of(pending, [&](unsigned other) {
          return any_of(depth_first(shapes.code.order[other]), names_lanes);
        }))
      return true;
  return false;
}

// Whether a block goes down a column of global memory, with a barrier at each step.
// Blocks that take turns have one count of votes and one dynamic shared memory between them.
bool marches_through_memory(const Shapes& shapes) {
  const ThreadCode& code = shapes.code;
  if (code.has_dynamic_shared || any_of(instructions(code.function), [](auto& one) {
        return primitive_of(&one) == Primitive::vote;
      }))
    return false;
  return any_of(find_column_loops(shapes), [](const Loop* loop) { return has_barrier(*loop); });
}

bool lanes_pay(const ThreadCode& code, const KernelInstance& kernel, const Cost& cost) {
  if (kernel.runs_on_fibers && !code.prints) return true;
  // Block form narrows its loops to the threads that are active, and steps their indices.
  if (code.has_barriers && kernel.has_block_form && cost.gathers > most_gathers) return false;
  // The estimate is the least sure of gathers, and leaves out spills.
  constexpr double gather_margin = 0.2, spill_factor = 1.2;
  const double ratio = cost.vector / std::max(cost.scalar, 1.0) *
                       (cost.registers > most_registers ? spill_factor : 1);
  return ratio + gather_margin * cost.gathers <= highest_cost_ratio;
}

// More vectors at once hide the latency of each, but cost registers and compile time.
unsigned best_width(const Cost& cost, uint64_t private_bytes, bool has_barriers) {
  if (cost.lanes_idle || (cost.gathers > most_gathers && !has_barriers) ||
      private_bytes > few_private_bytes)
    return narrow_lanes;
  // Each pause has a price, which a wider gang shares out.
  if (has_barriers ? cost.size <= 200 && cost.registers <= 8
                   : cost.size <= 120 && cost.registers <= 4)
    return warp_lanes;
  return cost.size <= 400 && cost.registers <= (has_barriers ? 16 : 10) ? warp_lanes / 2
                                                                        : narrow_lanes;
}

}  // namespace

Expected<VectorPlan> plan_vector_form(const ThreadCode& code, const KernelInstance& kernel,
                                      const Axes& axes, bool weighs_cost) {
  uint64_t private_bytes = 0;
  for (const PrivateArray& array : make_second_range(code.arrays)) private_bytes += array.bytes;
  if (private_bytes > most_private_bytes)
    return createStringError("its private arrays are too large");

  VectorPlan plan;
  const std::optional<Merging> merging = find_merging(code);
  plan.merges_blocks = merging.has_value();
  plan.block_width = merging.value_or(Merging()).block_width;
  if (axes.spans_blocks && (!merging || merging->block_width != 1))
    return createStringError("its blocks have one thread in a row");
  const bool is_aligned = code.has_barriers || code.has_warp_operations;
  const Shapes trial(code,
                     {code.has_warp_operations ? warp_lanes : narrow_lanes, true, is_aligned});
  // Block form has shown that the lanes which a warp operation names reach it together.
  if (code.has_warp_operations && !kernel.has_block_form && may_meet_from_elsewhere(trial))
    return createStringError("its lanes may meet from different places");
  const Cost cost = estimate(trial);
  if (weighs_cost && !lanes_pay(code, kernel, cost))
    return createStringError("vector lanes would not pay");

  const auto usual_widths_divide_by = [&](unsigned width) {
    return all_of(axes.usual_sizes, [&](const auto& size) { return size[0] % width == 0; });
  };
  unsigned width =
      code.has_warp_operations ? warp_lanes : best_width(cost, private_bytes, code.has_barriers);
  if (code.has_warp_operations && !usual_widths_divide_by(width))
    return createStringError("the rows of its blocks are not whole warps");
  if (is_aligned || !merging)
    while (width > narrow_lanes && !usual_widths_divide_by(width)) width /= 2;
  const auto shapes_for = [&](std::optional<Shapes>& shapes, unsigned lanes, bool is_whole) {
    shapes.emplace(code, GangKind{lanes, is_whole, is_aligned});
    if (parts_lanes_at_barrier(*shapes)) shapes.reset();
  };
  // A second copy of a long kernel is not worth its compile time.
  constexpr unsigned long_kernel = 600;
  const bool is_always_whole =
      !axes.usual_sizes.empty() && is_aligned && usual_widths_divide_by(width);
  if (!is_always_whole && !code.has_warp_operations) shapes_for(plan.narrow, narrow_lanes, false);
  if (!plan.narrow || (cost.size < long_kernel && (!is_aligned || usual_widths_divide_by(width))))
    shapes_for(plan.wide, width, true);
  if (!plan.wide && !plan.narrow) return createStringError("some threads may pass a barrier by");

  // The shapes of an aligned gang depend on its width.
  const auto doubled = [&](unsigned lanes) {
    return is_aligned || lanes == warp_lanes || private_bytes > few_private_bytes ||
                   (!merging && !usual_widths_divide_by(2 * lanes))
               ? lanes
               : 2 * lanes;
  };
  // Where a gang is a whole row, the compiler settles each test of threadIdx.x.
  if (code.has_barriers && kernel.has_block_form && !plan.narrow && is_always_whole &&
      all_of(axes.usual_sizes, [&](const auto& size) { return size[0] == width; }))
    plan.block_width = width;
  plan.long_wide = doubled(width);
  plan.long_narrow =
      plan.wide || cost.registers > most_registers ? narrow_lanes : doubled(narrow_lanes);
  plan.blocks_take_turns = marches_through_memory(plan.widest());
  plan.takes_turns = code.has_turns || !find_turn_loops(plan.widest()).empty();
  plan.serves_usual_launches =
      (plan.narrow || is_always_whole) && all_of(axes.usual_sizes, [&](const auto& size) {
        return merging ? is_contained({0U, size[0]}, merging->block_width)
                       : size[0] >= narrow_lanes;
      });
  return plan;
}

}  // namespace kernport::vectorise
