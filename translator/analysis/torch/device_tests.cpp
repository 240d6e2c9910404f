#include "analysis/torch/device_tests.h"

#include <clang/Analysis/CFG.h>
#include <llvm/ADT/SetVector.h>

#include "analysis/core/library_functions.h"

namespace kernport {
namespace {

using namespace clang;
using Use = DeviceTest::Use;
using Blocks = llvm::DenseSet<const CFGBlock*>;

const DeclRefExpr* device_constant(const Expr* operand) {
  const auto* name = dyn_cast<DeclRefExpr>(operand->IgnoreUnlessSpelledInSource());
  return name && (is_device_type(*name->getDecl(), "CUDA") ||
                  is_device_type(*name->getDecl(), "CPU"))
             ? name
             : nullptr;
}

std::optional<DeviceTest> as_comparison(const Expr& whole, const Expr* left, const Expr* right,
                                        bool is_equality) {
  const DeclRefExpr* constant = device_constant(right) ?: device_constant(left);
  if (!constant) return std::nullopt;
  const bool names_gpu = is_device_type(*constant->getDecl(), "CUDA");
  return DeviceTest{&whole, constant, names_gpu, names_gpu == is_equality};
}

std::optional<DeviceTest> as_test(const Stmt& node) {
  if (const auto* call = dyn_cast<CXXMemberCallExpr>(&node); call && call->getMethodDecl()) {
    const StringRef name = name_of(call->getMethodDecl());
    if ((name == "is_cuda" || name == "is_cpu") &&
        llvm::is_contained(
            {"at::TensorBase", "at::Tensor", "at::DeprecatedTypeProperties", "c10::Device"},
            call->getMethodDecl()->getParent()->getQualifiedNameAsString()))
      return DeviceTest{call, nullptr, name == "is_cuda", name == "is_cuda"};
  }
  if (const auto* test = dyn_cast<BinaryOperator>(&node); test && test->isEqualityOp())
    return as_comparison(*test, test->getLHS(), test->getRHS(), test->getOpcode() == BO_EQ);
  if (const auto* test = dyn_cast<CXXOperatorCallExpr>(&node);
      test && llvm::is_contained({OO_EqualEqual, OO_ExclaimEqual}, test->getOperator()))
    return as_comparison(*test, test->getArg(0), test->getArg(1),
                         test->getOperator() == OO_EqualEqual);
  return std::nullopt;
}

// With no body of a lambda, which is a function of its own.
void collect_tests(const Stmt* node, std::vector<DeviceTest>& tests) {
  if (!node || isa<LambdaExpr>(node)) return;
  if (const std::optional<DeviceTest> test = as_test(*node)) tests.push_back(*test);
  for (const Stmt* child : node->children()) collect_tests(child, tests);
}

const FunctionDecl* callee_of(const Stmt& node) {
  const auto* call = dyn_cast<CallExpr>(&node);
  return call ? call->getDirectCallee() : nullptr;
}

class TestFinder {
 public:
  TestFinder(const ParsedUnit& unit, const FunctionDecl& function, const CFG& graph)
      : unit_(unit), body_(function.getBody()), graph_(graph) {}

  DeviceTests find() && {
    collect_tests(body_, result_.tests);
    for (const DeviceTest& test : result_.tests)
      walk(test.whole, [&](const Stmt& part) { parts_of_tests_.insert(&part); });
    const Blocks returning = blocks_that_return(nullptr);
    for (const CFGBlock* block : graph_)
      if (const Expr* condition = condition_of(*block))
        classify(*condition, successor(*block, true), successor(*block, false), returning);

    const Blocks on_gpu = reached(true);
    for (const CFGBlock* block : reached(false))
      if (!on_gpu.contains(block) && does_work(*block)) cpu_work_.push_back(block);
    conclude(returning, nullptr);
    llvm::SetVector<const FunctionDecl*> callees;
    walk(body_, [&](const Stmt& node) {
      if (const FunctionDecl* callee = callee_of(node); callee && needs_definition(unit_, *callee))
        callees.insert(callee);
    });
    for (const FunctionDecl* callee : callees) conclude(blocks_that_return(callee), callee);
    return std::move(result_);
  }

 private:
  void conclude(const Blocks& returning, const FunctionDecl* failing) {
    const auto note = [&](UnlessItReturns& fact, bool holds) {
      if (!failing) fact.holds = holds;
      if (failing && holds && !fact.holds) fact.callees.push_back(failing);
    };
    note(result_.never_returns, !returning.contains(&graph_.getEntry()));
    note(result_.lacks_cpu_operator, llvm::none_of(cpu_work_, [&](const CFGBlock* block) {
           return returning.contains(block);
         }));
  }

  static bool has_statement(const CFGBlock& block, llvm::function_ref<bool(const Stmt&)> is_it) {
    return llvm::any_of(block, [&](const CFGElement& element) {
      const auto statement = element.getAs<CFGStmt>();
      return statement && is_it(*statement->getStmt());
    });
  }

  // A call of `failing` is taken to throw.
  Blocks blocks_that_return(const FunctionDecl* failing) const {
    const auto throws = [&](const Stmt& node) {
      return isa<CXXThrowExpr>(node) || (failing && callee_of(node) == failing);
    };
    Blocks found = {&graph_.getExit()};
    for (std::vector pending = {&graph_.getExit()}; !pending.empty();) {
      const CFGBlock* block = pending.back();
      pending.pop_back();
      for (const CFGBlock* before : block->preds())
        if (before && !found.contains(before) && !before->hasNoReturnElement() &&
            !has_statement(*before, throws)) {
          found.insert(before);
          pending.push_back(before);
        }
    }
    return found;
  }

