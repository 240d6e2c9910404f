#include "derive/offload/device_code.h"

#include "analysis/core/effects.h"

namespace kernport {

using namespace clang;

bool chooses_side(const ParsedUnit& unit, const Stmt& statement) {
  const auto* branch = dyn_cast<IfStmt>(&statement);
  const auto* call = branch && branch->getCond()
                         ? dyn_cast<CallExpr>(branch->getCond()->IgnoreParenImpCasts())
                         : nullptr;
  return call && name_of(call->getDirectCallee()) == "in_kernel" &&
         is_runtimes(unit, *call->getDirectCallee()) && !branch->isConstexpr() &&
         !branch->getInit();
}

DeviceCode::DeviceCode(const ParsedUnit& unit, const FunctionDecl& function) {
  llvm::DenseMap<const FunctionDecl*, int> for_host;
  llvm::DenseMap<const FunctionDecl*, SourceLocation> places;
  SmallVector<const Stmt*> unread(llvm::reverse(code_of(function)));
  while (!unread.empty()) {
    const Stmt* node = unread.pop_back_val();
    if (!node || isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr>(node)) continue;
    nodes.push_back(node);
    if (const auto* call = dyn_cast<CallExpr>(node))
      places.try_emplace(call->getDirectCallee(), call->getExprLoc());
    if (const auto* made = dyn_cast<CXXNewExpr>(node))
      places.try_emplace(made->getOperatorNew(), made->getExprLoc());
    if (chooses_side(unit, *node)) {
      for (const FunctionDecl* callee : behaviour_of(unit, cast<IfStmt>(node)->getElse()).callees)
        ++for_host[callee];
      unread.push_back(cast<IfStmt>(node)->getThen());
    } else if (const auto* lambda = dyn_cast<LambdaExpr>(node)) {
      llvm::append_range(unread, lambda->capture_inits());
    } else if (const auto* argument = dyn_cast<CXXDefaultArgExpr>(node)) {
      unread.push_back(argument->getExpr());
    } else if (const auto* initialiser = dyn_cast<CXXDefaultInitExpr>(node)) {
      unread.push_back(initialiser->getExpr());
    } else {
      const size_t size = unread.size();
      llvm::append_range(unread, node->children());
      std::reverse(unread.begin() + size, unread.end());
    }
  }
  llvm::DenseSet<const FunctionDecl*> listed;
  for (const Stmt* code : code_of(function))
    for (const FunctionDecl* callee : behaviour_of(unit, code).callees)
      if (for_host[callee]-- <= 0 && listed.insert(callee).second)
        calls.emplace_back(callee, places.lookup_or(callee, function.getLocation()));
}

std::optional<std::vector<unsigned>> first_bytes_of(const VarDecl& variable) {
  for (const DeclContext* context = variable.getDeclContext(); context;
       context = context->getParent())
    if (const auto* function = dyn_cast<FunctionDecl>(context);
        function && (function->isTemplated() || function->isTemplateInstantiation()))
      return std::nullopt;
  const auto* construction = dyn_cast_or_null<CXXConstructExpr>(variable.getInit());
  if (!variable.hasInit() || (construction && construction->getNumArgs() == 0 &&
                              construction->getConstructor()->isTrivial()))
    return std::vector<unsigned>();
  const APValue* value = variable.evaluateValue();
  if (!value || !(value->isInt() || value->isFloat())) return std::nullopt;
  const llvm::APInt bits =
      value->isInt() ? llvm::APInt(value->getInt()) : value->getFloat().bitcastToAPInt();
  std::vector<unsigned> bytes;
  for (unsigned start = 0; start < bits.getBitWidth(); start += 8)
    bytes.push_back(bits.extractBitsAsZExtValue(std::min(8U, bits.getBitWidth() - start), start));
  return bytes;
}

bool may_be_in_another_unit(const FunctionDecl& function) {
  const FunctionDecl* definition = function.getDefinition();
  const bool is_made_where_used =
      function.getTemplateSpecializationKind() == TSK_ImplicitInstantiation &&
      (definition || !function.isUsed());
  return llvm::is_contained({Space::device, Space::host_device}, space_of(function)) &&
         function.isExternallyVisible() && !function.isImplicit() && !function.isDeleted() &&
         !function.isDefaulted() && !function.isPureVirtual() &&
         !(definition ? definition : &function)->isInlined() && !function.isTemplated() &&
         !is_made_where_used;
}

bool is_managed(const VarDecl& variable) {
  return variable.isFileVarDecl() &&
         has_annotation(variable.getMostRecentDecl(), "kernport.managed");
}

bool is_device_variable(const VarDecl& variable) {
  const VarDecl* last = variable.getMostRecentDecl();
  return is_managed(variable) ||
         (variable.isFileVarDecl() && !has_annotation(last, "kernport.shared") &&
          (has_annotation(last, "kernport.device") || has_annotation(last, "kernport.constant")));
}

bool is_reached_by_pointer(const VarDecl& variable, Model model) {
  // SYCL copies a constant into each kernel that reads it.
  return is_managed(variable) ||
         (model == Model::sycl && is_device_variable(variable) &&
          !(variable.getType().isConstant(variable.getASTContext()) && variable.getDefinition()));
}

}  // namespace kernport
