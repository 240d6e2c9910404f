#include "derive/reading.h"

#include <algorithm>

#include "analysis/block/cut_context.h"

namespace kernport {

using namespace clang;

bool Reading::sees_more_than(const Reading& other) const {
  return arms.size() > other.arms.size() && std::ranges::includes(arms, other.arms) &&
         std::ranges::includes(facts, other.facts);
}

void Reading::merge(const Reading& other) {
  arms.insert(other.arms.begin(), other.arms.end());
  facts.insert(other.facts.begin(), other.facts.end());
}

Reading reading_of(BlockPlanner& planner, const FunctionDecl& kernel) {
  const ParsedUnit& unit = planner.unit();
  Reading reading;
  const auto note = [&](SourceLocation location, const std::string& fact) {
    if (const Span place = unit.locator.position(location))
      reading.facts.insert(llvm::hash_combine(place.file->path(), place.begin, fact));
  };
  for (const FunctionDecl* function :
       planner.effects().reached_from({&kernel}, [](const FunctionDecl&) { return true; })) {
    const Span body = unit.locator.extent(function->getBody()->getSourceRange());
    if (!body) continue;
    for (const Conditional& conditional : body.file->conditionals())
      for (const Arm& arm : conditional.arms)
        if (body.contains(arm.body) && unit.preprocessor.taken_arms.contains(arm.directive))
          reading.arms.insert(arm.body);
    note(function->getLocation(), full_name(*function));
    for_each<DeclStmt>(function->getBody(), [&](const DeclStmt& statement) {
      for (const Decl* declaration : statement.decls())
        if (const auto* variable = dyn_cast<VarDecl>(declaration))
          note(variable->getLocation(), variable->getType().getCanonicalType().getAsString());
    });
    for_each<CallExpr>(function->getBody(), [&](const CallExpr& call) {
      if (call.getDirectCallee() &&
          has(planner.effects().of(*call.getDirectCallee()), synchronises))
        note(call.getRParenLoc(), "waits");
    });
  }
  return reading;
}

}  // namespace kernport
