// A unit defines a symbol for each way in which one of its functions may be called, and refers to
// that of each call that it makes. The symbol's name is the linker's message.
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

#include "analysis/block/convergence.h"
#include "derive/functors.h"
#include "derive/offload/device_code.h"
#include "derive/offload/offload.h"

namespace kernport {

using namespace clang;

std::string convergence_checks(const ParsedUnit& unit, const UnitIndex& index, EffectCache& effects,
                               const Rewriter& rewriter) {
  const auto spell = [&](StringRef name, const Bindings& bindings = {}) {
    return literal_of(rewriter.spell({offload_rule, name}, bindings));
  };
  const auto symbol_of = [&](const FunctionDecl& function, bool is_together) {
    std::string name = function.getNameAsString();
    std::ranges::replace_if(name, std::not_fn(llvm::isAlnum), '_');
    return spell(
        is_together ? "called-together" : "called-apart",
        {{"name", name}, {"number", llvm::utohexstr(llvm::xxh3_64bits(key_of(unit, function)))}});
  };
  // The instantiations of a template share a symbol. That of the unit's kernels has no name.
  std::map<std::string, std::set<std::string>> needs;
  std::set<std::string> withheld;
  const auto add = [&](const std::string& symbol, const FunctionDecl& function, bool is_together) {
    const Convergence found = find_convergence(unit, effects, function, is_together);
    if (found.divergent_wait.isValid() && !symbol.empty()) withheld.insert(symbol);
    std::set<std::string>& needed = needs[symbol];
    for (const auto& [callee, is_called_together] : found.unseen_calls)
      needed.insert(symbol_of(*callee, is_called_together));
  };
  for (const FunctionDecl* function : index.concrete_functions) {
    if (function->getOverloadedOperator() == OO_Call && function->isUsed() &&
        space_of(*function) == Space::kernel)
      add("", *function, true);
    else if (may_be_in_another_unit(*function))
      for (const bool is_together : {true, false})
        add(symbol_of(*function, is_together), *function, is_together);
  }
  std::string lines;
  for (const auto& [symbol, needed] : needs) {
    if (withheld.contains(symbol) || (symbol.empty() && needed.empty())) continue;
    std::string list;
    for (const std::string& other : needed) {
      lines += spell("link-declaration", {{"symbol", other}}) + '\n';
      list += other + ", ";
    }
    lines += spell(symbol.empty() ? "link-uses" : "link-definition",
                   {{"symbol", symbol}, {"others", list}}) +
             '\n';
  }
  return lines.empty() ? "" : spell("link-start") + '\n' + lines + "#endif\n";
}

}  // namespace kernport
