#include "parse/child_launches.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>

namespace kernport {

using namespace clang;

namespace {

class Reshaper : public DynamicRecursiveASTVisitor {
 public:
  Reshaper() { ShouldVisitTemplateInstantiations = true; }

  bool VisitCUDAKernelCallExpr(CUDAKernelCallExpr* launch) override {
    if (!is_child_launch(*launch)) return true;
    CallExpr& configuration = *launch->getConfig();
    // What Clang adds stands at the opening brackets.
    unsigned kept = 0;
    for (Expr* argument : configuration.arguments())
      if (!isa<CXXDefaultArgExpr>(argument) &&
          argument->getExprLoc() != configuration.getBeginLoc())
        configuration.setArg(kept++, argument);
    configuration.shrinkNumArgs(kept);
    return true;
  }
};

}  // namespace

bool is_child_launch(const CUDAKernelCallExpr& launch) {
  const FunctionDecl* callee = launch.getConfig() ? launch.getConfig()->getDirectCallee() : nullptr;
  return callee && callee == callee->getASTContext().getcudaLaunchDeviceDecl();
}

void reshape_child_launches(ASTContext& ast) {
  if (const FunctionDecl* marker = ast.getcudaLaunchDeviceDecl(); marker && marker->isReferenced())
    Reshaper().TraverseAST(ast);
}

}  // namespace kernport
