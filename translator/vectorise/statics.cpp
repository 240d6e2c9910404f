#include "vectorise/statics.h"

#include <fmt/format.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Constants.h>

#include "vectorise/code_lines.h"
#include "vectorise/primitives.h"

namespace kernport::vectorise {

using namespace llvm;

std::string Statics::address_of(const GlobalVariable& variable) {
  std::string& address = addresses_[&variable];
  if (!address.empty()) return address;
  if (variable.hasAttribute(closure_attribute)) return address = "launch.closure";
  if (variable.hasAttribute(name_attribute))
    return address = fmt::format("address_of({})",
                                 variable.getAttribute(name_attribute).getValueAsString().str());
  const DataLayout& layout = variable.getDataLayout();
  const uint64_t bytes = layout.getTypeAllocSize(variable.getValueType());
  if (variable.hasAttribute(shared_attribute)) {
    const uint64_t offset = alignTo(shared_bytes_, variable.getAlign().valueOrOne());
    shared_bytes_ = offset + std::max<uint64_t>(bytes, 1);
    return address = fmt::format("(launch.shared + {})", offset);
  }
  if (StringRef text; getConstantStringInfo(&variable, text) && text.starts_with(file_macro_start))
    return address = fmt::format("from_result({})", text.str());
  const std::string name = fmt::format("table_{}", tables_.size());
  std::string& table =
      tables_.emplace_back(fmt::format("alignas(32) static constexpr u8 {}[] = {{", name));
  for (uint64_t at = 0; at < bytes; ++at) {
    const auto* byte = dyn_cast_or_null<ConstantInt>(
        ConstantFoldLoadFromConst(const_cast<Constant*>(variable.getInitializer()),
                                  Type::getInt8Ty(variable.getContext()), APInt(64, at), layout));
    table += fmt::format("{},", byte ? byte->getZExtValue() : 0);
  }
  table += "0};";
  return address = fmt::format("address_of({})", name);
}

}  // namespace kernport::vectorise
