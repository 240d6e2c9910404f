// Finds the variables that live across a cut, and what each closure is passed. The files named
// below share the work out by job.
#pragma once

#include <llvm/ADT/SetVector.h>

#include "analysis/block/plan.h"

namespace kernport {

class CarriedFinder {
 public:
  CarriedFinder(BlockPlanner& planner, const Uniformity& uniformity, BlockPlan& plan)
      : unit_(planner.unit()),
        effects_(planner.effects()),
        uniformity_(uniformity),
        locals_(*plan.locals),
        plan_(plan),
        streams_(unit_, uniformity, locals_) {}

  llvm::Error find();

 private:
  // A closure with the code that it holds.
  struct Body {
    Closure* closure;
    llvm::SmallVector<const clang::Stmt*> code;
    const Step* region = nullptr;
    const clang::VarDecl* own_index = nullptr;
    bool skips_root = false;  // The code is itself the collective that it computes.
    std::vector<const clang::Decl*> declared = {};  // By the region's own statements.
  };
  struct Home {
    const Step* region;
    const Item* item;
    bool is_last;  // No step follows the region in the variable's scope.
  };

  // carried.cpp
  void add(Operand& operand, bool is_collective = false);
  void gather(Step& step, bool is_last = false);
  void visit(const clang::Stmt* node, bool enters,
             llvm::function_ref<void(const clang::Stmt&)> see) const;
  void for_each_reference(const Body& body,
                          llvm::function_ref<void(const clang::ValueDecl&)> see) const;
  llvm::SmallVector<Span> texts_of(const Body& body) const;
  llvm::SmallVector<const clang::VarDecl*> unseen_in(const Body& body) const;

  // variables.cpp
  bool lends_address_to_twin(const clang::CallExpr& call,
                             const clang::DeclRefExpr& reference) const;
  bool is_pinned(const clang::VarDecl& variable) const;
  bool is_derivable(const clang::VarDecl& variable) const;
  int formula_size(const clang::VarDecl& variable) const;
  bool follows_from_indices(const clang::VarDecl& variable) const;
  bool is_in_decltype(const clang::VarDecl& variable) const;
  bool must_stay_constant(const clang::VarDecl& variable) const;
  llvm::Error carry(const clang::VarDecl& variable);
  llvm::Error choose_carried();

  // closures.cpp
  void find_streams(const Body& body);
  bool keeps_local_in_memory(const clang::Stmt& node) const;
  const clang::VarDecl* redeclaration_in(const Body& body, const clang::VarDecl& passed) const;
  static bool is_guarded_index(const Body& body, const clang::Stmt& node);
  llvm::Error fill(Body& body);

  const ParsedUnit& unit_;
  EffectCache& effects_;
  const Uniformity& uniformity_;
  const LocalVariables& locals_;
  BlockPlan& plan_;
  std::deque<Body> bodies_;
  llvm::MapVector<const clang::Decl*, Home> homes_;
  std::vector<const Item*> block_items_;
  llvm::DenseSet<const clang::VarDecl*> block_variables_;
  llvm::SetVector<const clang::VarDecl*> needed_;
  mutable llvm::DenseMap<const clang::VarDecl*, int> formula_sizes_;
  Streams streams_;
  int64_t bytes_ = 0;
};

}  // namespace kernport
