#include "vectorise/inlining.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>

#include "vectorise/barriers.h"
#include "vectorise/legalise.h"
#include "vectorise/primitives.h"
#include "vectorise/recomputing.h"
#include "vectorise/row_walks.h"
#include "vectorise/single_lanes.h"

namespace kernport::vectorise {

using namespace llvm;

namespace {

// The time of a C++ compiler grows faster than a function does.
constexpr unsigned most_instructions = 6000;

// None of these copies a branch, as jump threading would, so lanes part and meet where the source
// says. None widens an index either, which keeps its wrapping round in one place.
constexpr const char* tidy_passes =
    "sroa<modify-cfg>,early-cse,simplifycfg,instcombine<no-verify-fixpoint>,simplifycfg";
constexpr const char* unrolling_passes =
    "sccp,lower-expect,loop-mssa(loop-rotate,licm<allowspeculation>),"
    "instcombine<no-verify-fixpoint>,"
    "loop-unroll<O2;no-partial;no-peeling;no-runtime;no-upperbound>,sroa<modify-cfg>,"
    "instcombine<no-verify-fixpoint>,simplifycfg";
constexpr const char* constant_passes = "lower-constant-intrinsics,scalarizer<load-store>";
constexpr const char* final_passes =
    "gvn<no-pre;no-load-pre>,correlated-propagation,instcombine<no-verify-fixpoint>,"
    "loop-mssa(licm<allowspeculation>),dse,adce,simplifycfg,instcombine<no-verify-fixpoint>,"
    "scalarizer<load-store>,lower-switch,unreachableblockelim,loop-simplify,lcssa";
constexpr const char* row_walk_passes =
    "loop-unroll<O2;no-partial;no-peeling;no-runtime;no-upperbound>,early-cse,simplifycfg,lower-"
    "switch,loop-simplify,lcssa";

SmallVector<CallBase*> calls_in(Function& function) {
  SmallVector<CallBase*> calls;
  for (Instruction& instruction : instructions(function))
    if (auto* call = dyn_cast<CallBase>(&instruction)) calls.push_back(call);
  return calls;
}

// A vector form runs only on grids whose global index fits an int.
ConstantRange range_of(Index index) {
  constexpr unsigned most_threads = 1024, modest_grid_width = INT_MAX / most_threads;
  const bool is_size = index >= Index::size_x;
  const unsigned most = index == Index::block_x || index == Index::grid_x ? modest_grid_width
                        : index <= Index::z || (is_size && index <= Index::size_z) ? most_threads
                                                                                   : 0xffff;
  return {APInt(32, is_size), APInt(32, most + is_size)};
}

void settle_calls(Function& function, Value& acc) {
  for (CallBase* call : calls_in(function)) {
    Value* same = primitive_of(call) == Primitive::ambient ? &acc : nullptr;
    if (call->getIntrinsicID() == Intrinsic::threadlocal_address) same = call->getArgOperand(0);
    if (const auto index = index_of(call)) call->addRangeRetAttr(range_of(*index));
    if (primitive_of(call) == Primitive::lane) call->addRangeRetAttr({APInt(32, 0), APInt(32, 32)});
    // The Acc would stay in memory if a primitive took its address.
    if (primitive_of(call) != Primitive::none)
      for (Use& argument : call->args())
        if (argument->getType()->isPointerTy()) {
          call->setAttributes(call->getAttributes().removeParamAttributes(function.getContext(),
                                                                          argument.getOperandNo()));
          call->getCalledFunction()->setAttributes(
              call->getCalledFunction()->getAttributes().removeParamAttributes(
                  function.getContext(), argument.getOperandNo()));
          argument = Constant::getNullValue(argument->getType());
        }
    if (!same) continue;
    call->replaceAllUsesWith(same);
    call->eraseFromParent();
  }
}

// By a positive constant, nothing is left open, so LLVM may see the division.
void reveal_divisions(Function& function) {
  for (CallBase* call : calls_in(function)) {
    const std::optional<Division> division = as_division(*call);
    const auto* divisor = division ? dyn_cast<ConstantInt>(call->getArgOperand(1)) : nullptr;
    if (!division || !(divisor ? divisor->getValue().isStrictlyPositive()
                               : index_of(call->getArgOperand(1)) >= Index::size_x))
      continue;
    const auto opcode = division->is_remainder
                            ? (division->is_signed ? Instruction::SRem : Instruction::URem)
                            : (division->is_signed ? Instruction::SDiv : Instruction::UDiv);
    call->replaceAllUsesWith(
        IRBuilder<>(call).CreateBinOp(opcode, call->getArgOperand(0), call->getArgOperand(1)));
    call->eraseFromParent();
  }
}

}  // namespace

struct Inliner::Passes {
  Passes() {
    builder.registerModuleAnalyses(modules);
    builder.registerCGSCCAnalyses(components);
    builder.registerFunctionAnalyses(functions);
    builder.registerLoopAnalyses(loops);
    builder.crossRegisterProxies(loops, functions, components, modules);
  }

