#include "vectorise/vector_forms.h"

#include <fmt/format.h>
#include <llvm/IR/InstIterator.h>

#include "vectorise/inlining.h"
#include "vectorise/plan.h"
#include "vectorise/run_length.h"

namespace kernport::vectorise {

using namespace llvm;
using fmt::format;

namespace {

// 0 if no allocation is too large.
uint64_t allocation_limit(const Shapes& shapes) {
  uint64_t limit = 0;
  for (const BasicBlock* block : shapes.code.order)
    for (const Instruction& instruction : *block)
      if (const uint64_t bytes = isa<LoadInst, StoreInst>(instruction)
                                     ? classify(shapes, instruction).wrapping_bytes
                                     : 0)
        limit = limit == 0 ? bytes : std::min(limit, bytes);
  return limit;
}

CodeLines write_members(const VectorPlan& plan, const KernelInstance& kernel,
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
  uint64_t limit = 0;
  for (const auto& [shapes, name, type] :
       {std::tuple(&plan.wide, "wide", "Wide"), std::tuple(&plan.narrow, "narrow", "Narrow")}) {
    if (!*shapes) continue;
    const GangFunction function = write_gang_function(**shapes, plan.takes_turns, statics, origins);
    const std::string lanes = format("constexpr int N = {};", (*shapes)->kind.width);
    functions.add(format("static constexpr u32 {} = {}; struct {}Frame {{ static {}{} }};", name,
                         (*shapes)->kind.width, type, lanes, function.frame),
                  origins.kernel_line);
    add_function(
        format("int run_{}({}, {}Frame& frame, int resume) {{ {}", name, place, type, lanes),
        function.body, "}");
    if (const uint64_t own = allocation_limit(**shapes))
      limit = limit == 0 ? own : std::min(limit, own);
  }

  CodeLines members;
  members.add(format("static constexpr bool is_aligned = {}, has_barriers = {}, takes_turns = {}, "
                     "merges_blocks = {}, uses_dynamic_shared = {}; "
                     "static constexpr u64 closure_bytes = {}, block_width = {}, shared_bytes = "
                     "{}, allocation_limit = {:#x};",
                     plan.widest().kind.is_aligned, code.has_barriers, plan.takes_turns,
                     plan.merging.has_value(), code.has_dynamic_shared, kernel.closure_bytes,
                     plan.merging.value_or(Merging()).block_width, statics.shared_bytes(), limit),
              origins.kernel_line);
  for (const std::string& table : statics.tables()) members.add(table, origins.kernel_line);
  members.add(functions);
  return members;
}

Error fill(VectorForm& form, const Origins& origins, const KernelInstance& kernel, Inliner& inliner,
           bool weighs_cost) {
  if (kernel.closure_type.empty())
    return createStringError("its type or an argument's has no global name");
  Expected<Function*> function = inliner.thread_function(kernel);
  if (!function) return function.takeError();
  const ThreadCode code(**function);
  Expected<VectorPlan> plan = plan_vector_form(code, kernel, weighs_cost);
  if (!plan) return plan.takeError();
  form.members = write_members(*plan, kernel, origins);
  form.lanes = plan->widest().kind.width;
  form.serves_usual_launches = plan->serves_usual_launches;
  return Error::success();
}

}  // namespace

VectorForms make_vector_forms(const CompileJob& job, const Resources& resources, const Texts& texts,
                              bool weighs_cost) {
  VectorForms result;
  compile_kernels(job, resources, texts, [&](KernelModule& kernels) {
    result = {{}, kernels.functions, kernels.skipped, kernels.presumed};
    std::map<PresumedLine, unsigned> lines;
    for (const auto [line, presumed] : enumerate(kernels.presumed)) lines.emplace(presumed, line);
    Inliner inliner(kernels);
    // If LLVM crashes, the forms that are made stay.
    for (const KernelInstance& kernel : kernels.kernels)
      result.forms.push_back(
          {.functor = kernel.functor,
           .lines = kernel.lines,
           .reason = "kernport failed on it or on an earlier kernel",
           .closure_type = kernel.closure_type,
           .reached = kernel.reached,
           .assertions = kernel.asserts ? std::optional(kernels.has_assertions) : std::nullopt});
    for (auto [form, kernel] : zip(result.forms, kernels.kernels))
      form.reason = toString(fill(form, {lines, kernel.lines.first}, kernel, inliner, weighs_cost));
  });
  return result;
}

}  // namespace kernport::vectorise
