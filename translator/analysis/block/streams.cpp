#include "analysis/block/streams.h"

#include <llvm/ADT/SetVector.h>

#include "analysis/kernels/index_idioms.h"

namespace kernport {

using namespace clang;

namespace {
// A stencil names one array many times, at places that share cache lines.
constexpr int most_streams_per_array = 3;
constexpr size_t most_parts_followed = 64;  // Of one index.
}  // namespace

bool Streams::is_clamped(const Expr& expression) const {
  if (const auto [entry, is_new] = clamped_.try_emplace(&expression, false); !is_new)
    return entry->second;
  const bool result = is_bounded_sum(expression);
  return clamped_[&expression] = result;
}

bool Streams::is_bounded_sum(const Expr& expression) const {
  const Expr* source = resolved(locals_, expression).IgnoreParenImpCasts();
  if (!unit_.ast.hasSameUnqualifiedType(source->getType(), unit_.ast.IntTy) ||
      !unit_.ast.hasSameUnqualifiedType(expression.IgnoreParenImpCasts()->getType(),
                                        unit_.ast.IntTy))
    return false;
  const auto is_common = [&](const Expr* part) {
    return uniformity_.value(part).shape <= Shape::row;
  };
  if (const auto* sum = dyn_cast<BinaryOperator>(source); sum && sum->isAdditiveOp())
    return (is_clamped(*sum->getLHS()) && is_common(sum->getRHS())) ||
           (sum->getOpcode() == BO_Add && is_common(sum->getLHS()) && is_clamped(*sum->getRHS()));
  const auto* call = dyn_cast<CallExpr>(source);
  const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
  if (!llvm::is_contained({"min", "max"}, name_of(callee)) || !unit_.locator.is_cuda(*callee))
    return false;
  const auto rises = [&](const Expr* part) {
    return uniformity_.value(part).shape == Shape::linear || is_clamped(*part);
  };
  return (rises(call->getArg(0)) && is_common(call->getArg(1))) ||
         (is_common(call->getArg(0)) && rises(call->getArg(1)));
}

bool Streams::depends_on(const Stmt* root, StringRef index) const {
  // A variable that is initialised from itself finds this first answer.
  if (const auto [entry, is_new] = dependences_.try_emplace({root, index}, false); !is_new)
    return entry->second;
  const bool result = find_node(root, [&](const Stmt* node) {
    if (isa<MemberExpr>(node)) return builtin_index(unit_, cast<Expr>(node)) == index;
    const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(node));
    if (!variable || !variable->isLocalVarDecl() || !variable->hasLocalStorage()) return false;
    return !variable->hasInit() || depends_on(variable->getInit(), index);
  });
  return dependences_[{root, index}] = result;
}

// A tile that a whole row or column of blocks reads, as in a matrix product, is in the cache.
bool Streams::is_shared_by_blocks(const ArraySubscriptExpr& element) const {
  const Stmt* body = &element;
  while (locals_.parent(body)) body = locals_.parent(body);
  return depends_on(body, "blockIdx.x") && depends_on(body, "blockIdx.y") &&
         depends_on(&element, "blockIdx.x") != depends_on(&element, "blockIdx.y");
}

// Linear in x, or clamped to a range.
bool Streams::follows_x(const Expr& expression, const VarDecl* index) const {
  llvm::SetVector<const Expr*> parts;
  parts.insert(&expression);
  for (size_t i = 0; i < std::min(parts.size(), most_parts_followed); ++i) {
    if (is_linear(uniformity_.value(parts[i]).shape) || (index && variable_of(parts[i]) == index))
      return true;
    const Expr* source = resolved(locals_, *parts[i]).IgnoreParenCasts();
    const auto* sum = dyn_cast<BinaryOperator>(source);
    const auto* call = dyn_cast<CallExpr>(source);
    if (source != parts[i]->IgnoreParenCasts())
      parts.insert(source);
    else if (sum && sum->isAdditiveOp())
      parts.insert_range(std::array{sum->getLHS(), sum->getRHS()});
    else if (call && llvm::is_contained({"min", "max"}, name_of(call->getDirectCallee())))
      parts.insert_range(call->arguments());
  }
  return false;
}

std::optional<Stream> Streams::with_condition(const ArraySubscriptExpr& element,
                                              const Stmt* root) const {
  Stream stream{&element, nullptr};
  for (const Stmt* node = &element; node != root; node = locals_.parent(node)) {
    const auto* branch = dyn_cast<IfStmt>(locals_.parent(node));
    if (!branch || node != branch->getThen()) continue;
    const Expr* condition = branch->getCond();
    const Value value = uniformity_.value(condition);
    if (value.shape == Shape::row && value.is_pure() && condition->getBeginLoc().isFileID())
      stream.rows = condition;
    else if (find_node(condition, [](const Stmt* part) {
               const auto* test = dyn_cast<BinaryOperator>(part);
               return test && test->getOpcode() == BO_EQ;
             }))
      return std::nullopt;
  }
  return stream;
}

// What lies behind another stream, or a few elements from it, comes into the cache with it.
StringRef Streams::leading_part(const ArraySubscriptExpr& element) const {
  const Expr* index = element.getIdx()->IgnoreParenImpCasts();
  if (const auto* sum = dyn_cast<BinaryOperator>(index);
      sum && (sum->getOpcode() == BO_Sub ||
              (sum->getOpcode() == BO_Add && isa<IntegerLiteral>(sum->getRHS()->IgnoreImpCasts()))))
    index = sum->getLHS();
  return unit_.locator.extent(index->getSourceRange()).text();
}

std::vector<Stream> Streams::find(ArrayRef<const Stmt*> code,
                                  llvm::function_ref<bool(const VarDecl&)> is_known,
                                  const VarDecl* index) const {
  const auto is_unsafe = [&](const Stmt* node) {
    const auto* division = dyn_cast<BinaryOperator>(node);
    if (division && (division->getOpcode() == BO_Div || division->getOpcode() == BO_Rem))
      return !division->getRHS()->isEvaluatable(unit_.ast);
    if (const auto* call = dyn_cast<CallExpr>(node))
      return !call->getDirectCallee() || tag_of_call(call) != Tag::none ||
             !unit_.locator.is_cuda(*call->getDirectCallee());
    const VarDecl* variable = variable_of(dyn_cast<DeclRefExpr>(node));
    return variable && variable != index && variable->isLocalVarDeclOrParm() &&
           (node->getBeginLoc().isMacroID() || !is_known(*variable));
  };
  std::vector<Stream> streams;
  std::map<const VarDecl*, std::set<StringRef>> by_array;
  for (const Stmt* root : code)
    for_each<ArraySubscriptExpr>(root, [&](const ArraySubscriptExpr& element) {
      const auto* array = dyn_cast_or_null<ParmVarDecl>(variable_of(element.getBase()));
      if (!array || !array->getType()->isPointerType() || !element.getBeginLoc().isFileID() ||
          !element.getEndLoc().isFileID() || element.getType().isVolatileQualified() ||
          !follows_x(*element.getIdx(), index) || !uniformity_.value(&element).is_pure() ||
          find_node(&element, is_unsafe) || is_shared_by_blocks(element))
        return;
      const std::optional<Stream> stream = with_condition(element, root);
      if (!stream || find_node(stream->rows, is_unsafe)) return;
      std::set<StringRef>& known = by_array[array];
      if (known.size() < most_streams_per_array && known.insert(leading_part(element)).second)
        streams.push_back(*stream);
    });
  return streams;
}

}  // namespace kernport
