#include "vectorise/run_length.h"

#include <fmt/format.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/IntrinsicInst.h>

#include "vectorise/effects.h"
#include "vectorise/primitives.h"

namespace kernport::vectorise {

using namespace llvm;
using fmt::format;

namespace {

std::string shorten_for(ValueWriter& values, const Instruction& split) {
  const auto is_linear = [&](const Value* one) { return values.shapes[one].is_linear(); };
  const Value* linear = *find_if(split.operand_values(), is_linear);
  const std::string value = values.scalar(linear);
  const int64_t stride = *values.shapes[linear].stride;
  const auto end_at = [&](const std::string& point) {
    return format("end_at(length, {}, {}, {}); ", value, stride, point);
  };
  const auto end_at_wrap = [&](bool is_signed) {
    return end_at(is_signed ? format("1ULL << {}", bits_of(*linear) - 1) : "0");
  };
  if (isa<CastInst>(split)) return end_at_wrap(isa<SExtInst>(split));
  if (const auto* choice = dyn_cast<SelectInst>(&split))
    return format("if ({}{}) length = 1;", linear == choice->getTrueValue() ? "!" : "",
                  values.scalar(choice->getCondition()));
  if (const auto division = as_bit_division(split))
    return format("end_at_multiple<u{}>(length, {}, {}, 1ULL << {});", bits_of(split), value,
                  stride, division->power);
  const std::string other = values.scalar(split.getOperand(split.getOperand(0) == linear));
  if (const auto division = as_division(split))
    return format("end_at_multiple<{}{}>(length, {}, {}, {});", division->is_signed ? 'i' : 'u',
                  bits_of(split), value, stride, other);
  // Which way it goes changes just below the other operand, just above it, or at the wrap.
  const std::string below = end_at(other), above = end_at(other + " + 1");
  if (const auto* extreme = dyn_cast<MinMaxIntrinsic>(&split))
    return format("{}{}if ({} != {}) length = 1;",
                  ICmpInst::isGT(extreme->getPredicate()) ? below : above,
                  end_at_wrap(extreme->isSigned()), values.scalar(extreme), value);
  const auto& test = cast<ICmpInst>(split);
  if (test.isEquality()) return below + above;
  const CmpInst::Predicate predicate =
      test.getOperand(0) == linear ? test.getPredicate() : test.getSwappedPredicate();
  return (ICmpInst::isLT(predicate) || ICmpInst::isGE(predicate) ? below : above) +
         end_at_wrap(test.isSigned());
}

}  // namespace

CodeLines write_run_length(const Shapes& shapes, Statics& statics, const Origins& origins) {
  const SmallVector<const Instruction*> splits = shapes.splits();
  SetVector<const Instruction*> needed(splits.begin(), splits.end());
  for (size_t i = 0; i < needed.size(); ++i)
    for (const Value* operand : needed[i]->operand_values())
      if (const auto* input = dyn_cast<Instruction>(operand);
          input && !ValueWriter::is_spelled_in_place(*input))
        needed.insert(input);
  ValueWriter values(shapes, statics);
  CodeLines lines;
  std::string text;
  for (const BasicBlock* block : shapes.code.order)
    for (const Instruction& instruction : *block) {
      if (!needed.contains(&instruction)) continue;
      const std::string value = spell_instruction(values, instruction, {});
      text += format(" const {} {} = {};", values.type_of(&instruction),
                     values.scalar(&instruction), value);
      if (!is_contained(splits, &instruction)) continue;
      lines.add(format(" {} {}", std::exchange(text, ""), shorten_for(values, instruction)),
                origins.kernel_line);
    }
  return lines;
}

}  // namespace kernport::vectorise
