#include "analysis/block/cut_context.h"

#include "analysis/core/waiting.h"

namespace kernport {

using namespace clang;
using llvm::Error;

CutContext::CutContext(BlockPlanner& planner, const Uniformity& uniformity, BlockPlan& plan,
                       std::vector<const VarDecl*>& demoted)
    : planner_(planner),
      unit_(planner.unit()),
      uniformity_(uniformity),
      locals_(*plan.locals),
      plan_(plan),
      demoted_(demoted) {
  for (const BinaryOperator* store : find_waits(unit_, *plan.function).lockstep_stores)
    lockstep_values_.insert(store->getRHS());
}

Error CutContext::refusal(const Stmt* where, std::string reason) const {
  return refuse(unit_, where->getBeginLoc(), std::move(reason));
}

void CutContext::note_benefit(const char* benefit) {
  if (plan_.benefit.empty()) plan_.benefit = benefit;
}

bool CutContext::calls_callback(const Stmt* node) const {
  const auto* call = dyn_cast<CallExpr>(node);
  return call && is_template_callback(unit_, variable_of(call->getCallee()));
}

bool CutContext::is_collective(const Stmt* node) const {
  const auto* call = dyn_cast<CallExpr>(node);
  return lockstep_values_.contains(node) || calls_callback(node) ||
         (call && call->getDirectCallee() &&
          has(planner_.effects().of(*call->getDirectCallee()), synchronises));
}

bool CutContext::waits(const Stmt* node) const {
  return has(planner_.effects().of(node), synchronises) || find_node(node, [&](const Stmt* inner) {
           return lockstep_values_.contains(inner) || calls_callback(inner);
         });
}

bool CutContext::waits(const Item& item) const {
  return llvm::any_of(item.code(), [&](const Stmt* node) { return waits(node); });
}

bool CutContext::names_unseen_variable(Span text) const {
  return llvm::any_of(plan_.unseen_uses, [&](const UnseenUse& use) {
    return text.contains(use.token) && uniformity_.shape(*use.variable) > Shape::uniform;
  });
}

bool CutContext::discards_branch(const Stmt* node) const {
  const auto* branch = dyn_cast<IfStmt>(node);
  if (!branch || !branch->isConstexpr() || !plan_.function->isTemplateInstantiation()) return false;
  return branch->getElseLoc().isValid() ||
         branch->getNondiscardedCase(unit_.ast) != branch->getThen();
}

// The uniform variables from outside `roots` that they change.
std::vector<const VarDecl*> CutContext::uniform_writes(ArrayRef<const Stmt*> roots) const {
  llvm::DenseSet<const Decl*> own;
  std::vector<const VarDecl*> written;
  for (const Stmt* root : roots)
    walk(root, [&](const Stmt& node) {
      if (const auto* statement = dyn_cast<DeclStmt>(&node)) own.insert_range(statement->decls());
      const auto* reference = dyn_cast<DeclRefExpr>(&node);
      const VarDecl* variable = reference ? private_root(*reference) : nullptr;
      if (variable && !own.contains(variable) && uniformity_.shape(*variable) <= Shape::uniform &&
          locals_.access_of(*reference) == Access::write)
        written.push_back(variable);
    });
  return written;
}

// A uniform variable that a region declares or changes would be changed by every thread.
void CutContext::demote_writes(ArrayRef<const Stmt*> roots) {
  llvm::append_range(demoted_, uniform_writes(roots));
}

}  // namespace kernport
