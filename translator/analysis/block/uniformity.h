// How values differ between the threads of a block.
#pragma once

#include "analysis/core/effects.h"
#include "analysis/core/local_variables.h"

namespace kernport {

enum class Shape {
  unset,
  uniform,   // The same in all threads that get there.
  row,       // The same in threads that differ only in x.
  linear,    // One more than in the thread before it in x.
  wrapping,  // Linear, but widened from a value that may have wrapped round.
  varying,
};

inline bool is_linear(Shape shape) { return shape == Shape::linear || shape == Shape::wrapping; }

struct Value {
  Shape shape = Shape::uniform;
  bool reads_memory = false;
  bool writes_uniform = false;  // Changes a uniform variable.
  bool has_effects = false;     // Of any other kind, so each thread must evaluate it.

  bool is_uniform() const { return shape <= Shape::uniform && !has_effects; }
  bool is_pure() const { return !reads_memory && !writes_uniform && !has_effects; }
};

// How often the shapes of a function are worked out anew before it keeps thread form.
inline constexpr int most_shape_passes = 64;

// A load from a uniform address counts as uniform: another thread's store to it, with no barrier
// between, would be a race.
class Uniformity {
 public:
  using Shapes = llvm::DenseMap<const clang::VarDecl*, Shape>;

  // `least` holds what is known from outside, such as the shapes of parameters.
  Uniformity(const ParsedUnit& unit, const clang::FunctionDecl& function,
             const LocalVariables& locals, EffectCache& effects, Shapes least);

  // False if the shapes were still changing when the work allowed was done. They are then of no
  // use.
  bool is_settled() const { return is_settled_; }
  Shape shape(const clang::VarDecl& variable) const;
  // For an lvalue, that of its address. For a statement, that of everything in it.
  Value value(const clang::Stmt* node) const;
  // Whether all threads that reach the branch or loop take the same way through it.
  bool is_uniform_control(const clang::Stmt& statement) const;
  // Whether all threads that enter `scope` reach the node together.
  bool is_reached_uniformly(const clang::Stmt* node, const clang::Stmt* scope) const;

 private:
  struct Summary {
    bool reads_indices = false, reads_memory = false, has_effects = false;
  };

  // An answer that holds until a variable's shape changes.
  template <class Answer>
  struct Remembered {
    unsigned version = 0;
    Answer answer;
  };
  template <class Answer, class Work>
  Answer remember(llvm::DenseMap<const clang::Stmt*, Remembered<Answer>>& known,
                  const clang::Stmt* node, Work work) const;

  const Jumps& jumps(const clang::Stmt* body) const;
  bool is_skipped_by_some(const clang::Stmt* body) const;
  bool takes_one_way(const clang::Stmt& statement) const;
  Value evaluate(const clang::Stmt* node) const;
  Value load_anew(const clang::Expr& object) const;
  bool raise_indirect_writes(const clang::Expr& target);
  bool refine();
  bool raise(const clang::VarDecl& variable, Shape shape);
  Value combined(const clang::Stmt& node) const;
  Value load(const clang::Expr& object) const;
  Value store(const clang::Expr& target, Value stored) const;
  Value value_of_cast(const clang::CastExpr& cast) const;
  Value value_of_binary(const clang::BinaryOperator& binary) const;
  Value value_of_call(const clang::Expr& call, const clang::FunctionDecl* callee) const;
  bool calls_users_code(const clang::FunctionDecl& function) const;
  bool is_formula(const clang::LambdaExpr& lambda) const;
  Summary summary(const clang::FunctionDecl& function) const;

  const ParsedUnit& unit_;
  const clang::FunctionDecl& function_;
  const LocalVariables& locals_;
  EffectCache& effects_;
  Shapes shapes_;
  llvm::DenseMap<const clang::VarDecl*, const clang::Stmt*> scopes_;
  mutable llvm::DenseMap<const clang::FunctionDecl*, Summary> summaries_;
  unsigned version_ = 1;
  mutable llvm::DenseMap<const clang::Stmt*, Remembered<Value>> values_, loads_;
  mutable llvm::DenseMap<const clang::Stmt*, Remembered<bool>> controls_, skips_;
  mutable std::map<const clang::Stmt*, Jumps> jumps_;
  bool is_settled_ = false;
};

}  // namespace kernport