  void run(const char* pipeline, Function& function) {
    FunctionPassManager manager;
    cantFail(builder.parsePassPipeline(manager, pipeline));
    manager.run(function, functions);
    functions.clear();
  }

  PassBuilder builder;
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
};

Inliner::Inliner(KernelModule& kernels) : kernels_(kernels), passes_(std::make_unique<Passes>()) {}
Inliner::~Inliner() = default;

// A call that is recursive, or of too long a function, stays. Inlining can show more callees.
void Inliner::inline_callees(Function& function) {
  started_.insert(&function);
  for (CallBase* call : calls_in(function))
    if (auto* invoke = dyn_cast<InvokeInst>(call)) changeToCall(invoke);
  constexpr int most_rounds = 3;
  for (int round = 0; round < most_rounds; ++round) {
    bool has_changed = round == 0;
    unsigned size = function.getInstructionCount();
    for (CallBase* call : calls_in(function)) {
      Function* callee = call->getCalledFunction();
      if (!callee || callee->isDeclaration()) continue;
      if (!started_.contains(callee)) inline_callees(*callee);
      if (!finished_.contains(callee)) recursive_.insert(callee);
      if (!finished_.contains(callee)) continue;
      size += callee->getInstructionCount();
      if (size > 4 * most_instructions) continue;
      InlineFunctionInfo information;
      has_changed |= InlineFunction(*call, information, false, nullptr, false).isSuccess();
    }
    if (!has_changed) break;
    // To LLVM, a wait would not change what a __restrict__ pointer reaches.
    if (any_of(calls_in(function), [](CallBase* call) { return is_wait(primitive_of(call)); }))
      for (llvm::Argument& argument : function.args()) argument.removeAttr(Attribute::NoAlias);
    passes_->run(tidy_passes, function);
  }
  if (!recursive_.contains(&function)) finished_.insert(&function);
}

Expected<ThreadFunction> Inliner::thread_function(const KernelInstance& kernel) {
  Module& module = kernels_.module;
  IRBuilder<> builder(module.getContext());
  Function& function = *Function::Create(FunctionType::get(builder.getVoidTy(), false),
                                         GlobalValue::ExternalLinkage, "thread", module);
  builder.SetInsertPoint(BasicBlock::Create(module.getContext(), "", &function));
  auto* closure =
      new GlobalVariable(module, ArrayType::get(builder.getInt8Ty(), kernel.closure_bytes), true,
                         GlobalValue::ExternalLinkage, nullptr, "closure");
  closure->setAlignment(Align(64));
  closure->addAttribute(closure_attribute);
  Value* acc = builder.CreateAlloca(ArrayType::get(builder.getInt64Ty(), 16));
  builder.CreateCall(kernels_.make_acc, acc);
  builder.CreateCall(kernel.entry, {closure, acc});
  builder.CreateRetVoid();

  for (CallBase* call : calls_in(function)) {
    Function& callee = *call->getCalledFunction();
    if (!started_.contains(&callee)) inline_callees(callee);
    InlineFunctionInfo information;
    InlineFunction(*call, information, false, nullptr, false);
  }
  settle_calls(function, *acc);
  const auto is_too_long = [&] { return function.getInstructionCount() > most_instructions; };
  passes_->run(tidy_passes, function);
  reveal_divisions(function);
  if (is_too_long()) return createStringError("it is too long");
  passes_->run(unrolling_passes, function);
  reveal_divisions(function);
  passes_->run(constant_passes, function);
  passes_->run(tidy_passes, function);
  expand_memory_intrinsics(function);
  passes_->run(unrolling_passes, function);
  reveal_divisions(function);
  settle_waits(function);
  passes_->run(final_passes, function);
  if (is_too_long()) return createStringError("it is too long");
  if (Error error = legalise(function)) return error;
  const Axes axes = choose_axes(function, kernel);
  if (mark_row_walks(function)) {
    passes_->run(row_walk_passes, function);
    if (Error error = legalise(function)) return error;
  }
  recompute_cheap_values(function);
  isolate_single_lanes(function);
  return ThreadFunction{&function, axes};
}

}  // namespace kernport::vectorise
