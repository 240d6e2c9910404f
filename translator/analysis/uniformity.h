// How values differ between the threads of a block.
#pragma once

#include "analysis/effects.h"
#include "analysis/local_variables.h"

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

// A load from a uniform address counts as uniform: another thread's store to it, with no barrier
// between, would be a race.
class Uniformity {
 public:
  using Shapes = llvm::DenseMap<const clang::VarDecl*, Shape>;

  // `least` holds what is known from outside, such as the shapes of parameters.
  Uniformity(const ParsedUnit& unit, const clang::FunctionDecl& function,
             const LocalVariables& locals, EffectCache& effects, Shapes least);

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

  bool raise_indirect_writes(const clang::Expr& target);
  bool refine();
  bool raise(const clang::VarDecl& variable, Shape shape);
  Value combined(const clang::Stmt& node) const;
  Value load(const clang::Expr& object) const;
  Value store(const clang::Expr& target, Value stored) const;
  Value value_of_cast(const clang::CastExpr& cast) const;
  Value value_of_binary(const clang::BinaryOperator& binary) const;
  Value value_of_call(const clang::Expr& call, const clang::FunctionDecl* callee) const;
  Summary summary(const clang::FunctionDecl& function) const;

  const ParsedUnit& unit_;
  const clang::FunctionDecl& function_;
  const LocalVariables& locals_;
  EffectCache& effects_;
  Shapes shapes_;
  llvm::DenseMap<const clang::VarDecl*, const clang::Stmt*> scopes_;
  mutable llvm::DenseMap<const clang::FunctionDecl*, Summary> summaries_;
};

// The automatic variable that an lvalue is, or is a part of; null if it is reached by an address.
const clang::VarDecl* private_root(const clang::Expr& object);

// Whether the variable's constructor may leave it holding an address within itself.
bool may_point_to_itself(const clang::VarDecl& variable);

}  // namespace kernport
