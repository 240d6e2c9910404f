// How a kernel, or a device function that waits, is cut into regions.
//
// Any order in which a block's threads take their steps between two barriers is valid, so a cut may
// go anywhere. Cuts are needed at collectives, and are added where they make a CPU faster.
#pragma once

#include <llvm/ADT/MapVector.h>

#include <deque>
#include <memory>

#include "analysis/block/streams.h"
#include "analysis/block/uniformity.h"
#include "analysis/core/unseen_code.h"
#include "analysis/kernels/index_idioms.h"
#include "analysis/kernels/items.h"

namespace kernport {

struct BlockPlan;

// Code that each thread runs for itself, as the body of a lambda.
struct Closure {
  std::vector<const clang::VarDecl*> variables;  // The per-thread variables that it is passed.
  std::vector<const clang::Expr*> results;       // Likewise, the collectives whose results it uses.
  std::vector<Stream> streams;                   // What is worth prefetching for it.
  bool is_simd = false;
  bool uses_ambient = false;  // It reaches code that has to ask the runtime which thread runs.
};

// A value that is handed to a collective, or that decides which threads go on.
struct Operand {
  enum class Kind { uniform, variable, computed };
  const clang::Expr* expression = nullptr;
  Kind kind = Kind::computed;
  Closure closure;
  Shape shape = Shape::varying;
  const BlockPlan* callback = nullptr;  // The twin of the function that it names.
};

// A barrier, a warp operation, a call of a function that holds one, or the value of a lockstep
// store.
struct Collective {
  const clang::Expr* expression;
  std::vector<Operand> operands;
  const BlockPlan* twin = nullptr;
  bool is_lockstep = false;
  bool is_in_place = false;  // It stays in its uniform statement, rather than going before it.
};

// The comparisons that pick a region's threads, as in `threadIdx.x < half`.
struct ThreadGuard {
  struct Comparison {
    const clang::Expr *index, *bound;  // No index stands for threadIdx.x % 32.
    clang::BinaryOperatorKind kind;
  };
  std::vector<Comparison> comparisons;
  std::vector<const clang::Expr*> other_terms;  // The rest of the condition, which stays.
  bool picks_one_column = false;
  bool is_whole_condition = false;
  bool is_exit = false;  // It is the opposite of an early return's condition.
};

struct Step {
  enum class Kind {
    once,      // `items` run once for the block.
    region,    // `items` run for each thread.
    elements,  // A strided loop.
    control,   // A uniform if, loop or switch, or a bare block, round `body` and `other`.
    branch,    // An if that some threads take.
    loop,      // A loop that threads leave at different times; `other` is its initialisation.
    round,     // The body of such a loop, where a continue or a scope must end before the rest.
    leave,     // Some threads return, or continue; `body` is what they do first.
    label,     // Of a switch.
    result,    // A function's return of a value.
  };
  Kind kind;
  std::vector<Item> items;
  std::vector<const clang::Expr*> collectives;  // Those that run just before it.
  std::vector<Step> body, other;
  Span closing_comments;
  Closure closure;
  Operand operand;
  std::optional<ThreadGuard> guard;
  std::optional<ElementLoop> elements;
  const clang::Stmt* jump = nullptr;
  std::optional<bool> settled;    // The condition of an `if constexpr`, of which `body` is one arm.
  bool other_goes_first = false;  // Its threads do not wait at the barrier in `body`.
  bool remembers_exit = false;    // Threads that have left the loop must not test it again.
  bool sheds_threads = false;     // Those that return within this region take no further part.
  bool is_sealed = false;         // No later statement may join this region.
};

// A per-thread variable that outlives the region that declares it.
struct Carried {
  enum class Kind {
    stored,
    derived,    // Worked out anew from the thread's indices.
    parameter,  // Each thread has a copy to change.
    passed,     // A parameter that already has a value for each thread.
  };
  Kind kind;
  Declarator declarator;
  Shape shape;
  bool is_pinned;           // Its address is taken, so it stays in one place.
  bool is_clamped = false;  // A derived index that is consecutive except at an edge.
};

struct BlockPlan {
  const clang::FunctionDecl* function;
  std::vector<Shape> parameter_shapes;
  Step root{Step::Kind::control};
  llvm::MapVector<const clang::VarDecl*, Carried> carried;
  llvm::MapVector<const clang::Expr*, Collective> collectives;
  std::unique_ptr<LocalVariables> locals;
  std::vector<UnseenUse> unseen_uses;
  llvm::DenseSet<const clang::ParmVarDecl*> masks;  // These take a value of any shape.
  std::string benefit;                              // Empty if block form would gain nothing.
};

// Plans a kernel and the twins that it calls, and keeps the plans alive.
class BlockPlanner {
 public:
  // `has_generic_operands`: the target has a type for a mask of any shape, gains nothing from
  // knowing a variable's layout, and its shuffles promote.
  explicit BlockPlanner(const ParsedUnit& unit, bool has_generic_operands = false)
      : unit_(unit), effects_(unit), has_generic_operands_(has_generic_operands) {}

  // The error is a Refusal.
  llvm::Expected<const BlockPlan*> plan(const clang::FunctionDecl& function,
                                        const std::vector<Shape>& parameter_shapes);
  const ParsedUnit& unit() const { return unit_; }
  EffectCache& effects() { return effects_; }
  bool has_generic_operands() const { return has_generic_operands_; }
  // Whether it does nothing but name the lanes of warp operations, so that one twin suits any.
  bool is_mask(const clang::ParmVarDecl& parameter) const;

 private:
  llvm::Expected<BlockPlan> plan_anew(const clang::FunctionDecl& function,
                                      const std::vector<Shape>& parameter_shapes);

  const ParsedUnit& unit_;
  EffectCache effects_;
  bool has_generic_operands_;
  std::map<const clang::FunctionDecl*, std::deque<BlockPlan>> plans_;
  std::map<std::pair<const clang::FunctionDecl*, std::vector<Shape>>, Refusal> refusals_;
  std::vector<const clang::FunctionDecl*> in_progress_;
};

// The two halves of planning. Cutting may find that a variable cannot be uniform after all, and
// then names it in `demoted` for another try.
llvm::Error cut_into_steps(BlockPlanner& planner, const Uniformity& uniformity, BlockPlan& plan,
                           std::vector<const clang::VarDecl*>& demoted);
llvm::Error find_carried(BlockPlanner& planner, const Uniformity& uniformity, BlockPlan& plan);

}  // namespace kernport
