#include "vectorise/vector_forms.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include "vectorise/inlining.h"
#include "vectorise/plan.h"
#include "vectorise/run_length.h"

namespace kernport::vectorise {

using namespace llvm;
using fmt::format;

namespace {

std::string spell_arguments(const std::set<int64_t>& offsets) {
  return join(
      map_range(offsets, [](int64_t one) { return format("launch.argument<u64>({})", one); }),
      ", ");
}

CodeLines write_members(const VectorPlan& plan, const KernelInstance& kernel, const Axes& axes,
                        const Origins& origins) {
  const ThreadCode& code = plan.widest().code;
  Statics statics;
  CodeLines functions;
  const auto add_function = [&](const std::string& head, const CodeLines& body, StringRef end) {
    functions.add("static KP_DETAIL_GANG " + head, origins.kernel_line);
    functions.add(body);
    functions.add(end, origins.kernel_line);
  };
  const std::string place = format("Launch<{}>& launch, const Gang& gang", kernel.closure_bytes);
  if (const CodeLines body = write_run_length(plan.widest(), statics, origins); !body.text.empty())
    add_function(format("u32 run_length(const {}, u32 length) {{", place), body,
                 "  return length; }");
  if (!code.tallies.additions.empty())
    add_function(
        format("bool may_tally(const Launch<{}>& launch) {{", kernel.closure_bytes), {},
        format("  return are_apart({{{}}}, {{{}}}); }}", spell_arguments(code.tallies.updated),
               spell_arguments(code.tallies.others)));
  uint64_t limit = 0;
  for (const auto& [shapes, name, type, long_width] :
       {std::tuple(&plan.wide, "wide", "Wide", plan.long_wide),
        std::tuple(&plan.narrow, "narrow", "Narrow", plan.long_narrow)}) {
    if (!*shapes) continue;
    const GangFunction function = write_gang_function(**shapes, plan.takes_turns, statics, origins);
    const std::string lanes = format("constexpr int N = {};", name);
    functions.add(
        format("static constexpr u32 {} = by_registers({}, {}); struct {}Frame {{ static {}{} }};",
               name, (*shapes)->kind.width, long_width, type, lanes, function.frame),
        origins.kernel_line);
    add_function(
        format("int run_{}({}, {}Frame& frame, int resume) {{ {}", name, place, type, lanes),
        function.body, "}");
    limit = least_limit(limit, function.allocation_limit);
  }

  CodeLines members;
  members.add(
      format("static constexpr bool is_aligned = {}, has_barriers = {}, takes_turns = {}, "
             "merges_blocks = {}, uses_dynamic_shared = {}, swaps_axes = {}, ignores_rows "
             "= {}, blocks_take_turns = {}; "
             "static constexpr u64 closure_bytes = {}, block_width = {}, "
             "shared_bytes = "
             "{}, allocation_limit = {:#x};",
             plan.widest().kind.is_aligned, code.has_barriers, plan.takes_turns, plan.merges_blocks,
             code.has_dynamic_shared, axes.are_swapped, axes.ignores_rows, plan.blocks_take_turns,
             kernel.closure_bytes, plan.block_width, statics.shared_bytes(), limit),
      origins.kernel_line);
  for (const std::string& table : statics.tables()) members.add(table, origins.kernel_line);
  members.add(functions);
  return members;
}

Error fill(VectorForm& form, const Origins& origins, const KernelInstance& kernel, Inliner& inliner,
           bool weighs_cost) {
  if (kernel.is_one_of_many) return createStringError("it has too many instantiations");
  if (kernel.closure.type.empty())
    return createStringError("its type or an argument's has no global name");
  Expected<ThreadFunction> function = inliner.thread_function(kernel);
  if (!function) return function.takeError();
  const ThreadCode code(*function->function);
  Expected<VectorPlan> plan = plan_vector_form(code, kernel, function->axes, weighs_cost);
  if (!plan) return plan.takeError();
  form.members = write_members(*plan, kernel, function->axes, origins);
  form.lanes = plan->widest().kind.width;
  form.serves_usual_launches = plan->serves_usual_launches;
  return Error::success();
}

}  // namespace

VectorForms make_vector_forms(const CompileJob& job, const Resources& resources, const Texts& texts,
                              bool weighs_cost) {
  VectorForms result;
  compile_kernels(job, resources, texts, [&](KernelModule& kernels) {
    result = {{}, kernels.functions, kernels.skipped, kernels.presumed, kernels.lambda_edits};
    std::map<PresumedLine, unsigned> lines;
    for (const auto [line, presumed] : enumerate(kernels.presumed)) lines.emplace(presumed, line);
    Inliner inliner(kernels);
    // If LLVM crashes, the forms that are made stay.
    for (const KernelInstance& kernel : kernels.kernels)
      result.forms.push_back(
          {.functor = kernel.functor,
           .lines = kernel.lines,
           .reason = "kernport failed on it or on an earlier kernel",
           .closure = kernel.closure,
           .reached = kernel.reached,
           .assertions = kernel.asserts ? std::optional(kernels.has_assertions) : std::nullopt});
    for (auto [form, kernel] : zip(result.forms, kernels.kernels))
      form.reason = toString(fill(form, {lines, kernel.lines.first}, kernel, inliner, weighs_cost));
  });
  return result;
}

}  // namespace kernport::vectorise
