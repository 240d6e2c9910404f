#include "analysis/block/convergence.h"

#include <clang/Basic/SourceManager.h>

#include "analysis/block/uniformity.h"

namespace kernport {

using namespace clang;

namespace {

class ConvergenceFinder {
 public:
  ConvergenceFinder(const ParsedUnit& unit, EffectCache& effects)
      : unit_(unit), effects_(effects) {}

  // `where` is the call in the user's code.
  void add_call(const FunctionDecl& callee, bool is_together, const std::vector<bool>& are_uniform,
                SourceLocation where) {
    const Effects all = effects_.of(callee);
    if (!has(all, Effects::waits)) return;
    const FunctionDecl* definition = callee.getDefinition();
    if (!definition && needs_definition(unit_, callee)) {
      result.unseen_calls.try_emplace(&callee, true).first->second &= is_together;
    } else if (is_primitive(callee)) {
      if (!is_together) refuse(where);
    } else if (!definition || tag_of(&callee) != Tag::none ||
               has(effects_.behaviour(callee).effects, Effects::lockstep | Effects::spin)) {
      refuse(where);
    } else if (visited_.emplace(definition, is_together, are_uniform).second) {
      add_body(*definition, is_together, are_uniform, where);
    }
  }

  Convergence result;

 private:
  void refuse(SourceLocation where) {
    if (result.divergent_wait.isInvalid()) result.divergent_wait = where;
  }

  // The runtime's other functions that wait may do so in some threads only.
  bool is_primitive(const FunctionDecl& function) const {
    const SourceManager& sources = unit_.ast.getSourceManager();
    const StringRef file = sources.getFilename(sources.getExpansionLoc(function.getLocation()));
    return is_runtimes(unit_, function) &&
           llvm::is_contained({Tag::barrier, Tag::warp}, tag_of(&function)) &&
           (file.ends_with("/kp/warp.hpp") || file.ends_with("/kp/backend/barrier.hpp"));
  }

  void add_body(const FunctionDecl& function, bool starts_together,
                const std::vector<bool>& are_uniform, SourceLocation call) {
    Uniformity::Shapes least;
    for (const auto [index, parameter] : llvm::enumerate(function.parameters()))
      if (index >= are_uniform.size() || !are_uniform[index]) least[parameter] = Shape::varying;
    const LocalVariables locals(unit_, function);
    const Uniformity uniformity(unit_, function, locals, effects_, std::move(least));
    const Stmt* const body = function.getBody();
    starts_together &= uniformity.is_settled() && !contains<GotoStmt, IndirectGotoStmt>(body);
    const auto is_apart = [&](const Stmt* node) {
      return !uniformity.is_reached_uniformly(node, body);
    };
    std::vector<const Stmt*> early_returns = jumps_out_of(body).returns;
    std::erase_if(early_returns, std::not_fn(is_apart));
    // No thread may have left before the node, also in an earlier round of a loop.
    const auto is_together = [&](const Stmt& node) {
      // In a constructor's initialisers, only a whole one is sure to be evaluated.
      if (!locals.is_within(&node, body))
        return starts_together && llvm::is_contained(code_of(function), &node);
      const Stmt* outermost = &node;
      for (const Stmt* outer = &node; outer; outer = locals.parent(outer))
        if (is_loop(outer)) outermost = outer;
      return starts_together && !is_apart(&node) &&
             llvm::none_of(early_returns, [&](const Stmt* exit) {
               return !unit_.ast.getSourceManager().isBeforeInTranslationUnit(
                   outermost->getEndLoc(), exit->getBeginLoc());
             });
    };
    const auto place = [&](SourceLocation own) { return unit_.locator.is_user(own) ? own : call; };
    const auto add = [&](const Expr& node, const FunctionDecl& callee,
                         ArrayRef<const Expr*> arguments) {
      if (!has(effects_.of(callee), Effects::waits)) return;
      // An operator that is a member has its object among the arguments.
      arguments = arguments.take_back(callee.getNumParams());
      std::vector<bool> uniform;
      for (const auto [argument, parameter] : llvm::zip(arguments, callee.parameters()))
        uniform.push_back(!callee.isVariadic() && !parameter->getType()->isReferenceType() &&
                          uniformity.value(argument).is_uniform());
      add_call(callee, is_together(node), uniform, place(node.getExprLoc()));
    };

    llvm::DenseSet<const FunctionDecl*> seen;
    SmallVector<const Stmt*> unread(code_of(function));
    for (size_t next = 0; next < unread.size(); ++next) {
      const Stmt* node = unread[next];
      if (!node) continue;
      if (const auto* lambda = dyn_cast<LambdaExpr>(node)) {
        seen.insert(lambda->getCallOperator());
        llvm::append_range(unread, lambda->capture_inits());
        continue;
      }
      if (const auto* made = dyn_cast<CXXConstructExpr>(node)) {
        seen.insert(made->getConstructor());
        add(*made, *made->getConstructor(), {made->getArgs(), made->getNumArgs()});
      } else if (const auto* called = dyn_cast<CallExpr>(node);
                 called && called->getDirectCallee()) {
        seen.insert(called->getDirectCallee());
        add(*called, *called->getDirectCallee(), {called->getArgs(), called->getNumArgs()});
      }
      if (isa<CXXDefaultArgExpr, CXXDefaultInitExpr>(node) &&
          has(effects_.of(node), Effects::waits & ~Effects::opaque))
        refuse(place(function.getLocation()));
      llvm::append_range(unread, node->children());
    }

    // Destructors run at the ends of scopes, which all threads pass together only if none is ever
    // apart.
    const bool is_ever_apart = find_node(body, [&](const Stmt* node) {
      return (isa<ReturnStmt, BreakStmt, ContinueStmt, CXXBindTemporaryExpr>(node) ||
              (isa<DeclStmt>(node) && has(effects_.of(node), Effects::waits))) &&
             is_apart(node);
    });
    for (const FunctionDecl* callee : effects_.behaviour(function).callees)
      if (!seen.contains(callee))
        add_call(*callee, starts_together && !is_ever_apart, {}, place(function.getLocation()));
  }

  const ParsedUnit& unit_;
  EffectCache& effects_;
  std::set<std::tuple<const FunctionDecl*, bool, std::vector<bool>>> visited_;
};

}  // namespace

Convergence find_convergence(const ParsedUnit& unit, EffectCache& effects,
                             const FunctionDecl& function, bool starts_together) {
  ConvergenceFinder finder(unit, effects);
  finder.add_call(function, starts_together,
                  std::vector(function.getNumParams(), space_of(function) == Space::kernel),
                  function.getLocation());
  return std::move(finder.result);
}

}  // namespace kernport
