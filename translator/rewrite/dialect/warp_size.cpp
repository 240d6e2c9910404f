// nvcc only declares warpSize, so a program may define it. HIP's headers define it too.

#include <llvm/ADT/STLExtras.h>

#include "analysis/core/unit_index.h"
#include "rewrite/dialect/repairs.h"

namespace kernport {

using namespace clang;

void repair_warp_size(const ParsedUnit& unit, const UnitIndex& index, Repairer& repairer) {
  const auto is_own = [&](const NamedDecl* named) {
    return isa<VarDecl>(named) && name_of(named) == "warpSize" &&
           named->getDeclContext()->getRedeclContext()->isTranslationUnit() &&
           unit.locator.is_user(named->getCanonicalDecl()->getLocation());
  };
  const auto rename = [&](SourceLocation name) {
    repairer.replace(unit.locator.token(name), "dialect.warp-size", "name");
  };
  for (const NamedDecl* declaration : index.declarations)
    if (is_own(declaration)) rename(declaration->getLocation());
  for (const NameUse& use : index.names)
    if (llvm::any_of(use.targets, is_own)) rename(use.name);
}

}  // namespace kernport
