// What each closure is passed, whether it can be vectorised, and what is prefetched for it.

#include "analysis/block/carried.h"

namespace kernport {

using namespace clang;
using llvm::Error;

void CarriedFinder::find_streams(const Body& body) {
  const Step* region = body.region;
  if (region ? region->guard && region->guard->picks_one_column : !body.own_index) return;
  if (space_of(*plan_.function) != Space::kernel) return;
  llvm::DenseSet<const Decl*> inside;
  for (const Stmt* root : body.code)
    for_each<DeclStmt>(root,
                       [&](const DeclStmt& statement) { inside.insert_range(statement.decls()); });
  const auto is_known = [&](const VarDecl& variable) {
    const auto home = homes_.find(&variable);
    if (home == homes_.end())
      return uniformity_.shape(variable) <= Shape::uniform && !inside.contains(&variable);
    return is_derivable(variable) ||
           (home->second.region != region && variable.getType()->isScalarType());
  };
  body.closure->streams = streams_.find(body.code, is_known, body.own_index);
  // The rows of a tile are far apart in memory, so they gain from hints even with no barrier.
  const auto reads_y = [&](const Stmt* node) {
    return isa<MemberExpr>(node) && builtin_index(unit_, cast<Expr>(node)) == "threadIdx.y";
  };
  if (plan_.benefit.empty() && !body.closure->streams.empty() &&
      find_node(plan_.function->getBody(), reads_y))
    plan_.benefit = "its tiles are prefetched on a CPU";
  for (const Stream& stream : body.closure->streams)
    for (const Expr* part : {static_cast<const Expr*>(stream.element), stream.rows})
      for_each<DeclRefExpr>(part, [&](const DeclRefExpr& reference) {
        if (reference.getDecl() != body.own_index && homes_.contains(reference.getDecl()))
          needed_.insert(cast<VarDecl>(reference.getDecl()));
      });
}

// Each thread's copy of a local in memory would be one object for all the lanes of a SIMD loop.
bool CarriedFinder::keeps_local_in_memory(const Stmt& node) const {
  if (!needs_address(locals_, node)) return false;
  const auto* reference = dyn_cast<DeclRefExpr>(&node);
  const VarDecl* variable = reference ? private_root(*reference) : nullptr;
  if (!variable) return true;
  const auto carried = plan_.carried.find(variable);
  const bool is_shared = isa<ParmVarDecl>(variable) ? carried == plan_.carried.end()
                                                    : block_variables_.contains(variable);
  return !is_shared && (carried == plan_.carried.end() || !carried->second.is_pinned);
}

// A lambda cannot declare a variable with the name of one of its parameters.
const VarDecl* CarriedFinder::redeclaration_in(const Body& body, const VarDecl& passed) const {
  for (const Decl* declaration : body.declared)
    if (const auto* other = dyn_cast<VarDecl>(declaration);
        other != &passed && name_of(other) == name_of(&passed))
      return other;
  const bool is_governed = body.own_index || (body.region && body.region->guard);
  return is_governed && !body.code.empty()
             ? declared_directly_in(*body.code.front(), name_of(&passed))
             : nullptr;
}

// The region's options test it, so its text is not in the closure.
bool CarriedFinder::is_guarded_index(const Body& body, const Stmt& node) {
  return body.region && body.region->guard &&
         llvm::any_of(body.region->guard->comparisons,
                      [&](const ThreadGuard::Comparison& test) { return test.index == &node; });
}

Error CarriedFinder::fill(Body& body) {
  if (block_variables_.empty())
    for (const Item* item : block_items_)
      if (item->declarator) block_variables_.insert(item->declarator->variable);
  llvm::SetVector<const VarDecl*> variables;
  Effects effects = Effects::none;
  std::map<StringRef, const ValueDecl*> outer_names;
  const ValueDecl* clash = nullptr;
  llvm::DenseSet<const Decl*> inner;
  // A destructor is passed its object's address, and may do anything else.
  const auto see_destructor = [&](const Decl* declaration) {
    const auto* variable = dyn_cast_or_null<VarDecl>(declaration);
    if (variable && variable->getType().isDestructedType()) effects |= Effects::local_in_memory;
  };
  const auto see = [&](const Stmt& node) {
    if (const auto* expression = dyn_cast<Expr>(&node); plan_.collectives.contains(expression)) {
      // A barrier's vote is one value for the whole block.
      if (tag_of_call(expression) != Tag::barrier) body.closure->results.push_back(expression);
      return;
    }
    if (const auto* declarations = dyn_cast<DeclStmt>(&node)) {
      inner.insert_range(declarations->decls());
      for (const Decl* declaration : declarations->decls()) see_destructor(declaration);
    }
    if (keeps_local_in_memory(node)) effects |= Effects::local_in_memory;
    if (is_volatile_load(&node) ||
        (assigned_by(&node) && assigned_by(&node)->getType().isVolatileQualified()))
      effects |= Effects::volatile_access;
    // A call in a generic lambda has a callee only in the instantiations.
    if (const auto* call = dyn_cast<CallExpr>(&node))
      effects |=
          call->getDirectCallee() ? effects_.of(*call->getDirectCallee()) : effects_.of(call);
    if (const auto* made = dyn_cast<CXXConstructExpr>(&node))
      effects |= effects_.of(*made->getConstructor());
    if (isa<CXXDefaultArgExpr, CXXDefaultInitExpr, CXXBindTemporaryExpr, CXXNewExpr, CXXDeleteExpr,
            AsmStmt, LambdaExpr>(node))
      effects |= effects_.of(&node);
    const auto* reference = dyn_cast<DeclRefExpr>(&node);
    if (!reference || reference->getDecl() == body.own_index || is_guarded_index(body, node))
      return;
    const ValueDecl* used = reference->getDecl();
    if (plan_.carried.contains(dyn_cast<VarDecl>(used))) variables.insert(cast<VarDecl>(used));
    if (!inner.contains(used) && !reference->hasQualifier())
      outer_names.try_emplace(name_of(used), used);
  };
  const auto is_lifted = [&](const Item& item) {
    const auto carried =
        item.declarator ? plan_.carried.find(item.declarator->variable) : plan_.carried.end();
    return carried != plan_.carried.end() && carried->second.kind == Carried::Kind::derived;
  };
  if (body.region && (!body.region->guard || body.region->guard->is_exit)) {
    for (const Item& item : body.region->items) {
      if (!is_lifted(item))
        for (const Stmt* root : item.code()) visit(root, false, see);
      const VarDecl* variable = item.declarator ? item.declarator->variable : nullptr;
      if (!plan_.carried.contains(variable)) continue;
      if (holds_array(variable->getType()) && variable->hasInit() && item.declarator->initialiser)
        effects |= Effects::local_in_memory;
      // The declaration moves before the region, where it would hide an outer one that was used.
      if (const auto outer = outer_names.find(name_of(variable));
          outer != outer_names.end() && outer->second != variable)
        clash = variable;
      if (!is_lifted(item) && item.declarator->sets_value()) variables.insert(variable);
    }
  } else {
    for (const Stmt* root : body.code) visit(root, body.skips_root, see);
  }
  variables.insert_range(unseen_in(body));
  llvm::for_each(body.declared, see_destructor);
  for (const Span text : texts_of(body))
    if (!stays_plain(unit_, locals_, text)) effects |= Effects::dormant;
  for (const VarDecl* variable : variables)
    if (!clash && plan_.carried.contains(variable)) clash = redeclaration_in(body, *variable);
  if (clash)
    return refuse(unit_, clash->getLocation(), "two variables of one name meet in a region");
  std::vector<const VarDecl*>& passed = body.closure->variables;
  llvm::copy_if(variables, std::back_inserter(passed),
                [&](const VarDecl* one) { return plan_.carried.contains(one); });
  llvm::sort(passed,
             [&](auto* a, auto* b) { return plan_.carried.find(a) < plan_.carried.find(b); });
  body.closure->is_simd = effects == Effects::none;
  body.closure->uses_ambient = has(effects, Effects::ambient);
  return Error::success();
}

}  // namespace kernport
