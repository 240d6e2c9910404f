#include "vectorise/plan.h"

#include "vectorise/cost.h"
#include "vectorise/primitives.h"

namespace kernport::vectorise {

using namespace llvm;

namespace {

constexpr unsigned warp_lanes = 32, narrow_lanes = 8;
// The estimates are rough, so a gain must be clear.
constexpr double highest_cost_ratio = 0.7;
constexpr uint64_t most_private_bytes = 8 << 10;

bool parts_lanes_at_barrier(const Shapes& shapes) {
  return any_of(enumerate(shapes.code.order), [&](const auto& block) {
    return primitive_of_last(*block.value()) == Primitive::barrier &&
           !shapes.divergence().pending[block.index()].empty();
  });
}

// More vectors at once hide the latency of each, but cost registers and compile time.
unsigned best_width(const Cost& cost, uint64_t private_bytes, bool has_barriers) {
  if (cost.lanes_idle || (cost.mostly_gathers && !has_barriers) || private_bytes > 512)
    return narrow_lanes;
  if (cost.size <= 120 && cost.registers <= 4) return warp_lanes;
  return cost.size <= 400 && cost.registers <= (has_barriers ? 16 : 10) ? warp_lanes / 2
                                                                        : narrow_lanes;
}

}  // namespace

Expected<VectorPlan> plan_vector_form(const ThreadCode& code, const KernelInstance& kernel,
                                      bool weighs_cost) {
  uint64_t private_bytes = 0;
  for (const PrivateArray& array : make_second_range(code.arrays)) private_bytes += array.bytes;
  if (private_bytes > most_private_bytes)
    return createStringError("its private arrays are too large");
  // Block form has shown that the lanes which a warp operation names reach it together.
  if (code.has_warp_operations && !kernel.has_block_form)
    return createStringError("its lanes may meet from different places");

  VectorPlan plan;
  if (!code.has_barriers && !code.has_static_shared && !code.has_dynamic_shared)
    plan.merging = find_merging(code);
  const bool is_aligned = code.has_barriers || code.has_warp_operations;
  const Shapes trial(code,
                     {code.has_warp_operations ? warp_lanes : narrow_lanes, true, is_aligned});
  const Cost cost = estimate(trial);
  if (weighs_cost && cost.vector > highest_cost_ratio * cost.scalar &&
      (!kernel.runs_on_fibers || code.prints))
    return createStringError("vector lanes would not pay");

  const auto usual_widths_divide_by = [&](unsigned width) {
    return all_of(kernel.usual_sizes, [&](const auto& size) { return size[0] % width == 0; });
  };
  unsigned width =
      code.has_warp_operations ? warp_lanes : best_width(cost, private_bytes, code.has_barriers);
  if (code.has_warp_operations && !usual_widths_divide_by(width))
    return createStringError("the rows of its blocks are not whole warps");
  if (is_aligned || !plan.merging)
    while (width > narrow_lanes && !usual_widths_divide_by(width)) width /= 2;
  const auto shapes_for = [&](std::optional<Shapes>& shapes, unsigned lanes, bool is_whole) {
    shapes.emplace(code, GangKind{lanes, is_whole, is_aligned});
    if (parts_lanes_at_barrier(*shapes)) shapes.reset();
  };
  // A second copy of a long kernel is not worth its compile time.
  constexpr unsigned long_kernel = 600;
  const bool is_always_whole =
      !kernel.usual_sizes.empty() && is_aligned && usual_widths_divide_by(width);
  if (!is_always_whole && !code.has_warp_operations) shapes_for(plan.narrow, narrow_lanes, false);
  if (!plan.narrow || (cost.size < long_kernel && (!is_aligned || usual_widths_divide_by(width))))
    shapes_for(plan.wide, width, true);
  if (!plan.wide && !plan.narrow) return createStringError("some threads may pass a barrier by");

  plan.takes_turns = code.has_turns || !find_turn_loops(plan.widest()).empty();
  plan.serves_usual_launches =
      (plan.narrow || is_always_whole) && all_of(kernel.usual_sizes, [&](const auto& size) {
        return plan.merging ? is_contained({0U, size[0]}, plan.merging->block_width)
                            : size[0] >= narrow_lanes;
      });
  return plan;
}

}  // namespace kernport::vectorise