  bool does_work(const CFGBlock& block) const {
    return has_statement(block, [&](const Stmt& node) {
      const auto* call = dyn_cast<CallExpr>(&node);
      if (!call) return assigned_by(&node) != nullptr;
      return !parts_of_tests_.contains(call) &&
             !(call->getDirectCallee() && (only_prints(*call) || is_hint(*call)));
    });
  }

  static bool is_hint(const CallExpr& call) {
    return name_of(call.getDirectCallee()) == "__builtin_expect";
  }

  static const Expr* condition_of(const CFGBlock& block) {
    return block.succ_size() == 2 && !isa_and_nonnull<SwitchStmt>(block.getTerminatorStmt())
               ? block.getLastCondition()
               : nullptr;
  }

  // Null if no run takes it.
  static const CFGBlock* successor(const CFGBlock& block, bool outcome) {
    return block.succ_begin()[outcome ? 0 : 1];
  }

  // Without what leaves its truth as it is, and through a flag that is set once.
  const Expr* plain(const Expr* condition) const {
    const Expr* inner = condition->IgnoreParenCasts()->IgnoreImplicit();
    if (const auto* call = dyn_cast<CallExpr>(inner); call && is_hint(*call))
      inner = call->getArg(0);
    if (const auto* rewritten = dyn_cast<CXXRewrittenBinaryOperator>(inner))
      inner = rewritten->getSemanticForm();
    if (const VarDecl* flag = variable_of(inner);
        flag && flag->isLocalVarDecl() && flag->getType()->isBooleanType() && flag->hasInit() &&
        !find_node(body_,
                   [&](const Stmt* node) {
                     return assigned_by(node) && variable_of(assigned_by(node)) == flag;
                   }) &&
        !find_node(flag->getInit(), [&](const Stmt* node) {
          return isa<Expr>(node) && variable_of(cast<Expr>(node)) == flag;
        }))
      inner = flag->getInit();
    return inner == condition ? condition : plain(inner);
  }

  DeviceTest* test_at(const Expr& node) {
    const auto found =
        llvm::find_if(result_.tests, [&](const DeviceTest& test) { return test.whole == &node; });
    return found == result_.tests.end() ? nullptr : &*found;
  }

  // A test demands the device of which the opposite pushes its branch towards an error.
  void classify(const Expr& condition, const CFGBlock* if_true, const CFGBlock* if_false,
                const Blocks& returning) {
    const Expr& node = *plain(&condition);
    if (DeviceTest* test = test_at(node)) {
      if (!test->holds_on_gpu) std::swap(if_true, if_false);
      if (if_false && !returning.contains(if_false))
        test->use = Use::demands_gpu;
      else if (if_true && !returning.contains(if_true) && test->use != Use::demands_gpu)
        test->use = Use::demands_cpu;
      else if (test->use == Use::unknown)
        test->use = Use::chooses;
    } else if (const auto* one = dyn_cast<UnaryOperator>(&node);
               one && one->getOpcode() == UO_LNot) {
      classify(*one->getSubExpr(), if_false, if_true, returning);
    } else if (const auto* two = dyn_cast<BinaryOperator>(&node); two && two->isLogicalOp()) {
      classify(*two->getLHS(), if_true, if_false, returning);
      classify(*two->getRHS(), if_true, if_false, returning);
    }
  }

  // If all the tensors that choose are on one device.
  std::optional<bool> outcome(const Expr& condition, bool on_gpu) {
    const Expr& node = *plain(&condition);
    if (const DeviceTest* test = test_at(node); test && test->use == Use::chooses)
      return test->holds_on_gpu == on_gpu;
    if (const auto* one = dyn_cast<UnaryOperator>(&node); one && one->getOpcode() == UO_LNot)
      if (const std::optional<bool> inner = outcome(*one->getSubExpr(), on_gpu)) return !*inner;
    if (const auto* two = dyn_cast<BinaryOperator>(&node); two && two->isLogicalOp()) {
      const bool decisive = two->getOpcode() == BO_LOr;
      const auto left = outcome(*two->getLHS(), on_gpu), right = outcome(*two->getRHS(), on_gpu);
      if (left == decisive || right == decisive) return decisive;
      if (left && right) return !decisive;
    }
    return std::nullopt;
  }

  Blocks reached(bool on_gpu) {
    Blocks found;
    for (std::vector pending = {&graph_.getEntry()}; !pending.empty();) {
      const CFGBlock* block = pending.back();
      pending.pop_back();
      if (!block || !found.insert(block).second) continue;
      const Expr* condition = condition_of(*block);
      if (const std::optional<bool> known = condition ? outcome(*condition, on_gpu) : std::nullopt)
        pending.push_back(successor(*block, *known));
      else
        llvm::append_range(pending, block->succs());
    }
    return found;
  }

  const ParsedUnit& unit_;
  const Stmt* body_;
  const CFG& graph_;
  DeviceTests result_;
  llvm::DenseSet<const Stmt*> parts_of_tests_;
  std::vector<const CFGBlock*> cpu_work_;
};

}  // namespace

bool is_device_type(const NamedDecl& declaration, StringRef name) {
  if (!name_of(&declaration).ends_with(name)) return false;
  const std::string whole = declaration.getQualifiedNameAsString();
  return whole == "c10::k" + name.str() || whole == "c10::DeviceType::" + name.str();
}

DeviceTests find_device_tests(const ParsedUnit& unit, const FunctionDecl& function) {
  CFG::BuildOptions options;
  options.setAllAlwaysAdd();
  const auto graph = CFG::buildCFG(&function, function.getBody(), &unit.ast, options);
  return graph ? TestFinder(unit, function, *graph).find() : DeviceTests();
}

}  // namespace kernport
